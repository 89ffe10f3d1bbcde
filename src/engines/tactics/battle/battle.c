#include <stdlib.h>
#include <string.h>

#include "engines/tactics/battle/inside.h"

#define array_copy(to, from)                                                                       \
    do {                                                                                           \
        array_resize(to, (from)->count);                                                           \
        if ((from)->count)                                                                         \
            memcpy((to)->items, (from)->items, (from)->count * sizeof *(from)->items);             \
    } while (0)

static void attach(Battle *battle, const Ground *ground)
{
    battle->ground = ground;
    battle->scenario = ground->scenario;
    battle->mode = ground->scenario->mode;
    battle->is_unlinked = false;
    if (!battle->scratch)
        battle->scratch = memory_new(sizeof *battle->scratch);
}

void battle_clear_board(Battle *battle)
{
    array_resize(&battle->top, battle->ground->squares);
    memset(battle->top.items, 0xff, battle->top.count * sizeof(Slot));
    battle->auras.count = battle->boosters.count = 0;
}

void battle_reset(Battle *battle, const Ground *ground)
{
    attach(battle, ground);
    battle->fog = battle->scenario->fog;
    battle->progress = (Progress){
        .turn = 1,
        .current = battle->scenario->starting_team,
        .next_id = battle->scenario->next_id,
        .cursor = NOWHERE,
    };
    battle->entities.count = 0;
    battle->lingerings.count = 0;
    battle_clear_board(battle);
}

void battle_copy(Battle *to, const Battle *from)
{
    attach(to, from->ground);
    to->fog = from->fog;
    to->progress = from->progress;
    array_copy(&to->entities, &from->entities);
    array_copy(&to->lingerings, &from->lingerings);
    array_copy(&to->top, &from->top);
    array_copy(&to->auras, &from->auras);
    array_copy(&to->boosters, &from->boosters);
}

static void free_scratch(Scratch *scratch)
{
    reach_free(&scratch->reach);
    battle_free(&scratch->known);
    free(scratch->path.items);
    free(scratch->seen.items);
    free(scratch->queue.items);
    free(scratch->ledgers.items);
    free(scratch->fragments.items);
    free(scratch->wounds.items);
    free(scratch);
}

void battle_free(Battle *battle)
{
    if (battle->scratch)
        free_scratch(battle->scratch);
    free(battle->entities.items);
    free(battle->lingerings.items);
    free(battle->top.items);
    free(battle->auras.items);
    free(battle->boosters.items);
    *battle = (Battle){ 0 };
}

const Entity *battle_find(const Battle *battle, EntityId id)
{
    size_t low = 0;
    size_t high = battle->entities.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const Entity *entity = &battle->entities.items[middle];
        if (entity->id == id)
            return entity->health > 0 ? entity : NULL;
        if (entity->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

bool battle_in_pattern(const Battle *battle, const Pattern *pattern, Team team, Square centre,
                       const Entity *other, Square other_at)
{
    const Ground *ground = battle->ground;
    int distance = ground_distance(ground, centre, other_at);
    if (distance < pattern->min_range || distance > pattern->max_range)
        return false;
    if (pattern->orthogonal && ground->column[centre] != ground->column[other_at] &&
        ground->row[centre] != ground->row[other_at])
        return false;
    return pattern->selects[other->type] &&
           (pattern->relation == RELATION_ANY ||
            pattern->relation == battle_relation(battle, team, other->team));
}

void battle_link(Battle *battle, Entity *entity)
{
    int layer = battle_type(battle, entity)->layer;
    Slot *link = &battle->top.items[entity->at];
    while (*link != NO_SLOT && battle_type(battle, battle_entity(battle, *link))->layer > layer)
        link = &battle->entities.items[*link].below;
    entity->below = *link;
    *link = battle_slot(battle, entity);
}
