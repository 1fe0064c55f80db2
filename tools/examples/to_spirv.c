/* Turns the initialized variables of a PTX file into a SPIR-V module, on standard output.
   Each becomes a flat array of integers. Those that hold addresses are left out. */
#include <ptxkit/ptxkit.h>
#include <stdlib.h>

enum {
    OP_NAME = 5,
    OP_MEMORY_MODEL = 14,
    OP_CAPABILITY = 17,
    OP_TYPE_INT = 21,
    OP_TYPE_ARRAY = 28,
    OP_TYPE_POINTER = 32,
    OP_CONSTANT = 43,
    OP_CONSTANT_COMPOSITE = 44,
    OP_VARIABLE = 59
};
enum {
    ADDRESSES = 4,
    LINKAGE = 5,
    KERNEL = 6,
    INT64 = 11,
    INT16 = 22,
    INT8 = 39
};
enum {
    PHYSICAL64 = 2,
    OPENCL = 2,
    MAX_OPERANDS = 65000
};

static const ptxk_type integers[] = {
    [1] = PTXK_TYPE_U8, [2] = PTXK_TYPE_U16, [4] = PTXK_TYPE_U32, [8] = PTXK_TYPE_U64};
static uint32_t next_id = 9; /* the id of an integer type is its size in bytes */
static ptxk_buffer start, names, definitions;

static void put(ptxk_buffer *section, uint32_t word) {
    if (ptxk_to_buffer(section).write(section, (const char *)&word, sizeof word) != PTXK_OK)
        abort();
}

/* An instruction: `count` operands, and then `extra` words that the caller puts. */
static void begin(ptxk_buffer *section, uint32_t opcode, size_t extra, const uint32_t *operands,
                  size_t count) {
    put(section, (uint32_t)(1 + count + extra) << 16 | opcode);
    for (size_t i = 0; i < count; i++)
        put(section, operands[i]);
}

#define EMIT(section, opcode, extra, ...)                                                          \
    begin(section, opcode, extra, (uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}) / 4)

static uint32_t constant(uint32_t size, uint64_t bits) {
    ptxk_spirv_immediate words[PTXK_SPIRV_CONSTANT_WORDS];
    size_t count = 0;
    ptxk_spirv_encode_constant((ptxk_constant){integers[size], bits}, words, &count);
    EMIT(&definitions, OP_CONSTANT, count, size, next_id);
    for (size_t i = 0; i < count; i++)
        put(&definitions, words[i].word);
    return next_id++;
}

static void name(uint32_t id, ptxk_text text) {
    static ptxk_spirv_immediate words[MAX_OPERANDS];
    size_t count = 0;
    if (ptxk_spirv_encode_string(text, words, MAX_OPERANDS, &count) != PTXK_OK)
        return;
    EMIT(&names, OP_NAME, count, id);
    for (size_t i = 0; i < count; i++)
        put(&names, words[i].word);
}

static bool translate(ptxk_node variable, const ptxk_image *image) {
    uint32_t size = (uint32_t)ptxk_type_bits(ptxk_variable_type(variable)) / 8;
    ptxk_spirv_immediate space;
    if (!size || size > 8 || image->relocation_count || image->extent.size / size > MAX_OPERANDS ||
        ptxk_spirv_encode_space(ptxk_variable_space(variable), &space) != PTXK_OK)
        return false;
    uint32_t count = (uint32_t)image->extent.size / size;
    uint32_t length = constant(4, count);
    for (size_t at = 0; at < image->extent.size; at += size) {
        uint64_t bits = 0;
        for (size_t i = 0; i < size && at < image->length; i++)
            bits |= (uint64_t)image->bytes[at + i] << 8 * i;
        constant(size, bits);
    }
    uint32_t array = next_id++;
    uint32_t value = next_id++;
    uint32_t pointer = next_id++;
    EMIT(&definitions, OP_TYPE_ARRAY, 0, array, size, length);
    EMIT(&definitions, OP_CONSTANT_COMPOSITE, count, array, value);
    for (uint32_t i = 1; i <= count; i++)
        put(&definitions, length + i);
    EMIT(&definitions, OP_TYPE_POINTER, 0, pointer, space.word, array);
    EMIT(&definitions, OP_VARIABLE, 0, pointer, next_id, space.word, value);
    name(next_id++, ptxk_name_text(ptxk_variable_name(variable)));
    return true;
}

int main(int argc, char **argv) {
    ptxk_module *module = NULL;
    if (argc != 2 || ptxk_parse_file(argv[1], NULL, &module) != PTXK_OK)
        return fputs("usage: to_spirv VALID.ptx > OUT.spv\n", stderr), 2;
    for (uint32_t size = 1; size <= 8; size *= 2)
        EMIT(&definitions, OP_TYPE_INT, 0, size, 8 * size, 0);
    PTXK_FOR_EACH (item, ptxk_module_items(ptxk_module_root(module))) {
        PTXK_FOR_EACH (variable, ptxk_declaration_variables(item)) {
            if (!ptxk_variable_initializer(variable).id)
                continue;
            ptxk_image image;
            ptxk_text text = ptxk_name_text(ptxk_variable_name(variable));
            if (ptxk_variable_image(variable, &image, NULL) != PTXK_OK ||
                !translate(variable, &image))
                fprintf(stderr, "left out: %.*s\n", PTXK_TEXT_ARGS(text));
            ptxk_image_free(&image, module);
        }
    }
    ptxk_module_free(module);

    const uint32_t header[] = {0x07230203, 0x00010000, 0, next_id, 0};
    const uint32_t capabilities[] = {ADDRESSES, LINKAGE, KERNEL, INT8, INT16, INT64};
    for (size_t i = 0; i < sizeof capabilities / sizeof *capabilities; i++)
        EMIT(&start, OP_CAPABILITY, 0, capabilities[i]);
    EMIT(&start, OP_MEMORY_MODEL, 0, PHYSICAL64, OPENCL);
    fwrite(header, sizeof header, 1, stdout);
    ptxk_buffer *sections[] = {&start, &names, &definitions};
    for (size_t i = 0; i < 3; i++)
        if (sections[i]->length)
            fwrite(sections[i]->data, 1, sections[i]->length, stdout);
    return fflush(stdout) != 0;
}
