/* Auras and lingering modifications. */
#pragma once

#include "engines/tactics/battle/battle.h"

/* The effects of one kind on an entity, together. */
typedef struct {
    Fixed ratio;
    Fixed added;
} Boost;

/* For EFFECT_ATTACK, EFFECT_DEFENCE or EFFECT_SPEED, were the entity on `at`. */
Boost effects_on(const Battle *battle, const Entity *entity, Square at, EffectKind kind);

/* False when none of its effects could matter to such an entity, which is then passed over. */
bool effects_would_reach(const Battle *battle, const Modification *modification,
                         const Entity *target);

/* Never below 0. */
static inline Fixed boost_apply(Boost boost, Fixed value)
{
    Fixed scaled = boost.ratio == FIXED_ONE ? value : fixed_times(value, boost.ratio);
    return fixed_clamp((int64_t)scaled + boost.added, 0, FIXED_MAX);
}
