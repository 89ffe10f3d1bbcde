#include "engines/tabletop/tabletop.h"

#include <stdlib.h>

#include "engines/tabletop/records.h"
#include "engines/tabletop/verbs.h"
#include "engines/tabletop/view.h"

typedef enum {
    NEEDS_NOTHING,
    NEEDS_PIECES,
    NEEDS_DECKS,
    NEEDS_ONE_DECK,
} Needs;

typedef struct {
    const char *name;
    Needs needs;
    Verb *run;
} VerbRow;

static const VerbRow verbs[] = {
    { .name = "move", .needs = NEEDS_PIECES, .run = verb_move },
    { .name = "raise", .needs = NEEDS_PIECES, .run = verb_raise },
    { .name = "lower", .needs = NEEDS_PIECES, .run = verb_lower },
    { .name = "put", .needs = NEEDS_PIECES, .run = verb_put },
    { .name = "take", .needs = NEEDS_PIECES, .run = verb_take },
    { .name = "gather", .needs = NEEDS_PIECES, .run = verb_gather },
    { .name = "flip", .needs = NEEDS_PIECES, .run = verb_flip },
    { .name = "turn", .needs = NEEDS_PIECES, .run = verb_turn },
    { .name = "roll", .needs = NEEDS_PIECES, .run = verb_roll },
    { .name = "add", .needs = NEEDS_NOTHING, .run = verb_add },
    { .name = "delete", .needs = NEEDS_PIECES, .run = verb_delete },
    { .name = "shuffle", .needs = NEEDS_DECKS, .run = verb_shuffle },
    { .name = "backs", .needs = NEEDS_DECKS, .run = verb_backs },
    { .name = "recall", .needs = NEEDS_DECKS, .run = verb_recall },
    { .name = "draw", .needs = NEEDS_ONE_DECK, .run = verb_draw },
    { .name = "deal", .needs = NEEDS_ONE_DECK, .run = verb_deal },
};

static bool pick_one(Play *play, const json_t *key, Error *err)
{
    if (!json_is_string(key))
        return fail(err, ERR_INVALID, "\"items\" must be a list of keys.");
    Piece *piece = surface_find(play->surface, json_string_value(key));
    /* One answer for hidden and absent, so that guessing reveals nothing. */
    if (!piece || !(surface_audience(play->surface, piece) & audience_of(play->seat)))
        return fail(err, ERR_NOT_FOUND, "That piece is no longer there.");
    if (!piece->picked)
        array_push(&play->picked, piece);
    piece->picked = true;
    return true;
}

/* A card that is picked along with its deck goes wherever the deck does. Clears the marks. */
static void drop_cards_of_picked_decks(Play *play)
{
    Pieces *picked = &play->picked;
    for (size_t i = 0; i < picked->count; i++) {
        Piece *piece = picked->items[i];
        if (piece->holder > 0 && surface_piece(play->surface, piece->holder)->picked)
            piece->picked = false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < picked->count; i++) {
        Piece *piece = picked->items[i];
        if (piece->picked)
            picked->items[kept++] = piece;
        piece->picked = false;
    }
    picked->count = kept;
}

static bool pick(Play *play, Needs needs, Error *err)
{
    if (needs == NEEDS_NOTHING)
        return true;
    const json_t *keys = json_object_get(play->body, "items");
    bool ok = json_array_size(keys) > 0 || fail(err, ERR_INVALID, "\"items\" must list some keys.");
    for (size_t i = 0; ok && i < json_array_size(keys); i++)
        ok = pick_one(play, json_array_get(keys, i), err);
    drop_cards_of_picked_decks(play);

    for (size_t i = 0; ok && needs != NEEDS_PIECES && i < play->picked.count; i++)
        ok = piece_is_deck(play->picked.items[i]) ||
             fail(err, ERR_ILLEGAL, "Only a deck can do that.");
    return ok && (needs != NEEDS_ONE_DECK || play->picked.count == 1 ||
                  fail(err, ERR_ILLEGAL, "Choose one deck for that."));
}

static bool run_verb(Play *play, Error *err)
{
    if (!json_need_text(play->body, "verb", &play->verb, err))
        return false;
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (strcmp(verbs[i].name, play->verb) == 0)
            return pick(play, verbs[i].needs, err) && verbs[i].run(play, err);
    }
    return fail(err, ERR_INVALID, "A tabletop has no verb \"%.40s\".", play->verb);
}

static bool set_up(Play *play, Error *err)
{
    const Rules *rules = play->surface->rules;
    for (size_t i = 0; i < rules->set_up.count; i++) {
        if (!verbs_place(play, &rules->set_up.items[i], err))
            return false;
    }
    return true;
}

static bool act(void *state, const Action *action, Turn *turn, Error *err)
{
    Play play = { .surface = state, .turn = turn, .seat = action->seat, .body = action->body };
    bool ok = true;
    if (action->kind == ACTION_PLAY) {
        ok = run_verb(&play, err);
    } else if (action->kind == ACTION_SET_UP) {
        ok = set_up(&play, err);
    } else if (action->kind == ACTION_LEAVE) {
        play.verb = "leave";
        verbs_leave_hand(&play);
    } else {
        turn_no_step(turn);
    }
    free(play.picked.items);
    buffer_free(&play.story);
    return ok;
}

const Engine tabletop_engine = {
    .name = "tabletop",
    .compile = rules_compile,
    .free_rules = rules_free,
    .open = surface_open,
    .close = surface_close,
    .act = act,
    .list_records = tabletop_list_records,
    .write_record = tabletop_write_record,
    .read_record = tabletop_read_record,
    .is_kept = tabletop_is_kept,
    .restored = tabletop_restored,
    .project = tabletop_project,
    .audience_of = tabletop_audience_of,
};
