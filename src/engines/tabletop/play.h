/* One action being played. */
#pragma once

#include "engines/tabletop/sight.h"

typedef struct {
    Surface *surface;
    Turn *turn; /* NULL in a bot's position, where pieces are handled but no verb is run */
    Viewer seat;
    int64_t scene; /* where it happens */
    bool by_host;
    const char *verb;
    const json_t *body;
    Rng *rng;      /* the dice, where there is no turn */
    Pieces picked; /* the action's `items`: distinct, and all in the seat's view */

    /* For telling.h. */
    Buffer story;
    bool behind_the_scenes; /* only game masters are told */
    const char *caveat;     /* ends the story, when a secret has changed hands; may be NULL */
} Play;

static inline void play_touch(const Play *play, char letter, int64_t number)
{
    if (play->turn)
        turn_touch(play->turn, name_of(letter, number).text);
}

static inline void play_reveal(const Play *play)
{
    if (play->turn)
        turn_reveal(play->turn);
}

static inline uint32_t play_roll(const Play *play, uint32_t sides)
{
    return play->turn ? turn_roll(play->turn, sides) : rng_below(play->rng, sides);
}

static inline bool play_is_masters(const Play *play)
{
    return play->surface->masters & audience_of(play->seat);
}

static inline Holder play_hand(const Play *play)
{
    return holder_for_hand(play->seat);
}

/* The first of the action's items, where it has some. */
static inline Piece *play_first(const Play *play)
{
    return play->picked.items[0];
}
