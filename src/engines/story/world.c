#include "engines/story/world.h"

#include <stdlib.h>

#include "base/text.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

bool entities_have(const Entities *entities, const Entity *entity)
{
    for (size_t i = 0; i < entities->count; i++) {
        if (entities->items[i] == entity)
            return true;
    }
    return false;
}

static void entities_remove(Entities *entities, const Entity *entity)
{
    size_t at = entities->count - 1;
    while (entities->items[at] != entity)
        at--;
    entities->count--;
    memmove(entities->items + at, entities->items + at + 1,
            (entities->count - at) * sizeof(Entity *));
}

static int compare_order(const Entity *a, const Entity *b)
{
    return a->order == b->order ? strcmp(a->id, b->id) : a->order < b->order ? -1 : 1;
}

static int by_order(const void *a, const void *b)
{
    return compare_order(*(Entity *const *)a, *(Entity *const *)b);
}

void entities_sort(Entities *entities)
{
    memory_sort(entities->items, entities->count, sizeof(Entity *), by_order);
}

const char *entity_id(const Entity *entity)
{
    return entity->id;
}

Entity *entity_holder(const Entity *entity)
{
    return entity->holder;
}

bool entity_is_within(const Entity *entity, const Entity *outer)
{
    for (const Entity *holder = entity->holder; holder; holder = holder->holder) {
        if (holder == outer)
            return true;
    }
    return false;
}

const json_t *entity_stored(const Entity *entity, const char *name)
{
    const json_t *saved = json_object_get(entity->attributes[SAVED], name);
    return saved ? saved : json_object_get(entity->attributes[KEPT], name);
}

static void note_change(World *world, Entity *entity)
{
    world->has_panels = false;
    if (!entity->is_unsettled)
        array_push(&world->unsettled, entity);
    entity->is_unsettled = true;
}

static void note_restless(World *world, Entity *entity)
{
    if (!entity->is_restless)
        array_push(&world->restless, entity);
    entity->is_restless = true;
}

static void copy_pattern(World *world, const World *pattern)
{
    for (size_t i = 0; i < pattern->declared.count; i++) {
        const Entity *declared = pattern->declared.items[i];
        Entity *entity = memory_new(sizeof *entity);
        *entity = (Entity){ .declared = declared, .order = declared->order, .exists = true };
        entity->character = declared->character;
        entity->at = declared->at;
        memcpy(entity->id, declared->id, ID_SIZE);
        array_push(&world->declared, entity);
        if (declared->is_restless)
            note_restless(world, entity);
    }
    for (size_t i = 0; i < pattern->declared.count; i++) {
        const Entities *contents = &pattern->declared.items[i]->contents;
        Entity *holder = world->declared.items[i];
        for (size_t at = 0; at < contents->count; at++) {
            Entity *entity = world->declared.items[contents->items[at]->order];
            entity->holder = holder;
            array_push(&holder->contents, entity);
        }
    }
}

World *world_new(Rules *rules, const World *pattern)
{
    World *world = memory_new(sizeof *world);
    world->rules = rules;
    world->pattern = pattern ? pattern : world;
    if (pattern)
        copy_pattern(world, pattern);
    return world;
}

static void free_entity(void *freed)
{
    Entity *entity = freed;
    json_decref(entity->attributes[SAVED]);
    json_decref(entity->attributes[KEPT]);
    free(entity->contents.items);
    free(entity->visitors.items);
    free(entity);
}

void world_free(World *world)
{
    if (!world)
        return;
    map_free(&world->by_id, world->pattern == world ? NULL : free_entity);
    for (size_t i = 0; i < world->declared.count; i++)
        free_entity(world->declared.items[i]);
    for (Viewer seat = 0; seat < SEATS_MAX; seat++)
        json_decref(world->seats[seat]);
    json_decref(world->header);
    parts_free(&world->panels);
    free(world->declared.items);
    free(world->unsettled.items);
    free(world->restless.items);
    free(world);
}

bool world_is_name(const char *text, size_t size_max)
{
    size_t length = strspn(text, NAME_LETTERS);
    return length > 0 && length < size_max && !text[length];
}

/* The number that fills `digits`, or 0. Each has only one spelling. */
static int64_t counting_number(const char *digits)
{
    int64_t number = 0;
    return digits[0] >= '1' && digits[0] <= '9' && text_to_int(digits, &number) ? number : 0;
}

/* Characters are "player", "player2" and so on. */
static int character_number(const char *id)
{
    if (!text_starts_with(id, FIRST_CHARACTER_ID))
        return 0;
    const char *digits = id + strlen(FIRST_CHARACTER_ID);
    int64_t number = counting_number(digits);
    return !digits[0] ? 1 : number > 1 && number <= SEATS_MAX ? (int)number : 0;
}

static Entity *add_entity(World *world, const char *id, int64_t order)
{
    Entity *entity = memory_new(sizeof *entity);
    text_copy(entity->id, ID_SIZE, id);
    entity->order = order;
    entity->character = character_number(id);
    map_put(&world->by_id, slice_of(entity->id), entity);
    return entity;
}

Entity *world_declare(World *pattern, const char *id)
{
    if (world_get(pattern, id) || character_number(id) > 1)
        return NULL;
    Entity *entity = add_entity(pattern, id, (int64_t)pattern->declared.count);
    entity->declared = entity;
    entity->exists = true;
    array_push(&pattern->declared, entity);
    return entity;
}

Entity *world_get(const World *world, const char *id)
{
    const Entity *declared = map_get(&world->pattern->by_id, slice_of(id));
    return declared ? world->declared.items[declared->order] : map_get(&world->by_id, slice_of(id));
}

Entity *world_reserve(World *world, const char *id)
{
    Entity *entity = world_get(world, id);
    if (entity || strlen(id) >= ID_SIZE)
        return entity;
    const char *mark = id + strspn(id, NAME_LETTERS);
    int64_t serial = *mark == '#' && mark > id ? counting_number(mark + 1) : 0;
    int64_t rank = serial > 0 && serial < INT32_MAX ? SEATS_MAX + serial : character_number(id);
    if (rank == 0)
        return NULL;
    entity = add_entity(world, id, (int64_t)world->declared.count + rank);
    note_change(world, entity);
    return entity;
}

Entity *world_next(const World *world, size_t *cursor)
{
    if (*cursor < world->declared.count)
        return world->declared.items[(*cursor)++];
    size_t in_map = *cursor - world->declared.count;
    Entity *entity = world->pattern == world ? NULL : map_next(&world->by_id, &in_map);
    *cursor = in_map + world->declared.count;
    return entity;
}

void world_list(const World *world, Entities *entities)
{
    size_t cursor = 0;
    for (Entity *entity; (entity = world_next(world, &cursor));) {
        if (entity->exists)
            array_push(entities, entity);
    }
    entities_sort(entities);
}

void world_set_existence(World *world, Entity *entity, bool exists, const char *kind)
{
    if (exists != entity->exists)
        world->made_count += exists ? 1 : (size_t)-1;
    if (strcmp(kind, entity->kind) != 0) {
        text_copy(entity->kind, ID_SIZE, kind);
        note_restless(world, entity);
    }
    entity->exists = exists;
    note_change(world, entity);
}

static bool comes_before(const Entity *a, const Entity *b)
{
    return a->at == b->at ? compare_order(a, b) < 0 : a->at < b->at;
}

void world_place(World *world, Entity *entity, Entity *holder, int64_t at)
{
    note_change(world, entity);
    if (entity->holder)
        entities_remove(&entity->holder->contents, entity);
    entity->holder = holder;
    entity->at = at;
    if (!holder)
        return;
    Entities *contents = &holder->contents;
    array_push(contents, entity);
    size_t place = contents->count - 1;
    for (; place > 0 && comes_before(entity, contents->items[place - 1]); place--)
        contents->items[place] = contents->items[place - 1];
    contents->items[place] = entity;
}

void world_set(World *world, Entity *entity, Keeping keeping, const char *name, json_t *value)
{
    json_t **attributes = &entity->attributes[keeping];
    if (value && !*attributes)
        *attributes = json_object();
    if (value)
        json_object_set_new(*attributes, name, value);
    else
        json_object_del(*attributes, name);
    if (strcmp(name, "active") == 0)
        note_restless(world, entity);
    note_change(world, entity);
}

static bool check_entity(const Entity *entity, Error *err)
{
    if (!entity->exists)
        return (entity->contents.count == 0 && json_object_size(entity->attributes[SAVED]) == 0) ||
               fail(err, ERR_INVALID, "\"%s\" is used, but was never made.", entity->id);
    int depth = 0;
    for (const Entity *holder = entity->holder; holder; holder = holder->holder) {
        if (++depth > NESTING_MAX)
            return fail(err, ERR_INVALID, "\"%s\" would be inside itself.", entity->id);
    }
    return true;
}

bool world_settle(World *world, Error *err)
{
    Entities *unsettled = &world->unsettled;
    for (size_t i = 0; i < unsettled->count; i++) {
        if (!check_entity(unsettled->items[i], err))
            return false;
    }
    for (size_t i = 0; i < unsettled->count; i++) {
        Entity *entity = unsettled->items[i];
        entity->is_unsettled = false;
        if (entity->exists || json_object_size(entity->attributes[KEPT]) > 0)
            continue;
        if (entity->is_restless)
            entities_remove(&world->restless, entity);
        map_remove(&world->by_id, slice_of(entity->id));
        free_entity(entity);
    }
    unsettled->count = 0;
    return true;
}

static int character_in(const World *world, Viewer seat)
{
    return world->seats[seat] ? character_number(json_text_at(world->seats[seat], "plays")) : 0;
}

int world_seat_of(const World *world, const Entity *character)
{
    for (Viewer seat = 0; character->character && seat < SEATS_MAX; seat++) {
        if (character_in(world, seat) == character->character)
            return seat;
    }
    return -1;
}

Audience world_readers(const World *world, const Entity *character, bool with_observers)
{
    int own_seat = world_seat_of(world, character);
    if (own_seat < 0)
        return NOBODY;
    for (Viewer seat = 0; with_observers && seat < SEATS_MAX; seat++) {
        int other = character_in(world, seat);
        with_observers = other == 0 || other >= character->character;
    }
    return audience_of(own_seat) | (with_observers ? audience_of(OBSERVER) : NOBODY);
}
