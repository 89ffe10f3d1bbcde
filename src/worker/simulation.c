#include "worker/simulation.h"

#include <stdlib.h>

#include "worker/link.h"

/* Each share is this part of what is left for a worker, so that they all finish together. */
enum { SHARE_DIVISOR = 2 };

enum { CANCEL_CHECK_MS = 50 };

typedef struct Hand Hand;

typedef struct {
    const Simulation *simulation;
    Tally *tally;
    uv_loop_t loop;
    uv_timer_t checker;
    uint64_t started_at;
    Hand *hands;
    int64_t next_game;
    Error error;
} Running;

/* A worker, and the games that it has been given. */
struct Hand {
    Running *running;
    Link *link;
    int64_t next;
    int64_t end;
};

static void on_report(void *owner, WireType type, Slice body);
static void on_ended(void *owner, const WireStop *why);

static void take_share(Hand *hand)
{
    Running *running = hand->running;
    int64_t left = running->simulation->games - running->next_game;
    int64_t parts = running->simulation->workers * SHARE_DIVISOR;
    hand->next = running->next_game;
    hand->end = running->next_game += (left + parts - 1) / parts;
}

static void carry_on(Hand *hand)
{
    Running *running = hand->running;
    const Simulation *simulation = running->simulation;
    if (hand->next == hand->end)
        take_share(hand);
    if (hand->next == hand->end) {
        if (hand->link)
            link_close(hand->link);
        hand->link = NULL;
        return;
    }
    if (!hand->link)
        hand->link = link_open(&running->loop, simulation->ruleset, simulation->limits,
                               (LinkEvents){ hand, on_report, on_ended }, &running->error);
    if (!hand->link)
        return;
    json_t *share = json_deep_copy(running->tally->series);
    json_object_set_new(share, "first", json_integer(hand->next));
    json_object_set_new(share, "end", json_integer(hand->end));
    Buffer *output = link_output(hand->link);
    size_t start = wire_begin(output, WIRE_SIMULATE);
    json_write(output, share);
    wire_end(output, start);
    link_flush(hand->link);
    json_decref(share);
}

/* Takes `report`. */
static void count(Hand *hand, json_t *report)
{
    const Running *running = hand->running;
    json_object_set_new(report, "game", json_integer(hand->next++));
    const Simulation *simulation = running->simulation;
    if (simulation->hear)
        simulation->hear(simulation->context, report);
    else
        tally_add(running->tally, report);
    json_decref(report);
    if (simulation->progress)
        simulation->progress(running->tally, simulation->games);
    if (simulation->played)
        atomic_fetch_add(simulation->played, 1);
}

static void on_report(void *owner, WireType type, Slice body)
{
    Hand *hand = owner;
    json_t *report = json_parse_stored(body);
    if (!json_is_object(report)) {
        json_decref(report);
        report = json_pack("{ss}", "fault", "its worker's report could not be read");
    }
    count(hand, report);
    if (hand->next == hand->end)
        carry_on(hand);
}

static void on_ended(void *owner, const WireStop *why)
{
    Hand *hand = owner;
    Buffer fault = { 0 };
    wire_describe_stop(why, &fault);
    count(hand, json_pack("{ss}", "fault", buffer_text(&fault)));
    buffer_free(&fault);
    hand->link = NULL;
    carry_on(hand);
}

static void stop_if_due(uv_timer_t *checker)
{
    Running *running = OWNER_OF(checker, Running, checker);
    const Simulation *simulation = running->simulation;
    int64_t spent_ms = (int64_t)(uv_now(&running->loop) - running->started_at);
    bool is_due = (simulation->cancelled && atomic_load(simulation->cancelled)) ||
                  (simulation->limit_ms > 0 && spent_ms >= simulation->limit_ms);
    for (int64_t i = 0; is_due && i < simulation->workers; i++) {
        if (running->hands[i].link)
            link_close(running->hands[i].link);
        running->hands[i].link = NULL;
    }
}

bool simulation_run(const Simulation *simulation, Tally *tally, Error *err)
{
    Running running = { .simulation = simulation, .tally = tally };
    if (uv_loop_init(&running.loop) != 0)
        return fail(err, ERR_UNAVAILABLE, "There are too many open files to start a simulation.");
    running.started_at = uv_now(&running.loop);
    uv_timer_init(&running.loop, &running.checker);
    uv_timer_start(&running.checker, stop_if_due, CANCEL_CHECK_MS, CANCEL_CHECK_MS);
    uv_unref((uv_handle_t *)&running.checker);
    running.hands = memory_new((size_t)simulation->workers * sizeof(Hand));
    for (int64_t i = 0; i < simulation->workers; i++) {
        running.hands[i].running = &running;
        carry_on(&running.hands[i]);
    }
    uv_run(&running.loop, UV_RUN_DEFAULT);
    uv_close((uv_handle_t *)&running.checker, NULL);
    uv_run(&running.loop, UV_RUN_DEFAULT);
    uv_loop_close(&running.loop);
    free(running.hands);
    *err = running.error;
    return running.error.code == ERR_NONE;
}
