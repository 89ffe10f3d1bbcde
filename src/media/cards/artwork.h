/* The stored pictures that faces show, decoded at the sizes that they are drawn at. */
#pragma once

#include <cairo.h>

#include "base/memory.h"
#include "cards/marks.h"

typedef struct {
    Slice address;
    Slice bytes; /* WebP */
} ArtFile;

typedef ARRAY(ArtFile) ArtFiles;

typedef struct {
    const ArtFile *file;
    cairo_surface_t *surface;
} ScaledArt;

/* One thread's. */
typedef struct {
    const ArtFiles *files;
    ARRAY(ScaledArt) scaled;
    size_t pixels;
    bool failed; /* some picture could not be decoded */
} Artwork;

void artwork_paint(Artwork *artwork, cairo_t *cairo, Slice address, cairo_rectangle_t box, Fit fit);
