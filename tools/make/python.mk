# make python: the package in $(BUILD)/python, from where it is imported and put into a wheel.

PACKAGE := $(BUILD)/python/ptxkit
PYTHON_CFLAGS = -isystem $(shell $(PYTHON) -c 'import sysconfig; print(sysconfig.get_path("include"))')
NATIVE_OBJECTS := $(patsubst %.c,$(BUILD)/objects/%.o,$(wildcard tools/python/native/*.c))
PYTHON_FILES := $(filter-out %/__pycache__,$(wildcard tools/python/ptxkit/*)) $(GENERATED_PYTHON)

.PHONY: python

python: $(PACKAGE)/_native.abi3.so $(addprefix $(PACKAGE)/,$(notdir $(PYTHON_FILES)))

$(NATIVE_OBJECTS): EXTRA_CFLAGS = $(PYTHON_CFLAGS) -fPIC -fvisibility=hidden

$(PACKAGE)/_native.abi3.so: $(NATIVE_OBJECTS) $(BUILD)/libptxkit.a
	@mkdir -p $(@D)
	$(LINK) -shared -Wl,--exclude-libs,ALL $^ -o $@

$(PACKAGE)/%: tools/python/ptxkit/%
	@mkdir -p $(@D)
	cp $< $@

$(PACKAGE)/%: gen/python/%
	@mkdir -p $(@D)
	cp $< $@
