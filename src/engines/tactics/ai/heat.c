/* A module's heatmap for one entity, and the bid that comes of it. */
#include <string.h>

#include "engines/tactics/ai/mind.h"

enum {
    SQUARES_FOR_A_SPOT = 128,
    WOUNDED = FIXED_ONE / 10 * 6,
    EASY_NOISE = 12 * WEIGHT_ONE,
    EASY_LAPSES = 3, /* each type holds its fire on one turn in this many */
};

/* `easy` overlooks some of its chances, though never a win. */
static void overlook(Prospect *prospect)
{
    uint64_t turn = (uint64_t)prospect->battle->progress.turn;
    if ((turn + prospect->entity->type) % EASY_LAPSES != 0)
        return;
    for_each_spot(spot, prospect)
        if (spot->winning == NO_ENTRY)
            spot->acts[ACT_STRIKE].gain = 0;
}

void heat_begin(Bot *bot, const Entity *entity, uint64_t seed)
{
    prospect_find(&bot->prospect, &bot->survey, entity, seed);
    if (bot->skill == SKILL_EASY)
        overlook(&bot->prospect);
    size_t spots = bot->prospect.spots.count;
    size_t terms = bot->weights.terms.count;
    array_fit(&bot->levels, terms * spots);
    array_fit(&bot->heat, spots);
    array_fit(&bot->is_measured, terms);
    memset(bot->is_measured.items, 0, terms);
    /* It is charged for distance fields whether or not they were kept, so that work is repeatable.
     */
    bot->work += (int64_t)spots + bot->prospect.battle->ground->squares / SQUARES_FOR_A_SPOT;
}

static bool has_act(const Prospect *prospect, ActKind kind)
{
    for_each_spot(spot, prospect)
        if (spot->acts[kind].gain > 0)
            return true;
    return false;
}

static bool hears_alarm(const Prospect *prospect)
{
    for (size_t i = 0; i < prospect->survey->alarms.count; i++) {
        const Alarm *alarm = &prospect->survey->alarms.items[i];
        if (prospect_is_near(prospect, alarm->at,
                             alarm->is_vital ? RESCUE_TURNS * prospect->lore->stride : 0))
            return true;
    }
    return false;
}

bool heat_applies(const Bot *bot, Module module)
{
    const Prospect *prospect = &bot->prospect;
    const Entity *entity = prospect->entity;
    if (weights_recipe(&bot->weights, entity->type, module)->count == 0)
        return false;
    switch (module) {
    case MODULE_ATTACK:
        return true;
    case MODULE_CAPTURE:
        return prospect->type->capture_points > 0 && bot->survey.prizes.count > 0;
    case MODULE_MODIFY:
        return prospect->lore->has_active && has_act(prospect, ACT_MODIFY);
    case MODULE_RESUPPLY:
        return prospect->lore->heals || prospect->type->supply.resupplies ||
               (entity->fuel_burnt > 0 && prospect->type->supply.lost_when_empty) ||
               upkeep_need(prospect->battle, entity) > 0;
    case MODULE_DEFEND:
        return hears_alarm(prospect) && bot->skill != SKILL_EASY;
    case MODULE_RETREAT:
        return entity->health <= WOUNDED && bot->skill != SKILL_EASY;
    default:
        return module == MODULE_TRANSPORT && prospect->has_errand;
    }
}

void heat_find(Bot *bot, Module module)
{
    Prospect *prospect = &bot->prospect;
    const Recipe *recipe = weights_recipe(&bot->weights, prospect->entity->type, module);
    size_t spots = prospect->spots.count;
    Score *heat = memset(bot->heat.items, 0, spots * sizeof(Score));
    for (size_t w = 0; w < recipe->count; w++) {
        Weighted weighted = recipe->items[w];
        const Term *term = &bot->weights.terms.items[weighted.term];
        Level *levels = bot->levels.items + weighted.term * spots;
        if (!bot->is_measured.items[weighted.term])
            features_measure(prospect, term, module, levels);
        bot->is_measured.items[weighted.term] = term->feature != FEATURE_ROLE;
        for (size_t i = 0; i < spots; i++)
            heat[i] += (Score)weighted.weight * levels[i];
    }
    for (size_t i = 0; bot->skill == SKILL_EASY && i < spots; i++)
        heat[i] += (Score)EASY_NOISE * noise_of(~prospect->seed, prospect->spots.items[i].at);
}

size_t heat_hottest(const Bot *bot)
{
    size_t hottest = 0;
    for (size_t i = 1; i < bot->heat.count; i++)
        if (bot->heat.items[i] > bot->heat.items[hottest])
            hottest = i;
    return hottest;
}

/* What wins, or else the module's own kind of act, or else the best that there is. */
static const Act *choose_act(const Spot *spot, Module module)
{
    static const ActKind own[MODULE_COUNT] = { [MODULE_CAPTURE] = ACT_CAPTURE,
                                               [MODULE_MODIFY] = ACT_MODIFY,
                                               [MODULE_RESUPPLY] = ACT_TEND,
                                               [MODULE_TRANSPORT] = ACT_CARRY };
    if (spot->winning != NO_ENTRY && spot->winning != ACT_COUNT)
        return &spot->acts[spot->winning];
    const Act *best = &spot->acts[own[module]];
    if (best->gain > 0 && own[module] != ACT_STRIKE)
        return best;
    for (ActKind kind = 0; kind < ACT_CARRY; kind++)
        if (spot->acts[kind].gain > best->gain)
            best = &spot->acts[kind];
    return best->gain > 0 ? best : NULL;
}

Bid heat_bid_on(const Bot *bot, Module module, size_t index)
{
    const Prospect *prospect = &bot->prospect;
    const Spot *spot = &prospect->spots.items[index];
    const Act *act = choose_act(spot, module);
    Bid bid = { { NOWHERE,
                  { index ? ORDER_MOVE : ORDER_WAIT, prospect->entity->id, .at = spot->at } },
                bot->heat.items[index],
                module,
                index,
                .is_idle = !act && !index,
                .wins = spot->winning != NO_ENTRY };
    if (!act)
        return bid;
    const Entity *target = battle_entity(prospect->battle, act->target);
    if (act->order == ORDER_ATTACK && !prospect->type->attacks[act->which].needs_target)
        target = NULL;
    bid.choice = (Choice){ index ? spot->at : NOWHERE,
                           { act->order, prospect->entity->id, target ? target->id : 0, act->aim,
                             act->which } };
    return bid;
}

bool heat_best_bid(Bot *bot, Bid *best)
{
    bool has_bid = false;
    for (Module module = 0; module < MODULE_PURCHASE; module++) {
        if (!heat_applies(bot, module))
            continue;
        heat_find(bot, module);
        Bid bid = heat_bid_on(bot, module, heat_hottest(bot));
        /* Where it cannot move, any module's act is better than another's idleness. */
        bool is_rooted = bot->heat.count == 1 && has_bid && bid.is_idle != best->is_idle;
        if (!has_bid || (is_rooted ? best->is_idle : bid.score > best->score))
            *best = bid;
        has_bid = true;
    }
    return has_bid;
}
