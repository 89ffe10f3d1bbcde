/* Reading maps, menus and campaigns. */
#include "support/realm_tree.h"
#include "support/test.h"

#define MAP "maps/a.json"
#define SCOUTS "{'EntityStrings': ['TEAM_1|Scout|0,0', 'TEAM_2|Scout|1,1']}"

/* Each as "id:type@square", with "/team" unless it is neutral. */
static void expect_placed(const Scenario *map, const char *expected)
{
    Buffer text = { 0 };
    for (size_t i = 0; i < map->placement_count; i++) {
        const Placement *placed = &map->placements[i];
        buffer_printf(&text, "%s%u:%c@%d", i ? " " : "", placed->id,
                      map->mode->types[placed->type].name[0], placed->at);
        if (placed->team != NEUTRAL)
            buffer_printf(&text, "/%d", placed->team);
    }
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(ids_count_up_through_what_is_skipped_or_replaced)
{
    RealmTree *t =
        realm_tree(MAP, "{'Width': 2, 'Height': 2, 'EntityConfig': ["
                        " {'Type': 'Ghost', 'Positions': [{'X': 0, 'Y': 0}, {'X': 1, 'Y': 0}]},"
                        " {'Type': 'Scout', 'Destroyed': true, 'Position': {'X': 0, 'Y': 0}},"
                        " {'Type': 'grass', 'PositionRanges': [{'Xmin': 1, 'Xmax': 1, 'Ymax': 1}]},"
                        " {'EntityString': 'team 2 | Scout | 0, 1'}]}");
    const Scenario *map = realm_tree_map(t, MAP);
    expect_placed(map, "1:G@0 2:G@2 8:G@1 9:G@3 10:S@2/2");
    assert_int_equal(map->next_id, 11);
    expect_problem_count(t, 1);
    realm_tree_free(t);
}

TEST(given_ids_are_kept_and_cargo_shares_a_layer)
{
    RealmTree *t = realm_tree(
        MAP, "{'Width': 1, 'Height': 1, 'Progress': {'Version': 1}, 'EntityConfig': ["
             " {'Id': 1, 'EntityString': 'TEAM_1|Scout|0,0', 'Health': 0.25},"
             " {'Id': 7, 'EntityString': 'TEAM_1|Scout|0,0', 'state': {'carrier': 1}}]}");
    const Scenario *map = realm_tree_map(t, MAP);
    expect_placed(map, "8:G@0 1:S@0/1 7:S@0/1");
    assert_int_equal(map->placements[1].health, 250000);
    expect_same_json(map->placements[2].state, "{'Carrier': 1}");
    expect_problem_count(t, 0);
    realm_tree_free(t);
}

TEST(defaults_can_be_ignored_or_already_imported)
{
    RealmTree *t = realm_tree(
        MAP,
        "{'Width': 2, 'Height': 2, 'IgnoreMapDefaults': ['entityconfig'],"
        " 'CursorStartingX': 9, 'EntityConfig': [" SCOUTS "]}",
        "maps/b.json",
        "{'Width': 2, 'Height': 2, 'ImportedDefaults': true, 'EntityConfig': [" SCOUTS "],"
        " 'Triggers': [{'Enabled': 'False', 'Actions': [{'Type': 'TEAM_VICTORY'}]}]}");
    expect_placed(realm_tree_map(t, MAP), "1:S@0/1 2:S@3/2");
    assert_int_equal(realm_tree_map(t, MAP)->cursor, 1);
    const Scenario *saved = realm_tree_map(t, "maps/b.json");
    expect_placed(saved, "1:S@0/1 2:S@3/2");
    assert_true(saved->trigger_count == 2 && !saved->triggers[0].enabled);
    expect_problem(t, "No enabled trigger gives a team victory");
    realm_tree_free(t);
}

TEST(teams_have_an_order_and_allies)
{
    RealmTree *t =
        realm_tree(MAP, "{'Width': 2, 'Height': 2, 'EntityConfig': [" SCOUTS "], 'TeamsConfig': {"
                        " 'ActiveTeams': ['TEAM_8', 'Team 2', 'TEAM_8', 'TEAM_1'], 'TeamConfig': ["
                        "  {'TeamId': 'TEAM_8', 'Alliance': 1, 'TeamEntity': 'ai_default'},"
                        "  {'TeamId': 'TEAM_1', 'Alliance': '1', 'Name': 'Reds'}]}}");
    const Scenario *map = realm_tree_map(t, MAP);
    assert_int_equal(map->team_count, 3);
    assert_memory_equal(map->order, ((Team[]){ 8, 2, 1 }), 3);
    assert_int_equal(map->starting_team, 8);
    assert_int_equal(map->teams[1].allies, 1 << 1 | 1 << 8);
    assert_int_equal(map->teams[2].allies, 1 << 2);
    assert_true(map->teams[8].is_ai && !map->teams[1].is_ai);
    assert_string_equal(map->teams[2].profile, "Standard");
    assert_string_equal(map->teams[1].name, "Reds");
    realm_tree_free(t);
}

TEST(old_win_conditions_become_triggers)
{
    RealmTree *t = realm_tree(
        MAP,
        "{'Width': 2, 'Height': 2, 'EntityConfig': [" SCOUTS "], 'WinConditions': ["
        " {'TeamId': 'TEAM_2', 'EnemyEntitiesRemaining': 1},"
        " {'TeamId': 'TEAM_1', 'EntityCaptured': {'Position': {'X': 1}, 'EntityType': 'Scout'}},"
        " {'TeamId': 'TEAM_1', 'EntityCaptured': {'Position': {'X': 1}, 'EntityType': 'Grass'}}"
        "], 'Conditions': {'WinConditions': [{'TeamId': 'TEAM_1', 'TurnNumber': 30}]}}");
    const Scenario *map = realm_tree_map(t, MAP);
    assert_int_equal(map->trigger_count, 4);
    const Condition *rout = map->triggers[1].conditions;
    assert_true(rout->kind == WHEN_REMAINING && rout->team == 1 && rout->number == 1);
    assert_true(rout->watch == 1 && rout->waits_for_one && map->triggers[1].deeds[0].team == 2);
    const Condition *capture = map->triggers[2].conditions;
    assert_true(capture->kind == WHEN_CAPTURED && capture->team == 1 && capture->at == 1);
    assert_int_equal(map->triggers[3].conditions[0].number, 30);
    assert_null(json_object_get(map->source, "WinConditions"));
    expect_problem(t, "WinConditions[1].EntityCaptured: The map has no such entity");
    realm_tree_free(t);
}

TEST(triggers_are_made_ready_to_show)
{
    RealmTree *t = realm_tree(
        "sounds/meta", "1 | Theme | t.mp3 | 1 | / | 0 | / | loadAsset | 0 | 0 |", "sounds/t.mp3",
        "", MAP,
        "{'Width': 2, 'Height': 2, 'EntityConfig': [" SCOUTS
        "], 'References': {'b': {'Name': 'Bo'}},"
        " 'Audio': {'AssetKey': 'theme', 'Loop': true}, 'Triggers': [{'Name': 'Hello', 'Actions':"
        "  [{'Type': 'SEND_NOTIFICATION_CHARACTER', 'Notifications': [{'Text': 'Hi', 'Reference':"
        "  'b'}, {'Text': 'Go', 'SubmitActionText': 'UNDEFINED', 'Position': {'X': 1, 'Y': 1}}]}]},"
        " {'Conditions': [{'Type': 'OTHERS_TRIGGERED', 'Name': 'hello'},"
        "  {'Type': 'OTHERS_TRIGGERED', 'Name': 'Helo'}, {'Type': 'FULL_MOON'}]}]}");
    const Scenario *map = realm_tree_map(t, MAP);
    expect_same_json(map->music, "{'path': 'sounds/t.mp3', 'loop': true, 'stopOthers': false}");
    expect_same_json(map->triggers[1].deeds[0].shown,
                     "[{'text': 'Hi', 'button': 'Next', 'speaker': 'Bo'},"
                     " {'text': 'Go', 'button': 'Continue', 'at': 3}]");
    const Condition *conditions = map->triggers[2].conditions;
    assert_true(conditions[0].kind == WHEN_TRIGGERED && conditions[0].number == 1);
    assert_true(conditions[1].kind == WHEN_NEVER && conditions[2].kind == WHEN_NEVER);
    expect_problem(t, "There is no trigger 'Helo'. Did you mean 'Hello'?");
    realm_tree_free(t);
}

TEST(a_generator_is_a_map_of_its_own)
{
    RealmTree *t = realm_tree(
        "maps/generate_map_config.json",
        "{'Seed': 12345678901, 'MapLayout': 'Chaotic', 'MapStyle': 'mirror', 'Generator': ["
        " {'Type': 'PerlinNoise', 'EntityRatio': {'Grass': 0.5}},"
        " {'Type': 'RandomPlacement', 'TeamId': 'Team 2', 'EntityCounts': {'Scout': 3, 'Yak': "
        "1}}]}");
    const Scenario *map = realm_tree_map(t, "maps/generate_map_config.json");
    const Generator *generator = &map->generator;
    assert_true(map->width == 15 && map->height == 10 && generator->seed == 12345678901);
    assert_true(generator->layout == LAYOUT_CHAOTIC && generator->mirrored);
    assert_true(generator->steps[0].is_noise && generator->steps[0].sowings[0].share == 500000);
    assert_true(generator->steps[1].team == 2 && generator->steps[1].upper == FIXED_ONE);
    assert_true(generator->steps[1].sowing_count == 1 && generator->steps[1].sowings[0].count == 3);
    expect_problem(t, "Generator[1].EntityCounts.Yak: There is no type 'Yak'.");
    realm_tree_free(t);
}

TEST(a_map_from_outside_finds_its_mode_by_its_environment)
{
    RealmTree *t = realm_tree("other/elf.json", "{'Name': 'Elf'}");
    Error err;
    Scenario *map = realm_read_map(
        t->realm, "save.json",
        slice_of("{\"Width\": 1, \"Height\": 1, \"Progress\": {}, \"Environment\": {"
                 "\"ENTITY_TYPE_CONFIG_FOLDER\": \"other\", \"ENTITY_DEFAULTS_FILE\": \"\"}}"),
        &err);
    assert_non_null(map);
    assert_string_equal(map->mode->types[0].name, "Elf");
    assert_int_equal(map->mode->types[0].points, 2);
    realm_free_map(map);

    Slice astray = slice_of("{\"Environment\": {\"ENTITY_TYPE_CONFIG_FOLDER\": \"../types\"}}");
    assert_null(realm_read_map(t->realm, "save.json", astray, &err));
    assert_contains(err.message, "save.json:1:18: Environment.ENTITY_TYPE_CONFIG_FOLDER");
    assert_contains(err.message, "leads outside the pack");
    realm_tree_free(t);
}

TEST(menus_follow_metas_and_then_list_the_rest)
{
    RealmTree *t =
        realm_tree("meta",
                   "version | name | filename | isFile | path | onUi | uiPath | action | subMeta | "
                   "env | notes\n"
                   "\n1 | Battles | maps | 0 | / | 1 | / | folder | 0 | 0 | Pick one\n"
                   "1 | Gone | gone | 0 | / | 1 | / | folder | 0 | 0 |\n",
                   "maps/meta",
                   "1 | The Duel | duel.json | 1 | / | 1 | / | loadMap | 0 | 0 | One | on one\r\n"
                   "1 | Up | .. | 0 | / | 1 | / | folder | 0 | 0 |\r\n"
                   "1 | Hi | hi.msg | 1 | / | 0 | / | message | 0 | 0 |\r\n",
                   "maps/hi.msg", "<b>Hello</b> <a href='https://example.org/'>there</a>",
                   "maps/extra/x.json", "{}");
    expect_same_json(
        realm_menu(t->realm),
        "[{'name': 'Battles', 'about': 'Pick one', 'message': 'Hello there (https://example.org/)',"
        " 'menu':"
        "  [{'name': 'The Duel', 'about': 'One | on one', 'entry': 'maps/duel.json'}]},"
        " {'name': 'Other maps', 'about': 'Maps that no menu lists', 'menu':"
        "  [{'name': 'extra', 'menu': [{'name': 'x', 'entry': 'maps/extra/x.json'}]}]}]");
    expect_same_json(realm_maps(t->realm), "['maps/duel.json', 'maps/extra/x.json']");
    assert_string_equal(realm_tree_map(t, "maps/duel.json")->name, "The Duel");
    realm_tree_free(t);
}

TEST(a_campaign_stands_for_its_levels)
{
    RealmTree *t = realm_tree(
        "maps/campaign.json",
        "{'Name': 'War', 'Levels': [{'Name': 'Lost', 'MapFile': 'dual.json'}, {'Name': 'One',"
        "  'MapFile': 'Duel.json', 'DifficultyRating': 2, 'OnCompletionGlobalSet': {'won': true}}],"
        " 'Map': {'IconConfigs': [{'Level': 'one', 'Position': {'X': 10, 'Y': 90}}],"
        "  'ConnectorConfigs': [{'EndPosition': {'X': 5}, 'UnlockRequirements': {'won': "
        "'True'}}]}}");
    expect_same_json(realm_menu(t->realm), "[{'name': 'War', 'entry': 'maps/campaign.json'}]");
    expect_same_json(
        realm_campaign(t->realm, "maps/campaign.json"),
        "{'name': 'War', 'about': '', 'levels': [{'name': 'One', 'about': '', 'summary': '',"
        "  'terms': '', 'difficulty': '2', 'map': 'maps/duel.json', 'needs': {},"
        "  'sets': {'won': true}}],"
        " 'icons': [{'level': 0, 'title': 'One', 'x': 10.0, 'y': 90.0, 'needs': {},"
        "  'highlight': {}}],"
        " 'roads': [{'from': [0.0, 0.0], 'to': [5.0, 0.0], 'needs': {'won': true},"
        "  'highlight': {}}]}");
    expect_problem(t, "error: Levels[0].MapFile: 'maps/dual.json' is missing. Did you mean "
                      "'duel.json'?");
    assert_null(realm_campaign(t->realm, "maps/duel.json"));
    realm_tree_free(t);
}
