# make fuzz [FUZZ_FLAGS=-max_total_time=600] [FUZZERS=parser]. The corpora stay in build/fuzz.

FUZZERS ?= $(basename $(notdir $(wildcard tests/fuzz/*.c)))
FUZZ_FLAGS ?= -seed=1 -runs=20000

.PHONY: fuzz fuzzers

fuzz:
	$(call need,clang,clang libclang-rt-dev)
	$(MAKE) fuzzers BUILD=$(BUILD)/fuzz CC=clang HOST_CC=$(CC) CFLAGS='-O1 -g' \
		SANITIZE=fuzzer-no-link,address,undefined

fuzzers: $(FUZZERS:%=run-fuzzer/%)

.PRECIOUS: $(BUILD)/fuzz-% $(BUILD)/objects/%.o
$(BUILD)/fuzz-%: $(BUILD)/objects/tests/fuzz/%.o $(BUILD)/libptxkit.a
	$(LINK) -fsanitize=fuzzer $^ -o $@

# The words of the grammar, which mutation alone would be slow to find.
$(BUILD)/words.dict: grammar/ptx.y $(wildcard grammar/*.spec)
	{ grep -o '"[^" \\]\+"' grammar/ptx.y; sed -n 's/^[0-9]\+ \+\([^ ]\+\).*/"\1"/p' grammar/*.spec; } \
		| sort -u > $@

run-fuzzer/%: $(BUILD)/fuzz-% $(BUILD)/words.dict
	@mkdir -p $(BUILD)/corpus/$*
	$< $(FUZZ_FLAGS) -verbosity=0 -max_len=4096 -timeout=20 -dict=$(BUILD)/words.dict \
		-artifact_prefix=$(BUILD)/$*- $(BUILD)/corpus/$* tests/fixtures > $(BUILD)/$*.log 2>&1 \
		|| { tail -n 40 $(BUILD)/$*.log; exit 1; }
