#include "trial/series.h"

#include "trial/ledger.h"

enum {
    /* Views cost more than rules do, so only these first games are tried with them. */
    WATCHED_GAMES = 4,
    GAMES_BETWEEN_SEEDS = 1000003,
};

const char *series_bot_in(const json_t *series, int64_t game, Viewer seat)
{
    const json_t *bots = json_object_get(series, "bots");
    size_t count = json_array_size(bots);
    size_t players = (size_t)json_int_at(series, "players");
    size_t place = ((size_t)game + (size_t)seat) % (count > players ? count : players);
    return json_string_value(json_array_get(bots, place % count));
}

static json_t *places_of(Slice result_text, int64_t players)
{
    json_t *result = json_parse_stored(result_text);
    json_t *places = json_array();
    for (int64_t seat = 0; seat < players; seat++)
        json_array_append_new(places, json_integer(0));
    size_t index = 0;
    const json_t *placing = NULL;
    json_array_foreach(json_object_get(result, "placings"), index, placing) {
        json_array_set(places, (size_t)json_int_at(placing, "seat"),
                       json_object_get(placing, "place"));
    }
    json_decref(result);
    return places;
}

typedef struct {
    const json_t *series;
    int64_t game;
    bool started;
    bool finished;
    int64_t actions;
    json_t *report;
    bool is_counting;
    Ledger ledger;
    const Rerun *rerun; /* or NULL */
    bool is_given_up;
} Playing;

static void note(void *context, const Request *request, const Outcome *outcome)
{
    Playing *playing = context;
    if (playing->rerun && !playing->rerun->hear(playing->rerun->context, request, outcome))
        playing->is_given_up = true;
    if (outcome->verdict != VERDICT_ACCEPTED)
        return;
    playing->actions += playing->started;
    if (playing->is_counting)
        ledger_add(&playing->ledger, buffer_slice(&outcome->counts));
    if (outcome->result.size == 0)
        return;
    playing->finished = true;
    json_object_set_new(
        playing->report, "places",
        places_of(buffer_slice(&outcome->result), json_int_at(playing->series, "players")));
}

static bool begin(Sitting *sitting, const Playing *playing, Error *err)
{
    const json_t *series = playing->series;
    bool ok = sitting_set_up(sitting, json_string_value(json_object_get(series, "entry")),
                             json_object_get(series, "options"), err);
    for (Viewer seat = 0; ok && seat < json_int_at(series, "players"); seat++) {
        char name[sizeof "Bot " + INT_TEXT_SIZE] = "Bot ";
        int_to_text(name + strlen(name), seat + 1);
        ok = sitting_join(sitting, name, true, err);
    }
    return ok && sitting_start(sitting, err);
}

static bool play_on(Sitting *sitting, Playing *playing, Error *err)
{
    int64_t limit = json_int_at(playing->series, "turn_limit");
    playing->started = true;
    bool ok = true;
    for (Viewer seat = -1; ok && !playing->finished && playing->actions < limit;) {
        if (playing->is_given_up)
            break;
        Audience waiting = sitting_outcome(sitting)->standing.waiting;
        if (!waiting) {
            ok = sitting_wait_for_timer(sitting, err);
            continue;
        }
        seat = sitting_next_seat(waiting, seat);
        ok = sitting_let_bot_act(sitting, seat, series_bot_in(playing->series, playing->game, seat),
                                 err);
    }
    return ok;
}

static json_t *counts_of(const Ledger *ledger)
{
    Buffer text = { 0 };
    ledger_write(ledger, &text);
    json_t *counts = json_parse_stored(buffer_slice(&text));
    buffer_free(&text);
    return counts;
}

static json_t *play(SittingPlan plan, const json_t *series, int64_t game, const Rerun *rerun)
{
    Playing playing = { series, game, .report = json_object(),
                        .is_counting = json_bool_at(series, "counts"), .rerun = rerun };
    uint64_t seed = (uint64_t)json_int_at(series, "seed") * GAMES_BETWEEN_SEEDS + (uint64_t)game;
    plan.seed = (int64_t)seed;
    plan.listener = note;
    plan.context = &playing;
    plan.forgets_log = true;
    Sitting *sitting = sitting_new(plan);
    Error err;
    if (!begin(sitting, &playing, &err) || !play_on(sitting, &playing, &err))
        json_object_set_new(playing.report, "fault", json_string(err.message));
    Buffer *snapshot = rerun ? rerun->snapshot : NULL;
    const Outcome *last = snapshot ? sitting_ask(sitting, (Request){ REQUEST_SNAPSHOT }) : NULL;
    if (last && last->verdict == VERDICT_ANSWERED)
        buffer_add_slice(snapshot, buffer_slice(&last->text));
    sitting_free(sitting);
    json_object_set_new(playing.report, "game", json_integer(game));
    json_object_set_new(playing.report, "actions", json_integer(playing.actions));
    if (playing.is_counting)
        json_object_set_new(playing.report, "counts", counts_of(&playing.ledger));
    ledger_free(&playing.ledger);
    return playing.report;
}

json_t *series_play(const Ruleset *ruleset, const Limits *limits, const json_t *series,
                    int64_t game, void (*before_request)(RequestKind kind))
{
    Game *played = (game < WATCHED_GAMES ? game_new : game_new_unwatched)(ruleset, limits);
    SittingPlan plan = { .runner = runner_local(played), .before_request = before_request };
    return play(plan, series, game, NULL);
}

json_t *series_play_again(const json_t *series, int64_t game, Rerun rerun)
{
    SittingPlan plan = { .runner = rerun.runner, .unwatched = game >= WATCHED_GAMES };
    return play(plan, series, game, &rerun);
}
