#include "engines/tabletop/verbs.h"

/* The glueball that the piece is or is stuck to, or NULL. */
static Piece *glueball_of(const Play *play, const Piece *piece)
{
    bool is_ball = piece_is(piece, KIND_GLUEBALL) && piece->holder == ON_TABLE;
    return is_ball || piece->glue ? surface_piece(play->surface, is_ball ? piece->id : piece->glue)
                                  : NULL;
}

static bool is_not_anchored(const Piece *piece, const void *play)
{
    const Piece *ball = glueball_of(play, piece);
    return !ball || !ball->locked;
}

/* Frees every picked piece, or only those whose glueball is out of the player's sight. */
static void pull_off(Play *play, bool all)
{
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *piece = play->picked.items[i];
        if (piece->glue && (all || !(sight_audience(play->surface, glueball_of(play, piece)) &
                                     audience_of(play->seat))))
            handling_stick(play, piece, NULL);
    }
}

static void add_once(Pieces *pieces, Piece *piece)
{
    if (!piece->picked)
        array_push(pieces, piece);
    piece->picked = true;
}

/* What comes along with the picked pieces because of glue. The caller frees the list. */
static Pieces list_followers(Play *play)
{
    Pieces balls = { 0 };
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *ball = glueball_of(play, play->picked.items[i]);
        if (ball)
            add_once(&balls, ball);
    }
    pieces_mark(&balls, false);

    Pieces followers = { 0 };
    pieces_mark(&play->picked, true);
    for (size_t i = 0; i < balls.count; i++) {
        add_once(&followers, balls.items[i]);
        Piece *stuck = surface_pile(play->surface, balls.items[i]->id).bottom;
        for (; stuck; stuck = stuck->above)
            add_once(&followers, stuck);
    }
    pieces_mark(&play->picked, false);
    pieces_mark(&followers, false);
    free(balls.items);
    return followers;
}

/* Leaves picked only what glue allows to move. */
static bool check_glue(Play *play, Error *err)
{
    if (!picking_keep(play, is_not_anchored, "That is stuck to a locked glueball.", err))
        return false;
    Pieces followers = list_followers(play);
    bool drags_a_map = pieces_any(&followers, picking_is_the_masters, play);
    free(followers.items);
    return !drags_a_map || fail(err, ERR_ILLEGAL, "That is stuck to a board that is under fog.");
}

/* The picked pieces and their followers, from back to front. Only the picked are marked. */
static Pieces list_with_followers(Play *play)
{
    Pieces all = list_followers(play);
    for (size_t i = 0; i < play->picked.count; i++)
        array_push(&all, play->picked.items[i]);
    pieces_sort_by_layer(&all);
    pieces_mark(&play->picked, true);
    return all;
}

typedef struct {
    Point to;
    bool down;
    bool detach;
    const Piece *attach;
} Move;

static bool read_move(Play *play, Move *move, Error *err)
{
    if (!fields_need_point(play->body, &move->to, err) ||
        !json_may_bool(play->body, "down", &move->down, err) ||
        !json_may_bool(play->body, "detach", &move->detach, err))
        return false;
    if (!json_object_get(play->body, "attach"))
        return true;
    move->attach = picking_read_target(play, "attach", KINDS(KIND_GLUEBALL), err);
    return move->attach;
}

/* What is on the table goes by `shift`, if there is one; the rest forms a row. */
static void carry(Play *play, const Move *move, const Point *shift)
{
    Pieces all = list_with_followers(play);
    Point in_row = move->to;
    for (size_t i = 0; i < all.count; i++) {
        Piece *piece = all.items[i];
        const Piece *ground = shift || !piece->picked ? handling_on_table(play, piece) : NULL;
        Point at = ground ? point_plus(ground->at, shift ? *shift : (Point){ 0, 0 }) : in_row;
        if (!ground)
            in_row.x += piece->design->width + PLACING_GAP;
        if (move->down && piece->picked)
            handling_turn_down(play, piece);
        (piece->picked ? handling_drop : handling_lay)(play, piece, at);
        piece->picked = false;
    }
    free(all.items);
}

static bool can_stick(const Piece *piece, const void *context)
{
    return !piece_is(piece, KIND_GLUEBALL);
}

static bool stick_picked(Play *play, const Piece *ball, Error *err)
{
    if (ball->holder != ON_TABLE)
        return fail(err, ERR_ILLEGAL, "The glueball must be on the table first.");
    for (size_t i = 0; i < play->picked.count; i++) {
        if (can_stick(play->picked.items[i], NULL))
            handling_stick(play, play->picked.items[i], ball);
    }
    return pieces_any(&play->picked, can_stick, NULL) ||
           fail(err, ERR_ILLEGAL, "One glueball will not stick to another.");
}

bool verb_move(Play *play, Error *err)
{
    Move move = { 0 };
    if (!read_move(play, &move, err))
        return false;
    /* The first may be locked, and so no longer picked. */
    const char *first = json_string_value(json_array_get(json_object_get(play->body, "items"), 0));
    const Piece *anchor = handling_on_table(play, surface_find(play->surface, first));
    Point shift = anchor ? point_minus(move.to, anchor->at) : move.to;

    pull_off(play, move.detach || move.attach || !anchor);
    if (!check_glue(play, err))
        return false;
    const char *did = pieces_any(&play->picked, piece_is_in_hand, NULL) ? "played " : "moved ";
    carry(play, &move, anchor ? &shift : NULL);
    telling_of_picked(play, did, move.attach ? " onto a glueball" : "");
    return !move.attach || stick_picked(play, move.attach, err);
}

/* Glueballs turn first, since what is stuck to them is placed from them. */
static void turn_all(Play *play, const Pieces *pieces, int64_t by)
{
    for (size_t i = 0; i < pieces->count; i++) {
        Piece *piece = pieces->items[i];
        if (!piece->glue)
            handling_pose(play, piece, piece->at, piece->angle + by);
    }
    for (size_t i = 0; i < pieces->count; i++) {
        Piece *piece = pieces->items[i];
        const Piece *ball = piece->glue ? glueball_of(play, piece) : NULL;
        if (ball)
            handling_pose(play, piece,
                          point_plus(ball->at, point_rotated(piece->offset, ball->angle)),
                          piece->angle + by);
    }
}

bool verb_turn(Play *play, Error *err)
{
    int64_t by = 0;
    pull_off(play, false);
    if (!json_need_int(play->body, "by", -FULL_TURN, FULL_TURN, &by, err) || !check_glue(play, err))
        return false;
    telling_of_picked(play, "turned ", "");
    Pieces all = list_with_followers(play);
    pieces_mark(&play->picked, false);
    turn_all(play, &all, by);
    free(all.items);
    return true;
}

bool verb_raise(Play *play, Error *err)
{
    pieces_keep(&play->picked, piece_is_on_table, NULL);
    pieces_sort_by_layer(&play->picked);
    for (size_t i = 0; i < play->picked.count; i++)
        handling_raise(play, play->picked.items[i]);
    turn_no_step(play->turn);
    return true;
}

bool verb_lower(Play *play, Error *err)
{
    pieces_sort_by_layer(&play->picked);
    for (size_t i = play->picked.count; i-- > 0;)
        handling_send_back(play, play->picked.items[i]);
    telling_of_picked(play, "sent ", " to the back");
    return true;
}

bool verb_attach(Play *play, Error *err)
{
    const Piece *ball = picking_read_target(play, "to", KINDS(KIND_GLUEBALL), err);
    if (!ball || !stick_picked(play, ball, err))
        return false;
    pieces_keep(&play->picked, can_stick, NULL);
    telling_of_picked(play, "stuck ", " to a glueball");
    return true;
}

bool verb_detach(Play *play, Error *err)
{
    pull_off(play, true);
    for (size_t i = 0; i < play->picked.count; i++) {
        if (piece_is(play->picked.items[i], KIND_GLUEBALL))
            handling_free_all_on(play, play->picked.items[i]);
    }
    telling_of_picked(play, "unstuck ", "");
    return true;
}
