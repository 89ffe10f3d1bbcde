#include <stdlib.h>

#include "engines/tabletop/placing.h"
#include "engines/tabletop/telling.h"
#include "engines/tabletop/verbs.h"

enum { ROW_GAP = 8 };

/* Pieces on the table from back to front, then those in decks and hands from bottom to top. */
static int by_layer(const void *a, const void *b)
{
    const Piece *left = *(Piece *const *)a;
    const Piece *right = *(Piece *const *)b;
    if ((left->holder == ON_TABLE) != (right->holder == ON_TABLE))
        return left->holder == ON_TABLE ? -1 : 1;
    if (left->z != right->z)
        return left->z < right->z ? -1 : 1;
    if (left->order != right->order)
        return left->order < right->order ? -1 : 1;
    return left->key < right->key ? -1 : 1;
}

static bool any_from_hand(const Play *play)
{
    for (size_t i = 0; i < play->picked.count; i++) {
        if (play->picked.items[i]->holder < 0)
            return true;
    }
    return false;
}

static void turn_down(Play *play, Piece *piece)
{
    if (piece->design->kind == KIND_CARD)
        handling_show(play, piece, 0);
}

bool verb_move(Play *play, Error *err)
{
    int64_t x = 0;
    int64_t y = 0;
    bool down = false;
    if (!rules_read_point(play->body, &x, &y, err) ||
        !json_may_bool(play->body, "down", &down, err))
        return false;

    const Piece *anchor = handling_on_table(play, play->picked.items[0]);
    int64_t dx = anchor ? x - anchor->x : 0;
    int64_t dy = anchor ? y - anchor->y : 0;
    const char *did = any_from_hand(play) ? "played " : "moved ";
    array_sort(&play->picked, by_layer);
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *piece = play->picked.items[i];
        const Piece *ground = anchor ? handling_on_table(play, piece) : NULL;
        if (down)
            turn_down(play, piece);
        handling_lay(play, piece, ground ? ground->x + dx : x, ground ? ground->y + dy : y);
        if (!ground)
            x += piece->design->width + ROW_GAP;
    }
    telling_add(play, did, "");
    telling_finish(play);
    return true;
}

/* Replaces each picked deck but `target` with its cards, and drops `target`. */
static void pick_cards_of_decks(Play *play, const Piece *target)
{
    Pieces loose = { 0 };
    array_sort(&play->picked, by_layer);
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *piece = play->picked.items[i];
        if (!piece_is_deck(piece))
            array_push(&loose, piece);
        else if (piece != target)
            surface_list(play->surface, piece->id, &loose);
    }
    free(play->picked.items);
    play->picked = loose;
}

static bool have_something(const Play *play, Error *err)
{
    return play->picked.count > 0 || fail(err, ERR_ILLEGAL, "There are no cards in that.");
}

/* Told afterwards, so that the log names a card from a hand only if it now lies face up. */
static void put_picked(Play *play, const Piece *deck, bool down, const char *before,
                       const char *after)
{
    for (size_t i = 0; i < play->picked.count; i++) {
        if (down)
            turn_down(play, play->picked.items[i]);
        handling_put(play, play->picked.items[i], deck->id);
    }
    telling_add(play, before, after);
    buffer_add_text(&play->story, telling_name(deck));
    telling_finish(play);
}

bool verb_put(Play *play, Error *err)
{
    const char *key = NULL;
    bool down = false;
    if (!json_need_text(play->body, "into", &key, err) ||
        !json_may_bool(play->body, "down", &down, err))
        return false;
    const Piece *deck = surface_find(play->surface, key);
    if (!deck || !piece_is_deck(deck))
        return fail(err, ERR_NOT_FOUND, "That deck is no longer there.");

    pick_cards_of_decks(play, deck);
    if (!have_something(play, err))
        return false;
    put_picked(play, deck, down, "put ", " on ");
    return true;
}

/* An empty deck where `ground` lies, beside it if it is a deck, or in a free place if it is NULL.
 */
static Piece *make_deck(Play *play, const Piece *ground)
{
    const Design *frame = play->surface->rules->empty_deck;
    Point at = ground ? (Point){ ground->x, ground->y } : placing_free_spot(play->surface, frame);
    if (ground && piece_is_deck(ground))
        at.x += ground->design->width + ROW_GAP;
    Piece *deck = handling_make(play, frame);
    handling_lay(play, deck, at.x, at.y);
    return deck;
}

bool verb_gather(Play *play, Error *err)
{
    const Piece *ground = handling_on_table(play, play->picked.items[0]);
    /* Nobody means to show a hand by tidying it away. */
    bool down = any_from_hand(play);
    pick_cards_of_decks(play, NULL);
    if (!have_something(play, err) || !handling_has_room(play, 1, err))
        return false;

    put_picked(play, make_deck(play, ground), down, "gathered ", " into ");
    return true;
}

/* The cards of my hand from `before` rightwards, which must follow the ones being taken. */
static bool list_followers(Play *play, Pieces *followers, Error *err)
{
    const char *key = NULL;
    if (!json_may_text(play->body, "before", &key, err))
        return false;
    if (!key)
        return true;
    Piece *card = surface_find(play->surface, key);
    if (!card || card->holder != holder_for_hand(play->seat))
        return fail(err, ERR_NOT_FOUND, "That card is not in your hand.");
    const Piece *first = card;
    card = surface_pile(play->surface, first->holder).bottom;
    for (; card; card = card->above) {
        if (card->order >= first->order && !card->picked)
            array_push(followers, card);
    }
    return true;
}

static void put_all(Play *play, const Pieces *pieces, Holder holder)
{
    for (size_t i = 0; i < pieces->count; i++)
        handling_put(play, pieces->items[i], holder);
}

static bool all_from_hand(const Play *play)
{
    for (size_t i = 0; i < play->picked.count; i++) {
        if (play->picked.items[i]->holder >= ON_TABLE)
            return false;
    }
    return true;
}

bool verb_take(Play *play, Error *err)
{
    Pieces followers = { 0 };
    pick_cards_of_decks(play, NULL);
    if (!have_something(play, err))
        return false;
    for (size_t i = 0; i < play->picked.count; i++)
        play->picked.items[i]->picked = true;
    bool ok = list_followers(play, &followers, err);
    for (size_t i = 0; i < play->picked.count; i++)
        play->picked.items[i]->picked = false;
    if (!ok)
        return false;

    if (all_from_hand(play)) {
        turn_no_step(play->turn);
    } else {
        telling_add(play, "took ", " into their hand");
        telling_finish(play);
    }
    put_all(play, &play->picked, holder_for_hand(play->seat));
    put_all(play, &followers, holder_for_hand(play->seat));
    free(followers.items);
    return true;
}

bool verb_raise(Play *play, Error *err)
{
    array_sort(&play->picked, by_layer);
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *piece = play->picked.items[i];
        if (piece->holder == ON_TABLE)
            handling_lay(play, piece, piece->x, piece->y);
    }
    turn_no_step(play->turn);
    return true;
}

bool verb_lower(Play *play, Error *err)
{
    array_sort(&play->picked, by_layer);
    for (size_t i = play->picked.count; i-- > 0;) {
        if (play->picked.items[i]->holder == ON_TABLE)
            handling_send_back(play, play->picked.items[i]);
    }
    telling_add(play, "sent ", " to the back");
    telling_finish(play);
    return true;
}

void verbs_leave_hand(Play *play)
{
    surface_list(play->surface, holder_for_hand(play->seat), &play->picked);
    if (play->picked.count == 0)
        return;
    Piece *deck = make_deck(play, NULL);
    put_picked(play, deck, true, "left ", " behind, in ");
    /* Others may have watched the hand being gathered, so its order must not show. */
    handling_shuffle(play, deck);
}
