#include "media/cards/painter.h"

#include <math.h>

#include "base/frames.h"

enum {
    DARK_INK = 0x1d1b19,
    LIGHT_INK = 0xffffff,
    PATTERN_DOTS_APART = 50,
    RAYS = 24,
};

#define PATTERN_OPACITY 0.3

static void set_colour(cairo_t *cairo, int colour, double opacity)
{
    cairo_set_source_rgba(cairo, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, opacity);
}

static cairo_rectangle_t box_of(const MarkStyle *style, int inset)
{
    return (cairo_rectangle_t){ lettering_dots(style->x + inset), lettering_dots(style->y + inset),
                                fmax(1, lettering_dots(style->w - 2 * inset)),
                                fmax(1, lettering_dots(style->h - 2 * inset)) };
}

static void trace_outline(cairo_t *cairo, const MarkStyle *style)
{
    cairo_rectangle_t box = box_of(style, 0);
    double radius = fmin(lettering_dots(style->radius), fmin(box.width, box.height) / 2);
    if (radius <= 0) {
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        return;
    }
    double left = box.x + radius;
    double right = box.x + box.width - radius;
    double top = box.y + radius;
    double bottom = box.y + box.height - radius;
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, right, bottom, radius, 0, M_PI_2);
    cairo_arc(cairo, left, bottom, radius, M_PI_2, M_PI);
    cairo_arc(cairo, left, top, radius, M_PI, M_PI + M_PI_2);
    cairo_arc(cairo, right, top, radius, -M_PI_2, 0);
    cairo_close_path(cairo);
}

static void paint_rays(cairo_t *cairo, double reach)
{
    for (int i = 0; i < RAYS; i++) {
        cairo_move_to(cairo, 0, 0);
        cairo_arc(cairo, 0, 0, reach, (i - 0.25) * 2 * M_PI / RAYS, (i + 0.25) * 2 * M_PI / RAYS);
    }
    cairo_fill(cairo);
}

/* Dots are lines of round dashes that have no length. */
static void paint_lines(cairo_t *cairo, double reach, bool dotted)
{
    int count = (int)(reach / PATTERN_DOTS_APART) + 1;
    double end = count * PATTERN_DOTS_APART;
    cairo_set_line_width(cairo, dotted ? PATTERN_DOTS_APART / 4.0 : 3);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_dash(cairo, (double[]){ 0, PATTERN_DOTS_APART }, dotted ? 2 : 0, 0);
    cairo_rotate(cairo, M_PI_4);
    for (int turn = 0; turn < (dotted ? 1 : 2); turn++) {
        for (int i = -count; i <= count; i++) {
            cairo_move_to(cairo, -end, i * PATTERN_DOTS_APART);
            cairo_line_to(cairo, end, i * PATTERN_DOTS_APART);
        }
        cairo_stroke(cairo);
        cairo_rotate(cairo, M_PI_2);
    }
}

static void paint_pattern(cairo_t *cairo, const MarkStyle *style)
{
    cairo_rectangle_t box = box_of(style, 0);
    double reach = hypot(box.width, box.height) / 2;
    set_colour(cairo, style->stroke == NO_COLOUR ? LIGHT_INK : style->stroke, PATTERN_OPACITY);
    cairo_translate(cairo, box.x + box.width / 2, box.y + box.height / 2);
    if (style->pattern == PATTERN_RAYS)
        paint_rays(cairo, reach);
    else
        paint_lines(cairo, reach, style->pattern == PATTERN_DOTS);
}

/* From 0 to 255. */
static double lightness_at(cairo_t *cairo, double x, double y)
{
    cairo_surface_t *surface = cairo_get_target(cairo);
    cairo_user_to_device(cairo, &x, &y);
    ptrdiff_t column = CLAMP((int)x, 0, cairo_image_surface_get_width(surface) - 1);
    ptrdiff_t row = CLAMP((int)y, 0, cairo_image_surface_get_height(surface) - 1);
    const uint8_t *pixel = cairo_image_surface_get_data(surface) +
                           row * cairo_image_surface_get_stride(surface) + column * 4;
    return 0.114 * pixel[0] + 0.587 * pixel[1] + 0.299 * pixel[2];
}

static int contrasting_ink(cairo_t *cairo, cairo_rectangle_t box)
{
    enum { SAMPLES = 4, LIGHT = 140 };
    cairo_surface_flush(cairo_get_target(cairo));
    double total = 0;
    for (int across = 1; across <= SAMPLES; across++) {
        for (int down = 1; down <= SAMPLES; down++)
            total += lightness_at(cairo, box.x + box.width * across / (SAMPLES + 1),
                                  box.y + box.height * down / (SAMPLES + 1));
    }
    return total / (SAMPLES * SAMPLES) > LIGHT ? DARK_INK : LIGHT_INK;
}

static void paint_within_outline(Painter *painter, cairo_t *cairo, const Mark *mark)
{
    Slice pictures = mark->pictures;
    Slice address;
    cairo_save(cairo);
    trace_outline(cairo, &mark->style);
    cairo_clip(cairo);
    if (frames_take(&pictures, &address))
        artwork_paint(&painter->artwork, cairo, address, box_of(&mark->style, 0),
                      (Fit)mark->style.fit);
    else
        paint_pattern(cairo, &mark->style);
    cairo_restore(cairo);
}

static void paint_mark(Painter *painter, cairo_t *cairo, const Mark *mark, Flaws *flaws)
{
    const MarkStyle *style = &mark->style;
    if (style->fill != NO_COLOUR) {
        set_colour(cairo, style->fill, 1);
        trace_outline(cairo, style);
        cairo_fill(cairo);
    }
    if (style->kind == MARK_PICTURE || (style->kind == MARK_SHAPE && style->pattern))
        paint_within_outline(painter, cairo, mark);
    if (style->stroke != NO_COLOUR) {
        set_colour(cairo, style->stroke, 1);
        cairo_set_line_width(cairo, lettering_dots(style->line));
        trace_outline(cairo, style);
        cairo_stroke(cairo);
    }
    if (style->kind == MARK_TEXT) {
        cairo_rectangle_t box = box_of(style, style->padding);
        set_colour(cairo, style->colour == NO_COLOUR ? contrasting_ink(cairo, box) : style->colour,
                   1);
        lettering_paint(painter->lettering, cairo, mark, box, flaws);
    }
}

/* The surface is kept from face to face, since fresh memory costs more than drawing on it. */
static bool prepare(Painter *painter, int width, int height)
{
    if (!painter->lettering)
        painter->lettering = lettering_new(&painter->artwork);
    if (!painter->surface || cairo_image_surface_get_width(painter->surface) != width ||
        cairo_image_surface_get_height(painter->surface) != height) {
        cairo_surface_destroy(painter->surface);
        painter->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    }
    return cairo_surface_status(painter->surface) == CAIRO_STATUS_SUCCESS;
}

bool painter_paint(Painter *painter, Slice drawing, int width, int height, Flaws *flaws)
{
    Mark mark;
    if (!prepare(painter, width, height) || !marks_take(&drawing, &mark))
        return false;
    cairo_t *cairo = cairo_create(painter->surface);
    set_colour(cairo, mark.style.fill, 1);
    cairo_paint(cairo);
    cairo_scale(cairo, width / lettering_dots(mark.style.w), height / lettering_dots(mark.style.h));
    while (marks_take(&drawing, &mark))
        paint_mark(painter, cairo, &mark, flaws);
    bool ok = cairo_status(cairo) == CAIRO_STATUS_SUCCESS && !painter->artwork.failed;
    cairo_destroy(cairo);
    cairo_surface_flush(painter->surface);
    return ok;
}
