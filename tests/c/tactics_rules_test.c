#include "engines/tactics/battle/combat.h"
#include "engines/tactics/battle/danger.h"
#include "engines/tactics/battle/money.h"
#include "engines/tactics/battle/moving.h"
#include "engines/tactics/battle/sight.h"
#include "support/battles.h"
#include "support/test.h"

#define UNIT "'Tags':['Unit']"
#define BUILDING "'Tags':['Building']"
#define TERRAIN "'Tags':['Terrain']"
#define SWORD(detail) "'Attack':{'DirectAttacks':[{'Name':'Sword','Detail':{" detail "}}]}"
#define RING(least, most)                                                                          \
    "'PositionPattern':{'Type':'Ring','MinRange':" #least ",'MaxRange':" #most "}"
#define LINK(more) BUILDING ",'Capture':{'PointsToCapture':1},'Network':{'CanNetwork':true" more "}"

/* clang-format off */
static const char types[] =
    "{'S':{" UNIT "," SWORD("'BasePower':0.5") ",'Capture':{'CapturePoints':1},"
    "     'Purchase':{'CanBePurchased':true,'Costs':[3,1]}},"
    " 'A':{" UNIT ",'Attack':{'RangeAttacks':[{'Name':'Bow','MinRange':2,'MaxRange':2,"
    "     'Detail':{'BasePower':0.4,'CanMoveAndAttack':false,'Ammunition':1}}]}},"
    " 'K':{" UNIT "," SWORD("'BasePower':2") "},"
    " 'P':{" UNIT ",'Movement':{'Movement':2},"
    "     'Supply':{'Fuel':4,'FuelPerTurn':1,'LostWhenEmpty':true}},"
    " 'T':{" UNIT ",'Layer':4,'Transport':{'CarryingAllowedSelector':{'AllowEntities':['S']}}},"
    " 'D':{" BUILDING ",'Supply':{'Resupply':{'Selector':{'AllowTags':['Unit']}}}},"
    " 'C':{" BUILDING ",'Capture':{'PointsToCapture':2},'Money':{'Income':[2,1]},"
    "     'Purchase':{'Selector':{'AllowTags':['Unit']}}},"
    " 'U':{" BUILDING ",'Money':{'Income':[-5]}},"
    " 'N':{" LINK("") ",'Money':{'Income':[1]}},"
    " 'W':{" LINK(",'StoresMoney':false") "},"
    " 'M':{" UNIT ",'Network':{'CanNetwork':true}},"
    " 'V':{" BUILDING ",'Modifications':[{'Type':'PASSIVE','Pattern':{" RING(1, 1) ","
    "     'RelationshipType':'Hostile'},'Effects':[{'Type':'DAMAGE','AbsoluteValue':0.6}]}]},"
    " 'B':{" BUILDING ",'Modifications':[{'Type':'ACTIVE','Pattern':{" RING(0, 1) "},"
    "     'ModificationTime':{'NumberOfTurns':2,'RatioReducePerTurn':0.5},"
    "     'Effects':[{'Type':'CHANGE_SPEED','AbsoluteValue':4}]}]},"
    " 'F':{" UNIT "," SWORD("'BasePower':0.2,'PowerPatternEntityFactors':["
    "     {'Factor':2,'PatternEntity':{" RING(0, 1) ",'RelationshipType':'Friendly'}},"
    "     {'Factor':0.5,'PatternEntity':{" RING(0, 0) ",'Selector':{'AllowEntities':['^']}}}]") "},"
    " 'G':{" UNIT ",'Attack':{'RangeAttacks':[{'Name':'Bomb','MinRange':1,'MaxRange':2,'Detail':"
    "     {'BasePower':1,'HasSplash':true,'SplashConfig':{'RangeAttacks':["
    "     {'MinRange':0,'MaxRange':0,'Detail':{'BasePower':0.6}},"
    "     {'MinRange':1,'MaxRange':1,'Detail':{'BasePower':0.1,'AffectsSelf':true}}]}}}]}},"
    " 'Q':{" UNIT ",'Supply':{'Resupply':{'AbilityConfig':{},'Selector':{'AllowTags':['Unit']}}}},"
    " 'Z':{" UNIT ",'Modifications':[{'Name':'Zap','Type':'ACTIVE','CanMoveAndModify':false,"
    "     'Pattern':{'PositionPattern':{'Type':'Orthogonal','Range':2},"
    "     'RelationshipType':'Hostile'},"
    "     'ModificationTime':{'NumberOfTurns':0,'TriggerOnApply':true},"
    "     'Effects':[{'Type':'DAMAGE','AbsoluteValue':0.25}]}]},"
    " '~':{" TERRAIN ",'Movement':{'OthersTagCost':{'Unit':999},'OthersEntityCost':{'T':0}}},"
    " '=':{" TERRAIN ",'Layer':2,'Movement':{'OthersTagCost':{'Unit':0}}},"
    " '^':{" TERRAIN ",'Movement':{'OthersTagCost':{'Unit':1}},'Vision':{'Conceals':true},"
    "     'Defence':{'SpecificDefence':[{'Defence':0.3}]}}}";
/* clang-format on */

static void attack(Skirmish *s, char attacker, char target)
{
    skirmish_play(s, skirmish_order(s, ORDER_ATTACK, attacker, target));
}

static int pool_at(const Skirmish *s, int x)
{
    const Entity *entity = battle_top(&s->battle, skirmish_square(s, x, 0));
    while (entity->network == NO_SLOT)
        entity = battle_below(&s->battle, entity);
    return battle_entity(&s->battle, entity->network)->pool.of[0];
}

TEST(terrain_slows_a_bridge_crosses_and_friends_are_passed_but_not_enemies)
{
    Skirmish *s = skirmish_new(types,
                               ". . k  .  .\n"
                               "^ ^ S  K  .\n"
                               ". ~ ~= ~  .\n"
                               ". . .  .  .\n",
                               NULL);
    bool marks[20] = { 0 };
    danger_mark_moves(&s->battle, skirmish_find(s, 'S'), marks);
    skirmish_expect_marks(s, marks,
                          ". x . x x\n"
                          ". x . . x\n"
                          ". . x . x\n"
                          ". x x x .\n");
    skirmish_refuses(s, skirmish_move(s, 'S', 3, 2), "cannot move there");
    skirmish_refuses(s, skirmish_move(s, 'k', 1, 3), "not yours");
    skirmish_play(s, skirmish_move(s, 'S', 3, 0));
    assert_int_equal(s->told.list.items[0].path_length, 4);
    skirmish_refuses(s, skirmish_move(s, 'S', 4, 0), "again this turn");
    skirmish_free(s);
}

TEST(cover_spares_the_defender_who_answers_with_what_health_is_left)
{
    Skirmish *s = skirmish_new(types, "S s^", NULL);
    const Entity *own = skirmish_find(s, 'S');
    Forecast forecast = combat_forecast(&s->battle, own, own->at, 0, skirmish_find(s, 's'));
    attack(s, 'S', 's');
    assert_int_equal(skirmish_find(s, 's')->health, 650000);
    assert_int_equal(skirmish_find(s, 'S')->health, 675000);
    assert_int_equal(forecast.damage, 350000);
    assert_int_equal(forecast.counter, 325000);
    skirmish_free(s);
}

static Fixed damage_done(const char *grid)
{
    Skirmish *s = skirmish_new(types, grid, NULL);
    attack(s, 'F', 's');
    Fixed damage = FIXED_ONE - skirmish_find(s, 's')->health;
    skirmish_free(s);
    return damage;
}

TEST(a_pattern_factor_counts_once_for_each_entity_but_the_attacker)
{
    assert_int_equal(damage_done("K . F s"), 200000);
    assert_int_equal(damage_done(". K F s"), 400000);
    assert_int_equal(damage_done(". K FD s"), 800000);
    assert_int_equal(damage_done(". k F s"), 200000);
    assert_int_equal(damage_done(". . F^ s"), 100000);
}

TEST(splash_can_hit_its_thrower_and_is_not_answered)
{
    Skirmish *s = skirmish_new(types, "G s k a", NULL);
    attack(s, 'G', 's');
    assert_int_equal(skirmish_find(s, 'G')->health, 900000);
    assert_int_equal(skirmish_find(s, 's')->health, 400000);
    assert_int_equal(skirmish_find(s, 'k')->health, 900000);
    assert_int_equal(skirmish_find(s, 'a')->health, FIXED_ONE);
    skirmish_free(s);
}

TEST(a_supplier_can_be_ordered_to_fill_a_friend_who_lacks_something)
{
    Skirmish *s = skirmish_new(types, "Q A . s", NULL);
    skirmish_refuses(s, skirmish_order(s, ORDER_RESUPPLY, 'Q', 0), "Nobody here needs");
    attack(s, 'A', 's');
    assert_int_equal(skirmish_find(s, 'A')->shots_fired[0], 1);
    skirmish_play(s, skirmish_order(s, ORDER_RESUPPLY, 'Q', 0));
    assert_int_equal(skirmish_find(s, 'A')->shots_fired[0], 0);
    skirmish_free(s);
}

TEST(an_ability_strikes_at_once_along_rows_and_columns_and_not_after_a_move)
{
    Skirmish *s = skirmish_new(types,
                               ". k . .\n"
                               "Z . s a",
                               NULL);
    skirmish_play(s, skirmish_order(s, ORDER_MODIFY, 'Z', 0));
    assert_int_equal(skirmish_find(s, 's')->health, 750000);
    assert_int_equal(skirmish_find(s, 'k')->health, FIXED_ONE);
    assert_int_equal(skirmish_find(s, 'a')->health, FIXED_ONE);
    skirmish_end_turns(s, 2);
    skirmish_play(s, skirmish_move(s, 'Z', 1, 0));
    skirmish_refuses(s, skirmish_order(s, ORDER_MODIFY, 'Z', 0), "after moving");
    skirmish_free(s);
}

TEST(a_danger_range_is_where_an_unarmed_unit_can_go_and_an_armed_one_can_aim)
{
    Skirmish *s = skirmish_new(types, "P . . . . . . . s", NULL);
    bool marks[9] = { 0 };
    danger_mark(&s->battle, skirmish_find(s, 'P'), marks);
    danger_mark(&s->battle, skirmish_find(s, 's'), marks);
    skirmish_expect_marks(s, marks, ". x x . x x x x x\n");
    skirmish_free(s);
}

TEST(products_round_to_the_nearest_millionth_and_stop_at_the_largest)
{
    assert_int_equal(fixed_times(1, FIXED_ONE / 2), 1);
    assert_int_equal(fixed_times(1, FIXED_ONE / 2 - 1), 0);
    assert_int_equal(fixed_times(-1, FIXED_ONE / 2), -1);
    assert_int_equal(fixed_times(FIXED_MAX, FIXED_MAX), FIXED_MAX);
}

TEST(an_archer_needs_its_range_and_an_arrow_and_is_resupplied_by_a_depot)
{
    Skirmish *s = skirmish_new(types, "D . A k s", NULL);
    skirmish_refuses(s, skirmish_order(s, ORDER_ATTACK, 'A', 'k'), "out of range");
    attack(s, 'A', 's');
    skirmish_end_turns(s, 2);
    skirmish_refuses(s, skirmish_order(s, ORDER_ATTACK, 'A', 's'), "cannot use Bow");
    skirmish_play(s, skirmish_move(s, 'A', 1, 0));
    skirmish_end_turns(s, 2);
    attack(s, 'A', 'k');
    assert_int_equal(skirmish_find(s, 'k')->health, 600000);
    skirmish_free(s);
}

TEST(fuel_shortens_a_move_and_running_dry_loses_a_flyer)
{
    Skirmish *s = skirmish_new(types, "P . . . . k", NULL);
    skirmish_play(s, skirmish_move(s, 'P', 2, 0));
    skirmish_end_turns(s, 2);
    skirmish_refuses(s, skirmish_move(s, 'P', 4, 0), "cannot move there");
    skirmish_end_turns(s, 2);
    assert_null(skirmish_find(s, 'P'));
    skirmish_free(s);
}

TEST(a_capture_starts_again_when_the_captor_leaves)
{
    Skirmish *s = skirmish_new(types, "Sc . k", NULL);
    skirmish_play(s, skirmish_order(s, ORDER_CAPTURE, 'S', 'c'));
    skirmish_play(s, skirmish_move(s, 'S', 1, 0));
    skirmish_end_turns(s, 2);
    skirmish_play(s, skirmish_move(s, 'S', 0, 0));
    skirmish_play(s, skirmish_order(s, ORDER_CAPTURE, 'S', 'c'));
    assert_null(skirmish_find(s, 'C'));
    skirmish_end_turns(s, 2);
    skirmish_play(s, skirmish_order(s, ORDER_CAPTURE, 'S', 'c'));
    assert_true(skirmish_find(s, 'C')->done);
    skirmish_free(s);
}

TEST(a_purchase_takes_every_resource_and_waits_a_turn)
{
    Skirmish *s = skirmish_new(types, "C . k", NULL);
    Order buy = skirmish_order(s, ORDER_PURCHASE, 'C', 0);
    buy.which = mode_find_type(s->battle.mode, "S");
    skirmish_refuses(s, buy, "cannot afford");
    skirmish_end_turns(s, 4);
    skirmish_play(s, buy);
    assert_memory_equal(&s->battle.progress.pools[1], (&(Money){ { 3, 2 } }), sizeof(Money));
    skirmish_refuses(s, buy, "no room");
    skirmish_refuses(s, skirmish_move(s, 'S', 1, 0), "again this turn");
    skirmish_free(s);
}

TEST(a_drain_is_set_against_earnings_and_a_pool_stops_at_zero)
{
    Skirmish *s = skirmish_new(types, "U C C C u c", NULL);
    skirmish_end_turns(s, 1);
    assert_int_equal(s->battle.progress.pools[1].of[0], 1);
    assert_int_equal(s->battle.progress.pools[2].of[0], 0);
    assert_int_equal(money_income(&s->battle, 2, NO_SLOT).of[0], -3);
    skirmish_free(s);
}

TEST(a_cut_network_shares_its_pool_among_those_that_store_and_the_captured_takes_none)
{
    Skirmish *s = skirmish_new(types, "Ns N W N N N C", NULL);
    skirmish_end_turns(s, 1);
    skirmish_play(s, skirmish_move(s, 's', 3, 0));
    Order capture = skirmish_order(s, ORDER_CAPTURE, 's', 0);
    capture.target = battle_below(&s->battle, skirmish_find(s, 's'))->id;
    assert_int_equal(pool_at(s, 0), 5);
    skirmish_play(s, capture);
    assert_int_equal(pool_at(s, 0), 3); /* a tie, so the lowest id has the remainder */
    assert_int_equal(pool_at(s, 3), 0);
    assert_int_equal(pool_at(s, 4), 2);
    assert_int_equal(s->battle.progress.pools[1].of[0], 2);
    skirmish_free(s);
}

TEST(a_mobile_link_joins_two_networks_and_leaves_with_its_share)
{
    Skirmish *s = skirmish_new(types, "N N . N . M k", NULL);
    skirmish_end_turns(s, 6);
    skirmish_play(s, skirmish_move(s, 'M', 2, 0));
    assert_int_equal(pool_at(s, 3), 12);
    skirmish_end_turns(s, 2);
    skirmish_play(s, skirmish_move(s, 'M', 5, 0));
    assert_int_equal(pool_at(s, 0), 9);
    assert_int_equal(pool_at(s, 3), 3);
    assert_int_equal(pool_at(s, 5), 3);
    skirmish_free(s);
}

TEST(cargo_boards_for_nothing_cannot_get_off_at_sea_and_dies_with_its_carrier)
{
    Skirmish *s = skirmish_new(types, "S T ~ k", NULL);
    skirmish_play(s, skirmish_move(s, 'S', 1, 0));
    skirmish_play(s, skirmish_order(s, ORDER_BOARD, 'S', 'T'));
    skirmish_play(s, skirmish_move(s, 'T', 2, 0));
    skirmish_refuses(s, skirmish_order(s, ORDER_DROP, 'T', 0), "cannot get off");
    skirmish_end_turns(s, 1);
    skirmish_refuses(s, skirmish_order(s, ORDER_ATTACK, 'k', 'S'), "nothing there");
    attack(s, 'k', 'T');
    assert_null(skirmish_find(s, 'S'));
    assert_int_equal(s->battle.progress.stats[1].lost, 2);
    skirmish_free(s);
}

TEST(auras_stack_and_can_kill_as_the_victims_turn_starts)
{
    Skirmish *s = skirmish_new(types, "S V s V k", NULL);
    skirmish_end_turns(s, 1);
    assert_null(skirmish_find(s, 's'));
    assert_int_equal(skirmish_find(s, 'k')->health, 400000);
    assert_int_equal(skirmish_find(s, 'S')->health, FIXED_ONE);
    skirmish_free(s);
}

TEST(a_timed_effect_fades_and_ends)
{
    Skirmish *s = skirmish_new(types, "S B k", NULL);
    skirmish_play(s, skirmish_order(s, ORDER_MODIFY, 'B', 0));
    assert_int_equal(moving_budget(&s->battle, skirmish_find(s, 'k')), 3);
    for (int budget = 7; budget >= 3; budget -= 2) {
        assert_int_equal(moving_budget(&s->battle, skirmish_find(s, 'S')), budget);
        skirmish_end_turns(s, 2);
    }
    skirmish_free(s);
}

#define ROUT(loser, winner)                                                                        \
    "{'Conditions':[{'Type':'TEAM_REMAINING_ENTITIES','TeamId':'" loser                            \
    "','EntityTagFilter':'Unit'}],"                                                                \
    "'Actions':[{'Type':'TEAM_VICTORY','TeamId':'" winner "'}]}"
#define THREE_TEAMS(plans)                                                                         \
    "'TeamsConfig':{'ActiveTeams':['TEAM_1','TEAM_2','TEAM_3'],'TeamConfig':[" plans "]}"

TEST(a_rout_waits_until_the_team_has_had_a_unit_which_arrives_beside_a_taken_square)
{
    Skirmish *s = skirmish_new(
        types, "K . .",
        "'Triggers':[" ROUT("TEAM_2",
                            "TEAM_1") ",{'Conditions':[{'Type':'TURN_NUMBER','TurnNumber':2}],"
                                      "'Actions':[{'Type':'INSERT_ENTITY','EntityType':'S','TeamId'"
                                      ":'TEAM_2','Position':{'X':0,'Y':0}}]}]");
    skirmish_end_turns(s, 2);
    assert_false(s->battle.progress.is_over);
    assert_int_equal(skirmish_find(s, 's')->at, 1);
    attack(s, 'K', 's');
    assert_int_equal(s->battle.progress.winners, 1 << 1);
    skirmish_free(s);
}

#define WIN_WHEN(condition)                                                                        \
    "{'Conditions':[{" condition "}],'Actions':[{'Type':'TEAM_VICTORY','TeamId':'TEAM_1'}]}"
#define TRIGGERS(list) "'Triggers':[" list "]"
#define AT_1_0 "'Position':{'X':1,'Y':0}"

/* The battle must go on until team 1's soldier has stepped onto 1,0, and end with that step. */
static void expect_won_by_stepping(const char *triggers)
{
    Skirmish *s = skirmish_new(types, "S ^ . k", triggers);
    skirmish_end_turns(s, 2);
    assert_false(s->battle.progress.is_over);
    skirmish_play(s, skirmish_move(s, 'S', 1, 0));
    assert_int_equal(s->battle.progress.winners, 1 << 1);
    skirmish_free(s);
}

TEST(triggers_watch_squares_the_cursor_and_each_other)
{
    /* clang-format off */
    expect_won_by_stepping(TRIGGERS(WIN_WHEN("'Type':'ENTITY_POSITION','EntityType':'S'," AT_1_0)));
    expect_won_by_stepping(TRIGGERS(WIN_WHEN("'Type':'CURSOR_POSITION'," AT_1_0)));
    expect_won_by_stepping(TRIGGERS(WIN_WHEN("'Type':'CURSOR_ENTITY','EntityType':'^'")));
    expect_won_by_stepping(TRIGGERS(
        WIN_WHEN("'Type':'OTHERS_TRIGGERED','Name':'later'") ","
        "{'Name':'later','Conditions':[{'Type':'CURSOR_POSITION'," AT_1_0 "}],'Actions':[]}"));
    /* clang-format on */
}

TEST(a_trigger_can_wait_for_a_teams_turn)
{
    Skirmish *s =
        skirmish_new(types, "S k", TRIGGERS(WIN_WHEN("'Type':'CURRENT_TEAM','TeamId':'TEAM_2'")));
    skirmish_play(s, skirmish_order(s, ORDER_WAIT, 'S', 0));
    assert_false(s->battle.progress.is_over);
    skirmish_end_turns(s, 1);
    assert_true(s->battle.progress.is_over);
    skirmish_free(s);
}

TEST(a_building_counts_as_captured_once_it_has_left_its_first_owner)
{
    Skirmish *s = skirmish_new(types, "k Sn",
                               TRIGGERS(WIN_WHEN("'Type':'ENTITY','CheckIsCaptured':true,"
                                                 "'EntitySelector':{" AT_1_0 "}")));
    skirmish_end_turns(s, 2);
    assert_false(s->battle.progress.is_over);
    skirmish_play(s, skirmish_order(s, ORDER_CAPTURE, 'S', 'n'));
    assert_true(s->battle.progress.is_over);
    skirmish_free(s);
}

static Entity *writable(Skirmish *s, char symbol)
{
    return &s->battle.entities.items[battle_slot(&s->battle, skirmish_find(s, symbol))];
}

/* Returns another like it, to be spoilt in the next way. */
static Skirmish *expect_impossible(Skirmish *s, const char *reason)
{
    Error err;
    assert_false(battle_mend(&s->battle, &err));
    assert_contains(err.message, reason);
    skirmish_free(s);
    return skirmish_new(types, "S T k", NULL);
}

static void stow(Skirmish *s, char cargo, EntityId carrier)
{
    Entity *entity = writable(s, cargo);
    entity->carrier = carrier;
    entity->at = NOWHERE;
}

TEST(a_position_that_play_could_not_reach_is_refused_with_the_cause)
{
    Skirmish *s = skirmish_new(types, "S T k", NULL);
    s->battle.progress.turn = 0;
    s = expect_impossible(s, "turn or cursor");
    s->battle.progress.pools[1].of[0] = -1;
    s = expect_impossible(s, "A pool must be");
    writable(s, 'k')->at = skirmish_square(s, 0, 0);
    s = expect_impossible(s, "shares its layer");
    stow(s, 'S', 99);
    s = expect_impossible(s, "no carrier");
    stow(s, 'k', skirmish_find(s, 'T')->id);
    s = expect_impossible(s, "another team");
    array_push(&s->battle.lingerings, (Lingering){ skirmish_find(s, 'S')->id, .modification = 9 });
    s = expect_impossible(s, "impossible effect");
    skirmish_free(s);
}

TEST(allies_cannot_fight_and_win_together)
{
    Skirmish *s =
        skirmish_new(types, "S3 K s",
                     THREE_TEAMS("{'TeamId':'TEAM_1','Alliance':'West'},{'TeamId':'TEAM_3','"
                                 "Alliance':'west'}") ","
                                                      "'Triggers':[" ROUT("TEAM_2", "TEAM_1") "]");
    Order betrayal = skirmish_order(s, ORDER_ATTACK, 'K', 0);
    betrayal.target = battle_top(&s->battle, 0)->id;
    skirmish_refuses(s, betrayal, "nothing there");
    attack(s, 'K', 's');
    assert_int_equal(s->battle.progress.winners, 1 << 1 | 1 << 3);
    skirmish_free(s);
}

TEST(a_team_that_resigns_is_disbanded_and_passed_over_until_one_side_is_left)
{
    Skirmish *s = skirmish_new(types, "S3 K s c", THREE_TEAMS(""));
    skirmish_play(s, (Order){ ORDER_RESIGN, .which = 2 });
    assert_null(skirmish_find(s, 's'));
    assert_int_equal(battle_top(&s->battle, 3)->team, NEUTRAL);
    skirmish_end_turns(s, 1);
    assert_int_equal(s->battle.progress.current, 3);
    skirmish_play(s, (Order){ ORDER_RESIGN, .which = 1 });
    assert_int_equal(s->battle.progress.winners, 1 << 3);
    skirmish_free(s);
}

TEST(a_battle_is_drawn_after_its_last_turn)
{
    Skirmish *s = skirmish_new(types, "S . s", "'TurnLimit':2");
    skirmish_end_turns(s, 3);
    assert_false(s->battle.progress.is_over);
    skirmish_end_turns(s, 1);
    assert_true(s->battle.progress.is_over);
    assert_int_equal(s->battle.progress.winners, 0);
    skirmish_free(s);
}

TEST(fog_hides_what_is_far_or_in_a_wood_and_a_move_stops_short_of_it)
{
    Skirmish *s = skirmish_new(types, "a^ . K . . s c", "'FogOfWar':true");
    bool seen[7];
    sight_find(&s->battle, 1, seen);
    skirmish_expect_marks(s, seen, ". x x x x . .\n");
    Battle known = { 0 };
    sight_copy_known(&known, &s->battle, 1);
    assert_int_equal(known.entities.count, 2);
    battle_free(&known);

    skirmish_refuses(s, skirmish_order(s, ORDER_ATTACK, 'K', 's'), "nothing there");
    skirmish_play(s, skirmish_move(s, 'K', 5, 0));
    assert_int_equal(skirmish_find(s, 'K')->at, 4);
    skirmish_refuses(s, skirmish_order(s, ORDER_ATTACK, 'K', 's'), "cannot use");
    skirmish_free(s);
}
