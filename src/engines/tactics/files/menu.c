#include "engines/tactics/files/menu.h"

#include "base/text.h"
#include "engines/tactics/files/paths.h"
#include "pack/pack_text.h"

enum { DEPTH_MAX = 8, MESSAGE_BYTES_MAX = 4000 };

typedef struct {
    Tree *tree;
    const json_t *campaigns;
    json_t *reached; /* a set of entries and folders */
} Menus;

static bool reach(Menus *menus, const char *path)
{
    bool is_new = !json_object_get(menus->reached, path);
    json_object_set_new(menus->reached, path, json_true());
    return is_new;
}

/* Adds where the tag leads, if it is a link to the web. */
static void note_address(Buffer *address, Slice tag)
{
    const char *start = memmem(tag.data, tag.size, "http", strlen("http"));
    if (start)
        buffer_printf(address, " (%.*s)", (int)strcspn(start, "'\" >"), start);
}

/* A link's address follows its words. */
static void strip_tags(Buffer *plain, const char *text)
{
    Buffer address = { 0 };
    for (const char *at = text; *at; at++) {
        const char *end = *at == '<' && at[1] != ' ' ? strchr(at, '>') : NULL;
        if (end) {
            buffer_add_text(plain, buffer_text(&address));
            buffer_clear(&address);
            note_address(&address, (Slice){ at, (size_t)(end - at) });
            at = end;
        } else if (*at != '\r') {
            buffer_add_char(plain, *at);
        }
    }
    buffer_free(&address);
}

static const char *plain_text(Shelf *shelf, const char *path)
{
    Buffer text = { 0 };
    bool is_text = pack_text_decode(pack_file(shelf->pack, path), &text);
    const char *start =
        shelf_printf(shelf, "%.*s", MESSAGE_BYTES_MAX, is_text ? buffer_text(&text) : "");
    buffer_clear(&text);
    strip_tags(&text, start);
    char *plain = shelf_printf(shelf, "%s", buffer_text(&text));
    buffer_free(&text);
    text_repair(plain);
    return plain;
}

const char *menu_message(Tree *tree, const char *folder)
{
    const Meta *meta = map_get(&tree->metas, slice_of(folder));
    for (size_t i = 0; meta && i < meta->count; i++) {
        if (meta->rows[i].target && meta_row_does(&meta->rows[i], "message"))
            return plain_text(&tree->shelf, meta->rows[i].target);
    }
    return NULL;
}

static json_t *new_item(const char *name, const char *about)
{
    return json_pack("{ss ss*}", "name", name, "about", *about ? about : NULL);
}

static void add_entry(Menus *menus, json_t *menu, const char *path)
{
    const json_t *campaign = json_object_get(menus->campaigns, path);
    FileKind kind = tree_kind(menus->tree, path);
    if (kind == FILE_OTHER || (kind == FILE_CAMPAIGN && !campaign))
        return;
    for (size_t i = 0; json_object_get(menus->reached, path) && i < json_array_size(menu); i++) {
        if (strcmp(json_text_at(json_array_get(menu, i), "entry"), path) == 0)
            return;
    }
    reach(menus, path);
    json_t *item = campaign
                       ? new_item(json_text_at(campaign, "name"), json_text_at(campaign, "about"))
                       : new_item(tree_name(menus->tree, path), tree_notes(menus->tree, path));
    json_object_set_new(item, "entry", json_string(path));
    json_array_append_new(menu, item);
}

/* The entry that a row stands for, or NULL. */
static const char *entry_of(Tree *tree, const Meta *meta, const MetaRow *row)
{
    if (meta_row_does(row, "loadCampaign"))
        return row->target; /* the original shows its picture's row instead */
    if (!row->shown)
        return NULL;
    if (meta_row_does(row, "loadCampaignMap"))
        return path_find_file(&tree->shelf, meta->folder, "campaign.json");
    bool generates = meta_row_does(row, "loadGenerate");
    if (meta_row_does(row, "generateCreateMap") || (generates && !row->is_file))
        return tree_optional_file(&tree->shelf, tree_settings(tree, meta->folder),
                                  "GENERATE_MAP_CONFIG_FILE");
    return generates || meta_row_does(row, "loadMap") ? row->target : NULL;
}

static json_t *follow_meta(Menus *menus, const char *folder, int depth)
{
    json_t *menu = json_array();
    const Meta *meta = map_get(&menus->tree->metas, slice_of(folder));
    if (!meta || depth > DEPTH_MAX || !reach(menus, folder))
        return menu;
    for (size_t i = 0; i < meta->count; i++) {
        const MetaRow *row = &meta->rows[i];
        const char *entry = entry_of(menus->tree, meta, row);
        if (entry)
            add_entry(menus, menu, entry);
        if (!row->shown || !row->target || !meta_row_does(row, "folder"))
            continue;
        json_t *inner = follow_meta(menus, row->target, depth + 1);
        json_t *item = new_item(*row->name ? row->name : path_name(row->target), row->notes);
        json_object_set_new(item, "menu", inner);
        const char *message = menu_message(menus->tree, row->target);
        if (message)
            json_object_set_new(item, "message", json_string(message));
        if (json_array_size(inner) > 0)
            json_array_append(menu, item);
        json_decref(item);
    }
    return menu;
}

/* The menu for what no meta leads to in `folder`. `made` holds those so far, by folder. */
static json_t *stray_menu(Menus *menus, json_t *made, const char *folder)
{
    json_t *menu = json_object_get(made, folder);
    if (menu)
        return menu;
    Tree *tree = menus->tree;
    json_t *above = stray_menu(menus, made, path_folder(&tree->shelf, folder));
    size_t depth = 0;
    for (const char *at = folder; *at; at++)
        depth += *at == '/';
    if (path_is_named(folder, "config") || path_is_named(folder, "maps") || depth >= DEPTH_MAX)
        return above;
    const MetaRow *row = map_get(&tree->rows, slice_of(folder));
    menu = json_array();
    json_array_append_new(above, json_pack("{ss so}", "name",
                                           row && *row->name ? row->name : path_name(folder),
                                           "menu", menu));
    json_object_set(made, folder, menu);
    return menu;
}

static void add_strays(Menus *menus, json_t *made, const json_t *paths)
{
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        bool is_broken = tree_kind(menus->tree, path) == FILE_CAMPAIGN &&
                         !json_object_get(menus->campaigns, path);
        if (!is_broken && !json_object_get(menus->reached, path))
            add_entry(menus, stray_menu(menus, made, path_folder(&menus->tree->shelf, path)), path);
    }
}

static void reach_levels(Menus *menus)
{
    const char *path = NULL;
    json_t *campaign = NULL;
    json_object_foreach((json_t *)menus->campaigns, path, campaign) {
        const json_t *levels = json_object_get(campaign, "levels");
        for (size_t i = 0; i < json_array_size(levels); i++)
            reach(menus, json_text_at(json_array_get(levels, i), "map"));
    }
}

json_t *menu_build(Tree *tree, const json_t *campaigns)
{
    Menus menus = { tree, campaigns, json_object() };
    json_t *menu = shelf_keep(&tree->shelf, follow_meta(&menus, "", 0));
    reach_levels(&menus);

    json_t *strays = json_array();
    json_t *made = json_pack("{so}", "", strays);
    add_strays(&menus, made, tree->campaigns);
    add_strays(&menus, made, tree->maps);
    if (json_array_size(menu) == 0)
        json_array_extend(menu, strays);
    else if (json_array_size(strays) > 0)
        json_array_append_new(menu, json_pack("{ss ss sO}", "name", "Other maps", "about",
                                              "Maps that no menu lists", "menu", strays));
    json_decref(made);
    json_decref(menus.reached);
    return menu;
}
