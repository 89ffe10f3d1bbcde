/* What things that can be captured are worth. */
#include <string.h>

#include "engines/tactics/ai/survey.h"

enum {
    TURNS_OF_INCOME = 5,
    PRODUCER_WORTH = UNIT_WORTH,
    FOOTHOLD_WORTH = UNIT_WORTH / 8,
    STRANDED_SHARE = 3, /* income that no producer can spend counts for one part in this many */
};

Worth property_worth(const Lore *lore, TypeId type)
{
    const Type *rules = &lore->mode->types[type];
    const TypeLore *known = &lore->types[type];
    Worth worth = FOOTHOLD_WORTH + (rules->product_count ? PRODUCER_WORTH : 0);
    if (known->menace || known->has_aura || known->has_active)
        worth += UNIT_WORTH / 4;
    return worth + (rules->networks ? 0 : known->income * TURNS_OF_INCOME);
}

/* A team's networks, were `changed` to join the team or leave it. */
typedef struct {
    Survey *survey;
    Team team;
    const Entity *changed;
    size_t queued;
} Flood;

static bool is_member(const Flood *flood, const Entity *entity)
{
    return (entity->team == flood->team) != (entity == flood->changed) && entity->at != NOWHERE &&
           battle_type(flood->survey->battle, entity)->networks;
}

static void reach_square(Flood *flood, Square at)
{
    Survey *survey = flood->survey;
    const Battle *battle = survey->battle;
    for (const Entity *here = battle_top(battle, at); here; here = battle_below(battle, here)) {
        Slot slot = battle_slot(battle, here);
        if (!survey->is_reached.items[slot] && is_member(flood, here)) {
            survey->is_reached.items[slot] = true;
            survey->queue.items[flood->queued++] = slot;
        }
    }
}

static Worth find_yield(Survey *survey, Team team, const Entity *changed)
{
    const Battle *battle = survey->battle;
    Flood flood = { survey, team, changed };
    array_fit(&survey->queue, battle->entities.count);
    array_fit(&survey->is_reached, battle->entities.count);
    memset(survey->is_reached.items, 0, battle->entities.count);
    int64_t all = 0;
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        if (!is_member(&flood, entity))
            continue;
        all += survey_lore(survey, entity)->income;
        if (battle_type(battle, entity)->product_count)
            reach_square(&flood, entity->at);
    }
    int64_t spendable = 0;
    for (size_t i = 0; i < flood.queued; i++) {
        const Entity *member = battle_entity(battle, survey->queue.items[i]);
        spendable += survey_lore(survey, member)->income;
        for (int side = 0; side < 4; side++)
            if (battle->ground->beside[member->at][side] != NOWHERE)
                reach_square(&flood, battle->ground->beside[member->at][side]);
    }
    return fixed_clamp((spendable + (all - spendable) / STRANDED_SHARE) * TURNS_OF_INCOME,
                       -WORTH_MAX, WORTH_MAX);
}

/* `changed` may be NULL. */
static Worth yield_of(Survey *survey, Team team, const Entity *changed)
{
    uint64_t mark = changed ? (uint64_t)changed->type << 16 | changed->at : UINT32_MAX;
    uint64_t key = stir(survey->ownership, mark << 8 | team);
    KeptYield *kept = &survey->yields[key % YIELDS_KEPT];
    if (kept->key != key)
        *kept = (KeptYield){ key, find_yield(survey, team, changed) };
    return kept->worth;
}

Worth property_network_yield(Survey *survey, Team team)
{
    return survey->ownership ? yield_of(survey, team, NULL) : 0;
}

/* What its owner would lose, and what we would gain if that is somebody else. */
static Worth network_swing(Survey *survey, const Entity *entity)
{
    Worth swing = 0;
    if (entity->team != NEUTRAL)
        swing += yield_of(survey, entity->team, NULL) - yield_of(survey, entity->team, entity);
    if (survey->relations[entity->team] != RELATION_FRIENDLY)
        swing += yield_of(survey, survey->team, entity) - yield_of(survey, survey->team, NULL);
    return swing;
}

Worth property_swing(Survey *survey, const Entity *entity)
{
    Worth swing = property_worth(survey->lore, entity->type);
    if (entity->team != NEUTRAL)
        swing += swing / 2;
    if (battle_type(survey->battle, entity)->networks)
        swing += network_swing(survey, entity);
    return swing + scaled(VICTORY_WORTH, survey_note(survey, entity)->stake);
}
