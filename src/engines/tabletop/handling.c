#include "engines/tabletop/handling.h"

#include <inttypes.h>
#include <stdlib.h>

#include "engines/tabletop/looking.h"

enum {
    STEP = 10,
    DIRECTIONS = 9,      /* with standing still */
    STEPS_PER_ROLL = 10, /* as many as fit in 32 bits */
};

/* Only if what was stored is damaged, and has a counter that is behind its pieces. */
static bool is_taken(const Surface *surface, Counter counter)
{
    Slice number = map_int_key(&surface->counters[counter]);
    return (counter == LAST_ID && map_get(&surface->by_id, number)) ||
           (counter == LAST_KEY && map_get(&surface->by_key, number));
}

int64_t handling_count_up(Play *play, Counter counter)
{
    if (play->turn)
        turn_touch(play->turn, counter_records[counter]);
    do
        play->surface->counters[counter]++;
    while (is_taken(play->surface, counter));
    return play->surface->counters[counter];
}

static void touch_record(Play *play, int64_t id)
{
    play_touch(play, PIECE_RECORD, id);
}

/* Notes that what a hand, deck, container or glueball holds is changing. */
static void stamp(Play *play, Holder holder)
{
    while (holder > 0) {
        Piece *piece = surface_piece(play->surface, holder);
        touch_record(play, holder);
        piece->stamp = handling_count_up(play, LAST_STAMP);
        piece->keeper = 0;
        holder = piece->holder;
    }
    if (holder < 0) {
        play_touch(play, HAND_RECORD, holder_seat(holder));
        play->surface->hand_stamps[holder_seat(holder)] = handling_count_up(play, LAST_STAMP);
    }
}

void handling_touch(Play *play, Piece *piece)
{
    touch_record(play, piece->id);
    stamp(play, piece->holder);
}

static void renew_key(Play *play, Piece *piece)
{
    surface_set_key(play->surface, piece, handling_count_up(play, LAST_KEY));
}

/* Keys are renewed on the way into sight. Renewed on the way out, they could be foreseen. */
static void mind_sight(Play *play, Piece *piece, bool was_concealed)
{
    if (sight_is_concealed(play->surface, piece) == was_concealed)
        return;
    if (piece_is(piece, KIND_GLUEBALL))
        array_push(&play->surface->stale.glueballs, piece->id);
    looking_stop(play, piece, EVERYONE);
    if (!was_concealed)
        return;
    handling_touch(play, piece);
    renew_key(play, piece);
    Piece *card = surface_pile(play->surface, piece->id).top;
    for (; card && sight_tops_a_deck(play->surface, card); card = card->below) {
        handling_touch(play, card);
        renew_key(play, card);
    }
    if (!play_is_masters(play))
        play_reveal(play);
}

/* Each piece's mark remembers whether it was concealed. */
Pieces handling_watch(Play *play, PieceTest *test, const void *context)
{
    Pieces watched = surface_select(play->surface, test, context);
    pieces_sort_by_layer(&watched);
    for (size_t i = 0; i < watched.count; i++)
        watched.items[i]->picked = sight_is_concealed(play->surface, watched.items[i]);
    return watched;
}

void handling_end_watch(Play *play, Pieces *watched)
{
    for (size_t i = 0; i < watched->count; i++)
        mind_sight(play, watched->items[i], watched->items[i]->picked);
    pieces_mark(watched, false);
    free(watched->items);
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
    piece->id = handling_count_up(play, LAST_ID);
    piece->key = handling_count_up(play, LAST_KEY);
    piece->design = looks_adopt(&play->surface->looks, design, play->turn);
    piece->scene = play->scene;
    touch_record(play, piece->id);
    surface_insert(play->surface, piece);
    return piece;
}

/* Only a piece that has just been made is on the table without a layer. */
static bool is_new(const Piece *piece)
{
    return piece->holder == ON_TABLE && piece->z == 0;
}

/* A face-up card was seen as it went into its deck, but other pieces show even after a shuffle,
 * so uncovering one tells everybody something. */
static void note_what_is_uncovered(Play *play, const Piece *leaving)
{
    if (!sight_tops_a_deck(play->surface, leaving))
        return;
    const Piece *second = surface_pile(play->surface, leaving->holder).top->below;
    if (second && second->below && !piece_is(second->below, KIND_CARD))
        play_reveal(play);
}

/* Ends all that ties a piece to where it is. */
static void pick_up(Play *play, Piece *piece)
{
    note_what_is_uncovered(play, piece);
    looking_stop(play, piece, EVERYONE);
    handling_touch(play, piece);
    handling_stick(play, piece, NULL);
    if (piece_is(piece, KIND_GLUEBALL))
        handling_free_all_on(play, piece);
}

static void remove_with_contents(Play *play, Piece *piece)
{
    for (Piece *inside; (inside = surface_pile(play->surface, piece->id).top);)
        remove_with_contents(play, inside);
    touch_record(play, piece->id);
    surface_remove(play->surface, piece);
}

void handling_destroy(Play *play, Piece *piece)
{
    pick_up(play, piece);
    remove_with_contents(play, piece);
}

void handling_show(Play *play, Piece *piece, int64_t face)
{
    handling_touch(play, piece);
    if (piece_is(piece, KIND_STANDEE))
        piece->shown = face != 0;
    else
        piece->face = face;
    if (design_is(piece->design, KINDS(KIND_CARD) | KINDS(KIND_STANDEE)) && face != 0 &&
        piece->holder >= ON_TABLE)
        play_reveal(play);
}

void handling_turn_down(Play *play, Piece *piece)
{
    if (piece_is(piece, KIND_CARD) && !piece_is_down(piece))
        handling_show(play, piece, 0);
}

void handling_redesign(Play *play, Piece *piece, const Design *design)
{
    bool was_concealed = sight_is_concealed(play->surface, piece);
    handling_touch(play, piece);
    const Design *old = piece->design;
    piece->design = looks_adopt(&play->surface->looks, design, play->turn);
    piece->face = smaller(piece->face, design_face_count(design) - 1);
    looks_release(&play->surface->looks, old);
    mind_sight(play, piece, was_concealed);
}

static void change_holder(Play *play, Piece *piece, Holder holder, End end)
{
    Holder from = piece->holder;
    const Piece *left = surface_holder_of(play->surface, piece);
    bool from_deck = left && piece_is(left, KIND_DECK);
    bool was_private = from != ON_TABLE && !from_deck;
    pick_up(play, piece);
    stamp(play, holder);
    surface_put(play->surface, piece, holder, end);
    piece->left_behind = false;
    if (holder == from)
        return;
    if ((was_private && !piece_has_secret(piece)) || surface_lookers(play->surface, holder))
        play_reveal(play);
    /* A card that is dragged from a deck keeps its key, so that others see it travel. */
    if (holder != ON_TABLE || !from_deck)
        renew_key(play, piece);
}

static void come_onto_table(Play *play, Piece *piece)
{
    const Piece *ground = handling_on_table(play, piece);
    bool hidden = surface_root(play->surface, piece)->hidden;
    change_holder(play, piece, ON_TABLE, AT_TOP);
    piece->angle = ground ? ground->angle : 0;
    piece->hidden = hidden;
    piece->scene = play->scene;
}

/* Out of sight, keeping the front layer would show afterwards which piece had had it. */
static void bring_to_front(Play *play, Piece *piece, bool was_concealed)
{
    if (piece->z == 0 || piece->z != play->surface->counters[FRONT_LAYER] || was_concealed)
        piece->z = handling_count_up(play, FRONT_LAYER);
}

void handling_lay(Play *play, Piece *piece, Point at)
{
    bool was_concealed = !is_new(piece) && sight_is_concealed(play->surface, piece);
    if (piece->holder == ON_TABLE)
        touch_record(play, piece->id);
    else
        come_onto_table(play, piece);
    piece->at = point_within_table(at);
    if (piece->z == 0 || !piece_is(piece, KIND_BOARD))
        bring_to_front(play, piece, was_concealed);
    mind_sight(play, piece, was_concealed);
}

static Point scattered(Play *play, Point at, int64_t steps)
{
    uint32_t outcomes = 1;
    for (int i = 0; i < STEPS_PER_ROLL; i++)
        outcomes *= DIRECTIONS;
    uint32_t rolled = 0;
    for (int64_t step = 0; step < steps; step++, rolled /= DIRECTIONS) {
        if (step % STEPS_PER_ROLL == 0)
            rolled = play_roll(play, outcomes);
        int64_t direction = rolled % DIRECTIONS;
        at = point_plus(at, (Point){ (direction % 3 - 1) * STEP, (direction / 3 - 1) * STEP });
    }
    play_reveal(play);
    return at;
}

/* With `keeper` 0 it becomes nobody's, for whoever next takes it to see. */
static void keep_standee(Play *play, Piece *piece, Holder keeper)
{
    if (!piece_is(piece, KIND_STANDEE) || piece->keeper == keeper)
        return;
    handling_touch(play, piece);
    if (!piece->shown && !is_new(piece) && keeper)
        play_reveal(play);
    if (!piece->shown && piece->holder == ON_TABLE && piece->keeper &&
        piece->keeper != play_hand(play))
        play->caveat = keeper ? ", and saw a private face that was somebody else's"
                              : ", though its private face was somebody else's";
    piece->keeper = keeper;
}

void handling_drop(Play *play, Piece *piece, Point at)
{
    keep_standee(play, piece, play_hand(play));
    /* What is stuck together stays together. */
    bool scatters = piece->design->scatter && !piece->glue && !piece_is(piece, KIND_GLUEBALL);
    handling_lay(play, piece, scatters ? scattered(play, at, piece->design->scatter) : at);
}

void handling_pose(Play *play, Piece *piece, Point at, int64_t angle)
{
    bool was_concealed = sight_is_concealed(play->surface, piece);
    touch_record(play, piece->id);
    piece->at = point_within_table(at);
    piece->angle = wrapped(angle, FULL_TURN);
    mind_sight(play, piece, was_concealed);
}

void handling_raise(Play *play, Piece *piece)
{
    touch_record(play, piece->id);
    bring_to_front(play, piece, sight_is_concealed(play->surface, piece));
}

void handling_send_back(Play *play, Piece *piece)
{
    touch_record(play, piece->id);
    piece->z = -handling_count_up(play, BACK_LAYER);
}

void handling_hide(Play *play, Piece *piece, bool hidden)
{
    bool was_concealed = sight_is_concealed(play->surface, piece);
    touch_record(play, piece->id);
    piece->hidden = hidden;
    mind_sight(play, piece, was_concealed);
}

void handling_change_scene(Play *play, Piece *piece, int64_t scene)
{
    bool was_concealed = sight_is_concealed(play->surface, piece);
    touch_record(play, piece->id);
    looking_stop(play, piece, EVERYONE);
    piece->scene = scene;
    mind_sight(play, piece, was_concealed);
}

void handling_stick(Play *play, Piece *piece, const Piece *glueball)
{
    if (!glueball && !piece->glue)
        return;
    touch_record(play, piece->id);
    stamp(play, piece->glue);
    surface_stick(play->surface, piece, glueball ? glueball->id : 0);
    if (!glueball)
        return;
    stamp(play, glueball->id);
    piece->offset = point_rotated(point_minus(piece->at, glueball->at), -glueball->angle);
}

void handling_free_all_on(Play *play, const Piece *glueball)
{
    for (Piece *stuck; (stuck = surface_pile(play->surface, glueball->id).top);)
        handling_stick(play, stuck, NULL);
}

void handling_put(Play *play, Piece *piece, Holder holder, End end)
{
    const Piece *into = surface_piece(play->surface, holder);
    bool comes_into_hand = holder < 0 && holder != piece->holder;
    if (into || comes_into_hand)
        keep_standee(play, piece, into ? 0 : holder);
    change_holder(play, piece, holder, end);
    piece->at = (Point){ 0, 0 };
    piece->z = piece->angle = piece->scene = 0;
    piece->locked = piece->hidden = piece->shown = false;
    if (!piece_holds(piece) && (!into || piece_is(into, KIND_DECK))) {
        free(piece->label);
        piece->label = NULL;
    }
    if (into && piece_is(into, KIND_DECK) && !surface_piece(play->surface, piece->home))
        piece->home = holder;
    if (comes_into_hand && piece_is_down(piece)) {
        piece->face = 1;
        play_reveal(play);
    }
}

void handling_restack(Play *play, const Pieces *pieces)
{
    for (size_t i = 0; i < pieces->count; i++) {
        Piece *piece = pieces->items[i];
        handling_touch(play, piece);
        surface_put(play->surface, piece, piece->holder, AT_TOP);
        renew_key(play, piece);
    }
}

Piece *handling_choose(Play *play, Pile pile)
{
    Piece *piece = pile.top;
    for (uint32_t skip = play_roll(play, (uint32_t)pile.count); skip > 0; skip--)
        piece = piece->below;
    play_reveal(play);
    return piece;
}

void handling_mix(Play *play, Pieces *pieces, size_t count)
{
    for (size_t left = pieces->count; left > 1 && pieces->count - left < count; left--) {
        size_t chosen = play_roll(play, (uint32_t)left);
        Piece *piece = pieces->items[chosen];
        pieces->items[chosen] = pieces->items[left - 1];
        pieces->items[left - 1] = piece;
    }
}

void handling_shuffle(Play *play, Piece *holder)
{
    Pieces pieces = { 0 };
    surface_list(play->surface, holder->id, &pieces);
    handling_mix(play, &pieces, pieces.count);
    handling_restack(play, &pieces);
    for (size_t i = 0; piece_is(holder, KIND_DECK) && i < pieces.count; i++) {
        if (piece_is(pieces.items[i], KIND_CARD))
            pieces.items[i]->face = 0;
        else
            play_reveal(play);
    }
    if (piece_is(holder, KIND_DECK))
        looking_stop(play, holder, EVERYONE);
    free(pieces.items);
}

const Piece *handling_on_table(const Play *play, const Piece *piece)
{
    const Piece *holder = surface_holder_of(play->surface, piece);
    if (holder && piece_is(holder, KIND_DECK))
        piece = holder;
    return piece->holder == ON_TABLE ? piece : NULL;
}
