/* From the bytes of a picture that cannot be trusted to plain pixels. Everything in this folder
 * uses libvips, and so belongs in the confined worker and never in the server. */
#pragma once

#include <vips/vips.h>

#include "base/buffer.h"
#include "base/error.h"

/* Larger pictures are scaled down to these, which is about what a phone can still draw. */
enum {
    DECODED_SIDE_MAX = 8192,
    DECODED_PIXELS_MAX = 32 << 20,
};

typedef struct {
    VipsImage *pixels; /* in memory: upright 8-bit sRGB, perhaps with alpha */
    bool is_photo;     /* its format was one for photographs */
    int pages;         /* in the file that it came from: 1 for all but a PDF */
} Decoded;

/* Starts libvips, with the loaders of our formats alone. This reads files, and decoding does not.
 */
bool decode_start(void);

/* Takes the first page or frame. The caller releases `pixels` with g_object_unref. */
bool decode_picture(Slice bytes, int64_t pixels_max, Decoded *decoded, Error *err);

/* The same with `side` pixels on its longer side, or with its own if it has fewer. */
bool decode_scaled(Slice bytes, int side, int64_t pixels_max, Decoded *decoded, Error *err);

/* As decode_picture, for a page of a PDF, counted from 1. */
bool decode_page(Slice bytes, int64_t page, int64_t pixels_max, Decoded *decoded, Error *err);

/* As decode_picture, but a small drawing stays small. */
bool decode_as_drawn(Slice bytes, int64_t pixels_max, Decoded *decoded, Error *err);
