#include "engines/tabletop/surface.h"

#include <stdlib.h>

#include "base/text.h"

const char *const counter_records[COUNTERS] = { "id", "key", "stamp", "front", "back" };

Name name_of(char letter, int64_t number)
{
    Name name = { { letter } };
    int_to_text(name.text + 1, number);
    return name;
}

bool name_read(const char *text, char letter, int64_t *number)
{
    if (text[0] != letter || text[1] == '-' || (text[1] == '0' && text[2]))
        return false;
    return text_to_int(text + 1, number) && *number <= JSON_SAFE_INT;
}

void *surface_open(const void *rules, const Limits *limits)
{
    Surface *surface = memory_new(sizeof *surface);
    surface->rules = rules;
    surface->limits = limits;
    return surface;
}

void surface_close(void *surface)
{
    Surface *closing = surface;
    map_free(&closing->by_key, NULL);
    map_free(&closing->by_id, free);
    map_free(&closing->piles, free);
    free(closing);
}

static void append(Pile *pile, Piece *piece)
{
    piece->above = NULL;
    piece->below = pile->top;
    *(pile->top ? &pile->top->above : &pile->bottom) = piece;
    pile->top = piece;
}

static void join_pile(Surface *surface, Piece *piece)
{
    if (piece->holder == ON_TABLE)
        return;
    Pile *pile = map_get(&surface->piles, map_int_key(&piece->holder));
    if (!pile) {
        pile = memory_new(sizeof *pile);
        pile->holder = piece->holder;
        map_put(&surface->piles, map_int_key(&pile->holder), pile);
    }
    pile->unsorted |= pile->top && pile->top->order >= piece->order;
    pile->count++;
    append(pile, piece);
}

static void leave_pile(Surface *surface, Piece *piece)
{
    if (piece->holder == ON_TABLE)
        return;
    Pile *pile = map_get(&surface->piles, map_int_key(&piece->holder));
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
    free(piece);
}

void surface_set_key(Surface *surface, Piece *piece, int64_t key)
{
    give_up_key(surface, piece);
    piece->key = key;
    map_put(&surface->by_key, map_int_key(&piece->key), piece);
}

void surface_put_on_top(Surface *surface, Piece *piece, Holder holder)
{
    leave_pile(surface, piece);
    const Piece *top = surface_pile(surface, holder).top;
    piece->holder = holder;
    piece->order = top ? top->order + 1 : holder != ON_TABLE;
    join_pile(surface, piece);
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
        append(pile, pieces.items[i]);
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

Audience surface_audience(Surface *surface, const Piece *piece)
{
    if (piece->holder == ON_TABLE)
        return EVERYONE;
    if (piece->holder < 0)
        return audience_of(holder_seat(piece->holder));
    /* The second card shows while the first is being lifted. */
    const Piece *top = surface_pile(surface, piece->holder).top;
    return top && (piece == top || piece == top->below) ? EVERYONE : NOBODY;
}
