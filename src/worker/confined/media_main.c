/* toybox-media: the only program that decodes what people upload. */
#include <stdio.h>
#include <unistd.h>

#include "base/files.h"
#include "base/frames.h"
#include "base/text.h"
#include "media/encode.h"
#include "worker/confined/confine.h"
#include "worker/confined/fonts.h"
#include "worker/media_job.h"

/* A progressive JPEG of 100 megapixels takes 600 MB, and the libraries map half as much again. */
#define MEMORY_BYTES ((uint64_t)2 << 30)

static bool prepare(int64_t seconds, Error *err)
{
    confine_begin();
    if (!decode_start())
        return fail(err, ERR_FAULT, "The server cannot read pictures: libvips did not start.");
    fonts_keep(); /* for text in an SVG or a PDF */
    /* The server keeps the time. This is for two threads, in case it is no longer there to. */
    return confine((Confinement){ MEMORY_BYTES, 2 * (uint64_t)seconds + 1 }) ||
           fail(err, ERR_FAULT,
                "The server cannot read pictures safely: its system does not allow seccomp.");
}

static bool check_all(Slice input, Error *err)
{
    for (Slice picture; frames_take(&input, &picture);) {
        if (!encode_check(picture, err))
            return false;
    }
    return true;
}

static bool run(const char *job, int64_t pixels_max, int64_t page, Buffer *result, Error *err)
{
    /* Neither this nor the pixels are freed: the process is about to end. */
    static Buffer input;
    if (!files_read(STDIN_FILENO, &input))
        return fail(err, ERR_FAULT, "The picture did not reach the worker.");
    if (strcmp(job, MEDIA_CHECK) == 0)
        return check_all(buffer_slice(&input), err);
    Decoded decoded;
    bool is_small_cover = strcmp(job, MEDIA_SMALL_COVER) == 0;
    if (is_small_cover || strcmp(job, MEDIA_COVER) == 0)
        return decode_scaled(buffer_slice(&input), COVER_SOURCE_SIDE, pixels_max, &decoded, err) &&
               encode_cover(&decoded, is_small_cover ? SMALL_COVER_WIDTH : COVER_WIDTH, result,
                            err);
    bool is_as_drawn = strcmp(job, MEDIA_CONVERT_AS_DRAWN) == 0;
    if (!(is_as_drawn ? decode_as_drawn(buffer_slice(&input), pixels_max, &decoded, err)
                      : decode_page(buffer_slice(&input), page, pixels_max, &decoded, err)))
        return false;
    frames_add_number(result, (uint32_t)decoded.pages);
    return encode_picture(&decoded, strcmp(job, MEDIA_CONVERT_WITH_TILES) == 0, result, err);
}

int main(int argc, char **argv)
{
    int64_t pixels_max = 0;
    int64_t seconds = 0;
    int64_t page = 0;
    if (argc != 5 || !text_to_int(argv[2], &pixels_max) || !text_to_int(argv[3], &seconds) ||
        !text_to_int(argv[4], &page)) {
        fputs(MEDIA_PROGRAM " reads pictures for toybox, which runs it when it is needed.\n",
              stderr);
        return argc == 2 && strcmp(argv[1], "--help") == 0 ? 0 : 2;
    }
    Buffer answer = { 0 };
    Error err;
    frames_add_number(&answer, ERR_NONE);
    if (!prepare(seconds, &err) || !run(argv[1], pixels_max, page, &answer, &err)) {
        buffer_clear(&answer);
        frames_add_number(&answer, err.code);
        frames_add(&answer, slice_of(err.message));
    }
    /* The libraries' own tidying up takes time, and wants files. */
    _exit(files_write(STDOUT_FILENO, buffer_slice(&answer)) ? 0 : 1);
}
