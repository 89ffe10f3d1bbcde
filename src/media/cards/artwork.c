#include "media/cards/artwork.h"

#include <math.h>
#include <webp/decode.h>

enum {
    KEPT_PIXELS_MAX = 16 << 20,
    KEPT_MAX = 256,
};

static const ArtFile *find_file(const ArtFiles *files, Slice address)
{
    for (size_t i = 0; i < files->count; i++) {
        if (slice_equal(files->items[i].address, address))
            return &files->items[i];
    }
    return NULL;
}

/* libwebp averages as it scales down, which is both better and quicker than leaving it to cairo. */
static cairo_surface_t *decode(Slice bytes, int width, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    WebPDecoderConfig config;
    bool ok =
        cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS && WebPInitDecoderConfig(&config);
    if (ok) {
        int stride = cairo_image_surface_get_stride(surface);
        config.options.use_scaling = true;
        config.options.scaled_width = width;
        config.options.scaled_height = height;
        config.output.colorspace = MODE_bgrA;
        config.output.is_external_memory = true;
        config.output.u.RGBA = (WebPRGBABuffer){ cairo_image_surface_get_data(surface), stride,
                                                 (size_t)stride * (size_t)height };
        ok = WebPDecode((const uint8_t *)bytes.data, bytes.size, &config) == VP8_STATUS_OK;
        cairo_surface_mark_dirty(surface);
    }
    if (!ok)
        cairo_surface_destroy(surface);
    return ok ? surface : NULL;
}

static void forget_scaled(Artwork *artwork)
{
    for (size_t i = 0; i < artwork->scaled.count; i++)
        cairo_surface_destroy(artwork->scaled.items[i].surface);
    artwork->scaled.count = artwork->pixels = 0;
}

static cairo_surface_t *scaled(Artwork *artwork, const ArtFile *file, int width, int height)
{
    for (size_t i = 0; i < artwork->scaled.count; i++) {
        cairo_surface_t *surface = artwork->scaled.items[i].surface;
        if (artwork->scaled.items[i].file == file &&
            cairo_image_surface_get_width(surface) == width &&
            cairo_image_surface_get_height(surface) == height)
            return surface;
    }
    if (artwork->pixels > KEPT_PIXELS_MAX || artwork->scaled.count >= KEPT_MAX)
        forget_scaled(artwork);
    cairo_surface_t *surface = decode(file->bytes, width, height);
    if (surface) {
        array_push(&artwork->scaled, (ScaledArt){ file, surface });
        artwork->pixels += (size_t)width * (size_t)height;
    }
    return surface;
}

/* Draws it around the origin, which is in pixels. */
static bool paint_scaled(Artwork *artwork, cairo_t *cairo, const ArtFile *file, int width,
                         int height, double scale)
{
    double shrink = fmin(scale, 1);
    int columns = (int)fmax(1, ceil(width * shrink));
    int rows = (int)fmax(1, ceil(height * shrink));
    cairo_surface_t *surface = scaled(artwork, file, columns, rows);
    if (!surface)
        return false;
    cairo_translate(cairo, -round(columns * scale / shrink / 2), -round(rows * scale / shrink / 2));
    cairo_scale(cairo, scale / shrink, scale / shrink);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_rectangle(cairo, 0, 0, columns, rows);
    cairo_fill(cairo);
    return true;
}

void artwork_paint(Artwork *artwork, cairo_t *cairo, Slice address, cairo_rectangle_t box, Fit fit)
{
    const ArtFile *file = find_file(artwork->files, address);
    int width = 0;
    int height = 0;
    if (!file ||
        !WebPGetInfo((const uint8_t *)file->bytes.data, file->bytes.size, &width, &height)) {
        artwork->failed = true;
        return;
    }
    cairo_user_to_device(cairo, &box.x, &box.y);
    cairo_user_to_device_distance(cairo, &box.width, &box.height);
    double scale = (fit == FIT_COVER ? fmax : fmin)(box.width / width, box.height / height);
    if (scale <= 0)
        return;
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_identity_matrix(cairo);
    cairo_translate(cairo, round(box.x + box.width / 2), round(box.y + box.height / 2));
    artwork->failed |= !paint_scaled(artwork, cairo, file, width, height, scale);
    cairo_restore(cairo);
}
