/* The outlines of imported pieces, by their names in worker/import_job.h. */
#pragma once

#include <cairo.h>

/* Makes the outline the current path, within a box at the origin, and `inset` from its edges. */
void shapes_trace(cairo_t *cairo, const char *shape, double width, double height, double inset);
