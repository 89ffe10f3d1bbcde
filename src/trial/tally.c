#include "trial/tally.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "trial/series.h"

static void add_to(json_t *counts, const char *key, int64_t more)
{
    json_object_set_new(counts, key, json_integer(json_int_at(counts, key) + more));
}

Tally tally_new(const json_t *series)
{
    Tally tally = { .series = series, .wins_by_bot = json_object(), .moves = json_object() };
    size_t index = 0;
    const json_t *bot = NULL;
    json_array_foreach(json_object_get(series, "bots"), index, bot)
        add_to(tally.wins_by_bot, json_string_value(bot), 0);
    return tally;
}

void tally_free(Tally *tally)
{
    json_decref(tally->wins_by_bot);
    json_decref(tally->moves);
    free(tally->lengths.items);
}

/* Those who come first win, unless everybody does. A bot on a winning team wins once. */
static void add_places(Tally *tally, int64_t game, const json_t *places)
{
    int players = (int)json_int_at(tally->series, "players");
    Audience winners = NOBODY;
    for (Viewer seat = 0; seat < players; seat++) {
        if (json_integer_value(json_array_get(places, (size_t)seat)) == 1)
            winners |= audience_of(seat);
    }
    if (!winners || (players > 1 && __builtin_popcountll(winners) == players)) {
        tally->draws++;
        return;
    }
    json_t *winning_bots = json_object();
    for (; winners; winners &= winners - 1) {
        Viewer seat = __builtin_ctzll(winners);
        const char *bot = series_bot_in(tally->series, game, seat);
        tally->wins_by_seat[seat]++;
        if (!json_object_get(winning_bots, bot))
            add_to(tally->wins_by_bot, bot, 1);
        add_to(winning_bots, bot, 1);
    }
    json_decref(winning_bots);
}

void tally_add(Tally *tally, const json_t *report)
{
    int64_t game = json_int_at(report, "game");
    int64_t actions = (int32_t)json_int_at(report, "actions");
    tally->games++;
    tally->actions += actions;
    const char *name = NULL;
    json_t *count = NULL;
    json_object_foreach(json_object_get(report, "moves"), name, count)
        add_to(tally->moves, name, (int32_t)json_integer_value(count));

    if (json_object_get(report, "fault")) {
        if (tally->faults++ > 0 && game > tally->first_faulty)
            return;
        tally->first_faulty = game;
        error_set(&tally->first_fault, ERR_FAULT, "%s", json_text_at(report, "fault"));
    } else if (json_object_get(report, "places")) {
        tally->finished++;
        array_push(&tally->lengths, actions);
        add_places(tally, game, json_object_get(report, "places"));
    }
}

json_t *tally_figures(const Tally *tally, double seconds)
{
    json_t *by_seat = json_array();
    for (Viewer seat = 0; seat < json_int_at(tally->series, "players"); seat++)
        json_array_append_new(by_seat, json_integer(tally->wins_by_seat[seat]));
    return json_pack("{sI sI sI sI sI sf so sO sO}", "games", (json_int_t)tally->games, "finished",
                     (json_int_t)tally->finished, "draws", (json_int_t)tally->draws, "faults",
                     (json_int_t)tally->faults, "actions", (json_int_t)tally->actions, "seconds",
                     seconds, "wins_by_seat", by_seat, "wins_by_bot", tally->wins_by_bot, "seed",
                     json_object_get(tally->series, "seed"));
}

Interval tally_interval(int64_t wins, int64_t games)
{
    if (games == 0)
        return (Interval){ 0, 0, 1 };
    const double z = 1.96;
    double count = (double)games;
    double share = (double)wins / count;
    double middle = share + z * z / (2 * count);
    double spread = z * sqrt(share * (1 - share) / count + z * z / (4 * count * count));
    double scale = 1 + z * z / count;
    return (Interval){ share, fmax(0, (middle - spread) / scale),
                       fmin(1, (middle + spread) / scale) };
}

static void write_wins(const Tally *tally, const char *who, int64_t wins, Buffer *out)
{
    Interval rate = tally_interval(wins, tally->finished);
    buffer_printf(out, "  %-16s %7" PRId64 "  %5.1f%%  (%.1f to %.1f)\n", who, wins,
                  100 * rate.share, 100 * rate.low, 100 * rate.high);
}

void tally_write_text(const Tally *tally, double seconds, Buffer *out)
{
    buffer_printf(out,
                  "%" PRId64 " games: %" PRId64 " finished, %" PRId64 " drawn, %" PRId64
                  " with a fault\n%" PRId64 " actions in %.2f seconds, from seed %" PRId64
                  "\n\nWins, with 95%% intervals\n",
                  tally->games, tally->finished, tally->draws, tally->faults, tally->actions,
                  seconds, json_int_at(tally->series, "seed"));
    for (Viewer seat = 0; seat < json_int_at(tally->series, "players"); seat++) {
        char who[sizeof "seat " + INT_TEXT_SIZE] = "seat ";
        int_to_text(who + strlen(who), seat + 1);
        write_wins(tally, who, tally->wins_by_seat[seat], out);
    }
    const char *bot = NULL;
    json_t *wins = NULL;
    json_object_foreach(tally->wins_by_bot, bot, wins)
        write_wins(tally, bot, json_integer_value(wins), out);
}
