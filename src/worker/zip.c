#include "worker/zip.h"

#include <stdlib.h>

#include "base/frames.h"
#include "worker/asking.h"
#include "worker/zip_job.h"

/* Room for each file's path, and for the archive's own bookkeeping. */
enum { OVERHEAD_BYTES = PACK_FILES_MAX * (2 * PACK_PATH_BYTES_MAX + 256) };

static bool run(const char *name, Slice input, const atomic_bool *cancelled, Buffer *result,
                Error *err)
{
    WorkerJob job = { .arguments = (const char *[]){ ZIP_PROGRAM, name, NULL },
                      .input = input,
                      .output_bytes_max = (size_t)PACK_BYTES_MAX + OVERHEAD_BYTES,
                      .seconds = ZIP_SECONDS,
                      .cancelled = cancelled };
    return asking_run(&job, "zip", result, err);
}

bool zip_is_likely(Slice bytes)
{
    return bytes.size >= 4 &&
           (memcmp(bytes.data, "PK\3\4", 4) == 0 || memcmp(bytes.data, "PK\5\6", 4) == 0);
}

/* The worker has checked all this, but what it says cannot be trusted. */
bool zip_read_files(Slice files, Pack *pack)
{
    bool ok = true;
    for (Slice path, data; ok && frames_take(&files, &path) && frames_take(&files, &data);) {
        char *text = memory_copy(path.data, path.size);
        ok = pack_path_is_safe(text) && pack->files.count < PACK_FILES_MAX;
        if (ok)
            pack_add(pack, text, data);
        free(text);
    }
    pack_seal(pack);
    for (size_t i = 1; ok && i < pack->files.count; i++)
        ok = strcmp(pack->files.items[i - 1].path, pack->files.items[i].path) != 0;
    return ok && files.size == 0;
}

bool zip_unpack(Slice zip, const atomic_bool *cancelled, Pack *pack, Error *err)
{
    Buffer files = { 0 };
    bool ok = run(ZIP_UNPACK, zip, cancelled, &files, err) &&
              (zip_read_files(buffer_slice(&files), pack) ||
               fail(err, ERR_INVALID, "That zip is damaged, or has two files of one name."));
    buffer_free(&files);
    return ok;
}

bool zip_pack(const Pack *pack, const atomic_bool *cancelled, Buffer *zip, Error *err)
{
    Buffer files = { 0 };
    for (size_t i = 0; i < pack->files.count; i++) {
        const PackFile *file = &pack->files.items[i];
        frames_add(&files, slice_of(file->path));
        frames_add(&files, (Slice){ file->data, file->size });
    }
    bool ok = run(ZIP_PACK, buffer_slice(&files), cancelled, zip, err);
    buffer_free(&files);
    return ok;
}
