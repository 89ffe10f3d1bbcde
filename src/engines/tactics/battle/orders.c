/* Carrying out an order that has been allowed. */
#include "engines/tactics/battle/inside.h"
#include "engines/tactics/battle/sight.h"

static void capture(Play *play, Entity *captor, Entity *target)
{
    Battle *battle = play->battle;
    const Type *type = battle_type(battle, captor);
    int needed = battle_type(battle, target)->points_to_capture;
    int64_t points =
        (int64_t)type->capture_points + (target->captor == captor->id ? target->progress : 0);
    change_spend(captor, &type->capture_cost, USE_CAPTURE);
    if (points < needed) {
        target->captor = captor->id;
        target->progress = (int32_t)points;
        tell_amount(play, HAPPENED_CAPTURING, captor, target, target->progress);
        return;
    }
    tell(play, HAPPENED_CAPTURED, captor, target);
    change_team(battle, target, captor->team);
    battle->progress.stats[captor->team].captures++;
}

static void purchase(Play *play, Entity *producer, TypeId type)
{
    Battle *battle = play->battle;
    const Type *maker = battle_type(battle, producer);
    Slot slot = battle_slot(battle, producer);
    change_spend(producer, &maker->purchase_cost, USE_PURCHASE);
    money_spend(battle, producer, &battle->mode->types[type].price);
    battle->progress.stats[producer->team].purchased++;

    Entity *product = change_add(battle, type, producer->team, producer->at);
    product->done = !maker->products_act;
    tell(play, HAPPENED_PURCHASE, battle_entity(battle, slot), product);
}

static void load(Play *play, Entity *carrier, Entity *cargo)
{
    tell(play, HAPPENED_LOADED, carrier, cargo);
    change_square(play->battle, cargo, NOWHERE);
    cargo->carrier = carrier->id;
    carrier->cargo = battle_slot(play->battle, cargo);
}

static void drop(Play *play, Entity *carrier)
{
    Entity *cargo = &play->battle->entities.items[carrier->cargo];
    carrier->cargo = NO_SLOT;
    cargo->carrier = 0;
    change_square(play->battle, cargo, carrier->at);
    tell(play, HAPPENED_DROPPED, carrier, cargo);
}

static Entity *entity_called(Battle *battle, EntityId id)
{
    return writable(battle, battle_find(battle, id));
}

static void command(Play *play, const Battle *known, Entity *entity, const Order *order)
{
    Battle *battle = play->battle;
    const Type *type = battle_type(battle, entity);
    switch (order->kind) {
    case ORDER_MOVE:
        marching_move(play, known, entity, order->at);
        break;
    case ORDER_ATTACK:
        fighting_attack(play, entity, order);
        break;
    case ORDER_CAPTURE:
        capture(play, entity, entity_called(battle, order->target));
        break;
    case ORDER_PURCHASE:
        purchase(play, entity, order->which);
        break;
    case ORDER_PICK_UP:
        change_spend(entity, &type->transport_cost, USE_TRANSPORT);
        load(play, entity, entity_called(battle, order->target));
        break;
    case ORDER_BOARD:
        load(play, entity_called(battle, order->target), entity);
        break;
    case ORDER_DROP:
        change_spend(entity, &type->transport_cost, USE_TRANSPORT);
        drop(play, entity);
        break;
    case ORDER_MODIFY:
        effects_apply(play, entity, order->which);
        break;
    case ORDER_RESUPPLY:
        change_spend(entity, &type->supply.cost, USE_RESUPPLY);
        supply_give(play, entity);
        break;
    default:
        entity->done = true;
    }
}

/* Triggers follow only the cursor of a team that the map gives to a player. */
static void point(Battle *battle, Square at)
{
    if (!battle->scenario->teams[battle->progress.current].is_ai)
        battle->progress.cursor = at;
}

bool battle_play(Battle *battle, const Order *order, Rng *dice, Happenings *told, Error *err)
{
    const Battle *known = battle;
    /* Any other order concerns only its entity's own square and its friends, which are in sight. */
    if (battle->fog && (order->kind == ORDER_MOVE || order->kind == ORDER_ATTACK)) {
        sight_copy_known(&battle->scratch->known, battle, battle->progress.current);
        known = &battle->scratch->known;
    }
    if (!orders_allow(known, order, err))
        return false;

    Play play = { battle, dice, told };
    if (order->kind == ORDER_END_TURN) {
        turns_end(&play);
    } else if (order->kind == ORDER_RESIGN) {
        turns_resign(&play, (Team)order->which);
    } else if (order->kind == ORDER_POINT) {
        point(battle, order->at);
    } else {
        Slot slot = battle_slot(battle, battle_find(battle, order->entity));
        command(&play, known, &battle->entities.items[slot], order);
        point(battle, battle->entities.items[slot].at);
    }
    triggers_run(&play);
    return true;
}

void battle_begin(Battle *battle, bool is_paid, Happenings *told)
{
    Play play = { battle, NULL, told };
    if (is_paid)
        tell_of_team(&play, HAPPENED_TURN, battle->progress.current, battle->progress.turn);
    else
        turns_begin(&play, true);
    triggers_run(&play);
}
