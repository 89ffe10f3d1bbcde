#include "game/elo.h"

#include <stdlib.h>

#include "base/rng.h"
#include "support/test.h"

static const int64_t POINT = ELO_POINT;

TEST(an_upset_is_worth_more_than_an_expected_win)
{
    Rated upset[] = { { 1, 1300 * POINT }, { 2, 1700 * POINT } };
    elo_rate(upset, 2);
    assert_int_equal(upset[0].after, 132909);
    Rated expected[] = { { 2, 1300 * POINT }, { 1, 1700 * POINT } };
    elo_rate(expected, 2);
    assert_int_equal(expected[1].after, 170291);
}

TEST(points_are_conserved_and_a_better_place_never_costs)
{
    Rng rng = { 0 };
    for (int round = 0; round < 500; round++) {
        Rated players[8];
        size_t count = 2 + rng_below(&rng, 7);
        for (size_t i = 0; i < count; i++)
            players[i] = (Rated){ 2 + (int)rng_below(&rng, 4), rng_below(&rng, 2 * ELO_START) };
        elo_rate(players, count);
        int64_t total = 0;
        for (size_t i = 0; i < count; i++) {
            int64_t change = players[i].after - players[i].before;
            assert_true(llabs(change) <= 32 * POINT + (int64_t)count);
            total += change;
        }
        assert_int_equal(total, 0);

        int64_t as_placed = players[0].after;
        players[0].place--;
        elo_rate(players, count);
        assert_true(players[0].after >= as_placed);
    }
}
