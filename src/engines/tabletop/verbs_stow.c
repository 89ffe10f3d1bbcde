#include "engines/tabletop/sizes.h"
#include "engines/tabletop/verbs.h"

Destination verbs_destination(const Play *play, const Piece *holder)
{
    Destination destination = { holder ? holder->design : NULL, 0 };
    for (; holder; holder = surface_holder_of(play->surface, holder))
        destination.depth++;
    return destination;
}

bool verbs_fits(Play *play, const Piece *piece, Destination destination, Error *err)
{
    if (!placement_fits(piece->design, destination, err))
        return false;
    Destination within = { piece->design, destination.depth + 1 };
    const Piece *inside = piece_holds(piece) ? surface_pile(play->surface, piece->id).top : NULL;
    for (; inside; inside = inside->below) {
        if (!verbs_fits(play, inside, within, err))
            return false;
    }
    return true;
}

static bool all_fit(Play *play, Destination destination, Error *err)
{
    for (size_t i = 0; i < play->picked.count; i++) {
        if (!verbs_fits(play, play->picked.items[i], destination, err))
            return false;
    }
    return true;
}

static void put_picked(Play *play, Holder holder, bool down, End end)
{
    size_t count = play->picked.count;
    for (size_t i = 0; i < count; i++) {
        Piece *piece = play->picked.items[end == AT_TOP ? i : count - 1 - i];
        if (down)
            handling_turn_down(play, piece);
        handling_put(play, piece, holder, end);
    }
}

/* Told afterwards, so that the log names a card from a hand only if it now lies face up. */
static bool put_on_deck(Play *play, const Piece *deck, bool down, End end, Error *err)
{
    if (!picking_unpack_decks(play, err) || !all_fit(play, verbs_destination(play, deck), err))
        return false;
    put_picked(play, deck->id, down, end);
    telling_add(play, "put ", end == AT_TOP ? " on " : " under ");
    return true;
}

static bool is_same(const Piece *piece, const void *other)
{
    return piece == other;
}

static bool is_other(const Piece *piece, const void *other)
{
    return piece != other;
}

static bool put_in_container(Play *play, const Piece *container, bool down, Error *err)
{
    bool circular = play->picked.count == 0;
    for (const Piece *outer = container; outer; outer = surface_holder_of(play->surface, outer))
        circular |= pieces_any(&play->picked, is_same, outer);
    if (circular)
        return fail(err, ERR_ILLEGAL, "A container cannot go inside itself.");
    if (!all_fit(play, verbs_destination(play, container), err))
        return false;
    pieces_sort_by_layer(&play->picked);
    telling_add(play, "put ", " into ");
    put_picked(play, container->id, down, AT_TOP);
    return true;
}

bool verb_put(Play *play, Error *err)
{
    bool down = false;
    bool bottom = false;
    const Piece *into = picking_read_target(play, "into", HOLDING_KINDS, err);
    if (!into || !json_may_bool(play->body, "down", &down, err) ||
        !json_may_bool(play->body, "bottom", &bottom, err))
        return false;
    pieces_keep(&play->picked, is_other, into);
    if (piece_is(into, KIND_DECK) ? !put_on_deck(play, into, down, bottom ? AT_BOTTOM : AT_TOP, err)
                                  : !put_in_container(play, into, down, err))
        return false;
    telling_add_piece(play, "", into);
    telling_finish(play);
    return true;
}

Piece *verbs_make_pile(Play *play, const Design *card, const Piece *ground)
{
    const Design *standard = play->surface->rules->standard.empty_deck;
    Design *larger_frame = NULL;
    if (card->width + DECK_RIM > standard->width || card->height + DECK_RIM > standard->height) {
        json_t *look = json_pack("{ss ss sI sI}", "kind", "deck", "name", "a pile", "w",
                                 (json_int_t)smaller(card->width + DECK_RIM, COORDINATE_MAX), "h",
                                 (json_int_t)smaller(card->height + DECK_RIM, COORDINATE_MAX));
        Error impossible;
        larger_frame = design_from_look(look, &impossible);
        json_decref(look);
    }
    const Design *frame = larger_frame ? larger_frame : standard;
    Point at = ground ? ground->at : placing_free_spot(play, frame);
    if (ground && piece_is(ground, KIND_DECK))
        at.x += (ground->design->width + frame->width) / 2 + PLACING_GAP;
    Piece *deck = handling_make(play, frame);
    deck->hidden = ground && ground->hidden;
    handling_lay(play, deck, at);
    design_free(larger_frame);
    return deck;
}

bool verb_gather(Play *play, Error *err)
{
    const Piece *ground = handling_on_table(play, play_first(play));
    /* Nobody means to show a hand by tidying it away. */
    bool down = pieces_any(&play->picked, piece_is_in_hand, NULL);
    Destination pile = { play->surface->rules->standard.empty_deck, 1 };
    if (!picking_unpack_decks(play, err) || !all_fit(play, pile, err) ||
        !handling_has_room(play, 1, err))
        return false;

    const Design *top = play->picked.items[play->picked.count - 1]->design;
    const Piece *deck = verbs_make_pile(play, top, ground);
    put_picked(play, deck->id, down, AT_TOP);
    telling_add(play, "gathered ", " into a pile");
    telling_finish(play);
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
    const Piece *first = surface_find(play->surface, key);
    if (!first || first->holder != play_hand(play))
        return fail(err, ERR_NOT_FOUND, "That card is not in your hand.");
    pieces_mark(&play->picked, true);
    for (Piece *card = surface_pile(play->surface, first->holder).bottom; card;
         card = card->above) {
        if (card->order >= first->order && !card->picked)
            array_push(followers, card);
    }
    pieces_mark(&play->picked, false);
    return true;
}

static bool is_outside_hand(const Piece *piece, const void *context)
{
    return piece->holder >= ON_TABLE;
}

bool verb_take(Play *play, Error *err)
{
    Pieces followers = { 0 };
    if (!picking_unpack_decks(play, err) ||
        !picking_keep(play, piece_fits_in_hand, "That will not go into a hand.", err) ||
        !list_followers(play, &followers, err))
        return false;

    bool only_reorders = !pieces_any(&play->picked, is_outside_hand, NULL);
    telling_add(play, "took ", " into their hand");
    put_picked(play, play_hand(play), false, AT_TOP);
    for (size_t i = 0; i < followers.count; i++)
        handling_put(play, followers.items[i], play_hand(play), AT_TOP);
    free(followers.items);
    if (only_reorders)
        turn_no_step(play->turn);
    else
        telling_finish(play);
    return true;
}
