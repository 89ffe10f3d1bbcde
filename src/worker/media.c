#include "worker/media.h"

#include <stdlib.h>

#include "base/frames.h"
#include "worker/media_job.h"
#include "worker/worker.h"

enum {
    OUTPUT_BYTES_MAX = 256 << 20,
    TILES_MAX = 1024,
};

static bool refuse_crashed(Error *err)
{
    return fail(err, ERR_INVALID,
                "The picture reader stopped on that picture. It may be damaged, or too complex.");
}

static bool read_verdict(Slice *answer, Error *err)
{
    uint32_t code = 0;
    Slice message;
    if (!frames_take_number(answer, &code))
        return refuse_crashed(err);
    if (code == ERR_NONE)
        return true;
    if (!frames_take(answer, &message))
        return refuse_crashed(err);
    return fail(err, code == ERR_INVALID || code == ERR_LIMIT ? (ErrorCode)code : ERR_FAULT, "%.*s",
                (int)message.size, message.data);
}

/* On true, `result` is the part of `output` that follows the verdict. */
static bool run(Media media, const char *name, int64_t page, Slice input, Buffer *output,
                Slice *result, Error *err)
{
    char pixels[INT_TEXT_SIZE];
    char seconds[INT_TEXT_SIZE];
    char page_text[INT_TEXT_SIZE];
    int_to_text(page_text, page);
    int_to_text(pixels, media.limits->picture_pixels);
    int_to_text(seconds, media.limits->picture_seconds);
    WorkerJob job = { .arguments =
                          (const char *[]){ MEDIA_PROGRAM, name, pixels, seconds, page_text, NULL },
                      .input = input,
                      .output_bytes_max = OUTPUT_BYTES_MAX,
                      .seconds = media.limits->picture_seconds,
                      .cancelled = media.cancelled };
    switch (worker_run(&job, output)) {
    case WORKER_FINISHED:
        *result = buffer_slice(output);
        return read_verdict(result, err);
    case WORKER_MISSING:
        return fail(err, ERR_FAULT, "The server cannot start " MEDIA_PROGRAM " to read pictures.");
    case WORKER_TIMED_OUT:
        return fail(err, ERR_LIMIT, "A picture may take at most %s seconds to read.", seconds);
    case WORKER_CANCELLED:
        return fail(err, ERR_UNAVAILABLE, "The server is stopping.");
    default:
        return refuse_crashed(err);
    }
}

static bool read_converted(Slice result, Converted *converted)
{
    if (!frames_take_number(&result, &converted->pages) ||
        !frames_take_number(&result, &converted->width) ||
        !frames_take_number(&result, &converted->height) ||
        !frames_take_number(&result, &converted->columns))
        return false;
    const size_t most = CONVERTED_FIRST_TILE + TILES_MAX;
    for (Slice file; converted->files.count < most && frames_take(&result, &file);)
        array_push(&converted->files, file);
    if (result.size > 0 || converted->files.count < CONVERTED_FIRST_TILE)
        return false;
    size_t tiles = converted->files.count - CONVERTED_FIRST_TILE;
    return converted->columns ? tiles > 0 && tiles % converted->columns == 0 : tiles == 0;
}

static bool convert(Media media, const char *name, int64_t page, Slice upload, Converted *converted,
                    Error *err)
{
    Slice result;
    return run(media, name, page, upload, &converted->bytes, &result, err) &&
           (read_converted(result, converted) || refuse_crashed(err));
}

bool media_convert_page(Media media, Slice upload, int64_t page, bool with_tiles,
                        Converted *converted, Error *err)
{
    return convert(media, with_tiles ? MEDIA_CONVERT_WITH_TILES : MEDIA_CONVERT, page, upload,
                   converted, err);
}

bool media_convert_as_drawn(Media media, Slice file, Converted *converted, Error *err)
{
    return convert(media, MEDIA_CONVERT_AS_DRAWN, 1, file, converted, err);
}

bool media_convert(Media media, Slice upload, bool with_tiles, Converted *converted, Error *err)
{
    return media_convert_page(media, upload, 1, with_tiles, converted, err);
}

bool media_convert_cover(Media media, Slice file, bool is_small, Converted *converted, Error *err)
{
    Slice result;
    Slice image;
    const char *job = is_small ? MEDIA_SMALL_COVER : MEDIA_COVER;
    if (!run(media, job, 1, file, &converted->bytes, &result, err))
        return false;
    if (!frames_take(&result, &image) || result.size > 0)
        return refuse_crashed(err);
    array_push(&converted->files, image);
    return true;
}

void media_free_converted(Converted *converted)
{
    free(converted->files.items);
    buffer_free(&converted->bytes);
}

bool media_check(Media media, Slice frames, Error *err)
{
    Buffer output = { 0 };
    Slice result;
    bool ok = run(media, MEDIA_CHECK, 1, frames, &output, &result, err);
    buffer_free(&output);
    return ok;
}
