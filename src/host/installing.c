#include "host/installing.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/text.h"
#include "exchange/pack_open.h"
#include "exchange/pack_pictures.h"
#include "host/save_trial.h"

typedef struct {
    Catalog *catalog;
    const PictureFolder *folder;
    Media media;
} Installing;

static bool keep_pictures(const Installing *installing, const Pack *pictures, Diagnostics *found)
{
    pack_pictures_find_altered(pictures, found);
    if (found->count > 0)
        return false;
    Pictures new = { 0 };
    for (size_t i = 0; i < pictures->files.count; i++) {
        Picture picture = pack_pictures_picture(&pictures->files.items[i]);
        if (!picture_folder_has(installing->folder, picture.name))
            array_push(&new, picture);
    }
    Error err;
    bool ok = new.count == 0 || (save_trial_pictures(installing->media, &new, &err) &&
                                 picture_folder_add(installing->folder, &new, &err));
    if (!ok)
        diagnostics_add(found, MANIFEST, 1, 1, err.message);
    free(new.items);
    return ok;
}

/* A missing picture is reported but allowed, since it may be one that was uploaded here. */
static void install_pack(const Installing *installing, Pack *pack, const char *path)
{
    Catalog *catalog = installing->catalog;
    Diagnostics found = { 0 };
    Pack *pictures = pack_pictures_take(pack);
    Ruleset *ruleset = ruleset_new(pack, catalog->standard, engines, &catalog->limits, &found);
    if (ruleset && keep_pictures(installing, pictures, &found)) {
        pack_pictures_find_missing(ruleset->pack, pictures, &found);
        array_push(&catalog->installed, ruleset);
    } else {
        ruleset_free(ruleset);
    }
    pack_free(pictures);
    Diagnostics located = { 0 };
    diagnostics_move(&located, &found, path);
    diagnostics_print(&located, stderr);
    diagnostics_free(&located);
}

static void install(const Installing *installing, const char *name, const char *path)
{
    Error err;
    char *id = text_tidy(name);
    Pack *pack = NULL;
    if (catalog_by_id(installing->catalog, id))
        error_set(&err, ERR_CONFLICT, "another game is called %s already", id);
    else
        pack = pack_open(id, path, &err);
    free(id);
    if (pack)
        install_pack(installing, pack, path);
    else
        fprintf(stderr, "toybox: %s: %s\n", path, err.message);
}

static void install_entry(const Installing *installing, const char *games, char *name)
{
    Buffer path = { 0 };
    buffer_printf(&path, "%s/%s/" MANIFEST, games, name);
    bool is_folder = access(buffer_text(&path), F_OK) == 0;
    bool is_zip = !is_folder && pack_has_zip_name(name);
    path.size -= strlen("/" MANIFEST);
    if (is_zip)
        name[strlen(name) - strlen(PACK_ZIP_ENDING)] = '\0';
    if (is_folder || is_zip)
        install(installing, name, buffer_text(&path));
    buffer_free(&path);
}

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_name(const void *a, const void *b)
{
    return strcasecmp((*(Ruleset *const *)a)->name, (*(Ruleset *const *)b)->name);
}

/* In order, so that a folder comes before the zip of its name. */
bool installing_games(Catalog *catalog, const char *games, const PictureFolder *pictures,
                      const Limits *limits, Error *err)
{
    static const atomic_bool never;
    Installing installing = { catalog, pictures, { limits, &never } };
    struct dirent **entries = NULL;
    int count = scandir(games, &entries, is_shown, alphasort);
    if (count < 0)
        return fail(err, ERR_INVALID, "cannot read the games folder %s: %s", games,
                    strerror(errno));
    for (int i = 0; i < count; i++) {
        install_entry(&installing, games, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    array_sort(&catalog->installed, by_name);
    return true;
}
