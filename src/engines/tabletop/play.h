/* One action being played. */
#pragma once

#include "engines/tabletop/sight.h"

typedef struct {
    Surface *surface;
    Turn *turn;
    Viewer seat;
    int64_t scene; /* where it happens */
    bool by_host;
    const char *verb;
    const json_t *body;
    Pieces picked; /* the action's `items`: distinct, and all in the seat's view */

    /* For telling.h. */
    Buffer story;
    bool behind_the_scenes; /* only game masters are told */
    const char *caveat;     /* ends the story, when a secret has changed hands; may be NULL */
} Play;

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
