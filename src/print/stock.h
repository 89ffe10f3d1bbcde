/* What some placements hold that can be cut out of paper. */
#pragma once

#include "engines/tabletop/placement.h"

enum {
    NO_FACE = -1,
    CUTOUTS_MAX = 20000, /* in one job, with their copies */
};

/* A piece with more faces than paper has sides is several of these. */
typedef struct {
    const Design *design;
    int64_t front;
    int64_t back; /* or NO_FACE. A standee's is beside its front, over the fold */
    int64_t count;
} Cutout;

/* Zero is empty. */
typedef struct {
    ARRAY(Cutout) cutouts;           /* each deck from its top */
    ARRAY(const Design *) unprinted; /* dice and the like, whatever their counts */
    ARRAY(Placement) read;           /* what stock_read has made */
} Stock;

void stock_free(Stock *stock);

/* Borrows the placement, which must outlive the stock. */
void stock_add(Stock *stock, const Placement *placement);

/* Adds a library item's placement, which may be a whole set-up. */
bool stock_read(Stock *stock, json_t *source, const Standard *standard, Error *err);

/* Leaves only what somebody who has printed `earlier` still needs. */
void stock_subtract(Stock *stock, const Stock *earlier, bool with_backs);

/* Refuses more than CUTOUTS_MAX. */
bool stock_count(const Stock *stock, int64_t *count, Error *err);

/* Appends a text that is equal for faces that look the same on paper. */
void stock_write_face_key(const Design *design, int64_t face, Buffer *key);
