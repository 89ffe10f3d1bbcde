#include "cli/play_saves.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/files.h"

static void add_as_file_name(Buffer *path, const char *name)
{
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (isalnum(*at) || *at >= 0x80 || strchr(" -_", *at))
            buffer_add_char(path, (char)*at);
        else
            buffer_printf(path, "%%%02X", *at);
    }
}

static bool find_path(const Pack *pack, const char *name, Buffer *path, Error *err)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && data[0])
        buffer_printf(path, "%s/toybox/saves/", data);
    else if (home && home[0])
        buffer_printf(path, "%s/.local/share/toybox/saves/", home);
    else
        return fail(err, ERR_NOT_FOUND, "there is no home folder");
    add_as_file_name(path, pack->id);
    buffer_add_char(path, '/');
    add_as_file_name(path, name);
    buffer_add_text(path, ".json");
    return true;
}

static bool write_save(void *pack, const char *name, Slice save, Error *err)
{
    Buffer path = { 0 };
    bool ok = find_path(pack, name, &path, err);
    if (ok)
        files_make_folders_above(buffer_text(&path));
    ok = ok && files_save(buffer_text(&path), save, err);
    buffer_free(&path);
    return ok;
}

static bool read_save(void *pack, const char *name, Buffer *save)
{
    Buffer path = { 0 };
    Error err;
    bool ok = find_path(pack, name, &path, &err) &&
              files_load(buffer_text(&path), limits_standard().save_bytes, save, &err);
    buffer_free(&path);
    return ok;
}

SaveKeeper play_saves_keeper(const Pack *pack)
{
    return (SaveKeeper){ (void *)pack, write_save, read_save };
}
