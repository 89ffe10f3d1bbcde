/* Shortest paths. A square costs the same from every side, so the first way found to it from the
 * cheapest square so far is its best, and a ring of buckets serves as the queue. */
#include <stdlib.h>
#include <string.h>

#include "engines/tactics/battle/inside.h"

enum { BUCKETS = 128, NO_STEP = UINT16_MAX, BUDGET_MAX = UINT16_MAX - 1 };
_Static_assert((int)BUCKETS > (int)IMPASSABLE, "a step must not wrap round to its own bucket");

static void start(Reach *reach, const Battle *battle, const Entity *mover)
{
    size_t squares = (size_t)battle->ground->squares;
    if (reach->index.count < squares) {
        array_resize(&reach->index, squares);
        memset(reach->index.items, 0, squares * sizeof *reach->index.items);
        array_resize(&reach->queue, squares);
        array_resize(&reach->steps, squares);
    }
    reach->steps.items[0] = (Step){ .at = mover->at, .can_stop = true };
    reach->steps.count = 1;
    reach->index.items[mover->at] = 0;
}

static uint16_t add_step(Reach *reach, Step step)
{
    uint16_t index = (uint16_t)reach->steps.count++;
    reach->steps.items[index] = step;
    reach->index.items[step.at] = index;
    return index;
}

static void find_landings(Reach *reach, const Battle *battle, const Entity *mover, int budget)
{
    for (Band band = band_around(battle->ground, mover->at, 1, budget); band_next(&band);) {
        bool can_stop = moving_cost(battle, mover, band.square) < IMPASSABLE &&
                        moving_has_room(battle, mover->type, band.square, mover);
        add_step(reach, (Step){ band.square, (uint16_t)band.distance, 0, can_stop });
    }
}

typedef struct {
    Reach *reach;
    const Battle *battle;
    const Entity *mover;
    int budget;
    size_t waiting;
    uint16_t buckets[BUCKETS];
} Search;

static void step_from(Search *search, uint16_t from)
{
    Reach *reach = search->reach;
    Step here = reach->steps.items[from];
    for (int side = 0; side < 4; side++) {
        Square to = search->battle->ground->beside[here.at][side];
        if (to == NOWHERE || reach_step(reach, to))
            continue;
        int cost = moving_cost(search->battle, search->mover, to);
        if (cost >= IMPASSABLE || here.cost + cost > search->budget)
            continue;
        cost += here.cost;
        bool can_stop = moving_has_room(search->battle, search->mover->type, to, search->mover);
        uint16_t index = add_step(reach, (Step){ to, (uint16_t)cost, from, can_stop });
        if (cost == search->budget)
            continue;
        reach->queue.items[index] = search->buckets[cost % BUCKETS];
        search->buckets[cost % BUCKETS] = index;
        search->waiting++;
    }
}

void reach_find_square(Reach *reach, const Battle *battle, const Entity *mover, int budget,
                       Square goal)
{
    start(reach, battle, mover);
    if (budget <= 0)
        return;
    if (battle_type(battle, mover)->movement.teleports) {
        find_landings(reach, battle, mover, budget);
        return;
    }
    Search search = { reach, battle, mover, budget < BUDGET_MAX ? budget : BUDGET_MAX };
    memset(search.buckets, 0xff, sizeof search.buckets);
    step_from(&search, 0);
    for (int cost = 1; search.waiting > 0 && !reach_step(reach, goal); cost++) {
        uint16_t *bucket = &search.buckets[cost % BUCKETS];
        while (*bucket != NO_STEP) {
            uint16_t from = *bucket;
            *bucket = reach->queue.items[from];
            search.waiting--;
            step_from(&search, from);
        }
    }
}

void reach_find(Reach *reach, const Battle *battle, const Entity *mover, int budget)
{
    reach_find_square(reach, battle, mover, budget, NOWHERE);
}

void reach_find_now(Reach *reach, const Battle *battle, const Entity *mover)
{
    const Type *type = battle_type(battle, mover);
    bool can = type->selectable && battle_affords(battle, mover, &type->movement.cost, USE_MOVE);
    reach_find(reach, battle, mover, can ? moving_budget(battle, mover) : 0);
}

void reach_free(Reach *reach)
{
    free(reach->steps.items);
    free(reach->index.items);
    free(reach->queue.items);
    *reach = (Reach){ 0 };
}
