/* The standard set: the designs that every table can use. */
#pragma once

#include "base/map.h"
#include "engines/tabletop/design.h"
#include "pack/diagnostics.h"
#include "pack/pack.h"

/* Zero is empty. */
typedef struct {
    Map by_id;
    const Design *empty_deck; /* the two that the engine makes by itself */
    const Design *crate;
    bool is_borrowed;
} Standard;

/* Reads the pack's designs.json. Whatever happens, the caller calls standard_free. */
bool standard_read(Standard *standard, const Pack *pack, Diagnostics *diagnostics);
void standard_free(Standard *standard);

/* Reads the designs now, so that every later standard_read of this pack borrows them. */
void standard_share(Pack *pack);

/* NULL, with `err` filled, when there is none. */
const Design *standard_find(const Standard *standard, const char *id, Error *err);
