#include "media/print/art.h"

#include <math.h>
#include <webp/decode.h>

#include "base/frames.h"
#include "media/print/bleed.h"

#define PIXELS_PER_MM (300 / 25.4)
#define RIM_SHARE 0.006 /* of the longer side */

enum {
    QUALITY = 85,

    /* A small picture is printed large, and any flaw with it. */
    SMALL_PIXELS_MAX = 400 * 400,
    SMALL_QUALITY = 96,

    RIM_MAX = 8,

    PLAIN_SIDE_MAX = 4096,
    FIRST_CHUNK = 12, /* where a WebP names it. VP8X means that there is more than pixels */
    RGB = 3,
};

/* However thin the piece, its bleed is never more than the limit on a side allows. */
static int bleed_along(int pixels, double length, double bleed)
{
    return bleed > 0 ? (int)fmin(ceil(pixels * bleed / length), DECODED_SIDE_MAX / 8.0) : 0;
}

/* Most stored pictures are a bare WebP, opaque and no larger than is wanted. libwebp reads one
 * several times as fast as libvips does. NULL for any other. */
static VipsImage *read_plain_webp(Slice picture, int side)
{
    const uint8_t *bytes = (const uint8_t *)picture.data;
    WebPBitstreamFeatures features;
    if (picture.size < FIRST_CHUNK + 4 || memcmp(bytes, "RIFF", 4) != 0 ||
        memcmp(bytes + FIRST_CHUNK, "VP8X", 4) == 0 ||
        WebPGetFeatures(bytes, picture.size, &features) != VP8_STATUS_OK || features.has_alpha ||
        MAX(features.width, features.height) > MIN(side, PLAIN_SIDE_MAX))
        return NULL;
    uint8_t *pixels = WebPDecodeRGB(bytes, picture.size, NULL, NULL);
    size_t size = (size_t)features.width * (size_t)features.height * RGB;
    VipsImage *image =
        pixels ? vips_image_new_from_memory_copy(pixels, size, features.width, features.height, RGB,
                                                 VIPS_FORMAT_UCHAR)
               : NULL;
    WebPFree(pixels);
    return image;
}

VipsImage *art_pixels(const json_t *wanted, Slice picture, int side, int64_t pixels_max,
                      PrintArt *art, Error *err)
{
    Decoded decoded = { read_plain_webp(picture, side) };
    if (!decoded.pixels && !decode_scaled(picture, side, pixels_max, &decoded, err)) {
        error_set(err, err->code, "A picture of “%s” cannot be used. %s",
                  json_text_at(wanted, "name"), err->message);
        return NULL;
    }
    VipsImage *plain = decoded.pixels;
    double depth = json_real_at(wanted, "bleed");
    Bleed bleed = { bleed_along(plain->Xsize, json_real_at(wanted, "w"), depth),
                    bleed_along(plain->Ysize, json_real_at(wanted, "h"), depth),
                    (int)fmin(ceil(MAX(plain->Xsize, plain->Ysize) * RIM_SHARE), RIM_MAX) };
    *art =
        (PrintArt){ (uint32_t)(plain->Xsize + 2 * bleed.x), (uint32_t)(plain->Ysize + 2 * bleed.y),
                    (uint32_t)bleed.x, (uint32_t)bleed.y };
    VipsImage *pixels = bleed_picture(plain, bleed);
    g_object_unref(plain);
    if (!pixels)
        error_set(err, ERR_LIMIT, "A picture needs too much memory to print.");
    return pixels;
}

/* Colour keeps its full resolution, or coloured text would blur. */
bool art_compress(VipsImage *pixels, Buffer *jpeg, Error *err)
{
    void *bytes = NULL;
    size_t size = 0;
    int quality = pixels->Xsize * pixels->Ysize <= SMALL_PIXELS_MAX ? SMALL_QUALITY : QUALITY;
    if (vips_jpegsave_buffer(pixels, &bytes, &size, "Q", quality, "strip", true, "optimize_coding",
                             true, "subsample_mode", VIPS_FOREIGN_SUBSAMPLE_OFF, NULL) != 0)
        return fail(err, ERR_LIMIT, "A picture needs too much memory to print.");
    buffer_add(jpeg, bytes, size);
    g_free(bytes);
    return true;
}

bool art_make(const json_t *wanted, Slice picture, int64_t pixels_max, Buffer *out, Error *err)
{
    double longer = fmax(json_real_at(wanted, "w"), json_real_at(wanted, "h"));
    int side = (int)fmin(round(longer * PIXELS_PER_MM), DECODED_SIDE_MAX);
    PrintArt art;
    Buffer jpeg = { 0 };
    VipsImage *pixels = art_pixels(wanted, picture, side, pixels_max, &art, err);
    bool ok = pixels && art_compress(pixels, &jpeg, err);
    if (ok) {
        frames_add_number(out, art.width);
        frames_add_number(out, art.height);
        frames_add_number(out, art.bleed_x);
        frames_add_number(out, art.bleed_y);
        frames_add(out, buffer_slice(&jpeg));
    }
    g_clear_object(&pixels);
    buffer_free(&jpeg);
    return ok;
}

bool art_take(Slice *frames, PrintArt *art)
{
    return frames_take_number(frames, &art->width) && frames_take_number(frames, &art->height) &&
           frames_take_number(frames, &art->bleed_x) && frames_take_number(frames, &art->bleed_y) &&
           frames_take(frames, &art->jpeg);
}
