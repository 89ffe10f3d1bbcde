#include "exchange/pack_open.h"

#include <stdlib.h>
#include <strings.h>

#include "base/files.h"
#include "base/text.h"
#include "game/ruleset.h"
#include "store/pictures.h"
#include "worker/zip.h"

/* The part of each path before the game's own files: nothing, or "folder/". Empty with NULL data
 * when there is no manifest, or no telling which is meant. */
static Slice find_root(const Pack *archive)
{
    Slice root = { 0 };
    if (pack_file(archive, MANIFEST))
        return slice_of("");
    for (size_t i = 0; i < archive->files.count; i++) {
        const char *path = archive->files.items[i].path;
        if (!text_ends_with(path, "/" MANIFEST))
            continue;
        if (root.data)
            return (Slice){ 0 };
        root = (Slice){ path, strlen(path) - strlen(MANIFEST) };
    }
    return root;
}

static void keep_only_beneath(Pack *pack, const char *root)
{
    size_t length = strlen(root);
    size_t kept = 0;
    for (size_t i = 0; i < pack->files.count; i++) {
        PackFile file = pack->files.items[i];
        if (text_starts_with(file.path, root)) {
            memmove(file.path, file.path + length, strlen(file.path + length) + 1);
            pack->files.items[kept++] = file;
        } else {
            free(file.path);
            free(file.data);
        }
    }
    pack->files.count = kept;
    pack_seal(pack);
}

Pack *pack_from_zip(const char *id, Slice zip, const atomic_bool *cancelled, Error *err)
{
    Pack *pack = pack_new(id);
    bool ok = zip_unpack(zip, cancelled, pack, err);
    Slice root = ok ? find_root(pack) : (Slice){ 0 };
    if (!root.data) {
        if (ok)
            error_set(err, ERR_NOT_FOUND,
                      "That zip is not a pack, which has exactly one " MANIFEST ".");
        pack_free(pack);
        return NULL;
    }
    if (root.size > 0) {
        char *folder = memory_copy(root.data, root.size);
        keep_only_beneath(pack, folder);
        free(folder);
    }
    return pack;
}

bool pack_has_zip_name(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending && strcasecmp(ending, PACK_ZIP_ENDING) == 0;
}

Pack *pack_open(const char *id, const char *path, Error *err)
{
    static const atomic_bool never;
    struct stat facts;
    if (stat(path, &facts) == 0 && S_ISDIR(facts.st_mode))
        return pack_from_folder(id, path, "", err);
    Buffer zip = { 0 };
    Pack *pack = files_load(path, PACK_BYTES_MAX, &zip, err)
                     ? pack_from_zip(id, buffer_slice(&zip), &never, err)
                     : NULL;
    buffer_free(&zip);
    return pack;
}

const PackFile *pack_picture(const Pack *pack, const char *address)
{
    return text_starts_with(address, PICTURES_PATH) ? pack_file(pack, address + 1) : NULL;
}
