#include "engines/tabletop/seats.h"

#include "engines/tabletop/looking.h"
#include "engines/tabletop/verbs.h"

/* False if the hand is empty. */
static bool pack_crate(Play *play, Viewer seat, const char *person)
{
    Holder hand = holder_for_hand(seat);
    if (surface_pile(play->surface, hand).count == 0)
        return false;
    const Design *design = play->surface->rules->standard.crate;
    Point at = placing_free_spot(play, design);
    Piece *crate = handling_make(play, design);
    handling_lay(play, crate, at);
    for (Piece *card; (card = surface_pile(play->surface, hand).bottom);) {
        Error too_deep;
        if (!verbs_fits(play, card, verbs_destination(play, crate), &too_deep)) {
            handling_lay(play, card, placing_beside(play, crate));
            continue;
        }
        handling_turn_down(play, card);
        handling_put(play, card, crate->id, AT_TOP);
        card->left_behind = piece_is(card, KIND_CARD);
    }
    crate->label = memory_copy_text(person && person[0] ? person : name_of_seat(seat).text);
    crate->keeper = hand;
    return true;
}

static bool is_looking(const Play *play)
{
    size_t cursor = 0;
    for (const Lookers *lookers; (lookers = map_next(&play->surface->lookers, &cursor));) {
        if (lookers->seats & audience_of(play->seat))
            return true;
    }
    return false;
}

bool seats_step_away(Play *play, const char *person)
{
    bool was_looking = is_looking(play);
    looking_stop_everywhere(play, audience_of(play->seat));
    if (!pack_crate(play, play->seat, person))
        return was_looking;
    telling_plainly(play, "left their hand behind in a crate");
    return true;
}

static bool is_kept_by(const Piece *piece, const void *play)
{
    return piece->keeper == play_hand(play);
}

/* One that a game master has hidden stays where it is. */
static bool is_my_crate(const Piece *piece, const void *play)
{
    return piece_is(piece, KIND_CONTAINER) && is_kept_by(piece, play) && !piece->hidden;
}

bool seats_come_back(Play *play)
{
    Pieces crates = surface_select(play->surface, is_my_crate, play);
    for (size_t i = 0; i < crates.count; i++) {
        Piece *crate = crates.items[i];
        for (Piece *card; (card = surface_pile(play->surface, crate->id).bottom);) {
            /* Only a damaged save could have anything else in a crate. */
            if (piece_fits_in_hand(card, NULL))
                handling_put(play, card, play_hand(play), AT_TOP);
            else
                handling_lay(play, card, placing_beside(play, crate));
        }
        handling_destroy(play, crate);
    }
    free(crates.items);
    if (crates.count > 0)
        telling_plainly(play, "took their hand back from its crate");
    return crates.count > 0;
}

void seats_leave(Play *play, const char *person, bool for_good)
{
    seats_step_away(play, person);
    verbs_set_master(play, play->seat, false);
    if (!for_good)
        return;
    Pieces kept = surface_select(play->surface, is_kept_by, play);
    for (size_t i = 0; i < kept.count; i++) {
        handling_touch(play, kept.items[i]);
        kept.items[i]->keeper = 0;
    }
    free(kept.items);
}

void seats_crate_unclaimed_hands(Play *play)
{
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (!(turn_seats(play->turn) & audience_of(seat)))
            pack_crate(play, seat, NULL);
    }
}
