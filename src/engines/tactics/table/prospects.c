#include "engines/tactics/table/prospects.h"

#include <stdlib.h>

#include "engines/tactics/battle/combat.h"

/* Squares looked at for one entity. Only a vast move with a vast range comes near it, and the
 * strikes are then the best from the squares that were tried. */
enum { LOOKS_MAX = 200000 };

static void note_impact(void *context, const Entity *target, const Blow *blow, Fixed amount)
{
    Prospect *prospect = context;
    Fixed most = blow->heals ? FIXED_ONE - target->health : target->health;
    amount = amount < most ? amount : most;
    array_push(&prospect->impacts, (Impact){ target, blow->heals ? -amount : amount });
}

static const Entity *victim_of(const Battle *known, const Order *order, const Blow *blow, Team team)
{
    if (order->target)
        return battle_find(known, order->target);
    const Entity *here = battle_top(known, order->at);
    while (here && !combat_affects(known, blow, team, here))
        here = battle_below(known, here);
    return here;
}

void prospects_foresee(Prospect *prospect, const Battle *known, const Order *order, Square from)
{
    const Entity *attacker = battle_find(known, order->entity);
    const Attack *attack = &battle_type(known, attacker)->attacks[order->which];
    prospect->impacts.count = 0;
    prospect->counter = 0;
    if (attack->ring_count) {
        combat_visit_splash(known, attacker, from, order->which, order->at, note_impact, prospect);
        return;
    }
    const Entity *victim = victim_of(known, order, &attack->blow, attacker->team);
    if (!victim)
        return;
    Forecast forecast = combat_forecast(known, attacker, from, order->which, victim);
    note_impact(prospect, victim, &attack->blow, forecast.damage);
    prospect->counter = forecast.counter;
}

typedef struct {
    Strikes *strikes;
    const Battle *known;
    const Entity *entity;
    Prospect prospect;
    int looks;
} Search;

/* The exchange comes first, then the cover that it ends in, and then the shortest way. */
static int64_t merit_of(Search *search, const Strike *strike, int cost)
{
    enum { COVER_STEP = FIXED_ONE / 100, RANK = 1024 };
    const Battle *known = search->known;
    prospects_foresee(&search->prospect, known, &strike->order, strike->from);
    int64_t gain = -search->prospect.counter;
    for (size_t i = 0; i < search->prospect.impacts.count; i++) {
        Impact impact = search->prospect.impacts.items[i];
        Relation relation = battle_relation(known, search->entity->team, impact.target->team);
        gain += relation == RELATION_FRIENDLY ? -impact.damage : impact.damage;
    }
    Fixed cover = combat_defence(known, search->entity, strike->from, strike->target->type);
    return (gain * RANK + cover / COVER_STEP) * RANK - cost;
}

static void consider(Search *search, Strike strike, int cost)
{
    Strikes *strikes = search->strikes;
    strike.merit = merit_of(search, &strike, cost);
    size_t at = 0;
    while (at < strikes->count && strikes->items[at].target != strike.target)
        at++;
    search->looks += (int)at;
    if (at == strikes->count)
        array_push(strikes, strike);
    else if (strike.merit > strikes->items[at].merit)
        strikes->items[at] = strike;
}

static bool would_affect(const Search *search, const Attack *attack, const Entity *target)
{
    const Blow *blow = attack->ring_count && !attack->needs_target ? attack->rings : &attack->blow;
    return target != search->entity &&
           combat_affects(search->known, blow, search->entity->team, target);
}

static void try_from(Search *search, int which, Step step)
{
    const Battle *known = search->known;
    const Attack *attack = &battle_type(known, search->entity)->attacks[which];
    Band band = band_around(known->ground, step.at, attack->blow.min_range, attack->blow.max_range);
    while (search->looks++ < LOOKS_MAX && band_next(&band)) {
        for (const Entity *here = battle_top(known, band.square); here;
             here = battle_below(known, here)) {
            if (!would_affect(search, attack, here))
                continue;
            Order order = { ORDER_ATTACK, search->entity->id, attack->needs_target ? here->id : 0,
                            band.square, (uint16_t)which };
            consider(search, (Strike){ order, step.at, here }, step.cost);
        }
    }
}

static Entity after_moving(const Battle *known, Entity entity)
{
    const Cost *cost = &battle_type(known, &entity)->movement.cost;
    entity.points_spent = (uint8_t)(entity.points_spent + cost->points);
    entity.uses[USE_MOVE]++;
    entity.done |= cost->ends_turn;
    return entity;
}

void prospects_find_strikes(Strikes *strikes, const Battle *known, const Entity *entity,
                            const Reach *reach)
{
    Search search = { strikes, known, entity };
    Entity moved = after_moving(known, *entity);
    strikes->count = 0;
    for (int which = 0; which < (int)battle_type(known, entity)->attack_count; which++) {
        if (!combat_is_ready(known, entity, which))
            continue;
        try_from(&search, which, (Step){ .at = entity->at });
        size_t steps = combat_is_ready(known, &moved, which) ? reach->steps.count : 0;
        for (size_t i = 1; i < steps; i++) {
            if (reach->steps.items[i].can_stop)
                try_from(&search, which, reach->steps.items[i]);
        }
    }
    free(search.prospect.impacts.items);
}
