#include "foreign/cutting.h"

#include "foreign/shapes.h"

enum {
    CELL_SIDE_MAX = 1024,
    WHOLE_SIDE_MAX = 2048, /* a tile with a picture to itself is often a player's mat */
};

/* Cells may be a fraction of a pixel wide, so each edge is rounded by itself. */
static int edge(int side, int64_t parts, int64_t index)
{
    return (int)((side * index + parts / 2) / parts);
}

static VipsRect cell_area(VipsImage *sheet, int64_t columns, int64_t rows, int64_t cell)
{
    VipsRect area = { MIN(edge(sheet->Xsize, columns, cell % columns), sheet->Xsize - 1),
                      MIN(edge(sheet->Ysize, rows, cell / columns), sheet->Ysize - 1) };
    /* All are one size, or else a card could be told by its size while face down. */
    area.width = (int)MAX(1, sheet->Xsize / columns);
    area.height = (int)MAX(1, sheet->Ysize / rows);
    return area;
}

static void trim(VipsImage *piece, const char *shape)
{
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, piece->Xsize, piece->Ysize);
    cairo_t *cairo = cairo_create(mask);
    shapes_trace(cairo, shape, piece->Xsize, piece->Ysize, 0);
    cairo_fill(cairo);
    cairo_surface_flush(mask);
    const uint8_t *row = cairo_image_surface_get_data(mask);
    uint8_t *alpha = piece->data + 3;
    for (int y = 0; row && y < piece->Ysize; y++, row += cairo_image_surface_get_stride(mask)) {
        for (int x = 0; x < piece->Xsize; x++, alpha += 4)
            *alpha = (uint8_t)(*alpha * row[x] / UINT8_MAX);
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(mask);
}

static VipsImage *with_alpha(VipsImage *image)
{
    VipsImage *added = NULL;
    if (image->Bands == 4)
        vips_copy(image, &added, NULL);
    else
        vips_bandjoin_const1(image, &added, UINT8_MAX, NULL);
    return added;
}

VipsImage *cutting_cut(VipsImage *sheet, const json_t *cut)
{
    int64_t columns = MAX(1, json_int_at(cut, "columns"));
    int64_t rows = MAX(1, json_int_at(cut, "rows"));
    VipsRect area = cell_area(sheet, columns, rows, json_int_at(cut, "cell"));
    int side = columns * rows > 1 ? CELL_SIDE_MAX : WHOLE_SIDE_MAX;
    VipsImage *piece = vips_image_new_memory();
    VipsImage *scope = vips_image_new();
    VipsImage **steps = (VipsImage **)vips_object_local_array(VIPS_OBJECT(scope), 3);
    bool ok =
        vips_crop(sheet, &steps[0], area.left, area.top, area.width, area.height, NULL) == 0 &&
        vips_thumbnail_image(steps[0], &steps[1], side, "size", VIPS_SIZE_DOWN, NULL) == 0 &&
        (steps[2] = with_alpha(steps[1])) && vips_image_write(steps[2], piece) == 0;
    g_object_unref(scope);
    const char *shape = json_text_at(cut, "shape");
    if (!ok)
        g_clear_object(&piece);
    else if (strcmp(shape, "own") != 0)
        trim(piece, shape);
    return piece;
}
