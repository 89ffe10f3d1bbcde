#include <inttypes.h>

#include "engines/tabletop/verbs.h"

enum { SPREAD_SHOWING = 25 };

bool verb_shuffle(Play *play, Error *err)
{
    for (size_t i = 0; i < play->picked.count; i++)
        handling_shuffle(play, play->picked.items[i]);
    telling_add(play, "shuffled ", "");
    telling_finish_with_items(play);
    return true;
}

bool verb_backs(Play *play, Error *err)
{
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *card = surface_pile(play->surface, play->picked.items[i]->id).top;
        for (; card; card = card->below)
            handling_turn_down(play, card);
    }
    telling_of_picked(play, "turned the cards of ", " to their backs");
    return true;
}

/* The whole deck is stacked again, so that no key or order says where it was cut. */
static void cut_in_place(Play *play, const Pieces *cards, size_t left)
{
    Pieces cut = { 0 };
    for (size_t i = 0; i < cards->count; i++)
        array_push(&cut, cards->items[(left + i) % cards->count]);
    handling_restack(play, &cut);
    free(cut.items);
}

static void cut_apart(Play *play, const Pieces *cards, size_t left)
{
    const Piece *pile =
        verbs_make_pile(play, cards->items[cards->count - 1]->design, play_first(play));
    for (size_t i = left; i < cards->count; i++)
        handling_put(play, cards->items[i], pile->id, AT_TOP);
}

bool verb_cut(Play *play, Error *err)
{
    int64_t held = surface_pile(play->surface, play_first(play)->id).count;
    int64_t count = 0;
    bool apart = false;
    if (held < 2)
        return fail(err, ERR_ILLEGAL, "It takes two cards to cut a deck.");
    if (!json_may_int(play->body, "count", 1, held - 1, &count, err) ||
        !json_may_bool(play->body, "apart", &apart, err) || !handling_has_room(play, apart, err))
        return false;

    telling_add(play, "cut ", apart ? " in two" : "");
    if (count)
        buffer_printf(&play->story, ", %" PRId64 " from the top", count);
    else
        count = 1 + turn_roll(play->turn, (uint32_t)held - 1);
    Pieces cards = { 0 };
    surface_list(play->surface, play_first(play)->id, &cards);
    (apart ? cut_apart : cut_in_place)(play, &cards, (size_t)(held - count));
    free(cards.items);
    turn_reveal(play->turn);
    telling_finish_with_items(play);
    return true;
}

bool verb_spread(Play *play, Error *err)
{
    const Piece *deck = play_first(play);
    telling_add(play, "spread out ", "");
    if (!picking_unpack_decks(play, err))
        return false;
    Rows rows = placing_rows(&play->picked, placing_beside(play, deck), SPREAD_SHOWING);
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *card = play->picked.items[i];
        if (!piece_has_secret(card))
            turn_reveal(play->turn);
        handling_lay(play, card, placing_next(&rows, card->design));
    }
    telling_finish(play);
    return true;
}

static bool has_strayed_from_picked(const Piece *card, const void *surface)
{
    const Piece *home = surface_piece(surface, card->home);
    return home && home->picked && card->holder != home->id && !card->locked &&
           design_is(card->design, DECK_KINDS);
}

int64_t verbs_recall(Play *play)
{
    pieces_mark(&play->picked, true);
    Pieces strays = surface_select(play->surface, has_strayed_from_picked, play->surface);
    pieces_mark(&play->picked, false);
    for (size_t i = 0; i < strays.count; i++) {
        handling_turn_down(play, strays.items[i]);
        handling_put(play, strays.items[i], strays.items[i]->home, AT_TOP);
    }
    free(strays.items);
    /* Which of the hidden cards belonged to the deck is news. */
    play_reveal(play);
    return (int64_t)strays.count;
}

bool verb_recall(Play *play, Error *err)
{
    int64_t count = verbs_recall(play);
    if (count == 0)
        return fail(err, ERR_ILLEGAL, "No card that came with that deck is away from it.");
    buffer_add_text(&play->story, "recalled ");
    telling_add_count(play, count, "card");
    telling_of_picked(play, " to ", "");
    return true;
}
