/* Pictures made ready for paper: at the printer's resolution, opaque, with bleed, and compressed.
 */
#pragma once

#include "base/json.h"
#include "media/decode.h"

/* Sizes are in pixels. The bleed is on each side, and part of the width and height. */
typedef struct {
    uint32_t width;
    uint32_t height;
    uint32_t bleed_x;
    uint32_t bleed_y;
    Slice jpeg;
} PrintArt;

/* Appends the art. `wanted` is {name, w, h, bleed}, in millimetres. */
bool art_make(const json_t *wanted, Slice picture, int64_t pixels_max, Buffer *out, Error *err);

/* Takes what art_make appended. The art borrows its bytes. */
bool art_take(Slice *frames, PrintArt *art);

/* Gives opaque pixels, no larger than `wanted` can use when its longer side has `side` pixels, and
 * fills in the art's sizes. The caller releases them. NULL on failure, with `err` filled. */
VipsImage *art_pixels(const json_t *wanted, Slice picture, int side, int64_t pixels_max,
                      PrintArt *art, Error *err);

/* Appends to `jpeg`. */
bool art_compress(VipsImage *pixels, Buffer *jpeg, Error *err);
