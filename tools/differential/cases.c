/* Writes instructions that the spec files allow, each for a version and a target on either side of
   its gate: `cases SEED COUNT NEWEST_VERSION [OPCODE]`. differential.py declares the names used. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "isa/forms.h"

enum {
    REGISTERS = 8,
    TRIES = 200
};

static uint64_t state;
static reading read;
static gate needed;
static bool has_samplers; /* whether the target has `texmode_independent` */

static uint32_t below(size_t limit) {
    state = hash_mix(state, 1);
    return (uint32_t)(state % limit);
}

#define ANY_OF(...) (((const char *[]){__VA_ARGS__})[below(COUNT(((const char *[]){__VA_ARGS__})))])

static bool choose_words(const form *of, platform on) {
    read = (reading){.form = of};
    needed = ptxk_gates[of->gate];
    for (size_t i = 0; i < of->slots.count; i++) {
        const word_slot *slot = &ptxk_word_slots[of->slots.first + i];
        if (!slot->is_optional || below(2))
            read.chosen[i] = (uint16_t)(slot->choices.first + below(slot->choices.count));
    }
    return ptxk_obeys_rules(&read, on, &needed);
}

/* The type of a register that may hold `type`. */
static const char *holder_of(const variant *of) {
    ptxk_type type = word_number(&read, of->type);
    static const char *const untyped[] = {"b8", "b16", "b32", "b32", "b64", "b64", "b64", "b64"};
    int bits = ptxk_type_bits(type);
    if (type == PTXK_TYPE_PRED || bits > 64 ||
        (ptxk_type_is_declarable(type) && type != PTXK_TYPE_F16X2 && below(2)))
        return ptxk_type_name(type) + 1;
    return untyped[(bits - 1) / 8];
}

static void put_constant(const variant *of, ptxk_type type) {
    value_range range = {0, 3, 1};
    if (of->ranges.count)
        range = ptxk_value_ranges[of->ranges.first + below(of->ranges.count)];
    int steps = range.low > range.high ? 4 : (range.high - range.low) / range.step;
    int value = (range.low > range.high ? range.step : range.low) +
                range.step * (below(2) ? (int)below((size_t)steps + 1) : steps);
    while (of->traits & TRAIT(POWER_OF_TWO) && value & (value - 1))
        value &= value - 1;
    if (ptxk_type_is_float(type))
        fputs(type == PTXK_TYPE_F32 ? "0f3f800000" : "1.0", stdout);
    else
        printf("%d", value);
}

static const char *selector_for(uint32_t traits) {
    if (below(2))
        return "";
    return traits & TRAIT(SELECT_PART)     ? ANY_OF(".b0", ".b3", ".h0", ".h1")
           : traits & TRAIT(SELECT_HALVES) ? ANY_OF(".h10", ".h32", ".h03")
           : traits & TRAIT(MASK_HALVES)   ? ANY_OF(".h0", ".h1", ".h10")
           : traits & TRAIT(SELECT_BYTES)  ? ANY_OF(".b3210", ".b7654", ".b0617")
           : traits & TRAIT(MASK_BYTES)    ? ANY_OF(".b0", ".b31", ".b3210")
                                           : "";
}

static void put_special(void) {
    ptxk_special_register special = 0;
    while (!ptxk_special_register_name(special))
        special = below(1 << 8);
    gate own = ptxk_gate_of(ptxk_special_register_since(special), 0,
                            ptxk_special_register_oldest_target(special));
    narrow_gate(&needed, &own);
    printf("%s%s", ptxk_special_register_name(special),
           ptxk_special_register_is_vector(special) ? ANY_OF(".x", ".z") : "");
}

static const char *variable_in(ptxk_space space) {
    if (space == PTXK_SPACE_PARAM_FUNC)
        return "argument";
    return ptxk_space_name(ptxk_space_parent(space) ? ptxk_space_parent(space) : space) + 1;
}

static void put_symbol(const variant *of) {
    if (of->traits & TRAIT(IN_SPACE))
        printf("in_%s%s", variable_in(word_number(&read, of->home)), ANY_OF("", "+32"));
    else
        fputs(ANY_OF("in_global", "in_const+8", "in_shared[4]", "in_local", "callee", "a_texref"),
              stdout);
}

static void put_scalar(const variant *of, unsigned access) {
    ptxk_type type = word_number(&read, of->type);
    bool has_constants = ptxk_type_is_declarable(type) && type != PTXK_TYPE_F16 &&
                         type != PTXK_TYPE_F16X2 && type != PTXK_TYPE_B128;
    if (of->traits & TRAIT(CONSTANT) || (access == OPERAND_READ && has_constants && !below(5) &&
                                         !(of->traits & (TRAIT(REGISTER) | TRAIT(NEGATED)))))
        put_constant(of, type);
    else if (of->traits & TRAIT(SPECIAL) && ptxk_type_bits(type) >= 32 && !below(2))
        put_special();
    else if (of->traits & TRAIT(SYMBOL) && ptxk_type_bits(type) == 64 && !below(3))
        put_symbol(of);
    else if (type == PTXK_TYPE_PRED && access == OPERAND_READ && !below(4))
        printf("!%%pred_%u", below(REGISTERS));
    else
        printf("%s%%%s_%u%s",
               of->traits & TRAIT(NEGATED) || (of->traits & TRAIT(NEGATABLE) && !below(4)) ? "-"
                                                                                           : "",
               holder_of(of), below(REGISTERS), selector_for(of->traits));
}

static void put_operands(slice operands, const char *gap);

static void put_address(const variant *of) {
    factor named = of->traits & TRAIT(IN_SPACE) ? of->home : of->type;
    ptxk_space space = word_number(&read, named);
    const char *offset = of->extras.count || of->shape == SHAPE_HANDLE ? "" : ANY_OF("", "+32");
    if (of->shape == SHAPE_TENSOR_MEMORY)
        printf("%%b32_0%s", offset);
    else if (of->shape == SHAPE_HANDLE && !ptxk_type_is_opaque(of->type.number))
        printf("%%%s_0", holder_of(of));
    else if (of->shape == SHAPE_HANDLE &&
             (has_samplers || of->type.number != PTXK_TYPE_SAMPLERREF) && below(2))
        printf("a_%s", ptxk_type_name(of->type.number) + 1);
    else if (of->shape == SHAPE_ADDRESS && space && space != PTXK_SPACE_GENERIC &&
             !(of->traits & TRAIT(REGISTER)) && below(2))
        printf("in_%s%s", variable_in(space), offset);
    else
        printf("%%%s_0%s", ANY_OF("u64", "b64"), offset);
    put_operands(of->extras, ", ");
}

static void put_vector(const variant *of, unsigned access) {
    const char *holder = holder_of(of);
    uint32_t length = ptxk_vector_length(&read, of);
    length = of->traits & TRAIT(PADDED) && !below(4) ? 4 : length;
    bool has_sinks = length > 1 && (access == OPERAND_WRITTEN ? !(of->traits & TRAIT(REGISTER))
                                                              : of->traits & TRAIT(SINK));
    uint32_t sink = has_sinks && !below(8) ? below(length) : length;
    for (uint32_t i = 0; i < length; i++) {
        fputs(i ? ", " : "{", stdout);
        if (i == sink)
            putchar('_');
        else
            printf("%%%s_%u", !i && of->traits & TRAIT(LAYERED) ? "u32" : holder, i);
    }
    putchar('}');
}

static void put_operand(const form_operand *operand) {
    const variant *of = &ptxk_variants[operand->variants.first + below(operand->variants.count)];
    narrow_gate(&needed, &ptxk_gates[of->gate]);
    if (of->shape == SHAPE_SCALAR || (of->shape == SHAPE_VECTOR && is_lone_element(&read, of))) {
        put_scalar(of, operand->access);
    } else if (of->shape == SHAPE_VECTOR) {
        put_vector(of, operand->access);
    } else if (of->shape >= SHAPE_LABEL) {
        fputs(of->shape == SHAPE_SINK                                ? "_"
              : of->shape == SHAPE_LABEL || of->shape == SHAPE_EVENT ? "done"
              : of->shape == SHAPE_LABELS
                  ? "table"
                  : ANY_OF("(%b32_0), callee, (%b32_1, %b64_0)", "(%f32_0), callee, (1, %u64_0)"),
              stdout);
    } else {
        fputs(of->traits & TRAIT(BARE) ? "" : "[", stdout);
        put_address(of);
        fputs(of->traits & TRAIT(BARE) ? "" : "]", stdout);
    }
    if (operand->second)
        put_operands((slice){operand->second, 1}, "|");
}

static void put_operands(slice operands, const char *gap) {
    FOR_EACH_IN (operand, ptxk_form_operands, operands) {
        bool is_sampler = ptxk_variants[operand->variants.first].traits & TRAIT(BARE);
        if (!operand_applies(&read, operand) || (is_sampler && !has_samplers) ||
            (operand->is_optional && below(2)))
            continue;
        fputs(gap, stdout);
        put_operand(operand);
        gap = ", ";
    }
}

static uint32_t rank_before(uint32_t rank) {
    uint32_t before = 0;
    for (ptxk_version each = 1; ptxk_version_name(each); each++)
        before = rank_of(each) < rank && rank_of(each) > before ? rank_of(each) : before;
    return before;
}

static ptxk_target any_architecture(uint32_t version) {
    for (;;) {
        ptxk_target target = below((size_t)TARGET_WORDS * 32);
        if (ptxk_target_sm(target) && rank_of(ptxk_target_since(target)) <= version)
            return target;
    }
}

/* Mostly a pair that is just inside the gate, or just outside it in one way. */
static platform near_gate(uint32_t newest) {
    uint32_t first = needed.since > VERSION_RANK(1, 5) ? needed.since : VERSION_RANK(1, 5);
    uint32_t last = needed.until ? rank_before(needed.until) : newest;
    uint32_t versions[] = {
        last, last, first, first, rank_before(first), needed.until ? needed.until : newest};
    platform on = {versions[below(COUNT(versions))], 0};
    on.version = on.version > newest || on.version < VERSION_RANK(1, 5) ? newest : on.version;
    bool wants_lacking = !below(5);
    for (int i = 0; i < TRIES && (!on.target || gate_excludes(&needed, on.target) != wants_lacking);
         i++)
        on.target = any_architecture(on.version);
    for (int i = below(2) ? 0 : TRIES; i < TRIES;
         i++) { /* the edge: the oldest with it, or the newest without */
        ptxk_target other = any_architecture(on.version);
        if (gate_excludes(&needed, other) == wants_lacking &&
            (ptxk_target_sm(other) > ptxk_target_sm(on.target)) == wants_lacking)
            on.target = other;
    }
    return on;
}

static bool takes_sampler(const form *of) {
    FOR_EACH_IN (operand, ptxk_form_operands, of->operands)
        if (ptxk_variants[operand->variants.first].traits & TRAIT(PAIRED))
            return true;
    return false;
}

/* Either name, for a version that has two. */
static const char *version_ranked(uint32_t rank) {
    for (ptxk_version each = 1; ptxk_version_name(each); each++)
        if (rank_of(each) == rank && (!ptxk_version_same_as(each) || below(2)))
            return ptxk_version_name(each);
    return ptxk_version_name(ptxk_version_of_rank(rank));
}

static void put_case(ptxk_opcode opcode, uint32_t newest) {
    slice forms = ptxk_opcode_forms[opcode];
    const form *of = &ptxk_forms[forms.first + below(forms.count)];
    for (int i = 0; i < TRIES; i++)
        if (choose_words(of, (platform){newest, any_architecture(newest)}))
            break;
    fputs(ptxk_opcode_name(opcode), stdout);
    for (size_t i = 0; i < of->slots.count; i++)
        if (read.chosen[i] && ptxk_choices[read.chosen[i]].word != GENERIC_WORD)
            fputs(ptxk_word_name(ptxk_choices[read.chosen[i]].word), stdout);
    has_samplers = takes_sampler(of) && below(2);
    put_operands(of->operands, " ");
    platform on = near_gate(newest);
    printf(";\t%s\t%s%s\n", version_ranked(on.version), ptxk_target_name(on.target),
           has_samplers ? ",texmode_independent" : "");
}

int main(int argc, char **argv) {
    ptxk_version newest = argc > 3 ? ptxk_version_from_name(argv[3], strlen(argv[3])) : 0;
    const char *prefix = argc > 4 ? argv[4] : "";
    ptxk_opcode pool[1 << 12];
    size_t count = 0;
    for (ptxk_opcode each = 1; ptxk_opcode_name(each); each++) /* more forms, more turns */
        for (size_t i = 0; i <= ptxk_opcode_forms[each].count && count < COUNT(pool); i++)
            if (text_starts_with(text_of(ptxk_opcode_name(each)), text_of(prefix)))
                pool[count++] = each;
    if (!newest || !count)
        return fputs("usage: cases SEED COUNT NEWEST_VERSION [OPCODE]\n", stderr), 2;
    state = strtoull(argv[1], NULL, 10);
    for (long left = strtol(argv[2], NULL, 10); left > 0; left--)
        put_case(pool[below(count)], rank_of(newest));
    return 0;
}
