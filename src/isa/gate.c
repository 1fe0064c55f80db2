#include "isa/gate.h"

#define FOR_EACH_ARCHITECTURE(target)                                                              \
    for (ptxk_target target = 1; ptxk_target_name(target); (target)++)                             \
        if (ptxk_target_sm(target))

gate ptxk_gate_of(ptxk_version since, ptxk_version until, ptxk_target oldest) {
    gate result = {.since = rank_of(since), .until = rank_of(until)};
    int lowest = ptxk_target_sm(oldest);
    for (ptxk_target target = 1; lowest && ptxk_target_name(target); target++)
        if (ptxk_target_sm(target) && ptxk_target_sm(target) < lowest)
            result.excluded[target / 32] |= 1U << target % 32;
    return result;
}

ptxk_version ptxk_version_of_rank(uint32_t rank) {
    for (ptxk_version version = 1; ptxk_version_name(version); version++)
        if (rank_of(version) == rank && !ptxk_version_same_as(version))
            return version;
    return PTXK_VERSION_UNKNOWN;
}

ptxk_version ptxk_lowest_version_of_rank(uint32_t rank) {
    ptxk_version lowest = ptxk_version_of_rank(rank);
    for (ptxk_version version = 1; ptxk_version_name(version); version++)
        if (rank_of(version) == rank && ptxk_version_compare(version, lowest) < 0)
            lowest = version;
    return lowest;
}

static int age_order(ptxk_target target) {
    ptxk_target renamed = ptxk_target_renamed_to(target);
    return 8 * ptxk_target_sm(renamed ? renamed : target) + 4 * (renamed != 0) +
           2 * ptxk_target_is_architecture_specific(target) +
           ptxk_target_is_family_specific(target);
}

ptxk_target ptxk_oldest_target(const gate *self) {
    ptxk_target oldest = PTXK_TARGET_UNKNOWN;
    FOR_EACH_ARCHITECTURE (target)
        if (!gate_excludes(self, target) && (!oldest || age_order(target) < age_order(oldest)))
            oldest = target;
    return oldest;
}

void ptxk_add_targets(phrase *to, const gate *self) {
    ptxk_target oldest = ptxk_oldest_target(self);
    ptxk_target first_without = PTXK_TARGET_UNKNOWN;
    size_t count = 0;
    int newest = 0;
    FOR_EACH_ARCHITECTURE (target) {
        if (!gate_excludes(self, target)) {
            count += !ptxk_target_renamed_to(target);
            newest = age_order(target) > newest ? age_order(target) : newest;
        } else if (age_order(target) > age_order(oldest) &&
                   (!first_without || age_order(target) < age_order(first_without))) {
            first_without = target;
        }
    }
    if (!first_without) {
        ptxk_add(to, "%s or later", ptxk_target_name(oldest));
    } else if (count > 2 && age_order(first_without) > newest) {
        ptxk_add(to, "targets from %s to before %s", ptxk_target_name(oldest),
                 ptxk_target_name(first_without));
    } else {
        size_t index = 0;
        FOR_EACH_ARCHITECTURE (target)
            if (!gate_excludes(self, target) && !ptxk_target_renamed_to(target))
                ptxk_add(to, "%s%s", list_gap(index++, count), ptxk_target_name(target));
    }
}
