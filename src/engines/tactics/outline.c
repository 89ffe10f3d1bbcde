#include "engines/tactics/outline.h"

#include <stdlib.h>

#include "engines/tactics/generator.h"
#include "engines/tactics/table/depict.h"

/* Reads a map that is in no file, so that it need not have been in a good version. Steals `map`. */
static Scenario *read_sketch(Realm *realm, json_t *map, json_t *settings, Error *err)
{
    json_object_set(map, "Environment", settings);
    json_object_set_new(map, "Test", json_object()); /* so that nobody need be able to win it */
    Buffer text = { 0 };
    json_write(&text, map);
    Scenario *sketch = realm_read_map(realm, "sketch", buffer_slice(&text), err);
    buffer_free(&text);
    json_decref(map);
    return sketch;
}

static json_t *bare_map(int side)
{
    return json_pack("{si si sb}", "Width", side, "Height", side, "ImportedDefaults", true);
}

/* All but a type's own, which is the last. Many types share each, so they are kept by file. */
static void add_inherited(json_t *by_file, const Type *type)
{
    for (size_t i = 0; i + 1 < json_array_size(type->layers); i++) {
        const json_t *layer = json_array_get(type->layers, i);
        json_object_set(by_file, json_text_at(layer, "file"), json_object_get(layer, "values"));
    }
}

static json_t *outline_mode(const Scenario *sketch, Error *err)
{
    Parts items = { 0 };
    depict_mode(&(Theatre){ .scenario = sketch }, &items);
    json_t *types = json_array();
    json_t *layers = json_object();
    for (size_t i = 0; i < sketch->mode->type_count; i++) {
        const Type *type = &sketch->mode->types[i];
        json_t *shown = json_parse_stored(parts_json(&items, &items.list.items[i + 1]));
        json_object_set_new(shown, "file", json_string(type->file));
        json_object_set_new(shown, "visualOnly", json_boolean(type->visual_only));
        json_array_append_new(types, shown);
        add_inherited(layers, type);
    }
    json_t *mode = json_parse_stored(parts_json(&items, &items.list.items[0]));
    parts_free(&items);
    return json_pack("{so so so}", "mode", mode, "types", types, "layers", layers);
}

static json_t *outline_map(const Scenario *sketch, Error *err)
{
    Placements generated = { 0 };
    const Placement *placements = sketch->placements;
    size_t count = sketch->placement_count;
    if (sketch->generator.step_count > 0) {
        generator_run(sketch, sketch->generator.seed, &generated);
        placements = generated.items;
        count = generated.count;
    }
    json_t *entities = json_array();
    for (const Placement *at = placements; at < placements + count; at++)
        json_array_append_new(entities, json_pack("[s i i I]", sketch->mode->types[at->type].name,
                                                  at->team, at->at, (json_int_t)at->id));
    free(generated.items);
    return json_pack("{so}", "entities", entities);
}

json_t *outline_answer(Realm *realm, const json_t *question, Error *err)
{
    enum { ABOUT_MODE, ABOUT_DAMAGE, ABOUT_MAP };
    static const char *const subjects[] = { "mode", "damage", "map", NULL };
    static json_t *(*const answerers[])(const Scenario *, Error *) = {
        [ABOUT_MODE] = outline_mode,
        [ABOUT_DAMAGE] = outline_damage,
        [ABOUT_MAP] = outline_map,
    };
    int about = 0;
    if (!json_need_choice(question, "about", subjects, &about, err))
        return NULL;
    json_t *settings = json_object_get(question, "settings");
    json_t *map = json_object_get(question, "map");
    if (!json_is_object(settings) || (about == ABOUT_MAP && !json_is_object(map))) {
        error_set(err, ERR_INVALID, "\"%s\" must be an object.",
                  json_is_object(settings) ? "map" : "settings");
        return NULL;
    }
    map = about == ABOUT_MAP ? json_copy(map) : bare_map(about == ABOUT_DAMAGE ? SIDE_MAX : 1);
    Scenario *sketch = read_sketch(realm, map, settings, err);
    json_t *answer = sketch ? answerers[about](sketch, err) : NULL;
    realm_free_map(sketch);
    return answer;
}
