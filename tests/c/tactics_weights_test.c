/* The bots' features and weights, what a designer is shown, and what holds on every shipped map. */
#include <stdlib.h>

#include "engines/tactics/ai/duel.h"
#include "engines/tactics/ai/weights.h"
#include "engines/tactics/opening.h"
#include "support/bots.h"
#include "support/test.h"

#define ENEMY "_EntityTag:Unit_Relationship:Enemy"

static void weigh_only(Contest *contest, const char *module, const char *feature)
{
    json_t *weights = json_pack("{s{s{sf}}}", "Modules", module, feature, 1.0);
    bot_free(contest->bot);
    contest->bot = bot_new_bare(contest->skirmish->ground, weights);
    json_decref(weights);
}

/* The heat of each square on the bottom row for the soldier, in tenths; `-` where it cannot stop.
 */
static void expect_heat(const char *feature, const char *grid, const char *wanted)
{
    Contest contest = contest_new(grid, NULL, SKILL_STANDARD, 0);
    weigh_only(&contest, "Attack", feature);
    json_t *insight = bot_explain(contest.bot, contest.battle, 0);
    char heat[16] = { 0 };
    memset(heat, '-', strlen(wanted));
    size_t index;
    json_t *heatmap;
    json_array_foreach(json_object_get(insight, "heatmaps"), index, heatmap) {
        const json_t *scores = json_object_get(heatmap, "scores");
        bool is_soldiers = json_int_at(heatmap, "unit") == contest_entity(&contest, 'S')->at;
        for (size_t i = 0; is_soldiers && i < json_array_size(scores); i += 2) {
            json_int_t at = json_integer_value(json_array_get(scores, i));
            if (at < (json_int_t)strlen(wanted))
                heat[at] = "0123456789X"[(int)(json_real_value(json_array_get(scores, i + 1)) * 10 +
                                               0.01)];
        }
    }
    json_decref(insight);
    contest_free(&contest);
    if (strcmp(heat, wanted) != 0)
        test_fail("%s gives %s, not %s", feature, heat, wanted);
}

TEST(the_features_of_distance_follow_the_ground)
{
    static const char detour[] = ". . . . . . .\n"
                                 ". # # # # # #\n"
                                 ". . . S . . .\n";
    static const char walled[] = ". . . . . . t\n"
                                 ". # # # # # #\n"
                                 ". . . S . . .\n";
    expect_heat("PathedClosestProximityFeature" ENEMY, detour, "0000000");
    expect_heat("SimpleClosestProximityFeature" ENEMY, walled, "4455667");
    expect_heat("QuickSimpleClosestProximityFeature" ENEMY, walled, "4455667");
    expect_heat("PathedClosestProximityFeature" ENEMY, walled, "4433333");
    expect_heat("QuickPathedClosestProximityAdjacentFeature" ENEMY, walled, "4443333");
    expect_heat("AlongPathedClosestProximityFeature" ENEMY, walled, "X630000");
    expect_heat("OnPathedClosestProximityAdjacentFeature" ENEMY, walled, "XXXX000");
    expect_heat("AlongPathedClosestProximityFeature_CanBeCaptured:true_Relationship:Neutral",
                "c . . S . $ .\n", "00005X5");
    expect_heat("AlongPathedClosestProximityFeature_EntityTag:Nothing", walled, "0000000");
}

TEST(the_features_of_fighting_tell_squares_apart)
{
    static const char facing[] = ". . . S . . . s\n";
    expect_heat("AttackPossibleFeature", facing, "000000X");
    expect_heat("AttackEffectivenessFeature", facing, "0000001");
    expect_heat("CanGetAttackedEffectivenessFeature", facing, "XXX5557");
    expect_heat("PositionDefenceFeature", ". ^ . S . . .\n", "0600000");
    expect_heat("ValidEndMovementRangeFeature", ". # . S T . . .\n", "--XX-XX-");
    expect_heat("AlliesCanProtectByAttackingAdjacentFeature", ". . . S . . . A\n", "0002222");
    expect_heat("CanProtectAlliesByAttackingAdjacentFeature", ". . . S . . . . . M\n", "0000111");
}

TEST(the_features_of_buildings_know_whose_they_are)
{
    static const char works[] = "F . . S . f .\n";
    expect_heat("WouldBlockPurchaseFeature_Relationship:Enemy", works, "00000X0");
    expect_heat("wouldblockpurchasefeature_relationship:self_InvertValue:True", works, "0XXXXXX");
    expect_heat("NextToOwnNetworkFeature", ". W . S . w .\n", "X0X0000");
    expect_heat("CanUseAbilityFeature_AbilityType:Capture", "C . $ S . c .\n", "00X00X0");
    expect_heat("NoSuchFeature", works, "-------");
}

static char purchase_by(const char *feature, const char *grid)
{
    Contest contest = contest_new(grid, NULL, SKILL_STANDARD, 0);
    weigh_only(&contest, "Purchase", feature);
    contest_play(&contest, 1);
    char bought = contest_symbol_at(&contest, 0, 0);
    contest_free(&contest);
    return bought;
}

TEST(the_features_of_products_tell_them_apart)
{
    assert_int_equal(purchase_by("WantToPurchaseCaptureEntitiesWhenNearFeature", "F . $ . s\n"),
                     'S');
    assert_int_equal(purchase_by("WantToPurchaseAttackEntitiesWhenNearFeature", "F . $ . s\n"),
                     'T');
    assert_int_equal(purchase_by("WantToPurchaseWhenOutnumberedFeature", "F . $ s s\n"), 'T');
    assert_int_equal(purchase_by("OwnedEntityTypeBalanceFeature", "F . G T . . . . s\n"), 'S');
    assert_int_equal(purchase_by("ProductFeature_EntityType:t", "F . . . s\n"), 'T');
}

TEST(every_feature_that_the_schema_offers_is_understood)
{
    json_t *schema = json_load_file(ROOT "/schemas/tactics/ai-defaults.schema.json", 0, NULL);
    const json_t *names =
        json_object_get(json_object_get(json_object_get(schema, "$defs"), "feature"), "enum");
    bool is_named[FEATURE_COUNT] = { 0 };
    for (size_t i = 0; i < json_array_size(names); i++) {
        Term term;
        assert_true(term_parse(&term, NULL, json_string_value(json_array_get(names, i))));
        is_named[term.feature] = true;
    }
    assert_null(memchr(is_named, false, sizeof is_named));
    json_decref(schema);
}

static int weight_of(const Weights *weights, TypeId type, const char *key)
{
    const Recipe *recipe = weights_recipe(weights, type, MODULE_ATTACK);
    for (size_t i = 0; i < recipe->count; i++)
        if (strcmp(weights->terms.items[recipe->items[i].term].key, key) == 0)
            return recipe->items[i].weight;
    return 0;
}

TEST(weights_merge_by_feature_from_defaults_to_profile_to_type)
{
    Contest contest = contest_new("S T\n", NULL, SKILL_STANDARD, 0);
    Mode mode = *contest.battle->mode;
    json_t *defaults = json_pack("{s{s{si si si}}}", "Modules", "Attack", "RandomFeature", 1,
                                 "PositionDefenceFeature", 2, "AttackPossibleFeature", 3);
    json_t *profile = json_pack("{s{s{s{si}}} s{s{s{s{si}}}}}", "values", "modules", "attack",
                                "positiondefencefeature", 4, "EntityOverrides", "t", "Modules",
                                "Attack", "AttackPossibleFeature", 0);
    mode.ai_defaults = defaults;
    json_t *merged = weights_merge(&mode, profile);
    Weights weights;
    weights_compile(&weights, &mode, merged, json_object_get(profile, "EntityOverrides"));
    TypeId soldier = mode_find_type(&mode, "S");
    TypeId tank = mode_find_type(&mode, "T");
    assert_int_equal(weight_of(&weights, tank, "RandomFeature"), WEIGHT_ONE);
    assert_int_equal(weight_of(&weights, tank, "PositionDefenceFeature"), 4 * WEIGHT_ONE);
    assert_int_equal(weight_of(&weights, soldier, "AttackPossibleFeature"), 3 * WEIGHT_ONE);
    assert_int_equal(weight_of(&weights, tank, "AttackPossibleFeature"), 0);
    assert_int_equal(weight_of(&weights, tank, "AttackEffectivenessFeature"), 0);
    assert_true(weight_of(&weights, tank, "VictoryFeature") > 0);
    weights_free(&weights);
    json_decref(merged);
    json_decref(profile);
    json_decref(defaults);
    contest_free(&contest);
}

TEST(the_best_bid_that_is_shown_is_what_the_bot_does_and_its_features_add_up)
{
    Contest contest = contest_new("F S . . s $ T\n", USUAL_VICTORIES, SKILL_STANDARD, 0);
    json_t *insight = bot_explain(contest.bot, contest.battle, 7);
    const json_t *bid = json_array_get(json_object_get(insight, "bids"), 0);
    Choice choice = bot_choose(contest.bot, contest.battle, 7);
    assert_int_equal(json_int_at(bid, "unit"),
                     battle_find(contest.battle, choice.order.entity)->at);
    assert_int_equal(json_int_at(bid, "to"), choice.to);
    assert_string_equal(json_text_at(bid, "label"), "Hit");
    double sum = 0;
    size_t index;
    json_t *feature;
    json_array_foreach(json_object_get(bid, "features"), index, feature) {
        sum += json_real_value(json_object_get(feature, "weight")) *
               json_real_value(json_object_get(feature, "value"));
    }
    assert_float_equal(sum, json_real_value(json_object_get(bid, "score")), 0.5);
    json_decref(insight);
    contest_free(&contest);
}

typedef void MapTrial(const Scenario *scenario);

static void try_maps(const char *game, const char *only, MapTrial *trial)
{
    Error err;
    Diagnostics diagnostics = { 0 };
    Pack *pack = pack_from_folder("game", game, "", &err);
    Realm *realm = realm_new(pack, &diagnostics);
    const json_t *maps = realm_maps(realm);
    int tried = 0;
    for (size_t i = 0; i < json_array_size(maps); i++) {
        const char *path = json_string_value(json_array_get(maps, i));
        if (strstr(path, only)) {
            trial(realm_map(realm, path, &err));
            tried++;
        }
    }
    assert_true(tried > 0);
    realm_free(realm);
    pack_free(pack);
    diagnostics_free(&diagnostics);
}

/* One that has played all along must choose as one that has just arrived, and legally. */
static void compare_with_newcomers(const Scenario *scenario)
{
    enum { ACTIONS = 240, EXPERT_EVERY = 40, NEWCOMER_EVERY = 5 };
    Error err;
    Battle battle = { 0 };
    Ground *ground = opening_make(scenario, 1, &battle, NULL, &err);
    Bot *bots[SKILL_COUNT];
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        bots[skill] = bot_new(ground, skill, NULL);
    Rng dice = rng_from_seed(1);
    for (uint64_t action = 1; action <= ACTIONS && !battle.progress.is_over; action++) {
        Skill skill = action % EXPERT_EVERY == 0 ? SKILL_EXPERT
                      : action % 7               ? SKILL_STANDARD
                                                 : SKILL_EASY;
        Choice choice = bot_choose(bots[skill], &battle, action);
        if (action % NEWCOMER_EVERY == 0) {
            Bot *newcomer = bot_new(ground, skill, NULL);
            assert_true(is_same_choice(choice, bot_choose(newcomer, &battle, action)));
            bot_free(newcomer);
        }
        if (!bot_carry_out(&battle, &choice, &dice, NULL, &err))
            test_fail("%s: %s", scenario->path, err.message);
    }
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        bot_free(bots[skill]);
    battle_free(&battle);
    ground_free(ground);
}

TEST(a_choice_is_legal_and_owes_nothing_to_what_the_bot_remembers)
{
    try_maps(ROOT "/games/bread-and-banners", "three-crowns", compare_with_newcomers);
    try_maps(ROOT "/games/packet-pirates", "mind-the-gap", compare_with_newcomers);
    try_maps(ROOT "/games/supply-lines", "twin-sounds", compare_with_newcomers);
}

static int wins_in_six(const Scenario *scenario, Player first, Player second)
{
    Duel *duel = duel_new(scenario, (Player[]){ first, second });
    int wins = 0;
    for (int game = 0; game < 6; game++) {
        Error err;
        DuelOutcome outcome;
        assert_true(duel_play(duel, 1, game, &outcome, &err));
        wins += outcome.result == DUEL_FIRST_WON;
    }
    duel_free(duel);
    return wins;
}

static void rank_the_levels(const Scenario *scenario)
{
    Player easy = { .skill = SKILL_EASY };
    assert_true(wins_in_six(scenario, (Player){ .skill = SKILL_STANDARD }, easy) >= 5);
    assert_true(wins_in_six(scenario, easy, (Player){ .is_random = true }) >= 4);
}

TEST(easy_comes_between_random_and_standard)
{
    try_maps(ROOT "/games/bread-and-banners", "turnip-field", rank_the_levels);
}
