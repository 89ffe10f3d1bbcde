/* toybox-zip: the only program that opens and makes zip packs. */
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <zip.h>

#include "base/frames.h"
#include "base/memory.h"
#include "base/text.h"
#include "pack/pack_path.h"
#include "worker/confined/answering.h"
#include "worker/zip_job.h"

#define MEMORY_BYTES ((uint64_t)2 << 30)

enum {
    READ_SIZE = 256 * 1024,
    FILE_TIME = 946728000, /* one time for all, so that equal packs give equal archives */
};

static bool refuse_damaged(Error *err)
{
    return fail(err, ERR_INVALID, "That zip is damaged or cut short.");
}

static bool refuse_large(Error *err)
{
    return fail(err, ERR_LIMIT, "That zip unpacks to more than the limit of %d MB and %d files.",
                PACK_MEGABYTES_MAX, PACK_FILES_MAX);
}

/* Without ZIP_CHECKCONS, which refuses what some honest programs write. Sizes and checksums are
 * checked as each file is read, and repeated names by the server. */
static zip_t *open_archive(Slice bytes, int flags, zip_source_t **source)
{
    *source = zip_source_buffer_create(bytes.data, bytes.size, 0, NULL);
    return *source ? zip_open_from_source(*source, flags, NULL) : NULL;
}

static bool is_special(zip_t *archive, zip_uint64_t index)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    mode_t type = (attributes >> 16) & S_IFMT;
    return system == ZIP_OPSYS_UNIX && type != 0 && type != S_IFREG && type != S_IFDIR;
}

static bool check_entry(zip_t *archive, const zip_stat_t *entry, Error *err)
{
    if (!pack_path_is_safe(entry->name))
        return fail(err, ERR_INVALID, "That zip has a path that may lead out of it: %s",
                    entry->name);
    if (is_special(archive, entry->index))
        return fail(err, ERR_INVALID, "That zip has a link, which a pack may not: %s", entry->name);
    if (zip_name_locate(archive, entry->name, 0) != (zip_int64_t)entry->index)
        return fail(err, ERR_INVALID, "That zip has two files of one name: %s", entry->name);
    return entry->encryption_method == ZIP_EM_NONE ||
           fail(err, ERR_INVALID, "That zip is locked with a password.");
}

/* Everything that the directory shows is refused before a byte is unpacked. */
static bool check_directory(zip_t *archive, zip_uint64_t count, Error *err)
{
    zip_uint64_t room = PACK_BYTES_MAX;
    if (count > PACK_FILES_MAX)
        return refuse_large(err);
    for (zip_uint64_t i = 0; i < count; i++) {
        zip_stat_t entry;
        if (zip_stat_index(archive, i, 0, &entry) != 0)
            return refuse_damaged(err);
        if (!check_entry(archive, &entry, err))
            return false;
        if (entry.size > room)
            return refuse_large(err);
        room -= entry.size;
    }
    return true;
}

static bool is_wanted(const char *path)
{
    return !text_ends_with(path, "/") && path[0] != '.' && !strstr(path, "/.") &&
           !text_starts_with(path, "__MACOSX/");
}

/* libzip reads on past the size that an entry declares, so the bytes are counted here. */
static bool add_entry(zip_t *archive, const zip_stat_t *entry, Buffer *answer, Error *err)
{
    zip_file_t *file = zip_fopen_index(archive, entry->index, 0);
    if (!file)
        return fail(err, ERR_INVALID, "That zip is damaged, or compressed in an unusual way.");
    frames_add(answer, slice_of(entry->name));
    frames_add_number(answer, (uint32_t)entry->size);
    zip_uint64_t total = 0;
    zip_int64_t size = 0;
    while (total <= entry->size &&
           (size = zip_fread(file, buffer_room(answer, READ_SIZE), READ_SIZE)) > 0) {
        answer->size += (size_t)size;
        total += (zip_uint64_t)size;
    }
    zip_fclose(file);
    if (size < 0)
        return refuse_damaged(err);
    return total == entry->size ||
           fail(err, ERR_INVALID, "That zip gives a false size for %s.", entry->name);
}

static bool unpack(Slice input, Buffer *answer, Error *err)
{
    zip_source_t *source = NULL;
    zip_t *archive = open_archive(input, ZIP_RDONLY, &source);
    if (!archive)
        return refuse_damaged(err);
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(archive, 0);
    bool ok = check_directory(archive, count, err);
    for (zip_uint64_t i = 0; ok && i < count; i++) {
        zip_stat_t entry;
        zip_stat_index(archive, i, 0, &entry);
        ok = !is_wanted(entry.name) || add_entry(archive, &entry, answer, err);
    }
    return ok;
}

static bool put_file(zip_t *archive, Slice path, Slice data)
{
    char *name = memory_copy(path.data, path.size);
    zip_source_t *source = zip_source_buffer(archive, data.data, data.size, 0);
    zip_int64_t added = source ? zip_file_add(archive, name, source, ZIP_FL_ENC_UTF_8) : -1;
    zip_int32_t method = text_ends_with(name, ".webp") ? ZIP_CM_STORE : ZIP_CM_DEFLATE;
    free(name);
    zip_uint64_t index = (zip_uint64_t)added;
    return added >= 0 && zip_set_file_compression(archive, index, method, 6) == 0 &&
           zip_file_set_mtime(archive, index, FILE_TIME, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX,
                                            (zip_uint32_t)(S_IFREG | 0644) << 16) == 0;
}

static bool add_written(zip_source_t *source, Buffer *answer)
{
    zip_int64_t size = zip_source_open(source);
    while (size >= 0 &&
           (size = zip_source_read(source, buffer_room(answer, READ_SIZE), READ_SIZE)) > 0)
        answer->size += (size_t)size;
    return size == 0;
}

static bool pack(Slice input, Buffer *answer, Error *err)
{
    zip_source_t *source = NULL;
    zip_t *archive = open_archive((Slice){ 0 }, ZIP_TRUNCATE, &source);
    bool ok = archive != NULL;
    if (ok)
        zip_source_keep(source);
    for (Slice path, data; ok && frames_take(&input, &path) && frames_take(&input, &data);)
        ok = put_file(archive, path, data);
    return (ok && zip_close(archive) == 0 && add_written(source, answer)) ||
           fail(err, ERR_FAULT, "The zip could not be made.");
}

int main(int argc, char **argv)
{
    bool unpacks = argc == 2 && strcmp(argv[1], ZIP_UNPACK) == 0;
    if (!unpacks && (argc != 2 || strcmp(argv[1], ZIP_PACK) != 0))
        return answering_explain(argc, argv, "opens and makes zips");
    confine_begin();
    /* Without a zone, the C library looks for the system's again at each file's time. */
    setenv("TZ", "UTC0", true);
    tzset();
    answering_run((Confinement){ MEMORY_BYTES, ZIP_SECONDS + 1 }, unpacks ? unpack : pack);
}
