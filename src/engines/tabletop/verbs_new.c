#include <inttypes.h>

#include "engines/tabletop/telling.h"
#include "engines/tabletop/verbs.h"

enum {
    ROW_LENGTH = 5,
    MOST_IN_ROWS = 50,
    GAP = 8,
    STACK_STEP = 3,
    STACK_STEPS = 12,
};

/* Dice and decks are laid out in rows, to be seen. Anything else makes a stack. */
static void lay_copy(Play *play, Piece *piece, const Placement *placement, int64_t copy)
{
    const Design *design = placement->design;
    int64_t x = placement->x;
    int64_t y = placement->y;
    if ((design->kind == KIND_DIE || design->kind == KIND_DECK) &&
        placement->count <= MOST_IN_ROWS) {
        x += copy % ROW_LENGTH * (design->width + GAP);
        y += copy / ROW_LENGTH * (design->height + GAP);
    } else {
        int64_t steps = placement->count < STACK_STEPS ? placement->count : STACK_STEPS;
        y -= copy * steps / placement->count * STACK_STEP;
    }
    handling_lay(play, piece, x, y);
}

bool verbs_place(Play *play, const Placement *placement, Error *err)
{
    const Design *design = placement->design;
    if (!handling_has_room(play, placement->count * (1 + (int64_t)design->holds.count), err))
        return false;

    for (int64_t copy = 0; copy < placement->count; copy++) {
        Piece *piece = handling_make(play, design);
        piece->face = placement->face;
        piece->angle = placement->angle;
        lay_copy(play, piece, placement, copy);
        for (size_t i = 0; i < design->holds.count; i++) {
            Piece *card = handling_make(play, design->holds.items[i]);
            card->home = piece->id;
            handling_put(play, card, piece->id);
        }
        if (placement->shuffle)
            handling_shuffle(play, piece);
        array_push(&play->picked, piece);
    }
    return true;
}

bool verb_add(Play *play, Error *err)
{
    Placement placement;
    if (!rules_read_placement(play->surface->rules, play->body, &placement, err) ||
        !verbs_place(play, &placement, err))
        return false;
    telling_add(play, "added ", "");
    telling_finish(play);
    return true;
}

bool verb_delete(Play *play, Error *err)
{
    telling_add(play, "deleted ", "");
    telling_finish(play);
    for (size_t i = 0; i < play->picked.count; i++)
        handling_destroy(play, play->picked.items[i]);
    play->picked.count = 0;
    return true;
}
