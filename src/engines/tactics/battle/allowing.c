/* Whether an order may be given. */
#include <string.h>

#include "engines/tactics/battle/combat.h"
#include "engines/tactics/battle/inside.h"
#include "engines/tactics/battle/money.h"

/* Listing asks about many orders and wants no reasons, so `err` may be NULL here. */
#define refuse(...) (err && fail(err, ERR_ILLEGAL, __VA_ARGS__))

typedef struct {
    const Battle *battle;
    const Order *order;
    const Entity *entity;
    const Type *type;
    const Entity *target; /* NULL unless it is on the board */
} Asking;

static bool affords(const Asking *asking, const Cost *cost, int use, Error *err)
{
    return battle_affords(asking->battle, asking->entity, cost, use) ||
           refuse("The %s cannot do that again this turn.", asking->type->name);
}

/* Leaves the path in the battle's scratch, for marching_move. */
static bool may_move(const Asking *asking, Error *err)
{
    const Battle *battle = asking->battle;
    Square to = asking->order->at;
    if (!affords(asking, &asking->type->movement.cost, USE_MOVE, err))
        return false;
    Reach *reach = &battle->scratch->reach;
    reach_find_square(reach, battle, asking->entity, moving_budget(battle, asking->entity), to);
    const Step *step = reach_step(reach, to);
    return (step && step->can_stop && to != asking->entity->at) ||
           refuse("The %s cannot move there.", asking->type->name);
}

static bool may_attack(const Asking *asking, Error *err)
{
    const Battle *battle = asking->battle;
    const Order *order = asking->order;
    if (order->which >= asking->type->attack_count)
        return refuse("The %s has no such attack.", asking->type->name);
    const Attack *attack = &asking->type->attacks[order->which];
    if (!combat_is_ready(battle, asking->entity, order->which))
        return refuse("The %s cannot use %s now.", asking->type->name, attack->name);
    if ((attack->needs_target || order->target) &&
        !(asking->target &&
          combat_affects(battle, &attack->blow, asking->entity->team, asking->target)))
        return refuse("There is nothing there that %s can hit.", attack->name);

    Square aim = asking->target ? asking->target->at : order->at;
    int distance = aim < battle->ground->squares
                       ? ground_distance(battle->ground, asking->entity->at, aim)
                       : -1;
    return (distance >= 0 && distance >= attack->blow.min_range &&
            distance <= attack->blow.max_range) ||
           refuse("That is out of range of %s.", attack->name);
}

static bool shares_square(const Asking *asking)
{
    return asking->target && asking->target != asking->entity &&
           asking->target->at == asking->entity->at;
}

static bool may_capture(const Asking *asking, Error *err)
{
    const Battle *battle = asking->battle;
    if (asking->type->capture_points <= 0)
        return refuse("The %s cannot capture.", asking->type->name);
    if (!shares_square(asking) || battle_type(battle, asking->target)->points_to_capture <= 0 ||
        battle_relation(battle, asking->entity->team, asking->target->team) == RELATION_FRIENDLY)
        return refuse("There is nothing here to capture.");
    return affords(asking, &asking->type->capture_cost, USE_CAPTURE, err);
}

static bool may_purchase(const Asking *asking, Error *err)
{
    const Battle *battle = asking->battle;
    size_t i = 0;
    while (i < asking->type->product_count && asking->type->products[i] != asking->order->which)
        i++;
    if (i == asking->type->product_count)
        return refuse("The %s does not make that.", asking->type->name);
    const Type *product = &battle->mode->types[asking->order->which];
    if (!affords(asking, &asking->type->purchase_cost, USE_PURCHASE, err))
        return false;
    if (!money_covers(money_source(battle, asking->entity), &product->price))
        return refuse("You cannot afford a %s here.", product->name);
    if (!moving_is_layer_free(battle, product->layer, asking->entity->at))
        return refuse("There is no room here for a %s.", product->name);
    return battle->entities.count < ENTITIES_MAX ||
           refuse("A battle can have at most %d entities.", ENTITIES_MAX);
}

static bool can_carry(const Battle *battle, const Entity *carrier, const Entity *cargo)
{
    TypeSet carries = battle_type(battle, carrier)->carries;
    return carries && carries[cargo->type] && battle_type(battle, cargo)->carriable &&
           carrier->team == cargo->team && carrier->cargo == NO_SLOT;
}

static bool may_pick_up(const Asking *asking, Error *err)
{
    if (!shares_square(asking) || !can_carry(asking->battle, asking->entity, asking->target))
        return refuse("The %s cannot pick that up.", asking->type->name);
    return affords(asking, &asking->type->transport_cost, USE_TRANSPORT, err);
}

static bool may_board(const Asking *asking, Error *err)
{
    return (shares_square(asking) && can_carry(asking->battle, asking->target, asking->entity)) ||
           refuse("Nothing here has room for the %s.", asking->type->name);
}

static bool may_drop(const Asking *asking, Error *err)
{
    const Entity *cargo = battle_entity(asking->battle, asking->entity->cargo);
    if (!cargo)
        return refuse("The %s carries nothing.", asking->type->name);
    if (!moving_can_stand(asking->battle, cargo->type, asking->entity->at))
        return refuse("The %s cannot get off here.", battle_type(asking->battle, cargo)->name);
    return affords(asking, &asking->type->transport_cost, USE_TRANSPORT, err);
}

static bool may_modify(const Asking *asking, Error *err)
{
    int which = asking->order->which;
    if (which >= (int)asking->type->modification_count ||
        !asking->type->modifications[which].is_active)
        return refuse("The %s has no such ability.", asking->type->name);
    const Modification *modification = &asking->type->modifications[which];
    if (!modification->after_moving && asking->entity->uses[USE_MOVE])
        return refuse("The %s cannot use %s after moving.", asking->type->name, modification->name);
    return affords(asking, &modification->cost, USE_MODIFY + which, err);
}

static bool may_resupply(const Asking *asking, Error *err)
{
    const Supply *supply = &asking->type->supply;
    if (!supply->on_request || !supply_is_wanted(asking->battle, asking->entity))
        return refuse("Nobody here needs anything from the %s.", asking->type->name);
    return affords(asking, &supply->cost, USE_RESUPPLY, err);
}

static bool may_wait(const Asking *asking, Error *err)
{
    return !asking->entity->done || refuse("The %s has finished its turn.", asking->type->name);
}

static bool (*const checks[])(const Asking *asking, Error *err) = {
    [ORDER_MOVE] = may_move,         [ORDER_ATTACK] = may_attack,   [ORDER_CAPTURE] = may_capture,
    [ORDER_PURCHASE] = may_purchase, [ORDER_PICK_UP] = may_pick_up, [ORDER_BOARD] = may_board,
    [ORDER_DROP] = may_drop,         [ORDER_MODIFY] = may_modify,   [ORDER_RESUPPLY] = may_resupply,
    [ORDER_WAIT] = may_wait,
};

bool orders_can_command(const Battle *battle, const Entity *entity)
{
    return entity->team == battle->progress.current && battle_is_on_board(battle, entity) &&
           battle_type(battle, entity)->selectable;
}

bool allowing_check(const Battle *battle, const Entity *entity, const Order *order, Error *err)
{
    const Entity *target = order->target ? battle_find(battle, order->target) : NULL;
    Asking asking = { battle, order, entity, battle_type(battle, entity),
                      target && battle_is_on_board(battle, target) ? target : NULL };
    return checks[order->kind](&asking, err);
}

static bool may_resign(const Battle *battle, int team, Error *err)
{
    const Scenario *scenario = battle->scenario;
    bool is_playing = team <= TEAMS_MAX &&
                      memchr(scenario->order, team, (size_t)scenario->team_count) &&
                      !(battle->progress.resigned >> team & 1);
    return (is_playing && !battle->progress.is_over) || refuse("That team is not fighting.");
}

bool orders_allow(const Battle *battle, const Order *order, Error *err)
{
    if (order->kind == ORDER_END_TURN)
        return true;
    if (order->kind == ORDER_RESIGN)
        return may_resign(battle, order->which, err);
    if (order->kind == ORDER_POINT)
        return order->at < battle->ground->squares || refuse("That is off the map.");
    const Entity *entity = battle_find(battle, order->entity);
    if (!entity || !orders_can_command(battle, entity))
        return refuse("That is not yours to command.");
    return allowing_check(battle, entity, order, err);
}
