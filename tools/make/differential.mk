# make differential [PTXAS=...] [DIFFERENTIAL_FLAGS='--count 200000 --seed 7 --opcode cvt']

PTXAS ?= ptxas

.PHONY: differential

$(BUILD)/objects/tools/differential/cases.o: EXTRA_CFLAGS = $(PRIVATE_INCLUDES)

$(BUILD)/differential-cases: $(BUILD)/objects/tools/differential/cases.o $(BUILD)/libptxkit.a
	$(LINK) $^ -o $@

differential: all $(BUILD)/differential-cases
	$(call need,$(PTXAS),nvidia-cuda-toolkit)
	$(PYTHON) -B tools/differential/differential.py --build $(BUILD) --ptxas '$(PTXAS)' $(DIFFERENTIAL_FLAGS)
