#include "engines/tactics/ai/random.h"

/* Picks from `orders`, by chance. False when there are none of that kind. */
static bool pick(Orders *orders, bool (*is_wanted)(OrderKind), Rng *rng, Order *order)
{
    uint32_t count = 0;
    for (size_t i = 0; i < orders->count; i++) {
        if (is_wanted(orders->items[i].kind))
            orders->items[count++] = orders->items[i];
    }
    if (count > 0)
        *order = orders->items[rng_below(rng, count)];
    return count > 0;
}

static bool is_deed(OrderKind kind)
{
    return kind != ORDER_WAIT && kind != ORDER_BOARD;
}

static Square random_stop(const Reach *reach, Rng *rng)
{
    size_t count = reach->steps.count;
    size_t first = count > 1 ? rng_below(rng, (uint32_t)count - 1) : 0;
    for (size_t i = 0; i + 1 < count; i++) {
        Step step = reach->steps.items[1 + (first + i) % (count - 1)];
        if (step.can_stop)
            return step.at;
    }
    return NOWHERE;
}

/* It does something where it stands if it can, since units that only wander finish no battle. */
static bool order_at_random(Orders *orders, Reach *reach, const Battle *known, const Entity *entity,
                            Rng *rng, Order *order)
{
    enum { BOARDS_ONE_IN = 2 };
    orders->count = 0;
    orders_list_here(known, entity, orders);
    for (size_t i = 0; i < orders->count; i++) {
        *order = orders->items[i];
        if (order->kind == ORDER_BOARD && rng_below(rng, BOARDS_ONE_IN) == 0)
            return true;
    }
    if (pick(orders, is_deed, rng, order))
        return true;
    reach_find_now(reach, known, entity);
    *order = (Order){ ORDER_MOVE, entity->id, .at = random_stop(reach, rng) };
    return order->at != NOWHERE;
}

/* Abilities may cost nothing and have no limit, so a turn also ends by chance. */
Order random_choose(const Battle *known, Rng *rng, Orders *orders, Reach *reach)
{
    enum { ENDS_ONE_IN = 200 };
    size_t count = rng_below(rng, ENDS_ONE_IN) == 0 ? 0 : known->entities.count;
    size_t first = count ? rng_below(rng, (uint32_t)count) : 0;
    for (size_t i = 0; i < count; i++) {
        const Entity *entity = &known->entities.items[(first + i) % count];
        Order order;
        if (orders_can_command(known, entity) &&
            order_at_random(orders, reach, known, entity, rng, &order))
            return order;
    }
    return (Order){ ORDER_END_TURN, .at = NOWHERE };
}
