/* Listing the orders on offer: likely ones are proposed here, and allowing.c has the last word. */
#include "engines/tactics/battle/combat.h"
#include "engines/tactics/battle/inside.h"

typedef struct {
    const Battle *battle;
    const Entity *entity;
    Orders *orders;
} Listing;

static void propose(const Listing *listing, OrderKind kind, const Entity *target, Square at,
                    size_t which)
{
    Order order = { kind, listing->entity->id, target ? target->id : 0, at, (uint16_t)which };
    if (allowing_check(listing->battle, listing->entity, &order, NULL))
        array_push(listing->orders, order);
}

static void propose_attack(const Listing *listing, size_t which)
{
    const Battle *battle = listing->battle;
    const Attack *attack = &battle_type(battle, listing->entity)->attacks[which];
    Band band = band_around(battle->ground, listing->entity->at, attack->blow.min_range,
                            attack->blow.max_range);
    while (band_next(&band)) {
        if (!attack->needs_target) {
            propose(listing, ORDER_ATTACK, NULL, band.square, which);
            continue;
        }
        for (const Entity *here = battle_top(battle, band.square); here;
             here = battle_below(battle, here))
            if (battle_type(battle, here)->attackable)
                propose(listing, ORDER_ATTACK, here, band.square, which);
    }
}

static void propose_on_square(const Listing *listing)
{
    const Battle *battle = listing->battle;
    Square at = listing->entity->at;
    for (const Entity *here = battle_top(battle, at); here; here = battle_below(battle, here)) {
        if (here == listing->entity)
            continue;
        propose(listing, ORDER_CAPTURE, here, at, 0);
        propose(listing, ORDER_PICK_UP, here, at, 0);
        propose(listing, ORDER_BOARD, here, at, 0);
    }
}

void orders_list_here(const Battle *battle, const Entity *entity, Orders *orders)
{
    if (!orders_can_command(battle, entity))
        return;
    const Type *type = battle_type(battle, entity);
    Listing listing = { battle, entity, orders };
    size_t before = orders->count;
    for (size_t i = 0; i < type->attack_count; i++)
        if (combat_is_ready(battle, entity, (int)i))
            propose_attack(&listing, i);
    propose_on_square(&listing);
    for (size_t i = 0; i < type->product_count; i++)
        propose(&listing, ORDER_PURCHASE, NULL, entity->at, type->products[i]);
    for (size_t i = 0; i < type->modification_count; i++)
        propose(&listing, ORDER_MODIFY, NULL, entity->at, i);
    propose(&listing, ORDER_DROP, NULL, entity->at, 0);
    propose(&listing, ORDER_RESUPPLY, NULL, entity->at, 0);
    if (type->movement.budget > 0 || orders->count > before)
        propose(&listing, ORDER_WAIT, NULL, entity->at, 0);
}

static void list_moves(const Battle *battle, const Entity *entity, Orders *orders)
{
    Reach *reach = &battle->scratch->reach;
    reach_find_now(reach, battle, entity);
    for (size_t i = 1; i < reach->steps.count; i++)
        if (reach->steps.items[i].can_stop)
            array_push(orders, (Order){ ORDER_MOVE, entity->id, .at = reach->steps.items[i].at });
}

void orders_list_all(const Battle *battle, Orders *orders)
{
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        if (!orders_can_command(battle, entity))
            continue;
        orders_list_here(battle, entity, orders);
        list_moves(battle, entity, orders);
    }
    array_push(orders, (Order){ ORDER_END_TURN, .at = NOWHERE });
}
