#include "host/catalog.h"

#include <stdlib.h>

#include "engines/tabletop/tabletop.h"

/* These are linked only into toybox-rules. */
static const Engine script_in_worker = { .name = "script" };
static const Engine story_in_worker = { .name = "story" };

const Engine *const engines[] = { &tabletop_engine, &script_in_worker, &story_in_worker, NULL };

Catalog *catalog_new(const char *share, Error *err)
{
    Buffer folder = { 0 };
    buffer_printf(&folder, "%s/standard", share);
    Pack *standard = pack_from_folder("standard", buffer_text(&folder), "designs.json", err);
    buffer_free(&folder);
    if (!standard) {
        error_set(err, err->code, "the standard pieces are missing: %s", err->message);
        return NULL;
    }
    Catalog *catalog = memory_new(sizeof *catalog);
    catalog->standard = standard;
    catalog->limits = limits_standard();
    return catalog;
}

void catalog_free(Catalog *catalog)
{
    if (!catalog)
        return;
    for (size_t i = 0; i < catalog->installed.count; i++)
        ruleset_free(catalog->installed.items[i]);
    for (size_t i = 0; i < catalog->older.count; i++)
        ruleset_free(catalog->older.items[i]);
    free(catalog->installed.items);
    free(catalog->older.items);
    pack_free(catalog->standard);
    free(catalog);
}

const Ruleset *catalog_by_id(const Catalog *catalog, const char *id)
{
    for (size_t i = 0; i < catalog->installed.count; i++) {
        if (strcmp(catalog->installed.items[i]->pack->id, id) == 0)
            return catalog->installed.items[i];
    }
    return NULL;
}

static const Ruleset *with_version(Ruleset *const *rulesets, size_t count, const char *version)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(rulesets[i]->pack->version, version) == 0)
            return rulesets[i];
    }
    return NULL;
}

const Ruleset *catalog_by_version(const Catalog *catalog, const char *version)
{
    const Ruleset *found =
        with_version(catalog->installed.items, catalog->installed.count, version);
    return found ? found : with_version(catalog->older.items, catalog->older.count, version);
}

const Ruleset *catalog_add_older(Catalog *catalog, Pack *pack, Error *err)
{
    Diagnostics diagnostics = { 0 };
    Ruleset *ruleset =
        ruleset_new(pack, catalog->standard, engines, &catalog->limits, &diagnostics);
    if (ruleset)
        array_push(&catalog->older, ruleset);
    else
        error_set(err, ERR_FAULT, "%s: %s", diagnostics.items[0].file,
                  diagnostics.items[0].error.message);
    diagnostics_free(&diagnostics);
    return ruleset;
}
