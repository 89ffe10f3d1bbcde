#include "host/catalog.h"

#include <stdlib.h>

#include "engines/tabletop/standard.h"
#include "engines/tabletop/tabletop.h"

/* These are linked only into toybox-rules. */
static const Engine script_in_worker = { .name = "script" };
static const Engine story_in_worker = { .name = "story" };
static const Engine tactics_in_worker = { .name = "tactics" };

const Engine *const engines[] = { &tabletop_engine, &script_in_worker, &story_in_worker,
                                  &tactics_in_worker, NULL };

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
    standard_share(standard);
    Catalog *catalog = memory_new(sizeof *catalog);
    catalog->standard = standard;
    catalog->limits = limits_standard();
    return catalog;
}

void catalog_free(Catalog *catalog)
{
    if (!catalog)
        return;
    for (size_t i = 0; i < catalog->held.count; i++)
        ruleset_free(catalog->held.items[i].ruleset);
    free(catalog->held.items);
    pack_free(catalog->standard);
    free(catalog);
}

const Ruleset *catalog_find(Catalog *catalog, const char *id, const char *version)
{
    for (size_t i = 0; i < catalog->held.count; i++) {
        Held *held = &catalog->held.items[i];
        const Pack *pack = held->ruleset->pack;
        if (strcmp(pack->version, version) == 0 && strcmp(pack->id, id) == 0) {
            held->holders++;
            return held->ruleset;
        }
    }
    return NULL;
}

const Ruleset *catalog_adopt(Catalog *catalog, Ruleset *ruleset)
{
    const Ruleset *equal = catalog_find(catalog, ruleset->pack->id, ruleset->pack->version);
    if (equal) {
        ruleset_free(ruleset);
        return equal;
    }
    array_push(&catalog->held, (Held){ ruleset, 1 });
    return ruleset;
}

const Ruleset *catalog_hold(Catalog *catalog, const Ruleset *ruleset)
{
    return catalog_find(catalog, ruleset->pack->id, ruleset->pack->version);
}

void catalog_release(Catalog *catalog, const Ruleset *ruleset)
{
    for (size_t i = 0; i < catalog->held.count; i++) {
        Held *held = &catalog->held.items[i];
        if (held->ruleset != ruleset || --held->holders > 0)
            continue;
        ruleset_free(held->ruleset);
        *held = catalog->held.items[--catalog->held.count];
        return;
    }
}
