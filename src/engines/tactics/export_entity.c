/* An entity's "State" in an exported battle, both ways. */
#include "engines/tactics/export.h"

static const char *const use_names[USE_ATTACK] = {
    [USE_MOVE] = "Moves",           [USE_CAPTURE] = "Captures",    [USE_PURCHASE] = "Purchases",
    [USE_TRANSPORT] = "Transports", [USE_RESUPPLY] = "Resupplies",
};

static void set_if_any(json_t *state, const char *key, int64_t number)
{
    if (number)
        json_object_set_new(state, key, json_integer(number));
}

/* Zeros at the end are left out, and so is an empty list. */
static void set_counts(json_t *state, const char *key, const uint8_t *counts, size_t size)
{
    while (size > 0 && counts[size - 1] == 0)
        size--;
    if (size == 0)
        return;
    json_t *list = json_array();
    for (size_t i = 0; i < size; i++)
        json_array_append_new(list, json_integer(counts[i]));
    json_object_set_new(state, key, list);
}

static void set_effects(json_t *state, const Battle *battle, EntityId target)
{
    json_t *effects = NULL;
    for (size_t i = 0; i < battle->lingerings.count; i++) {
        const Lingering *lingering = &battle->lingerings.items[i];
        if (lingering->target != target)
            continue;
        if (!effects)
            json_object_set_new(state, "Effects", effects = json_array());
        json_array_append_new(effects,
                              json_pack("{ss si si sf}", "Source",
                                        battle->mode->types[lingering->source].name, "Modification",
                                        lingering->modification, "TurnsLeft", lingering->turns_left,
                                        "Strength", fixed_to_real(lingering->strength)));
    }
}

json_t *export_entity_state(const Battle *battle, const Entity *entity)
{
    json_t *state = json_object();
    set_if_any(state, "PointsSpent", entity->points_spent);
    if (entity->done)
        json_object_set_new(state, "TurnEnded", json_true());
    for (int use = 0; use < USE_ATTACK; use++)
        set_if_any(state, use_names[use], entity->uses[use]);
    set_counts(state, "Attacks", entity->uses + USE_ATTACK, ATTACKS_MAX);
    set_counts(state, "Modifications", entity->uses + USE_MODIFY, MODIFICATIONS_MAX);
    set_if_any(state, "FuelBurnt", entity->fuel_burnt);
    set_counts(state, "ShotsFired", entity->shots_fired, ATTACKS_MAX);
    set_if_any(state, "Carrier", entity->carrier);
    set_if_any(state, "Captor", entity->captor);
    set_if_any(state, "CaptureProgress", entity->progress);
    set_effects(state, battle, entity->id);
    if (json_object_size(state) > 0)
        return state;
    json_decref(state);
    return NULL;
}

static bool read_count(const json_t *state, const char *key, uint8_t *count, Error *err)
{
    int64_t value = 0;
    bool ok = json_may_int(state, key, 0, POINTS_MAX, &value, err);
    *count = (uint8_t)value;
    return ok;
}

static bool read_counts(const json_t *state, const char *key, uint8_t *counts, size_t size,
                        Error *err)
{
    const json_t *list = json_object_get(state, key);
    bool ok = !list || (json_is_array(list) && json_array_size(list) <= size);
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        json_int_t count = json_integer_value(json_array_get(list, i));
        ok = json_is_integer(json_array_get(list, i)) && count >= 0 && count <= POINTS_MAX;
        counts[i] = (uint8_t)count;
    }
    return ok || fail(err, ERR_INVALID, "\"%s\" must list up to %zu numbers from 0 to %d.", key,
                      size, POINTS_MAX);
}

static bool read_effect(Battle *battle, EntityId target, const json_t *effect, Error *err)
{
    const char *source;
    int64_t modification = 0;
    int64_t turns;
    if (!json_need_text(effect, "Source", &source, err) ||
        !json_may_int(effect, "Modification", 0, MODIFICATIONS_MAX - 1, &modification, err) ||
        !json_need_int(effect, "TurnsLeft", 1, INT32_MAX, &turns, err))
        return false;
    TypeId type = mode_find_type(battle->mode, source);
    if (type == NO_TYPE)
        return fail(err, ERR_INVALID, "There is no type called \"%s\".", source);
    if (battle->lingerings.count >= LINGERINGS_MAX)
        return fail(err, ERR_LIMIT, "A battle can have at most %d effects.", LINGERINGS_MAX);
    const json_t *strength = json_object_get(effect, "Strength");
    array_push(&battle->lingerings,
               (Lingering){ target, type, (uint8_t)modification, (int)turns,
                            strength ? fixed_from_real(json_number_value(strength)) : FIXED_ONE });
    return true;
}

static bool read_spending(Entity *entity, const json_t *state, Error *err)
{
    for (int use = 0; use < USE_ATTACK; use++)
        if (!read_count(state, use_names[use], &entity->uses[use], err))
            return false;
    return read_count(state, "PointsSpent", &entity->points_spent, err) &&
           json_may_bool(state, "TurnEnded", &entity->done, err) &&
           read_counts(state, "Attacks", entity->uses + USE_ATTACK, ATTACKS_MAX, err) &&
           read_counts(state, "Modifications", entity->uses + USE_MODIFY, MODIFICATIONS_MAX, err) &&
           read_counts(state, "ShotsFired", entity->shots_fired, ATTACKS_MAX, err);
}

bool export_read_entity_state(Battle *battle, Entity *entity, const json_t *state, Error *err)
{
    int64_t fuel = 0;
    int64_t carrier = 0;
    int64_t captor = 0;
    int64_t progress = 0;
    if (!read_spending(entity, state, err) ||
        !json_may_int(state, "FuelBurnt", 0, FUEL_MAX, &fuel, err) ||
        !json_may_int(state, "Carrier", 0, UINT32_MAX, &carrier, err) ||
        !json_may_int(state, "Captor", 0, UINT32_MAX, &captor, err) ||
        !json_may_int(state, "CaptureProgress", 0, INT32_MAX, &progress, err))
        return false;
    entity->fuel_burnt = (uint16_t)fuel;
    entity->carrier = (EntityId)carrier;
    entity->captor = (EntityId)captor;
    entity->progress = (int32_t)progress;
    if (carrier)
        entity->at = NOWHERE;

    const json_t *effects = json_object_get(state, "Effects");
    for (size_t i = 0; i < json_array_size(effects); i++)
        if (!read_effect(battle, entity->id, json_array_get(effects, i), err))
            return false;
    return true;
}
