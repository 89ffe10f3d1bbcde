#include "media/encode.h"

#include <webp/encode.h>

#include "base/frames.h"
#include "base/memory.h"

enum {
    THUMBNAIL_SIDE = 256,
    UNTILED_SIDE_MAX = 1024,
    TILE_SIDE_MIN = 256,

    QUALITY = 88,
    EFFORT = 2, /* of 6: twice as fast as the default, for a few percent more bytes */
    FRUGAL_QUALITY = 65,
    FRUGAL_EFFORT = 6,
    LOSSLESS_PIXELS_MAX = 512 * 512,
    SHARP_PIXELS_MAX = 2 << 20,

    RIFF_HEADER_SIZE = 12,
    CHUNK_HEADER_SIZE = 8,
};

/* Lossy WebP halves the resolution of colour, which shows on small art and on coloured text. */
typedef struct {
    bool lossless;
    bool sharp;
    bool frugal; /* bytes matter more than time or fine detail */
} Style;

static Style style_for(const Decoded *decoded)
{
    int64_t pixels = (int64_t)decoded->pixels->Xsize * decoded->pixels->Ysize;
    return (Style){ .lossless = !decoded->is_photo && pixels <= LOSSLESS_PIXELS_MAX,
                    .sharp = pixels <= SHARP_PIXELS_MAX };
}

static bool import_area(WebPPicture *picture, VipsImage *image, VipsRect area)
{
    picture->width = area.width;
    picture->height = area.height;
    int stride = image->Xsize * image->Bands;
    const uint8_t *corner = image->data + (area.top * stride + area.left * image->Bands);
    return image->Bands == 4 ? WebPPictureImportRGBA(picture, corner, stride)
                             : WebPPictureImportRGB(picture, corner, stride);
}

/* With libwebp itself, because libvips writes EXIF even when told to strip it. */
static bool add_area(VipsImage *image, VipsRect area, Style style, Buffer *out)
{
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture))
        return false;
    config.quality = style.frugal ? FRUGAL_QUALITY : QUALITY;
    config.method = style.frugal ? FRUGAL_EFFORT : EFFORT;
    config.lossless = style.lossless;
    config.use_sharp_yuv = style.sharp;

    WebPMemoryWriter written;
    WebPMemoryWriterInit(&written);
    picture.use_argb = style.lossless || style.sharp;
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &written;
    bool ok = import_area(&picture, image, area) && WebPEncode(&config, &picture);
    if (ok)
        frames_add(out, (Slice){ (const char *)written.mem, written.size });
    WebPPictureFree(&picture);
    WebPMemoryWriterClear(&written);
    return ok;
}

static bool add_whole(VipsImage *image, Style style, Buffer *out)
{
    return add_area(image, (VipsRect){ 0, 0, image->Xsize, image->Ysize }, style, out);
}

bool encode_plain(VipsImage *pixels, Buffer *out)
{
    return vips_image_wio_input(pixels) == 0 && add_whole(pixels, (Style){ 0 }, out);
}

static bool add_thumbnail(VipsImage *image, Style style, Buffer *out)
{
    VipsImage *small = NULL;
    if (vips_thumbnail_image(image, &small, THUMBNAIL_SIDE, "size", VIPS_SIZE_DOWN, NULL) != 0)
        return false;
    style.sharp = true;
    bool ok = vips_image_wio_input(small) == 0 && add_whole(small, style, out);
    g_object_unref(small);
    return ok;
}

bool encode_cover(const Decoded *decoded, int width, Buffer *out, Error *err)
{
    VipsImage *cover = NULL;
    bool ok = vips_thumbnail_image(decoded->pixels, &cover, width, "height", width * 9 / 16, "crop",
                                   VIPS_INTERESTING_CENTRE, NULL) == 0 &&
              vips_image_wio_input(cover) == 0 &&
              add_whole(cover, (Style){ .sharp = true, .frugal = true }, out);
    g_clear_object(&cover);
    return ok || fail(err, ERR_LIMIT, "That picture cannot be made into a cover.");
}

static int tiles_along(int side)
{
    return MAX(1, side / TILE_SIDE_MIN);
}

static int tile_edge(int side, int index)
{
    return side * index / tiles_along(side);
}

static bool add_tile(VipsImage *image, int column, int row, Style style, Buffer *out)
{
    VipsRect tile = { tile_edge(image->Xsize, column), tile_edge(image->Ysize, row) };
    tile.width = tile_edge(image->Xsize, column + 1) - tile.left;
    tile.height = tile_edge(image->Ysize, row + 1) - tile.top;
    return add_area(image, tile, style, out);
}

bool encode_picture(const Decoded *decoded, bool with_tiles, Buffer *out, Error *err)
{
    VipsImage *image = decoded->pixels;
    bool tiled = with_tiles && MAX(image->Xsize, image->Ysize) > UNTILED_SIDE_MAX;
    int columns = tiled ? tiles_along(image->Xsize) : 0;
    frames_add_number(out, (uint32_t)image->Xsize);
    frames_add_number(out, (uint32_t)image->Ysize);
    frames_add_number(out, (uint32_t)columns);

    Style style = style_for(decoded);
    bool ok = add_whole(image, style, out) && add_thumbnail(image, style, out);
    for (int i = 0; ok && i < columns * tiles_along(image->Ysize); i++)
        ok = add_tile(image, i % columns, i / columns, style, out);
    return ok || fail(err, ERR_LIMIT, "That picture needs too much memory to store.");
}

static size_t little_endian(const char *bytes)
{
    uint32_t number = 0;
    memcpy(&number, bytes, sizeof number);
    return GUINT32_FROM_LE(number);
}

/* True for a WebP with no metadata, no animation and nothing after its end. */
static bool holds_only_pixels(Slice file)
{
    static const char *const chunks[] = { "VP8X", "ALPH", "VP8 ", "VP8L" }; /* in their order */
    if (file.size < RIFF_HEADER_SIZE || memcmp(file.data, "RIFF", 4) != 0 ||
        memcmp(file.data + CHUNK_HEADER_SIZE, "WEBP", 4) != 0 ||
        little_endian(file.data + 4) != file.size - CHUNK_HEADER_SIZE)
        return false;
    size_t at = RIFF_HEADER_SIZE;
    for (size_t i = 0; i < COUNT_OF(chunks) && at + CHUNK_HEADER_SIZE <= file.size; i++) {
        size_t size = little_endian(file.data + at + 4);
        if (memcmp(file.data + at, chunks[i], 4) == 0)
            at += CHUNK_HEADER_SIZE + size + size % 2;
    }
    return at == file.size;
}

bool encode_check(Slice stored, Error *err)
{
    if (!holds_only_pixels(stored))
        return fail(err, ERR_INVALID, "It is not in the form that Toybox stores.");
    VipsImage *image = vips_image_new_from_buffer(stored.data, stored.size, "", "fail_on",
                                                  VIPS_FAIL_ON_WARNING, NULL);
    /* Scaling rounds the shorter side, which can add a row. */
    bool fits = image && MAX(image->Xsize, image->Ysize) <= DECODED_SIDE_MAX &&
                image->Xsize * image->Ysize <= DECODED_PIXELS_MAX + DECODED_SIDE_MAX;
    VipsImage *pixels = fits ? vips_image_copy_memory(image) : NULL;
    bool ok = pixels || fail(err, ERR_INVALID, "It is damaged, or larger than Toybox stores.");
    g_clear_object(&pixels);
    g_clear_object(&image);
    return ok;
}
