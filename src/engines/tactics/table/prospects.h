/* What attacks would come to, before a player commits to one. */
#pragma once

#include "engines/tactics/battle/moving.h"
#include "engines/tactics/battle/orders.h"

typedef struct {
    const Entity *target;
    Fixed damage; /* negative when it heals */
} Impact;

/* Zero is empty. The owner frees the impacts' items. */
typedef struct {
    ARRAY(Impact) impacts;
    Fixed counter;
} Prospect;

/* For an attack order that its entity would give from `from`. */
void prospects_foresee(Prospect *prospect, const Battle *known, const Order *order, Square from);

typedef struct {
    Order order;
    Square from;
    const Entity *target;
    int64_t merit;
} Strike;

typedef ARRAY(Strike) Strikes;

/* Fills `strikes` with the best attack on each target that the entity can attack from where it
 * stands or from anywhere in `reach`, which is that of its move. */
void prospects_find_strikes(Strikes *strikes, const Battle *known, const Entity *entity,
                            const Reach *reach);
