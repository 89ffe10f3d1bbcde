#include <stdlib.h>

#include "base/frames.h"
#include "base/memory.h"
#include "media/print/drawing.h"
#include "media/print/lettering.h"

enum { RGB = 3 };

static uint32_t *row_of(cairo_surface_t *surface, int y)
{
    ptrdiff_t stride = cairo_image_surface_get_stride(surface);
    return (uint32_t *)(void *)(cairo_image_surface_get_data(surface) + y * stride);
}

static cairo_surface_t *surface_of(const VipsImage *pixels)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels->Xsize, pixels->Ysize);
    const uint8_t *from = pixels->data;
    for (int y = 0; !cairo_surface_status(surface) && y < pixels->Ysize; y++) {
        uint32_t *row = row_of(surface, y);
        for (int x = 0; x < pixels->Xsize; x++, from += RGB)
            row[x] = (uint32_t)(from[0] << 16 | from[1] << 8 | from[2]);
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static bool compress(cairo_surface_t *surface, Buffer *out, Error *err)
{
    cairo_surface_flush(surface);
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    size_t size = (size_t)width * (size_t)height * RGB;
    uint8_t *bytes = memory_new(size);
    uint8_t *to = bytes;
    for (int y = 0; y < height; y++) {
        const uint32_t *row = row_of(surface, y);
        for (int x = 0; x < width; x++) {
            for (int shift = 16; shift >= 0; shift -= 8)
                *to++ = (uint8_t)(row[x] >> shift);
        }
    }
    VipsImage *pixels =
        vips_image_new_from_memory(bytes, size, width, height, RGB, VIPS_FORMAT_UCHAR);
    bool ok = art_compress(pixels, out, err);
    g_object_unref(pixels);
    free(bytes);
    return ok;
}

/* Fills the cell at the origin. */
static bool draw_cell(cairo_t *cairo, const json_t *job, const json_t *cell, Slice picture,
                      int64_t pixels_max, Error *err)
{
    double w = json_real_at(job, "w");
    double h = json_real_at(job, "h");
    PrintArt art;
    VipsImage *pixels = art_pixels(cell, picture, (int)MAX(w, h), pixels_max, &art, err);
    if (!pixels)
        return false;
    bool ok = vips_image_wio_input(pixels) == 0 ||
              fail(err, ERR_LIMIT, "A picture needs too much memory to draw.");
    if (ok) {
        cairo_surface_t *surface = surface_of(pixels);
        cairo_save(cairo);
        cairo_rectangle(cairo, 0, 0, w, h);
        cairo_scale(cairo, w / art.width, h / art.height);
        cairo_set_source_surface(cairo, surface, 0, 0);
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
        cairo_fill(cairo);
        cairo_restore(cairo);
        cairo_surface_destroy(surface);
        cairo_translate(cairo, w / 2, h / 2);
        lettering_face(cairo, cell, w, h);
    }
    g_object_unref(pixels);
    return ok;
}

bool drawing_sheet(const json_t *job, Slice pictures, int64_t pixels_max, Buffer *out, Error *err)
{
    int columns = (int)json_real_at(job, "columns");
    int w = (int)json_real_at(job, "w");
    int h = (int)json_real_at(job, "h");
    cairo_surface_t *sheet = cairo_image_surface_create(CAIRO_FORMAT_RGB24, columns * w,
                                                        (int)json_real_at(job, "rows") * h);
    cairo_t *cairo = cairo_create(sheet);
    const json_t *cells = json_object_get(job, "cells");
    bool ok = true;
    Slice picture;
    for (int i = 0; ok && frames_take(&pictures, &picture); i++) {
        int row = i / columns;
        cairo_identity_matrix(cairo);
        cairo_translate(cairo, i % columns * w, row * h);
        ok = draw_cell(cairo, job, json_array_get(cells, (size_t)i), picture, pixels_max, err);
    }
    ok = ok && (!cairo_status(cairo) || fail(err, ERR_FAULT, "The sheet could not be drawn.")) &&
         compress(sheet, out, err);
    cairo_destroy(cairo);
    cairo_surface_destroy(sheet);
    return ok;
}
