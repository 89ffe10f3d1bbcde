/* A copy of the pieces for a bot, in which those that it cannot know have changed places. A piece
 * takes its id along, so one that the script remembers is still the same card. */
#include "engines/script/pieces/bridge.h"

#define DEALT_KINDS (DECK_KINDS & ~KINDS(KIND_GLUEBALL))

/* A card that lies face up deep in a pile was seen as it went there. */
static bool is_unknown(const Witness *seat, const Piece *piece)
{
    Surface *surface = seat->script->pieces->surface;
    if (finding_sees(seat, piece))
        return !finding_knows(seat, piece);
    const Piece *holder = surface_holder_of(surface, piece);
    return !(holder && piece_is(holder, KIND_DECK) && piece_is(piece, KIND_CARD) &&
             !piece_is_down(piece) && finding_sees(seat, holder));
}

static int by_design(const void *a, const void *b)
{
    const Piece *left = *(Piece *const *)a;
    const Piece *right = *(Piece *const *)b;
    if (left->design->rank != right->design->rank)
        return left->design->rank < right->design->rank ? -1 : 1;
    int order = strcmp(left->design->id, right->design->id);
    return order ? order : (left->id > right->id) - (left->id < right->id);
}

static bool look_alike(const Design *a, const Design *b)
{
    return a->kind == b->kind && a->width == b->width && a->height == b->height &&
           strcmp(design_face(a, 0).image, design_face(b, 0).image) == 0;
}

/* Takes one from the pool, which is in a random order. With `like` it has the same back. */
static const Piece *draw(Pieces *pool, const Piece *like)
{
    size_t index = pool->count - 1;
    while (like && !look_alike(pool->items[index]->design, like->design))
        index--;
    const Piece *drawn = pool->items[index];
    pool->items[index] = pool->items[--pool->count];
    return drawn;
}

static Piece *copy_of(const Piece *piece)
{
    Piece *copy = memory_new(sizeof *copy);
    *copy = *piece;
    copy->label = piece->label ? memory_copy_text(piece->label) : NULL;
    copy->display = NULL;
    copy->scene = copy->glue = 0; /* a position has one scene, and no glue */
    return copy;
}

static void become(Play *play, Piece *copy, const Piece *drawn, bool is_in_view)
{
    copy->id = drawn->id;
    copy->design = drawn->design;
    copy->home = drawn->home;
    if (is_in_view)
        return;
    free(copy->label);
    copy->label = NULL;
    copy->number = 0;
    if (design_is(copy->design, KINDS(KIND_CARD) | KINDS(KIND_STANDEE)))
        copy->face = piece_is(copy, KIND_CARD) && copy->holder < 0;
    else
        copy->face = play_roll(play, (uint32_t)design_face_count(copy->design));
}

/* Those whose backs can be seen choose first. */
static void deal_afresh(Play *play, const Witness *seat, const Pieces *unknown)
{
    Pieces pool = { 0 };
    for (size_t i = 0; i < unknown->count; i++)
        array_push(&pool, unknown->items[i]);
    array_sort(&pool, by_design);
    handling_mix(play, &pool, pool.count);
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < unknown->count; i++) {
            const Piece *slot = unknown->items[i];
            bool is_in_view = finding_sees(seat, slot);
            if (is_in_view != (round == 0))
                continue;
            Piece *copy = copy_of(slot);
            become(play, copy, draw(&pool, is_in_view ? slot : NULL), is_in_view);
            surface_insert(play->surface, copy);
        }
    }
    free(pool.items);
}

ScriptPieces *pieces_imagine(const Script *script, Viewer seat, Rng *rng)
{
    const ScriptPieces *real = script->pieces;
    ScriptPieces *position = memory_new(sizeof *position);
    *position = *real;
    position->listed = (Pieces){ 0 };
    position->places.is_borrowed = true;
    Surface *surface = position->surface =
        surface_open(real->surface->rules, real->surface->limits);
    memcpy(surface->counters, real->surface->counters, sizeof surface->counters);
    memcpy(surface->hand_stamps, real->surface->hand_stamps, sizeof surface->hand_stamps);

    Witness witness = { (Script *)script, seat, false };
    const Pieces *all = finding_list_all(&(Witness){ witness.script, OBSERVER, true });
    Pieces unknown = { 0 };
    for (size_t i = 0; i < all->count; i++) {
        Piece *piece = all->items[i];
        if (sight_is_concealed(real->surface, piece))
            continue;
        if (design_is(piece->design, DEALT_KINDS) && is_unknown(&witness, piece))
            array_push(&unknown, piece);
        else
            surface_insert(surface, copy_of(piece));
    }
    deal_afresh(&(Play){ .surface = surface, .rng = rng }, &witness, &unknown);
    free(unknown.items);
    return position;
}
