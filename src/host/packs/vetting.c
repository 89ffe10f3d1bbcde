#include "host/packs/vetting.h"

#include <stdlib.h>

#include "exchange/pack_pictures.h"
#include "host/packs/pack_trial.h"
#include "host/tables/save_trial.h"

/* A pack this small is offered even when the disk is nearly full. */
enum { SMALL_BYTES = 4 << 20 };

static int64_t bytes_in(const Pack *pack)
{
    int64_t bytes = 0;
    for (size_t i = 0; i < pack->files.count; i++)
        bytes += (int64_t)pack->files.items[i].size;
    return bytes;
}

static bool keep_pictures(const PictureFolder *folder, Media media, const Pack *pictures,
                          Error *err)
{
    Pictures new = { 0 };
    for (size_t i = 0; i < pictures->files.count; i++) {
        Picture picture = pack_pictures_picture(&pictures->files.items[i]);
        if (!picture_folder_has(folder, picture.name))
            array_push(&new, picture);
    }
    bool ok = new.count == 0 ||
              (save_trial_pictures(media, &new, err) && picture_folder_add(folder, &new, err));
    free(new.items);
    return ok;
}

Ruleset *vetting_run(const Host *host, Pack *pack, const atomic_bool *cancelled, Diagnostics *found)
{
    const Catalog *catalog = host->catalog;
    int64_t bytes = bytes_in(pack);
    Pack *pictures = pack_pictures_take(pack);
    Ruleset *ruleset = pack_trial_examine(catalog, &catalog->limits, pack, pictures, found);
    Error err;
    if (ruleset &&
        !((bytes < SMALL_BYTES || picture_folder_has_room(&host->pictures, bytes, &err)) &&
          keep_pictures(&host->pictures, (Media){ host->limits, cancelled }, pictures, &err))) {
        diagnostics_add(found, MANIFEST, 1, 1, err.message);
        ruleset_free(ruleset);
        ruleset = NULL;
    }
    pack_free(pictures);
    return ruleset;
}
