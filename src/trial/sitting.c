#include "trial/sitting.h"

#include <stdlib.h>

#include "base/frames.h"

enum { TIMERS_IN_ONE_WAIT_MAX = 10000 };

/* Any time would do, so long as it is always the same. */
static const int64_t START_TIME = 1000000000000;

struct Sitting {
    SittingPlan plan;
    const Outcome *outcome;
    int64_t time;
    Audience bots;  /* which are no company when a person undoes */
    Audience hosts; /* the seats that the host plays */
    int64_t thoughts;
    Buffer log; /* two frames for each entry */
    ARRAY(size_t) starts;
    json_t *lasting;
    Buffer lasting_text;
    Buffer action;
};

Sitting *sitting_new(SittingPlan plan)
{
    static const Outcome none;
    Sitting *sitting = memory_new(sizeof *sitting);
    *sitting =
        (Sitting){ .plan = plan, .outcome = &none, .time = START_TIME, .hosts = audience_of(0) };
    return sitting;
}

void sitting_free(Sitting *sitting)
{
    if (!sitting)
        return;
    sitting->plan.runner->free(sitting->plan.runner);
    buffer_free(&sitting->log);
    free(sitting->starts.items);
    json_decref(sitting->lasting);
    buffer_free(&sitting->lasting_text);
    buffer_free(&sitting->action);
    free(sitting);
}

const Outcome *sitting_outcome(const Sitting *sitting)
{
    return sitting->outcome;
}

const char *sitting_last_choice(Sitting *sitting)
{
    return buffer_text(&sitting->action);
}

Viewer sitting_next_seat(Audience seats, Viewer last)
{
    Audience later = seats & ~(audience_of(last + 1) - 1);
    return __builtin_ctzll(later ? later : seats);
}

static void note_answer(void *sitting, const Outcome *outcome)
{
    ((Sitting *)sitting)->outcome = outcome;
}

static bool recall(const Sitting *sitting, int64_t seq, Entry *entry)
{
    if (seq < 1 || (size_t)seq > sitting->starts.count)
        return false;
    size_t start = sitting->starts.items[seq - 1];
    Slice rest = buffer_part(&sitting->log, start, sitting->log.size - start);
    return frames_take(&rest, &entry->body) && frames_take(&rest, &entry->events);
}

static void keep_lasting(Sitting *sitting, Slice text)
{
    json_t *changes = json_parse_stored(text);
    if (!sitting->lasting)
        sitting->lasting = json_object();
    const char *whose = NULL;
    json_t *changed = NULL;
    json_object_foreach(changes, whose, changed) {
        if (!json_object_get(sitting->lasting, whose))
            json_object_set_new(sitting->lasting, whose, json_object());
        json_t *shelf = json_object_get(sitting->lasting, whose);
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach(changed, key, value) {
            if (json_is_null(value))
                json_object_del(shelf, key);
            else
                json_object_set(shelf, key, value);
        }
    }
    json_decref(changes);
    buffer_clear(&sitting->lasting_text);
    json_write(&sitting->lasting_text, sitting->lasting);
}

static void commit(Sitting *sitting, const Outcome *outcome)
{
    if (outcome->lasting.size > 0)
        keep_lasting(sitting, buffer_slice(&outcome->lasting));
    if (sitting->plan.forgets_log)
        return;
    array_push(&sitting->starts, sitting->log.size);
    frames_add(&sitting->log, buffer_slice(&outcome->text));
    frames_add(&sitting->log, buffer_slice(&outcome->events_text));
}

const Outcome *sitting_ask(Sitting *sitting, Request request)
{
    const SittingPlan *plan = &sitting->plan;
    request.time = sitting->time;
    request.unwatched = plan->unwatched;
    request.lasting = buffer_slice(&sitting->lasting_text);
    if (plan->before_request)
        plan->before_request(request.kind);
    do {
        plan->runner->submit(plan->runner, &request, note_answer, sitting);
    } while (sitting->outcome->verdict == VERDICT_WANTS_ENTRY &&
             recall(sitting, sitting->outcome->wanted, &request.recalled));
    if (sitting->outcome->verdict == VERDICT_ACCEPTED)
        commit(sitting, sitting->outcome);
    if (plan->listener)
        plan->listener(plan->context, &request, sitting->outcome);
    return sitting->outcome;
}

/* Sets `err` to the first error in the outcome's console, if there is one. */
static bool find_fault(const Outcome *outcome, Error *err)
{
    json_t *lines =
        outcome->console.size ? json_parse_stored(buffer_slice(&outcome->console)) : NULL;
    bool found = false;
    for (size_t i = 0; !found && i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        found = strcmp(json_text_at(line, "kind"), "error") == 0;
        if (found)
            error_set(err, ERR_FAULT, "%s", json_text_at(line, "text"));
    }
    json_decref(lines);
    return found;
}

/* An error in what a seat is shown loses no move at a table, but it is still a fault here. */
static bool ask(Sitting *sitting, Request request, Error *err)
{
    const Outcome *outcome = sitting_ask(sitting, request);
    if (find_fault(outcome, err))
        return false;
    if (outcome->verdict == VERDICT_ACCEPTED || outcome->verdict == VERDICT_ANSWERED)
        return true;
    *err = outcome->error;
    return false;
}

bool sitting_set_up(Sitting *sitting, const char *entry, const json_t *options, Error *err)
{
    char seed[INT_TEXT_SIZE];
    int_to_text(seed, sitting->plan.seed);
    json_t *body = json_pack("{ss* sO*}", "entry", entry, "options", options);
    Request request = { REQUEST_SET_UP, OBSERVER, .body = body, .data = slice_of(seed) };
    bool ok = ask(sitting, request, err);
    json_decref(body);
    return ok;
}

bool sitting_join(Sitting *sitting, const char *name, bool is_bot, Error *err)
{
    Audience taken = sitting->outcome->seats;
    Viewer seat = __builtin_ctzll(~taken);
    int64_t most = sitting->outcome->standing.seats ? sitting->outcome->standing.seats : SEATS_MAX;
    if (seat >= most)
        return fail(err, ERR_LIMIT, "This game seats at most %d.", (int)most);
    if (is_bot)
        sitting->bots |= audience_of(seat);
    return ask(
        sitting,
        (Request){ REQUEST_JOIN, seat, .data = slice_of(""), .person = name, .is_bot = is_bot },
        err);
}

void sitting_give_host_next_seat(Sitting *sitting)
{
    sitting->hosts |= audience_of(__builtin_ctzll(~sitting->outcome->seats));
}

/* The seats that are no company for that one. */
static Audience also_for(const Sitting *sitting, Viewer seat)
{
    return sitting->bots | (sitting->hosts & audience_of(seat) ? sitting->hosts : NOBODY);
}

bool sitting_start(Sitting *sitting, Error *err)
{
    return !sitting->outcome->standing.gathering ||
           sitting_act(sitting, 0, slice_of("{\"verb\":\"start\"}"), err);
}

bool sitting_load(Sitting *sitting, Viewer seat, const char *name, Slice save, Error *err)
{
    return ask(sitting,
               (Request){ REQUEST_LOAD, seat, .text = slice_of(name), .data = save,
                          .also = also_for(sitting, seat), .by_host = true },
               err);
}

static RequestKind kind_of(const char *verb)
{
    static const struct {
        const char *verb;
        RequestKind kind;
    } core_verbs[] = {
        { "undo", REQUEST_UNDO },
        { "redo", REQUEST_REDO },
        { "rewind", REQUEST_REWIND },
        { "debug", REQUEST_DEBUG },
    };
    for (size_t i = 0; i < COUNT_OF(core_verbs); i++) {
        if (strcmp(core_verbs[i].verb, verb) == 0)
            return core_verbs[i].kind;
    }
    return REQUEST_PLAY;
}

static bool act(Sitting *sitting, Viewer seat, Slice action, Error *err)
{
    enum { DEPTH_MAX = 64 };
    json_t *body = json_parse_object(action, DEPTH_MAX, err);
    const char *verb = NULL;
    bool ok = body && json_need_text(body, "verb", &verb, err) &&
              ask(sitting,
                  (Request){ kind_of(verb), seat, .body = body, .text = action,
                             .also = also_for(sitting, seat),
                             .by_host = sitting->hosts & audience_of(seat),
                             .is_bot = sitting->bots & audience_of(seat) },
                  err);
    json_decref(body);
    return ok;
}

static bool seat_wanted_bots(Sitting *sitting, Error *err)
{
    bool ok = true;
    while (ok && sitting->outcome->standing.bots_wanted > 0) {
        char name[sizeof "Bot " + INT_TEXT_SIZE] = "Bot ";
        int_to_text(name + strlen(name), __builtin_popcountll(sitting->bots) + 1);
        ok = sitting_join(sitting, name, true, err);
    }
    return ok;
}

bool sitting_act(Sitting *sitting, Viewer seat, Slice action, Error *err)
{
    return act(sitting, seat, action, err) && seat_wanted_bots(sitting, err);
}

bool sitting_let_bot_act(Sitting *sitting, Viewer seat, const char *bot, Error *err)
{
    char seed[2 * INT_TEXT_SIZE];
    size_t length = int_to_text(seed, sitting->plan.seed);
    seed[length++] = '/';
    int_to_text(seed + length, sitting->thoughts++);
    if (!ask(sitting, (Request){ REQUEST_THINK, seat, .data = slice_of(seed), .person = bot }, err))
        return false;
    buffer_clear(&sitting->action);
    buffer_add_slice(&sitting->action, buffer_slice(&sitting->outcome->text));
    return act(sitting, seat, buffer_slice(&sitting->action), err);
}

bool sitting_wait_for_timer(Sitting *sitting, Error *err)
{
    int64_t wake_at = sitting->outcome->standing.wake_at;
    if (wake_at == 0)
        return fail(err, ERR_ILLEGAL, "The game is waiting for nobody and nothing.");
    if (wake_at > sitting->time)
        sitting->time = wake_at;
    return ask(sitting, (Request){ REQUEST_TIMEOUT, OBSERVER }, err);
}

bool sitting_wait(Sitting *sitting, int64_t ms, Error *err)
{
    int64_t until = sitting->time + ms;
    for (int fired = 0; fired < TIMERS_IN_ONE_WAIT_MAX; fired++) {
        int64_t wake_at = sitting->outcome->standing.wake_at;
        if (wake_at == 0 || wake_at > until) {
            sitting->time = until;
            return true;
        }
        if (!sitting_wait_for_timer(sitting, err))
            return false;
    }
    return fail(err, ERR_FAULT, "More than %d timers fired.", TIMERS_IN_ONE_WAIT_MAX);
}
