# make bench [FILES='a.ptx b.ptx'] [PTXAS=...] [PEER='other-parser --flag']

.PHONY: bench

$(BUILD)/in-process: $(BUILD)/objects/tools/bench/in_process.o $(BUILD)/libptxkit.a
	$(LINK) $^ -o $@

bench: all python $(BUILD)/in-process
	$(call need,$(PTXAS),nvidia-cuda-toolkit)
	PYTHONPATH=$(BUILD)/python $(PYTHON) -B tools/bench/bench.py --build $(BUILD) --ptxas '$(PTXAS)' $(if $(PEER),--peer '$(PEER)') $(FILES)
