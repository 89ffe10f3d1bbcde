#include "exchange/pack_open.h"

#include <fcntl.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/files.h"
#include "base/text.h"
#include "game/ruleset.h"
#include "store/pictures.h"
#include "worker/zip.h"

const char *pack_name_markers(Buffer *out)
{
    for (const Marker *marker = ruleset_markers; marker->file; marker++) {
        const char *between = marker[1].file ? ", " : " or ";
        buffer_printf(out, "%s%s", marker == ruleset_markers ? "" : between, marker->file);
    }
    return buffer_text(out);
}

static bool is_marker_file(const Marker *marker, const char *path)
{
    char head[512];
    int fd = marker->nests ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    ssize_t size = fd < 0 ? 0 : read(fd, head, sizeof head);
    if (fd >= 0)
        close(fd);
    return access(path, F_OK) == 0 &&
           ruleset_is_marker(marker, (Slice){ head, size > 0 ? (size_t)size : 0 });
}

static const Marker *marker_in_folder(const char *folder)
{
    Buffer path = { 0 };
    const Marker *marker = ruleset_markers;
    for (; marker->file; marker++) {
        buffer_clear(&path);
        buffer_printf(&path, "%s/%s", folder, marker->file);
        if (is_marker_file(marker, buffer_text(&path)))
            break;
    }
    buffer_free(&path);
    return marker->file ? marker : NULL;
}

bool pack_is_in_folder(const char *folder)
{
    return marker_in_folder(folder);
}

char *pack_enclosing_tree(const char *folder)
{
    const Marker *marker = marker_in_folder(folder);
    char *above = marker && marker->nests ? realpath(folder, NULL) : NULL;
    char *root = NULL;
    for (char *slash; above && (slash = strrchr(above, '/')) && slash > above;) {
        *slash = '\0';
        marker = marker_in_folder(above);
        if (!marker)
            continue;
        free(root);
        root = memory_copy_text(above);
        if (!marker->nests)
            break;
    }
    free(above);
    return root;
}

/* The folder, with its slash, that `file` marks as a game. NULL data for any other file. */
static Slice marked_folder(const PackFile *file)
{
    const char *path = file->path;
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    for (const Marker *marker = ruleset_markers; marker->file; marker++) {
        if (strcmp(name, marker->file) == 0 &&
            ruleset_is_marker(marker, (Slice){ file->data, file->size }))
            return (Slice){ path, (size_t)(name - path) };
    }
    return (Slice){ 0 };
}

/* The part of each path before the game's own files: nothing, or "folder/". NULL data when there is
 * no game, or there are several side by side. */
static Slice find_root(const Pack *archive)
{
    Slice root = { 0 };
    for (size_t i = 0; i < archive->files.count; i++) {
        Slice folder = marked_folder(&archive->files.items[i]);
        if (folder.data && (!root.data || folder.size < root.size))
            root = folder;
    }
    for (size_t i = 0; root.data && i < archive->files.count; i++) {
        const PackFile *file = &archive->files.items[i];
        if (marked_folder(file).data && strncmp(file->path, root.data, root.size) != 0)
            return (Slice){ 0 };
    }
    return root;
}

void pack_find_game_folder(const Pack *archive, char *folder, size_t size)
{
    Slice root = find_root(archive);
    text_copy(folder, root.size < size ? root.size + 1 : size, root.data ? root.data : "");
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

bool pack_trim_to_game(Pack *archive, const char *what, Error *err)
{
    Slice root = find_root(archive);
    if (!root.data) {
        Buffer markers = { 0 };
        error_set(err, ERR_NOT_FOUND, "%s is not a pack, which has exactly one game: a %s.", what,
                  pack_name_markers(&markers));
        buffer_free(&markers);
        return false;
    }
    if (root.size > 0) {
        char *folder = memory_copy(root.data, root.size);
        keep_only_beneath(archive, folder);
        free(folder);
    }
    return true;
}

Pack *pack_from_zip(const char *id, Slice zip, const atomic_bool *cancelled, Error *err)
{
    Pack *pack = pack_new(id);
    if (zip_unpack(zip, cancelled, pack, err) && pack_trim_to_game(pack, "That zip", err))
        return pack;
    pack_free(pack);
    return NULL;
}

char *pack_id_for(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *name = memory_copy_text(slash ? slash + 1 : path);
    if (pack_has_zip_name(name))
        name[strlen(name) - strlen(PACK_ZIP_ENDING)] = '\0';
    text_repair(name);
    char *id = text_tidy(name);
    free(name);
    return id;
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
