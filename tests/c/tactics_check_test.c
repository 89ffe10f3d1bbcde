/* What is said of tactics files that are wrong, loose or too large. */
#include <stdlib.h>

#include "engines/tactics/files/schema.h"
#include "support/realm_tree.h"
#include "support/test.h"

#define MAP "maps/a.json"

TEST(every_problem_is_reported_at_once_with_its_place)
{
    RealmTree *t = realm_tree("types/a.json",
                              "{\n"
                              "  'Name': 'Bow', /* é */ 'Tags': ['Untt'],\n"
                              "  'Layer': 'high',\n"
                              "  'Sprite': {'FilePath': 'bow.png'},\n"
                              "  'Attack': {'RangeAttacks': [{'HasSplash': true, 'Detail': {\n"
                              "    'BasePowr': 1, 'Selector': {'AllowEntities': ['Scuot']}}}]},\n"
                              "  'Threat': 'atack', 'Movement': {'Movement': 999}\n"
                              "}",
                              "types/bows.png", "");
    expect_problem(t, "types/a.json:2:35: warning: Tags[0]: The tag 'Untt' has no file. Did you "
                      "mean 'Unit'?");
    expect_problem(t, "types/a.json:3:3: error: Layer: This must be a whole number, not 'high'.");
    expect_problem(t, ":4:14: warning: Sprite.FilePath: 'types/bow.png' is missing. Did you mean "
                      "'bows.png'?");
    expect_problem(t, ":5:32: warning: Attack.RangeAttacks[0].HasSplash: This key is unknown, and "
                      "is ignored. Did you mean to put it inside 'Detail'?");
    expect_problem(t, ":6:5: warning: Attack.RangeAttacks[0].Detail.BasePowr: This key is unknown, "
                      "and is ignored. Did you mean 'BasePower'?");
    expect_problem(t, "AllowEntities[0]: There is no type 'Scuot'. Did you mean 'Scout'?");
    expect_problem(t, "Threat: 'atack' is unknown. Did you mean 'ATTACK'?");
    expect_problem(t, "Movement.Movement: This should be from 0 to 400, so 400 is used.");
    expect_problem_count(t, 8);
    realm_tree_free(t);
}

TEST(a_loosely_written_file_is_the_same_as_a_clean_one)
{
    RealmTree *t = realm_tree(
        "types/a.json", "\xef\xbb\xbf// A note\r\n{'$schema': 'x', 'name': 'A', 'LAYER': '4',"
                        "\r\n'selectable': 'True', 'Description': 'UNDEFINED', 'Tags': [],\r\n"
                        "'movement': {'movement': 2.0, 'TagCost': [], }, 'Sprite': null}");
    expect_same_json(realm_tree_type(t, "A")->source,
                     "{'Name': 'A', 'Layer': 4, 'Selectable': true, 'Tags': [],"
                     " 'Movement': {'Movement': 2}, 'EntityAbility': {'AbilityPoints': 2}}");
    expect_problem_count(t, 0);
    realm_tree_free(t);
}

TEST(utf16_is_read)
{
    RealmTree *t = realm_tree("unused", "");
    Buffer wide = { 0 };
    buffer_add_text(&wide, "\xff\xfe");
    for (const char *at = "{\"Width\": 7, \"Height\": 1, \"Progress\": {}}"; *at; at++)
        buffer_add(&wide, (char[]){ *at, 0 }, 2);
    Error err;
    Scenario *map = realm_read_map(t->realm, "wide.json", buffer_slice(&wide), &err);
    assert_non_null(map);
    assert_int_equal(map->width, 7);
    realm_free_map(map);
    buffer_free(&wide);
    realm_tree_free(t);
}

TEST(tables_are_checked_too)
{
    RealmTree *t = realm_tree(
        "maps/env", "1 | MAP_SET_KYE | x\n1 | AI_CONFIG_FILE | ai.json\nnonsense\n", "maps/meta",
        "\n1 | Duel | duel.json | 1 | / | 1 | / | lodMap | 0 | 0 |\n"
        "1 | Gone | gone.json | 1 | / | 1 | / | loadMap | 0 | 0 |\n");
    expect_problem(t, "maps/env:1:5: warning: MAP_SET_KYE: This key is unknown, and is ignored. "
                      "Did you mean 'MAP_SET_KEY'?");
    expect_problem(t, "maps/env:2:22: error: AI_CONFIG_FILE: 'ai.json' is missing.");
    expect_problem(t, "maps/env:3:1: error: A row must be");
    expect_problem(t,
                   "maps/meta:2:40: warning: action: 'lodMap' is unknown. Did you mean 'loadMap'");
    expect_problem(t, "maps/meta:3:12: warning: filename: 'maps/gone.json' is missing.");
    expect_problem_count(t, 5);
    realm_tree_free(t);
}

TEST(a_broken_map_stops_only_itself)
{
    static const char *const broken[][2] = {
        { "", "This file is empty." },
        { "[]", "This must be a JSON object." },
        { "{\n'Width': 3 'Height': 3}", "This is not JSON: a comma is missing here." },
        { "{'Width': 3]", "This is not JSON: '}' expected" },
        { "{'Height': 3}", "A map needs a Width and a Height." },
        { "{'Width': 201, 'Height': 3}", "Width: This must be from 1 to 200, not 201." },
        { "{'Width': 3, 'Height': 3, 'EntityConfig': 5}", "This must be a list" },
        { "{'Width': 3, 'Height': 3, 'EntityConfig': [{'EntityString': 'Scout|1'}]}",
          "EntityConfig[0].EntityString: This must be like" },
        { "{'Width': 3, 'Height': 3, 'EntityConfig': [{'EntityString': 'TEAM_9|Scout|1,1'}]}",
          "There is no team" },
        { "{'Width': 3, 'Height': 3}", "Nobody can win: no team has any units or producers." },
        { "{'Width': 3, 'Height': 3, 'EntityConfig': [{'EntityString': 'TEAM_2|Yak|1,1'}]}",
          "once the types that the mode lacks are skipped" },
        { "{'Environment': {'ENTITY_TYPE_CONFIG_FOLDER': 'typos'}}", "Did you mean \"types\"?" },
    };
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        RealmTree *t = realm_tree(MAP, broken[i][0]);
        expect_map_refused(t, MAP, broken[i][1]);
        assert_int_equal(realm_tree_map(t, "maps/duel.json")->placement_count, 8);
        realm_tree_free(t);
    }
}

TEST(an_unreadable_type_stops_the_maps_that_may_need_it)
{
    RealmTree *t = realm_tree("types/yak.json", "{\r/* é */ 'Name' 1}", MAP,
                              "{'Width': 1, 'Height': 1, 'EntityConfig': "
                              "[{'EntityStrings': ['TEAM_2|Scout|0,0', 'Yak|0,0']}]}");
    Error err;
    assert_null(realm_map(t->realm, MAP, &err));
    assert_contains(err.message, "types/yak.json:2:16: This is not JSON");
    assert_int_equal(realm_tree_map(t, "maps/duel.json")->placement_count, 8);
    realm_tree_free(t);
}

TEST(odd_files_are_passed_over)
{
    RealmTree *t = realm_tree("maps/\xff/\xfe.json", "{}", "types/\xff.json", "{}", "maps/env",
                              "# A note\n1\xc2\xa0|\xc2\xa0MAP_SET_KEY |\xc2\xa0war\xc2\xa0");
    expect_same_json(realm_maps(t->realm), "['maps/duel.json']");
    assert_string_equal(realm_tree_map(t, "maps/duel.json")->mode->id, "war");
    realm_tree_free(t);
}

TEST(entities_off_the_map_are_errors_and_left_out)
{
    RealmTree *t = realm_tree(MAP, "{'Width': 2, 'Height': 1, 'EntityConfig': [\n"
                                   "{'EntityString': 'TEAM_1|Scout|0,1'},\n"
                                   "{'Type': 'Scout', 'TeamId': 'TEAM_2', 'PositionRanges':\n"
                                   "[{'Xmin': 1, 'Xmax': 999999999}]}]}");
    expect_problem(t, ":2:2: error: EntityConfig[0].EntityString: (0,1) is off the map");
    expect_problem(t, ":4:2: error: EntityConfig[1].PositionRanges[0]: (999999999,0) is off");
    assert_int_equal(realm_tree_map(t, MAP)->placement_count, 3);
    realm_tree_free(t);
}

TEST(a_victory_may_wait_for_what_can_be_captured_and_bought)
{
    const char *map = "{'Width': 2, 'Height': 1, 'EntityConfig': "
                      "[{'EntityStrings': ['TEAM_2|Envoy|0,0', 'Camp|1,0']}]}";
    const char *camp = "{'Name': 'Camp', 'Capture': {'PointsToCapture': 1},"
                       " 'Purchase': {'Selector': {'AllowTags': ['Unit']}}}";
    const char *scout = "{'Name': 'Scout', 'Tags': ['Unit'], 'Purchase': {'CanBePurchased': true}}";
    RealmTree *t = realm_tree(MAP, map, "types/camp.json", camp, "types/scout.json", scout,
                              "types/e.json", "{'Name': 'Envoy', 'Capture': {'CapturePoints': 1}}");
    expect_problem_count(t, 0);
    realm_tree_free(t);
    t = realm_tree(MAP, map, "types/camp.json", camp, "types/scout.json", scout, "types/e.json",
                   "{'Name': 'Envoy'}");
    expect_problem(t, "error: Nobody can win: each victory waits for something");
    realm_tree_free(t);
}

static RealmTree *map_with_many(const char *key, const char *item, int count)
{
    Buffer text = { 0 };
    buffer_printf(&text, "{'Width': 200, 'Height': 200, '%s': [", key);
    for (int i = 0; i < count; i++)
        buffer_printf(&text, "%s,", item);
    buffer_add_text(&text, "]}");
    RealmTree *t = realm_tree(MAP, buffer_text(&text));
    buffer_free(&text);
    return t;
}

TEST(limits_are_refused)
{
    RealmTree *t = map_with_many("EntityConfig", "{'Type': 'Grass', 'AllPositions': true}", 2000);
    expect_map_refused(t, MAP, "at most 400,000 entities");
    realm_tree_free(t);
    t = map_with_many("EntityConfig", "{'Type': 'Scout', 'AllPositions': true}", 1);
    expect_map_refused(t, MAP, "at most 60000 entities, and this has 80000");
    realm_tree_free(t);
    t = map_with_many("Triggers", "{}", TRIGGERS_MAX);
    expect_map_refused(t, MAP, "at most 256 triggers");
    realm_tree_free(t);
    t = map_with_many("EntityConfig", "{'What': 1}", 2000);
    expect_problem(t, "too many problems to list");
    expect_problem(t, "error: Nobody can win");
    realm_tree_free(t);
}

static int64_t limit_at(const json_t *schemas, const char *ref, const char *key, const char *word)
{
    Field field = field_at((Field){ NULL, schema_named(schemas, ref) }, key);
    return json_integer_value(schema_word(field.schema, word));
}

TEST(the_schemas_keep_values_within_the_engines_limits)
{
    static const struct {
        const char *ref;
        const char *key;
        const char *word;
        int limit;
    } limits[] = {
        { "map.schema.json", "Width", "maximum", SIDE_MAX },
        { "map.schema.json", "Height", "maximum", SIDE_MAX },
        { "map.schema.json", "Triggers", "maxItems", TRIGGERS_MAX },
        { "common.schema.json#/$defs/ability", "UsesPerTurn", "default", POINTS_MAX },
        { "common.schema.json#/$defs/ability", "UsesPerTurn", "maximum", POINTS_MAX },
        { "common.schema.json#/$defs/positionPattern", "MaxRange", "maximum", RANGE_MAX },
        { "type.schema.json#/$defs/entityAbility", "AbilityPoints", "maximum", POINTS_MAX },
        { "type.schema.json#/$defs/detail", "Ammunition", "maximum", POINTS_MAX },
        { "type.schema.json#/$defs/movement", "Movement", "maximum", MOVEMENT_MAX },
        { "type.schema.json#/$defs/modifications", "Values", "maxItems", MODIFICATIONS_MAX },
        { "type.schema.json#/$defs/money", "Income", "maxItems", RESOURCES_MAX },
        { "type.schema.json#/$defs/supply", "Fuel", "maximum", FUEL_MAX },
    };
    json_t *schemas = schemas_new();
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        assert_int_equal(limit_at(schemas, limits[i].ref, limits[i].key, limits[i].word),
                         limits[i].limit);
    json_decref(schemas);
}

static uint32_t roll(uint32_t *state, size_t sides)
{
    *state = *state * 1664525 + 1013904223;
    return (*state >> 8) % (uint32_t)sides;
}

static json_t *any_value(uint32_t *state)
{
    static const char *const values[] = { "null",      "true",     "0",
                                          "1",         "2",        "-1",
                                          "0.5",       "1e30",     "[]",
                                          "[{}]",      "{}",       "\"\"",
                                          "\"Scout\"", "\"Unit\"", "\"TEAM_2|Scout|1,1\"" };
    return json_loads(values[roll(state, COUNT_OF(values))], JSON_DECODE_ANY, NULL);
}

/* Mostly of the right shape, and now and then anything. */
static json_t *value_for(Schema schema, uint32_t *state, int depth)
{
    schema = schema_branch(schema, roll(state, 2) ? "object" : "array");
    json_t *choices = schema_word(schema, "enum");
    if (depth > 8 || roll(state, 12) == 0)
        return any_value(state);
    if (choices)
        return json_incref(json_array_get(choices, roll(state, json_array_size(choices))));
    if (schema_word(schema, "items"))
        return json_pack("[oo]", value_for(schema_part(schema, "items"), state, depth + 1),
                         value_for(schema_part(schema, "items"), state, depth + 1));
    if (schema_word(schema, "additionalProperties"))
        return json_pack("{so}", roll(state, 2) ? "Scout" : "Unit",
                         value_for(schema_part(schema, "additionalProperties"), state, depth + 3));
    json_t *properties = schema_word(schema, "properties");
    if (!properties)
        return roll(state, 2) ? json_integer(roll(state, 3)) : any_value(state);
    json_t *object = json_object();
    const char *key = NULL;
    json_t *inner = NULL;
    json_object_foreach(properties, key, inner) {
        if (roll(state, 2) && strcmp(key, "Environment") != 0)
            json_object_set_new(object, key,
                                value_for((Schema){ schema.all, inner }, state, depth + 1));
    }
    return object;
}

TEST(whatever_one_file_holds_a_refusal_has_a_reported_reason)
{
    static const char *const files[][2] = {
        { "types/a.json", "type.schema.json" },
        { "tags/unit.json", "tag.schema.json" },
        { "defaults.json", "entity-defaults.schema.json" },
        { "maps/duel.json", "map.schema.json" },
        { "maps/map_defaults.json", "map.schema.json" },
        { "maps/generate_map_config.json", "generator.schema.json" },
        { "maps/campaign.json", "campaign.schema.json" },
    };
    json_t *schemas = schemas_new();
    for (uint32_t seed = 0; seed < 10 * COUNT_OF(files); seed++) {
        const char *const *file = files[seed % COUNT_OF(files)];
        uint32_t state = seed;
        json_t *value = value_for(schema_named(schemas, file[1]), &state, 0);
        char *text = json_dumps(value, JSON_ENCODE_ANY);
        RealmTree *t = realm_tree(file[0], text);
        Error err;
        if (!realm_map(t->realm, "maps/duel.json", &err))
            assert_contains(buffer_text(&t->report), strchr(err.message, ' '));
        realm_tree_free(t);
        free(text);
        json_decref(value);
    }
    json_decref(schemas);
}
