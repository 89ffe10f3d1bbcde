#include "worker/fetch.h"

#include "base/frames.h"
#include "worker/asking.h"

/* For the worker to start, and to report its own time running out. */
enum { SPARE_SECONDS = 10 };

const char *const fetching_names[] = { FETCH_FROM_PUBLIC, FETCH_FROM_ANY, "off", NULL };

static bool read_results(Slice rest, Fetched *files, size_t count, Error *err)
{
    for (Fetched *file = files; file < files + count; file++) {
        uint32_t code = 0;
        if (!frames_take_number(&rest, &code) || !frames_take(&rest, &file->bytes))
            return fail(err, ERR_FAULT, "The server's fetching went wrong.");
        file->error.code = ERR_NONE;
        if (code != ERR_NONE)
            error_set(&file->error,
                      code == ERR_FORBIDDEN || code == ERR_LIMIT ? (ErrorCode)code : ERR_INVALID,
                      "%.*s", (int)file->bytes.size, file->bytes.data);
    }
    return true;
}

bool fetch_all(Media media, Fetching fetching, Fetched *files, size_t count, Buffer *storage,
               Error *err)
{
    if (fetching == FETCHING_OFF)
        return fail(err, ERR_FORBIDDEN,
                    "This server does not fetch pictures. Upload the file instead.");
    char bytes[INT_TEXT_SIZE];
    char seconds[INT_TEXT_SIZE];
    int_to_text(bytes, media.limits->picture_bytes);
    int_to_text(seconds, media.limits->fetch_seconds);
    Buffer urls = { 0 };
    for (size_t i = 0; i < count; i++)
        frames_add(&urls, slice_of(files[i].url));
    WorkerJob job = { .arguments = (const char *[]){ FETCH_PROGRAM, fetching_names[fetching], bytes,
                                                     seconds, NULL },
                      .input = buffer_slice(&urls),
                      .output_bytes_max =
                          count * ((size_t)media.limits->picture_bytes + sizeof(Error)),
                      .seconds = media.limits->fetch_seconds + SPARE_SECONDS,
                      .cancelled = media.cancelled };
    bool ok = asking_run(&job, "web address", storage, err) &&
              read_results(buffer_slice(storage), files, count, err);
    buffer_free(&urls);
    return ok;
}
