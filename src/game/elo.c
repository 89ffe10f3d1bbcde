#include "game/elo.h"

#include <math.h>

enum {
    MOST_AT_STAKE = 32 * ELO_POINT,
    TENFOLD_ODDS = 400 * ELO_POINT,
};

/* How much better `player` did against `rival` than their ratings foretold, from -1 to 1. */
static double surprise(const Rated *player, const Rated *rival)
{
    double expected = 1 / (1 + pow(10, (double)(rival->before - player->before) / TENFOLD_ODDS));
    if (player->place == rival->place)
        return 0.5 - expected;
    return (player->place < rival->place) - expected;
}

/* Every pair has played a game, and the stake is shared among a player's pairs. */
void elo_rate(Rated *players, size_t count)
{
    for (size_t i = 0; i < count; i++)
        players[i].after = players[i].before;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count; j++) {
            int64_t won =
                llround(MOST_AT_STAKE * surprise(&players[i], &players[j]) / (double)(count - 1));
            players[i].after += won;
            players[j].after -= won;
        }
    }
}

int64_t elo_points(int64_t rating)
{
    return llround((double)rating / ELO_POINT);
}
