/* Names, the parts and registers of instructions, and graphs. */
#include "support.h"

static void release_names(void *names) {
    ptxk_names_free(names);
}

static void release_graph(void *graph) {
    ptxk_graph_free(graph);
}

static ptxk_names *names_in(ptxk_node node) {
    ptxk_names *names = NULL;
    assert_ok(ptxk_resolve(node.module, &names));
    return keep_with(names, release_names);
}

TEST(a_name_leads_to_its_declaration) {
    ptxk_node root = parse(HEADER ".func f(); .global .u32 x;\n.func f() { .reg .u32 %r<2>;\n"
                                  "use x, %r1, f, end, %tid.x, gone;\n.reg .u32 x; end: }");
    ptxk_names *names = names_in(root);
    char *found = "";
    PTXK_FOR_EACH (operand, ptxk_instruction_operands(find(root, PTXK_KIND_INSTRUCTION))) {
        ptxk_node name = find(operand, PTXK_KIND_NAME);
        found = format("%s%.10s/%d ", found,
                       string_of(ptxk_node_text(ptxk_names_declaration(names, name))),
                       ptxk_names_special_register(names, name));
    }
    ck_assert_str_eq(found, "x/0 %r<2>/0 .func f() /0 end:/0 /1 /0 ");
    ck_assert(ptxk_function_body(ptxk_names_find(names, (ptxk_text){"f", 1})).id);
    ck_assert(!ptxk_names_find(names, (ptxk_text){"end", 3}).id);
}

TEST(names_outlast_edits_that_declare_nothing) {
    ptxk_node root = parse(KERNEL(".reg .u32 a;\nmov.u32 a, 1;\nret;\n"));
    ptxk_names *names = names_in(root);
    ptxk_node move = find(root, PTXK_KIND_INSTRUCTION);
    ptxk_node added;
    ptxk_fresh_name fresh;
    assert_ok(ptxk_add_register(find(root, PTXK_KIND_FUNCTION), PTXK_TYPE_U32, &fresh));
    assert_ok(ptxk_insert_text_before(move, "$ptxk9L: { .reg .u32 a; }", &added, NULL));
    assert_ok(ptxk_append_text(ptxk_node_next(move), "@p", NULL, NULL));
    assert_ok(ptxk_remove(ptxk_node_next(move)));
    ck_assert(ptxk_names_cover(names, move) && !ptxk_names_cover(names, added) &&
              !ptxk_names_cover(names, root));
    assert_ok(ptxk_insert_text_before(move, ".reg .u32 b;", NULL, NULL));
    ck_assert(!ptxk_names_cover(names, move));
}

TEST(a_mnemonic_has_typed_parts) {
    ptxk_node cvt = parse_as(PTXK_SYNTAX_STATEMENT, "cvt.rz.shiny.ftz .f32.s32 a, b;");
    ck_assert_int_eq(ptxk_instruction_opcode(cvt), PTXK_OPCODE_CVT);
    ck_assert(ptxk_instruction_type(cvt, 0) == PTXK_TYPE_F32 &&
              ptxk_instruction_type(cvt, 1) == PTXK_TYPE_S32);
    ck_assert(!ptxk_instruction_type(cvt, 2) && !ptxk_instruction_space(cvt, 0) &&
              !ptxk_instruction_is_known(cvt));
    ck_assert_int_eq(ptxk_instruction_rounding(cvt), PTXK_ROUNDING_RZ);
    ck_assert_int_eq(ptxk_instruction_modifier(cvt, 0), PTXK_MODIFIER_FTZ);
    ck_assert(ptxk_instruction_has_modifier(cvt, PTXK_MODIFIER_FTZ) &&
              !ptxk_instruction_has_modifier(cvt, PTXK_MODIFIER_UNKNOWN));
    ck_assert_int_eq(ptxk_instruction_space(parse_as(PTXK_SYNTAX_STATEMENT, "ld.u8 a, [b];"), 0),
                     PTXK_SPACE_GENERIC);
    ck_assert_int_eq(
        ptxk_instruction_space(parse_as(PTXK_SYNTAX_STATEMENT, "cp.async.ca.shared.global;"), 1),
        PTXK_SPACE_GLOBAL);
    ck_assert_int_eq(ptxk_instruction_opcode(parse_as(PTXK_SYNTAX_STATEMENT, "mul.lo .s32;")),
                     PTXK_OPCODE_MUL_LO);
    ck_assert_int_eq(ptxk_instruction_opcode(parse_as(PTXK_SYNTAX_STATEMENT, "mul/**/.lo.s32;")),
                     PTXK_OPCODE_MUL);
    ck_assert_int_eq(ptxk_instruction_opcode((ptxk_node){0}), PTXK_OPCODE_UNKNOWN);
}

static const char *const accesses[][2] = {
    {"@p add.u32 a, b, 1;", "p b > a"},
    {"st.global.v2.u32 [a+4], {b, c};", "a b c >"},
    {"ld.global.u32 a, [g];", "> a"},
    {"setp.lt.u32 p|c, a, %tid.x;", "a %tid > p c"},
    {"mov.b64 {a, _}, b;", "b > a"},
    {"call (a), f, (b);", "b > a"},
    {"call c, (b), f;", "c b >"},
    {"atom.add.u32 a, [b], c;", "b c > a"},
    {"wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {a, b}, c, c, p, 1, 1, 0, 0;",
     "a b c c p > a b"},
    {"frob a;", "unknown"},
};

TEST_EACH(instructions_tell_what_they_read_and_write, accesses) {
    ptxk_node root = parse(
        format(HEADER ".global .u32 g; .entry f() { .reg .b32 a, b, c, p; %s }", accesses[_i][0]));
    ptxk_node instruction = find(root, PTXK_KIND_INSTRUCTION);
    char *shown = "";
    for (ptxk_access access = PTXK_ACCESS_READ; access <= PTXK_ACCESS_WRITE; access++) {
        ptxk_node registers[8];
        size_t count = 0;
        if (ptxk_instruction_registers(names_in(root), instruction, access, registers, 8, &count) !=
            PTXK_OK)
            shown = " unknown";
        else if (access == PTXK_ACCESS_WRITE)
            shown = format("%s >", shown);
        for (size_t i = 0; i < count; i++) {
            shown = format("%s %s", shown, string_of(ptxk_node_text(registers[i])));
            ck_assert(ptxk_operand_access(registers[i]) & access);
        }
    }
    ck_assert_str_eq(shown + 1, accesses[_i][1]);
}

/* "2>1,2 1>! 0>": the nodes of each vertex, its successors, and whether it leaves. */
static char *shape_of(ptxk_graph *graph) {
    char *shape = "";
    size_t balance = 0;
    keep_with(graph, release_graph);
    for (size_t i = 0; i < ptxk_graph_size(graph); i++) {
        const ptxk_vertex *vertex = ptxk_graph_vertex(graph, i);
        shape = format("%s%s%zu>", shape, i ? " " : "", vertex->node_count);
        for (size_t e = 0; e < vertex->successor_count; e++) {
            shape = format("%s%s%zu", shape, e ? "," : "", vertex->successors[e]);
            balance += i * 100 + vertex->successors[e];
        }
        for (size_t e = 0; e < vertex->predecessor_count; e++)
            balance -= vertex->predecessors[e] * 100 + i;
        shape = format("%s%s", shape, vertex->leaves ? "!" : "");
    }
    ck_assert(!balance && !ptxk_graph_vertex(graph, ptxk_graph_size(graph)));
    return shape;
}

static const char *const bodies[][2] = {
    {"", "0>!"},
    {"mov.u32 a, 1; unused: add.shiny a, a; ret; tail:", "4>!"},
    {"top: @p bra top; { @p ret; } bra out; trap; out:", "2>0,1 1>2! 1>4 1>! 1>!"},
    {"t: .branchtargets c<2>, c0; brx.idx a, t; c0: c1: ret;", "1>1 3>!"},
    {"{ bra x; x: } { bra x; x: } call die; ret;", "1>1 2>2 2>! 1>!"},
    {"jump x;", "5:1 unknown-opcode"},
    {"bra nowhere;", "5:1 undefined"},
    {"ret ?;", "5:1 syntax"},
};

TEST_EACH(bodies_have_basic_blocks, bodies) {
    char *text = format(HEADER ".extern .func die() .noreturn; .entry k() {\n%s }", bodies[_i][0]);
    ptxk_module *module = NULL;
    ptxk_parse(text, strlen(text), NULL, &module);
    ptxk_node kernel = ptxk_node_last_child(ptxk_module_root(keep_module(module)));
    ptxk_graph *graph = NULL;
    ptxk_diagnostics *errors = NULL;
    ptxk_flow_graph(names_in(kernel), kernel, &graph, &errors);
    ck_assert_str_eq(graph ? shape_of(graph) : places_of(module, errors), bodies[_i][1]);
    ptxk_diagnostics_free(errors);
}

TEST(the_call_graph_follows_tables_and_aliases) {
    ptxk_node root = parse(
        HEADER ".func a(); .func b() { call b; call b; } .alias a, b; .global .u64 t[] = {a, b};"
               ".func c() { s: .calltargets a; call r, s; p: .callprototype _; call r, p; }"
               ".entry k() { call r, t; } .entry optix() { call trace; }");
    ptxk_graph *graph = NULL;
    assert_ok(ptxk_call_graph(names_in(root), &graph));
    ptxk_buffer *text = new_buffer();
    assert_ok(ptxk_write_graphviz(graph, ptxk_to_buffer(text)));
    assert_contains(text->data, "v3 [label=\"k\", style=bold];\n  v3 -> v0;\n");
    ck_assert_str_eq(shape_of(graph), "1>1 1>1 1>0! 1>0,1 1>!");
}

TEST(a_function_named_as_a_variable_is_in_the_call_graph) {
    ptxk_graph *graph = NULL;
    assert_ok(ptxk_call_graph(names_in(parse(HEADER ".global .u32 f; .func f() {}")), &graph));
    ck_assert_int_eq(ptxk_node_kind(ptxk_graph_vertex(graph, 0)->nodes[0]), PTXK_KIND_FUNCTION);
    ptxk_graph_free(graph);
}

TEST(code_stays_text_in_graphviz) {
    ptxk_node kernel = find(parse(KERNEL("x: @p bra x; mov.u32 a, 1 & 2;")), PTXK_KIND_FUNCTION);
    ptxk_graph *graph = NULL;
    ptxk_buffer *text = new_buffer();
    assert_ok(ptxk_flow_graph(names_in(kernel), kernel, &graph, NULL));
    assert_ok(ptxk_write_graphviz(keep_with(graph, release_graph), ptxk_to_buffer(text)));
    assert_contains(text->data, "v0 -> v0 [label=\" @p\"];");
    assert_contains(text->data, "1 &amp; 2;\\l\"");
}
