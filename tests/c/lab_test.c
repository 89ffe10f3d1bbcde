/* The lab's arithmetic, on reports that are made up here. */
#include <math.h>

#include "base/rng.h"
#include "support/test.h"
#include "trial/ledger.h"
#include "trial/report.h"

static json_t *series_of(int players)
{
    return json_pack("{si s[s] si}", "seed", 1, "bots", "random", "players", players);
}

static void add_use(json_t *counts, int seat, uint32_t card)
{
    char name[INT_TEXT_SIZE];
    int_to_text(name, card);
    json_array_append_new(counts, json_pack("[sissi]", "use", seat, "card", name, 1));
}

/* The winner is drawn by lot, and plays three times as many cards; high ones are rare. With
 * `favoured`, they play card 3 once more. */
static json_t *made_up_game(Rng *rng, int players, int64_t game, bool favoured)
{
    int winner = (int)rng_below(rng, players > 1 ? (uint32_t)players : 2);
    json_t *places = json_array();
    json_t *counts = json_array();
    for (int seat = 0; seat < players; seat++) {
        json_array_append_new(places, json_integer(seat == winner ? 1 : 2));
        for (int played = 0; played < (seat == winner ? 6 : 2); played++)
            add_use(counts, seat, rng_below(rng, 1 + rng_below(rng, 20)));
        if (favoured && seat == winner)
            add_use(counts, seat, 3);
    }
    return json_pack("{sI si so so}", "game", (json_int_t)game, "actions", (int)rng_below(rng, 50),
                     "places", places, "counts", counts);
}

/* Takes `games`. */
static json_t *report_on(json_t *games, int players, bool backwards)
{
    json_t *series = series_of(players);
    Tally tally = tally_new(series);
    size_t count = json_array_size(games);
    for (size_t i = 0; i < count; i++)
        tally_add(&tally, json_array_get(games, backwards ? count - 1 - i : i));
    json_t *report = report_new("Game", &(Side){ "A", "", &tally }, 1);
    tally_free(&tally);
    json_decref(series);
    json_decref(games);
    return report;
}

/* Appends the name of each card that stands out, and a space. */
static void single_out(Rng *rng, int players, int count, bool favoured, Buffer *names)
{
    json_t *games = json_array();
    for (int game = 0; game < count; game++)
        json_array_append_new(games, made_up_game(rng, players, game, favoured));
    json_t *report = report_on(games, players, false);
    size_t index = 0;
    const json_t *chart = NULL;
    json_array_foreach(json_object_get(report, "charts"), index, chart) {
        const json_t *rows = json_object_get(chart, "rows");
        for (size_t i = 0; json_text_at(chart, "group")[0] && i < json_array_size(rows); i++) {
            const json_t *row = json_array_get(rows, i);
            if (json_object_get(json_array_get(json_object_get(row, "figures"), 0), "stands_out"))
                buffer_printf(names, "%s ", json_text_at(row, "name"));
        }
    }
    json_decref(report);
}

TEST(fair_games_seldom_raise_an_alarm)
{
    Rng rng = { 0 };
    int alarms = 0;
    for (int round = 0; round < 200; round++) {
        Buffer names = { 0 };
        single_out(&rng, 1 + round % 4, 60, false, &names);
        alarms += names.size > 0;
        buffer_free(&names);
    }
    assert_in_range(alarms, 0, 4);
}

TEST(a_favoured_card_stands_out_alone_with_any_number_of_players)
{
    Rng rng = { 0 };
    for (int players = 1; players <= 4; players++) {
        Buffer names = { 0 };
        single_out(&rng, players, 1000, true, &names);
        assert_string_equal(buffer_text(&names), "3 ");
        buffer_free(&names);
    }
}

TEST(the_order_of_games_does_not_matter_even_past_the_limits)
{
    Rng rng = { 0 };
    json_t *games = json_array();
    for (int game = 0; game < 60; game++) {
        json_t *report = made_up_game(&rng, 3, game, true);
        json_t *counts = json_object_get(report, "counts");
        for (int i = 0; i < 60; i++)
            add_use(counts, i % 3, rng_below(&rng, 100000));
        json_array_append_new(counts, json_pack("[sisiiiii]", "square", 0, "Map",
                                                1 + (int)rng_below(&rng, 30), 1, 0, 0, 1));
        if (game % 5 == 0)
            json_object_set_new(report, "fault", json_sprintf("fault %d", game % 7));
        json_array_append_new(games, report);
    }
    json_t *forwards = report_on(json_incref(games), 3, false);
    json_t *backwards = report_on(games, 3, true);
    assert_true(json_bool_at(json_array_get(json_object_get(forwards, "sides"), 0), "cut"));
    assert_true(json_equal(forwards, backwards));
    json_decref(forwards);
    json_decref(backwards);
}

TEST(nonsense_from_a_worker_is_left_out)
{
    json_t *games = json_parse_stored(
        slice_of("[{\"places\":[1,\"x\"],\"actions\":-1,\"counts\":[7,[],[\"use\"],"
                 "[\"use\",99,\"a\",\"b\",1],[\"use\",0,\"a\",3,1],[\"use\",0,\"a\",\"b\",-1],"
                 "[\"square\",0,\"m\",2,2,2,0,1],[\"square\",0,\"m\",999,2,0,0,1],"
                 "[\"count\",0,\"huge\",9223372036854775807],[\"use\",0,\"a\",\"none\",0]]}]"));
    json_t *report = report_on(games, 2, false);
    Buffer page = { 0 };
    report_write_page(report, &page);
    assert_non_null(strstr(buffer_text(&page), "huge"));
    assert_null(strstr(page.data, "Map: "));
    assert_null(strstr(page.data, "<bdi>b<"));
    assert_null(strstr(page.data, "nan"));
    buffer_free(&page);
    json_decref(report);
}

TEST(intervals_agree_with_the_tables)
{
    Estimate share = chance_share(8, 10);
    assert_true(fabs(share.low - 0.4902) < 1e-3 && fabs(share.high - 0.9433) < 1e-3);
    Sums sums = { 0 };
    for (int64_t value = 1; value <= 10; value++)
        sums_add(&sums, 1000000000000 + value);
    Estimate mean = chance_mean(sums, 10, 1);
    assert_true(fabs(mean.high - mean.value - 2.262 * 0.9574) < 1e-2);
    /* Student's t with 20 degrees of freedom passes 2.845 one time in a hundred. */
    assert_true(chance_is_exceeded(2.87, 1, 21, 1));
    assert_false(chance_is_exceeded(2.82, 1, 21, 1));
    assert_false(chance_is_exceeded(2.87, 1, 21, 2));
}

TEST(a_ledger_is_not_misled_by_what_texts_hold)
{
    Slice entry = slice_of("{\"action\":{\"counts\":[[\"count\",0,\"forged\",1]],\"a\":\"\\\"}\"},"
                           "\"counts\":[[\"count\",0,\"],[\\\\\",2],[\"count\",1,\"undone\",1]]}");
    Ledger ledger = { 0 };
    ledger_add(&ledger, ledger_find_in_entry(entry, "\"counts\""));
    ledger_add(&ledger, ledger_find_in_entry(entry, "\"counts\""));
    ledger_add(&ledger, slice_of("[[\"count\",1,\"undone\",-2],{},[],[1,\"x\"]]"));
    Buffer text = { 0 };
    ledger_write(&ledger, &text);
    assert_string_equal(buffer_text(&text), "[[\"count\",0,\"],[\\\\\",4]]");
    buffer_free(&text);
    ledger_free(&ledger);
}
