#include "trial/series.h"

#include "trial/sitting.h"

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

static void count_move(json_t *moves, const json_t *action)
{
    const char *move = json_text_at(action, "move");
    const char *name = move[0] ? move : json_text_at(action, "verb");
    json_t *count = json_object_get(moves, name);
    if (count)
        json_integer_set(count, json_integer_value(count) + 1);
    else
        json_object_set_new(moves, name, json_integer(1));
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
    json_t *moves;
} Playing;

static void note(void *context, const Request *request, const Outcome *outcome)
{
    Playing *playing = context;
    if (outcome->verdict != VERDICT_ACCEPTED)
        return;
    playing->actions += playing->started;
    if (playing->started && request->kind == REQUEST_PLAY)
        count_move(playing->moves, request->body);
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

json_t *series_play(const Ruleset *ruleset, const Limits *limits, const json_t *series,
                    int64_t game, void (*before_request)(RequestKind kind))
{
    Game *played = (game < WATCHED_GAMES ? game_new : game_new_unwatched)(ruleset, limits);
    Playing playing = { series, game, .report = json_object(), .moves = json_object() };
    uint64_t seed = (uint64_t)json_int_at(series, "seed") * GAMES_BETWEEN_SEEDS + (uint64_t)game;
    Sitting *sitting = sitting_new((SittingPlan){ .runner = runner_local(played),
                                                  .seed = (int64_t)seed,
                                                  .listener = note,
                                                  .before_request = before_request,
                                                  .context = &playing,
                                                  .forgets_log = true });
    Error err;
    if (!begin(sitting, &playing, &err) || !play_on(sitting, &playing, &err))
        json_object_set_new(playing.report, "fault", json_string(err.message));
    sitting_free(sitting);
    json_object_set_new(playing.report, "game", json_integer(game));
    json_object_set_new(playing.report, "actions", json_integer(playing.actions));
    json_object_set_new(playing.report, "moves", playing.moves);
    return playing.report;
}
