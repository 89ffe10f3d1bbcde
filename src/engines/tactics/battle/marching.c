/* Carrying out a move, which under fog may meet what its team could not see. */
#include "engines/tactics/battle/inside.h"

/* The path that allowing the order has just found, from where the mover stands. */
static void copy_path(Scratch *scratch, const Reach *reach, Square to)
{
    const Step *steps = reach->steps.items;
    size_t last = reach->index.items[to];
    size_t length = 1;
    for (size_t step = last; step != 0; step = steps[step].from)
        length++;
    array_resize(&scratch->path, length);
    for (size_t step = last; length > 0; step = steps[step].from)
        scratch->path.items[--length] = steps[step].at;
}

/* Cuts the path back to the last square where it really can stop. Returns what that costs. */
static int walk_blind(Battle *battle, const Entity *mover)
{
    Scratch *scratch = battle->scratch;
    bool teleports = battle_type(battle, mover)->movement.teleports;
    int budget = moving_budget(battle, mover);
    int spent = 0;
    int spent_at_stop = 0;
    size_t stop = 0;
    for (size_t i = 1; i < scratch->path.count; i++) {
        Square at = scratch->path.items[i];
        int cost = moving_cost(battle, mover, at);
        spent += teleports ? ground_distance(battle->ground, mover->at, at) : cost;
        if (cost >= IMPASSABLE || spent > budget)
            break;
        if (moving_has_room(battle, mover->type, at, mover)) {
            stop = i;
            spent_at_stop = spent;
        }
    }
    scratch->path.count = stop + 1;
    return spent_at_stop;
}

static void tell_path(Play *play, const Entity *mover, bool is_stopped)
{
    const Scratch *scratch = play->battle->scratch;
    Happening *happening = tell(play, HAPPENED_MOVE, mover, NULL);
    if (!happening)
        return;
    happening->amount = is_stopped;
    happening->path = play->told->paths.count;
    happening->path_length = scratch->path.count;
    for (size_t i = 0; i < scratch->path.count; i++)
        array_push(&play->told->paths, scratch->path.items[i]);
}

void marching_move(Play *play, const Battle *known, Entity *mover, Square to)
{
    Battle *battle = play->battle;
    const Type *type = battle_type(battle, mover);
    const Reach *reach = &known->scratch->reach;
    copy_path(battle->scratch, reach, to);
    int cost = battle->fog ? walk_blind(battle, mover) : reach_step(reach, to)->cost;
    Square end = battle->scratch->path.items[battle->scratch->path.count - 1];

    tell_path(play, mover, end != to);
    change_spend(mover, &type->movement.cost, USE_MOVE);
    if (type->supply.fuel)
        mover->fuel_burnt = (uint16_t)(mover->fuel_burnt + cost);
    if (end != mover->at)
        change_square(battle, mover, end);
    mover->done = mover->done || end != to;
}
