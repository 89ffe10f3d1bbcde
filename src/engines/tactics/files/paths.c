#include "engines/tactics/files/paths.h"

#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "engines/tactics/files/spelling.h"

enum { SIBLINGS_MAX = 500 }; /* that a suggestion is sought among */

json_t *paths_index(const Pack *pack)
{
    json_t *index = json_object();
    for (size_t i = 0; i < pack->files.count; i++) {
        char *path = memory_copy_text(pack->files.items[i].path);
        for (char *slash = path; slash && !index_get(index, path);) {
            index_put(index, path, json_string(path));
            slash = strrchr(path, '/');
            if (slash)
                *slash = '\0';
        }
        free(path);
    }
    return index;
}

/* `path` from `folder`, with a slash at its start ignored. NULL when it leaves the root. */
static const char *join(Shelf *shelf, const char *folder, const char *path)
{
    char *joined = shelf_printf(shelf, "%s/%s", folder, path);
    size_t size = 0;
    for (const char *part = joined; *part;) {
        size_t length = strcspn(part, "/\\");
        const char *next = part + length + (part[length] != '\0');
        if (length == 2 && strncmp(part, "..", 2) == 0) {
            if (size == 0)
                return NULL;
            const char *slash = memrchr(joined, '/', size);
            size = slash ? (size_t)(slash - joined) : 0;
        } else if (length > 1 || (length == 1 && *part != '.')) {
            if (size > 0)
                joined[size++] = '/';
            memmove(joined + size, part, length);
            size += length;
        }
        part = next;
    }
    joined[size] = '\0';
    return joined;
}

static const char *find(Shelf *shelf, const char *folder, const char *path)
{
    const char *joined = join(shelf, folder, path);
    if (!joined || !*joined || pack_file(shelf->pack, joined))
        return joined;
    return json_string_value(index_get(shelf->paths, joined));
}

const char *path_find_file(Shelf *shelf, const char *folder, const char *path)
{
    const char *found = find(shelf, folder, path);
    return found && pack_file(shelf->pack, found) ? found : NULL;
}

const char *path_find_folder(Shelf *shelf, const char *folder, const char *path)
{
    const char *found = find(shelf, folder, path);
    return found && !pack_file(shelf->pack, found) ? found : NULL;
}

void path_report_missing(Shelf *shelf, const char *folder, const char *path, const Spot *spot,
                         Severity severity)
{
    const char *joined = join(shelf, folder, path);
    if (!joined) {
        shelf_report(shelf, severity, spot, "\"%.120s\" leads outside the pack.", path);
        return;
    }
    const char *parent = path_find_folder(shelf, "", path_folder(shelf, joined));
    size_t count = 0;
    const PackFile *files = NULL;
    if (parent && !shelf_is_swamped(shelf, spot))
        files = path_files_within(shelf, parent, &count);
    json_t *siblings = json_object();
    for (size_t i = 0; i < count && i < SIBLINGS_MAX; i++) {
        const char *name = files[i].path + strlen(parent) + (*parent != '\0');
        json_object_setn_new(siblings, name, strcspn(name, "/"), json_true());
    }
    shelf_report(shelf, severity, spot, "\"%.160s\" is missing.%s", joined,
                 spelling_hint(siblings, path_name(joined)).text);
    json_decref(siblings);
}

const char *path_need_file(Shelf *shelf, const char *folder, const json_t *named, Severity severity)
{
    const char *path = json_string_value(named);
    if (!path || !*path)
        return NULL;
    const char *found = path_find_file(shelf, folder, path);
    if (!found)
        path_report_missing(shelf, folder, path, shelf_spot(shelf, named), severity);
    return found;
}

const char *path_folder(Shelf *shelf, const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? shelf_printf(shelf, "%.*s", (int)(slash - path), path) : "";
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_stem(Shelf *shelf, const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot ? shelf_printf(shelf, "%.*s", (int)(dot - name), name) : name;
}

bool path_is_named(const char *path, const char *name)
{
    return strcasecmp(path_name(path), name) == 0;
}

bool path_is_json(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ".json") == 0;
}

bool path_is_within(const char *path, const char *folder)
{
    return !*folder || (text_starts_with(path, folder) && path[strlen(folder)] == '/');
}

static size_t files_before(const Pack *pack, const char *path)
{
    size_t low = 0;
    for (size_t high = pack->files.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(pack->files.items[middle].path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const PackFile *path_files_within(Shelf *shelf, const char *folder, size_t *count)
{
    const Pack *pack = shelf->pack;
    *count = pack->files.count;
    if (!*folder)
        return pack->files.items;
    size_t first = files_before(pack, shelf_printf(shelf, "%s/", folder));
    *count = files_before(pack, shelf_printf(shelf, "%s%c", folder, '/' + 1)) - first;
    return pack->files.items + first;
}
