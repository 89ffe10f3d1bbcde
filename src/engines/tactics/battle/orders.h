/* What a team may do, and doing it. */
#pragma once

#include "base/rng.h"
#include "engines/tactics/battle/happenings.h"

typedef enum {
    ORDER_MOVE,     /* to `at`, by the cheapest path that its team knows of */
    ORDER_ATTACK,   /* with attack `which`, on `target`; or at `at`, if it needs no target */
    ORDER_CAPTURE,  /* `target` */
    ORDER_PURCHASE, /* the type `which` */
    ORDER_PICK_UP,  /* `target` */
    ORDER_BOARD,    /* `target` */
    ORDER_DROP,
    ORDER_MODIFY, /* with modification `which` */
    ORDER_RESUPPLY,
    ORDER_WAIT,
    ORDER_POINT, /* the cursor is at `at`; this and the rest have no `entity` */
    ORDER_END_TURN,
    ORDER_RESIGN, /* the team `which`, on anybody's turn */
} OrderKind;

typedef struct {
    OrderKind kind;
    EntityId entity;
    EntityId target;
    Square at;
    uint16_t which;
} Order;

typedef ARRAY(Order) Orders;

/* Starts the first turn. With `is_paid` it has begun already, as in an exported battle. */
void battle_begin(Battle *battle, bool is_paid, Happenings *told);

/* Plays the current team's order, which may be anything at all, and then the triggers. On false
 * nothing has changed, and the reason depends only on what that team can see. Without `dice` there
 * is no noise; `told` may be NULL too. Play can go on after the battle is over, but the result
 * stands. Pointers into the battle are stale afterwards. */
bool battle_play(Battle *battle, const Order *order, Rng *dice, Happenings *told, Error *err);

/* The rest take no account of fog, so give them what the team sees; see sight.h. */
bool orders_allow(const Battle *battle, const Order *order, Error *err); /* `err` may be NULL */

/* True for the current team's entities that take orders, even when they have none left. */
bool orders_can_command(const Battle *battle, const Entity *entity);

/* Appends all that an entity of the current team can do where it stands, but for moving. */
void orders_list_here(const Battle *battle, const Entity *entity, Orders *orders);

/* Appends every entity's orders and moves, and then the end of the turn. */
void orders_list_all(const Battle *battle, Orders *orders);
