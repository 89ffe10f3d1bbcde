/* A tabletop's state, and the indexes over it. Nothing here is journalled: verbs go through
 * handling.h.
 *
 * A piece records where it is, and a pile is only an index of those records. So drawing from a deck
 * of thousands changes two small records. */
#pragma once

#include "base/limits.h"
#include "engines/tabletop/fog.h"
#include "engines/tabletop/looks.h"
#include "engines/tabletop/names.h"
#include "engines/tabletop/piece.h"
#include "engines/tabletop/rules.h"

enum { SCENES_MAX = 64 };

/* What is in a hand, a deck or a container, or stuck to a glueball. */
typedef struct {
    Holder holder;
    Piece *top;
    Piece *bottom;
    int64_t count;
    bool unsorted; /* records arrived out of order */
} Pile;

/* These only rise, even through undo, so no id, key, stamp or layer is given twice. */
typedef enum {
    LAST_ID,
    LAST_KEY,
    LAST_STAMP,
    FRONT_LAYER,
    BACK_LAYER, /* negated */
    COUNTERS,
} Counter;

/* Each is a record of its own, since a move changes just one. */
extern const char *const counter_records[COUNTERS];

typedef struct {
    char *name; /* NULL for the first, until it is named */
    Scenery scenery;
} Scene;

/* Who has a deck or container open. */
typedef struct {
    int64_t piece;
    Audience seats;
} Lookers;

/* What may look different although its own record has not changed. */
typedef struct {
    bool everything;
    ARRAY(int64_t) glueballs; /* what is stuck to them */
} Stale;

typedef struct {
    const Rules *rules;
    const Limits *limits;
    int64_t counters[COUNTERS];
    /* A hand, deck, container or glueball gets a new stamp whenever what it holds changes, which is
     * how undo can tell that somebody has built on an action. */
    int64_t hand_stamps[SEATS_MAX];
    Map by_id;
    Map by_key;
    Map piles;
    Looks looks;
    Fog fog;

    Scene *scenes[SCENES_MAX]; /* there is always a first */
    int64_t shown;
    Holder turn; /* the hand of whoever has the marker, or 0 */
    char *notes; /* may be NULL */
    int64_t notes_revision;

    /* Undo and loading leave these alone. */
    Audience masters;
    int64_t visits[SEATS_MAX]; /* 1 more than the scene that a game master is preparing, or 0 */
    Map lookers;

    Stale stale;
} Surface;

/* As Engine.open and Engine.close. */
void *surface_open(const void *rules, const Limits *limits);
void surface_close(void *surface);

/* Takes a piece whose record is filled in, and whose design has been counted by looks.h. */
void surface_insert(Surface *surface, Piece *piece);
void surface_remove(Surface *surface, Piece *piece); /* frees it */
void surface_set_key(Surface *surface, Piece *piece, int64_t key);

typedef enum {
    AT_TOP,
    AT_BOTTOM,
} End;

/* Moves it to one end of a holder. It is then stuck to nothing. */
void surface_put(Surface *surface, Piece *piece, Holder holder, End end);

/* Sticks a piece on the table to the glueball with this id, or with 0 frees it. */
void surface_stick(Surface *surface, Piece *piece, int64_t glueball);

Piece *surface_piece(const Surface *surface, int64_t id);

/* The piece with this key in views, or NULL. */
Piece *surface_find(const Surface *surface, const char *key);

/* Every piece that passes the test, in order of key, which identifies none. The caller frees the
 * list. */
Pieces surface_select(const Surface *surface, PieceTest *test, const void *context);

/* The deck or container that it is in, or NULL. */
Piece *surface_holder_of(const Surface *surface, const Piece *piece);

/* Itself, or the outermost thing that it is in: a piece on the table or in a hand. */
const Piece *surface_root(const Surface *surface, const Piece *piece);

/* The copy is good until that holder next changes. */
Pile surface_pile(Surface *surface, Holder holder);

/* Adds what it holds to `pieces`, bottom first. */
void surface_list(Surface *surface, Holder holder, Pieces *pieces);

Audience surface_lookers(const Surface *surface, int64_t piece);
void surface_set_lookers(Surface *surface, int64_t piece, Audience seats);

/* Takes `name`. With `scenery` NULL the scene is removed, or made plain if it is the first. */
void surface_set_scene(Surface *surface, int64_t scene, char *name, const Scenery *scenery);
