#include <inttypes.h>
#include <stdlib.h>

#include "engines/tabletop/telling.h"
#include "engines/tabletop/verbs.h"

bool verb_shuffle(Play *play, Error *err)
{
    for (size_t i = 0; i < play->picked.count; i++)
        handling_shuffle(play, play->picked.items[i]);
    telling_add(play, "shuffled ", "");
    telling_finish_with_items(play);
    return true;
}

static bool is_face_up_card(const Piece *piece)
{
    return piece->design->kind == KIND_CARD && !piece_is_down(piece);
}

bool verb_backs(Play *play, Error *err)
{
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *card = surface_pile(play->surface, play->picked.items[i]->id).top;
        for (; card; card = card->below) {
            if (is_face_up_card(card))
                handling_show(play, card, 0);
        }
    }
    telling_add(play, "turned the cards of ", " to their backs");
    telling_finish(play);
    return true;
}

/* Gives out "count" cards to each of `seats`, one at a time, starting after the dealer. */
static bool give_out(Play *play, Audience seats, int64_t *count, Error *err)
{
    if (!json_may_int(play->body, "count", 1, play->surface->limits->pieces, count, err))
        return false;
    Holder deck = play->picked.items[0]->id;
    int64_t held = surface_pile(play->surface, deck).count;
    int64_t needed = *count * __builtin_popcountll(seats);
    if (held == 0)
        return fail(err, ERR_ILLEGAL, "That deck is empty.");
    if (held < needed)
        return fail(err, ERR_ILLEGAL, "That takes %" PRId64 " cards, and the deck has %" PRId64 ".",
                    needed, held);

    for (Viewer seat = play->seat; needed > 0;) {
        seat = (seat + 1) % SEATS_MAX;
        if (seats & audience_of(seat)) {
            handling_put(play, surface_pile(play->surface, deck).top, holder_for_hand(seat));
            needed--;
        }
    }
    turn_reveal(play->turn);
    return true;
}

static bool hand_out(Play *play, Audience seats, const char *before, const char *after, Error *err)
{
    int64_t count = 1;
    if (!give_out(play, seats, &count, err))
        return false;
    buffer_add_text(&play->story, before);
    telling_add_cards(play, count);
    buffer_add_text(&play->story, after);
    telling_finish_with_seats(play, play->picked.items[0], seats);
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

static int by_key(const void *a, const void *b)
{
    return (*(Piece *const *)a)->key < (*(Piece *const *)b)->key ? -1 : 1;
}

/* The cards that are away from one of the picked decks, in an order that does not identify them. */
static Pieces list_strays(Play *play)
{
    for (size_t i = 0; i < play->picked.count; i++)
        play->picked.items[i]->picked = true;
    Pieces strays = { 0 };
    size_t cursor = 0;
    for (Piece *card; (card = map_next(&play->surface->by_id, &cursor));) {
        const Piece *home = surface_piece(play->surface, card->home);
        if (home && home->picked && card->holder != home->id && !piece_is_deck(card))
            array_push(&strays, card);
    }
    for (size_t i = 0; i < play->picked.count; i++)
        play->picked.items[i]->picked = false;
    array_sort(&strays, by_key);
    return strays;
}

bool verb_recall(Play *play, Error *err)
{
    Pieces strays = list_strays(play);
    if (strays.count == 0)
        return fail(err, ERR_ILLEGAL, "No card that came with that deck is away from it.");
    for (size_t i = 0; i < strays.count; i++) {
        Piece *card = strays.items[i];
        if (is_face_up_card(card))
            handling_show(play, card, 0);
        handling_put(play, card, card->home);
    }
    /* Which of the hidden cards belonged to the deck is news. */
    turn_reveal(play->turn);
    buffer_add_text(&play->story, "recalled ");
    telling_add_cards(play, (int64_t)strays.count);
    telling_add(play, " to ", "");
    telling_finish(play);
    free(strays.items);
    return true;
}
