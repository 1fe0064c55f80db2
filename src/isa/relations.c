/* What follows from the tables of versions and targets. */
#include <ptxkit/isa.h>

int ptxk_version_compare(ptxk_version a, ptxk_version b) {
    int majors = ptxk_version_major(a) - ptxk_version_major(b);
    return majors ? majors : ptxk_version_minor(a) - ptxk_version_minor(b);
}

ptxk_version ptxk_version_newest(void) {
    ptxk_version newest = PTXK_VERSION_UNKNOWN;
    for (ptxk_version version = 1; ptxk_version_name(version); version++)
        if (ptxk_version_compare(version, newest) > 0)
            newest = version;
    return newest;
}

static ptxk_target current_name(ptxk_target target) {
    return ptxk_target_renamed_to(target) ? ptxk_target_renamed_to(target) : target;
}

bool ptxk_target_runs_on(ptxk_target code, ptxk_target gpu) {
    if (!ptxk_target_sm(code) || !ptxk_target_sm(gpu))
        return false;
    gpu = current_name(gpu);
    if (ptxk_target_is_architecture_specific(code))
        return current_name(code) == gpu;
    if (ptxk_target_is_family_specific(code) && ptxk_target_family(code) != ptxk_target_family(gpu))
        return false;
    return ptxk_target_sm(code) <= ptxk_target_sm(gpu);
}
