/* Where an entity can go. */
#pragma once

#include "engines/tactics/battle/battle.h"

typedef struct {
    Square at;
    uint16_t cost;
    uint16_t from; /* the index of the step before it */
    bool can_stop;
} Step;

/* Zero is empty. One that is used again does not allocate, nor touch the whole board. */
typedef struct {
    ARRAY(Step) steps;     /* from the entity's own square, in no order of cost */
    ARRAY(uint16_t) index; /* private, as is the next */
    ARRAY(uint16_t) queue;
} Reach;

/* What it costs `mover` to enter a square: IMPASSABLE when terrain or an enemy bars it. */
int moving_cost(const Battle *battle, const Entity *mover, Square to);

/* The same as if nothing that can move were there, which changes seldom. */
int moving_terrain_cost(const Battle *battle, TypeId mover, Square to);

/* Whether such an entity can be on that square, besides whatever is there but `itself`. */
bool moving_has_room(const Battle *battle, TypeId type, Square at, const Entity *itself);

/* Whether nothing is on that layer of the square. */
bool moving_is_layer_free(const Battle *battle, int layer, Square at);

/* Whether it could be put down there: there is room, and the terrain does not bar it. */
bool moving_can_stand(const Battle *battle, TypeId type, Square at);

/* For one move, with its modifications and fuel; whether or not it has a move left. */
int moving_budget(const Battle *battle, const Entity *mover);

/* Every square that it could pass through with that budget. */
void reach_find(Reach *reach, const Battle *battle, const Entity *mover, int budget);

/* The same for the move that it can make now, which may be none. */
void reach_find_now(Reach *reach, const Battle *battle, const Entity *mover);

/* As reach_find, but it may stop as soon as it has found `goal`. */
void reach_find_square(Reach *reach, const Battle *battle, const Entity *mover, int budget,
                       Square goal);

/* NULL when it is out of reach. */
static inline const Step *reach_step(const Reach *reach, Square at)
{
    size_t index = at < reach->index.count ? reach->index.items[at] : SIZE_MAX;
    bool is_current = index < reach->steps.count && reach->steps.items[index].at == at;
    return is_current ? &reach->steps.items[index] : NULL;
}

void reach_free(Reach *reach);
