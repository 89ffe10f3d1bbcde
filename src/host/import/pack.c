/* A zip pack, which needs only to be checked. */
#include <inttypes.h>
#include <stdlib.h>

#include "exchange/pack_open.h"
#include "exchange/pack_pictures.h"
#include "host/import/importing.h"
#include "host/tables/save_trial.h"
#include "pack/pack_json.h"
#include "pack/pack_text.h"

/* Parsed JSON takes many times the memory of its text. */
static bool check_sizes(const Import *import, Error *err)
{
    static const char *const parsed[] = { MANIFEST, SET_UP_FILE, RULES_FILE };
    int64_t most = import->media.limits->save_bytes;
    for (size_t i = 0; i < COUNT_OF(parsed); i++) {
        const PackFile *file = pack_file(import->pack, parsed[i]);
        if (file && file->size > (size_t)most)
            return fail(err, ERR_LIMIT, "A pack's %s may be at most %" PRId64 " bytes.", parsed[i],
                        most);
    }
    return true;
}

/* Empty for a file that is absent or broken, which the pack's trial reports. */
static json_t *read_object(const Pack *pack, const char *path)
{
    Diagnostics ignored = { 0 };
    PackJson file;
    bool ok = pack_json_open(&file, pack, path, INT32_MAX, &ignored);
    json_t *object = ok ? json_incref(file.root) : json_object();
    pack_json_close(&file);
    diagnostics_free(&ignored);
    return object;
}

/* One that does not fit its name is left for the trial, which says which it is. */
static bool check_pictures(const Import *import, Error *err)
{
    Pictures pictures = { 0 };
    for (size_t i = 0; i < import->pictures->files.count; i++) {
        Picture picture = pack_pictures_picture(&import->pictures->files.items[i]);
        if (pictures_name_fits(&picture))
            array_push(&pictures, picture);
    }
    bool ok = save_trial_pictures(import->media, &pictures, err);
    free(pictures.items);
    return ok;
}

static bool check_tabletop(const Pack *pack, Error *err)
{
    const Marker *marker = ruleset_marker_in(pack);
    return !marker || fail(err, ERR_INVALID,
                           "That is a game with rules, in %s. Add it under Games, in the lobby.",
                           marker->file);
}

bool import_pack(Import *import, Slice file, Error *err)
{
    import_set_kind(import, "pack");
    import->pack = pack_from_zip(import->name, file, import->media.cancelled, err);
    if (!import->pack)
        return fail(err, err->code == ERR_NOT_FOUND ? ERR_INVALID : err->code, "%s", err->message);
    pack_free(import->pictures);
    import->pictures = pack_pictures_take(import->pack);
    if (!check_sizes(import, err) || !check_tabletop(import->pack, err))
        return false;
    json_t *manifest = read_object(import->pack, MANIFEST);
    import_set_name(import, json_text_at(manifest, "name"));
    json_decref(manifest);
    import->set_up = read_object(import->pack, SET_UP_FILE);
    json_object_del(import->set_up, "format");
    const PackFile *rules = pack_file(import->pack, RULES_FILE);
    if (rules)
        pack_text_decode(rules, &import->rules);
    return check_pictures(import, err);
}
