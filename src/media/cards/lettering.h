/* Text on a face. It is laid out in the dots of a printed card whatever size is drawn, so a preview
 * breaks its lines as the real face will. */
#pragma once

#include <pango/pangocairo.h>

#include "media/cards/artwork.h"

enum { DOTS_PER_INCH = 300 };

static inline double lettering_dots(int steps)
{
    return steps * (double)DOTS_PER_INCH / (UNITS_PER_INCH * STEPS_PER_UNIT);
}

/* For one thread. It draws icons from `artwork`. */
PangoContext *lettering_new(Artwork *artwork);

/* Draws in the current colour, as large as fits `box`. */
void lettering_paint(PangoContext *context, cairo_t *cairo, const Mark *mark, cairo_rectangle_t box,
                     Flaws *flaws);
