#include "engines/tabletop/looking.h"

#include <stdlib.h>

static void set_lookers(Play *play, int64_t id, Audience seats)
{
    if (seats == surface_lookers(play->surface, id))
        return;
    turn_touch(play->turn, name_of(LOOKERS_RECORD, id).text);
    surface_set_lookers(play->surface, id, seats);
    const Piece *piece = surface_piece(play->surface, id);
    if (piece)
        turn_refresh(play->turn,
                     name_of(PIECE_RECORD, surface_root(play->surface, piece)->id).text);
}

void looking_start(Play *play, const Piece *holder)
{
    set_lookers(play, holder->id,
                surface_lookers(play->surface, holder->id) | audience_of(play->seat));
    turn_reveal(play->turn);
}

void looking_stop(Play *play, const Piece *holder, Audience seats)
{
    if (!piece_holds(holder) || play->surface->lookers.count == 0)
        return;
    set_lookers(play, holder->id, surface_lookers(play->surface, holder->id) & ~seats);
    const Piece *inside = surface_pile(play->surface, holder->id).top;
    for (; inside && piece_is(holder, KIND_CONTAINER); inside = inside->below)
        looking_stop(play, inside, seats);
}

void looking_stop_everywhere(Play *play, Audience seats)
{
    ARRAY(Lookers) all = { 0 };
    size_t cursor = 0;
    for (const Lookers *lookers; (lookers = map_next(&play->surface->lookers, &cursor));)
        array_push(&all, *lookers);
    for (size_t i = 0; i < all.count; i++)
        set_lookers(play, all.items[i].piece, all.items[i].seats & ~seats);
    free(all.items);
}
