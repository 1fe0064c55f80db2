/* The state of one check. A function that returns false has reported why. */
#ifndef CHECK_CHECKER_H
#define CHECK_CHECKER_H

#include <ptxkit/check.h>

#include "analyse/names.h"
#include "analyse/variable.h"
#include "base/number_set.h"
#include "directives/features.h"
#include "isa/forms.h"
#include "node_fields.h"

/* A form that a mnemonic fits, with all that follows from the two alone. */
typedef struct {
    reading read;
    gate needed;
    bool is_settled; /* its gate is open, and there is nothing more to note of it */
    bool is_last;    /* of the mnemonic's plans */
    uint8_t least, most;
    uint16_t operands[MAX_OPERANDS]; /* those that apply; `most` of them */
} plan;

typedef struct {
    uint32_t first; /* plus one; 0 until the mnemonic is first met */
    ptxk_target target;
} plan_list;

enum {
    KNOWN_SIGNATURES = 512
};

/* The places of the first `count` of the `.loc` directives. */
typedef struct {
    number_set hashes;
    size_t count;
} place_index;

/* What ptxk_requires gathers. */
typedef struct {
    gate needed;
    ptxk_diagnostics version_reasons, target_reasons;
} survey;

typedef struct {
    const ptxk_module *module;
    ptxk_names *names;
    ptxk_diagnostics errors;

    platform on;     /* the version is 0 if the header is too broken to tell */
    platform forced; /* what outranks the header, where not 0 */
    survey *survey;  /* if there is one, no version is too low */
    unsigned address_bits;
    uint64_t settled_features; /* a bit for each whose gate is known to be settled */
    bool has_samplers;
    bool is_empty; /* with only a header, any version goes with any target */

    node_id function; /* whose body is being checked */
    uint64_t constant_bytes;
    node_id debug_option;
    bool has_section;
    number_set files;
    ARRAY(node_id) locs;
    place_index spelled_places, valued_places;
    name_set events;    /* from `.metadata_label` */
    number_set aliases; /* by spelling */

    ARRAY(plan) plans;
    plan_list *plans_of; /* by mnemonic */

    /* See signature.h. */
    uint64_t context;   /* changes with each `.target` */
    bool is_particular; /* whether the last verdict took more than a signature tells */
    uint64_t known[KNOWN_SIGNATURES];
} checker;

#define FAIL(code, id, ...) REPORT(&self->errors, code, id, __VA_ARGS__)
#define HELP(...) (ptxk_report_help(&self->errors, __VA_ARGS__), false)

/* For a message: the text of a node, made safe. */
#define SHOWN(id) EXCERPT(node_text(self->module, id))

static inline ptxk_node node_of(const checker *self, node_id id) {
    return handle_of(self->module, id);
}

static inline bool lacks_memory(checker *self) {
    self->errors.lacks_memory = true;
    return false;
}

static inline bool remember(checker *self, number_set *set, uint64_t number) {
    return ptxk_number_set_add(set, &self->module->allocator, number) || lacks_memory(self);
}

/* ---- gates.c ---- */

/* `what` is the subject of the message. */
bool ptxk_require(checker *self, ptxk_span at, const gate *needed, const char *what);
bool ptxk_require_since(checker *self, node_id at, ptxk_version since, ptxk_version until,
                        ptxk_target oldest, const char *word);
bool ptxk_require_feature(checker *self, node_id at, ptxk_feature feature);

#define REQUIRE(feature, id) ptxk_require_feature(self, id, PTXK_FEATURE_##feature)

/* A quick test that saves making a gate. If it is false, the gate may still be open. */
bool ptxk_is_plainly_allowed(const checker *self, ptxk_version since, ptxk_version until,
                             ptxk_target oldest);

/* Whether ptxk_require would neither report nor note anything. */
bool ptxk_is_settled(const checker *self, const gate *needed);

static inline bool is_allowed(const checker *self, const gate *needed) {
    gate lenient = *needed;
    lenient.since = self->survey ? 0 : needed->since;
    return !self->on.version || gate_is_open(&lenient, self->on);
}

/* ---- advice.c ---- */

/* Keeps the candidate that is nearest to `wanted`, if any is near. */
typedef struct {
    ptxk_text wanted, best;
    size_t distance;
} suggestion;

void ptxk_consider(suggestion *self, ptxk_text candidate);

/* "`x` is declared on line 4" */
void ptxk_add_declared(const checker *self, phrase *to, const symbol *declared);
bool ptxk_help_declared(checker *self, const symbol *declared);

/* True if the name is defined. If not, it is reported once for each function. */
bool ptxk_require_defined(checker *self, node_id name);

/* ---- The parts of a module, by file ---- */

bool ptxk_check_version_directive(checker *self, ptxk_node directive); /* header.c */
void ptxk_check_target(checker *self, ptxk_node directive);
void ptxk_check_address_size(checker *self, ptxk_node directive);
void ptxk_check_ascii(checker *self, node_id holder);

void ptxk_check_declaration(checker *self, ptxk_node declaration); /* variables.c */
bool ptxk_check_storage(checker *self, ptxk_node owner, ptxk_node variable, storage stored);
bool ptxk_check_unique(checker *self, node_id name);
void ptxk_check_attributes(checker *self, ptxk_node attributes, bool is_allowed_here);

void ptxk_check_initializer(checker *self, ptxk_node variable, storage stored); /* initializers.c */

void ptxk_check_function(checker *self, ptxk_node function); /* functions.c */
void ptxk_check_call_prototype(checker *self, ptxk_node prototype);
void ptxk_check_alias(checker *self, ptxk_node alias);
void ptxk_check_defined_here(checker *self, ptxk_node function);

void ptxk_check_directives(checker *self, ptxk_node owner, ptxk_node first); /* directives.c */
void ptxk_check_pragma(checker *self, ptxk_node pragma);

void ptxk_check_debug(checker *self, ptxk_node node); /* debug.c */

bool ptxk_check_loc(checker *self, node_id loc); /* places.c */

/* instructions.c: true if the instruction is valid, and there is no more to note of its like. */
bool ptxk_check_instruction(checker *self, node_id instruction);

/* mnemonics.c */
ptxk_span ptxk_mnemonic_span(const checker *self, node_id instruction, uint32_t word);
void ptxk_explain_mnemonic(checker *self, node_id instruction);
void ptxk_require_reading(checker *self, node_id instruction, const plan *chosen);

void ptxk_check_call(checker *self, node_id instruction, node_id first_operand); /* calls.c */
void ptxk_check_targets(checker *self, ptxk_node list);

#endif
