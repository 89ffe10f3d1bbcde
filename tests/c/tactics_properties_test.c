/* What must hold of any battle, tried on seeded ones with every kind of rule in them. */
#include <stdlib.h>
#include <string.h>

#include "engines/tactics/battle/danger.h"
#include "engines/tactics/export.h"
#include "engines/tactics/opening.h"
#include "support/battles.h"
#include "support/test.h"

enum { WIDTH = 7, HEIGHT = 6, SQUARES = WIDTH * HEIGHT };

/* Every attack may be aimed at a bare square, so the orders on offer show its whole range. */
#define SHOT(least, most, more)                                                                    \
    "{'Name':'Shot','MinRange':" #least ",'MaxRange':" #most                                       \
    ",'Detail':{'BasePower':0.4,'NeedsToTargetEntity':false" more "}}"
#define UNIT(shots) "'Tags':['Unit'],'Attack':{'RangeAttacks':[" shots "]}"
#define NEAR "'PositionPattern':{'Type':'Ring','MinRange':0,'MaxRange':2}"

/* clang-format off */
static const char types[] =
    "{'S':{" UNIT(SHOT(1, 1, "")) ",'Capture':{'CapturePoints':1},'Network':{'CanNetwork':true},"
    "     'Purchase':{'CanBePurchased':true,'Costs':[2,1]}},"
    " 'A':{" UNIT(SHOT(2, 3, ",'CanMoveAndAttack':false,'Ammunition':2") "," SHOT(1, 1, "")) "},"
    " 'R':{" UNIT(SHOT(1, 2, ",'AbilityConfig':{'PointCost':2}")) ","
    "     'EntityAbility':{'AbilityPoints':4},'Supply':{'Fuel':9,'FuelPerTurn':2},"
    "     'Movement':{'Movement':2,'AbilityConfig':{'UsesPerTurn':3}}},"
    " 'J':{" UNIT(SHOT(2, 2, "")) ",'Movement':{'Movement':2,'IsTeleport':true}},"
    " 'T':{" UNIT(SHOT(1, 1, "")) ",'Layer':4,'Movement':{'PassesEnemies':true},"
    "     'Transport':{'CarryingAllowedSelector':{'AllowTags':['Unit']}},'Supply':{'Resupply':{}}},"
    " 'V':{'Tags':['Building'],'Modifications':[{'Type':'PASSIVE','Pattern':{" NEAR ","
    "     'RelationshipType':'Hostile'},'Effects':[{'Type':'CHANGE_SPEED','AbsoluteValue':-1}]},"
    "     {'Type':'ACTIVE','Pattern':{" NEAR "},'ModificationTime':{'NumberOfTurns':3,"
    "     'RatioReducePerTurn':0.3},'Effects':[{'Type':'CHANGE_ATTACK','RatioValue':1.3}]}]},"
    " 'C':{'Tags':['Building'],'Capture':{'PointsToCapture':2},'Money':{'Income':[1,1]},"
    "     'Network':{'CanNetwork':true},'Purchase':{'Selector':{'AllowTags':['Unit']}}},"
    " '#':{'Tags':['Terrain'],'Movement':{'OthersTagCost':{'Unit':999}}},"
    " '^':{'Tags':['Terrain'],'Movement':{'OthersTagCost':{'Unit':1}},'Vision':{'Conceals':true}}}";
/* clang-format on */

static Skirmish *scatter(Rng *rng, const char *more)
{
    static const char *const squares[] = { "S",  "s",  "A", "a", "R", "r^", "J",  "j",
                                           "TS", "ts", "V", "v", "C", "c",  "cS", "C0",
                                           "#",  "#",  "#", "^", "^", "^",  "^" };
    Buffer grid = { 0 };
    for (int at = 1; at <= SQUARES; at++) {
        uint32_t pick = rng_below(rng, 2 * COUNT_OF(squares));
        buffer_printf(&grid, "%s%c", pick < COUNT_OF(squares) ? squares[pick] : ".",
                      at % WIDTH ? ' ' : '\n');
    }
    Skirmish *skirmish = skirmish_new(types, buffer_text(&grid), more);
    buffer_free(&grid);
    return skirmish;
}

/* A kind of order is drawn first, or moves would crowd out the rest. */
static Order draw_order(const Battle *battle, Rng *rng)
{
    Orders orders = { 0 };
    orders_list_all(battle, &orders);
    Order order = { ORDER_RESIGN };
    for (OrderKind kind = 0; order.kind != kind;) {
        kind = (OrderKind)rng_below(rng, ORDER_END_TURN + 1);
        uint32_t seen = 0;
        for (size_t i = 0; i < orders.count; i++)
            if (orders.items[i].kind == kind && rng_below(rng, ++seen) == 0)
                order = orders.items[i];
    }
    free(orders.items);
    return order;
}

static void mark_legal_attacks(const Battle *battle, EntityId id, bool *marks)
{
    Orders orders = { 0 };
    Battle after = { 0 };
    Error err;
    orders_list_here(battle, battle_find(battle, id), &orders);
    for (size_t i = 0; i < orders.count; i++)
        if (orders.items[i].kind == ORDER_ATTACK)
            marks[orders.items[i].at] = true;
    for (int at = 0; at < SQUARES; at++) {
        Order move = { ORDER_MOVE, id, .at = (Square)at };
        if (!orders_allow(battle, &move, NULL))
            continue;
        battle_copy(&after, battle);
        assert_true(battle_play(&after, &move, NULL, NULL, &err));
        mark_legal_attacks(&after, id, marks);
    }
    battle_free(&after);
    free(orders.items);
}

/* Ends team 1's turn. Returns how many squares team 2 threatened. */
static int compare_danger(Skirmish *s)
{
    Battle before = { 0 };
    battle_copy(&before, &s->battle);
    skirmish_end_turns(s, 1);
    int threatened = 0;
    for (size_t i = 0; i < s->battle.entities.count; i++) {
        const Entity *entity = &s->battle.entities.items[i];
        if (entity->team != 2 || entity->at == NOWHERE)
            continue;
        bool shown[SQUARES] = { 0 };
        bool legal[SQUARES] = { 0 };
        danger_mark_attacks(&before, battle_find(&before, entity->id), shown);
        mark_legal_attacks(&s->battle, entity->id, legal);
        assert_memory_equal(shown, legal, sizeof shown);
        for (int at = 0; at < SQUARES; at++)
            threatened += legal[at];
    }
    battle_free(&before);
    return threatened;
}

TEST(the_danger_range_is_exactly_where_attacks_turn_out_to_be_legal)
{
    int threatened = 0;
    for (int seed = 0; seed < 8; seed++) {
        Rng rng = rng_from_seed(seed);
        Skirmish *s = scatter(&rng, NULL);
        while (s->battle.progress.turn < 5) {
            Order order = draw_order(&s->battle, &rng);
            if (order.kind == ORDER_END_TURN && s->battle.progress.current == 1)
                threatened += compare_danger(s);
            else
                skirmish_play(s, order);
        }
        skirmish_free(s);
    }
    assert_true(threatened > 1000);
}

static Buffer export_text(const Battle *battle)
{
    Buffer text = { 0 };
    json_t *map = export_battle(battle);
    json_write(&text, map);
    json_decref(map);
    return text;
}

static void expect_same(const Battle *a, const Battle *b)
{
    json_t *first = export_battle(a);
    json_t *second = export_battle(b);
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach(first, key, value) {
        if (!json_equal(value, json_object_get(second, key)))
            test_fail("%s differs: %s", key,
                      json_dumps(json_object_get(second, key), JSON_ENCODE_ANY));
    }
    json_decref(first);
    json_decref(second);
}

TEST(an_exported_battle_loads_as_it_was_and_plays_on_identically)
{
    unsigned kinds_played = 0;
    for (int seed = 0; seed < 12; seed++) {
        Rng rng = rng_from_seed(seed);
        Skirmish *s = scatter(&rng, NULL);
        for (int step = 0; step < 40 + seed; step++)
            skirmish_play(s, draw_order(&s->battle, &rng));

        Error err;
        Buffer text = export_text(&s->battle);
        Scenario *scenario = realm_read_map(s->realm, "saved.json", buffer_slice(&text), &err);
        Battle loaded = { 0 };
        Ground *ground = scenario ? opening_make(scenario, 0, &loaded, NULL, &err) : NULL;
        if (!ground)
            test_fail("%s", err.message);
        expect_same(&s->battle, &loaded);
        for (int step = 0; step < 40; step++) {
            Order order = draw_order(&s->battle, &rng);
            kinds_played |= 1U << order.kind;
            skirmish_play(s, order);
            assert_true(battle_play(&loaded, &order, NULL, NULL, &err));
        }
        expect_same(&s->battle, &loaded);

        battle_free(&loaded);
        ground_free(ground);
        realm_free_map(scenario);
        buffer_free(&text);
        skirmish_free(s);
    }
    assert_int_equal(kinds_played | 1U << ORDER_RESUPPLY | 1U << ORDER_POINT,
                     (2U << ORDER_END_TURN) - 1);
}

/* Changes one thing about an order, so that it is nearly right. */
static Order garble(const Battle *battle, Order order, Rng *rng)
{
    uint32_t part = rng_below(rng, 5);
    if (part == 0)
        order.kind = (OrderKind)rng_below(rng, ORDER_POINT + 1);
    else if (part == 1)
        order.entity = rng_below(rng, battle->progress.next_id + 1);
    else if (part == 2)
        order.target = rng_below(rng, battle->progress.next_id + 1);
    else if (part == 3)
        order.at = (Square)rng_below(rng, SQUARES + 2);
    else
        order.which = (uint16_t)rng_below(rng, 12);
    return order;
}

TEST(any_order_at_all_is_played_or_changes_nothing)
{
    Rng rng = rng_from_seed(7);
    Skirmish *s = scatter(&rng, "'FogOfWar':true");
    Battle before = { 0 };
    int played = 0;
    for (int step = 0; step < 2000; step++) {
        Order order = garble(&s->battle, draw_order(&s->battle, &rng), &rng);
        Error err;
        battle_copy(&before, &s->battle);
        if (battle_play(&s->battle, &order, &rng, NULL, &err)) {
            played += order.kind < ORDER_WAIT;
            battle_copy(&before, &s->battle);
            assert_true(battle_mend(&before, &err));
        } else {
            assert_memory_equal(before.entities.items, s->battle.entities.items,
                                before.entities.count * sizeof(Entity));
        }
    }
    assert_true(played > 200 && played < 1500);
    battle_free(&before);
    skirmish_free(s);
}

static Skirmish *generate(int seed)
{
    Buffer grid = { 0 };
    for (int at = 1; at <= SQUARES * 2; at++)
        buffer_add_text(&grid, at % (WIDTH * 2) ? ". " : ".\n");
    Skirmish *skirmish = skirmish_seeded(
        types, buffer_text(&grid),
        "'Generate':{'Seed':0,'MapLayout':'LeftRight','MapStyle':'Mirror','Generator':["
        "{'Type':'PerlinNoise','NoiseScale':0.6,'EntityRatio':{'#':0.286}},"
        "{'Type':'RandomPlacement','UpperBound':0.01,'TeamId':'TEAM_1','EntityCounts':{'S':7}},"
        "{'Type':'RandomPlacement','LowerBound':0.9,'TeamId':'TEAM_2','EntityCounts':{'S':1}}]}",
        seed);
    buffer_free(&grid);
    return skirmish;
}

static bool can_walk(const Ground *ground, Square from, Square to, bool *tried)
{
    if (from == NOWHERE || tried[from] || ground_begin(ground, from) < ground_end(ground, from))
        return false;
    tried[from] = true;
    for (int side = 0; from != to && side < 4; side++)
        if (can_walk(ground, ground->beside[from][side], to, tried))
            return true;
    return from == to;
}

TEST(a_generated_map_follows_its_seed_is_mirrored_widens_a_full_band_and_lets_teams_meet)
{
    for (int seed = 1; seed <= 10; seed++) {
        Skirmish *s = generate(seed);
        Skirmish *again = generate(seed);
        Skirmish *other = generate(seed + 100);
        const Ground *ground = s->ground;
        expect_same(&s->battle, &again->battle);
        assert_int_equal(ground->scenery.count, 24);
        assert_memory_not_equal(ground->first, other->ground->first,
                                (size_t)ground->squares * sizeof *ground->first);
        for (size_t i = 0; i < 24; i++)
            assert_int_equal(ground->scenery.items[i].at + ground->scenery.items[23 - i].at,
                             ground->squares - 1);
        assert_int_equal(s->battle.entities.count, 8);
        assert_true(can_walk(ground, skirmish_find(s, 'S')->at, skirmish_find(s, 's')->at,
                             (bool[2 * SQUARES]){ 0 }));
        skirmish_free(s);
        skirmish_free(again);
        skirmish_free(other);
    }
}
