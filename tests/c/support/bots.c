#include "support/bots.h"

#include <ctype.h>

#include "support/test.h"

enum { SEEDS = 5 };

#define HIT(detail) "'Attack':{'DirectAttacks':[{'Name':'Hit','Detail':{" detail "," ENDS "}}]}"
#define ENDS "'AbilityConfig':{'EndsTurn':true}"
#define PRICE(amount) "'Purchase':{'CanBePurchased':true,'Costs':[" #amount "]}"
#define MAKES "'Purchase':{'Selector':{'AllowEntities':['S','T','G']}," ENDS "}"
#define TAKEN(points) "'Capture':{'PointsToCapture':" #points "}"
#define CITY "'Tags':['Building']," TAKEN(2) ",'Money':{'Income':[2]}"
#define NODE "'Tags':['Building'],'Network':{'CanNetwork':true}," TAKEN(1)
#define RING(least, most)                                                                          \
    "'PositionPattern':{'Type':'Ring','MinRange':" #least ",'MaxRange':" #most "}"

static const char *const types[][4] = {
    { "S", "'Tags':['Unit'],'Capture':{'CapturePoints':1," ENDS "}", PRICE(10),
      HIT("'BasePower':0.5,'EntityPowerModifier':{'T':0.1}") },
    { "T", "'Tags':['Unit']", PRICE(20),
      HIT("'BasePower':0.8,'EntityPowerModifier':{'T':0.3,'G':0.2}") },
    { "G", "'Tags':['Unit']", PRICE(20), HIT("'BasePower':0.1,'EntityPowerModifier':{'T':0.9}") },
    { "A", "'Tags':['Unit'],'Attack':{'RangeAttacks':[{'Name':'Shell','MinRange':2,'MaxRange':3",
      "'Detail':{'BasePower':0.6,'CanMoveAndAttack':false," ENDS "}}]}" },
    { "R", "'Tags':['Unit'],'Attack':{'RangeAttacks':[{'Name':'Shot','MinRange':2,'MaxRange':3",
      "'Detail':{'BasePower':0.6," ENDS "}}]}" },
    { "M", "'Tags':['Unit']",
      HIT("'BasePower':0.4,'IsHeal':true,'AffectsSelf':true,'AffectsEnemies':false") },
    { "P", "'Tags':['Unit'],'Supply':{'Fuel':16,'FuelPerTurn':1,'LostWhenEmpty':true}",
      HIT("'BasePower':0.5") },
    { "B",
      "'Tags':['Unit','Boat'],'Layer':4,'Movement':{'BaseCost':1,'EntityCost':{'~':0,'=':0,':':999}"
      "}",
      "'Transport':{'CanBeCarried':false,'CarryingAllowedSelector':{'AllowEntities':['S']}}" },
    { "D",
      "'Tags':['Unit'],'Modifications':[{'Type':'ACTIVE','Pattern':{'RelationshipType':'Hostile'",
      RING(1, 2) "},'Effects':[{'Type':'CHANGE_ATTACK','RatioValue':0.2}]", ENDS "}]" },
    { "H", "'Tags':['Building','Seat']", TAKEN(2) },
    { "F", "'Tags':['Building']", MAKES, "'Money':{'Income':[20]}" },
    { "C", CITY },
    { "$", CITY },
    { "W", NODE },
    { "K", NODE, MAKES },
    { "E", NODE, "'Money':{'Income':[4]}" },
    { "O", "'Tags':['Building'],'Supply':{'Resupply':{}},'Modifications':[{'Type':'PASSIVE'",
      "'Pattern':{'RelationshipType':'Friendly'," RING(0, 0) "}",
      "'Effects':[{'Type':'HEAL','AbsoluteValue':0.2}]}]" },
    { "#", "'Tags':['Terrain'],'Movement':{'OthersTagCost':{'Unit':999}}" },
    { "~", "'Tags':['Terrain'],'Movement':{'OthersTagCost':{'Unit':999}}" },
    { "^", "'Tags':['Terrain'],'Defence':{'SpecificDefence':[{'Defence':0.6}]}" },
    { "=", "'Tags':['Terrain']" },
    { ":", "'Tags':['Terrain']" },
};

Contest contest_new(const char *grid, const char *more, Skill skill, uint64_t seed)
{
    Buffer text = { 0 };
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        buffer_printf(&text, "%s'%s':{%s", i ? "}," : "{", types[i][0], types[i][1]);
        for (size_t part = 2; part < COUNT_OF(types[i]) && types[i][part]; part++)
            buffer_printf(&text, ",%s", types[i][part]);
    }
    buffer_printf(&text, "}}");
    Skirmish *skirmish = skirmish_new(buffer_text(&text), grid, more);
    buffer_free(&text);
    return (Contest){ skirmish, &skirmish->battle, bot_new(skirmish->ground, skill, NULL), skill,
                      seed };
}

void contest_free(Contest *contest)
{
    bot_free(contest->bot);
    skirmish_free(contest->skirmish);
}

void contest_each(const char *grid, const char *more, void (*scenario)(Contest *contest))
{
    for (Skill skill = SKILL_STANDARD; skill <= SKILL_EXPERT; skill++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            Contest contest = contest_new(grid, more, skill, seed);
            scenario(&contest);
            contest_free(&contest);
        }
    }
}

void contest_play(Contest *contest, int turns)
{
    Battle *battle = contest->battle;
    for (; turns > 0 && !battle->progress.is_over; turns--) {
        if (battle->progress.current != 1)
            skirmish_end_turns(contest->skirmish, 1);
        Error err;
        uint64_t seed = contest->seed << 32 | (uint64_t)battle->progress.turn;
        if (!bot_play_turn(contest->bot, battle, seed, NULL, NULL, &err))
            test_fail("%s", err.message);
    }
}

Entity *contest_entity(const Contest *contest, char symbol)
{
    const Entity *entity = skirmish_find(contest->skirmish, symbol);
    if (!entity)
        test_fail("There is no %c.", symbol);
    return &contest->battle->entities.items[battle_slot(contest->battle, entity)];
}

char contest_symbol_at(const Contest *contest, int x, int y)
{
    const Entity *top = battle_top(contest->battle, skirmish_square(contest->skirmish, x, y));
    if (!top)
        return '.';
    char symbol = battle_type(contest->battle, top)->name[0];
    return (char)(top->team == 2 ? tolower(symbol) : symbol);
}

void contest_expect(const Contest *contest, bool truth, const char *text)
{
    if (truth)
        return;
    Buffer board = { 0 };
    for (int y = contest->battle->ground->height - 1; y >= 0; y--)
        for (int x = 0; x < contest->battle->ground->width; x++)
            buffer_printf(&board, "%c%c", x ? ' ' : '\n', contest_symbol_at(contest, x, y));
    test_fail("For %s with seed %d, it is not so that %s:%s", bot_skill_names[contest->skill],
              (int)contest->seed, text, buffer_text(&board));
}

bool is_same_choice(Choice a, Choice b)
{
    return a.to == b.to && a.order.kind == b.order.kind && a.order.at == b.order.at &&
           a.order.entity == b.order.entity && a.order.target == b.order.target;
}
