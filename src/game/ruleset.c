#include "game/ruleset.h"

#include <stdlib.h>

#include "base/text.h"
#include "pack/pack_json.h"

enum { MANIFEST_FORMAT = 1 };

static bool read_manifest(Ruleset *ruleset, const json_t *manifest, const Engine *const *engines,
                          Error *err)
{
    const char *engine = NULL;
    const char *name = "";
    const char *about = "";
    if (!json_need_text(manifest, "engine", &engine, err) ||
        !json_may_text(manifest, "name", &name, err) ||
        !json_may_text(manifest, "about", &about, err))
        return false;

    ruleset->name = text_tidy(name[strspn(name, " ")] ? name : ruleset->pack->id);
    ruleset->about = text_tidy(about);
    char *key = text_key(engine);
    while (*engines && strcmp((*engines)->name, key) != 0)
        engines++;
    free(key);
    ruleset->engine = *engines;
    return ruleset->engine || fail(err, ERR_INVALID, "There is no engine called \"%s\".", engine);
}

Ruleset *ruleset_new(Pack *pack, const Pack *standard, const Engine *const *engines,
                     Diagnostics *diagnostics)
{
    Ruleset *ruleset = memory_new(sizeof *ruleset);
    ruleset->pack = pack;

    PackJson manifest;
    Error err;
    if (pack_json_open(&manifest, pack, MANIFEST, MANIFEST_FORMAT, diagnostics)) {
        if (read_manifest(ruleset, manifest.root, engines, &err))
            ruleset->rules = ruleset->engine->compile(pack, standard, diagnostics);
        else
            pack_json_report(&manifest, manifest.root, &err);
    }
    pack_json_close(&manifest);
    if (ruleset->rules)
        return ruleset;
    ruleset_free(ruleset);
    return NULL;
}

void ruleset_free(Ruleset *ruleset)
{
    if (!ruleset)
        return;
    if (ruleset->rules)
        ruleset->engine->free_rules(ruleset->rules);
    pack_free(ruleset->pack);
    free(ruleset->name);
    free(ruleset->about);
    free(ruleset);
}
