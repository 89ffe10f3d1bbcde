#include "trial/recorder.h"

#include <stdlib.h>

#include "base/frames.h"
#include "base/text.h"
#include "trial/ending.h"
#include "trial/test_file.h"

enum { SIGHT_BYTES_MAX = 200 };

/* How the table itself stands. */
typedef struct {
    json_t *state;
    json_t *dice;
    bool has_moved; /* to other rules than it began with */
} Original;

static bool is_move(const Logged *logged)
{
    json_t *entry = json_parse_stored(buffer_slice(&logged->body));
    bool found = strcmp(json_text_at(entry, "kind"), "move") == 0;
    json_decref(entry);
    return found;
}

/* From the changes in its log, without running any rule. A move holds all that came before it. */
static bool restore(const Ruleset *ruleset, const TestPlan *plan, const TableLog *log,
                    Original *original, Error *err)
{
    size_t first = log->entries.count - 1;
    while (first > 0 && !is_move(&log->entries.items[first]))
        first--;
    Buffer blank = { 0 };
    Buffer entries = { 0 };
    if (first > 0)
        game_write_blank(ruleset, (int64_t)first, &blank);
    for (size_t i = first; i < log->entries.count; i++)
        frames_add(&entries, buffer_slice(&log->entries.items[i].body));
    Sitting *sitting = sitting_new((SittingPlan){ plan->new_runner(plan->context, ruleset) });
    const Outcome *outcome =
        sitting_ask(sitting, (Request){ REQUEST_RESTORE, .text = buffer_slice(&entries),
                                        .data = buffer_slice(&blank) });
    bool ok = outcome->verdict != VERDICT_REFUSED ||
              fail(err, ERR_CONFLICT, "The table does not fit the rules as they are now. %s",
                   outcome->error.message);
    if (ok)
        *original = (Original){ retelling_state_of(sitting), retelling_dice_of(sitting),
                                first > 0 || log->is_behind };
    sitting_free(sitting);
    buffer_free(&blank);
    buffer_free(&entries);
    return ok;
}

/* Under unchanged rules and with the same dice, a difference comes from what no test has. */
static bool compare(const Original *original, const Retelling *retold, Buffer *test, Error *err)
{
    Buffer path = { 0 };
    bool differs =
        ending_find_difference(original->state, retold->end, !retold->has_renamed, &path);
    bool ok = json_equal(original->dice, retold->dice) ||
              fail(err, ERR_CONFLICT, "Played again from the start, its dice fall differently.");
    if (differs && original->has_moved)
        ok = fail(err, ERR_CONFLICT,
                  "The rules have changed since it began, and under the new ones %.80s comes out "
                  "differently.",
                  buffer_text(&path));
    else if (differs)
        buffer_add_text(test, "# What depends on the clock or the lasting store is not checked.\n");
    buffer_free(&path);
    return ok;
}

/* The start of what the last step told its player, which says more to a reader than the state. */
static void write_sight(const json_t *report, Buffer *test)
{
    const char *text = json_text_at(report, "text");
    char *line = memory_copy(text, strcspn(text, "\r\n"));
    char *key = text_key(line);
    if (key[0] && strlen(line) <= SIGHT_BYTES_MAX)
        buffer_printf(test, "sees: %s\n", line);
    free(key);
    free(line);
}

static void write_ending(const Original *original, const Retelling *retold, Buffer *test)
{
    buffer_add_char(test, '\n');
    write_sight(retold->report, test);
    int count = ending_write_expectations(retold->start, retold->end, original->state, test);
    if (json_text_at(retold->report, "outcome")[0] && !json_object_get(retold->end, "outcome"))
        buffer_printf(test, "expect: outcome = %s\n", json_text_at(retold->report, "outcome"));
    if (count == 0)
        ending_write_expectations(NULL, retold->end, original->state, test);
}

/* Words are used if they lead to the very same end. */
static void write_steps(const Ruleset *ruleset, const TestPlan *plan, const TableLog *log,
                        const Retelling *exact, Buffer *test)
{
    Retelling worded = { 0 };
    Error ignored;
    bool is_same = retelling_make(&worded, ruleset, plan, log, true, &ignored) &&
                   json_equal(worded.end, exact->end) && json_equal(worded.dice, exact->dice);
    buffer_add_slice(test, buffer_slice(is_same ? &worded.text : &exact->text));
    retelling_free(&worded);
}

static bool passes(const Ruleset *ruleset, const TestPlan *plan, const Buffer *test, Error *err)
{
    char path[] = "recording" TEST_ENDING;
    Diagnostics found = { 0 };
    Buffer seen = { 0 };
    bool ok = test_run(ruleset, plan, &(PackFile){ path, test->data, test->size }, &found, &seen) ||
              fail(err, ERR_CONFLICT, "Its test would fail: %s", found.items[0].error.message);
    diagnostics_free(&found);
    buffer_free(&seen);
    return ok;
}

bool recorder_write(const Ruleset *ruleset, const TestPlan *plan, const TableLog *log, Buffer *test,
                    Error *err)
{
    Original original = { 0 };
    Retelling retold = { 0 };
    bool ok = log->entries.count > 1 && retelling_make(&retold, ruleset, plan, log, false, err);
    if (log->entries.count <= 1 || (ok && retold.steps == 0)) {
        retelling_free(&retold);
        return fail(err, ERR_CONFLICT, "Nothing has been played at that table yet.");
    }
    ok =
        ok && restore(ruleset, plan, log, &original, err) && compare(&original, &retold, test, err);
    if (ok) {
        write_steps(ruleset, plan, log, &retold, test);
        write_ending(&original, &retold, test);
    }
    ok = (ok && passes(ruleset, plan, test, err)) ||
         fail(err, ERR_CONFLICT, "That cannot be recorded. %.240s Start again, and record that.",
              err->message);
    json_decref(original.state);
    json_decref(original.dice);
    retelling_free(&retold);
    return ok;
}
