/* The generated tables. */
#include "support.h"

#define ASSERT_ROUND_TRIP(table)                                                                   \
    for (ptxk_##table value = 1; ptxk_##table##_name(value); value++) {                            \
        const char *name = ptxk_##table##_name(value);                                             \
        ck_assert_int_eq(ptxk_##table##_from_name(name, strlen(name)), value);                     \
    }                                                                                              \
    ck_assert(!ptxk_##table##_from_name("?", 1) && !ptxk_##table##_name(0) &&                      \
              !ptxk_##table##_name(9999))

TEST(names_and_values_map_to_each_other) {
    ASSERT_ROUND_TRIP(version);
    ASSERT_ROUND_TRIP(target);
    ASSERT_ROUND_TRIP(space);
    ASSERT_ROUND_TRIP(type);
    ASSERT_ROUND_TRIP(special_register);
    ASSERT_ROUND_TRIP(kind);
}

static ptxk_target target(const char *name) {
    return ptxk_target_from_name(name, strlen(name));
}

TEST(properties_are_as_declared) {
    ck_assert_int_eq(target("compute_90a"), PTXK_TARGET_SM_90A);
    ck_assert_int_eq(ptxk_target_since(PTXK_TARGET_SM_90A), PTXK_VERSION_8_0);
    ck_assert_int_eq(ptxk_target_since(PTXK_TARGET_DEBUG), PTXK_VERSION_3_0);
    ck_assert_int_eq(ptxk_target_family(PTXK_TARGET_SM_107F), PTXK_TARGET_SM_100);
    ck_assert_int_eq(ptxk_space_parent(PTXK_SPACE_SHARED_CLUSTER), PTXK_SPACE_SHARED);
    ck_assert_int_eq(ptxk_type_bits(PTXK_TYPE_BF16X2), 32);
    ck_assert(ptxk_special_register_is_vector(PTXK_SPECIAL_REGISTER_TID));
    ck_assert_int_lt(ptxk_version_compare(PTXK_VERSION_8_8, PTXK_VERSION_9_0), 0);
    ck_assert_int_ge(ptxk_version_compare(ptxk_version_newest(), PTXK_VERSION_9_5), 0);
}

TEST(a_target_is_what_its_name_says) {
    for (ptxk_target each = 1; ptxk_target_name(each); each++) {
        const char *name = ptxk_target_name(each);
        char *suffix = format("%s", "");
        long number = strncmp(name, "sm_", 3) == 0 ? strtol(name + 3, &suffix, 10) : 0;
        ck_assert_int_eq(ptxk_target_sm(each), number);
        ck_assert(ptxk_target_is_architecture_specific(each) == (*suffix == 'a'));
        ck_assert(ptxk_target_is_family_specific(each) == (*suffix == 'f'));
        ck_assert(!ptxk_target_family(each) == !number);
    }
}

/* What ptxas 13.5 compiles each target for, out of these. */
static const char *const gpus[] = {"sm_89",   "sm_90",   "sm_90a", "sm_100",  "sm_100a",
                                   "sm_103f", "sm_107a", "sm_110", "sm_110a", "sm_120"};
static const char *const reaches[][2] = {
    {"sm_90", "-+++++++++"},   {"sm_90a", "--+-------"},  {"sm_100a", "----+-----"},
    {"sm_100f", "---++++---"}, {"sm_103f", "-----++---"}, {"sm_101", "-----+++++"},
    {"sm_101a", "--------+-"}, {"sm_101f", "-------++-"}, {"debug", "----------"},
};

TEST_EACH(code_runs_where_ptxas_compiles_it, reaches) {
    for (size_t i = 0; i < COUNT(gpus); i++)
        ck_assert(ptxk_target_runs_on(target(reaches[_i][0]), target(gpus[i])) ==
                  (reaches[_i][1][i] == '+'));
}
