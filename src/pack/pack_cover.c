#include "pack/pack_cover.h"

#include <stdlib.h>
#include <strings.h>

#include "base/text.h"

#define STEM "cover."

static const char *find_by_stem(const Pack *pack)
{
    for (size_t i = 0; i < pack->files.count; i++) {
        const char *path = pack->files.items[i].path;
        if (strncasecmp(path, STEM, strlen(STEM)) == 0 && !strpbrk(path + strlen(STEM), "./") &&
            pack_path_is_picture(path))
            return path;
    }
    return NULL;
}

/* As people write a path: perhaps with spaces around it, backslashes, or "./" before it. */
static const PackFile *find_as_written(const Pack *pack, const char *written)
{
    char *path = text_tidy(written);
    for (char *slash = path; (slash = strchr(slash, '\\'));)
        *slash = '/';
    const PackFile *file = pack_file(pack, text_starts_with(path, "./") ? path + 2 : path);
    free(path);
    file = file ? file : pack_file(pack, written);
    return file && pack_path_is_picture(file->path) ? file : NULL;
}

const char *pack_cover_find(const Pack *pack, const json_t *manifest)
{
    const PackFile *file = find_as_written(pack, json_text_at(manifest, "cover"));
    return file ? file->path : find_by_stem(pack);
}

void pack_cover_check(const Pack *pack, const PackJson *manifest)
{
    if (!json_object_get(manifest->root, "cover") ||
        find_as_written(pack, json_text_at(manifest->root, "cover")))
        return;
    Error err;
    error_set(&err, ERR_INVALID,
              "\"cover\" must be the path of a PNG, JPEG, SVG, WebP or GIF file in this pack.");
    pack_json_warn(manifest, manifest->root, &err);
}
