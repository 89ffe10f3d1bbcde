#include "engines/tactics/table/refit.h"

#include <sodium.h>

#include "engines/tactics/table/annals.h"
#include "engines/tactics/table/field.h"
#include "engines/tactics/table/muster.h"
#include "engines/tactics/table/position.h"

/* Its name, or for want of one a digest of all that it says. */
static json_t *label_of(const Scenario *scenario, size_t trigger)
{
    const char *name = scenario->triggers[trigger].name;
    if (name && *name)
        return json_string(name);
    static const uint8_t key[crypto_shorthash_KEYBYTES] = { 0 };
    uint8_t hash[crypto_shorthash_BYTES];
    char hex[2 * sizeof hash + 1];
    Buffer text = { 0 };
    json_write(&text, json_array_get(json_object_get(scenario->source, "Triggers"), trigger));
    crypto_shorthash(hash, (const uint8_t *)buffer_text(&text), text.size, key);
    buffer_free(&text);
    return json_string(sodium_bin2hex(hex, sizeof hex, hash, sizeof hash));
}

void refit_write_roster(json_t *field, const Scenario *scenario)
{
    json_t *files = json_object();
    for (size_t i = 0; i < scenario->mode->type_count; i++) {
        const Type *type = &scenario->mode->types[i];
        json_object_set_new(files, type->name, json_string(type->file));
    }
    json_t *triggers = json_array();
    int watches = 0;
    for (size_t i = 0; i < scenario->trigger_count; i++) {
        json_array_append_new(
            triggers, json_pack("{so si}", "label", label_of(scenario, i), "watch", watches));
        for (size_t c = 0; c < scenario->triggers[i].condition_count; c++)
            watches += scenario->triggers[i].conditions[c].kind == WHEN_REMAINING;
    }
    json_object_set_new(field, "roster",
                        json_pack("{so so}", "files", files, "triggers", triggers));
}

/* The new type in the old one's file; or the only new one, if only one has gone. NULL for none. */
static const char *find_heir(const Mode *mode, const json_t *files, const char *file, size_t gone)
{
    const char *heir = NULL;
    size_t come = 0;
    for (const Type *type = mode->types; type < mode->types + mode->type_count; type++) {
        if (json_object_get(files, type->name))
            continue;
        if (strcmp(type->file, file) == 0)
            return type->name;
        heir = type->name;
        come++;
    }
    return gone == 1 && come == 1 ? heir : NULL;
}

/* By the name of each type that has gone, its new name or null. The caller releases it. */
static json_t *find_heirs(const Mode *mode, json_t *files)
{
    json_t *heirs = json_object();
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(files, name, value) {
        if (mode_find_type(mode, name) == NO_TYPE)
            json_object_set_new(heirs, name, json_null());
    }
    json_object_foreach(files, name, value) {
        const char *heir =
            json_object_get(heirs, name)
                ? find_heir(mode, files, json_text_at(files, name), json_object_size(heirs))
                : NULL;
        if (heir)
            json_object_set_new(heirs, name, json_string(heir));
    }
    return heirs;
}

static void tell_losses(Turn *turn, json_t *heirs)
{
    Buffer text = { 0 };
    const char *name = NULL;
    json_t *heir = NULL;
    json_object_foreach(heirs, name, heir) {
        if (json_is_null(heir))
            buffer_printf(&text, "%s%s",
                          text.size ? ", " : "left out what the game no longer has: ", name);
    }
    if (text.size > 0) {
        turn_begin_event(turn, EVERYONE, "refit", buffer_text(&text));
        turn_end_event(turn);
    }
    buffer_free(&text);
}

/* Scenery that can now move, be hurt or be taken becomes entities. */
static void wake_scenery(Ground *ground, Battle *battle)
{
    size_t kept = 0;
    for (size_t i = 0; i < ground->scenery.count; i++) {
        Scenery scenery = ground->scenery.items[i];
        Entity entity = { scenery.id, .health = FIXED_ONE, .type = scenery.type, .at = scenery.at };
        if (ground_takes(&battle->mode->types[scenery.type], NEUTRAL))
            ground->scenery.items[kept++] = scenery;
        else
            array_push(&battle->entities, entity);
    }
    ground->scenery.count = kept;
    ground_seal(ground);
}

static void cap_spending(const Type *type, Entity *entity)
{
    entity->fuel_burnt = (uint16_t)fixed_clamp(entity->fuel_burnt, 0, type->supply.fuel);
    entity->points_spent = (uint8_t)fixed_clamp(entity->points_spent, 0, type->points);
    for (size_t i = 0; i < ATTACKS_MAX; i++) {
        int most = i < type->attack_count ? type->attacks[i].ammunition : 0;
        entity->shots_fired[i] = (uint8_t)fixed_clamp(entity->shots_fired[i], 0, most);
    }
}

static bool has_living(const Battle *battle, EntityId id)
{
    for (size_t i = 0; i < battle->entities.count; i++) {
        if (battle->entities.items[i].id == id)
            return battle->entities.items[i].health > 0;
    }
    return false;
}

static void drop_stranded_cargo(Battle *battle)
{
    for (bool has_dropped = true; has_dropped;) {
        has_dropped = false;
        for (size_t i = 0; i < battle->entities.count; i++) {
            Entity *cargo = &battle->entities.items[i];
            if (cargo->health == 0 || !cargo->carrier || has_living(battle, cargo->carrier))
                continue;
            cargo->health = 0;
            has_dropped = true;
        }
    }
}

static void drop_lost_effects(Battle *battle)
{
    size_t kept = 0;
    for (size_t i = 0; i < battle->lingerings.count; i++) {
        Lingering lingering = battle->lingerings.items[i];
        if (lingering.modification < battle->mode->types[lingering.source].modification_count)
            battle->lingerings.items[kept++] = lingering;
    }
    battle->lingerings.count = kept;
}

static void follow_watches(Progress *now, const Progress *was, const Trigger *trigger, int64_t old)
{
    for (size_t c = 0; c < trigger->condition_count && old >= 0 && old < WATCHES_MAX; c++) {
        if (trigger->conditions[c].kind == WHEN_REMAINING && bit_at(was->woken, (int)old++))
            bit_set(now->woken, trigger->conditions[c].watch);
    }
}

/* What has fired is stored by place in the list, which an edit may have changed. */
static void follow_triggers(Battle *battle, const json_t *listed)
{
    const Progress was = battle->progress;
    Progress *now = &battle->progress;
    memset(now->fired, 0, sizeof now->fired);
    memset(now->woken, 0, sizeof now->woken);
    bool is_matched[TRIGGERS_MAX] = { false };
    for (size_t i = 0; i < battle->scenario->trigger_count; i++) {
        json_t *label = label_of(battle->scenario, i);
        size_t old = 0;
        while (old < TRIGGERS_MAX &&
               (is_matched[old] ||
                !json_equal(label, json_object_get(json_array_get(listed, old), "label"))))
            old++;
        json_decref(label);
        if (old == TRIGGERS_MAX)
            continue;
        is_matched[old] = true;
        if (bit_at(was.fired, (int)old))
            bit_set(now->fired, (int)i);
        follow_watches(now, &was, &battle->scenario->triggers[i],
                       json_int_at(json_array_get(listed, old), "watch"));
    }
}

static bool fit_battle(Theatre *theatre, const json_t *triggers, Error *err)
{
    Battle *battle = &theatre->battle;
    wake_scenery(theatre->ground, battle);
    for (size_t i = 0; i < battle->entities.count; i++)
        cap_spending(battle_type(battle, &battle->entities.items[i]), &battle->entities.items[i]);
    drop_stranded_cargo(battle);
    drop_lost_effects(battle);
    if (triggers)
        follow_triggers(battle, triggers);
    return battle_mend(battle, err);
}

static void store_afresh(Theatre *theatre, Turn *turn)
{
    battle_copy(&theatre->next, &theatre->battle);
    position_clear(theatre, turn);
    theatre->course.has_orders = true;
    position_advance(theatre, turn);
    json_t *field = json_copy(theatre->field);
    field_write_ground(field, theatre->ground);
    refit_write_roster(field, theatre->scenario);
    annals_put_parsed(theatre, turn, FIELD_RECORD, &theatre->field, field);
}

static bool carry_on(Theatre *theatre, Turn *turn, Error *err)
{
    const json_t *roster = json_object_get(theatre->field, "roster");
    theatre_drop_field(theatre);
    if (!field_read_map(theatre, err))
        return false;
    json_t *heirs = find_heirs(theatre->scenario->mode, json_object_get(roster, "files"));
    bool ok = field_read_ground(theatre, heirs, err) && position_gather(theatre, heirs, err) &&
              fit_battle(theatre, json_object_get(roster, "triggers"), err);
    if (ok) {
        store_afresh(theatre, turn);
        tell_losses(turn, heirs);
    }
    json_decref(heirs);
    theatre->field_is_stale = true;
    return ok;
}

bool refit_battle(void *state, Turn *turn, Error *err)
{
    /* The table's own records are read even when the battle does not fit as it is. */
    Theatre *theatre = theatre_of(state);
    if (!theatre->field)
        return true;
    json_t *standing = annals_parse(theatre, TURN_RECORD);
    bool has_orders = json_int_at(standing, "has_orders");
    json_decref(standing);
    return has_orders ? carry_on(theatre, turn, err)
                      : muster_reopen(&(Asked){ theatre, .turn = turn, .err = err });
}
