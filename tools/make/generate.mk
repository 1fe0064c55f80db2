# From grammar/ to gen/.

HOST_CC ?= $(CC)
BISON ?= bison
RE2C ?= re2c

GENERATOR := $(BUILD)/generator
GENERATOR_SOURCES := $(wildcard tools/generator/*.c)
GENERATOR_INPUTS := $(GENERATOR_SOURCES) $(wildcard tools/generator/*.h) \
	src/base/name_table.h src/isa/form_layout.h src/print/layout.h src/tree/layout.h

SPECS := $(basename $(notdir $(wildcard grammar/*.spec)))
TABLES := $(filter-out nodes,$(SPECS))
PRIVATE_TABLES := $(basename $(notdir $(wildcard grammar/directives/*.spec)))
GENERATED_SOURCES := $(patsubst %,gen/%.c,$(SPECS) $(PRIVATE_TABLES) forms parser)
GENERATED_HEADERS := $(SPECS:%=gen/include/ptxkit/%.h) \
	$(PRIVATE_TABLES:%=gen/directives/%.h) gen/node_fields.h gen/lexer.h gen/shortcuts.h

GENERATED_PYTHON := gen/python/enums.py gen/python/nodes.py gen/python/nodes.pyi

# PREGENERATED=1 takes gen/ as it is, whatever the times of the files.
ifndef PREGENERATED

$(GENERATOR): $(GENERATOR_INPUTS)
	@mkdir -p $(@D)
	$(HOST_CC) $(LANGUAGE) $(WARNINGS) -O1 -Isrc $(GENERATOR_SOURCES) -o $@

# Generated files depend on the generator's sources rather than on the program, which each build
# folder has its own copy of. A spec also depends on those that it names with `use`.
uses = $(shell sed -n 's|^use  *\([^ ]*\.spec\).*|grammar/\1|p' grammar/$(1).spec)

define table_rule
gen/$(1).c gen/$(1).re gen/include/ptxkit/$(1).h &: grammar/$(1).spec $(wildcard $(call uses,$(1))) $(GENERATOR_INPUTS) | $(GENERATOR)
	@mkdir -p gen/include/ptxkit
	$(GENERATOR) table $$< gen
endef
$(foreach table,$(TABLES),$(eval $(call table_rule,$(table))))

gen/%.c gen/directives/%.h: grammar/directives/%.spec grammar/versions.spec grammar/targets.spec \
		$(GENERATOR_INPUTS) | $(GENERATOR)
	@mkdir -p gen/directives
	$(GENERATOR) private-table $< gen

gen/forms.c: $(wildcard grammar/instructions/*.spec) $(GENERATOR_INPUTS) \
		$(patsubst %,grammar/%.spec,opcodes modifiers types spaces roundings versions targets) | $(GENERATOR)
	@mkdir -p gen
	$(GENERATOR) forms grammar/instructions gen

gen/nodes.c gen/include/ptxkit/nodes.h gen/node_fields.h gen/ptxkit-tree.schema.json &: \
		grammar/nodes.spec $(wildcard $(call uses,nodes)) $(GENERATOR_INPUTS) | $(GENERATOR)
	@mkdir -p gen/include/ptxkit
	$(GENERATOR) schema $< gen

gen/lexer.h: grammar/ptx.re grammar/shortcuts.re gen/types.re gen/spaces.re gen/linkages.re
	$(call need,$(RE2C),re2c)
	@mkdir -p gen
	$(RE2C) -W -Wno-match-empty-string $(if $(WERROR),-Werror) --no-generation-date -I gen -b $< -o $@

gen/parser.c gen/parser.xml &: grammar/ptx.y
	$(call need,$(BISON),bison)
	@mkdir -p gen
	$(BISON) -Wall $(if $(WERROR),-Werror) --xml=gen/parser.xml $< -o gen/parser.c

gen/shortcuts.h: grammar/shortcuts.txt gen/parser.xml gen/parser.c $(GENERATOR_INPUTS) | $(GENERATOR)
	$(GENERATOR) shortcuts $< gen

$(GENERATED_PYTHON) &: $(wildcard grammar/*.spec) $(GENERATOR_INPUTS) | $(GENERATOR)
	@mkdir -p gen/python
	$(GENERATOR) python grammar gen/python

endif
