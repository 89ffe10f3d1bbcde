/* What attacks would do. docs/tactics-rules.md gives the formula and its rounding. */
#pragma once

#include "engines/tactics/battle/battle.h"

/* Without noise. All are at least 0, and no more than their subject can lose or gain. */
typedef struct {
    Fixed damage; /* or healing, of the target; with splash, of what is on the square aimed at */
    Fixed counter;
} Forecast;

/* Whether the blow can land on that entity, at whatever distance. */
bool combat_affects(const Battle *battle, const Blow *blow, Team attacker, const Entity *target);

/* Whether it has the points, a use and a shot left, and has not moved when it must not. */
bool combat_is_ready(const Battle *battle, const Entity *attacker, int attack);

/* The share of damage from such an attacker that `target` is spared, were it on `at`. */
Fixed combat_defence(const Battle *battle, const Entity *target, Square at, TypeId attacker);

/* What a blow from `from` takes from, or gives to, a target on `target_at` that it affects, without
 * noise and however little health the target has. Neither need be where it is said to be. */
Fixed combat_damage(const Battle *battle, const Entity *attacker, Square from, const Blow *blow,
                    const Entity *target, Square target_at);

typedef struct {
    int attack; /* NO_ENTRY when it does not answer */
    Fixed damage;
} Counter;

/* How a survivor, with the health that it has, answers an attacker that is on `attacker_at`. */
Counter combat_counter(const Battle *battle, const Entity *survivor, const Entity *attacker,
                       Square attacker_at);

/* For an attack from `from` on a target that it affects. */
Forecast combat_forecast(const Battle *battle, const Entity *attacker, Square from, int attack,
                         const Entity *target);

/* Calls `visit` for each entity that a splash attack from `from`, aimed at `aim`, would hit. */
typedef void SplashVisitor(void *context, const Entity *target, const Blow *ring, Fixed amount);
void combat_visit_splash(const Battle *battle, const Entity *attacker, Square from, int attack,
                         Square aim, SplashVisitor *visit, void *context);
