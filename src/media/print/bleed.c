#include "media/print/bleed.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/memory.h"

/* Shares of a picture that are opaque. A hexagon has three quarters. */
#define SHAPED_SHARE_MIN 0.68
#define OBLONG_SHARE_MIN 0.95

enum {
    RGB = 3,
    RGBA = 4,
    WHITE = 255,
    OPAQUE_MIN = 250,
};

/* The first and last opaque pixels of a row. It has none if `first` is the greater. */
typedef struct {
    int first;
    int last;
} Span;

typedef struct {
    VipsImage *picture;
    Span *spans;
    Span *cores; /* the same, within the rim */
    int reach;   /* of the bleed, from the cores; 0 for none */
} Shape;

static const uint8_t *pixel_at(const VipsImage *picture, int x, int y)
{
    return picture->data + ((size_t)y * (size_t)picture->Xsize + (size_t)x) * RGBA;
}

static Span span_of(const VipsImage *picture, int y)
{
    Span span = { 0, picture->Xsize - 1 };
    while (span.first <= span.last && pixel_at(picture, span.first, y)[RGB] < OPAQUE_MIN)
        span.first++;
    while (span.last > span.first && pixel_at(picture, span.last, y)[RGB] < OPAQUE_MIN)
        span.last--;
    return span;
}

static double opaque_share(const VipsImage *picture)
{
    size_t pixels = (size_t)picture->Xsize * (size_t)picture->Ysize;
    size_t opaque = 0;
    for (size_t i = 0; i < pixels; i++)
        opaque += picture->data[i * RGBA + RGB] >= OPAQUE_MIN;
    return (double)opaque / (double)pixels;
}

static Span core_of(const Shape *shape, int y, int rim)
{
    if (y < rim || y + rim >= shape->picture->Ysize)
        return (Span){ 1, 0 };
    Span above = shape->spans[y - rim];
    Span below = shape->spans[y + rim];
    return (Span){ MAX(above.first, below.first) + rim, MIN(above.last, below.last) - rim };
}

static Shape shape_of(VipsImage *picture, Bleed bleed)
{
    size_t bytes = (size_t)picture->Ysize * sizeof(Span);
    Shape shape = { picture, memory_new(bytes), memory_new(bytes) };
    for (int y = 0; y < picture->Ysize; y++)
        shape.spans[y] = span_of(picture, y);
    for (int y = 0; y < picture->Ysize; y++)
        shape.cores[y] = core_of(&shape, y, bleed.rim);
    double share = opaque_share(picture);
    int depth = MAX(bleed.x, bleed.y);
    if (share >= OBLONG_SHARE_MIN)
        shape.reach = 2 * (depth + bleed.rim) + MIN(picture->Xsize, picture->Ysize) / 8;
    else if (share >= SHAPED_SHARE_MIN && depth > 0)
        shape.reach = depth + 2 * bleed.rim;
    return shape;
}

/* The nearest pixel of the cores that is within reach, or NULL. */
static const uint8_t *nearest_core(const Shape *shape, int x, int y)
{
    const uint8_t *nearest = NULL;
    int least = shape->reach * shape->reach;
    /* Rows are tried nearest first: 0, 1, -1, 2, -2. */
    for (int away = 0; least > away * away; away = away > 0 ? -away : 1 - away) {
        int row = y + away;
        if (row < 0 || row >= shape->picture->Ysize)
            continue;
        Span core = shape->cores[row];
        int column = CLAMP(x, core.first, core.last);
        int distance = away * away + (column - x) * (column - x);
        if (core.first <= core.last && distance < least) {
            least = distance;
            nearest = pixel_at(shape->picture, column, row);
        }
    }
    return nearest;
}

static void lay_over(uint8_t *under, const uint8_t *over)
{
    for (int band = 0; band < RGB; band++)
        under[band] =
            (uint8_t)((over[band] * over[RGB] + under[band] * (WHITE - over[RGB])) / WHITE);
}

/* `x` and `y` are in the picture's pixels, and may be outside it. */
static void paint_pixel(const Shape *shape, int x, int y, uint8_t *pixel)
{
    const VipsImage *picture = shape->picture;
    bool in_picture = x >= 0 && y >= 0 && x < picture->Xsize && y < picture->Ysize;
    bool in_shape = in_picture && x >= shape->spans[y].first && x <= shape->spans[y].last;
    const uint8_t *carried = in_shape ? NULL : nearest_core(shape, x, y);
    memset(pixel, WHITE, RGB);
    if (carried)
        lay_over(pixel, carried);
    if (in_picture)
        lay_over(pixel, pixel_at(picture, x, y));
}

static VipsImage *bleed_shaped(VipsImage *picture, Bleed bleed)
{
    Shape shape = shape_of(picture, bleed);
    int width = picture->Xsize + 2 * bleed.x;
    int height = picture->Ysize + 2 * bleed.y;
    size_t size = (size_t)width * (size_t)height * RGB;
    uint8_t *pixels = memory_new(size);
    uint8_t *pixel = pixels;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++, pixel += RGB)
            paint_pixel(&shape, x - bleed.x, y - bleed.y, pixel);
    }
    VipsImage *bled =
        vips_image_new_from_memory_copy(pixels, size, width, height, RGB, VIPS_FORMAT_UCHAR);
    free(pixels);
    free(shape.spans);
    free(shape.cores);
    return bled;
}

VipsImage *bleed_picture(VipsImage *picture, Bleed bleed)
{
    if (picture->Bands == RGBA)
        return bleed_shaped(picture, bleed);
    VipsImage *bled = NULL;
    vips_embed(picture, &bled, bleed.x, bleed.y, picture->Xsize + 2 * bleed.x,
               picture->Ysize + 2 * bleed.y, "extend", VIPS_EXTEND_COPY, NULL);
    return bled;
}
