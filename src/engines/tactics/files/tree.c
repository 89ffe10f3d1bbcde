#include "engines/tactics/files/tree.h"

#include "base/text.h"
#include "engines/tactics/files/paths.h"
#include "engines/tactics/files/spelling.h"

enum { NESTING_MAX = 32 };

static bool loads_map(const MetaRow *row)
{
    return meta_row_does(row, "loadMap") || meta_row_does(row, "loadGenerate");
}

static void add_asset(Tree *tree, const MetaRow *row)
{
    const char *stem = path_stem(&tree->shelf, row->target);
    if (!index_get(tree->assets, stem))
        index_put(tree->assets, stem, json_string(row->target));
    index_put(tree->assets, row->name, json_string(row->target));
}

static void add_meta(Tree *tree, const Meta *meta)
{
    map_put(&tree->metas, slice_of(meta->folder), (void *)meta);
    for (size_t i = 0; i < meta->count; i++) {
        const MetaRow *row = &meta->rows[i];
        if (!row->target)
            continue;
        const MetaRow *earlier = map_get(&tree->rows, slice_of(row->target));
        if (!earlier || (loads_map(row) && !loads_map(earlier)))
            map_put(&tree->rows, slice_of(row->target), (void *)row);
        if (meta_row_does(row, "loadAsset"))
            add_asset(tree, row);
    }
}

const char *tree_optional_file(Shelf *shelf, const json_t *settings, const char *key)
{
    const char *path = json_text_at(settings, key);
    return *path ? path_find_file(shelf, "", path) : NULL;
}

/* By path, the key of each setting that names a file or folder of rules. */
static json_t *find_named(Tree *tree)
{
    json_t *named = json_object();
    const char *folder = NULL;
    json_t *settings = NULL;
    json_object_foreach(tree->envs, folder, settings) {
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach(settings, key, value) {
            const char *path = json_string_value(value);
            const char *found = text_ends_with(key, "_FOLDER")
                                    ? path_find_folder(&tree->shelf, "", path)
                                    : path_find_file(&tree->shelf, "", path);
            if (found)
                json_object_set_new(named, found, json_string(key));
        }
    }
    return named;
}

/* The nearest folder that is called "maps" or holds rules decides. */
static bool lies_among_maps(Tree *tree, const json_t *named, const char *path)
{
    for (const char *at = path; *at; at = path_folder(&tree->shelf, at)) {
        if (json_object_get(named, at))
            return false;
        if (path_is_named(at, "maps"))
            return true;
    }
    return false;
}

static FileKind classify(Tree *tree, const json_t *named, const char *path)
{
    const MetaRow *row = map_get(&tree->rows, slice_of(path));
    if (path_is_named(path, "generate_map_config.json") ||
        strcmp(json_text_at(named, path), "GENERATE_MAP_CONFIG_FILE") == 0)
        return FILE_GENERATOR;
    if (row && loads_map(row))
        return FILE_MAP;
    if (path_is_named(path, "campaign.json") || (row && meta_row_does(row, "loadCampaign")))
        return FILE_CAMPAIGN;
    if (path_is_named(path, "map_defaults.json") || text_ends_with(path, ".schema.json"))
        return FILE_OTHER;
    return lies_among_maps(tree, named, path) ? FILE_MAP : FILE_OTHER;
}

static void classify_all(Tree *tree)
{
    const Pack *pack = tree->shelf.pack;
    json_t *named = find_named(tree);
    for (size_t i = 0; i < pack->files.count; i++) {
        const char *path = pack->files.items[i].path;
        FileKind kind = path_is_json(path) ? classify(tree, named, path) : FILE_OTHER;
        if (kind == FILE_OTHER)
            continue;
        json_object_set_new(tree->kinds, path, json_integer(kind));
        json_array_append_new(kind == FILE_CAMPAIGN ? tree->campaigns : tree->maps,
                              json_string(path));
    }
    json_decref(named);
}

void tree_open(Tree *tree, const Pack *pack)
{
    *tree = (Tree){ 0 };
    Shelf *shelf = &tree->shelf;
    shelf_open(shelf, pack);
    tree->envs = shelf_keep(shelf, json_object());
    tree->settings = shelf_keep(shelf, json_object());
    tree->assets = shelf_keep(shelf, json_object());
    tree->kinds = shelf_keep(shelf, json_object());
    tree->maps = shelf_keep(shelf, json_array());
    tree->campaigns = shelf_keep(shelf, json_array());
    for (size_t i = 0; i < pack->files.count; i++) {
        const char *path = pack->files.items[i].path;
        if (path_is_named(path, "env"))
            json_object_set(tree->envs, path_folder(shelf, path), env_read(shelf, path));
        else if (path_is_named(path, "meta"))
            add_meta(tree, meta_read(shelf, path));
    }
    classify_all(tree);
}

void tree_close(Tree *tree)
{
    map_free(&tree->metas, NULL);
    map_free(&tree->rows, NULL);
    map_free(&tree->rules, NULL);
    shelf_close(&tree->shelf);
}

json_t *tree_settings(Tree *tree, const char *folder)
{
    json_t *settings = json_object_get(tree->settings, folder);
    if (settings)
        return settings;
    json_t *above = *folder ? tree_settings(tree, path_folder(&tree->shelf, folder)) : NULL;
    settings = env_overlay(&tree->shelf, above, json_object_get(tree->envs, folder));
    json_object_set(tree->settings, folder, settings);
    return settings;
}

FileKind tree_kind(const Tree *tree, const char *path)
{
    return (FileKind)json_int_at(tree->kinds, path);
}

bool tree_claim_map(Tree *tree, const char *path)
{
    if (tree_kind(tree, path) != FILE_OTHER || !path_is_json(path))
        return tree_kind(tree, path) == FILE_MAP || tree_kind(tree, path) == FILE_GENERATOR;
    json_object_set_new(tree->kinds, path, json_integer(FILE_MAP));
    json_array_append_new(tree->maps, json_string(path));
    return true;
}

const char *tree_name(Tree *tree, const char *path)
{
    const MetaRow *row = map_get(&tree->rows, slice_of(path));
    if (tree_kind(tree, path) == FILE_GENERATOR && !(row && loads_map(row)))
        return "Generated map";
    return row && *row->name ? row->name : path_stem(&tree->shelf, path);
}

const char *tree_notes(const Tree *tree, const char *path)
{
    const MetaRow *row = map_get(&tree->rows, slice_of(path));
    return row && loads_map(row) ? row->notes : "";
}

typedef struct {
    Tree *tree;
    json_t *files;
    json_t *seen; /* files and folders */
} Listing;

static bool see(Listing *listing, const char *path)
{
    bool is_new = !json_object_get(listing->seen, path);
    json_object_set_new(listing->seen, path, json_true());
    return is_new;
}

static void list_file(Listing *listing, const char *path)
{
    if (path_is_json(path) && see(listing, path))
        json_array_append_new(listing->files, json_string(path));
}

static void list_folder(Listing *listing, const char *folder, int depth)
{
    Shelf *shelf = &listing->tree->shelf;
    if (depth > NESTING_MAX || !see(listing, folder))
        return;
    const Meta *meta = map_get(&listing->tree->metas, slice_of(folder));
    size_t count = 0;
    const PackFile *files = meta ? NULL : path_files_within(shelf, folder, &count);
    for (size_t i = 0; i < count; i++)
        list_file(listing, files[i].path);
    for (size_t i = 0; meta && i < meta->count; i++) {
        const char *target = meta->rows[i].target;
        if (!target)
            continue;
        const char *inner = path_is_named(target, "meta") ? path_folder(shelf, target) : target;
        if (pack_file(shelf->pack, inner))
            list_file(listing, inner);
        else if (path_is_within(inner, folder))
            list_folder(listing, inner, depth + 1);
    }
}

json_t *tree_listed(Tree *tree, const char *folder)
{
    Listing listing = { tree, shelf_keep(&tree->shelf, json_array()), json_object() };
    list_folder(&listing, folder, 0);
    size_t count = 0;
    const PackFile *files = path_files_within(&tree->shelf, folder, &count);
    for (size_t i = 0; i < count; i++) {
        if (path_is_json(files[i].path) && see(&listing, files[i].path))
            shelf_report(&tree->shelf, PROBLEM_WARNING, &(Spot){ files[i].path, 1, 1 },
                         "This is not loaded, because the meta file in \"%s\" does not list it.",
                         folder);
    }
    json_decref(listing.seen);
    return listing.files;
}
