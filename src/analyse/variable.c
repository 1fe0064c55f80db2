#include "analyse/variable.h"

#include "lex/run.h"

storage ptxk_storage_of(ptxk_node owner) {
    bool is_parameter = ptxk_node_kind(owner) == PTXK_KIND_PARAMETER;
    storage stored = {
        .space = is_parameter ? ptxk_parameter_space(owner) : ptxk_declaration_space(owner),
        .type = is_parameter ? ptxk_parameter_type(owner) : ptxk_declaration_type(owner),
        .lanes = (unsigned)(is_parameter ? ptxk_parameter_vector(owner)
                                         : ptxk_declaration_vector(owner)),
    };
    if (stored.space == PTXK_SPACE_TEX)
        stored.type = PTXK_TYPE_TEXREF;
    stored.lanes += !stored.lanes;
    stored.alignment = type_size(stored.type) * stored.lanes;
    PTXK_FOR_EACH (qualifier, is_parameter ? ptxk_parameter_qualifiers(owner)
                                           : ptxk_declaration_qualifiers(owner)) {
        uint64_t written = ptxk_alignment_bytes(qualifier);
        stored.alignment = written > stored.alignment ? written : stored.alignment;
    }
    return stored;
}

static storage storage_of_variable(ptxk_node variable) {
    bool is_variable = ptxk_node_kind(variable) == PTXK_KIND_VARIABLE;
    return is_variable ? ptxk_storage_of(ptxk_node_parent(variable)) : (storage){0};
}

ptxk_space ptxk_variable_space(ptxk_node variable) {
    return storage_of_variable(variable).space;
}

ptxk_type ptxk_variable_type(ptxk_node variable) {
    return storage_of_variable(variable).type;
}

int ptxk_data_bits(ptxk_text width) {
    ptxk_type type = ptxk_type_from_name(width.data, width.length);
    if (type)
        return ptxk_type_is_untyped(type) && ptxk_type_bits(type) <= 64 ? ptxk_type_bits(type) : 0;
    return ptxk_text_is(width, ".byte") ? 8 : ptxk_text_is(width, ".4byte") ? 32 : 64;
}

static uint64_t element_count(ptxk_node list) {
    uint64_t count = 0;
    PTXK_FOR_EACH (element, ptxk_initializer_list_elements(list)) {
        ptxk_integers run = ptxk_integer_run_values(element);
        size_t plain = ptxk_count_plain_integers(run);
        count += plain;
        for (uint64_t value = 0; !plain && ptxk_integers_next(&run, &value);)
            count++;
        count += ptxk_node_kind(element) != PTXK_KIND_INTEGER_RUN;
    }
    return count;
}

bool ptxk_measure(ptxk_diagnostics *errors, ptxk_node variable, storage stored, uint64_t *size) {
    *size = type_size(stored.type) * stored.lanes;
    ptxk_node first = ptxk_variable_dimensions(variable);
    PTXK_FOR_EACH (dimension, first) {
        uint64_t count = ptxk_dimension_size(dimension);
        if (!count && dimension.id == first.id)
            count = element_count(ptxk_variable_initializer(variable));
        if (__builtin_mul_overflow(*size, count, size))
            return REPORT(errors, OVERFLOW, variable.id, "the size of this array is out of range");
    }
    return true;
}

ptxk_status ptxk_variable_extent(ptxk_node variable, ptxk_extent *extent,
                                 ptxk_diagnostics **errors) {
    storage stored = storage_of_variable(variable);
    *extent = (ptxk_extent){0, stored.alignment};
    if (!stored.type)
        return refuse_arguments(errors);
    ptxk_diagnostics found = {.module = variable.module};
    ptxk_measure(&found, variable, stored, &extent->size);
    return ptxk_diagnostics_conclude(&found, errors);
}

ptxk_status ptxk_variable_image(ptxk_node variable, ptxk_image *image, ptxk_diagnostics **errors) {
    storage stored = storage_of_variable(variable);
    memset(image, 0, sizeof *image);
    if (!stored.type || ptxk_type_is_opaque(stored.type))
        return refuse_arguments(errors);
    ptxk_diagnostics found = {.module = variable.module};
    contents read = {.keeps_bytes = true};
    uint64_t size = 0;
    if (ptxk_measure(&found, variable, stored, &size))
        ptxk_read_initializer(&found, variable, stored, &read);
    *image = (ptxk_image){{size, stored.alignment},
                          read.bytes.items,
                          read.bytes.count,
                          read.relocations.items,
                          read.relocations.count};
    ptxk_status status = ptxk_diagnostics_conclude(&found, errors);
    if (status != PTXK_OK)
        ptxk_image_free(image, variable.module);
    return status;
}

void ptxk_image_free(ptxk_image *image, const ptxk_module *module) {
    ptxk_release_memory(&module->allocator, image->bytes);
    ptxk_release_memory(&module->allocator, image->relocations);
    memset(image, 0, sizeof *image);
}
