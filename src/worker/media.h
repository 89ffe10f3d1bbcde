/* The server's side of toybox-media. These block, so they are not for the event loop. */
#pragma once

#include <stdatomic.h>

#include "base/buffer.h"
#include "base/limits.h"
#include "base/memory.h"

typedef struct {
    const Limits *limits;
    const atomic_bool *cancelled;
} Media;

/* The order of a Converted's files. */
enum {
    CONVERTED_IMAGE,
    CONVERTED_THUMBNAIL,
    CONVERTED_FIRST_TILE,
};

/* Zero is empty. */
typedef struct {
    uint32_t pages; /* in the upload */
    uint32_t width;
    uint32_t height;
    uint32_t columns; /* 0 without tiles */
    ARRAY(Slice) files;
    Buffer bytes; /* what `files` point into */
} Converted;

/* Makes the files to store for an upload. Whatever happens, the caller frees `converted`. */
bool media_convert(Media media, Slice upload, bool with_tiles, Converted *converted, Error *err);

/* The same for a page of a PDF, counted from 1. */
bool media_convert_page(Media media, Slice upload, int64_t page, bool with_tiles,
                        Converted *converted, Error *err);

/* The same for a pack's file, whose author chose its size: a small SVG is not enlarged much. */
bool media_convert_as_drawn(Media media, Slice file, Converted *converted, Error *err);

/* Makes only CONVERTED_IMAGE, as the lobby shows a game's cover. Small is for a coarse screen. */
bool media_convert_cover(Media media, Slice file, bool is_small, Converted *converted, Error *err);
void media_free_converted(Converted *converted);

/* Checks that each of the frames is a whole picture, such as media_convert makes. */
bool media_check(Media media, Slice frames, Error *err);
