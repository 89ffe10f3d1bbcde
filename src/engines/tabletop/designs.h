/* What pieces look like. A piece names its design by an id that never changes. */
#pragma once

#include "base/map.h"
#include "pack/diagnostics.h"
#include "pack/pack.h"

typedef enum {
    KIND_CARD,
    KIND_DIE,
    KIND_TOKEN,
    KIND_DECK,
} Kind;

/* By Kind, ending with NULL. */
extern const char *const kind_names[];

typedef struct {
    char *image; /* an address */
    bool has_value;
    int64_t value;
} Face;

typedef struct Design Design;
struct Design {
    char *id;
    char *name; /* reads well in a sentence */
    Kind kind;
    int64_t width;
    int64_t height;
    ARRAY(Face) faces;
    int64_t numbers; /* when not 0, the faces are these numbers on the one image */
    char *ink;
    ARRAY(const Design *) holds;
};

/* Zero is empty. */
typedef struct {
    Map by_id;
} Designs;

/* Adds the designs in the pack's designs.json, whose pictures are served under `address`. */
bool designs_read(Designs *designs, const Pack *pack, const char *address,
                  Diagnostics *diagnostics);
void designs_free(Designs *designs);

/* NULL, with `err` filled, when there is none. */
const Design *designs_find(const Designs *designs, const char *id, Error *err);

/* At least 1. */
int64_t design_face_count(const Design *design);

/* `face` is below the count, and the design is no deck. The image is borrowed. */
Face design_face(const Design *design, int64_t face);
