#include "engines/tactics/battle/money.h"

#include "engines/tactics/battle/inside.h"

static int32_t clamp_money(int64_t amount, int32_t least)
{
    return amount < least ? least : amount > MONEY_MAX ? MONEY_MAX : (int32_t)amount;
}

void money_add(Money *pool, const Money *amount)
{
    for (int i = 0; i < RESOURCES_MAX; i++)
        pool->of[i] = clamp_money((int64_t)pool->of[i] + amount->of[i], 0);
}

bool money_covers(const Money *pool, const Money *price)
{
    for (int i = 0; i < RESOURCES_MAX; i++)
        if (price->of[i] > (pool ? pool->of[i] : 0))
            return false;
    return true;
}

/* Where its income goes, or NULL. */
static const Money *own_pool(const Battle *battle, const Entity *entity)
{
    if (entity->network != NO_SLOT)
        return &battle_entity(battle, entity->network)->pool;
    return battle_type(battle, entity)->requires_network ? NULL
                                                         : &battle->progress.pools[entity->team];
}

const Money *money_source(const Battle *battle, const Entity *producer)
{
    if (producer->network == NO_SLOT)
        for (const Entity *here = battle_top(battle, producer->at); here;
             here = battle_below(battle, here))
            if (here->team == producer->team && here->network != NO_SLOT)
                return own_pool(battle, here);
    return own_pool(battle, producer);
}

void money_spend(Battle *battle, const Entity *producer, const Money *price)
{
    Money *pool = (Money *)money_source(battle, producer);
    for (int i = 0; pool && i < RESOURCES_MAX; i++)
        pool->of[i] = clamp_money((int64_t)pool->of[i] - price->of[i], 0);
}

static bool earns_for(const Battle *battle, const Entity *entity, Team team)
{
    return entity->team == team && battle_is_on_board(battle, entity) && own_pool(battle, entity);
}

Money money_income(const Battle *battle, Team team, Slot network)
{
    int64_t sums[RESOURCES_MAX] = { 0 };
    for (size_t e = 0; team != NEUTRAL && e < battle->entities.count; e++) {
        const Entity *entity = &battle->entities.items[e];
        if (entity->network == network && earns_for(battle, entity, team))
            for (int i = 0; i < RESOURCES_MAX; i++)
                sums[i] += battle_type(battle, entity)->income.of[i];
    }
    Money income;
    for (int i = 0; i < RESOURCES_MAX; i++)
        income.of[i] = clamp_money(sums[i], -MONEY_MAX);
    return income;
}

/* `sign` picks earnings or drains. */
static void pay(Battle *battle, int sign)
{
    Team team = battle->progress.current;
    for (size_t e = 0; e < battle->entities.count; e++) {
        const Entity *entity = &battle->entities.items[e];
        if (!earns_for(battle, entity, team))
            continue;
        Money part = battle_type(battle, entity)->income;
        for (int i = 0; i < RESOURCES_MAX; i++)
            part.of[i] = part.of[i] * sign > 0 ? part.of[i] : 0;
        money_add((Money *)own_pool(battle, entity), &part);
        if (sign > 0)
            money_add(&battle->progress.stats[team].earned, &part);
    }
}

/* Earnings come first, so that a pool stops at zero only when the whole would take it below. */
void money_pay_income(Battle *battle)
{
    pay(battle, 1);
    pay(battle, -1);
}
