#include <inttypes.h>

#include "engines/tabletop/looking.h"
#include "engines/tabletop/verbs.h"

/* What would be drawn from it, with the first to be drawn last. The caller frees the list. */
static Pieces list_to_draw(Play *play, const Piece *holder, int64_t needed)
{
    Pieces pieces = { 0 };
    if (piece_is(holder, KIND_CONTAINER)) {
        surface_list(play->surface, holder->id, &pieces);
        pieces_keep(&pieces, piece_fits_in_hand, NULL);
        handling_mix(play, &pieces, (size_t)needed);
        return pieces;
    }
    Piece *card = surface_pile(play->surface, holder->id).top;
    for (int64_t count = 1; card && card->below && count < needed; count++)
        card = card->below;
    for (; card; card = card->above)
        array_push(&pieces, card);
    return pieces;
}

static bool check_enough(const Piece *holder, int64_t held, int64_t needed, Error *err)
{
    const char *kind = kind_names[holder->design->kind];
    if (held == 0)
        return fail(err, ERR_ILLEGAL, "That %s is empty.", kind);
    return held >= needed ||
           fail(err, ERR_ILLEGAL, "That takes %" PRId64 " %s, and the %s has %" PRId64 ".", needed,
                piece_is(holder, KIND_DECK) ? "cards" : "pieces", kind, held);
}

/* Gives out "count" pieces to each of `seats`, one at a time, starting after the dealer. */
static bool give_out(Play *play, Audience seats, int64_t *count, Error *err)
{
    if (!json_may_int(play->body, "count", 1, play->surface->limits->pieces, count, err))
        return false;
    int64_t needed = *count * __builtin_popcountll(seats);
    Pieces pieces = list_to_draw(play, play_first(play), needed);
    bool ok = check_enough(play_first(play), (int64_t)pieces.count, needed, err);
    for (Viewer seat = play->seat; ok && needed > 0 && pieces.count > 0;) {
        seat = (seat + 1) % SEATS_MAX;
        if (seats & audience_of(seat)) {
            handling_put(play, pieces.items[--pieces.count], holder_for_hand(seat), AT_TOP);
            needed--;
        }
    }
    free(pieces.items);
    turn_reveal(play->turn);
    return ok;
}

static bool hand_out(Play *play, Audience seats, const char *before, const char *after, Error *err)
{
    int64_t count = 1;
    if (!give_out(play, seats, &count, err))
        return false;
    bool from_deck = piece_is(play_first(play), KIND_DECK);
    buffer_add_text(&play->story, before);
    telling_add_count(play, count, from_deck ? "card" : "piece");
    buffer_add_text(&play->story, after);
    if (!from_deck)
        telling_add(play, " from ", "");
    telling_finish_with_seats(play, play_first(play), seats);
    return true;
}

bool verb_draw(Play *play, Error *err)
{
    return hand_out(play, audience_of(play->seat), "drew ", "", err);
}

bool verb_deal(Play *play, Error *err)
{
    return hand_out(play, turn_seats(play->turn), "dealt ", " to everyone", err);
}

bool verb_pick(Play *play, Error *err)
{
    const Piece *container = play_first(play);
    Pile pile = surface_pile(play->surface, container->id);
    Point at;
    if (!fields_need_point(play->body, &at, err) || !check_enough(container, pile.count, 1, err))
        return false;
    Piece *piece = handling_choose(play, pile);
    handling_drop(play, piece, at);
    play->picked.items[0] = piece;
    telling_add(play, "took ", " at random");
    telling_add_piece(play, " from ", container);
    telling_finish_with_items(play);
    return true;
}

static bool has_secret(const Piece *piece, const void *context)
{
    return piece_has_secret(piece);
}

static size_t dump(Play *play, const Piece *container)
{
    Pieces pieces = { 0 };
    surface_list(play->surface, container->id, &pieces);
    /* Others may have watched what went in. */
    if (pieces_any(&pieces, has_secret, NULL))
        handling_mix(play, &pieces, pieces.count);
    Rows rows = placing_rows(&pieces, placing_beside(play, container), PLACING_ALL);
    for (size_t i = 0; i < pieces.count; i++)
        handling_drop(play, pieces.items[i], placing_next(&rows, pieces.items[i]->design));
    free(pieces.items);
    return pieces.count;
}

static bool is_not_in_a_hand(const Piece *piece, const void *play)
{
    return surface_root(((const Play *)play)->surface, piece)->holder == ON_TABLE;
}

bool verb_dump(Play *play, Error *err)
{
    /* Each that is in a hand would need a search of the table for room. */
    if (play->picked.count > 1 &&
        !picking_keep(play, is_not_in_a_hand, "Dump one at a time from your hand.", err))
        return false;
    size_t dumped = 0;
    for (size_t i = 0; i < play->picked.count; i++)
        dumped += dump(play, play->picked.items[i]);
    telling_of_picked(play, "dumped out ", "");
    return dumped > 0 || fail(err, ERR_ILLEGAL, "That container is empty.");
}

static bool is_closed_to_me(const Piece *piece, const void *context)
{
    const Play *play = context;
    return !(surface_lookers(play->surface, piece->id) & audience_of(play->seat));
}

static bool holds_a_hand(Play *play, const Piece *holder)
{
    const Piece *card = surface_pile(play->surface, holder->id).top;
    while (card && !card->left_behind)
        card = card->below;
    return card;
}

bool verb_open(Play *play, Error *err)
{
    turn_no_step(play->turn);
    pieces_keep(&play->picked, is_closed_to_me, play);
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *holder = play->picked.items[i];
        if (holder->keeper) {
            handling_touch(play, holder);
            holder->keeper = 0;
        }
        looking_start(play, holder);
        if (holds_a_hand(play, holder))
            play->caveat = ", and can see the cards that were left there";
    }
    if (play->picked.count > 0)
        telling_of_picked(play, piece_is(play_first(play), KIND_DECK) ? "is searching " : "opened ",
                          "");
    return true;
}

bool verb_close(Play *play, Error *err)
{
    turn_no_step(play->turn);
    for (size_t i = 0; i < play->picked.count; i++)
        looking_stop(play, play->picked.items[i], audience_of(play->seat));
    return true;
}
