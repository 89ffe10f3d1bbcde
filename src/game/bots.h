/* The bots that every engine with BotSupport has: `random`, and `search` in search.c. */
#pragma once

#include "game/engine.h"

/* One seat making up its mind. The state is only looked at. */
typedef struct {
    const Engine *engine;
    void *state;
    Viewer seat;
    Rng *rng;
    int64_t ms; /* these two as in a Request */
    int64_t (*used_ms)(void);
} Thinker;

/* Appends the action of the bot with this name. An engine's or a pack's own comes first.
 * ERR_NOT_FOUND when there is no such bot, and ERR_ILLEGAL when the seat has nothing to do. */
bool bots_choose(const Thinker *thinker, const char *bot, Buffer *action, Error *err);

/* Picks one of the seat's `count` offers, on a fixed budget of imagined moves, or until its time is
 * up. */
bool search_offers(const Thinker *thinker, size_t count, size_t *best, Error *err);
