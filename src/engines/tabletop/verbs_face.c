#include "engines/tabletop/verbs.h"

/* Replaces each picked deck with its top card, if it has one. */
static void pick_top_cards(Play *play)
{
    size_t kept = 0;
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *piece = play->picked.items[i];
        if (piece_is(piece, KIND_DECK))
            piece = surface_pile(play->surface, piece->id).top;
        if (piece)
            play->picked.items[kept++] = piece;
    }
    play->picked.count = kept;
}

void verbs_flip(Play *play, Piece *piece, int64_t by)
{
    int64_t faces = piece_is(piece, KIND_STANDEE) ? 2 : design_face_count(piece->design);
    handling_show(play, piece, wrapped(piece_public_face(piece) + by, faces));
}

bool verb_flip(Play *play, Error *err)
{
    int64_t by = 1;
    if (!json_may_int(play->body, "by", -1, 1, &by, err))
        return false;
    pick_top_cards(play);
    if (play->picked.count == 0)
        return fail(err, ERR_ILLEGAL, "That deck is empty.");
    if (!picking_keep(play, piece_is_unlocked, "That is locked.", err))
        return false;

    /* A card is named by its face, whether that has just come or is just going. */
    const Piece *first = play_first(play);
    bool is_going = design_is(first->design, KINDS(KIND_CARD) | KINDS(KIND_STANDEE)) &&
                    !piece_has_secret(first);
    if (is_going)
        telling_add(play, "flipped ", "");
    for (size_t i = 0; i < play->picked.count; i++)
        verbs_flip(play, play->picked.items[i], by);
    if (!is_going)
        telling_add(play, "flipped ", "");
    telling_add_values(play);
    telling_finish_with_items(play);
    return true;
}

static void spin(Play *play, Piece *piece)
{
    int64_t facings = piece->design->facings ? piece->design->facings : FULL_TURN;
    int64_t facing = play_roll(play, (uint32_t)facings);
    handling_pose(play, piece, piece->at, (facing * FULL_TURN + facings / 2) / facings);
}

void verbs_roll(Play *play, Piece *piece)
{
    int64_t faces = piece_is(piece, KIND_STANDEE) ? 1 : design_face_count(piece->design);
    bool is_glued = piece->glue || piece_is(piece, KIND_GLUEBALL);
    if (piece_is(piece, KIND_DECK))
        handling_shuffle(play, piece);
    else if (faces > 1)
        handling_show(play, piece, play_roll(play, (uint32_t)faces));
    else if (piece->holder == ON_TABLE && !is_glued)
        spin(play, piece);
}

static bool go_behind_the_screen(Play *play, Error *err)
{
    if (!play_is_masters(play))
        return fail(err, ERR_FORBIDDEN, "Only a game master can roll in secret.");
    if (!picking_keep(play, piece_is_on_table, "That must be on the table first.", err))
        return false;
    for (size_t i = 0; i < play->picked.count; i++)
        handling_hide(play, play->picked.items[i], true);
    turn_begin_event(play->turn, EVERYONE & ~play->surface->masters, play->verb,
                     "rolled in secret");
    turn_end_event(play->turn);
    return true;
}

bool verb_roll(Play *play, Error *err)
{
    bool secret = false;
    if (!json_may_bool(play->body, "secret", &secret, err) ||
        (secret && !go_behind_the_screen(play, err)))
        return false;
    for (size_t i = 0; i < play->picked.count; i++)
        verbs_roll(play, play->picked.items[i]);
    turn_reveal(play->turn);
    if (play->picked.count == 1 && play_first(play)->holder < 0)
        buffer_add_text(&play->story, "rolled something in their hand");
    else
        telling_add(play, "rolled ", secret ? " in secret" : "");
    telling_add_values(play);
    telling_finish_with_items(play);
    return true;
}
