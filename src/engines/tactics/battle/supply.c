/* Fuel and ammunition. */
#include <string.h>

#include "engines/tactics/battle/inside.h"

static bool lacks_anything(const Entity *entity)
{
    for (int i = 0; i < ATTACKS_MAX; i++)
        if (entity->shots_fired[i])
            return true;
    return entity->fuel_burnt > 0;
}

static void fill(Entity *entity)
{
    entity->fuel_burnt = 0;
    memset(entity->shots_fired, 0, sizeof entity->shots_fired);
}

static bool serves(const Battle *battle, const Entity *supplier, const Entity *other)
{
    const Supply *supply = &battle_type(battle, supplier)->supply;
    return supply->resupplies && supplier->id != other->id && other->at != NOWHERE &&
           battle_is_on_board(battle, supplier) &&
           battle_relation(battle, supplier->team, other->team) == RELATION_FRIENDLY &&
           battle_in_pattern(battle, &supply->pattern, supplier->team, supplier->at, other,
                             other->at);
}

bool supply_is_wanted(const Battle *battle, const Entity *supplier)
{
    for (size_t i = 0; i < battle->entities.count; i++)
        if (lacks_anything(&battle->entities.items[i]) &&
            serves(battle, supplier, &battle->entities.items[i]))
            return true;
    return false;
}

void supply_give(Play *play, const Entity *supplier)
{
    Battle *battle = play->battle;
    for (size_t i = 0; i < battle->entities.count; i++) {
        Entity *other = &battle->entities.items[i];
        if (!lacks_anything(other) || !serves(battle, supplier, other))
            continue;
        fill(other);
        tell(play, HAPPENED_RESUPPLIED, supplier, other);
    }
}

/* Burns a turn's fuel and takes any supplies. Returns who gave them, or NULL. */
static const Entity *pass_turn(const Battle *battle, Entity *entity)
{
    const Supply *supply = &battle_type(battle, entity)->supply;
    int burnt = entity->fuel_burnt + supply->fuel_per_turn;
    entity->fuel_burnt = (uint16_t)(burnt < supply->fuel ? burnt : supply->fuel);
    if (!lacks_anything(entity))
        return NULL;
    for (size_t i = 0; i < battle->entities.count; i++) {
        if (serves(battle, &battle->entities.items[i], entity)) {
            fill(entity);
            return &battle->entities.items[i];
        }
    }
    return NULL;
}

static bool has_run_dry(const Battle *battle, const Entity *entity)
{
    const Supply *supply = &battle_type(battle, entity)->supply;
    return supply->lost_when_empty && supply->fuel && entity->fuel_burnt >= supply->fuel;
}

void supply_foresee(const Battle *battle, Entity *copy)
{
    pass_turn(battle, copy);
    copy->done = has_run_dry(battle, copy);
}

void supply_begin_turn(Play *play)
{
    Battle *battle = play->battle;
    for (size_t i = 0; i < battle->entities.count; i++) {
        Entity *entity = &battle->entities.items[i];
        if (entity->team != battle->progress.current || !battle_is_on_board(battle, entity))
            continue;
        bool was_lacking = lacks_anything(entity);
        const Entity *supplier = pass_turn(battle, entity);
        if (supplier && was_lacking)
            tell(play, HAPPENED_RESUPPLIED, supplier, entity);
        if (has_run_dry(battle, entity))
            change_destroy(play, entity);
    }
}
