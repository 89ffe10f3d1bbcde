#include "engines/tactics/battle/combat.h"

#include "engines/tactics/battle/effects.h"

enum { DEFENCE_MAX = FIXED_ONE / 100 * 99 };

bool combat_affects(const Battle *battle, const Blow *blow, Team attacker, const Entity *target)
{
    if (blow->power[target->type] == NO_ENTRY || !battle_type(battle, target)->attackable)
        return false;
    switch (battle_relation(battle, attacker, target->team)) {
    case RELATION_FRIENDLY:
        return blow->hits_friends;
    case RELATION_HOSTILE:
        return blow->hits_enemies;
    default:
        return blow->hits_neutrals;
    }
}

static bool has_shot(const Entity *attacker, const Attack *attacks, int attack)
{
    return !attacks[attack].ammunition ||
           attacker->shots_fired[attack] < attacks[attack].ammunition;
}

bool combat_is_ready(const Battle *battle, const Entity *attacker, int attack)
{
    const Attack *attacks = battle_type(battle, attacker)->attacks;
    return battle_affords(battle, attacker, &attacks[attack].cost, USE_ATTACK + attack) &&
           (attacks[attack].after_moving || attacker->uses[USE_MOVE] == 0) &&
           has_shot(attacker, attacks, attack);
}

/* NO_ENTRY when it gives none. */
static Fixed cover_of(const Type *provider, TypeId attacker, bool is_hostile)
{
    if (!provider->cover || provider->visual_only)
        return NO_ENTRY;
    Cover cover = provider->cover[attacker];
    return is_hostile && !cover.for_enemies ? NO_ENTRY : cover.defence;
}

static Fixed find_cover(const Battle *battle, const Entity *target, Square at, TypeId attacker)
{
    Fixed cover = NO_ENTRY;
    int layer = INT32_MIN;
    const Entity *here = battle_top(battle, at);
    for (; here && cover == NO_ENTRY; here = battle_below(battle, here)) {
        bool is_hostile = battle_relation(battle, here->team, target->team) == RELATION_HOSTILE;
        if (here->id != target->id)
            cover = cover_of(battle_type(battle, here), attacker, is_hostile);
        if (cover != NO_ENTRY)
            layer = battle_type(battle, here)->layer;
    }
    const Scenery *end = ground_end(battle->ground, at);
    for (const Scenery *scenery = ground_begin(battle->ground, at); scenery < end; scenery++) {
        const Type *type = &battle->mode->types[scenery->type];
        Fixed given = cover_of(type, attacker, false);
        if (given != NO_ENTRY && type->layer > layer)
            return given;
    }
    return cover == NO_ENTRY ? 0 : cover;
}

Fixed combat_defence(const Battle *battle, const Entity *target, Square at, TypeId attacker)
{
    const Type *type = battle_type(battle, target);
    Fixed cover = type->uses_cover ? find_cover(battle, target, at, attacker) : 0;
    Fixed exposed = fixed_times(FIXED_ONE - cover, FIXED_ONE - type->self_defence[attacker]);
    Boost boost = effects_on(battle, target, at, EFFECT_DEFENCE);
    return fixed_clamp(boost_apply(boost, FIXED_ONE - exposed), 0, DEFENCE_MAX);
}

static Fixed apply_factor(const Battle *battle, const Entity *attacker, Square from,
                          const PowerFactor *factor, Fixed power)
{
    const Pattern *near = &factor->near;
    const Ground *ground = battle->ground;
    for (Band band = band_around(ground, from, near->min_range, near->max_range);
         band_next(&band);) {
        Square at = band.square;
        for (const Entity *here = battle_top(battle, at); here; here = battle_below(battle, here))
            if (here->id != attacker->id &&
                battle_in_pattern(battle, near, attacker->team, from, here, at))
                power = fixed_times(power, factor->factor);
        for (const Scenery *here = ground_begin(ground, at); here < ground_end(ground, at); here++)
            if (!battle->mode->types[here->type].visual_only &&
                battle_in_pattern(battle, near, attacker->team, from,
                                  &(Entity){ .type = here->type }, at))
                power = fixed_times(power, factor->factor);
    }
    return power;
}

Fixed combat_damage(const Battle *battle, const Entity *attacker, Square from, const Blow *blow,
                    const Entity *target, Square target_at)
{
    Fixed power = blow->power[target->type];
    if (blow->range_factor != FIXED_ONE)
        for (int steps = ground_distance(battle->ground, from, target_at); steps > 1; steps--)
            power = fixed_times(power, blow->range_factor);
    for (size_t i = 0; i < blow->factor_count; i++)
        power = apply_factor(battle, attacker, from, &blow->factors[i], power);
    power = boost_apply(effects_on(battle, attacker, from, EFFECT_ATTACK), power);
    if (blow->reduced_with_damage)
        power = fixed_times(power, attacker->health);
    if (blow->ignores_defence)
        return power;
    return fixed_times(power,
                       FIXED_ONE - combat_defence(battle, target, target_at, attacker->type));
}

Counter combat_counter(const Battle *battle, const Entity *survivor, const Entity *attacker,
                       Square attacker_at)
{
    const Type *type = battle_type(battle, survivor);
    Counter best = { .attack = NO_ENTRY };
    if (ground_distance(battle->ground, survivor->at, attacker_at) != 1)
        return best;
    for (int i = 0; i < (int)type->attack_count; i++) {
        const Blow *blow = &type->attacks[i].blow;
        if (blow->heals || type->attacks[i].ring_count || blow->min_range > 1 ||
            blow->max_range < 1 || !has_shot(survivor, type->attacks, i) ||
            !combat_affects(battle, blow, survivor->team, attacker))
            continue;
        Fixed damage = combat_damage(battle, survivor, survivor->at, blow, attacker, attacker_at);
        if (best.attack == NO_ENTRY || damage > best.damage)
            best = (Counter){ i, damage };
    }
    return best;
}

static const Blow *ring_for(const Battle *battle, const Attack *attack, Team team, int distance,
                            const Entity *target)
{
    for (const Blow *ring = attack->rings; ring < attack->rings + attack->ring_count; ring++)
        if (distance >= ring->min_range && distance <= ring->max_range &&
            combat_affects(battle, ring, team, target))
            return ring;
    return NULL;
}

void combat_visit_splash(const Battle *battle, const Entity *attacker, Square from, int attack,
                         Square aim, SplashVisitor *visit, void *context)
{
    const Attack *splash = &battle_type(battle, attacker)->attacks[attack];
    int radius = 0;
    for (size_t i = 0; i < splash->ring_count; i++)
        radius = splash->rings[i].max_range > radius ? splash->rings[i].max_range : radius;

    for (Band band = band_around(battle->ground, aim, 0, radius); band_next(&band);) {
        for (const Entity *here = battle_top(battle, band.square); here;
             here = battle_below(battle, here)) {
            const Blow *ring = ring_for(battle, splash, attacker->team, band.distance, here);
            if (ring && here->id != attacker->id)
                visit(context, here, ring,
                      combat_damage(battle, attacker, from, ring, here, here->at));
        }
    }
    /* It is not on `from` yet, perhaps, so the board cannot say whether it is hit. */
    const Blow *own = ring_for(battle, splash, attacker->team,
                               ground_distance(battle->ground, from, aim), attacker);
    if (own)
        visit(context, attacker, own, combat_damage(battle, attacker, from, own, attacker, from));
}

Forecast combat_forecast(const Battle *battle, const Entity *attacker, Square from, int attack,
                         const Entity *target)
{
    const Attack *used = &battle_type(battle, attacker)->attacks[attack];
    const Blow *blow =
        used->ring_count ? ring_for(battle, used, attacker->team, 0, target) : &used->blow;
    if (!blow)
        return (Forecast){ 0 };
    Fixed most = blow->heals ? FIXED_ONE - target->health : target->health;
    Fixed damage =
        fixed_clamp(combat_damage(battle, attacker, from, blow, target, target->at), 0, most);
    if (blow->heals || used->ring_count || damage == target->health)
        return (Forecast){ damage, 0 };

    Entity survivor = *target;
    survivor.health -= damage;
    Counter counter = combat_counter(battle, &survivor, attacker, from);
    return (Forecast){ damage, fixed_clamp(counter.damage, 0, attacker->health) };
}
