#include "support/rulesets.h"

#include <glob.h>
#include <stdlib.h>

#include "engines/tabletop/tabletop.h"
#include "exchange/pack_open.h"
#include "support/test.h"

static Catalog *catalog;

const Catalog *shipped(void)
{
    Error err;
    if (!catalog)
        catalog = catalog_new(ROOT "/build/share/toybox", &err);
    if (!catalog)
        test_fail("%s", err.message);
    return catalog;
}

static const Ruleset *read_game(const char *folder)
{
    Error err;
    char *id = pack_id_for(folder);
    Pack *pack = pack_open(id, folder, &err);
    free(id);
    if (!pack)
        test_fail("%s", err.message);
    Diagnostics diagnostics = { 0 };
    const Pack *standard = shipped()->standard;
    Ruleset *ruleset = ruleset_new(pack, standard, engines, &catalog->limits, &diagnostics);
    if (!ruleset)
        test_fail("%s: %s", folder, diagnostics.items[0].error.message);
    return catalog_adopt(catalog, ruleset);
}

const Ruleset *shipped_tabletop(size_t index)
{
    static ARRAY(const Ruleset *) tabletops;
    glob_t folders;
    if (tabletops.count == 0 && glob(ROOT "/games/*", GLOB_ONLYDIR, NULL, &folders) == 0) {
        for (size_t i = 0; i < folders.gl_pathc; i++) {
            const Ruleset *ruleset = read_game(folders.gl_pathv[i]);
            if (ruleset->engine == &tabletop_engine)
                array_push(&tabletops, ruleset);
        }
        globfree(&folders);
    }
    return index < tabletops.count ? tabletops.items[index] : NULL;
}

static const Ruleset *compile(const Engine *engine, Pack *pack)
{
    /* The catalog keeps one ruleset for each version, and altered engines share a name. */
    static int compiled;
    Buffer manifest = { 0 };
    buffer_printf(&manifest, "{\"engine\":\"%s\",\"about\":\"%d\"}", engine->name, compiled++);
    pack_add(pack, MANIFEST, buffer_slice(&manifest));
    buffer_free(&manifest);
    pack_seal(pack);

    Diagnostics diagnostics = { 0 };
    const Pack *standard = shipped()->standard;
    Ruleset *ruleset = ruleset_new(pack, standard, (const Engine *[]){ engine, NULL },
                                   &catalog->limits, &diagnostics);
    if (!ruleset)
        test_fail("%s", diagnostics.items[0].error.message);
    return catalog_adopt(catalog, ruleset);
}

const Ruleset *tabletop_with(const char *pieces)
{
    Buffer set_up = { 0 };
    buffer_printf(&set_up, "{'pieces':[%s]}", pieces);
    for (char *quote = set_up.data; (quote = strchr(quote, '\''));)
        *quote = '"';
    Pack *pack = pack_new("test");
    pack_add(pack, "setup.json", buffer_slice(&set_up));
    buffer_free(&set_up);
    return compile(&tabletop_engine, pack);
}

const Ruleset *bare_ruleset(const Engine *engine)
{
    return compile(engine, pack_new("test"));
}
