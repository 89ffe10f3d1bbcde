#include "engines/tactics/battle/danger.h"

#include <stdlib.h>
#include <string.h>

#include "engines/tactics/battle/combat.h"
#include "engines/tactics/battle/inside.h"

/* A square where it can be after so many moves, having burnt so much. */
typedef struct {
    Square at;
    uint16_t fuel_burnt;
    int moves;
} Stop;

typedef ARRAY(Stop) Stops;

/* How many moves leave it able to pay for `then`, which is NULL for nothing. */
static int moves_before(const Type *type, const Cost *then)
{
    const Cost *move = &type->movement.cost;
    int points = type->points - (then ? then->points : 0);
    int moves =
        move->points > 0 && points / move->points < move->uses ? points / move->points : move->uses;
    if (move->ends_turn)
        return !then && moves > 0;
    return moves;
}

/* `least_burnt` has, for each square, one more than the least that it has arrived with, or 0. */
static void move_on(const Battle *battle, Entity *ghost, Stop from, uint16_t *least_burnt,
                    Stops *stops)
{
    Reach *reach = &battle->scratch->reach;
    bool burns = battle_type(battle, ghost)->supply.fuel > 0;
    ghost->at = from.at;
    ghost->fuel_burnt = from.fuel_burnt;
    reach_find(reach, battle, ghost, moving_budget(battle, ghost));
    for (size_t i = 1; i < reach->steps.count; i++) {
        Step step = reach->steps.items[i];
        uint16_t burnt = burns ? (uint16_t)(from.fuel_burnt + step.cost) : 0;
        if (!step.can_stop ||
            (least_burnt && least_burnt[step.at] && least_burnt[step.at] <= burnt + 1))
            continue;
        if (least_burnt)
            least_burnt[step.at] = burnt + 1;
        array_push(stops, (Stop){ step.at, burnt, from.moves + 1 });
    }
}

/* In order of moves. */
static Stops find_stops(const Battle *battle, Entity ghost, int moves)
{
    Stops stops = { 0 };
    array_push(&stops, (Stop){ ghost.at, ghost.fuel_burnt, 0 });
    uint16_t *least_burnt =
        moves > 1 ? memory_new((size_t)battle->ground->squares * sizeof *least_burnt) : NULL;
    for (size_t i = 0; i < stops.count && stops.items[i].moves < moves; i++)
        move_on(battle, &ghost, stops.items[i], least_burnt, &stops);
    free(least_burnt);
    return stops;
}

/* False when it will take no orders. */
static bool foresee(const Battle *battle, const Entity *entity, Entity *fresh)
{
    *fresh = *entity;
    fresh->points_spent = 0;
    memset(fresh->uses, 0, sizeof fresh->uses);
    if (entity->team == NEUTRAL || !battle_is_on_board(battle, entity) ||
        !battle_type(battle, entity)->selectable)
        return false;
    supply_foresee(battle, fresh);
    return !fresh->done;
}

static bool does_harm(const Attack *attack)
{
    for (size_t i = 0; i < attack->ring_count; i++)
        if (!attack->rings[i].heals)
            return true;
    return attack->ring_count == 0 && !attack->blow.heals;
}

void danger_mark_attacks(const Battle *battle, const Entity *entity, bool *marks)
{
    const Type *type = battle_type(battle, entity);
    Entity fresh;
    if (!foresee(battle, entity, &fresh))
        return;
    for (int a = 0; a < (int)type->attack_count; a++) {
        const Attack *attack = &type->attacks[a];
        if (!does_harm(attack) || !combat_is_ready(battle, &fresh, a))
            continue;
        Stops stops =
            find_stops(battle, fresh, attack->after_moving ? moves_before(type, &attack->cost) : 0);
        for (size_t i = 0; i < stops.count; i++) {
            Band band = band_around(battle->ground, stops.items[i].at, attack->blow.min_range,
                                    attack->blow.max_range);
            while (band_next(&band))
                marks[band.square] = true;
        }
        free(stops.items);
    }
}

void danger_mark_moves(const Battle *battle, const Entity *entity, bool *marks)
{
    Entity fresh;
    if (!foresee(battle, entity, &fresh))
        return;
    Stops stops = find_stops(battle, fresh, moves_before(battle_type(battle, entity), NULL));
    for (size_t i = 1; i < stops.count; i++)
        marks[stops.items[i].at] = true;
    free(stops.items);
}

void danger_mark(const Battle *battle, const Entity *entity, bool *marks)
{
    Threat threat = battle_type(battle, entity)->threat;
    if (threat == THREAT_ATTACK)
        danger_mark_attacks(battle, entity, marks);
    else if (threat == THREAT_MOVEMENT)
        danger_mark_moves(battle, entity, marks);
}
