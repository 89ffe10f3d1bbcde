/* The pictures that Toybox stores: still WebP, with nothing in it but pixels. */
#pragma once

#include "media/decode.h"

/* Appends the numbers width, height and columns of tiles (0 for none), and then a frame each for
 * the picture, its thumbnail and its tiles, row by row. */
bool encode_picture(const Decoded *decoded, bool with_tiles, Buffer *out, Error *err);

/* Appends a frame with the picture alone, quickly and with loss. `pixels` is as in a Decoded. */
bool encode_plain(VipsImage *pixels, Buffer *out);

enum {
    COVER_WIDTH = 480,
    SMALL_COVER_WIDTH = 320,
    COVER_SOURCE_SIDE = 2 * COVER_WIDTH, /* enough to cut one from an upright picture too */
};

/* Appends a frame with the middle of the picture, filling 16 by 9, in few bytes. */
bool encode_cover(const Decoded *decoded, int width, Buffer *out, Error *err);

/* Accepts only what encode_picture could have made. */
bool encode_check(Slice stored, Error *err);
