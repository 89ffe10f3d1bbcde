/* Named boxes on the table. A piece is in one while its centre is. */
#pragma once

#include "engines/script/inside.h"
#include "engines/tabletop/placement.h"

#define PLACES_RECORD "places"
#define HAND_PLACE "hand" /* in a drag, the player's own */

enum { PLACES_MAX = 1000 };

typedef struct {
    char name[WORD_SIZE];
    char label[4 * LABEL_CHARS_MAX + 1];
    Point at;
    int64_t width;
    int64_t height;
    int64_t player; /* whose name it bears, or 0 */
    bool is_round;
    bool is_outlined;
    bool spreads;
} Place;

/* Zero is empty. */
typedef struct {
    ARRAY(Place) list; /* in order of name */
    bool is_borrowed;  /* by a position, until it changes one */
} Places;

/* Reads the keys that `source` has over those of `place`, whose name is set. */
bool place_read(Place *place, const json_t *source, Error *err);
bool place_set_name(Place *place, const char *name, Error *err);
bool place_contains(const Place *place, Point point);

/* NULL when there is none. These are good until the places next change. */
const Place *places_find(const Places *places, const char *name);
const Place *places_smallest_at(const Places *places, Point point);

/* Adds it, or replaces the one of its name. */
bool places_put(Places *places, const Place *place, Error *err);
void places_clear(Places *places);

/* Adds them to an open list. */
void places_write(const Places *places, Buffer *out);

/* Replaces them with those of such a list, which may be NULL. On false they are as they were. */
bool places_read(Places *places, const json_t *list, Error *err);
