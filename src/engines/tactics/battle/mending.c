/* Checks a battle that was written directly, and works out what follows from it. */
#include <string.h>

#include "engines/tactics/battle/inside.h"

static int compare_ids(const void *a, const void *b)
{
    EntityId first = ((const Entity *)a)->id;
    EntityId second = ((const Entity *)b)->id;
    return (first > second) - (first < second);
}

static void drop_destroyed_and_sort(Battle *battle)
{
    Entity *entities = battle->entities.items;
    size_t kept = 0;
    bool is_sorted = true;
    for (size_t i = 0; i < battle->entities.count; i++) {
        if (entities[i].health <= 0)
            continue;
        is_sorted = is_sorted && (kept == 0 || entities[kept - 1].id < entities[i].id);
        entities[kept++] = entities[i];
    }
    battle->entities.count = kept;
    if (!is_sorted)
        array_sort(&battle->entities, compare_ids);
}

static bool is_sound_money(const Money *money)
{
    for (int i = 0; i < RESOURCES_MAX; i++)
        if (money->of[i] < 0 || money->of[i] > MONEY_MAX)
            return false;
    return true;
}

static bool is_sound_entity(const Battle *battle, const Entity *entity)
{
    bool is_somewhere =
        entity->carrier ? entity->at == NOWHERE : entity->at < battle->ground->squares;
    return is_somewhere && entity->id > 0 && entity->id < battle->progress.next_id &&
           entity->type < battle->mode->type_count && entity->team <= TEAMS_MAX &&
           entity->health <= FIXED_ONE && entity->progress >= 0 && is_sound_money(&entity->pool);
}

static bool check_progress(const Battle *battle, Error *err)
{
    const Progress *progress = &battle->progress;
    const Scenario *scenario = battle->scenario;
    if (!memchr(scenario->order, progress->current, (size_t)scenario->team_count))
        return fail(err, ERR_INVALID, "It is the turn of a team that is not in this battle.");
    if (progress->turn < 1 ||
        (progress->cursor != NOWHERE && progress->cursor >= battle->ground->squares))
        return fail(err, ERR_INVALID, "The battle's turn or cursor is impossible.");
    for (int team = 0; team <= TEAMS_MAX; team++)
        if (!is_sound_money(&progress->pools[team]))
            return fail(err, ERR_INVALID, "A pool must be from 0 to %d.", MONEY_MAX);
    return true;
}

static bool has_aura(const Type *type)
{
    for (size_t i = 0; i < type->modification_count; i++)
        if (!type->modifications[i].is_active)
            return !type->visual_only;
    return false;
}

static bool boosts(const Type *type)
{
    for (size_t i = 0; i < type->modification_count; i++)
        for (size_t e = 0; e < type->modifications[i].effect_count; e++)
            if (type->modifications[i].effects[e].kind <= EFFECT_SPEED)
                return true;
    return false;
}

void battle_note_aura(Battle *battle, const Entity *entity)
{
    if (!has_aura(battle_type(battle, entity)))
        return;
    array_push(&battle->auras, battle_slot(battle, entity));
    if (boosts(battle_type(battle, entity)))
        array_push(&battle->boosters, battle_slot(battle, entity));
}

static bool place(Battle *battle, Entity *entity, Error *err)
{
    if (!is_sound_entity(battle, entity) ||
        (entity > battle->entities.items && entity[-1].id == entity->id))
        return fail(err, ERR_INVALID, "Entity %u is in an impossible state.", entity->id);
    const Type *type = battle_type(battle, entity);
    entity->below = entity->cargo = NO_SLOT;
    entity->network = battle_slot(battle, entity);
    battle_note_aura(battle, entity);
    if (!battle_is_on_board(battle, entity))
        return true;
    if (!moving_is_layer_free(battle, type->layer, entity->at))
        return fail(err, ERR_INVALID, "The %s at %d,%d shares its layer with something else.",
                    type->name, battle->ground->column[entity->at],
                    battle->ground->row[entity->at]);
    battle_link(battle, entity);
    return true;
}

static bool load_cargo(Battle *battle, Error *err)
{
    size_t unreached = 0;
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *cargo = &battle->entities.items[i];
        if (!cargo->carrier)
            continue;
        const Entity *carrier = battle_find(battle, cargo->carrier);
        if (!carrier || carrier->cargo != NO_SLOT)
            return fail(err, ERR_INVALID, "Entity %u has no carrier with room for it.", cargo->id);
        if (carrier->team != cargo->team)
            return fail(err, ERR_INVALID, "Entity %u is carried by another team.", cargo->id);
        writable(battle, carrier)->cargo = (Slot)i;
        unreached++;
    }
    for (size_t i = 0; unreached && i < battle->entities.count; i++) {
        const Entity *holder = &battle->entities.items[i];
        if (!holder->carrier)
            for (; holder->cargo != NO_SLOT; holder = battle_entity(battle, holder->cargo))
                unreached--;
    }
    return !unreached || fail(err, ERR_INVALID, "Some entities carry each other.");
}

static bool is_sound_lingering(const Battle *battle, const Lingering *lingering)
{
    return lingering->source < battle->mode->type_count &&
           lingering->modification < battle->mode->types[lingering->source].modification_count &&
           lingering->turns_left > 0 && lingering->strength >= 0;
}

static bool mend_lingerings(Battle *battle, Error *err)
{
    size_t kept = 0;
    for (size_t i = 0; i < battle->lingerings.count; i++) {
        Lingering lingering = battle->lingerings.items[i];
        if (!is_sound_lingering(battle, &lingering))
            return fail(err, ERR_INVALID, "Entity %u has an impossible effect.", lingering.target);
        if (battle_find(battle, lingering.target))
            battle->lingerings.items[kept++] = lingering;
    }
    battle->lingerings.count = kept;
    return true;
}

bool battle_mend(Battle *battle, Error *err)
{
    drop_destroyed_and_sort(battle);
    if (battle->entities.count > ENTITIES_MAX)
        return fail(err, ERR_LIMIT, "A battle can have at most %d entities besides plain terrain.",
                    ENTITIES_MAX);
    battle_clear_board(battle);
    for (size_t i = 0; i < battle->entities.count; i++)
        if (!place(battle, &battle->entities.items[i], err))
            return false;
    if (!check_progress(battle, err) || !load_cargo(battle, err) || !mend_lingerings(battle, err))
        return false;
    money_relink(battle);
    return true;
}
