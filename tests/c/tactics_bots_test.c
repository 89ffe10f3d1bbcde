/* How `standard` and `expert` behave. Each scenario is played by both, with several seeds. */
#include "support/bots.h"
#include "support/test.h"

#define FOG "'FogOfWar':true," USUAL_VICTORIES

static bool has_won(const Contest *contest)
{
    return contest->battle->progress.winners == 1 << 1;
}

static bool is_there(const Contest *contest, char symbol)
{
    return skirmish_find(contest->skirmish, symbol);
}

static int distance(const Contest *contest, char a, char b)
{
    return ground_distance(contest->battle->ground, contest_entity(contest, a)->at,
                           contest_entity(contest, b)->at);
}

static void begin_capture(Contest *contest, char captor, char prize)
{
    contest_entity(contest, prize)->captor = contest_entity(contest, captor)->id;
    contest_entity(contest, prize)->progress = 1;
}

static void win_at_once(Contest *contest)
{
    contest_play(contest, 1);
    expect(contest, has_won(contest));
}

static void win_in_five_turns(Contest *contest)
{
    contest_play(contest, 5);
    expect(contest, has_won(contest));
}

TEST(they_go_for_the_headquarters_when_only_that_wins)
{
    contest_each(". . . . . . . . . . . h\n"
                 ". . . S . . . . . . . .\n"
                 "H . . . . . . . . . . .\n"
                 "# # # . . . . . . . . .\n"
                 "s . # . . . . . . . . .\n",
                 "'Triggers':[" BY_HEADQUARTERS "]", win_in_five_turns);
}

TEST(they_run_for_a_square_that_wins_and_pass_by_a_fight)
{
    contest_each(". . . . . . . . . . . . . .\n"
                 "a . . . . T . . . . . . . .\n",
                 "'Triggers':[{'Conditions':[{'Type':'ENTITY_POSITION','EntityType':'T',"
                 "'TeamId':'TEAM_1','Position':{'X':13,'Y':1}}],"
                 "'Actions':[{'Type':'TEAM_VICTORY','TeamId':'TEAM_1'}]}]",
                 win_in_five_turns);
}

TEST(they_take_the_one_city_that_the_map_names)
{
    contest_each("$ . . . S . . . . . $ # s\n",
                 "'Triggers':[{'Conditions':[{'Type':'ENTITY','CheckIsCaptured':true,"
                 "'CapturedByTeamId':'TEAM_1','EntitySelector':{'Position':{'X':10,'Y':0}}}],"
                 "'Actions':[{'Type':'TEAM_VICTORY','TeamId':'TEAM_1'}]}]",
                 win_in_five_turns);
}

static void finish_the_capture(Contest *contest)
{
    begin_capture(contest, 'S', 'h');
    contest_entity(contest, 'a')->health = FIXED_ONE / 10;
    win_at_once(contest);
}

TEST(they_finish_a_winning_capture_rather_than_make_an_easy_kill)
{
    contest_each("H . . a . t\n"
                 ". . . Sh t .\n",
                 USUAL_VICTORIES, finish_the_capture);
}

TEST(they_combine_blows_on_the_last_enemy_whatever_it_costs)
{
    contest_each("S . . $ .\n"
                 ". . s . S\n"
                 "H $ S . h\n",
                 USUAL_VICTORIES, win_at_once);
}

static void save_the_headquarters(Contest *contest)
{
    begin_capture(contest, 's', 'H');
    contest_entity(contest, 'a')->health = FIXED_ONE / 2;
    contest_play(contest, 1);
    expect(contest, !is_there(contest, 's'));
}

TEST(they_turn_on_whoever_is_capturing_their_headquarters)
{
    contest_each(". . . T a . . .\n"
                 "sH . S . $ . g h\n",
                 USUAL_VICTORIES, save_the_headquarters);
}

static void stand_guard(Contest *contest)
{
    contest_play(contest, 1);
    expect(contest, contest_symbol_at(contest, 3, 0) == 'G');
}

TEST(they_stand_on_a_headquarters_that_an_enemy_could_step_onto)
{
    contest_each("G . . H . . s s h\n", USUAL_VICTORIES, stand_guard);
}

static void cut_the_link(Contest *contest)
{
    contest_play(contest, 1);
    expect(contest, contest_entity(contest, 'e')->network != contest_entity(contest, 'k')->network);
}

TEST(they_cut_a_network_where_it_feeds_a_factory)
{
    contest_each("e e w w w w w k # s\n"
                 "e e w . w w w . # #\n"
                 ". . . S . . . . . .\n",
                 NULL, cut_the_link);
}

static void protect_the_link(Contest *contest)
{
    contest_play(contest, 1);
    expect(contest, contest_symbol_at(contest, 4, 0) == 'G');
}

TEST(they_protect_the_link_that_their_income_depends_on)
{
    contest_each("# # # . . s . . #\n"
                 "# # # # . # # # .\n"
                 "E E E E W K . G #\n",
                 NULL, protect_the_link);
}

static void buy_a_gun(Contest *contest)
{
    contest_play(contest, 1);
    expect(contest, contest_symbol_at(contest, 0, 0) == 'G');
}

static void buy_a_tank(Contest *contest)
{
    contest_play(contest, 1);
    expect(contest, contest_symbol_at(contest, 0, 0) == 'T');
}

TEST(they_buy_what_answers_the_enemy)
{
    contest_each("F . . . . . . . . . t t t\n", "'Triggers':[" BY_ROUT "]", buy_a_gun);
    contest_each("F . . . . . . . . . s s s\n", "'Triggers':[" BY_ROUT "]", buy_a_tank);
}

static void buy_a_mix(Contest *contest)
{
    contest_play(contest, 2);
    expect(contest, is_there(contest, 'S') && is_there(contest, 'T') && is_there(contest, 'G'));
}

TEST(they_buy_a_mix_against_a_mix)
{
    contest_each("F . . . . . . $ . . . . . . . . t s\n"
                 "F . . . . . . $ . . . . . . . . t s\n"
                 "F . . . . . . $ . . . . . . . . . s\n",
                 USUAL_VICTORIES, buy_a_mix);
}

TEST(they_vary_their_play_with_the_seed_and_only_with_it)
{
    static const char grid[] = "S . . . . . . . . . . . . .\n"
                               ". T . . . . . . . . . . . .\n"
                               "S . . . . . . . . . . . . .\n"
                               ". . . . . . . . . . . . . .\n"
                               ". . . . . . . . . . . . t s\n";
    for (Skill skill = SKILL_STANDARD; skill <= SKILL_EXPERT; skill++) {
        uint64_t endings[8] = { 0 };
        int different = 0;
        for (uint64_t game = 0; game < COUNT_OF(endings); game++) {
            Contest contest = contest_new(grid, USUAL_VICTORIES, skill, game / 2);
            contest_play(&contest, 2);
            for (size_t i = 0; i < contest.battle->entities.count; i++)
                endings[game] = endings[game] << 8 | contest.battle->entities.items[i].at;
            contest_free(&contest);
            if (game % 2)
                assert_int_equal(endings[game], endings[game - 1]);
            different += game > 0 && endings[game] != endings[game - 1];
        }
        assert_true(different >= 2);
    }
}

static void hunt_down(Contest *contest)
{
    Bot *fugitive = bot_new(contest->skirmish->ground, SKILL_STANDARD, NULL);
    for (uint64_t turn = 0; turn < 12 && !contest->battle->progress.is_over; turn++) {
        Error err;
        contest_play(contest, 1);
        assert_true(bot_play_turn(fugitive, contest->battle, turn, NULL, NULL, &err));
    }
    bot_free(fugitive);
    expect(contest, has_won(contest));
}

TEST(they_finish_a_won_game_against_a_last_stand_in_cover)
{
    contest_each("S S . . # . . . . ^\n"
                 "S T . . # . # . ^ t^\n"
                 "S G . . . . # . . ^\n",
                 "'Triggers':[" BY_ROUT "]", hunt_down);
}

static void choose_alike_whatever_is_hidden(Contest *contest)
{
    Contest other = contest_new("S . s . . . . . .\n"
                                "T . . . . . . . .\n"
                                "H . . . . . . . h\n"
                                ". . . . . . . . g\n",
                                FOG, contest->skill, contest->seed);
    Choice choice = bot_choose(contest->bot, contest->battle, contest->seed);
    expect(contest, is_same_choice(choice, bot_choose(other.bot, other.battle, contest->seed)));
    contest->battle->fog = false;
    expect(contest,
           !is_same_choice(choice, bot_choose(contest->bot, contest->battle, contest->seed)));
    contest_free(&other);
}

TEST(they_see_nothing_through_fog)
{
    contest_each("S . s . . . . . .\n"
                 "T . . . . . . . .\n"
                 "H . . . . . . . h\n"
                 ". . a . . . . . .\n",
                 FOG, choose_alike_whatever_is_hidden);
}

TEST(a_move_that_loses_sight_of_its_target_still_stands)
{
    Contest contest = contest_new(". R . t\n", FOG, SKILL_STANDARD, 0);
    Choice choice = { 0, skirmish_order(contest.skirmish, ORDER_ATTACK, 'R', 't') };
    Error err;
    assert_true(bot_carry_out(contest.battle, &choice, NULL, NULL, &err));
    expect(&contest, contest_symbol_at(&contest, 0, 0) == 'R' &&
                         contest_entity(&contest, 't')->health == FIXED_ONE);
    contest_free(&contest);
}

static void search_the_fog(Contest *contest)
{
    contest_play(contest, 60);
    expect(contest, has_won(contest));
}

TEST(in_fog_they_head_for_the_headquarters_or_else_search)
{
    contest_each("S . . . . . . . . h # s\n", FOG, win_in_five_turns);
    contest_each("T . . . . . . . . . . .\n"
                 ". . . . . . . . . . . .\n"
                 ". . . . . . . . . . . .\n"
                 ". . . . . . . . . . . .\n"
                 ". . . . . . . . . . . a\n",
                 FOG, search_the_fog);
}

static void cross_the_water(Contest *contest)
{
    contest_play(contest, 10);
    expect(contest, has_won(contest));
}

TEST(they_ferry_a_soldier_to_an_island)
{
    contest_each("S: : : ~ ~ ~ ~ ~ : h: # s\n"
                 ": : = ~ ~ B~ ~ = : : # #\n",
                 USUAL_VICTORIES, cross_the_water);
}

static void heal_the_tank(Contest *contest)
{
    contest_entity(contest, 'T')->health = FIXED_ONE / 10 * 3;
    contest_play(contest, 2);
    expect(contest, contest_entity(contest, 'T')->health >= FIXED_ONE / 2);
}

TEST(the_wounded_and_the_medic_find_each_other)
{
    contest_each("M . . . . T . . . . . . . . s\n", USUAL_VICTORIES, heal_the_tank);
}

TEST(the_wounded_fall_back_to_be_healed)
{
    contest_each("O . . T . . . . t t\n", USUAL_VICTORIES, heal_the_tank);
}

static void stay_aloft(Contest *contest)
{
    contest_play(contest, 25);
    expect(contest, is_there(contest, 'P'));
}

TEST(a_plane_turns_back_for_fuel_in_time)
{
    contest_each("PO . . . . . . . . . . . . . . . . . . . . s\n", USUAL_VICTORIES, stay_aloft);
}

static void weaken_the_tanks(Contest *contest)
{
    contest_play(contest, 1);
    expect(contest, contest->battle->lingerings.count == 2);
}

TEST(they_use_a_modification_where_it_reaches_the_most)
{
    contest_each(". . . . t\n"
                 "D . . . .\n"
                 "S . . . t\n",
                 USUAL_VICTORIES, weaken_the_tanks);
}

static void fire_from_afar(Contest *contest)
{
    contest_play(contest, 3);
    expect(contest,
           contest_entity(contest, 'b')->health < FIXED_ONE && distance(contest, 'A', 'b') > 1);
}

TEST(artillery_keeps_its_distance_and_fires)
{
    contest_each("A . . . . . . . . b\n", USUAL_VICTORIES, fire_from_afar);
}

/* The gun likes the cover, but that is the only square from which the tank can fire. */
static bool kills_the_tank(Skill skill, uint64_t seed)
{
    Contest contest = contest_new("# # # # # # # #\n"
                                  "T . . ^ t # # #\n"
                                  "# # # G . # # m\n",
                                  USUAL_VICTORIES, skill, seed);
    contest_play(&contest, 1);
    bool has_killed = !is_there(&contest, 't');
    contest_free(&contest);
    return has_killed;
}

TEST(only_expert_finds_the_order_of_attacks_that_kills)
{
    int standard_kills = 0;
    for (uint64_t seed = 0; seed < 5; seed++) {
        assert_true(kills_the_tank(SKILL_EXPERT, seed));
        standard_kills += kills_the_tank(SKILL_STANDARD, seed);
    }
    assert_true(standard_kills < 5);
}
