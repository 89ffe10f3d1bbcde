#include "engines/tabletop/handling.h"

#include <inttypes.h>
#include <stdlib.h>

static int64_t count_up(Play *play, Counter counter)
{
    turn_touch(play->turn, counter_records[counter]);
    return ++play->surface->counters[counter];
}

static void touch_record(Play *play, int64_t id)
{
    turn_touch(play->turn, name_of(PIECE_RECORD, id).text);
}

static void stamp(Play *play, Holder holder)
{
    if (holder > 0) {
        touch_record(play, holder);
        surface_piece(play->surface, holder)->stamp = count_up(play, LAST_STAMP);
    } else if (holder < 0) {
        turn_touch(play->turn, name_of(HAND_RECORD, holder_seat(holder)).text);
        play->surface->hand_stamps[holder_seat(holder)] = count_up(play, LAST_STAMP);
    }
}

void handling_touch(Play *play, Piece *piece)
{
    touch_record(play, piece->id);
    stamp(play, piece->holder);
}

static void renew_key(Play *play, Piece *piece)
{
    surface_set_key(play->surface, piece, count_up(play, LAST_KEY));
}

bool handling_has_room(const Play *play, int64_t more, Error *err)
{
    int64_t limit = play->surface->limits->pieces;
    return (int64_t)play->surface->by_id.count + more <= limit ||
           fail(err, ERR_LIMIT, "A table holds at most %" PRId64 " pieces.", limit);
}

Piece *handling_make(Play *play, const Design *design)
{
    Piece *piece = memory_new(sizeof *piece);
    piece->id = count_up(play, LAST_ID);
    piece->key = count_up(play, LAST_KEY);
    piece->design = design;
    touch_record(play, piece->id);
    surface_insert(play->surface, piece);
    return piece;
}

/* A face-up card was seen as it went into its deck, but other pieces show even after a shuffle,
 * so uncovering one tells everybody something. */
static void note_what_is_uncovered(Play *play, const Piece *leaving)
{
    if (leaving->holder <= ON_TABLE)
        return;
    const Piece *top = surface_pile(play->surface, leaving->holder).top;
    const Piece *third = top && top->below ? top->below->below : NULL;
    if (third && third->design->kind != KIND_CARD)
        turn_reveal(play->turn);
}

void handling_destroy(Play *play, Piece *piece)
{
    Pieces cards = { 0 };
    surface_list(play->surface, piece->id, &cards);
    for (size_t i = 0; i < cards.count; i++) {
        touch_record(play, cards.items[i]->id);
        surface_remove(play->surface, cards.items[i]);
    }
    free(cards.items);

    note_what_is_uncovered(play, piece);
    handling_touch(play, piece);
    surface_remove(play->surface, piece);
}

void handling_show(Play *play, Piece *piece, int64_t face)
{
    handling_touch(play, piece);
    piece->face = face;
    if (piece->design->kind == KIND_CARD && face != 0 && piece->holder >= ON_TABLE)
        turn_reveal(play->turn);
}

static void change_holder(Play *play, Piece *piece, Holder holder)
{
    Holder from = piece->holder;
    handling_touch(play, piece);
    if (from == ON_TABLE && holder == ON_TABLE)
        return;

    note_what_is_uncovered(play, piece);
    if (from < 0 && holder >= ON_TABLE && !piece_is_down(piece))
        turn_reveal(play->turn);
    if (holder != from && (holder != ON_TABLE || from < 0))
        renew_key(play, piece);
    stamp(play, holder);
    surface_put_on_top(play->surface, piece, holder);
}

static int64_t within_table(int64_t coordinate)
{
    if (coordinate > COORDINATE_MAX)
        return COORDINATE_MAX;
    return coordinate < -COORDINATE_MAX ? -COORDINATE_MAX : coordinate;
}

void handling_lay(Play *play, Piece *piece, int64_t x, int64_t y)
{
    const Piece *ground = handling_on_table(play, piece);
    change_holder(play, piece, ON_TABLE);
    piece->angle = ground ? ground->angle : 0;
    piece->x = within_table(x);
    piece->y = within_table(y);
    if (piece->z == 0 || piece->z != play->surface->counters[FRONT_LAYER])
        piece->z = count_up(play, FRONT_LAYER);
}

void handling_send_back(Play *play, Piece *piece)
{
    handling_touch(play, piece);
    piece->z = -count_up(play, BACK_LAYER);
}

void handling_put(Play *play, Piece *piece, Holder holder)
{
    bool comes_into_hand = holder < 0 && holder != piece->holder;
    change_holder(play, piece, holder);
    piece->x = 0;
    piece->y = 0;
    piece->z = 0;
    piece->angle = 0;
    if (comes_into_hand && piece_is_down(piece)) {
        piece->face = 1;
        turn_reveal(play->turn);
    }
}

void handling_shuffle(Play *play, Piece *deck)
{
    Pieces cards = { 0 };
    surface_list(play->surface, deck->id, &cards);
    for (size_t left = cards.count; left > 0; left--) {
        size_t chosen = turn_roll(play->turn, (uint32_t)left);
        Piece *card = cards.items[chosen];
        cards.items[chosen] = cards.items[left - 1];

        handling_put(play, card, deck->id);
        renew_key(play, card);
        if (card->design->kind == KIND_CARD)
            card->face = 0;
        else
            turn_reveal(play->turn);
    }
    free(cards.items);
}

const Piece *handling_on_table(const Play *play, const Piece *piece)
{
    if (piece->holder < 0)
        return NULL;
    return piece->holder == ON_TABLE ? piece : surface_piece(play->surface, piece->holder);
}
