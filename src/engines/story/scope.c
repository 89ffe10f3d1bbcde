#include "engines/story/scope.h"

#include <stdlib.h>

#include "engines/story/attributes.h"
#include "engines/story/changes.h"

/* A bit for each character. */
#define KNOWN_TO "~known"

Entity *scope_room(Play *play, Entity *entity)
{
    while (entity && !attribute_flag(play, entity, "room"))
        entity = entity->holder;
    return entity;
}

/* Adds what is found in a room or its regions, and has not been put anywhere. */
static void add_visitors(Play *play, const Entity *room, Entities *found)
{
    for (const Entity *place = room; place; place = place->holder) {
        for (size_t i = 0; place->declared && i < place->declared->visitors.count; i++) {
            Entity *visitor =
                play->world->declared.items[place->declared->visitors.items[i]->order];
            if (!visitor->holder && !entities_have(found, visitor))
                array_push(found, visitor);
        }
    }
}

static Entity *outermost(Entity *entity)
{
    while (entity->holder)
        entity = entity->holder;
    return entity;
}

bool scope_is_within(Play *play, Entity *entity, Entity *outer)
{
    if (entity_is_within(entity, outer))
        return true;
    const Entity *top = outermost(entity)->declared;
    bool is_place = attribute_flag(play, outer, "room") || attribute_flag(play, outer, "region");
    for (const Entity *place = outer; top && is_place && place; place = place->holder) {
        if (place->declared && entities_have(&place->declared->visitors, top))
            return true;
    }
    return false;
}

static bool is_shut(Play *play, Entity *entity)
{
    return attribute_is_false(play, entity, "open");
}

static bool is_opaque(Play *play, Entity *entity)
{
    return is_shut(play, entity) && !attribute_flag(play, entity, "transparent");
}

/* The furthest out that an actor can see: its room, or a shut box, or itself if it is nowhere. */
static Entity *horizon_of(Play *play, Entity *actor)
{
    Entity *horizon = actor;
    while (horizon->holder && !attribute_flag(play, horizon, "room") &&
           (horizon == actor || !is_opaque(play, horizon)))
        horizon = horizon->holder;
    return horizon;
}

static void add_contents(const Entity *holder, const Entity *except, Entities *found)
{
    for (size_t i = 0; i < holder->contents.count; i++) {
        if (holder->contents.items[i] != except)
            array_push(found, holder->contents.items[i]);
    }
}

/* Adds what can be seen inside those from `first` on, and takes out any that are hidden. */
static void look_inside(Play *play, Entity *actor, Entities *found, size_t first)
{
    size_t kept = first;
    for (size_t i = first; i < found->count; i++) {
        Entity *entity = found->items[i];
        if (attribute_flag_for(play, entity, "hidden", actor))
            continue;
        found->items[kept++] = entity;
        if (entity->contents.count > 0 && !is_opaque(play, entity))
            add_contents(entity, actor, found);
    }
    found->count = kept;
}

static void add_own(Play *play, Entity *actor, Entities *found)
{
    array_push(found, actor);
    size_t first = found->count;
    add_contents(actor, NULL, found);
    look_inside(play, actor, found, first);
}

static void add_surroundings(Play *play, Entity *actor, Entity *horizon, Entities *found)
{
    if (horizon == actor)
        return;
    bool is_room = attribute_flag(play, horizon, "room");
    if (!is_room)
        array_push(found, horizon);
    size_t first = found->count;
    add_contents(horizon, actor, found);
    if (is_room)
        add_visitors(play, horizon, found);
    look_inside(play, actor, found, first);
}

static bool needs_a_lamp(Play *play, Entity *actor, Entity *horizon)
{
    if (horizon == actor || attribute_flag(play, actor, "sees_in_dark"))
        return false;
    if (attribute_flag(play, horizon, "room"))
        return attribute_flag(play, horizon, "dark") && !attribute_flag(play, horizon, "lit");
    return is_opaque(play, horizon);
}

static bool any_is_lit(Play *play, const Entities *entities, size_t first)
{
    for (size_t i = first; i < entities->count; i++) {
        if (attribute_flag(play, entities->items[i], "lit"))
            return true;
    }
    return false;
}

/* Adds the scope, and says whether there is light. In the dark one can feel what one is in. */
static bool survey(Play *play, Entity *actor, Entities *scope)
{
    Entity *horizon = horizon_of(play, actor);
    size_t first = scope->count;
    add_own(play, actor, scope);
    size_t own_end = scope->count;
    add_surroundings(play, actor, horizon, scope);
    if (!needs_a_lamp(play, actor, horizon) || any_is_lit(play, scope, first))
        return true;
    scope->count = own_end;
    for (Entity *holder = actor; holder != horizon && (holder = holder->holder);) {
        if (!attribute_flag(play, holder, "room"))
            array_push(scope, holder);
    }
    return false;
}

void scope_collect(Play *play, Entity *actor, Entities *scope)
{
    survey(play, actor, scope);
}

bool scope_has_light(Play *play, Entity *actor)
{
    if (!needs_a_lamp(play, actor, horizon_of(play, actor)))
        return true;
    Entities scope = { 0 };
    bool has_light = survey(play, actor, &scope);
    free(scope.items);
    return has_light;
}

bool scope_sees(Play *play, Entity *actor, Entity *thing)
{
    Entities scope = { 0 };
    survey(play, actor, &scope);
    bool sees = entities_have(&scope, thing);
    free(scope.items);
    return sees;
}

/* The first shut thing around `inner` that is not also around `other`. */
static Entity *wall_around(Play *play, const Entity *inner, const Entity *other)
{
    for (Entity *holder = inner->holder; holder; holder = holder->holder) {
        if (entity_is_within(other, holder) || attribute_flag(play, holder, "room"))
            break;
        if (holder != other && is_shut(play, holder))
            return holder;
    }
    return NULL;
}

Entity *scope_barrier(Play *play, Entity *actor, Entity *thing)
{
    Entity *around_actor = wall_around(play, actor, thing);
    return around_actor ? around_actor : wall_around(play, thing, actor);
}

static json_int_t bit_of(const Entity *player)
{
    return player->character ? (json_int_t)1 << (player->character - 1) : 0;
}

bool scope_is_known(const Entity *player, const Entity *thing)
{
    return json_integer_value(entity_stored(thing, KNOWN_TO)) & bit_of(player);
}

static bool is_renamed(const Entity *entity)
{
    return !entity->declared || entity->character || entity_stored(entity, "name") ||
           entity_stored(entity, "words") || entity_stored(entity, "plural_name");
}

static void collect_known(Play *play, Entity *player, bool only_renamed, Entities *known)
{
    Entities found = { 0 };
    size_t cursor = 0;
    for (Entity *entity; (entity = world_next(play->world, &cursor));) {
        if (entity->exists && scope_is_known(player, entity) &&
            (!only_renamed || is_renamed(entity)))
            array_push(&found, entity);
    }
    entities_sort(&found);
    for (size_t i = 0; i < found.count; i++)
        array_push(known, found.items[i]);
    free(found.items);
}

void scope_collect_known(Play *play, Entity *player, Entities *known)
{
    collect_known(play, player, false, known);
}

void scope_collect_renamed(Play *play, Entity *player, Entities *known)
{
    collect_known(play, player, true, known);
}

void scope_learn(Play *play, const Entity *player, Entity *thing)
{
    if (!player->character || play->mode != PLAY_ACTING || scope_is_known(player, thing))
        return;
    json_int_t knowers = json_integer_value(entity_stored(thing, KNOWN_TO));
    change_attribute(play, thing, SAVED, KNOWN_TO, json_integer(knowers | bit_of(player)));
    turn_reveal(play->turn);
}

void scope_notice(Play *play, Entity *player)
{
    Entities scope = { 0 };
    Entity *room = scope_room(play, player);
    if (survey(play, player, &scope) && room)
        scope_learn(play, player, room);
    for (size_t i = 0; i < scope.count; i++)
        scope_learn(play, player, scope.items[i]);
    free(scope.items);
}

static void add_active(Play *play, Entities *found)
{
    Entities *restless = &play->world->restless;
    size_t kept = 0;
    for (size_t i = 0; i < restless->count; i++) {
        Entity *entity = restless->items[i];
        entity->is_restless = entity->exists && attribute_flag(play, entity, "active");
        if (!entity->is_restless)
            continue;
        restless->items[kept++] = entity;
        array_push(found, entity);
    }
    restless->count = kept;
}

void scope_collect_tickers(Play *play, Entity *room, Entities *tickers)
{
    Entities near = { 0 };
    add_visitors(play, room, &near);
    if (room)
        array_push(&near, room);
    for (size_t i = 0; i < near.count; i++)
        add_contents(near.items[i], NULL, &near);
    for (Entity *region = room ? room->holder : NULL; region; region = region->holder)
        array_push(&near, region);
    array_push(&near, play_find(play, STORY_ID));
    add_active(play, &near);
    entities_sort(&near);
    for (size_t i = 0; i < near.count; i++) {
        bool is_repeat = i > 0 && near.items[i] == near.items[i - 1];
        if (!is_repeat && attribute_is_declared(play, near.items[i], "tick"))
            array_push(tickers, near.items[i]);
    }
    free(near.items);
}
