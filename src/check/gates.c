/* Holds gates against the module's version and target, or gathers them. */
#include "check/checker.h"

static bool takes_reason(const ptxk_diagnostics *reasons) {
    return reasons->found.count < PTXK_MAX_REASONS;
}

static int age_of(const gate *self) {
    ptxk_target oldest = ptxk_oldest_target(self);
    return 2 * ptxk_target_sm(oldest) +
           (ptxk_target_is_architecture_specific(oldest) || ptxk_target_is_family_specific(oldest));
}

static bool excludes_any(const gate *self) {
    static const gate open;
    return memcmp(self->excluded, open.excluded, sizeof open.excluded) != 0;
}

bool ptxk_is_settled(const checker *self, const gate *needed) {
    const survey *so_far = self->survey;
    if (!so_far || !is_allowed(self, needed))
        return is_allowed(self, needed);
    gate both = so_far->needed;
    narrow_gate(&both, needed);
    return memcmp(&both, &so_far->needed, sizeof both) == 0 &&
           (needed->since <= VERSION_RANK(1, 0) || needed->since < both.since ||
            !takes_reason(&so_far->version_reasons)) &&
           (!excludes_any(needed) || !takes_reason(&so_far->target_reasons) ||
            age_of(needed) < age_of(&both));
}

static void note(survey *so_far, ptxk_span at, const gate *needed, const char *what) {
    if (needed->since > so_far->needed.since && !so_far->version_reasons.lacks_memory)
        ptxk_diagnostics_clear(&so_far->version_reasons);
    if (needed->since > VERSION_RANK(1, 0) && needed->since >= so_far->needed.since &&
        takes_reason(&so_far->version_reasons))
        ptxk_report(&so_far->version_reasons, PTXK_CODE_NEEDS_VERSION, at, "%s needs `.version %s`",
                    what, ptxk_version_name(ptxk_lowest_version_of_rank(needed->since)));

    int newer = excludes_any(needed) ? age_of(needed) - age_of(&so_far->needed) : -1;
    if (newer > 0 && !so_far->target_reasons.lacks_memory)
        ptxk_diagnostics_clear(&so_far->target_reasons);
    if (newer >= 0 && takes_reason(&so_far->target_reasons)) {
        phrase targets = {0};
        ptxk_add_targets(&targets, needed);
        ptxk_report(&so_far->target_reasons, PTXK_CODE_NEEDS_TARGET, at, "%s needs %s", what,
                    targets.text);
    }
    narrow_gate(&so_far->needed, needed);
}

static void advise(checker *self, const gate *needed) {
    phrase help = {0};
    if (needed->until && self->on.version >= needed->until) {
        ptxk_add(&help, "it was removed in `.version %s`",
                 ptxk_version_name(ptxk_version_of_rank(needed->until)));
    } else if (self->on.version < needed->since) {
        ptxk_add(&help, "it needs `.version %s` or later",
                 ptxk_version_name(ptxk_version_of_rank(needed->since)));
    }
    if (gate_excludes(needed, self->on.target) && ptxk_oldest_target(needed)) {
        ptxk_add(&help, help.length ? ", and runs on " : "it runs on ");
        ptxk_add_targets(&help, needed);
        ptxk_add(&help, "%s",
                 strstr(help.text + help.length - strlen("later"), "later") ? "" : " only");
    }
    if (help.length)
        ptxk_report_help(&self->errors, "%s", help.text);
}

bool ptxk_require(checker *self, ptxk_span at, const gate *needed, const char *what) {
    if (is_allowed(self, needed)) {
        if (self->survey && !ptxk_is_settled(self, needed))
            note(self->survey, at, needed, what);
        return true;
    }
    if (gate_excludes(needed, self->on.target))
        ptxk_report(&self->errors, PTXK_CODE_NEEDS_TARGET, at, "%s is not available on %s", what,
                    ptxk_target_name(self->on.target));
    else
        ptxk_report(&self->errors,
                    self->on.version < needed->since ? PTXK_CODE_NEEDS_VERSION : PTXK_CODE_REMOVED,
                    at, "%s is not in `.version %s`", what,
                    ptxk_version_name(ptxk_version_of_rank(self->on.version)));
    advise(self, needed);
    return false;
}

bool ptxk_is_plainly_allowed(const checker *self, ptxk_version since, ptxk_version until,
                             ptxk_target oldest) {
    const survey *so_far = self->survey;
    return !until && rank_of(since) <= (so_far ? so_far->needed.since - 1 : self->on.version) &&
           ptxk_target_sm(oldest) <= (so_far ? 0 : ptxk_target_sm(self->on.target));
}

bool ptxk_require_since(checker *self, node_id at, ptxk_version since, ptxk_version until,
                        ptxk_target oldest, const char *word) {
    if (ptxk_is_plainly_allowed(self, since, until, oldest))
        return true;
    gate needed = ptxk_gate_of(since, until, oldest);
    phrase what = {0};
    ptxk_add(&what, "`%s`", word);
    return ptxk_require(self, written_span(self->module, at), &needed, what.text);
}

bool ptxk_require_feature(checker *self, node_id at, ptxk_feature feature) {
    uint64_t bit = feature < 64 ? UINT64_C(1) << feature : 0;
    if (self->settled_features & bit)
        return true;
    ptxk_version since = ptxk_feature_since(feature);
    ptxk_version until = ptxk_feature_until(feature);
    ptxk_target oldest = ptxk_feature_oldest_target(feature);
    if (ptxk_is_plainly_allowed(self, since, until, oldest)) {
        self->settled_features |= bit;
        return true;
    }
    gate needed = ptxk_gate_of(since, until, oldest);
    self->settled_features |= ptxk_is_settled(self, &needed) ? bit : 0;
    return ptxk_require(self, written_span(self->module, at), &needed,
                        ptxk_feature_description(feature));
}
