#include "engines/tabletop/picking.h"

#include <stdlib.h>

#include "engines/tabletop/telling.h"

static Piece *find_in_view(Play *play, const char *key, Kinds kinds, Error *err)
{
    Piece *piece = surface_find(play->surface, key);
    /* One answer for hidden and absent, so that guessing reveals nothing. */
    if (!piece || !(sight_audience(play->surface, piece) & audience_of(play->seat)) ||
        !design_is(piece->design, kinds)) {
        error_set(err, ERR_NOT_FOUND, "That piece is no longer there.");
        return NULL;
    }
    return piece;
}

Piece *picking_read_target(Play *play, const char *key, Kinds kinds, Error *err)
{
    const char *named = NULL;
    return json_need_text(play->body, key, &named, err) ? find_in_view(play, named, kinds, err)
                                                        : NULL;
}

static bool pick_one(Play *play, const json_t *key, Error *err)
{
    if (!json_is_string(key))
        return fail(err, ERR_INVALID, "\"items\" must be a list of keys.");
    Piece *piece = find_in_view(play, json_string_value(key), ANY_KIND, err);
    if (!piece)
        return false;
    if (!piece->picked)
        array_push(&play->picked, piece);
    piece->picked = true;
    return true;
}

/* What is picked along with something that it is in goes wherever that does. */
static bool is_outermost(const Piece *piece, const void *surface)
{
    while ((piece = surface_holder_of(surface, piece))) {
        if (piece->picked)
            return false;
    }
    return true;
}

static bool pick_all(Play *play, Error *err)
{
    const json_t *keys = json_object_get(play->body, "items");
    bool ok = json_array_size(keys) > 0 || fail(err, ERR_INVALID, "\"items\" must list some keys.");
    for (size_t i = 0; ok && i < json_array_size(keys); i++)
        ok = pick_one(play, json_array_get(keys, i), err);
    for (size_t i = 0; i < play->picked.count; i++)
        play->picked.items[i]->picked = is_outermost(play->picked.items[i], play->surface);

    size_t kept = 0;
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *piece = play->picked.items[i];
        if (piece->picked)
            play->picked.items[kept++] = piece;
        piece->picked = false;
    }
    play->picked.count = kept;
    return ok;
}

bool picking_keep(Play *play, PieceTest *wanted, const char *if_none, Error *err)
{
    pieces_keep(&play->picked, wanted, play);
    return play->picked.count > 0 || fail(err, ERR_ILLEGAL, "%s", if_none);
}

bool picking_is_the_masters(const Piece *piece, const void *context)
{
    const Play *play = context;
    return play->surface->masters && !play_is_masters(play) &&
           sight_is_misty_board(play->surface, piece);
}

static bool is_not_the_masters(const Piece *piece, const void *play)
{
    return !picking_is_the_masters(piece, play);
}

static bool check_kinds(const Play *play, Kinds kinds, Error *err)
{
    const char *wanted =
        kinds == HOLDING_KINDS ? "deck or a container" : kind_names[__builtin_ctz(kinds)];
    for (size_t i = 0; i < play->picked.count; i++) {
        if (!design_is(play->picked.items[i]->design, kinds))
            return fail(err, ERR_ILLEGAL, "Only a %s can do that.", wanted);
    }
    return true;
}

bool picking_read_items(Play *play, Needs needs, Error *err)
{
    if (!needs.kinds)
        return true;
    bool ok =
        pick_all(play, err) && check_kinds(play, needs.kinds, err) &&
        (!needs.one || play->picked.count == 1 ||
         fail(err, ERR_ILLEGAL, "Choose just one for that.")) &&
        picking_keep(play, is_not_the_masters,
                     "Only a game master can handle a board that is partly under fog.", err) &&
        (!needs.on_table ||
         picking_keep(play, piece_is_on_table, "That must be on the table first.", err)) &&
        (!needs.unlocked || picking_keep(play, piece_is_unlocked, "That is locked.", err));
    if (ok)
        telling_notice(play);
    return ok;
}

bool picking_unpack_decks(Play *play, Error *err)
{
    Pieces loose = { 0 };
    pieces_sort_by_layer(&play->picked);
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *piece = play->picked.items[i];
        if (piece_is(piece, KIND_DECK))
            surface_list(play->surface, piece->id, &loose);
        else
            array_push(&loose, piece);
    }
    free(play->picked.items);
    play->picked = loose;
    return loose.count > 0 || fail(err, ERR_ILLEGAL, "There are no cards in that.");
}
