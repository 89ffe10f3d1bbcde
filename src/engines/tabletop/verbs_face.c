#include "engines/tabletop/telling.h"
#include "engines/tabletop/verbs.h"

enum { FULL_TURN = 360 };

static int64_t wrapped(int64_t value, int64_t count)
{
    return (value % count + count) % count;
}

/* Replaces each picked deck with its top card, if it has one. */
static void pick_top_cards(Play *play)
{
    size_t kept = 0;
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *piece = play->picked.items[i];
        if (piece_is_deck(piece))
            piece = surface_pile(play->surface, piece->id).top;
        if (piece)
            play->picked.items[kept++] = piece;
    }
    play->picked.count = kept;
}

bool verb_flip(Play *play, Error *err)
{
    int64_t by = 1;
    if (!json_may_int(play->body, "by", -1, 1, &by, err))
        return false;
    pick_top_cards(play);
    if (play->picked.count == 0)
        return fail(err, ERR_ILLEGAL, "That deck is empty.");

    /* A card is named by its face, whether that has just come or is just going. */
    bool was_down = piece_is_down(play->picked.items[0]);
    if (!was_down)
        telling_add(play, "flipped ", "");
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *piece = play->picked.items[i];
        handling_show(play, piece, wrapped(piece->face + by, design_face_count(piece->design)));
    }
    if (was_down)
        telling_add(play, "flipped ", "");
    telling_add_values(play);
    telling_finish_with_items(play);
    return true;
}

bool verb_turn(Play *play, Error *err)
{
    int64_t by = 0;
    if (!json_need_int(play->body, "by", -FULL_TURN, FULL_TURN, &by, err))
        return false;
    for (size_t i = 0; i < play->picked.count; i++) {
        const Piece *ground = handling_on_table(play, play->picked.items[i]);
        if (ground != play->picked.items[i])
            continue;
        Piece *piece = play->picked.items[i];
        handling_touch(play, piece);
        piece->angle = wrapped(piece->angle + by, FULL_TURN);
    }
    telling_add(play, "turned ", "");
    telling_finish(play);
    return true;
}

static void roll(Play *play, Piece *piece)
{
    int64_t faces = design_face_count(piece->design);
    if (piece_is_deck(piece)) {
        handling_shuffle(play, piece);
    } else if (faces > 1) {
        handling_show(play, piece, turn_roll(play->turn, (uint32_t)faces));
    } else if (piece->holder == ON_TABLE) {
        handling_touch(play, piece);
        piece->angle = turn_roll(play->turn, FULL_TURN);
    }
}

bool verb_roll(Play *play, Error *err)
{
    for (size_t i = 0; i < play->picked.count; i++)
        roll(play, play->picked.items[i]);
    turn_reveal(play->turn);
    if (play->picked.count == 1 && play->picked.items[0]->holder < 0)
        buffer_add_text(&play->story, "rolled something in their hand");
    else
        telling_add(play, "rolled ", "");
    telling_add_values(play);
    telling_finish_with_items(play);
    return true;
}
