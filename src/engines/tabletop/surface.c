#include "engines/tabletop/surface.h"

#include <stdlib.h>

const char *const counter_records[COUNTERS] = { "id", "key", "stamp", "front", "back" };

void *surface_open(const void *rules, const Limits *limits)
{
    Surface *surface = memory_new(sizeof *surface);
    surface->rules = rules;
    surface->limits = limits;
    surface_set_scene(surface, 0, NULL, NULL);
    return surface;
}

static void free_piece(void *piece)
{
    free(((Piece *)piece)->label);
    free(((Piece *)piece)->display);
    free(piece);
}

static void free_scene(Scene *scene)
{
    if (scene)
        free(scene->name);
    free(scene);
}

void surface_close(void *surface)
{
    Surface *closing = surface;
    map_free(&closing->by_key, NULL);
    map_free(&closing->by_id, free_piece);
    map_free(&closing->piles, free);
    map_free(&closing->lookers, free);
    looks_free(&closing->looks);
    fog_free(&closing->fog);
    for (size_t i = 0; i < SCENES_MAX; i++)
        free_scene(closing->scenes[i]);
    free(closing->notes);
    free(closing->stale.glueballs.items);
    free(closing);
}

/* Zero for a piece that is in no pile. */
static Holder pile_of(const Piece *piece)
{
    return piece->holder == ON_TABLE ? piece->glue : piece->holder;
}

static void link_at(Pile *pile, Piece *piece, End end)
{
    piece->above = end == AT_TOP ? NULL : pile->bottom;
    piece->below = end == AT_TOP ? pile->top : NULL;
    *(piece->above ? &piece->above->below : &pile->top) = piece;
    *(piece->below ? &piece->below->above : &pile->bottom) = piece;
}

static void join_pile(Surface *surface, Piece *piece)
{
    Holder holder = pile_of(piece);
    if (!holder)
        return;
    Pile *pile = map_get(&surface->piles, map_int_key(&holder));
    if (!pile) {
        pile = memory_new(sizeof *pile);
        pile->holder = holder;
        map_put(&surface->piles, map_int_key(&pile->holder), pile);
    }
    End end = pile->bottom && piece->order < pile->bottom->order ? AT_BOTTOM : AT_TOP;
    pile->unsorted |= end == AT_TOP && pile->top && pile->top->order >= piece->order;
    pile->count++;
    link_at(pile, piece, end);
}

static void leave_pile(Surface *surface, Piece *piece)
{
    Holder holder = pile_of(piece);
    if (!holder)
        return;
    Pile *pile = map_get(&surface->piles, map_int_key(&holder));
    *(piece->above ? &piece->above->below : &pile->top) = piece->below;
    *(piece->below ? &piece->below->above : &pile->bottom) = piece->above;
    if (--pile->count > 0)
        return;
    map_remove(&surface->piles, map_int_key(&pile->holder));
    free(pile);
}

/* While records are being restored, another piece may already have taken the key. */
static void give_up_key(Surface *surface, const Piece *piece)
{
    if (map_get(&surface->by_key, map_int_key(&piece->key)) == piece)
        map_remove(&surface->by_key, map_int_key(&piece->key));
}

void surface_insert(Surface *surface, Piece *piece)
{
    map_put(&surface->by_id, map_int_key(&piece->id), piece);
    map_put(&surface->by_key, map_int_key(&piece->key), piece);
    join_pile(surface, piece);
}

void surface_remove(Surface *surface, Piece *piece)
{
    leave_pile(surface, piece);
    give_up_key(surface, piece);
    map_remove(&surface->by_id, map_int_key(&piece->id));
    looks_release(&surface->looks, piece->design);
    free_piece(piece);
}

void surface_set_key(Surface *surface, Piece *piece, int64_t key)
{
    give_up_key(surface, piece);
    piece->key = key;
    map_put(&surface->by_key, map_int_key(&piece->key), piece);
}

static void change_pile(Surface *surface, Piece *piece, Holder holder, int64_t glue, End end)
{
    leave_pile(surface, piece);
    piece->holder = holder;
    piece->glue = glue;
    piece->offset = (Point){ 0, 0 };
    Pile pile = surface_pile(surface, pile_of(piece));
    if (pile.count == 0)
        piece->order = pile.holder != ON_TABLE;
    else
        piece->order = end == AT_TOP ? pile.top->order + 1 : pile.bottom->order - 1;
    join_pile(surface, piece);
}

void surface_put(Surface *surface, Piece *piece, Holder holder, End end)
{
    change_pile(surface, piece, holder, 0, end);
}

void surface_stick(Surface *surface, Piece *piece, int64_t glueball)
{
    change_pile(surface, piece, ON_TABLE, glueball, AT_TOP);
}

Piece *surface_piece(const Surface *surface, int64_t id)
{
    return map_get(&surface->by_id, map_int_key(&id));
}

Piece *surface_find(const Surface *surface, const char *key)
{
    int64_t number = 0;
    if (!name_read(key, PIECE_KEY, &number))
        return NULL;
    return map_get(&surface->by_key, map_int_key(&number));
}

Pieces surface_select(const Surface *surface, PieceTest *test, const void *context)
{
    Pieces chosen = { 0 };
    size_t cursor = 0;
    for (Piece *piece; (piece = map_next(&surface->by_id, &cursor));) {
        if (test(piece, context))
            array_push(&chosen, piece);
    }
    pieces_sort_by_key(&chosen);
    return chosen;
}

Piece *surface_holder_of(const Surface *surface, const Piece *piece)
{
    return piece->holder > 0 ? surface_piece(surface, piece->holder) : NULL;
}

const Piece *surface_root(const Surface *surface, const Piece *piece)
{
    while (piece->holder > 0)
        piece = surface_piece(surface, piece->holder);
    return piece;
}

static int by_order(const void *a, const void *b)
{
    const Piece *left = *(Piece *const *)a;
    const Piece *right = *(Piece *const *)b;
    if (left->order != right->order)
        return left->order < right->order ? -1 : 1;
    return left->key < right->key ? -1 : 1;
}

static void list_pile(const Pile *pile, Pieces *pieces)
{
    for (Piece *piece = pile->bottom; piece; piece = piece->above)
        array_push(pieces, piece);
}

static void sort_pile(Pile *pile)
{
    Pieces pieces = { 0 };
    list_pile(pile, &pieces);
    array_sort(&pieces, by_order);
    pile->top = NULL;
    pile->unsorted = false;
    for (size_t i = 0; i < pieces.count; i++)
        link_at(pile, pieces.items[i], AT_TOP);
    free(pieces.items);
}

Pile surface_pile(Surface *surface, Holder holder)
{
    Pile *pile = map_get(&surface->piles, map_int_key(&holder));
    if (!pile)
        return (Pile){ .holder = holder };
    if (pile->unsorted)
        sort_pile(pile);
    return *pile;
}

void surface_list(Surface *surface, Holder holder, Pieces *pieces)
{
    Pile pile = surface_pile(surface, holder);
    list_pile(&pile, pieces);
}

Audience surface_lookers(const Surface *surface, int64_t piece)
{
    const Lookers *lookers = map_get(&surface->lookers, map_int_key(&piece));
    return lookers ? lookers->seats : NOBODY;
}

void surface_set_lookers(Surface *surface, int64_t piece, Audience seats)
{
    Lookers *lookers = map_get(&surface->lookers, map_int_key(&piece));
    map_remove(&surface->lookers, map_int_key(&piece));
    free(lookers);
    if (seats == NOBODY)
        return;
    lookers = memory_new(sizeof *lookers);
    *lookers = (Lookers){ piece, seats };
    map_put(&surface->lookers, map_int_key(&lookers->piece), lookers);
}

void surface_set_scene(Surface *surface, int64_t scene, char *name, const Scenery *scenery)
{
    Scene *made = scenery || scene == 0 ? memory_new(sizeof *made) : NULL;
    if (scenery)
        *made = (Scene){ name, *scenery };
    surface->stale.everything |= !surface->scenes[scene] != !made;
    free_scene(surface->scenes[scene]);
    surface->scenes[scene] = made;
}
