#include "engines/tactics/files/mapfile.h"

#include "engines/tactics/files/paths.h"
#include "engines/tactics/files/spelling.h"

#define MAP_SCHEMA "map.schema.json"

Team mapfile_team(Field object, const char *key, Team absent)
{
    int team = field_choice(field_at(object, key));
    return team < 0 ? absent : (Team)team;
}

const char *mapfile_team_name(Team team)
{
    static const char *const names[] = { "TEAM_UNDEFINED", "TEAM_1", "TEAM_2", "TEAM_3", "TEAM_4",
                                         "TEAM_5",         "TEAM_6", "TEAM_7", "TEAM_8" };
    return names[team];
}

bool mapfile_is_active(const MapReading *map, Team team)
{
    return memchr(map->scenario.order, team, (size_t)map->scenario.team_count);
}

TypeId mapfile_type(const MapReading *map, Field object, const char *key)
{
    const char *name = field_text(object, key);
    return name ? mode_find_type(map->scenario.mode, name) : NO_TYPE;
}

/* NOWHERE when the position is absent or off the map. */
static Square square_of(const MapReading *map, Field position)
{
    int x = field_int(position, "X");
    int y = field_int(position, "Y");
    if (!position.json || x < 0 || y < 0 || x >= map->scenario.width || y >= map->scenario.height)
        return NOWHERE;
    return (Square)(y * map->scenario.width + x);
}

Square mapfile_check_square(MapReading *map, Field position, const char *outcome)
{
    Square at = square_of(map, position);
    if (at == NOWHERE && position.json)
        shelf_warn(map->shelf, position.json, "(%d,%d) is off the %d by %d map, so %s.",
                   field_int(position, "X"), field_int(position, "Y"), map->scenario.width,
                   map->scenario.height, outcome);
    return at;
}

json_t *mapfile_audio(MapReading *map, Field audio)
{
    const char *key = field_text(audio, "AssetKey");
    const json_t *named = field_at(audio, "Path").json;
    const char *path = key ? json_string_value(index_get(map->tree->assets, key)) : NULL;
    if (!path && named)
        path = path_need_file(map->shelf, "", named, PROBLEM_WARNING);
    else if (!path && key && *key)
        shelf_warn(map->shelf, field_at(audio, "AssetKey").json,
                   "No loadAsset row of a meta file gives a file for \"%.60s\".%s", key,
                   spelling_hint(map->tree->assets, key).text);
    return shelf_keep(map->shelf,
                      json_pack("{ss* sb sb}", "path", path, "loop", field_bool(audio, "Loop"),
                                "stopOthers", field_bool(audio, "StopOthers")));
}

static void take_defaults(MapReading *map)
{
    json_t *source = map->source.json;
    const json_t *ignored = field_at(map->source, "IgnoreMapDefaults").json;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(map->defaults, key, value) {
        json_t *own = json_object_get(source, key);
        if (spelling_find(ignored, key))
            continue;
        if (!own) {
            json_object_set(source, key, value);
        } else if (strcmp(key, "EntityConfig") == 0 || strcmp(key, "Triggers") == 0) {
            json_t *both = json_copy(value);
            json_array_extend(both, own);
            json_object_set_new(source, key, both);
        }
    }
}

static void read_defaults(MapReading *map, const json_t *settings)
{
    const char *path = tree_optional_file(map->shelf, settings, "MAP_CONFIG_DEFAULTS_FILE");
    if (!path)
        return;
    const Document *defaults = document_open(&map->tree->shelf, path, MAP_SCHEMA);
    map->defaults = defaults->root.json;
    if (field_bool(map->source, "ImportedDefaults"))
        return;
    if (map->refusal.code == ERR_NONE)
        map->refusal = defaults->first_error;
    if (map->rules)
        rules_check_mentions(map->rules, map->shelf, defaults);
    take_defaults(map);
}

static void add_team(MapReading *map, int team)
{
    if (team > NEUTRAL && !mapfile_is_active(map, (Team)team))
        map->scenario.order[map->scenario.team_count++] = (Team)team;
}

static void read_order(MapReading *map, Field config)
{
    Scenario *scenario = &map->scenario;
    Field active = field_at(config, "ActiveTeams");
    Field plans = field_at(config, "TeamConfig");
    for (size_t i = 0; i < field_count(active); i++)
        add_team(map, field_choice(field_item(active, i)));
    if (scenario->team_count == 0 && !field_has(config, "NumberOfTeams")) {
        for (size_t i = 0; i < field_count(plans); i++)
            add_team(map, mapfile_team(field_item(plans, i), "TeamId", NEUTRAL));
    }
    int count = scenario->team_count > 0 ? 0 : field_int(config, "NumberOfTeams");
    for (int team = 1; team <= count || scenario->team_count == 0; team++)
        add_team(map, team);

    Team starting = mapfile_team(config, "StartingTeam", NEUTRAL);
    scenario->starting_team = mapfile_is_active(map, starting) ? starting : scenario->order[0];
    if (starting != NEUTRAL && starting != scenario->starting_team)
        shelf_warn(map->shelf, field_at(config, "StartingTeam").json,
                   "%s is not active, so %s starts.", mapfile_team_name(starting),
                   mapfile_team_name(scenario->starting_team));
}

static void read_teams(MapReading *map, Field config)
{
    read_order(map, config);
    Field list = field_at(config, "TeamConfig");
    Field plans[TEAMS_MAX + 1];
    for (int team = 0; team <= TEAMS_MAX; team++)
        plans[team] = field_item(list, SIZE_MAX);
    for (size_t i = 0; i < field_count(list); i++) {
        Team team = mapfile_team(field_item(list, i), "TeamId", NEUTRAL);
        if (team != NEUTRAL)
            plans[team] = field_item(list, i);
    }
    for (int team = 0; team <= TEAMS_MAX; team++) {
        TeamPlan *plan = &map->scenario.teams[team];
        plan->is_ai = field_is(plans[team], "TeamEntity", "AI_DEFAULT");
        plan->profile = field_text(plans[team], "AiProfile");
        plan->name = field_text(plans[team], "Name");
        const char *alliance = field_text(plans[team], "Alliance");
        for (int other = 0; other <= TEAMS_MAX; other++) {
            const char *theirs = field_text(plans[other], "Alliance");
            if (other == team ||
                (alliance && *alliance && theirs && spelling_same(alliance, theirs)))
                plan->allies |= (Teams)(1 << other);
        }
    }
}

static void read_sowings(MapReading *map, GeneratorStep *step, json_t *table)
{
    Sowing *sowings = shelf_new(map->shelf, json_object_size(table), sizeof *sowings);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(table, name, value) {
        Sowing sowing = { mode_find_type(map->scenario.mode, name) };
        if (step->is_noise)
            sowing.share = fixed_from_real(json_number_value(value));
        else
            sowing.count = (int)json_integer_value(value);
        if (sowing.type != NO_TYPE)
            sowings[step->sowing_count++] = sowing;
    }
    step->sowings = sowings;
}

static void read_generator(MapReading *map, Field written)
{
    Field list = field_at(written, "Generator");
    GeneratorStep *steps = shelf_new(map->shelf, field_count(list), sizeof *steps);
    for (size_t i = 0; i < field_count(list); i++) {
        Field item = field_item(list, i);
        bool is_noise = field_has(item, "Type") ? field_is(item, "Type", "PerlinNoise")
                                                : field_has(item, "EntityRatio");
        steps[i] = (GeneratorStep){
            .is_noise = is_noise,
            .lower = field_fixed(item, "LowerBound"),
            .upper = field_fixed(item, "UpperBound"),
            .noise_scale = field_fixed(item, "NoiseScale"),
            .team = mapfile_team(item, "TeamId", NEUTRAL),
        };
        read_sowings(map, &steps[i],
                     field_at(item, is_noise ? "EntityRatio" : "EntityCounts").json);
    }
    map->scenario.generator = (Generator){
        .seed = json_int_at(written.json, "Seed"),
        .layout = (Layout)field_choice(field_at(written, "MapLayout")),
        .mirrored = field_is(written, "MapStyle", "Mirror"),
        .steps = steps,
        .step_count = field_count(list),
    };
}

static Square clamped_square(const MapReading *map, const char *x_key, const char *y_key)
{
    int x = fixed_clamp(field_int(map->source, x_key), 0, map->scenario.width - 1);
    int y = fixed_clamp(field_int(map->source, y_key), 0, map->scenario.height - 1);
    return (Square)(y * map->scenario.width + x);
}

static void read_looks(MapReading *map, const json_t *settings)
{
    Scenario *scenario = &map->scenario;
    const char *name = field_text(map->source, "Name");
    const char *about = field_text(map->source, "Description");
    const char *blocks = json_text_at(settings, "USE_BLOCK_TEAM_COLORS");
    scenario->name = name && *name ? name : tree_name(map->tree, scenario->path);
    scenario->about = about ? about : tree_notes(map->tree, scenario->path);
    scenario->cursor = clamped_square(map, "CursorStartingX", "CursorStartingY");
    scenario->camera = clamped_square(map, "CameraStartingX", "CameraStartingY");
    scenario->block_colours = spelling_same(blocks, "true") || strcmp(blocks, "1") == 0;
    if (field_has(map->source, "Audio"))
        scenario->music = mapfile_audio(map, field_at(map->source, "Audio"));
}

static bool read_size(MapReading *map)
{
    Scenario *scenario = &map->scenario;
    scenario->width = field_int(map->source, "Width");
    scenario->height = field_int(map->source, "Height");
    bool has_size = scenario->width > 0 && scenario->height > 0;
    if (!has_size && map->refusal.code == ERR_NONE)
        mapfile_refuse(map, map->document->root.json, "A map needs a Width and a Height.");
    return has_size;
}

static json_t *wrap_generator(Field generator)
{
    return json_pack("{si si sO}", "Width", field_int(generator, "Width"), "Height",
                     field_int(generator, "Height"), "Generate", generator.json);
}

void mapfile_read(MapReading *map, json_t *settings, bool is_generator)
{
    Shelf *shelf = map->shelf;
    Scenario *scenario = &map->scenario;
    Field root = map->document->root;
    map->refusal = map->document->first_error;
    if (!root.json)
        return;
    json_t *source = shelf_keep(shelf, is_generator ? wrap_generator(root) : json_copy(root.json));
    map->source = shelf_field(shelf, source, MAP_SCHEMA);
    settings = env_overlay(shelf, settings, field_at(map->source, "Environment").json);
    json_object_set(source, "Environment", settings);
    map->rules =
        rules_find(map->tree, shelf, settings, shelf_spot(shelf, root.json), &map->refusal);
    read_defaults(map, settings);
    if (!map->rules)
        return;
    rules_check_mentions(map->rules, shelf, map->document);
    if (!read_size(map))
        return;

    scenario->path = map->document->path;
    scenario->mode = &map->rules->mode;
    scenario->source = source;
    scenario->fog = field_bool(map->source, "FogOfWar");
    scenario->turn_limit = field_int(map->source, "TurnLimit");
    read_looks(map, settings);
    read_teams(map, field_at(map->source, "TeamsConfig"));
    read_generator(map, field_at(map->source, "Generate"));
    mapfile_read_placements(map);
    mapfile_settle_victory(map);
    mapfile_read_triggers(map);
    if (map->refusal.code == ERR_NONE)
        mapfile_check_winnable(map);
}
