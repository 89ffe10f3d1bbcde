#include "support/rulesets.h"

#include "engines/tabletop/tabletop.h"
#include "host/installing.h"
#include "support/test.h"

static Catalog *catalog;

const Catalog *shipped(void)
{
    Error err;
    if (catalog)
        return catalog;
    catalog = catalog_new(ROOT "/build/share/toybox", &err);
    /* None of them has pictures of its own. */
    PictureFolder nowhere = { -1, -1 };
    Limits limits = limits_standard();
    if (!catalog || !installing_games(catalog, ROOT "/games", &nowhere, &limits, &err))
        test_fail("%s", err.message);
    return catalog;
}

static const Ruleset *compile(const Engine *engine, Pack *pack)
{
    Buffer manifest = { 0 };
    buffer_printf(&manifest, "{\"engine\":\"%s\"}", engine->name);
    pack_add(pack, MANIFEST, buffer_slice(&manifest));
    buffer_free(&manifest);
    pack_seal(pack);

    Diagnostics diagnostics = { 0 };
    const Pack *standard = shipped()->standard;
    Ruleset *ruleset = ruleset_new(pack, standard, (const Engine *[]){ engine, NULL },
                                   &catalog->limits, &diagnostics);
    if (!ruleset)
        test_fail("%s", diagnostics.items[0].error.message);
    array_push(&catalog->older, ruleset);
    return ruleset;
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
