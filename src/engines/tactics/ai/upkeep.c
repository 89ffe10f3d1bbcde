/* Fuel, ammunition and healing: going for them, and bringing them. */
#include <string.h>

#include "engines/tactics/ai/prospect.h"

enum { WORTH_A_TRIP = FULL / 3 };

static Level ammunition_need(const Type *type, const Entity *entity)
{
    Level need = 0;
    for (size_t i = 0; i < type->attack_count; i++) {
        int full = type->attacks[i].ammunition;
        if (full && entity->shots_fired[i] >= full)
            need = greater(need, type->attack_count == 1 ? FULL : FULL / 2);
    }
    return need;
}

Level upkeep_need(const Battle *battle, const Entity *entity)
{
    const Type *type = battle_type(battle, entity);
    int fuel = type->supply.fuel;
    Level thirst = fuel ? level_of(2 * entity->fuel_burnt - fuel, fuel) : 0;
    return greater(thirst, ammunition_need(type, entity));
}

static bool serves(const Survey *survey, const Entity *supplier, const Entity *other)
{
    const Supply *supply = &battle_type(survey->battle, supplier)->supply;
    return supply->resupplies && supplier != other && supply->pattern.selects[other->type] &&
           survey->relations[supplier->team] == RELATION_FRIENDLY;
}

void upkeep_find(Prospect *prospect)
{
    const Survey *survey = prospect->survey;
    const Supply *supply = &prospect->type->supply;
    array_fit(&prospect->gains, prospect->spots.count);
    Worth *gains = memset(prospect->gains.items, 0, prospect->spots.count * sizeof(Worth));
    for (size_t f = 0; f < survey->friends.count; f++) {
        const Entity *friend = survey->friends.items[f];
        Level need =
            serves(survey, prospect->entity, friend) ? upkeep_need(survey->battle, friend) : 0;
        for (size_t i = 0; need && i < prospect->spots.count; i++)
            if (battle_in_pattern(survey->battle, &supply->pattern, survey->team,
                                  prospect->spots.items[i].at, friend, friend->at))
                gains[i] += scaled(survey_lore(survey, friend)->worth / 2, need);
    }
    for (size_t i = 0; i < prospect->spots.count; i++) {
        Spot *spot = &prospect->spots.items[i];
        if (gains[i] > spot->acts[ACT_TEND].gain &&
            battle_affords(survey->battle, prospect_self(prospect, spot), &supply->cost,
                           USE_RESUPPLY))
            spot->acts[ACT_TEND] = (Act){ gains[i], NO_SLOT, spot->at, ORDER_RESUPPLY };
    }
}

static void add_depot(const Prospect *prospect, const Entity *supplier)
{
    const Type *type = battle_type(prospect->battle, supplier);
    const Pattern *pattern = &type->supply.pattern;
    Band band = band_around(prospect->battle->ground, supplier->at, pattern->min_range,
                            lesser(pattern->max_range, pattern->min_range + 2));
    while (band_next(&band))
        if (moving_has_room(prospect->battle, prospect->entity->type, band.square,
                            prospect->entity))
            atlas_add(prospect->survey->atlas, band.square, 0);
}

/* It turns back while it still has the fuel to get there. */
void upkeep_refill(Prospect *prospect, const Term *term, Level *levels)
{
    Survey *survey = prospect->survey;
    const Entity *self = prospect->entity;
    const Supply *supply = &prospect->type->supply;
    Level need = ammunition_need(prospect->type, self);
    if (!need && (supply->lost_when_empty ? !self->fuel_burnt : !upkeep_need(survey->battle, self)))
        return;
    for (size_t i = 0; i < survey->tenders.count; i++)
        if (serves(survey, survey->tenders.items[i], self))
            add_depot(prospect, survey->tenders.items[i]);
    Field field = atlas_field(survey->atlas, self->type);
    if (!field || field[self->at] == FAR)
        return;
    int stride = greater(prospect->lore->stride, 1);
    int trip = field[self->at] + (field[self->at] / stride + 2) * supply->fuel_per_turn;
    int spare = supply->fuel - self->fuel_burnt - trip;
    int day_trip = 2 * (stride + supply->fuel_per_turn);
    if (supply->lost_when_empty && spare < day_trip)
        need = FULL;
    else if (supply->fuel && spare < day_trip && 2 * self->fuel_burnt > supply->fuel)
        need = greater(need, spare < stride ? FULL : FULL / 2);
    proximity_approach(prospect, field, need, levels);
}

static bool wants_tending(const Prospect *prospect, const Entity *friend)
{
    if (friend == prospect->entity)
        return false;
    return (prospect->lore->heals && friend->health < FIXED_ONE / 4 * 3) ||
           (serves(prospect->survey, prospect->entity, friend) &&
            upkeep_need(prospect->battle, friend) >= WORTH_A_TRIP);
}

void upkeep_tend(Prospect *prospect, const Term *term, Level *levels)
{
    Survey *survey = prospect->survey;
    if (!prospect->lore->heals && !prospect->type->supply.resupplies)
        return;
    for (size_t i = 0; i < survey->friends.count; i++)
        if (wants_tending(prospect, survey->friends.items[i]))
            atlas_add_beside(survey->atlas, survey->friends.items[i]->at);
    proximity_approach(prospect, atlas_field(survey->atlas, prospect->entity->type), FULL * 2 / 5,
                       levels);
    for (size_t i = 0; i < prospect->spots.count; i++) {
        Worth gain = prospect->spots.items[i].acts[ACT_TEND].gain;
        if (gain > 0)
            levels[i] = (FULL * 2 + level_of_worth(gain) * 3) / 5;
    }
}
