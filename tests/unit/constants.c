/* Constants and initial bytes. The expected values are those that ptxas stores. */
#include "support.h"

static const struct {
    ptxk_type type;
    const char *text;
    uint64_t bits;
} values[] = {
    {PTXK_TYPE_S16, "-2", 0xfffe},
    {PTXK_TYPE_U8, "0x1ff", 0xff},
    {PTXK_TYPE_U32, "012 + 0b11 + WARP_SZ", 45},
    {PTXK_TYPE_U64, "18446744073709551618", 2},
    {PTXK_TYPE_S32, "-9 / 4", 0xfffffffe},
    {PTXK_TYPE_U64, "-9 / 4U", 0x3ffffffffffffffd},
    {PTXK_TYPE_S32, "-9 % 5", 2},
    {PTXK_TYPE_S64, "-32 >> 68", UINT64_MAX - 1},
    {PTXK_TYPE_U64, "~1 >> 62", 3},
    {PTXK_TYPE_U64, "(.u64)-1 >> 63", 1},
    {PTXK_TYPE_U8, "(.s64)~0 < 0", 1},
    {PTXK_TYPE_U8, "3 << 2 | 1 ^ 3 & 6", 15},
    {PTXK_TYPE_U8, "!2 || 2 && 3", 1},
    {PTXK_TYPE_U8, "(1 ? -2 : 5U) < 0", 1},
    {PTXK_TYPE_U8, "(2 >= 2) + (1 <= 0) + (3 != 4) + (2.0 > 1.0)", 3},
    {PTXK_TYPE_U8, "0xff00(0xabcd)", 0xab},
    {PTXK_TYPE_PRED, "256", 1},
    {PTXK_TYPE_F32, "0.2", 0x3e4ccccd},
    {PTXK_TYPE_F32, "1e39", 0x7f800000},
    {PTXK_TYPE_F32, "(0f7fa00001)", 0x7fa00001},
    {PTXK_TYPE_F32, "0dfff4000000000000", 0xffe00000},
    {PTXK_TYPE_F64, "0f40000000", 0x40000000},
    {PTXK_TYPE_F64, "3.0 * 2.5 / 5.0 - +1.0", 0x3fe0000000000000},
    {PTXK_TYPE_B32, "2.0", 0x40000000},
    {PTXK_TYPE_F64, "0d7ff0000000000000 * 0.0", 0xfff8000000000000},
    {PTXK_TYPE_F64, "0d7ff8000000000001 + 0d7ff0000000000002", 0x7ff8000000000002},
    {PTXK_TYPE_B16, "0d400000000000beef", 0xbeef},
};

TEST_EACH(expressions_have_exact_bits, values) {
    ptxk_constant constant;
    assert_ok(ptxk_evaluate(parse_as(PTXK_SYNTAX_INITIALIZER, values[_i].text), values[_i].type,
                            &constant, NULL));
    ck_assert_uint_eq(constant.bits, values[_i].bits);
}

static const struct {
    ptxk_type type;
    const char *text, *error;
} refusals[] = {
    {PTXK_TYPE_S32, "1 ? 2 : 3 % 0", "1:9 division-by-zero"},
    {PTXK_TYPE_F64, "1.0 / -0.0", "1:1 division-by-zero"},
    {PTXK_TYPE_S64, "(1 << 63) / -1", "1:1 overflow"},
    {PTXK_TYPE_U64, "0x80000000000000000", "1:1 overflow"},
    {PTXK_TYPE_F64, "1e309", "1:1 overflow"},
    {PTXK_TYPE_F64, "1e-309", "1:1 overflow"},
    {PTXK_TYPE_F32, "1", "1:1 constant-type"},
    {PTXK_TYPE_U32, "1.0", "1:1 constant-type"},
    {PTXK_TYPE_F16, "1.0", "1:1 constant-type"},
    {PTXK_TYPE_B32, "2 + 1.0", "1:1 constant-type"},
    {PTXK_TYPE_B32, "~1.0", "1:1 constant-type"},
    {PTXK_TYPE_B32, "1.0 & 1.0", "1:1 constant-type"},
    {PTXK_TYPE_B32, "1 ? 1.0 : 2.0", "1:1 constant-type"},
    {PTXK_TYPE_B32, "(.s32)1", "1:1 constant-type"},
    {PTXK_TYPE_B32, "(.s64)1.0", "1:1 constant-type"},
    {PTXK_TYPE_U64, "table+1", "1:1 constant-type"},
    {PTXK_TYPE_U8, "0xf0(1)", "1:1 initializer"},
    {PTXK_TYPE_U8, "0xff(1.0)", "1:1 constant-type"},
};

TEST_EACH(bad_expressions_are_explained, refusals) {
    ptxk_node node = parse_as(PTXK_SYNTAX_INITIALIZER, refusals[_i].text);
    ptxk_constant constant;
    ptxk_diagnostics *errors = NULL;
    ck_assert_int_eq(ptxk_evaluate(node, refusals[_i].type, &constant, &errors), PTXK_INVALID);
    ck_assert_str_eq(places_of(node.module, errors), refusals[_i].error);
    ptxk_diagnostics_free(errors);
}

static ptxk_node variable(const char *declaration) {
    return find(parse_as(PTXK_SYNTAX_ITEM, format(".global %s;", declaration)), PTXK_KIND_VARIABLE);
}

static const struct {
    const char *text;
    uint64_t size, alignment;
    const char *bytes; /* NULL if it is invalid */
} images[] = {
    {".u16 x[2000000000] = {1, -1}", 4000000000, 2, "0100ffff"},
    {".align 1 .f32 x", 4, 4, ""},
    {".align 32 .align 8 .u8 x[] = {1, 2, 1+2, 4}", 4, 32, "01020304"},
    {".u8 x[][3] = {{1}, {2}}", 6, 1, "0102"},
    {".v2 .u8 x[3] = {{1, 2}, {3, 4}}", 6, 2, "01020304"},
    {".b128 x = 1", 16, 16, "01000000000000000000000000000000"},
    {".u8 x[2] = {1, 2, 3}", 0, 0, NULL},
    {".u8 x = {1}", 0, 0, NULL},
    {".u8 x[1] = 1", 0, 0, NULL},
    {".u8 x[] = {}", 0, 0, NULL},
    {".v2 .u8 x = {1}", 0, 0, NULL},
    {".f32 x[1] = {1}", 0, 0, NULL},
    {".u16 x = a", 0, 0, NULL},
    {".u64 x = a + 1.0", 0, 0, NULL},
    {".u64 x[0x4000000000000000]", 0, 0, NULL},
    {".u64 x[] = {1, 99999999999999999999999}", 0, 0, NULL},
};

TEST_EACH(variables_have_an_extent_and_bytes, images) {
    ptxk_node node = variable(images[_i].text);
    ptxk_image image;
    ck_assert_int_eq(ptxk_variable_image(node, &image, NULL),
                     images[_i].bytes ? PTXK_OK : PTXK_INVALID);
    ck_assert_uint_eq(image.extent.size, images[_i].size);
    ck_assert_uint_eq(image.extent.alignment, images[_i].alignment);
    const char *hex = "";
    for (size_t i = 0; i < image.length; i++)
        hex = format("%s%02x", hex, image.bytes[i]);
    ck_assert_str_eq(hex, images[_i].bytes ? images[_i].bytes : "");
    ptxk_image_free(&image, node.module);
}

TEST(addresses_are_listed) {
    ptxk_node node = variable(".u32 x[] = {7, a, generic(b) + -8, 0xff00(c + 1)}");
    ptxk_image image;
    assert_ok(ptxk_variable_image(node, &image, NULL));
    const char *list = "";
    for (const ptxk_relocation *r = image.relocations;
         r < image.relocations + image.relocation_count; r++)
        list = format("%s%d:%u %s%+d %d %d;", list, (int)r->offset, r->size,
                      string_of(ptxk_name_text(r->symbol)), (int)r->addend, r->is_generic, r->byte);
    ck_assert_str_eq(list, "4:4 a+0 0 -1;8:4 b-8 1 -1;12:4 c+1 0 1;");
    ptxk_image_free(&image, node.module);
    ptxk_extent extent;
    ck_assert_int_eq(ptxk_variable_extent(ptxk_variable_name(node), &extent, NULL),
                     PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_variable_image(variable(".texref t"), &image, NULL), PTXK_BAD_ARGUMENT);
}
