/* A module's texts, and places in them. */
#include "tree/module.h"

enum {
    MILESTONE_GAP = 1024,
    SHORT_TEXT = 4
};

ptxk_status ptxk_add_source(ptxk_module *module, source added) {
    uint64_t base = 0;
    if (module->sources.count) /* one apart, so that the end of a text is in no other */
        base = (uint64_t)ARRAY_LAST(module->sources).base + ARRAY_LAST(module->sources).length + 1;
    bool fits = base + added.length < UINT32_MAX;
    if (!fits || !ARRAY_RESERVE(&module->allocator, module->sources, 1)) {
        ptxk_release_memory(&module->allocator, added.text);
        return fits ? PTXK_NO_MEMORY : PTXK_TOO_LARGE;
    }
    added.base = (uint32_t)base;
    added.text[added.length] = '\0';
    added.name = memcpy(added.text + added.length + 1, added.name, strlen(added.name) + 1);
    module->sources.items[module->sources.count++] = added;
    return PTXK_OK;
}

const source *ptxk_source_at(const ptxk_module *module, uint32_t offset) {
    const source *first = module->sources.items;
    for (size_t count = module->sources.count; count > 1; count -= count / 2)
        if (first[count / 2].base <= offset)
            first += count / 2;
    return first;
}

static source *find_source(const ptxk_module *module, uint32_t index, uint32_t start,
                           uint32_t end) {
    if (index >= module->sources.count)
        return NULL;
    source *found = &module->sources.items[index];
    return found->origin <= start && start <= end && end - found->origin <= found->length ? found
                                                                                          : NULL;
}

const char *ptxk_source_name(const ptxk_module *module, uint32_t index) {
    return index < module->sources.count ? module->sources.items[index].name : NULL;
}

ptxk_text ptxk_span_text(const ptxk_module *module, ptxk_span span) {
    const source *found = find_source(module, span.source, span.start, span.end);
    if (!found)
        return text_of("");
    return (ptxk_text){found->text + (span.start - found->origin), span.end - span.start};
}

/* In blocks of a fixed size, for which compilers use vector instructions. */
static uint32_t count_line_ends(const char *text, size_t length) {
    enum {
        BLOCK = 64
    };
    uint32_t count = 0;
    for (; length >= BLOCK; text += BLOCK, length -= BLOCK) {
        uint8_t in_block = 0;
        for (size_t i = 0; i < BLOCK; i++)
            in_block += text[i] == '\n';
        count += in_block;
    }
    for (size_t i = 0; i < length; i++)
        count += text[i] == '\n';
    return count;
}

ptxk_position ptxk_advance(ptxk_position position, const char *text, size_t length) {
    if (length <= SHORT_TEXT) {
        for (size_t i = 0; i < length; i++)
            position = text[i] == '\n' ? (ptxk_position){position.line + 1, 1}
                                       : (ptxk_position){position.line, position.column + 1};
        return position;
    }
    uint32_t lines = count_line_ends(text, length);
    if (!lines)
        return (ptxk_position){position.line, position.column + (uint32_t)length};
    const char *last = memrchr(text, '\n', length);
    return (ptxk_position){position.line + lines, (uint32_t)(text + length - last)};
}

/* The position of every MILESTONE_GAP-th byte, or NULL when memory runs out. */
static const ptxk_position *milestones_of(const ptxk_module *module, source *indexed) {
    ptxk_position *known = atomic_load(&indexed->milestones);
    if (known)
        return known;
    size_t count = indexed->length / MILESTONE_GAP + 1;
    ptxk_position *built = ptxk_allocate(&module->allocator, count, sizeof *built);
    if (!built)
        return NULL;
    built[0] = indexed->first_position;
    for (size_t i = 1; i < count; i++)
        built[i] =
            ptxk_advance(built[i - 1], indexed->text + (i - 1) * MILESTONE_GAP, MILESTONE_GAP);
    if (atomic_compare_exchange_strong(&indexed->milestones, &known, built))
        return built;
    ptxk_release_memory(&module->allocator, built); /* another thread was first */
    return known;
}

ptxk_position ptxk_source_position(const ptxk_module *module, uint32_t index, uint32_t offset) {
    source *found = find_source(module, index, offset, offset);
    if (!found)
        return (ptxk_position){0, 0};
    offset -= found->origin;
    const ptxk_position *milestones = offset < MILESTONE_GAP ? NULL : milestones_of(module, found);
    if (!milestones)
        return ptxk_advance(found->first_position, found->text, offset);
    uint32_t rest = offset % MILESTONE_GAP;
    return ptxk_advance(milestones[offset / MILESTONE_GAP], found->text + (offset - rest), rest);
}
