# make            the library and the command, in build/
# make check      the Check suites; `make check-all` adds the sanitizers and the system tests
# make lint       the linters; `make format` fixes the layout
# make bench      the benchmark; see docs/performance.md
# make python     the Python package, in build/python
# make install    under PREFIX and DESTDIR
# make dist       a tarball that needs only make and a C compiler

BUILD ?= build
CFLAGS ?= -O2 -g

RELEASE := $(shell sed -n 's/.*PTXK_RELEASE "\(.*\)"/\1/p' include/ptxkit/base.h)
SONAME := libptxkit.so.0

# WERROR=1 makes warnings errors, in C and in the grammar. SANITIZE=address,undefined and the like.
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes $(if $(WERROR),-Werror)
SANITIZERS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)
LANGUAGE := -std=c11 -D_GNU_SOURCE
PUBLIC_INCLUDES := -Iinclude -Igen/include
PRIVATE_INCLUDES := $(PUBLIC_INCLUDES) -Isrc -Igen
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(SANITIZERS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(SANITIZERS) $(CFLAGS) $(LDFLAGS)

# $(call need,PROGRAM,PACKAGE) stops with advice if the program is missing.
need = @command -v $(1) >/dev/null || { $(call missing,$(1),$(2)); }
missing = echo "make: $(1) is missing. On Debian or Ubuntu: sudo apt-get install $(2)" >&2; exit 1

.PHONY: all clean
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(BUILD)/ptxkit $(BUILD)/libptxkit.a $(BUILD)/libptxkit.so

include tools/make/generate.mk

LIBRARY_OBJECTS := $(patsubst %.c,$(BUILD)/objects/%.o,$(wildcard src/*/*.c) $(GENERATED_SOURCES))
COMMAND_OBJECTS := $(patsubst %.c,$(BUILD)/objects/%.o,$(wildcard tools/command/*.c))

$(LIBRARY_OBJECTS): $(BUILD)/objects/%.o: %.c | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) $(PRIVATE_INCLUDES) -fPIC -fvisibility=hidden -fno-semantic-interposition -c $< -o $@

# Everything else sees only the public headers.
$(BUILD)/objects/%.o: %.c | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) $(PUBLIC_INCLUDES) $(EXTRA_CFLAGS) -c $< -o $@

$(BUILD)/libptxkit.a: $(LIBRARY_OBJECTS)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/libptxkit.so.$(RELEASE): $(LIBRARY_OBJECTS)
	$(LINK) -shared -Wl,-soname,$(SONAME) -Wl,-Bsymbolic-functions $^ -o $@

$(BUILD)/libptxkit.so: $(BUILD)/libptxkit.so.$(RELEASE)
	ln -sf $(<F) $(BUILD)/$(SONAME) && ln -sf $(SONAME) $@

$(BUILD)/ptxkit: $(COMMAND_OBJECTS) $(BUILD)/libptxkit.a
	$(LINK) $^ -pthread -o $@

clean:
	rm -rf $(BUILD) gen/*

include $(patsubst %,tools/make/%.mk,test fuzz differential python ship bench)

-include $(wildcard $(addprefix $(BUILD)/objects/,*/*.d */*/*.d */*/*/*.d))
