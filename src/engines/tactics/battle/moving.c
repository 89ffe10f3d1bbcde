#include "engines/tactics/battle/moving.h"

#include "engines/tactics/battle/effects.h"

/* The surcharge of the highest occupant that has one. */
typedef struct {
    int surcharge;
    int layer;
} Toll;

static inline Toll scenery_toll(const Battle *battle, const Movement *movement, Square at)
{
    const Scenery *end = ground_end(battle->ground, at);
    for (const Scenery *here = ground_begin(battle->ground, at); here < end; here++) {
        const Type *type = &battle->mode->types[here->type];
        if (movement->surcharge[here->type] != NO_ENTRY && !type->visual_only)
            return (Toll){ movement->surcharge[here->type], type->layer };
    }
    return (Toll){ 0, INT32_MIN };
}

static inline void raise_toll(Toll *toll, const Movement *movement, TypeId occupant, int layer)
{
    if (movement->surcharge[occupant] != NO_ENTRY && layer > toll->layer)
        *toll = (Toll){ movement->surcharge[occupant], layer };
}

static int total(const Movement *movement, int surcharge)
{
    int cost = movement->base_cost + surcharge;
    return cost < IMPASSABLE ? cost : IMPASSABLE;
}

int moving_cost(const Battle *battle, const Entity *mover, Square to)
{
    const Movement *movement = &battle_type(battle, mover)->movement;
    Toll toll = scenery_toll(battle, movement, to);
    for (const Entity *here = battle_top(battle, to); here; here = battle_below(battle, here)) {
        if (here->id == mover->id)
            continue;
        const Type *type = battle_type(battle, here);
        if (type->movement.blocks_enemies && !movement->passes_enemies &&
            battle_relation(battle, mover->team, here->team) == RELATION_HOSTILE)
            return IMPASSABLE;
        raise_toll(&toll, movement, here->type, type->layer);
    }
    return total(movement, toll.surcharge);
}

static int terrain_surcharge(const Battle *battle, const Movement *movement, Square at)
{
    Toll toll = scenery_toll(battle, movement, at);
    for (const Entity *here = battle_top(battle, at); here; here = battle_below(battle, here)) {
        const Type *type = battle_type(battle, here);
        if (type->movement.budget == 0)
            raise_toll(&toll, movement, here->type, type->layer);
    }
    return toll.surcharge;
}

int moving_terrain_cost(const Battle *battle, TypeId mover, Square to)
{
    const Movement *movement = &battle->mode->types[mover].movement;
    return total(movement, terrain_surcharge(battle, movement, to));
}

static inline bool is_in_the_way(const Type *occupant, int layer, bool heeds_blocks)
{
    return occupant->layer == layer || (heeds_blocks && occupant->movement.blocks_stopping);
}

static inline bool is_free(const Battle *battle, int layer, Square at, EntityId itself,
                           bool heeds_blocks)
{
    for (const Entity *here = battle_top(battle, at); here; here = battle_below(battle, here))
        if (here->id != itself && is_in_the_way(battle_type(battle, here), layer, heeds_blocks))
            return false;
    const Scenery *end = ground_end(battle->ground, at);
    for (const Scenery *here = ground_begin(battle->ground, at); here < end; here++) {
        const Type *type = &battle->mode->types[here->type];
        if (!type->visual_only && is_in_the_way(type, layer, heeds_blocks))
            return false;
    }
    return true;
}

bool moving_has_room(const Battle *battle, TypeId type, Square at, const Entity *itself)
{
    return is_free(battle, battle->mode->types[type].layer, at, itself ? itself->id : 0, true);
}

bool moving_is_layer_free(const Battle *battle, int layer, Square at)
{
    return is_free(battle, layer, at, 0, false);
}

bool moving_can_stand(const Battle *battle, TypeId type, Square at)
{
    return moving_has_room(battle, type, at, NULL) &&
           terrain_surcharge(battle, &battle->mode->types[type].movement, at) < IMPASSABLE - 1;
}

int moving_budget(const Battle *battle, const Entity *mover)
{
    const Type *type = battle_type(battle, mover);
    if (type->movement.budget == 0 || mover->at == NOWHERE)
        return 0;
    Boost boost = effects_on(battle, mover, mover->at, EFFECT_SPEED);
    int budget =
        (boost_apply(boost, type->movement.budget * FIXED_ONE) + FIXED_ONE / 2) / FIXED_ONE;
    int most = type->supply.fuel ? type->supply.fuel - mover->fuel_burnt : MOVEMENT_MAX;
    return budget < most ? budget : most > 0 ? most : 0;
}
