#include "engines/tactics/files/campaign.h"

#include "engines/tactics/files/document.h"
#include "engines/tactics/files/paths.h"
#include "engines/tactics/files/spelling.h"

typedef struct {
    Tree *tree;
    const char *folder;
    json_t *levels;
    json_t *numbers; /* of the levels, by name */
} Campaign;

static json_t *flags_at(Field object, const char *key)
{
    json_t *flags = field_at(object, key).json;
    return flags ? json_incref(flags) : json_object();
}

static const char *find_picture(Campaign *campaign, Field object, const char *key)
{
    return path_need_file(&campaign->tree->shelf, campaign->folder, field_at(object, key).json,
                          PROBLEM_WARNING);
}

static void add_level(Campaign *campaign, Field level)
{
    Tree *tree = campaign->tree;
    const json_t *named = field_at(level, "MapFile").json;
    const char *map = path_need_file(&tree->shelf, campaign->folder, named, PROBLEM_ERROR);
    if (!named)
        shelf_error(&tree->shelf, level.json, "A level needs a MapFile.");
    if (map && !tree_claim_map(tree, map)) {
        shelf_error(&tree->shelf, named, "\"%s\" is not a map.", map);
        map = NULL;
    }
    if (!map)
        return;
    const char *name = field_has(level, "Name") ? field_text(level, "Name") : tree_name(tree, map);
    json_object_set_new(campaign->numbers, name,
                        json_integer((json_int_t)json_array_size(campaign->levels)));
    json_array_append_new(campaign->levels,
                          json_pack("{ss ss ss ss ss ss ss* so so}", "name", name, "about",
                                    json_text_at(level.json, "Description"), "summary",
                                    json_text_at(level.json, "Summary"), "terms",
                                    json_text_at(level.json, "Terms"), "difficulty",
                                    json_text_at(level.json, "DifficultyRating"), "map", map,
                                    "picture", find_picture(campaign, level, "MapImageFilePath"),
                                    "needs", flags_at(level, "UnlockRequirements"), "sets",
                                    flags_at(level, "OnCompletionGlobalSet")));
}

static double coordinate(Field object, const char *key, const char *axis)
{
    return json_number_value(field_at(field_at(object, key), axis).json);
}

static json_t *with_flags(json_t *made, Field written)
{
    json_object_set_new(made, "needs", flags_at(written, "UnlockRequirements"));
    json_object_set_new(made, "highlight", flags_at(written, "HighlightRequirements"));
    return made;
}

static json_t *read_icons(Campaign *campaign, Field list)
{
    json_t *icons = json_array();
    for (size_t i = 0; i < field_count(list); i++) {
        Field icon = field_item(list, i);
        const char *name = json_text_at(icon.json, "Level");
        const char *found = spelling_find(campaign->numbers, name);
        if (!found) {
            shelf_warn(&campaign->tree->shelf, *name ? field_at(icon, "Level").json : icon.json,
                       "There is no level \"%.60s\".%s", name,
                       spelling_hint(campaign->numbers, name).text);
            continue;
        }
        json_t *made =
            json_pack("{sO ss sf sf}", "level", json_object_get(campaign->numbers, found), "title",
                      field_has(icon, "Title") ? field_text(icon, "Title") : found, "x",
                      coordinate(icon, "Position", "X"), "y", coordinate(icon, "Position", "Y"));
        json_array_append_new(icons, with_flags(made, icon));
    }
    return icons;
}

static json_t *point_at(Field object, const char *key)
{
    return json_pack("[ff]", coordinate(object, key, "X"), coordinate(object, key, "Y"));
}

static json_t *read_roads(Field list)
{
    json_t *roads = json_array();
    for (size_t i = 0; i < field_count(list); i++) {
        Field road = field_item(list, i);
        json_t *made = json_pack("{so so}", "from", point_at(road, "StartPosition"), "to",
                                 point_at(road, "EndPosition"));
        json_array_append_new(roads, with_flags(made, road));
    }
    return roads;
}

json_t *campaign_read(Tree *tree, const char *path)
{
    Shelf *shelf = &tree->shelf;
    Field root = document_open(shelf, path, "campaign.schema.json")->root;
    if (!root.json)
        return NULL;
    Campaign campaign = { tree, path_folder(shelf, path), json_array(),
                          shelf_keep(shelf, json_object()) };
    Field levels = field_at(root, "Levels");
    for (size_t i = 0; i < field_count(levels); i++)
        add_level(&campaign, field_item(levels, i));
    Field picture = field_at(root, "Map");
    return shelf_keep(shelf, json_pack("{ss ss ss* so so so}", "name", field_text(root, "Name"),
                                       "about", json_text_at(root.json, "Description"), "picture",
                                       find_picture(&campaign, picture, "MapFile"), "levels",
                                       campaign.levels, "icons",
                                       read_icons(&campaign, field_at(picture, "IconConfigs")),
                                       "roads", read_roads(field_at(picture, "ConnectorConfigs"))));
}
