/* What the files of this folder share in carrying out an order. */
#pragma once

#include "engines/tactics/battle/moving.h"
#include "engines/tactics/battle/orders.h"

/* The members of one old local network that are together in one new one. */
typedef struct {
    Slot old;
    Slot network;
    int storers;
} Fragment;

/* What relinking knows of one slot. All but `old` are about the network that it held. */
typedef struct {
    Slot old;
    Money pool;
    Money left;
    int storers;
    int fragment; /* the latest, and later the largest; or -1 */
} Ledger;

/* A change of health that waits until all of its kind are known. */
typedef struct {
    Slot slot;
    Fixed loss;
} Wound;

struct Scratch {
    Reach reach;
    Battle known;
    ARRAY(Square) path;
    ARRAY(bool) seen;
    ARRAY(Slot) queue;
    ARRAY(Ledger) ledgers;
    ARRAY(Fragment) fragments;
    ARRAY(Wound) wounds;
};

/* Gives an array that many items, of any value. */
#define array_resize(array, wanted)                                                                \
    ((array)->items = memory_reserve((array)->items, &(array)->capacity, (size_t)(wanted) + 1,     \
                                     sizeof *(array)->items),                                      \
     (array)->count = (size_t)(wanted))

/* One order being carried out. */
typedef struct {
    Battle *battle;
    Rng *dice;        /* may be NULL */
    Happenings *told; /* likewise */
} Play;

static inline Entity *writable(Battle *battle, const Entity *entity)
{
    return &battle->entities.items[battle_slot(battle, entity)];
}

/* battle.c and mending.c */
void battle_clear_board(Battle *battle);
void battle_note_aura(Battle *battle, const Entity *entity);
void battle_link(Battle *battle, Entity *entity); /* into the list of its square */

/* happenings.c. Either entity may be NULL. The result is NULL when nobody is told. */
Happening *tell(Play *play, HappeningKind kind, const Entity *actor, const Entity *subject);
void tell_amount(Play *play, HappeningKind kind, const Entity *actor, const Entity *subject,
                 int32_t amount);
void tell_of_team(Play *play, HappeningKind kind, Team team, int32_t amount);

/* changes.c */
void change_spend(Entity *entity, const Cost *cost, int use);
void change_square(Battle *battle, Entity *entity, Square to); /* which may be NOWHERE */
void change_team(Battle *battle, Entity *entity, Team team);
Entity *change_add(Battle *battle, TypeId type, Team team, Square at); /* moves all the others */
void change_destroy(Play *play, Entity *entity);
void change_health(Play *play, const Entity *cause, Entity *entity, Fixed loss);
void change_all_wounded(Play *play, const Entity *cause); /* those in the scratch */

/* allowing.c. For an entity that can be commanded. */
bool allowing_check(const Battle *battle, const Entity *entity, const Order *order, Error *err);

/* fighting.c */
void fighting_attack(Play *play, Entity *attacker, const Order *order);

/* marching.c. `known` is the battle as the mover's team knows it. */
void marching_move(Play *play, const Battle *known, Entity *mover, Square to);

/* effects.c */
void effects_apply(Play *play, Entity *source, int which);
void effects_tick(Play *play);
void effects_age(Battle *battle, Team team);

/* money.c and networks.c */
void money_add(Money *pool, const Money *amount);
void money_relink(Battle *battle);
void money_pay_income(Battle *battle);
void money_spend(Battle *battle, const Entity *producer, const Money *price);

/* supply.c */
bool supply_is_wanted(const Battle *battle, const Entity *supplier);
void supply_give(Play *play, const Entity *supplier);
void supply_begin_turn(Play *play);
void supply_foresee(const Battle *battle, Entity *copy); /* as its next turn will leave it */

/* triggers.c */
void triggers_run(Play *play);

/* turns.c */
void turns_begin(Play *play, bool is_opening);
void turns_end(Play *play);
void turns_resign(Play *play, Team team);
void turns_end_battle(Play *play, Teams winners);
