#include "game/ruleset.h"

#include <stdlib.h>

#include "base/text.h"
#include "pack/pack_cover.h"

enum { MANIFEST_FORMAT = 1 };

const Marker ruleset_markers[] = {
    { MANIFEST, NULL },
    { "server.lua", "script" },
    { "story.lua", "story" },
    { "env", "tactics", .nests = true },
    { "meta", "tactics", .nests = true },
    { 0 },
};

bool ruleset_is_marker(const Marker *marker, Slice head)
{
    return !marker->nests || (head.size > 0 && memchr(head.data, '|', head.size));
}

const Marker *ruleset_marker_in(const Pack *pack)
{
    for (const Marker *marker = ruleset_markers + 1; marker->file; marker++) {
        const PackFile *file = pack_file(pack, marker->file);
        if (file && ruleset_is_marker(marker, (Slice){ file->data, file->size }))
            return marker;
    }
    return NULL;
}

/* NULL when no file says. */
static const char *marked_engine(const Pack *pack)
{
    const Marker *marker = ruleset_marker_in(pack);
    return marker ? marker->engine : NULL;
}

static bool read_manifest(Ruleset *ruleset, const json_t *manifest, const Engine *const *engines,
                          Error *err)
{
    const char *engine = marked_engine(ruleset->pack);
    const char *name = "";
    const char *about = "";
    if (!(engine ? json_may_text : json_need_text)(manifest, "engine", &engine, err) ||
        !json_may_text(manifest, "name", &name, err) ||
        !json_may_text(manifest, "about", &about, err))
        return false;

    ruleset->name = text_tidy(name[strspn(name, " ")] ? name : ruleset->pack->id);
    ruleset->about = text_tidy(about);
    ruleset->cover = pack_cover_find(ruleset->pack, manifest);
    char *key = text_key(engine);
    bool has_gained_rules = strcmp(key, "tabletop") == 0 && pack_file(ruleset->pack, "server.lua");
    while (*engines && strcmp((*engines)->name, has_gained_rules ? "script" : key) != 0)
        engines++;
    free(key);
    ruleset->engine = *engines;
    return ruleset->engine || fail(err, ERR_INVALID, "There is no engine called \"%s\".", engine);
}

static bool find_engine(Ruleset *ruleset, const Engine *const *engines, Diagnostics *diagnostics)
{
    Error err;
    if (!pack_file(ruleset->pack, MANIFEST) && marked_engine(ruleset->pack)) {
        bool found = read_manifest(ruleset, NULL, engines, &err);
        if (!found)
            diagnostics_add(diagnostics, MANIFEST, 1, 1, err.message);
        return found;
    }
    PackJson manifest;
    bool opened = pack_json_open(&manifest, ruleset->pack, MANIFEST, MANIFEST_FORMAT, diagnostics);
    bool found = opened && read_manifest(ruleset, manifest.root, engines, &err);
    if (opened && !found)
        pack_json_report(&manifest, manifest.root, &err);
    found = found && modes_read(&ruleset->modes, &manifest);
    if (found && ruleset->engine->compile) /* otherwise its worker will, and once is enough */
        pack_cover_check(ruleset->pack, &manifest);
    pack_json_close(&manifest);
    return found;
}

static bool compile(Ruleset *ruleset, const Limits *limits, Diagnostics *diagnostics)
{
    const Engine *engine = ruleset->engine;
    json_t *description = json_object();
    if (engine->compile)
        ruleset->rules = engine->compile(ruleset->pack, ruleset->standard, limits, diagnostics);
    if (ruleset->rules && engine->describe)
        engine->describe(ruleset->rules, description);
    ruleset_set_description(ruleset, description);
    return ruleset->rules || !engine->compile;
}

Ruleset *ruleset_new(Pack *pack, const Pack *standard, const Engine *const *engines,
                     const Limits *limits, Diagnostics *diagnostics)
{
    Ruleset *ruleset = memory_new(sizeof *ruleset);
    ruleset->pack = pack;
    ruleset->standard = standard;
    ruleset->limits = limits;
    if (find_engine(ruleset, engines, diagnostics) && compile(ruleset, limits, diagnostics))
        return ruleset;
    ruleset_free(ruleset);
    return NULL;
}

static void replace_text(char **text, const char *with)
{
    if (!with[0])
        return;
    free(*text);
    *text = text_tidy(with);
}

void ruleset_set_description(Ruleset *ruleset, json_t *description)
{
    json_decref(ruleset->description);
    ruleset->description = description;
    if (ruleset->modes.menu && !json_object_get(description, "menu"))
        json_object_set(description, "menu", ruleset->modes.menu);
    if (strcmp(ruleset->name, ruleset->pack->id) == 0)
        replace_text(&ruleset->name, json_text_at(description, "name"));
    if (!ruleset->about[0])
        replace_text(&ruleset->about, json_text_at(description, "about"));
}

/* With NULL, any entry will do. */
static const json_t *find_in_menu(const json_t *holder, const char *wanted)
{
    const json_t *menu = json_object_get(holder, "menu");
    const json_t *found = NULL;
    for (size_t i = 0; !found && i < json_array_size(menu); i++) {
        const json_t *item = json_array_get(menu, i);
        const char *entry = json_string_value(json_object_get(item, "entry"));
        bool fits =
            entry && (wanted ? strcmp(entry, wanted) == 0 : !json_object_get(item, "problem"));
        found = fits ? item : find_in_menu(item, wanted);
    }
    return found;
}

const char *ruleset_first_entry(const Ruleset *ruleset)
{
    return json_string_value(json_object_get(find_in_menu(ruleset->description, NULL), "entry"));
}

const json_t *ruleset_find_entry(const Ruleset *ruleset, const char *entry)
{
    return find_in_menu(ruleset->description, entry);
}

const json_t *ruleset_describe_entry(const Ruleset *ruleset, const char *entry)
{
    const json_t *item = find_in_menu(ruleset->description, entry);
    return item ? item : find_in_menu(json_object_get(ruleset->description, "unlisted"), entry);
}

int64_t ruleset_entry_seats(const Ruleset *ruleset, const char *entry)
{
    int64_t seats = json_int_at(ruleset_describe_entry(ruleset, entry), "seats");
    return seats > 0 && seats <= SEATS_MAX ? seats : 0;
}

void ruleset_free(Ruleset *ruleset)
{
    if (!ruleset)
        return;
    if (ruleset->engine && ruleset->rules)
        ruleset->engine->free_rules(ruleset->rules);
    pack_free(ruleset->pack);
    json_decref(ruleset->description);
    modes_free(&ruleset->modes);
    free(ruleset->name);
    free(ruleset->about);
    free(ruleset);
}
