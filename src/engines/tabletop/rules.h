/* A tabletop pack, compiled: the designs that it can use and what is on a new table. */
#pragma once

#include "base/json.h"
#include "engines/tabletop/designs.h"

enum { COORDINATE_MAX = 100000 };

/* New pieces of one design, from the set-up or from a drawer. */
typedef struct {
    const Design *design;
    int64_t x;
    int64_t y;
    int64_t count;
    int64_t angle;
    int64_t face;
    bool shuffle;
} Placement;

typedef struct {
    Designs designs;
    const Design *empty_deck;
    ARRAY(Placement) set_up;
} Rules;

/* As Engine.compile and Engine.free_rules. */
void *rules_compile(const Pack *pack, const Pack *standard, Diagnostics *diagnostics);
void rules_free(void *rules);

bool rules_read_placement(const Rules *rules, const json_t *source, Placement *placement,
                          Error *err);

/* Reads "x" and "y". */
bool rules_read_point(const json_t *source, int64_t *x, int64_t *y, Error *err);
