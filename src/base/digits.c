#include "base/digits.h"

char *ptxk_write_large_number(char *to, uint64_t number) {
    const uint64_t group = 100000000;
    bool has_three = number >= group * group;
    if (has_three)
        to = write_group(to, (uint32_t)(number / group / group), false);
    to = write_group(to, (uint32_t)(number / group % group), has_three);
    return write_group(to, (uint32_t)(number % group), true);
}
