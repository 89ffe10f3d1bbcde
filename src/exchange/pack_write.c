#include "exchange/pack_write.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "exchange/pack_pictures.h"
#include "game/ruleset.h"
#include "worker/zip.h"

#define MISSING_PICTURE "/standard/chit/square-white.svg"

enum { FORMAT = 1 };

/* Takes `value`. */
static void add_json(Pack *pack, const char *path, json_t *value)
{
    char *text = json_dumps(value, JSON_INDENT(1));
    Buffer file = { 0 };
    buffer_printf(&file, "%s\n", text ? text : "");
    pack_add(pack, path, buffer_slice(&file));
    buffer_free(&file);
    free(text);
    json_decref(value);
}

Pack *pack_write_game(const TabletopGame *game)
{
    Pack *pack = pack_new("game");
    add_json(pack, MANIFEST,
             json_pack("{si ss ss}", "format", FORMAT, "engine", "tabletop", "name", game->name));
    json_t *set_up = json_pack("{si}", "format", FORMAT);
    json_object_update_missing(set_up, game->set_up);
    add_json(pack, SET_UP_FILE, set_up);
    if (game->rules.size > 0)
        pack_add(pack, RULES_FILE, game->rules);
    pack_seal(pack);
    return pack;
}

static bool add_stored(Pack *pictures, const PictureFolder *folder, const char *address)
{
    char name[PICTURE_NAME_SIZE];
    Slice asked = slice_of(address + strlen(PICTURES_PATH));
    size_t size = 0;
    bool is_name = asked.size == sizeof name - 1 && pictures_read_name(asked, name);
    int fd = is_name ? picture_folder_read(folder, name, &size) : -1;
    if (fd < 0)
        return false;
    Buffer bytes = { 0 };
    bool ok = files_read(fd, &bytes);
    if (ok)
        pack_add(pictures, address + 1, buffer_slice(&bytes));
    buffer_free(&bytes);
    close(fd);
    return ok;
}

static bool check_size(size_t files, size_t bytes, Error *err)
{
    return (files <= PACK_FILES_MAX && bytes <= PACK_BYTES_MAX) ||
           fail(err, ERR_LIMIT, "A pack may hold at most %d MB and %d files.", PACK_MEGABYTES_MAX,
                PACK_FILES_MAX);
}

static bool gather_pictures(json_t *set_up, const PictureFolder *folder, Pack *pack, size_t *bytes,
                            Error *err)
{
    PictureUses uses = { 0 };
    json_t *found = json_object();
    pack_pictures_find_uses(set_up, &uses);
    bool ok = true;
    for (size_t i = 0; ok && i < uses.count; i++) {
        const char *address = json_string_value(uses.items[i].address);
        if (json_object_get(found, address))
            continue;
        if (!add_stored(pack, folder, address)) {
            json_string_set(uses.items[i].address, MISSING_PICTURE);
            continue;
        }
        json_object_set_new(found, address, json_true());
        *bytes += pack->files.items[pack->files.count - 1].size;
        ok = check_size(pack->files.count, *bytes, err);
    }
    json_decref(found);
    free(uses.items);
    return ok;
}

static bool add_game(const TabletopGame *game, Pack *pack, size_t bytes, Error *err)
{
    Pack *own = pack_write_game(game);
    for (size_t i = 0; i < own->files.count; i++) {
        const PackFile *file = &own->files.items[i];
        pack_add(pack, file->path, (Slice){ file->data, file->size });
        bytes += file->size;
    }
    pack_free(own);
    pack_seal(pack);
    return check_size(pack->files.count, bytes, err);
}

Pack *pack_write_whole(const TabletopGame *game, const PictureFolder *folder, Error *err)
{
    Pack *pack = pack_new("game");
    size_t bytes = 0;
    if (gather_pictures(game->set_up, folder, pack, &bytes, err) &&
        add_game(game, pack, bytes, err))
        return pack;
    pack_free(pack);
    return NULL;
}

bool pack_write_zip(const TabletopGame *game, const PictureFolder *folder,
                    const atomic_bool *cancelled, int fd, Error *err)
{
    Pack *pack = pack_write_whole(game, folder, err);
    Buffer zip = { 0 };
    bool ok = pack && zip_pack(pack, cancelled, &zip, err) &&
              picture_folder_has_room(folder, (int64_t)zip.size, err) &&
              (files_write(fd, buffer_slice(&zip)) || picture_folder_refuse(err));
    buffer_free(&zip);
    pack_free(pack);
    return ok;
}

/* Sets a key for each, whether the file is JSON or Lua and however it writes the rest of the path.
 */
static void find_named_pictures(const PackFile *file, json_t *addresses)
{
    const char *end = file->data + file->size;
    const char *at = file->data;
    for (; (at = memmem(at, (size_t)(end - at), PICTURE_ENDING, strlen(PICTURE_ENDING))); at++) {
        char address[sizeof PICTURES_PATH + PICTURE_NAME_SIZE] = PICTURES_PATH;
        if (at - file->data >= PICTURE_DIGITS &&
            pictures_read_name((Slice){ at - PICTURE_DIGITS, PICTURE_NAME_SIZE - 1 },
                               address + strlen(PICTURES_PATH)))
            json_object_set_new(addresses, address, json_true());
    }
}

Pack *pack_write_copy(const Pack *pack, const PictureFolder *folder)
{
    Pack *copy = pack_new(pack->id);
    json_t *addresses = json_object();
    for (size_t i = 0; i < pack->files.count; i++) {
        const PackFile *file = &pack->files.items[i];
        pack_add(copy, file->path, (Slice){ file->data, file->size });
        find_named_pictures(file, addresses);
    }
    const char *address = NULL;
    const json_t *found = NULL;
    json_object_foreach(addresses, address, found) {
        add_stored(copy, folder, address);
    }
    json_decref(addresses);
    pack_seal(copy);
    return copy;
}
