#include "trial/test_run.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "pack/pack_text.h"
#include "trial/expectation.h"
#include "trial/terminal.h"
#include "trial/test_file.h"

enum {
    TEST_FORMAT = 1,
    RANDOM_MOVES_MAX = 10000000,
    WAIT_SECONDS_MAX = 1000000000,
};

typedef struct {
    const Ruleset *ruleset;
    const TestPlan *plan;
    const Step *step; /* the one being taken */
    const Step *end;
    Terminal *terminal;
    Sitting *sitting;
    Viewer last_actor;
    Buffer *seen;

    ARRAY(int64_t) seeds;
    json_t *options;
    const Step *said[STEP_TYPE]; /* the last of each kind that says how the game begins */
} Run;

static bool read_number(const char *text, int64_t min, int64_t max, int64_t *number, Error *err)
{
    return (text_to_int(text, number) && *number >= min && *number <= max) ||
           fail(err, ERR_INVALID, "That must be a whole number from %" PRId64 " to %" PRId64 ".",
                min, max);
}

static bool read_seeds(Run *run, Error *err)
{
    char *list = memory_copy_text(run->step->text);
    char *rest = NULL;
    bool ok = true;
    for (char *each = strtok_r(list, ", ", &rest); ok && each; each = strtok_r(NULL, ", ", &rest)) {
        int64_t seed = 0;
        ok = text_to_int(each, &seed) || fail(err, ERR_INVALID, "A seed is a whole number.");
        array_push(&run->seeds, seed);
    }
    free(list);
    return ok;
}

static bool read_opening(Run *run, Error *err)
{
    const Step *step = run->step;
    int64_t format = 0;
    run->said[step->kind] = step;
    if (step->kind == STEP_FORMAT)
        return read_number(step->text, 1, INT32_MAX, &format, err) &&
               (format <= TEST_FORMAT ||
                fail(err, ERR_INVALID, "This test is for a newer release of Toybox."));
    if (step->kind == STEP_START)
        return strcasecmp(step->text, START_BY_HAND) == 0 ||
               fail(err, ERR_INVALID, "The only way to start is \"" START_BY_HAND "\".");
    if (step->kind == STEP_SEED)
        return read_seeds(run, err);
    return step->kind != STEP_OPTION || terminal_set_option(run->options, step->text, err);
}

static bool take_mark(char *name, const char *mark)
{
    bool is_marked = text_ends_with(name, mark);
    if (is_marked)
        name[strlen(name) - strlen(mark)] = '\0';
    return is_marked;
}

static bool join(Run *run, const char *written, Error *err)
{
    char *name = text_tidy(written);
    bool is_bot = take_mark(name, BOT_MARK);
    if (take_mark(name, HOST_MARK))
        sitting_give_host_next_seat(run->sitting);
    bool ok = (terminal_find(run->terminal, name) == OBSERVER ||
               fail(err, ERR_INVALID, "%s is playing already.", name)) &&
              sitting_join(run->sitting, name, is_bot, err);
    free(name);
    return ok;
}

static bool join_unnamed(Run *run, int64_t count, Error *err)
{
    static const char *const names[] = { "Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal" };
    bool ok = true;
    for (int64_t i = 0; ok && i < count; i++) {
        char numbered[sizeof "Player " + INT_TEXT_SIZE] = "Player ";
        int_to_text(numbered + strlen(numbered), i + 1);
        ok = join(run, (size_t)i < COUNT_OF(names) ? names[i] : numbered, err);
    }
    return ok;
}

static bool seat_players(Run *run, const Step *players, Error *err)
{
    int64_t count = terminal_least_players(run->ruleset);
    if (!players || text_to_int(players->text, &count))
        return (!players || read_number(players->text, 1, SEATS_MAX, &count, err)) &&
               join_unnamed(run, count, err);
    char *list = memory_copy_text(players->text);
    char *rest = NULL;
    bool ok = true;
    for (char *name = strtok_r(list, ",", &rest); ok && name; name = strtok_r(NULL, ",", &rest))
        ok = join(run, name, err);
    free(list);
    return ok;
}

static bool load_save(Run *run, Error *err)
{
    const PackFile *file = test_file_named_by(run->ruleset->pack, run->step, err);
    Buffer save = { 0 };
    bool ok = file &&
              (pack_text_decode(file, &save) || fail(err, ERR_INVALID, "That is not text.")) &&
              sitting_load(run->sitting, 0, run->step->text, buffer_slice(&save), err);
    buffer_free(&save);
    return ok;
}

/* A failure is laid at the line that asked for it, if any did. */
static const Step *turn_to(Run *run, StepKind kind)
{
    run->step = run->said[kind] ? run->said[kind] : run->step;
    return run->said[kind];
}

static bool begin(Run *run, Error *err)
{
    const Step *first = run->step;
    turn_to(run, STEP_OPTION);
    const Step *entry = turn_to(run, STEP_ENTRY);
    if (!sitting_set_up(run->sitting, entry ? entry->text : NULL, run->options, err) ||
        !seat_players(run, turn_to(run, STEP_PLAYERS), err) ||
        !(run->said[STEP_START] || sitting_start(run->sitting, err)))
        return false;
    if (turn_to(run, STEP_SAVE) && !load_save(run, err))
        return false;
    run->step = first;
    return true;
}

static bool find_player(const Run *run, Viewer otherwise, Viewer *seat, Error *err)
{
    const char *who = run->step->who;
    *seat = who[0] ? terminal_find(run->terminal, who) : otherwise;
    return *seat != OBSERVER || fail(err, ERR_INVALID, "There is no player called %s.", who);
}

static bool mentions(const char *text, const char *words)
{
    /* text_key reads only so much, so a long text is folded a line at a time. */
    char *lines = memory_copy_text(text);
    Buffer folded = { 0 };
    char *rest = NULL;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char *key = text_key(line);
        if (key[0])
            buffer_printf(&folded, "%s ", key);
        free(key);
    }
    char *wanted = text_key(words);
    bool found = strstr(buffer_text(&folded), wanted);
    free(wanted);
    buffer_free(&folded);
    free(lines);
    return found;
}

static bool type(Run *run, Error *err)
{
    const Step *refusal =
        run->step + 1 < run->end && run->step[1].kind == STEP_REFUSED ? run->step + 1 : NULL;
    bool accepted = terminal_type(run->terminal, run->last_actor, run->step->text, err);
    if (!refusal || (!accepted && err->code == ERR_FAULT && !refusal->text[0]))
        return accepted || fail(err, err->code, "%s%s",
                                err->code == ERR_FAULT ? "" : "That was refused: ", err->message);
    run->step = refusal;
    if (accepted)
        return fail(err, ERR_ILLEGAL, "That should have been refused, but it was accepted.");
    return mentions(err->message, refusal->text) ||
           fail(err, ERR_ILLEGAL, "It was refused, but with: %s", err->message);
}

static bool wait(Run *run, Error *err)
{
    int64_t seconds = 0;
    if (strcasecmp(run->step->text, "timer") == 0)
        return sitting_wait_for_timer(run->sitting, err);
    return read_number(run->step->text, 0, WAIT_SECONDS_MAX, &seconds, err) &&
           sitting_wait(run->sitting, seconds * 1000, err);
}

/* It ends early with the match. Only a fault fails it, since a story's bot types nonsense too. */
static bool play_at_random(Run *run, Error *err)
{
    int64_t moves = 0;
    if (!read_number(run->step->text, 1, RANDOM_MOVES_MAX, &moves, err))
        return false;
    for (Viewer seat = -1; moves-- > 0;) {
        const Outcome *now = sitting_outcome(run->sitting);
        bool was_in_match = now->in_match;
        bool waits_for_time = !now->standing.waiting && now->standing.wake_at;
        terminal_clear(run->terminal);
        seat = sitting_next_seat(now->standing.waiting ? now->standing.waiting : now->seats, seat);
        bool ok = waits_for_time ? sitting_wait_for_timer(run->sitting, err)
                                 : sitting_let_bot_act(run->sitting, seat, "random", err);
        if (!ok && (err->code == ERR_FAULT || err->code == ERR_NOT_FOUND))
            return fail(err, ERR_FAULT, "%s, after %s", err->message,
                        sitting_last_choice(run->sitting));
        if (was_in_match && !sitting_outcome(run->sitting)->in_match)
            break;
    }
    return true;
}

static bool act(Run *run, Error *err)
{
    StepKind kind = run->step->kind;
    terminal_clear(run->terminal);
    if (kind == STEP_WAIT)
        return wait(run, err);
    if (kind == STEP_JOIN)
        return join(run, run->step->text, err);
    if (kind == STEP_RANDOM)
        return play_at_random(run, err);
    return find_player(run, 0, &run->last_actor, err) &&
           (kind == STEP_TYPE
                ? type(run, err)
                : sitting_let_bot_act(run->sitting, run->last_actor, run->step->text, err));
}

static bool audit(Run *run, Error *err)
{
    const Outcome *outcome = sitting_ask(run->sitting, (Request){ .kind = REQUEST_AUDIT });
    *err = outcome->error;
    return outcome->verdict != VERDICT_REFUSED;
}

static bool check_state(Run *run, const json_t *report, Error *err)
{
    Request request = { .kind = REQUEST_INSPECT, .text = expectation_subject(run->step->text) };
    const Outcome *outcome = sitting_ask(run->sitting, request);
    json_t *state = json_parse_stored(buffer_slice(&outcome->text));
    bool ok = expectation_check(run->step->text, state, report, err);
    json_decref(state);
    return ok;
}

static bool check_text(const Run *run, Viewer seat, const char *text, Error *err)
{
    bool wanted = run->step->kind == STEP_SEES;
    return mentions(text, run->step->text) == wanted ||
           fail(err, ERR_ILLEGAL, wanted ? "%s does not see \"%s\"." : "%s does see \"%s\".",
                terminal_name(run->terminal, seat), run->step->text);
}

static bool check(Run *run, Error *err)
{
    Viewer seat = 0;
    if (!find_player(run, run->last_actor, &seat, err))
        return false;
    json_t *report = terminal_report(run->terminal, seat);
    const char *text = json_text_at(report, "text");
    bool ok = run->step->kind == STEP_EXPECT ? check_state(run, report, err)
                                             : check_text(run, seat, text, err);
    if (!ok)
        buffer_add_text(run->seen, text);
    json_decref(report);
    return ok;
}

static bool take_steps(Run *run, int64_t seed, Error *err)
{
    run->terminal =
        terminal_new(run->ruleset, run->plan->new_runner(run->plan->context, run->ruleset), seed,
                     (SaveKeeper){ 0 });
    run->sitting = terminal_sitting(run->terminal);
    run->last_actor = 0;
    bool ok = begin(run, err) && audit(run, err);
    while (ok && run->step < run->end) {
        ok = run->step->kind < STEP_SEES ? act(run, err) && audit(run, err) : check(run, err);
        run->step += ok;
    }
    terminal_free(run->terminal);
    return ok;
}

static bool play_each_seed(Run *run, Error *err)
{
    for (; run->step->kind < STEP_TYPE; run->step++) {
        if (!read_opening(run, err))
            return false;
    }
    if (run->seeds.count == 0)
        array_push(&run->seeds, 0);
    const Step *first = run->step;
    for (size_t i = 0; i < run->seeds.count; i++) {
        run->step = first;
        if (take_steps(run, run->seeds.items[i], err))
            continue;
        if (run->seeds.count > 1)
            error_set(err, err->code, "With seed %" PRId64 ": %s", run->seeds.items[i],
                      err->message);
        return false;
    }
    return true;
}

bool test_run(const Ruleset *ruleset, const TestPlan *plan, const PackFile *file,
              Diagnostics *diagnostics, Buffer *seen)
{
    TestFile test = { 0 };
    bool ok = test_file_read(&test, ruleset->pack, file, diagnostics);
    if (ok) {
        Run run = { .ruleset = ruleset,
                    .plan = plan,
                    .step = test.steps.items,
                    .end = array_end(&test.steps),
                    .seen = seen,
                    .options = json_object() };
        Error err;
        ok = play_each_seed(&run, &err);
        if (!ok)
            diagnostics_add(diagnostics, run.step->file, run.step->line, 1, err.message);
        json_decref(run.options);
        free(run.seeds.items);
    }
    test_file_free(&test);
    return ok;
}
