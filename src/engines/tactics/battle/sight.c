#include "engines/tactics/battle/sight.h"

#include <assert.h>
#include <string.h>

#include "engines/tactics/battle/inside.h"

/* What the occupants of a square, other than `looker`, do to sight. */
static inline Vision lie_of_land(const Battle *battle, Square at, const Entity *looker)
{
    Vision land = battle->ground->land[at];
    for (const Entity *here = battle_top(battle, at); here; here = battle_below(battle, here)) {
        const Vision *vision = &battle_type(battle, here)->vision;
        land.bonus += here == looker ? 0 : vision->bonus;
        land.conceals |= vision->conceals;
    }
    return land;
}

static void look_from(const Battle *battle, const Entity *looker, bool *seen)
{
    int range =
        battle_type(battle, looker)->vision.range + lie_of_land(battle, looker->at, looker).bonus;
    for (Band band = band_around(battle->ground, looker->at, 0, range > 0 ? range : 0);
         band_next(&band);)
        if (!seen[band.square])
            seen[band.square] =
                band.distance <= 1 || !lie_of_land(battle, band.square, NULL).conceals;
}

static bool is_friend(const Battle *battle, Team team, Team other)
{
    return team != NEUTRAL && battle_relation(battle, team, other) == RELATION_FRIENDLY;
}

void sight_find(const Battle *battle, Team team, bool *seen)
{
    memset(seen, !battle->fog, (size_t)battle->ground->squares);
    for (size_t i = 0; battle->fog && i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        if (is_friend(battle, team, entity->team) && battle_is_on_board(battle, entity))
            look_from(battle, entity, seen);
    }
}

/* False when the team does not know of it at all. */
static bool know_entity(const Battle *battle, Team team, const bool *seen, const Entity *entity,
                        Entity *known)
{
    if (entity->health == 0)
        return false;
    bool is_in_sight = entity->at != NOWHERE && seen[entity->at];
    if (is_friend(battle, team, entity->team) || is_in_sight) {
        *known = *entity;
        if (!is_friend(battle, team, entity->team))
            known->pool = (Money){ 0 };
        return true;
    }
    *known = (Entity){ .id = entity->id,
                       .health = entity->health,
                       .type = entity->type,
                       .at = entity->at,
                       .team = entity->team };
    return entity->at != NOWHERE && !battle_type(battle, entity)->vision.hides;
}

static void know_progress(Progress *known, const Battle *battle, Team team)
{
    const Progress *real = &battle->progress;
    known->turn = real->turn;
    known->current = real->current;
    known->is_over = real->is_over;
    known->winners = real->winners;
    known->resigned = real->resigned;
    memcpy(known->fired, real->fired, sizeof known->fired);
    if (is_friend(battle, team, real->current))
        known->cursor = real->cursor;
    for (int other = 1; other <= TEAMS_MAX; other++) {
        if (!is_friend(battle, team, (Team)other))
            continue;
        known->pools[other] = real->pools[other];
        known->stats[other] = real->stats[other];
    }
}

static void know_lingerings(Battle *known, const Battle *battle, const bool *seen, Team team)
{
    for (size_t i = 0; i < battle->lingerings.count; i++) {
        const Entity *target = battle_find(battle, battle->lingerings.items[i].target);
        if (is_friend(battle, team, target->team) || (target->at != NOWHERE && seen[target->at]))
            array_push(&known->lingerings, battle->lingerings.items[i]);
    }
}

void sight_copy_known(Battle *known, const Battle *battle, Team team)
{
    if (!battle->fog) {
        battle_copy(known, battle);
        return;
    }
    battle_reset(known, battle->ground);
    known->fog = false;
    array_resize(&known->scratch->seen, battle->ground->squares);
    bool *seen = known->scratch->seen.items;
    sight_find(battle, team, seen);

    for (size_t i = 0; i < battle->entities.count; i++) {
        Entity entity;
        if (!know_entity(battle, team, seen, &battle->entities.items[i], &entity))
            continue;
        array_push(&known->entities, entity);
        if (entity.id >= known->progress.next_id)
            known->progress.next_id = entity.id + 1;
    }
    know_progress(&known->progress, battle, team);
    know_lingerings(known, battle, seen, team);
    Error err;
    bool is_sound = battle_mend(known, &err);
    assert(is_sound);
}
