#include "foreign/shapes.h"

#include <math.h>
#include <string.h>

#define CORNER_SHARE 0.06

static void trace_rounded(cairo_t *cairo, double right, double bottom, double radius)
{
    cairo_arc(cairo, right - radius, bottom - radius, radius, 0, M_PI / 2);
    cairo_arc(cairo, radius - right, bottom - radius, radius, M_PI / 2, M_PI);
    cairo_arc(cairo, radius - right, radius - bottom, radius, M_PI, 3 * M_PI / 2);
    cairo_arc(cairo, right - radius, radius - bottom, radius, 3 * M_PI / 2, 2 * M_PI);
}

/* Regular, with its corners along the longer side, so that neighbours fit together. */
static void trace_hexagon(cairo_t *cairo, double right, double bottom)
{
    double radius = fmin(fmax(right, bottom), fmin(right, bottom) / cos(M_PI / 6));
    double first = bottom > right ? M_PI / 6 : 0;
    for (int corner = 0; corner < 6; corner++) {
        double angle = first + corner * M_PI / 3;
        cairo_line_to(cairo, radius * cos(angle), radius * sin(angle));
    }
}

void shapes_trace(cairo_t *cairo, const char *shape, double width, double height, double inset)
{
    double right = fmax(width / 2 - inset, 0.5);
    double bottom = fmax(height / 2 - inset, 0.5);
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_translate(cairo, width / 2, height / 2);
    if (strcmp(shape, "circle") == 0) {
        cairo_scale(cairo, right, bottom);
        cairo_arc(cairo, 0, 0, 1, 0, 2 * M_PI);
    } else if (strcmp(shape, "hexagon") == 0) {
        trace_hexagon(cairo, right, bottom);
    } else if (strcmp(shape, "rounded") == 0 || strcmp(shape, "own") == 0) {
        trace_rounded(cairo, right, bottom, 2 * CORNER_SHARE * fmin(right, bottom));
    } else {
        cairo_rectangle(cairo, -right, -bottom, 2 * right, 2 * bottom);
    }
    cairo_close_path(cairo);
    cairo_restore(cairo);
}
