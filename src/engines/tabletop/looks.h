/* A table's own designs. Each is a record that lasts as long as a piece uses it, so moving a piece
 * does not log its look, and a thousand copies share one. */
#pragma once

#include "base/map.h"
#include "engines/tabletop/design.h"
#include "game/engine.h"

/* Zero is empty. */
typedef struct {
    Map by_id;
    size_t bytes;
    bool unsettled;
} Looks;

void looks_free(Looks *looks);

/* Whether it could be the id of one. */
static inline bool looks_is_id(const char *id)
{
    return id[0] == OWN_DESIGN && strlen(id) < KEY_SIZE;
}

/* Counts one more user of the design with this id. Since records arrive in any order, it may be
 * blank until looks_settle has succeeded. */
const Design *looks_use(Looks *looks, const char *id);

/* The same for any design, which is copied into a record if it is not standard and has none. */
const Design *looks_adopt(Looks *looks, const Design *design, Turn *turn);

/* Counts one user less of any design. One that is borrowed from another table is passed over. */
void looks_release(Looks *looks, const Design *design);

/* Leaves a record for exactly the designs that are used. Refuses if one is blank or they are too
 * large together. With a NULL turn it only checks for blanks. */
bool looks_settle(Looks *looks, Turn *turn, Error *err);

/* Walks the designs, from a cursor of zero until NULL. */
const Design *looks_next(const Looks *looks, size_t *cursor);

/* As the Engine's functions for records. */
void looks_list(const Looks *looks, RecordVisitor *visit, void *context);
void looks_write(const Looks *looks, const char *id, Buffer *out);
bool looks_read(Looks *looks, const char *id, const json_t *value, Error *err);
