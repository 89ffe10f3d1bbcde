#include "engines/tactics/realm.h"

#include <stdlib.h>

#include "engines/tactics/files/campaign.h"
#include "engines/tactics/files/mapfile.h"
#include "engines/tactics/files/menu.h"
#include "engines/tactics/files/paths.h"

struct Realm {
    Tree tree;
    json_t *campaigns; /* by path */
    json_t *menu;
    const char *welcome;
    Map maps; /* each MapReading, by path */
};

/* A map from outside the pack, with a shelf that goes when it does. */
typedef struct {
    MapReading map;
    Shelf shelf;
} Visitor;

Realm *realm_new(const Pack *pack, Diagnostics *diagnostics)
{
    Realm *realm = memory_new(sizeof *realm);
    Tree *tree = &realm->tree;
    tree_open(tree, pack);
    realm->campaigns = shelf_keep(&tree->shelf, json_object());
    for (size_t i = 0; i < json_array_size(tree->campaigns); i++) {
        const char *path = json_string_value(json_array_get(tree->campaigns, i));
        json_t *campaign = campaign_read(tree, path);
        if (json_array_size(json_object_get(campaign, "levels")) > 0)
            json_object_set(realm->campaigns, path, campaign);
    }
    if (json_array_size(tree->maps) == 0) {
        diagnostics_add(diagnostics, "env", 1, 1,
                        "This game has no maps. Put them in a folder called \"maps\", or list them "
                        "in a meta file with the action loadMap.");
        realm_check(realm, diagnostics);
        realm_free(realm);
        return NULL;
    }
    realm->menu = menu_build(tree, realm->campaigns);
    realm->welcome = menu_message(tree, "");
    return realm;
}

void realm_free(Realm *realm)
{
    if (!realm)
        return;
    map_free(&realm->maps, NULL);
    tree_close(&realm->tree);
    free(realm);
}

const json_t *realm_menu(const Realm *realm)
{
    return realm->menu;
}

const char *realm_welcome(const Realm *realm)
{
    return realm->welcome;
}

const json_t *realm_maps(const Realm *realm)
{
    return realm->tree.maps;
}

const json_t *realm_campaign(Realm *realm, const char *path)
{
    return json_object_get(realm->campaigns, path);
}

static void read_packed_map(MapReading *map, Tree *tree, Shelf *shelf, const char *path)
{
    bool is_generator = tree_kind(tree, path) == FILE_GENERATOR;
    const char *schema = is_generator ? "generator.schema.json" : "map.schema.json";
    *map = (MapReading){ tree, shelf, document_open(shelf, path, schema) };
    mapfile_read(map, tree_settings(tree, path_folder(shelf, path)), is_generator);
}

const Scenario *realm_map(Realm *realm, const char *path, Error *err)
{
    Tree *tree = &realm->tree;
    FileKind kind = tree_kind(tree, path);
    if (kind != FILE_MAP && kind != FILE_GENERATOR) {
        error_set(err, ERR_NOT_FOUND, "This game has no map \"%s\".", path);
        return NULL;
    }
    MapReading *map = map_get(&realm->maps, slice_of(path));
    if (!map) {
        map = shelf_new(&tree->shelf, 1, sizeof *map);
        read_packed_map(map, tree, &tree->shelf, path);
        map_put(&realm->maps, slice_of(map->document->path), map);
    }
    if (map->refusal.code == ERR_NONE)
        return &map->scenario;
    *err = map->refusal;
    return NULL;
}

Scenario *realm_read_map(Realm *realm, const char *name, Slice text, Error *err)
{
    Visitor *visitor = memory_new(sizeof *visitor);
    Shelf *shelf = &visitor->shelf;
    shelf_open_over(shelf, &realm->tree.shelf);
    visitor->map =
        (MapReading){ &realm->tree, shelf, document_read(shelf, name, text, "map.schema.json") };
    mapfile_read(&visitor->map, tree_settings(&realm->tree, ""), false);
    if (visitor->map.refusal.code == ERR_NONE)
        return &visitor->map.scenario;
    *err = visitor->map.refusal;
    realm_free_map(&visitor->map.scenario);
    return NULL;
}

void realm_free_map(Scenario *scenario)
{
    if (!scenario)
        return;
    Visitor *visitor = OWNER_OF(scenario, Visitor, map.scenario);
    shelf_close(&visitor->shelf);
    free(visitor);
}

const Diagnostics *realm_map_problems(Scenario *scenario)
{
    return &OWNER_OF(scenario, Visitor, map.scenario)->shelf.problems;
}

/* Modes that no map uses yet are checked too. */
static void check_modes(Tree *tree)
{
    const char *folder = NULL;
    json_t *own = NULL;
    json_object_foreach(tree->envs, folder, own) {
        const json_t *types = json_object_get(own, "ENTITY_TYPE_CONFIG_FOLDER");
        if (json_string_length(types) == 0)
            continue;
        const json_t *settings = tree_settings(tree, folder);
        Error ignored = { 0 };
        rules_find(tree, &tree->shelf, settings, shelf_spot(&tree->shelf, types), &ignored);
        const char *defaults =
            tree_optional_file(&tree->shelf, settings, "MAP_CONFIG_DEFAULTS_FILE");
        if (defaults)
            document_open(&tree->shelf, defaults, "map.schema.json");
    }
}

/* Keeps only its problems, so that checking needs the memory of one map rather than of all. */
static void check_map(Tree *tree, const char *path)
{
    Shelf shelf;
    shelf_open_over(&shelf, &tree->shelf);
    shelf.reporter = &tree->shelf;
    MapReading map;
    read_packed_map(&map, tree, &shelf, path);
    shelf_close(&shelf);
}

static int compare_places(const void *left, const void *right)
{
    const Diagnostic *a = left;
    const Diagnostic *b = right;
    int order = strcmp(a->file, b->file);
    order = order ? order : a->line - b->line;
    order = order ? order : a->column - b->column;
    return order ? order : strcmp(a->error.message, b->error.message);
}

void realm_check(Realm *realm, Diagnostics *diagnostics)
{
    Tree *tree = &realm->tree;
    check_modes(tree);
    for (size_t i = 0; i < json_array_size(tree->maps); i++)
        check_map(tree, json_string_value(json_array_get(tree->maps, i)));
    Diagnostics *problems = &tree->shelf.problems;
    array_sort(problems, compare_places);
    for (size_t i = 0; i < problems->count; i++) {
        Diagnostic copy = problems->items[i];
        copy.file = memory_copy_text(copy.file);
        array_push(diagnostics, copy);
    }
}
