/* Draws marks with cairo. */
#pragma once

#include "media/cards/lettering.h"

/* One thread's. Zero but for the artwork's files, it is ready to use. */
typedef struct {
    Artwork artwork;
    PangoContext *lettering;
    cairo_surface_t *surface;
} Painter;

/* Leaves the face in the painter's `surface`. False if a picture or the memory failed it. */
bool painter_paint(Painter *painter, Slice drawing, int width, int height, Flaws *flaws);
