# Tests and linters.

PYTHON ?= python3
VENV := build/venv
CHECK_CFLAGS = $(shell pkg-config --cflags check)
CHECK_LIBS = $(shell pkg-config --libs check)
UNIT_OBJECTS := $(patsubst %.c,$(BUILD)/objects/%.o,$(wildcard tests/unit/*.c))
C_FILES = $(wildcard include/*/*.h src/*/*.[ch] tools/*/*.[ch] tools/*/*/*.[ch] tests/*/*.[ch])

.PHONY: check check-sanitized check-threads check-locale check-aarch64 check-coverage check-tables check-system check-all has-check twin lint format

has-check:
	$(call need,pkg-config,pkg-config)
	@pkg-config --exists check || { $(call missing,the Check library,check); }

$(UNIT_OBJECTS): EXTRA_CFLAGS = $(CHECK_CFLAGS)
$(UNIT_OBJECTS): | has-check

$(BUILD)/unit-tests: $(UNIT_OBJECTS) $(BUILD)/libptxkit.a
	$(LINK) $^ $(CHECK_LIBS) -pthread -o $@

check: $(BUILD)/unit-tests
	$(RUNNER) $<

check-sanitized:
	$(MAKE) check BUILD=$(BUILD)/sanitized SANITIZE=address,undefined CFLAGS='-O1 -g'

check-threads:
	CK_RUN_SUITE=threads.c $(MAKE) check BUILD=$(BUILD)/threads SANITIZE=thread CFLAGS='-O1 -g'

# Where a decimal point is a comma.
check-locale: $(BUILD)/unit-tests
	$(call need,localedef,locales)
	@mkdir -p $(BUILD)/locales && localedef -i de_DE -f UTF-8 $(BUILD)/locales/de_DE.UTF-8
	export LOCPATH=$(BUILD)/locales LC_ALL=de_DE.UTF-8; [ "$$(locale decimal_point)" = , ] && $<

check-aarch64:
	$(call need,qemu-aarch64,qemu-user gcc-aarch64-linux-gnu check:arm64 libstdc++6:arm64)
	PKG_CONFIG_LIBDIR=/usr/lib/aarch64-linux-gnu/pkgconfig $(MAKE) check BUILD=$(BUILD)/aarch64 \
		CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar HOST_CC=$(CC) RUNNER=qemu-aarch64

# Of the lines in src/, by the Check suites alone.
check-coverage: $(VENV)/ready
	find $(BUILD) -path '$(BUILD)/coverage/*.gcda' -delete
	$(MAKE) check BUILD=$(BUILD)/coverage CFLAGS='-O0 --coverage -fprofile-update=atomic'
	$(VENV)/bin/gcovr $(BUILD)/coverage --filter src/ --fail-under-line 95 --print-summary \
		--merge-mode-functions merge-use-line-min --txt $(BUILD)/coverage/lines.txt

# With clang, and with Bison's tables alone: the twin that the parser's shortcuts are held against.
TABLES_BUILD = BUILD=$(BUILD)/tables CC=clang CPPFLAGS=-DPTXK_TABLE_DRIVEN CFLAGS=-O1

check-tables: twin
	$(MAKE) check $(TABLES_BUILD)

twin: | $(GENERATED_HEADERS) $(GENERATED_SOURCES)
	$(call need,clang,clang)
	$(MAKE) $(BUILD)/tables/ptxkit $(TABLES_BUILD)

$(VENV)/ready: tests/requirements.txt
	$(call need,$(PYTHON),python3-venv)
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --requirement $<
	@touch $@

check-system: all twin python $(VENV)/ready
	PTXKIT_BUILD=$(abspath $(BUILD)) PYTHONPATH=$(abspath $(BUILD))/python \
		$(VENV)/bin/pytest --quiet $(or $(TESTS),tests/system)

check-all: all $(BUILD)/unit-tests
	$(MAKE) check
	$(MAKE) check-sanitized
	$(MAKE) check-tables
	$(MAKE) check-threads
	$(MAKE) check-locale
	$(MAKE) check-system

TIDIED = $(addprefix tidy/,$(filter %.c,$(C_FILES)) gen/parser.c)

# Of the generated parser, only the headers that we wrote are held to these checks.
tidy/gen/parser.c: TIDY_FLAGS = --line-filter='[{"name": ".h"}]'

tidy/%: | $(GENERATED_HEADERS)
	$(call need,clang-tidy,clang-tidy)
	clang-tidy --quiet $(TIDY_FLAGS) $* -- $(LANGUAGE) $(WARNINGS) $(PRIVATE_INCLUDES)

tidy/tools/python/%: TIDY_FLAGS = $(PYTHON_CFLAGS:%=--extra-arg=%)

lint: $(TIDIED) $(VENV)/ready python
	$(call need,clang-format,clang-format)
	clang-format --dry-run --Werror $(C_FILES)
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/ruff check
	$(VENV)/bin/mypy $(PACKAGE) $(wildcard tools/*/*.py)

format: $(VENV)/ready
	clang-format -i $(C_FILES)
	$(VENV)/bin/ruff format
