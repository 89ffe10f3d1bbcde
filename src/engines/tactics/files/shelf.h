/* Holds all that is made while reading, knows where each value was written, and gathers problems.
 * Whatever a function that takes a shelf returns lasts as long as the shelf. */
#pragma once

#include "base/map.h"
#include "engines/tactics/files/schema.h"
#include "pack/diagnostics.h"
#include "pack/pack.h"

/* Where a value was written. */
typedef struct Spot {
    const char *file;
    int line;
    int column;
    const struct Spot *parent;
    const char *key; /* NULL for the root, and for an item of a list */
    size_t index;
    json_t *value;
} Spot;

typedef struct Shelf {
    const struct Shelf *beneath; /* a longer-lived shelf whose values this one uses; or NULL */
    struct Shelf *reporter;      /* the shelf that keeps its problems: at first, itself */
    const Pack *pack;
    json_t *schemas;
    json_t *paths; /* an index of the pack's files and folders */
    ARRAY(void *) blocks;
    json_t *kept;
    Map spots;
    Map documents;
    Diagnostics problems;
    json_t *reported; /* by file, the set of its problems */
    Error last_error; /* with its place */
} Shelf;

void shelf_open(Shelf *shelf, const Pack *pack);
void shelf_open_over(Shelf *shelf, const Shelf *beneath);
void shelf_close(Shelf *shelf);

/* Zeroed. */
void *shelf_new(Shelf *shelf, size_t count, size_t size) __attribute__((returns_nonnull));
char *shelf_printf(Shelf *shelf, const char *format, ...)
    __attribute__((format(printf, 2, 3), returns_nonnull));
json_t *shelf_keep(Shelf *shelf, json_t *stolen);

Field shelf_field(const Shelf *shelf, json_t *value, const char *ref);

/* Notes that `value` was written at `spot`, which is on the shelf. True and false have no place. */
void shelf_place(Shelf *shelf, Spot *spot, json_t *value);

/* For something merged or made, the place of its first part that has one; or NULL. */
const Spot *shelf_spot(const Shelf *shelf, const json_t *value);

typedef enum { PROBLEM_WARNING, PROBLEM_ERROR } Severity;

/* Each problem is kept once, with its key path before it. */
void shelf_report(Shelf *shelf, Severity severity, const Spot *spot, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

#define shelf_warn(shelf, value, ...)                                                              \
    shelf_report(shelf, PROBLEM_WARNING, shelf_spot(shelf, value), __VA_ARGS__)
#define shelf_error(shelf, value, ...)                                                             \
    shelf_report(shelf, PROBLEM_ERROR, shelf_spot(shelf, value), __VA_ARGS__)

/* True once a file has so many problems that no more warnings are kept. */
bool shelf_is_swamped(const Shelf *shelf, const Spot *spot);

/* Makes the latest error the reason in `refusal`, unless that has one. */
void shelf_blame(const Shelf *shelf, Error *refusal);
