#include "trial/retelling.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "game/core.h"
#include "trial/terminal.h"
#include "trial/test_file.h"
#include "trial/typing.h"

typedef struct {
    Retelling *out;
    const Ruleset *ruleset;
    const TableLog *log;
    bool in_words;
    Terminal *terminal;
    Sitting *sitting;
    Viewer last_actor;
    size_t at;     /* in the log */
    json_t *entry; /* the one there; NULL past the end */
} Teller;

json_t *retelling_state_of(Sitting *sitting)
{
    const Outcome *outcome = sitting_ask(sitting, (Request){ .kind = REQUEST_INSPECT });
    return json_parse_stored(buffer_slice(&outcome->text));
}

json_t *retelling_dice_of(Sitting *sitting)
{
    const Outcome *outcome = sitting_ask(sitting, (Request){ .kind = REQUEST_SNAPSHOT });
    json_t *snapshot = json_parse_stored(buffer_slice(&outcome->text));
    json_t *dice = json_incref(json_object_get(json_object_get(snapshot, "records"), DICE_RECORD));
    json_decref(snapshot);
    return dice;
}

static bool is_kind(const Teller *teller, const char *kind)
{
    return strcmp(json_text_at(teller->entry, "kind"), kind) == 0;
}

static bool changes_the_game(const json_t *entry)
{
    size_t index = 0;
    const json_t *change = NULL;
    json_array_foreach(json_object_get(entry, "changes"), index, change) {
        const char *id = json_string_value(json_array_get(change, 0));
        if (id && (id[0] != '$' || strcmp(id, DICE_RECORD) == 0))
            return true;
    }
    return false;
}

/* A test has no such steps. If one of them mattered, the ending will show it. */
static bool is_passed_over(const Teller *teller)
{
    return is_kind(teller, "move") || is_kind(teller, "away") || is_kind(teller, "back") ||
           is_kind(teller, "revise") ||
           (is_kind(teller, "debug") && !changes_the_game(teller->entry));
}

static void move_on(Teller *teller)
{
    const TableLog *log = teller->log;
    do {
        json_decref(teller->entry);
        teller->entry = ++teller->at < log->entries.count
                            ? json_parse_stored(buffer_slice(&log->entries.items[teller->at].body))
                            : NULL;
    } while (is_passed_over(teller));
}

/* A name is the player's own where a test can tell it from the others and from its own marks. */
static void choose_name(Teller *teller, const char *person, Viewer seat, Buffer *name)
{
    bool is_plain =
        person && person[0] && !strpbrk(person, ":>,#()") && person[strspn(person, "0123456789+-")];
    if (is_plain)
        buffer_add_text(name, person);
    for (int number = seat + 1;
         name->size == 0 || terminal_find(teller->terminal, buffer_text(name)) != OBSERVER;
         number++) {
        teller->out->has_renamed = true;
        buffer_clear(name);
        buffer_printf(name, "%s %d", is_plain ? person : "Player", number);
    }
}

/* Writes nothing for a bot that the game has seated by itself. */
static bool join(Teller *teller, const char *before, const char *after, Error *err)
{
    const Logged *logged = &teller->log->entries.items[teller->at];
    Viewer seat = (Viewer)json_int_at(teller->entry, "seat");
    Audience taken = sitting_outcome(teller->sitting)->seats;
    if (seat >= 0 && seat < SEATS_MAX && (taken & audience_of(seat))) {
        teller->out->has_renamed = true;
        return true;
    }
    if (seat != __builtin_ctzll(~taken))
        return fail(err, ERR_CONFLICT, "A test fills its seats in order, and this table did not.");
    Buffer name = { 0 };
    choose_name(teller, logged->person, seat, &name);
    bool is_further_seat = logged->is_host && seat > 0;
    const char *mark = is_further_seat ? HOST_MARK : "";
    buffer_printf(&teller->out->text, "%s%s%s%s", before, buffer_text(&name),
                  logged->is_bot ? BOT_MARK : mark, after);
    if (is_further_seat)
        sitting_give_host_next_seat(teller->sitting);
    bool ok = sitting_join(teller->sitting, buffer_text(&name), logged->is_bot, err);
    buffer_free(&name);
    return ok;
}

static bool set_up(Teller *teller, Error *err)
{
    Buffer *text = &teller->out->text;
    const char *entry = json_string_value(json_object_get(teller->log->set_up, "entry"));
    json_t *options = json_object_get(teller->log->set_up, "options");
    buffer_printf(text, "seed: %" PRId64 "\n", teller->log->seed);
    if (entry)
        buffer_printf(text, "entry: %s\n", entry);
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach(options, key, value) {
        buffer_printf(text, "option: %s = ", key);
        json_write(text, value);
        buffer_add_char(text, '\n');
    }
    return sitting_set_up(teller->sitting, entry, options, err);
}

static bool open_game(Teller *teller, Error *err)
{
    bool ok = set_up(teller, err);
    move_on(teller);
    for (int joined = 0; ok && is_kind(teller, "join"); move_on(teller))
        ok = join(teller, joined++ == 0 ? "players: " : ", ", "", err);
    buffer_add_char(&teller->out->text, '\n');
    if (!ok || !sitting_outcome(teller->sitting)->standing.gathering)
        return ok;
    const json_t *action = json_object_get(teller->entry, "action");
    if (strcmp(json_text_at(action, "verb"), "start") != 0) {
        buffer_add_text(&teller->out->text, "start: " START_BY_HAND "\n");
        return true;
    }
    move_on(teller);
    return sitting_start(teller->sitting, err);
}

/* Without what the protocol wrapped it in. */
static json_t *action_in(const json_t *entry)
{
    json_t *action = json_copy(json_object_get(entry, "action"));
    if (!action)
        return json_pack("{ss}", "verb", json_text_at(entry, "kind"));
    if (strcmp(json_text_at(action, "type"), "act") == 0) {
        json_object_del(action, "type");
        json_object_del(action, "n");
    }
    return action;
}

static bool type(Teller *teller, Error *err)
{
    Viewer seat = (Viewer)json_int_at(teller->entry, "seat");
    const Outcome *now = sitting_outcome(teller->sitting);
    if (seat < 0 || seat >= SEATS_MAX || !(now->seats & audience_of(seat)))
        return fail(err, ERR_CONFLICT, "Somebody acted without a seat, which a test cannot.");
    int64_t seq = now->seq;
    teller->last_actor = seat;
    json_t *action = action_in(teller->entry);
    Buffer line = { 0 };
    if (!teller->in_words || !typing_write_line(action, !teller->ruleset->rules, &line))
        json_write(&line, action);
    json_decref(action);
    Buffer *text = &teller->out->text;
    buffer_printf(text, "%s> %s\n", terminal_name(teller->terminal, seat), buffer_text(&line));
    bool ok = terminal_type(teller->terminal, seat, buffer_text(&line), err);
    bool was_misunderstood =
        !ok && err->code == ERR_INVALID && sitting_outcome(teller->sitting)->seq > seq;
    if (was_misunderstood)
        buffer_add_text(text, "refused:\n");
    else if (!ok)
        error_set(err, ERR_CONFLICT, "Played again from the start, %.80s is refused: %s",
                  buffer_text(&line), err->message);
    buffer_free(&line);
    return ok || was_misunderstood;
}

static bool take_step(Teller *teller, Error *err)
{
    terminal_clear(teller->terminal);
    if (is_kind(teller, "join"))
        return join(teller, "join: ", "\n", err);
    if (is_kind(teller, "leave"))
        return fail(err, ERR_CONFLICT, "Somebody gave up a seat, which a test cannot.");
    if (is_kind(teller, "load") || is_kind(teller, "continue"))
        return fail(err, ERR_CONFLICT, "The table went back to a save or to an earlier point.");
    teller->out->steps++;
    if (!is_kind(teller, "timeout"))
        return type(teller, err);
    buffer_add_text(&teller->out->text, "wait: timer\n");
    return sitting_wait_for_timer(teller->sitting, err);
}

bool retelling_make(Retelling *retelling, const Ruleset *ruleset, const TestPlan *plan,
                    const TableLog *log, bool in_words, Error *err)
{
    Teller teller = { retelling, ruleset, log, in_words };
    teller.terminal = terminal_new(ruleset, plan->new_runner(plan->context, ruleset), log->seed,
                                   (SaveKeeper){ 0 });
    teller.sitting = terminal_sitting(teller.terminal);
    bool ok = open_game(&teller, err);
    if (ok)
        retelling->start = retelling_state_of(teller.sitting);
    buffer_add_char(&retelling->text, '\n');
    for (; ok && teller.entry; move_on(&teller))
        ok = take_step(&teller, err);
    if (ok) {
        retelling->end = retelling_state_of(teller.sitting);
        retelling->dice = retelling_dice_of(teller.sitting);
        retelling->report = terminal_report(teller.terminal, teller.last_actor);
    }
    json_decref(teller.entry);
    terminal_free(teller.terminal);
    return ok;
}

void retelling_free(Retelling *retelling)
{
    buffer_free(&retelling->text);
    json_decref(retelling->start);
    json_decref(retelling->end);
    json_decref(retelling->dice);
    json_decref(retelling->report);
}
