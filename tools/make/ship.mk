# Installing, and the tarball.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share

.PHONY: install generated dist

# $(call put,COMMAND,PATH) installs what the command prints.
put = mkdir -p "$$(dirname "$(DESTDIR)$(2)")" && $(1) > "$(DESTDIR)$(2)" && chmod 644 "$(DESTDIR)$(2)"
fill = sed -e 's|@PREFIX@|$(PREFIX)|g; s|@LIBDIR@|$(LIBDIR)|g; s|@INCLUDEDIR@|$(INCLUDEDIR)|g' \
	-e 's|@RELEASE@|$(RELEASE)|g; s|@SONAME@|$(SONAME)|g' tools/packaging/$(1).in

install: all
	install -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(LIBDIR)" "$(DESTDIR)$(INCLUDEDIR)/ptxkit"
	install -m 755 $(BUILD)/ptxkit "$(DESTDIR)$(BINDIR)"
	install -m 644 $(BUILD)/libptxkit.a $(BUILD)/libptxkit.so.$(RELEASE) "$(DESTDIR)$(LIBDIR)"
	ln -sf libptxkit.so.$(RELEASE) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libptxkit.so"
	install -m 644 include/ptxkit/*.h gen/include/ptxkit/*.h "$(DESTDIR)$(INCLUDEDIR)/ptxkit"
	$(call put,$(call fill,ptxkit.pc),$(LIBDIR)/pkgconfig/ptxkit.pc)
	$(call put,$(call fill,ptxkit-config.cmake),$(LIBDIR)/cmake/ptxkit/ptxkit-config.cmake)
	$(call put,$(call fill,ptxkit-config-version.cmake),$(LIBDIR)/cmake/ptxkit/ptxkit-config-version.cmake)
	$(call put,cat gen/ptxkit-tree.schema.json,$(DATADIR)/ptxkit/ptxkit-tree.schema.json)
	$(call put,$(BUILD)/ptxkit help manual,$(DATADIR)/man/man1/ptxkit.1)
	$(call put,$(BUILD)/ptxkit completion bash,$(DATADIR)/bash-completion/completions/ptxkit)
	$(call put,$(BUILD)/ptxkit completion zsh,$(DATADIR)/zsh/site-functions/_ptxkit)
	$(call put,$(BUILD)/ptxkit completion fish,$(DATADIR)/fish/vendor_completions.d/ptxkit.fish)

SHIPPED := Makefile README.md CHANGELOG.md LICENSE pyproject.toml .clang-format .clang-tidy .pre-commit-hooks.yaml .ci \
	docs grammar gen include src tests tools

generated: $(GENERATED_SOURCES) $(GENERATED_HEADERS) $(GENERATED_PYTHON)

# The POSIX format keeps exact times, so that make sees gen/ as up to date.
dist: generated
	tar --create --gzip --file $(BUILD)/ptxkit-$(RELEASE).tar.gz --format=posix --owner=0 --group=0 \
		--exclude=__pycache__ --transform 's|^|ptxkit-$(RELEASE)/|' $(SHIPPED)
