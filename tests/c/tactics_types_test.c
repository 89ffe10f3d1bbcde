/* Building a mode's types from its files. */
#include "support/realm_tree.h"
#include "support/test.h"

TEST(a_type_lies_over_its_tags_and_they_over_the_defaults)
{
    RealmTree *t = realm_tree(
        "tags/fast.json", "{'Name': 'Fast', 'Defaults': {'Movement': {'Movement': 6}}}",
        "types/a.json", "{'Name': 'Rider', 'Tags': ['unit', 'Fast'], 'Movement': {'BaseCost': 2}}",
        "types/b.json", "{'Name': 'Old Mule', 'Tags': ['Fast', 'Unit']}");
    const Type *rider = realm_tree_type(t, "RIDER");
    assert_int_equal(rider->points, 2);
    assert_int_equal(rider->layer, 5);
    assert_int_equal(rider->movement.budget, 6);
    assert_int_equal(rider->movement.base_cost, 2);
    assert_int_equal(realm_tree_type(t, "old mule")->movement.budget, 3);
    assert_int_equal(json_array_size(rider->layers), 4);
    expect_same_json(json_array_get(rider->layers, 2),
                     "{'file': 'tags/fast.json', 'values': {'Movement': {'Movement': 6}}}");
    expect_problem_count(t, 0);
    realm_tree_free(t);
}

TEST(a_preset_lies_beneath_the_keys_beside_it)
{
    RealmTree *t = realm_tree(
        "defaults.json",
        "{'Movement': {'Subtype': {'King': {'Movement': 1, 'BaseCost': 4, 'TagCost': {'X': 1}}}},"
        " 'Modifications': {'Values': [], 'Subtype': {}}}",
        "types/a.json",
        "{'Name': 'A', 'Tags': ['Unit'], 'Movement': {'Default': 'king', 'BaseCost': 2}}",
        "types/b.json", "{'Name': 'B', 'Movement': {'Default': 'Kong'}}");
    assert_int_equal(realm_tree_type(t, "A")->movement.budget, 1);
    assert_int_equal(realm_tree_type(t, "A")->movement.base_cost, 2);
    expect_problem(t, "no preset 'Kong' for Movement. Did you mean 'King'?");
    expect_problem_count(t, 1);
    realm_tree_free(t);
}

TEST(only_what_a_meta_lists_is_loaded)
{
    RealmTree *t =
        realm_tree("types/meta",
                   "1 | Grass | grass.json | 1 | / | 0 | / | - | 0 | 0 |\n"
                   "1 | Scout | SCOUT.json | 1 | /new | 0 | / | - | 0 | 0 |\n"
                   "1 | Loop | meta | 1 | ../types | 0 | / | - | 1 | 0 |\n",
                   "types/new/scout.json", "{'Name': 'Scout', 'Tags': ['Unit'], 'Layer': 7}");
    assert_int_equal(realm_tree_type(t, "Scout")->layer, 7);
    expect_problem(t, "types/scout.json:1:1: warning: This is not loaded");
    expect_problem_count(t, 1);
    realm_tree_free(t);
}

TEST(cost_tables_are_settled_in_order)
{
    RealmTree *t = realm_tree(
        "types/sea.json",
        "{'Name': 'Sea', 'Tags': ['Wet'], 'Movement': {'OthersEntityCost': {'Whale': 7, 'Eel': 7},"
        " 'OthersTagCost': {'Unit': 1, 'Foot': 999, 'Boat': 3}}}",
        "types/a.json", "{'Name': 'Walker', 'Tags': ['Unit', 'Foot']}", "types/b.json",
        "{'Name': 'Duck', 'Tags': ['Unit', 'Foot', 'Boat']}", "types/c.json",
        "{'Name': 'Otter', 'Tags': ['Foot'], 'Movement': {'TagCost': {'Wet': 5}}}", "types/d.json",
        "{'Name': 'Whale', 'Movement': {'TagCost': {'Wet': 5}}}", "types/e.json",
        "{'Name': 'Eel', 'Movement': {'EntityCost': {'Sea': 0}}}");
    static const struct {
        const char *mover;
        int cost;
    } pairs[] = { { "Scout", 1 },       { "Walker", IMPASSABLE }, { "Duck", 3 },
                  { "Otter", 5 },       { "Whale", 7 },           { "Eel", 0 },
                  { "Grass", NO_ENTRY } };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_int_equal(
            realm_tree_type(t, pairs[i].mover)->movement.surcharge[realm_tree_id(t, "Sea")],
            pairs[i].cost);
    realm_tree_free(t);
}

TEST(an_attack_has_a_power_for_each_target)
{
    RealmTree *t = realm_tree(
        "types/a.json", "{'Name': 'Ox', 'Tags': ['Unit', 'Big', 'Slow']}", "types/b.json",
        "{'Name': 'Gun', 'Tags': ['Unit', 'Big'], 'Attack': {"
        " 'AbilityConfig': {'UsesPerTurn': 1, 'PointCost': 2}, 'RangeAttacks': [{'MinRange': 2,"
        "  'MaxRange': 4, 'Detail': {'BasePower': 0.5, 'Selector': {'AllowTags': ['Unit']},"
        "   'TagPowerModifier': {'Slow': 0.3, 'Big': 0.2}, 'EntityPowerModifier': {'Gun': 0.1},"
        "   'AbilityConfig': {'PointCost': 0}, 'Ammunition': 3, 'HasSplash': true,"
        "   'SplashConfig': {'RangeAttacks': [{'MaxRange': 1, 'Detail': {'BasePower': 1}}]}}}]}}");
    const Type *gun = realm_tree_type(t, "Gun");
    const Attack *attack = &gun->attacks[0];
    assert_int_equal(attack->blow.power[realm_tree_id(t, "Scout")], 500000);
    assert_int_equal(attack->blow.power[realm_tree_id(t, "Ox")], 300000);
    assert_int_equal(attack->blow.power[realm_tree_id(t, "Gun")], 100000);
    assert_int_equal(attack->blow.power[realm_tree_id(t, "Grass")], NO_ENTRY);
    assert_true(attack->blow.min_range == 2 && attack->blow.max_range == 4);
    assert_true(attack->cost.uses == 1 && attack->cost.points == 0 && attack->ammunition == 3);
    assert_true(attack->ring_count == 1 && attack->rings[0].min_range == 0);
    assert_int_equal(attack->rings[0].power[realm_tree_id(t, "Grass")], FIXED_ONE);
    assert_int_equal(gun->threat, THREAT_ATTACK);
    assert_int_equal(realm_tree_type(t, "Ox")->threat, THREAT_MOVEMENT);
    assert_int_equal(realm_tree_type(t, "Grass")->threat, THREAT_NONE);
    expect_problem_count(t, 0);
    realm_tree_free(t);
}

TEST(the_first_matching_defence_counts)
{
    RealmTree *t = realm_tree(
        "types/a.json",
        "{'Name': 'Fort', 'Defence': {'SpecificDefence': [{'Defence': 0.2, 'ApplyToEnemies': false,"
        " 'Selector': {'AllowTags': ['Unit']}}, {'Defence': 0.9, 'Selector': {'AllowEntities':"
        " ['Scout', 'Grass', 'Fort'], 'DisallowEntities': ['Fort']}}]}}");
    const Cover *cover = realm_tree_type(t, "Fort")->cover;
    assert_int_equal(cover[realm_tree_id(t, "Scout")].defence, 200000);
    assert_false(cover[realm_tree_id(t, "Scout")].for_enemies);
    assert_int_equal(cover[realm_tree_id(t, "Grass")].defence, 900000);
    assert_int_equal(cover[realm_tree_id(t, "Fort")].defence, NO_ENTRY);
    assert_null(realm_tree_type(t, "Grass")->cover);
    realm_tree_free(t);
}

TEST(money_supply_vision_and_effects_are_compiled)
{
    RealmTree *t = realm_tree(
        "types/a.json",
        "{'Name': 'Truck', 'Tags': ['Unit'], 'Money': {'Income': [null, -2]},"
        " 'Purchase': {'CanBePurchased': true, 'Costs': [5], 'Selector': {'AllowTags': ['Unit']}},"
        " 'Supply': {'Fuel': 40, 'Resupply': {}}, 'Vision': {'Bonus': 1}, 'Threat': 'none',"
        " 'Modifications': [{'Type': 'active', 'Effects': [{'Type': 'Heal', 'AbsoluteValue': 0.1},"
        "  {'Type': 'CHANGE_SPEED', 'RatioValue': 0.5}],"
        "  'Pattern': {'PositionPattern': {'Type': 'Orthogonal', 'Range': 4}}}]}");
    const Type *truck = realm_tree_type(t, "Truck");
    assert_true(truck->income.of[0] == 0 && truck->income.of[1] == -2 && truck->price.of[0] == 5);
    assert_int_equal(realm_tree_map(t, "maps/duel.json")->mode->resource_count, 2);
    assert_true(truck->product_count == 1 && truck->products[0] == realm_tree_id(t, "Truck"));
    assert_true(truck->supply.fuel == 40 && truck->supply.resupplies && !truck->supply.on_request);
    assert_true(truck->supply.pattern.min_range == 0 && truck->supply.pattern.max_range == 1);
    assert_true(truck->vision.range == 2 && truck->vision.bonus == 1 && truck->vision.hides);
    assert_false(realm_tree_type(t, "Grass")->vision.hides);
    assert_int_equal(truck->threat, THREAT_NONE);
    const Modification *spell = &truck->modifications[0];
    assert_string_equal(spell->name, "Heal + Slow");
    assert_int_equal(spell->pattern.relation, RELATION_FRIENDLY);
    assert_true(spell->pattern.orthogonal && spell->pattern.max_range == 4);
    assert_true(spell->effects[1].kind == EFFECT_SPEED && spell->effects[1].is_ratio);
    expect_problem_count(t, 0);
    realm_tree_free(t);
}

TEST(deeper_settings_win_and_their_files_are_found)
{
    RealmTree *t = realm_tree(
        "maps/env",
        "1 | GAME_CONFIG_FILE | game/a.json\n1\t| game_config_file_override | game\\B.json\n"
        "1 | ENTITY_DEFAULTS_FILE | game/c.json\n1 | USE_BLOCK_TEAM_COLORS | True",
        "game/a.json",
        "{'Entity': {'MaxHealth': 10, 'AttackBaseRandomness': 0}, 'Sounds': {'hit': '/hit.ogg'},"
        " 'Resources': [{'Name': 'Gold', 'Icon': 'Gold.PNG'}]}",
        "game/b.json", "{'Entity': {'MaxHealth': 20}}", "game/c.json",
        "{'EntityAbility': {'AbilityPoints': 9}}", "types/gold.png", "", "hit.ogg", "");
    const Scenario *map = realm_tree_map(t, "maps/duel.json");
    assert_true(map->block_colours);
    assert_true(map->mode->max_health == 20 && map->mode->base_randomness == 0);
    assert_int_equal(realm_tree_type(t, "Scout")->points, 9);
    expect_same_json(json_object_get(map->mode->game_config, "Resources"),
                     "[{'Name': 'Gold', 'Icon': 'types/gold.png'}]");
    expect_same_json(json_object_get(map->mode->game_config, "Sounds"), "{'hit': 'hit.ogg'}");
    expect_problem_count(t, 0);
    realm_tree_free(t);
}
