#include "pack/pack.h"

#include <errno.h>
#include <fts.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/text.h"

Pack *pack_new(const char *id)
{
    Pack *pack = memory_new(sizeof *pack);
    pack->id = memory_copy_text(id);
    return pack;
}

void pack_add(Pack *pack, const char *path, Slice data)
{
    PackFile file = { memory_copy_text(path), memory_copy(data.data, data.size), data.size };
    array_push(&pack->files, file);
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const PackFile *)a)->path, ((const PackFile *)b)->path);
}

void pack_seal(Pack *pack)
{
    array_sort(&pack->files, by_path);

    uint8_t hash[PACK_VERSION_SIZE / 2];
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof hash);
    for (size_t i = 0; i < pack->files.count; i++) {
        const PackFile *file = &pack->files.items[i];
        char size[INT_TEXT_SIZE];
        int_to_text(size, (int64_t)file->size);
        crypto_generichash_update(&state, (const uint8_t *)file->path, strlen(file->path) + 1);
        crypto_generichash_update(&state, (const uint8_t *)size, strlen(size) + 1);
        crypto_generichash_update(&state, (const uint8_t *)file->data, file->size);
    }
    crypto_generichash_final(&state, hash, sizeof hash);
    sodium_bin2hex(pack->version, sizeof pack->version, hash, sizeof hash);
}

void pack_free(Pack *pack)
{
    if (!pack)
        return;
    if (pack->compiled)
        pack->free_compiled(pack->compiled);
    for (size_t i = 0; i < pack->files.count; i++) {
        free(pack->files.items[i].path);
        free(pack->files.items[i].data);
    }
    free(pack->files.items);
    free(pack->id);
    free(pack);
}

static bool add_from_disk(Pack *pack, const FTSENT *entry, const char *path, Error *err)
{
    FILE *file = fopen(entry->fts_accpath, "rbe");
    if (!file)
        return fail(err, ERR_INVALID, "cannot read %s: %s", entry->fts_path, strerror(errno));
    size_t size = (size_t)entry->fts_statp->st_size;
    char *data = memory_new(size);
    bool whole = fread(data, 1, size, file) == size;
    fclose(file);
    pack_add(pack, path, (Slice){ data, size });
    free(data);
    return whole || fail(err, ERR_INVALID, "cannot read all of %s", entry->fts_path);
}

static bool add_tree(Pack *pack, FTS *tree, const char *folder, const char *suffix, Error *err)
{
    int64_t bytes = 0;
    for (FTSENT *entry = fts_read(tree); entry; entry = fts_read(tree)) {
        if (entry->fts_level > 0 && entry->fts_name[0] == '.') {
            fts_set(tree, entry, FTS_SKIP);
            continue;
        }
        if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS)
            return fail(err, ERR_INVALID, "cannot read %s: %s", entry->fts_path,
                        strerror(entry->fts_errno));
        if (entry->fts_info != FTS_F || entry->fts_level == 0 ||
            !text_ends_with(entry->fts_name, suffix))
            continue;

        bytes += entry->fts_statp->st_size;
        if (bytes > PACK_BYTES_MAX || pack->files.count == PACK_FILES_MAX)
            return fail(err, ERR_LIMIT, "%s is past the limit of %d MB and %d files", folder,
                        PACK_MEGABYTES_MAX, PACK_FILES_MAX);
        const char *path = entry->fts_path + strlen(folder);
        if (!add_from_disk(pack, entry, path + (*path == '/'), err))
            return false;
    }
    return true;
}

Pack *pack_from_folder(const char *id, const char *folder, const char *suffix, Error *err)
{
    char *roots[] = { (char *)folder, NULL };
    FTS *tree = fts_open(roots, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL);
    if (!tree) {
        error_set(err, ERR_INVALID, "cannot read %s: %s", folder, strerror(errno));
        return NULL;
    }
    Pack *pack = pack_new(id);
    bool ok = add_tree(pack, tree, folder, suffix, err);
    fts_close(tree);
    if (!ok) {
        pack_free(pack);
        return NULL;
    }
    pack_seal(pack);
    return pack;
}

const PackFile *pack_file(const Pack *pack, const char *path)
{
    PackFile wanted = { .path = (char *)path };
    if (pack->files.count == 0)
        return NULL;
    return bsearch(&wanted, pack->files.items, pack->files.count, sizeof wanted, by_path);
}
