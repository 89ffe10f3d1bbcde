/* How a scene is set up: its surface, its grid, and whether pieces snap. */
#pragma once

#include "engines/tabletop/fields.h"

/* Zero is plain felt. */
typedef struct {
    char surface[COLOUR_SIZE]; /* a colour or the name of a material */
    Grid grid;
    bool snap;
} Scenery;

/* Changes whatever `source` has a key for. On false it is as it was. */
bool scenery_read(Scenery *scenery, const json_t *source, Error *err);

/* Adds its keys to an open object. */
void scenery_write(const Scenery *scenery, Buffer *out);

static inline bool scenery_is_plain(const Scenery *scenery)
{
    return !scenery->surface[0] && scenery->grid.size == 0 && !scenery->snap;
}
