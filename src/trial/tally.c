#include "trial/tally.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "trial/series.h"

enum {
    ODD_GAMES_KEPT = 2,
    FAULTS_KEPT = 5,
};

static void add_to(json_t *counts, const char *key, int64_t more)
{
    json_object_set_new(counts, key, json_integer(json_int_at(counts, key) + more));
}

Tally tally_new(const json_t *series)
{
    Tally tally = { .series = series, .wins_by_bot = json_object() };
    size_t index = 0;
    const json_t *bot = NULL;
    json_array_foreach(json_object_get(series, "bots"), index, bot)
        add_to(tally.wins_by_bot, json_string_value(bot), 0);
    return tally;
}

void tally_free(Tally *tally)
{
    json_decref(tally->wins_by_bot);
    for (size_t i = 0; i < tally->entrants.count; i++)
        free(tally->entrants.items[i].name);
    free(tally->entrants.items);
    for (OddKind kind = 0; kind < ODD_KINDS; kind++)
        free(tally->odd[kind].items);
    usage_free(&tally->usage);
    free(tally->lengths.items);
}

/* Who played a game, in the order of their seats. */
typedef struct {
    int count;
    Viewer seats[SEATS_MAX];
    const char *names[SEATS_MAX];
} Lineup;

static Lineup lineup_of(const Tally *tally, const json_t *report)
{
    int64_t game = json_int_at(report, "game");
    const json_t *entrants = json_object_get(report, "entrants");
    int64_t count =
        game < 0 ? (int64_t)json_array_size(entrants) : json_int_at(tally->series, "players");
    Lineup lineup = { .count = count < SEATS_MAX ? (int)count : SEATS_MAX };
    for (int i = 0; i < lineup.count; i++) {
        const json_t *entrant = json_array_get(entrants, (size_t)i);
        lineup.seats[i] =
            game < 0 ? (Viewer)((uint64_t)json_int_at(entrant, "seat") % SEATS_MAX) : i;
        lineup.names[i] =
            game < 0 ? json_text_at(entrant, "name") : series_bot_in(tally->series, game, i);
    }
    return lineup;
}

/* Those who come first win, unless everybody does. */
static GameEnd end_of(int64_t game, const Lineup *lineup, const json_t *places)
{
    GameEnd end = { game };
    for (int i = 0; i < lineup->count; i++) {
        end.seats |= audience_of(lineup->seats[i]);
        if (json_integer_value(json_array_get(places, (size_t)i)) == 1)
            end.winners |= audience_of(lineup->seats[i]);
    }
    if (lineup->count > 1 && end.winners == end.seats)
        end.winners = NOBODY;
    else if (places)
        end.losers = end.seats & ~end.winners;
    return end;
}

/* Whoever has several seats wins once if any of them does. */
static void add_showing(Showing *showing, Audience seats, const GameEnd *end)
{
    int players = __builtin_popcountll(end->seats);
    int others = players - __builtin_popcountll(seats);
    double unlucky = 1;
    for (int drawn = 0; drawn < __builtin_popcountll(end->winners); drawn++)
        unlucky *= fmax(0, others - drawn) / (players - drawn);
    showing->games++;
    showing->wins += (seats & end->winners) != NOBODY;
    showing->fair += llround((1 - unlucky) * MILLIONTHS);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Entrant *)a)->name, ((const Entrant *)b)->name);
}

static Showing *showing_of(Tally *tally, const char *name)
{
    size_t at = 0;
    while (at < tally->entrants.count && strcmp(tally->entrants.items[at].name, name) < 0)
        at++;
    if (at == tally->entrants.count || strcmp(tally->entrants.items[at].name, name) != 0) {
        array_push(&tally->entrants, (Entrant){ memory_copy_text(name) });
        array_sort(&tally->entrants, by_name);
    }
    return &tally->entrants.items[at].showing;
}

static void add_wins(Tally *tally, const Lineup *lineup, const GameEnd *end)
{
    Audience done = NOBODY;
    for (int i = 0; i < lineup->count; i++) {
        Audience seats = audience_of(lineup->seats[i]);
        add_showing(&tally->seats[i], seats, end);
        tally->wins_by_seat[i] = tally->seats[i].wins;
        if (done & seats)
            continue;
        for (int other = i + 1; other < lineup->count; other++) {
            if (strcmp(lineup->names[other], lineup->names[i]) == 0)
                seats |= audience_of(lineup->seats[other]);
        }
        done |= seats;
        add_showing(showing_of(tally, lineup->names[i]), seats, end);
        add_to(tally->wins_by_bot, lineup->names[i], (seats & end->winners) != NOBODY);
    }
}

static int by_rank(const void *first, const void *second)
{
    const OddGame *a = first;
    const OddGame *b = second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->game > b->game) - (a->game < b->game);
}

static void consider(Tally *tally, OddKind kind, int64_t rank, OddGame game)
{
    OddGames *kept = &tally->odd[kind];
    size_t most = kind == ODD_FAULT ? FAULTS_KEPT : ODD_GAMES_KEPT;
    OddGame *rival = kept->count == most ? &kept->items[most - 1] : NULL;
    for (size_t i = 0; kind == ODD_FAULT && i < kept->count; i++) {
        if (strcmp(kept->items[i].fault.message, game.fault.message) == 0)
            rival = &kept->items[i];
    }
    game.rank = rank;
    if (rival && by_rank(rival, &game) <= 0)
        return;
    if (rival)
        *rival = game;
    else
        array_push(kept, game);
    array_sort(kept, by_rank);
}

static void add_fault(Tally *tally, OddGame game, const char *fault)
{
    tally->faults++;
    error_set(&game.fault, ERR_FAULT, "%s", fault);
    consider(tally, ODD_FAULT, 0, game);
    tally->first_faulty = tally->odd[ODD_FAULT].items[0].game;
    tally->first_fault = tally->odd[ODD_FAULT].items[0].fault;
}

void tally_add(Tally *tally, const json_t *report)
{
    OddGame game = { .game = json_int_at(report, "game"),
                     .actions = (uint32_t)json_int_at(report, "actions") };
    tally->games++;
    tally->of_people += game.game < 0;
    tally->actions += game.actions;
    if (json_object_get(report, "fault")) {
        add_fault(tally, game, json_text_at(report, "fault"));
        return;
    }
    const json_t *places = json_object_get(report, "places");
    Lineup lineup = lineup_of(tally, report);
    GameEnd end = end_of(game.game, &lineup, places);
    usage_add(&tally->usage, &end, json_object_get(report, "counts"));
    if (!places) {
        consider(tally, ODD_UNFINISHED, 0, game);
        return;
    }
    tally->finished++;
    tally->draws += !end.winners;
    array_push(&tally->lengths, game.actions);
    add_wins(tally, &lineup, &end);
    consider(tally, ODD_LONGEST, -game.actions, game);
    consider(tally, ODD_SHORTEST, game.actions, game);
    if (!end.winners && !end.losers)
        consider(tally, ODD_DRAWN, 0, game);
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

static void write_wins(const Tally *tally, const char *who, int64_t wins, Buffer *out)
{
    Estimate rate = chance_share(wins, tally->finished);
    buffer_printf(out, "  %-16s %7" PRId64 "  %5.1f%%  (%.1f to %.1f)\n", who, wins,
                  100 * rate.value, 100 * rate.low, 100 * rate.high);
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
