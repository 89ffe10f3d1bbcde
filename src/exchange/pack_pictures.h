/* The pictures that a pack carries, in pictures/ under the names of store/pictures.h. */
#pragma once

#include "base/json.h"
#include "pack/diagnostics.h"
#include "pack/pack.h"
#include "store/pictures.h"

#define SET_UP_FILE "setup.json"
#define RULES_FILE "rules.md"

/* Moves them out of the sealed `pack` into one of their own, and seals both. The set-up names each
 * by its content, so the pack's version still covers them. */
Pack *pack_pictures_take(Pack *pack);

/* A file that pack_pictures_take took, as a picture that borrows its bytes. */
Picture pack_pictures_picture(const PackFile *file);

/* Reports each of `pictures` that does not fit its name. */
void pack_pictures_find_altered(const Pack *pictures, Diagnostics *diagnostics);

/* Reports where the pack's set-up names a picture that is not among `pictures`. */
void pack_pictures_find_missing(const Pack *pack, const Pack *pictures, Diagnostics *diagnostics);

typedef struct {
    json_t *address; /* a string that begins with PICTURES_PATH */
    const json_t *owner;
    bool is_tile;
} PictureUse;

typedef ARRAY(PictureUse) PictureUses;

/* Appends every use of an uploaded picture in a set-up or a placement, in order. */
void pack_pictures_find_uses(json_t *value, PictureUses *uses);

/* Reads a stored picture's size from its header; zero if it has none. */
void pack_pictures_measure(Slice webp, uint32_t *width, uint32_t *height);
