/* Modifications: an entity's own, active or passive, and those of the ground that it stands on. */
#include <string.h>

#include "engines/tactics/ai/prospect.h"

enum {
    LEAST_GAIN = UNIT_WORTH / 40,
    ENGAGED = 3, /* squares beyond its own reach at which a boost may still be used */
};

static bool is_engaged(const Survey *survey, const Entity *entity)
{
    bool is_friend = survey->relations[entity->team] == RELATION_FRIENDLY;
    int nearest = survey_nearest(survey, is_friend ? &survey->foes : &survey->friends, entity->at);
    return nearest <= survey_lore(survey, entity)->menace + ENGAGED;
}

/* The health that an effect gives, which may be negative. */
static Fixed health_from(const Effect *effect, const Entity *target)
{
    Fixed amount = effect->is_ratio ? fixed_times(effect->value, target->health) : effect->value;
    return fixed_clamp(effect->kind == EFFECT_HEAL ? amount : -amount, -target->health,
                       FIXED_ONE - target->health);
}

/* To the target's owner. */
static Worth weigh_effect(const Survey *survey, const Effect *effect, const Entity *target)
{
    const TypeLore *lore = survey_lore(survey, target);
    if (effect->kind >= EFFECT_DAMAGE)
        return share_of(lore->worth, health_from(effect, target));
    Fixed change = effect->is_ratio ? effect->value - FIXED_ONE : effect->value;
    if (effect->kind == EFFECT_SPEED)
        change = lore->stride ? change / (effect->is_ratio ? 1 : lore->stride) / 4 : 0;
    else if (effect->kind == EFFECT_ATTACK && !lore->menace)
        change = 0;
    change = fixed_clamp(change, -FIXED_ONE, FIXED_ONE);
    Worth worth = share_of(share_of(lore->worth, target->health), change) / 2;
    return worth && !is_engaged(survey, target) ? worth / 4 : worth;
}

static bool is_lingering(const Prospect *prospect, int which, const Entity *target)
{
    for (size_t i = 0; i < prospect->battle->lingerings.count; i++) {
        const Lingering *lingering = &prospect->battle->lingerings.items[i];
        if (lingering->target == target->id && lingering->source == prospect->entity->type &&
            lingering->modification == which)
            return true;
    }
    return false;
}

/* To us. */
static Worth weigh_on(const Prospect *prospect, int which, const Entity *target)
{
    const Survey *survey = prospect->survey;
    const Modification *modification = &prospect->type->modifications[which];
    if (!prospect_is_near(prospect, target->at, modification->pattern.max_range) ||
        (modification->is_active && is_lingering(prospect, which, target)))
        return 0;
    bool is_spent = modification->is_active && modification->turns <= 1 &&
                    (target->done || target == prospect->entity);
    Worth worth = 0;
    for (size_t i = 0; i < modification->effect_count; i++)
        if (!is_spent || modification->effects[i].kind >= EFFECT_DAMAGE)
            worth += weigh_effect(survey, &modification->effects[i], target);
    return survey->relations[target->team] == RELATION_FRIENDLY ? worth : -worth;
}

/* Adds to `gains`, which has one for each spot. */
static void add_gains(const Prospect *prospect, int which, Worth *gains)
{
    const Pattern *pattern = &prospect->type->modifications[which].pattern;
    const Roll *const rolls[] = { &prospect->survey->friends, &prospect->survey->foes };
    for (size_t r = 0; r < COUNT_OF(rolls); r++) {
        for (size_t t = 0; t < rolls[r]->count; t++) {
            const Entity *target = rolls[r]->items[t];
            Worth worth = weigh_on(prospect, which, target);
            for (size_t i = 0; worth && i < prospect->spots.count; i++) {
                Square at = prospect->spots.items[i].at;
                if (battle_in_pattern(prospect->battle, pattern, prospect->entity->team, at, target,
                                      target == prospect->entity ? at : target->at))
                    gains[i] = fixed_clamp((int64_t)gains[i] + worth, -WORTH_MAX, WORTH_MAX);
            }
        }
    }
}

static bool can_use(const Prospect *prospect, const Spot *spot, int which)
{
    const Modification *modification = &prospect->type->modifications[which];
    const Entity *self = prospect_self(prospect, spot);
    return (modification->after_moving || !self->uses[USE_MOVE]) &&
           !self->uses[USE_MODIFY + which] &&
           battle_affords(prospect->battle, self, &modification->cost, USE_MODIFY + which);
}

void influence_find(Prospect *prospect)
{
    array_fit(&prospect->gains, prospect->spots.count);
    Worth *gains = prospect->gains.items;
    for (int which = 0; which < (int)prospect->type->modification_count; which++) {
        if (!prospect->type->modifications[which].is_active)
            continue;
        memset(gains, 0, prospect->spots.count * sizeof *gains);
        add_gains(prospect, which, gains);
        for (size_t i = 0; i < prospect->spots.count; i++) {
            Spot *spot = &prospect->spots.items[i];
            if (gains[i] > greater(spot->acts[ACT_MODIFY].gain, LEAST_GAIN) &&
                can_use(prospect, spot, which))
                spot->acts[ACT_MODIFY] =
                    (Act){ gains[i], NO_SLOT, spot->at, ORDER_MODIFY, (uint8_t)which };
        }
    }
}

void influence_aura(Prospect *prospect, const Term *term, Level *levels)
{
    if (!prospect->lore->has_aura)
        return;
    for (int which = 0; which < (int)prospect->type->modification_count; which++)
        if (!prospect->type->modifications[which].is_active)
            add_gains(prospect, which, levels);
    for (size_t i = 0; i < prospect->spots.count; i++)
        levels[i] = level_of_worth(greater(levels[i], 0));
}

/* The health that one of `source`'s modifications would give the entity each turn. */
static Fixed health_by(const Prospect *prospect, const Entity *source, const Modification *aura)
{
    const Entity *self = prospect->entity;
    Relation relation = aura->pattern.relation;
    if (aura->is_active || source == self || !aura->pattern.selects[self->type] ||
        (relation != RELATION_ANY && relation != prospect->survey->relations[source->team]))
        return 0;
    int64_t health = 0;
    for (size_t i = 0; i < aura->effect_count; i++)
        if (aura->effects[i].kind >= EFFECT_DAMAGE)
            health += health_from(&aura->effects[i], self);
    return fixed_clamp(health, -FIXED_ONE, FIXED_ONE);
}

static void add_ground(const Prospect *prospect, const Entity *source, const Modification *aura,
                       Worth *gains)
{
    if (!prospect_is_near(prospect, source->at, aura->pattern.max_range))
        return;
    Worth worth = share_of(prospect->lore->worth, health_by(prospect, source, aura));
    for (size_t i = 0; worth && i < prospect->spots.count; i++)
        if (battle_in_pattern(prospect->battle, &aura->pattern, source->team, source->at,
                              prospect->entity, prospect->spots.items[i].at))
            gains[i] = fixed_clamp((int64_t)gains[i] + worth, -WORTH_MAX, WORTH_MAX);
}

void influence_ground(Prospect *prospect, const Term *term, Level *levels)
{
    const Roll *tenders = &prospect->survey->tenders;
    for (size_t t = 0; t < tenders->count; t++) {
        const Type *type = battle_type(prospect->battle, tenders->items[t]);
        for (size_t m = 0; m < type->modification_count; m++)
            add_ground(prospect, tenders->items[t], &type->modifications[m], levels);
    }
    for (size_t i = 0; i < prospect->spots.count; i++)
        if (levels[i])
            levels[i] = level_of_worth(levels[i]);
}

/* Producers are left clear. */
static void add_sickbeds(const Prospect *prospect, const Entity *source)
{
    const Type *type = battle_type(prospect->battle, source);
    for (size_t m = 0; !type->product_count && m < type->modification_count; m++) {
        const Pattern *pattern = &type->modifications[m].pattern;
        if (health_by(prospect, source, &type->modifications[m]) <= 0)
            continue;
        Band band = band_around(prospect->battle->ground, source->at, pattern->min_range,
                                lesser(pattern->max_range, pattern->min_range + 2));
        while (band_next(&band))
            if (moving_has_room(prospect->battle, prospect->entity->type, band.square,
                                prospect->entity))
                atlas_add(prospect->survey->atlas, band.square, 0);
    }
}

void influence_recover(Prospect *prospect, const Term *term, Level *levels)
{
    Survey *survey = prospect->survey;
    const Entity *self = prospect->entity;
    for (size_t i = 0; i < survey->tenders.count; i++)
        add_sickbeds(prospect, survey->tenders.items[i]);
    for (size_t i = 0; i < survey->friends.count; i++)
        if (survey->friends.items[i] != self &&
            survey_lore(survey, survey->friends.items[i])->heals)
            atlas_add_beside(survey->atlas, survey->friends.items[i]->at);
    Field field = atlas_field(survey->atlas, self->type);
    if (field && field[self->at] <= 3 * prospect->lore->stride)
        proximity_approach(prospect, field, level_of(FIXED_ONE - self->health, FIXED_ONE), levels);
}
