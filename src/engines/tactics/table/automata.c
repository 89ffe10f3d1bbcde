#include "engines/tactics/table/automata.h"

#include "engines/tactics/table/commands.h"

/* Picks from `theatre->orders`, by chance. False when there are none of that kind. */
static bool pick(Theatre *theatre, bool (*is_wanted)(OrderKind), Rng *rng, Order *order)
{
    uint32_t count = 0;
    for (size_t i = 0; i < theatre->orders.count; i++) {
        if (is_wanted(theatre->orders.items[i].kind))
            theatre->orders.items[count++] = theatre->orders.items[i];
    }
    if (count > 0)
        *order = theatre->orders.items[rng_below(rng, count)];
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
static bool order_at_random(Theatre *theatre, const Battle *known, const Entity *entity, Rng *rng,
                            Order *order)
{
    enum { BOARDS_ONE_IN = 2 };
    theatre->orders.count = 0;
    orders_list_here(known, entity, &theatre->orders);
    for (size_t i = 0; i < theatre->orders.count; i++) {
        *order = theatre->orders.items[i];
        if (order->kind == ORDER_BOARD && rng_below(rng, BOARDS_ONE_IN) == 0)
            return true;
    }
    if (pick(theatre, is_deed, rng, order))
        return true;
    reach_find_now(&theatre->reach, known, entity);
    *order = (Order){ ORDER_MOVE, entity->id, .at = random_stop(&theatre->reach, rng) };
    return order->at != NOWHERE;
}

/* Abilities may cost nothing and have no limit, so a turn also ends by chance. */
static Order choose_at_random(Theatre *theatre, const Battle *known, Rng *rng)
{
    enum { ENDS_ONE_IN = 200 };
    size_t count = rng_below(rng, ENDS_ONE_IN) == 0 ? 0 : known->entities.count;
    size_t first = count ? rng_below(rng, (uint32_t)count) : 0;
    for (size_t i = 0; i < count; i++) {
        const Entity *entity = &known->entities.items[(first + i) % count];
        Order order;
        if (orders_can_command(known, entity) &&
            order_at_random(theatre, known, entity, rng, &order))
            return order;
    }
    return (Order){ ORDER_END_TURN, .at = NOWHERE };
}

typedef struct {
    const char *name;
    Order (*choose)(Theatre *theatre, const Battle *known, Rng *rng);
} Automaton;

/* The one to offer first comes first. */
static const Automaton automata[] = {
    { "random", choose_at_random },
};

json_t *automata_names(void)
{
    json_t *names = json_array();
    for (size_t i = 0; i < COUNT_OF(automata); i++)
        json_array_append_new(names, json_string(automata[i].name));
    return names;
}

static bool choose(void *state, const char *bot, Viewer seat, Rng *rng, Buffer *action, Error *err)
{
    Theatre *theatre = theatre_of(state);
    size_t at = 0;
    while (at < COUNT_OF(automata) && strcmp(automata[at].name, bot) != 0)
        at++;
    if (at == COUNT_OF(automata))
        return fail(err, ERR_INVALID, "This game has no bot called \"%s\".", bot);
    if (!commands_check_turn(&(Asked){ theatre, &(Action){ .seat = seat }, .err = err }))
        return false;
    const Battle *known = theatre_known(theatre, theatre->battle.progress.current);
    Order order = automata[at].choose(theatre, known, rng);
    commands_write_action(action, theatre, &order);
    return true;
}

/* `choose` answers for every name, so the core's own bots are never asked. */
const BotSupport automata_support = { .choose = choose };
