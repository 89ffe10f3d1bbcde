#include "media/decode.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/memory.h"

/* As text, because vips_thumbnail_buffer does not pass its own "fail_on" on to the loader. */
#define LOAD_OPTIONS "fail_on=error"

/* The longer side of a drawing, which has no pixels of its own. */
enum {
    DRAWN_SIDE_MIN = 1024,
    DRAWN_SIDE_MAX = 4096,
};

typedef struct {
    const char *name;
    const char *loader;
    bool is_photo;
    double drawn_scale; /* for a drawing: pixels to each of its units */
    bool has_pages;
} Format;

static const Format formats[] = {
    { "PNG", "VipsForeignLoadPngBuffer" },
    { "JPEG", "VipsForeignLoadJpegBuffer", .is_photo = true },
    { "WebP", "VipsForeignLoadWebpBuffer" },
    { "GIF", "VipsForeignLoadNsgifBuffer" },
    { "HEIC", "VipsForeignLoadHeifBuffer", .is_photo = true },
    { "SVG", "VipsForeignLoadSvgBuffer", .drawn_scale = 1 },
    { "PDF", "VipsForeignLoadPdfBuffer", .drawn_scale = 200.0 / 72, .has_pages = true },
};

bool decode_start(void)
{
    /* It would otherwise unpack a large picture into a temporary file. */
    g_setenv("VIPS_DISC_THRESHOLD", "100g", true);
    /* Its vector paths are compiled as it runs, and the worker may not make memory executable. */
    g_setenv("VIPS_NOVECTOR", "1", true);
    if (VIPS_INIT("toybox-media") != 0)
        return false;
    vips_concurrency_set(2);
    vips_cache_set_max(0);
    vips_operation_block_set("VipsForeignLoad", true);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        vips_operation_block_set(formats[i].loader, false);
    return true;
}

static const Format *recognise(Slice bytes)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (vips_foreign_is_a_buffer(formats[i].loader, bytes.data, bytes.size))
            return &formats[i];
    }
    return NULL;
}

static bool refuse_damaged(const Format *format, Error *err)
{
    const char *cause = vips_error_buffer();
    if (strcasestr(cause, "encrypted"))
        return fail(err, ERR_INVALID, "That %s is locked with a password.", format->name);
    if (strcasestr(cause, "memory"))
        return fail(err, ERR_LIMIT, "That %s needs too much memory to read.", format->name);
    return fail(err, ERR_INVALID, "That %s is damaged or cut short.", format->name);
}

enum { SIDE_TO_SUIT = 0, SIDE_AS_DRAWN = -1, AS_DRAWN_SIDE_MIN = 256 };

/* Twice an author's own size is enough for a dense screen, and far quicker for a small sprite. */
static int drawn_side(double own, int wanted)
{
    double least = wanted == SIDE_AS_DRAWN ? CLAMP(2 * own, AS_DRAWN_SIDE_MIN, DRAWN_SIDE_MIN)
                                           : DRAWN_SIDE_MIN;
    return (int)CLAMP(own, least, DRAWN_SIDE_MAX);
}

/* Chooses the longer side of the result. `side` comes as what is wanted, or as one of those two. */
static bool choose_side(VipsImage *header, const Format *format, int64_t pixels_max, int *side,
                        Error *err)
{
    int64_t width = vips_image_get_width(header);
    int64_t height = vips_image_get_height(header);
    double longer = (double)MAX(width, height);
    double fitting =
        fmin(longer * sqrt(DECODED_PIXELS_MAX / (double)(width * height)), DECODED_SIDE_MAX);
    if (format->drawn_scale > 0) {
        *side =
            *side > 0 ? (int)fmin(*side, fitting) : drawn_side(longer * format->drawn_scale, *side);
        return true;
    }
    if (width * height > pixels_max)
        return fail(err, ERR_LIMIT,
                    "That picture is %" PRId64 " by %" PRId64 ", and the limit is %" PRId64
                    " pixels.",
                    width, height, pixels_max);
    *side = (int)fmin(*side > 0 ? fmin(*side, longer) : longer, fitting);
    return true;
}

/* Without a profile a picture is sRGB already, and converting it would shift its colours. */
static const char *profile_option(VipsImage *header)
{
    return vips_image_get_typeof(header, VIPS_META_ICC_NAME) ? "export_profile" : NULL;
}

static VipsImage *read_pixels(Slice bytes, VipsImage *header, const char *options, int side)
{
    VipsImage **steps = (VipsImage **)vips_object_local_array(VIPS_OBJECT(header), 3);
    bool ok = vips_thumbnail_buffer((void *)bytes.data, bytes.size, &steps[0], side, "height", side,
                                    "option_string", options, profile_option(header), "srgb",
                                    NULL) == 0 &&
              vips_colourspace(steps[0], &steps[1], VIPS_INTERPRETATION_sRGB, NULL) == 0 &&
              vips_cast_uchar(steps[1], &steps[2], NULL) == 0;
    return ok && (steps[2]->Bands == 3 || steps[2]->Bands == 4) ? vips_image_copy_memory(steps[2])
                                                                : NULL;
}

static bool count_pages(Slice bytes, const Format *format, int *pages, Error *err)
{
    *pages = 1;
    if (!format->has_pages)
        return true;
    VipsImage *header = vips_image_new_from_buffer(bytes.data, bytes.size, LOAD_OPTIONS, NULL);
    if (!header)
        return refuse_damaged(format, err);
    *pages = vips_image_get_n_pages(header);
    g_object_unref(header);
    return true;
}

static bool decode(Slice bytes, int64_t page, int side, int64_t pixels_max, Decoded *decoded,
                   Error *err)
{
    const Format *format = recognise(bytes);
    if (!format)
        return fail(err, ERR_INVALID,
                    "That is not a picture in a format that Toybox reads: PNG, JPEG, WebP, GIF, "
                    "SVG, HEIC or PDF.");
    int pages = 0;
    if (!count_pages(bytes, format, &pages, err))
        return false;
    if (page < 1 || page > pages)
        return fail(err, ERR_INVALID, "That %s has no page %" PRId64 ": its last is page %d.",
                    format->name, page, pages);
    char options[sizeof LOAD_OPTIONS ",page=" + INT_TEXT_SIZE] = LOAD_OPTIONS;
    if (page > 1)
        snprintf(options, sizeof options, LOAD_OPTIONS ",page=%" PRId64, page - 1);

    VipsImage *header = vips_image_new_from_buffer(bytes.data, bytes.size, options, NULL);
    if (!header)
        return refuse_damaged(format, err);
    bool ok = choose_side(header, format, pixels_max, &side, err);
    *decoded =
        (Decoded){ ok ? read_pixels(bytes, header, options, side) : NULL, format->is_photo, pages };
    g_object_unref(header);
    return ok && (decoded->pixels || refuse_damaged(format, err));
}

bool decode_picture(Slice bytes, int64_t pixels_max, Decoded *decoded, Error *err)
{
    return decode(bytes, 1, SIDE_TO_SUIT, pixels_max, decoded, err);
}

bool decode_scaled(Slice bytes, int side, int64_t pixels_max, Decoded *decoded, Error *err)
{
    return decode(bytes, 1, side, pixels_max, decoded, err);
}

bool decode_page(Slice bytes, int64_t page, int64_t pixels_max, Decoded *decoded, Error *err)
{
    return decode(bytes, page, SIDE_TO_SUIT, pixels_max, decoded, err);
}

bool decode_as_drawn(Slice bytes, int64_t pixels_max, Decoded *decoded, Error *err)
{
    return decode(bytes, 1, SIDE_AS_DRAWN, pixels_max, decoded, err);
}
