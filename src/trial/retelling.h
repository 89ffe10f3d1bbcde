/* Plays a table's log again at a terminal, and writes down each step as a test would have it. */
#pragma once

#include "trial/sitting.h"
#include "trial/test_run.h"

typedef struct {
    Buffer body;  /* the entry */
    char *person; /* who acted; may be NULL */
    bool is_bot;
    bool is_host;
} Logged;

/* A table whose dice came from `seed` alone, as a test's do. */
typedef struct {
    int64_t seed;
    json_t *set_up;        /* {entry?, options?}, or NULL */
    ARRAY(Logged) entries; /* all of them, in order */
    bool is_behind;        /* it is under other rules than the test is to be */
} TableLog;

/* Zero is empty. */
typedef struct {
    Buffer text;
    json_t *start; /* the state before the first step, and after the last */
    json_t *end;
    json_t *dice;
    json_t *report; /* as terminal_report gives it for whoever acted last */
    bool has_renamed;
    int64_t steps;
} Retelling;

/* With `in_words`, actions are written as people would type them, which may not mean quite the
 * same. False when the log cannot be played again. Either way the caller releases `retelling`. */
bool retelling_make(Retelling *retelling, const Ruleset *ruleset, const TestPlan *plan,
                    const TableLog *log, bool in_words, Error *err);
void retelling_free(Retelling *retelling);

/* Each gives a new value, or NULL. */
json_t *retelling_state_of(Sitting *sitting);
json_t *retelling_dice_of(Sitting *sitting);
