/* What a piece is made from: a look, as docs/looks.md gives it, under an id that never changes. */
#pragma once

#include "engines/tabletop/fields.h"

typedef enum {
    KIND_CARD,
    KIND_DIE,
    KIND_TOKEN,
    KIND_DECK,
    KIND_STANDEE,
    KIND_BOARD,
    KIND_CONTAINER,
    KIND_GLUEBALL,
    KIND_COUNTER,
    KIND_CALCULATOR,
    KIND_TOTALLER,
    KIND_PEN,
    KIND_ERASER,
    KIND_INK,
    KIND_COUNT,
} Kind;

/* A set of kinds, a bit for each. */
typedef uint32_t Kinds;
#define KINDS(kind) ((Kinds)1 << (kind))
#define ANY_KIND (KINDS(KIND_COUNT) - 1)
#define HOLDING_KINDS (KINDS(KIND_DECK) | KINDS(KIND_CONTAINER))

/* What can go into each of these. */
#define CONTAINER_KINDS (ANY_KIND & ~KINDS(KIND_INK))
#define HAND_KINDS                                                                                 \
    (CONTAINER_KINDS & ~(KINDS(KIND_DECK) | KINDS(KIND_BOARD) | KINDS(KIND_TOTALLER)))
#define DECK_KINDS (HAND_KINDS & ~KINDS(KIND_CONTAINER))

/* By Kind, ending with NULL. */
extern const char *const kind_names[];

enum {
    NAME_CHARS_MAX = 120,
    /* The id of a design that is not standard is this mark and the hash of its look. */
    OWN_DESIGN = '#',
};

typedef struct {
    char *image; /* an address */
    char *name;  /* these two may be NULL */
    char *text;
    bool has_value;
    int64_t value;
} Face;

typedef struct Design Design;
struct Design {
    char *id;
    char *lineage; /* the look's own `id`, which outlasts edits; may be NULL */
    char *name;    /* reads well in a sentence */
    Kind kind;
    int64_t width;
    int64_t height;
    ARRAY(Face) faces;
    int64_t numbers; /* when not 0, the faces are these numbers on the one image */
    char ink[COLOUR_SIZE];
    int64_t scatter;
    int64_t facings;  /* the directions in which it can point; 0 for any */
    int64_t revision; /* the version of the spreadsheet deck that it comes from, or 0 */

    /* A board's. */
    Grid grid;
    int64_t columns;
    ARRAY(char *) tiles;

    /* Ink's. */
    Points points;
    int64_t stroke;
    char *text;

    /* A standard design's. */
    int64_t rank; /* its place in the list, from 1 */
    ARRAY(const Design *) holds;
};

/* Fills a zeroed design, but for its id. Its images are relative to `folder`, or with NULL are
 * addresses that cannot be trusted. Whatever happens, the caller calls design_clear. */
bool design_read_look(Design *design, const json_t *look, const char *folder, Error *err);

/* Reads a look that somebody made, and gives it its id. The caller calls design_free. */
Design *design_from_look(const json_t *look, Error *err);

/* Appends the look as an object. Equal looks give equal text. */
void design_write_look(const Design *design, Buffer *out);

/* The same as a value, which the caller releases. */
json_t *design_look(const Design *design);

void design_clear(Design *design); /* leaves it zeroed */
void design_free(void *design);    /* accepts NULL */

static inline bool design_is(const Design *design, Kinds kinds)
{
    return KINDS(design->kind) & kinds;
}

/* What a piece of this design can hold. */
Kinds design_takes(const Design *design);

/* At least 1. */
int64_t design_face_count(const Design *design);

/* `face` is below the count. Its texts are borrowed, and its image is NULL if it has none. */
Face design_face(const Design *design, int64_t face);
