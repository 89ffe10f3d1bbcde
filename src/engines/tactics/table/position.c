#include "engines/tactics/table/position.h"

#include <stdlib.h>

#include "base/writer.h"
#include "engines/tactics/table/annals.h"
#include "engines/tactics/table/columns.h"

static const Column entity_columns[] = {
    COLUMN("team", Entity, team),
    COLUMN("at", Entity, at),
    COLUMN("health", Entity, health),
    COLUMN("carrier", Entity, carrier),
    COLUMN("captor", Entity, captor),
    COLUMN("progress", Entity, progress),
    COLUMN("fuel_burnt", Entity, fuel_burnt),
    COLUMN("points_spent", Entity, points_spent),
    COLUMN("done", Entity, done),
    COLUMN_LIST("uses", Entity, uses),
    COLUMN_LIST("shots_fired", Entity, shots_fired),
    COLUMN_LIST("pool", Entity, pool.of),
    { 0 },
};

static const Column progress_columns[] = {
    COLUMN("turn", Progress, turn),           COLUMN("current", Progress, current),
    COLUMN("is_over", Progress, is_over),     COLUMN("winners", Progress, winners),
    COLUMN("resigned", Progress, resigned),   COLUMN("next_id", Progress, next_id),
    COLUMN("cursor", Progress, cursor),       COLUMN("created", Progress, created),
    COLUMN("destroyed", Progress, destroyed), COLUMN_LIST("fired", Progress, fired),
    COLUMN_LIST("woken", Progress, woken),    { 0 },
};

static const Column course_columns[] = {
    COLUMN("has_orders", Course, has_orders),
    COLUMN("undoable", Course, undoable),
    { 0 },
};

static const Column pool_columns[] = { COLUMN_LIST("pool", Money, of), { 0 } };

static const Column stats_columns[] = {
    COLUMN("purchased", Stats, purchased),
    COLUMN("lost", Stats, lost),
    COLUMN("captures", Stats, captures),
    COLUMN("damage_done", Stats, damage_done),
    COLUMN("damage_taken", Stats, damage_taken),
    COLUMN_LIST("earned", Stats, earned.of),
    { 0 },
};

static const Column lingering_columns[] = {
    COLUMN("target", Lingering, target),
    COLUMN("modification", Lingering, modification),
    COLUMN("turns_left", Lingering, turns_left),
    COLUMN("strength", Lingering, strength),
    { 0 },
};

static const Column lineup_columns[] = {
    COLUMN_LIST("holders", Lineup, holders), COLUMN("for_bots", Lineup, for_bots),
    COLUMN("seated", Lineup, seated),        COLUMN("bots", Lineup, bots),
    COLUMN("begun", Lineup, begun),          { 0 },
};

typedef struct {
    char text[1 + INT_TEXT_SIZE];
} RecordId;

static RecordId numbered(char letter, int64_t number)
{
    RecordId id = { { letter } };
    int_to_text(id.text + 1, number);
    return id;
}

static Buffer *begin_record(Theatre *theatre)
{
    buffer_clear(&theatre->text);
    writer_begin(&theatre->text);
    return &theatre->text;
}

static void end_record(Theatre *theatre, Turn *turn, const char *record)
{
    writer_end(&theatre->text);
    annals_put(theatre, turn, record, buffer_slice(&theatre->text));
}

static void remove_record(Theatre *theatre, Turn *turn, const char *record)
{
    annals_put(theatre, turn, record, slice_of(""));
}

static void store_entity(Theatre *theatre, Turn *turn, const Entity *entity)
{
    if (entity->health == 0) {
        remove_record(theatre, turn, numbered('e', entity->id).text);
        return;
    }
    Buffer *out = begin_record(theatre);
    writer_text(out, "type", battle_type(&theatre->next, entity)->name);
    columns_write(out, entity_columns, entity);
    end_record(theatre, turn, numbered('e', entity->id).text);
}

/* Both lists are in order of id. */
static void store_entities(Theatre *theatre, Turn *turn)
{
    const Entity *old = theatre->battle.entities.items;
    size_t old_count = theatre->battle.entities.count;
    size_t at = 0;
    for (size_t i = 0; i < theatre->next.entities.count; i++) {
        const Entity *entity = &theatre->next.entities.items[i];
        for (; at < old_count && old[at].id < entity->id; at++)
            remove_record(theatre, turn, numbered('e', old[at].id).text);
        bool was_there = at < old_count && old[at].id == entity->id;
        if (!was_there || memcmp(&old[at], entity, offsetof(Entity, below)) != 0)
            store_entity(theatre, turn, entity);
        at += was_there;
    }
    for (; at < old_count; at++)
        remove_record(theatre, turn, numbered('e', old[at].id).text);
}

static void store_effects(Theatre *theatre, Turn *turn)
{
    const Battle *battle = &theatre->next;
    Buffer *out = begin_record(theatre);
    writer_list(out, "list");
    for (size_t i = 0; i < battle->lingerings.count; i++) {
        writer_object(out, NULL);
        writer_text(out, "source", battle->mode->types[battle->lingerings.items[i].source].name);
        columns_write(out, lingering_columns, &battle->lingerings.items[i]);
        writer_end(out);
    }
    writer_end_list(out);
    end_record(theatre, turn, EFFECTS_RECORD);
}

static void store_progress(Theatre *theatre, Turn *turn)
{
    const Progress *progress = &theatre->next.progress;
    for (int team = 0; team <= TEAMS_MAX; team++) {
        Buffer *out = begin_record(theatre);
        columns_write(out, pool_columns, &progress->pools[team]);
        columns_write(out, stats_columns, &progress->stats[team]);
        if (out->size > 1)
            end_record(theatre, turn, numbered('t', team).text);
        else
            remove_record(theatre, turn, numbered('t', team).text);
    }
    Buffer *out = begin_record(theatre);
    columns_write(out, progress_columns, progress);
    columns_write(out, course_columns, &theatre->course);
    end_record(theatre, turn, TURN_RECORD);
}

void position_advance(Theatre *theatre, Turn *turn)
{
    store_entities(theatre, turn);
    store_effects(theatre, turn);
    store_progress(theatre, turn);
    turn_refresh(turn, TURN_RECORD);
    Battle old = theatre->battle;
    theatre->battle = theatre->next;
    theatre->next = old;
}

typedef ARRAY(RecordId) RecordIds;

static void note_numbered(void *ids, const char *record)
{
    if (record[1] >= '0' && record[1] <= '9')
        array_push((RecordIds *)ids, numbered(record[0], strtoll(record + 1, NULL, 10)));
}

static int by_text(const void *a, const void *b)
{
    return strcmp(((const RecordId *)a)->text, ((const RecordId *)b)->text);
}

/* Those of entities and teams, in an order that is always the same. */
static RecordIds list_numbered(const Theatre *theatre)
{
    RecordIds ids = { 0 };
    annals_list(theatre, note_numbered, &ids);
    array_sort(&ids, by_text);
    return ids;
}

void position_clear(Theatre *theatre, Turn *turn)
{
    RecordIds ids = list_numbered(theatre);
    for (size_t i = 0; i < ids.count; i++)
        remove_record(theatre, turn, ids.items[i].text);
    free(ids.items);
    remove_record(theatre, turn, EFFECTS_RECORD);
    remove_record(theatre, turn, TURN_RECORD);
    theatre->battle.entities.count = 0;
    theatre->course = (Course){ 0 };
}

bool position_read_type(const Mode *mode, const json_t *heirs, const json_t *name, TypeId *type,
                        Error *err)
{
    const char *text = json_is_string(name) ? json_string_value(name) : "";
    *type = mode_find_type(mode, json_object_get(heirs, text) ? json_text_at(heirs, text) : text);
    return *type != NO_TYPE || heirs ||
           fail(err, ERR_INVALID, "There is no type called \"%.80s\".", text);
}

static bool read_numbered(Battle *battle, const json_t *heirs, const RecordId *id,
                          const json_t *record, Error *err)
{
    int64_t number = strtoll(id->text + 1, NULL, 10);
    if (id->text[0] == 't')
        return columns_read(record, pool_columns, &battle->progress.pools[number], err) &&
               columns_read(record, stats_columns, &battle->progress.stats[number], err);
    Entity entity = { .id = (EntityId)number };
    if (!position_read_type(battle->mode, heirs, json_object_get(record, "type"), &entity.type,
                            err) ||
        !columns_read(record, entity_columns, &entity, err))
        return false;
    if (entity.type != NO_TYPE)
        array_push(&battle->entities, entity);
    return true;
}

static bool read_entities_and_teams(Theatre *theatre, const json_t *heirs, Error *err)
{
    RecordIds ids = list_numbered(theatre);
    bool ok = true;
    for (size_t i = 0; ok && i < ids.count; i++) {
        json_t *record = annals_parse(theatre, ids.items[i].text);
        ok = read_numbered(&theatre->battle, heirs, &ids.items[i], record, err);
        json_decref(record);
    }
    free(ids.items);
    return ok;
}

static bool read_effects(Battle *battle, const json_t *heirs, const json_t *list, Error *err)
{
    if (json_array_size(list) > LINGERINGS_MAX)
        return fail(err, ERR_LIMIT, "A battle can have at most %d effects.", LINGERINGS_MAX);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        Lingering lingering = { 0 };
        if (!position_read_type(battle->mode, heirs, json_object_get(item, "source"),
                                &lingering.source, err) ||
            !columns_read(item, lingering_columns, &lingering, err))
            return false;
        if (lingering.source != NO_TYPE)
            array_push(&battle->lingerings, lingering);
    }
    return true;
}

bool position_gather(Theatre *theatre, const json_t *heirs, Error *err)
{
    Battle *battle = &theatre->battle;
    battle_reset(battle, theatre->ground);
    battle->fog = json_bool_at(theatre->field, "fog");
    json_t *turn = annals_parse(theatre, TURN_RECORD);
    json_t *effects = annals_parse(theatre, EFFECTS_RECORD);
    bool ok = columns_read(turn, progress_columns, &battle->progress, err) &&
              columns_read(turn, course_columns, &theatre->course, err) &&
              read_entities_and_teams(theatre, heirs, err) &&
              read_effects(battle, heirs, json_object_get(effects, "list"), err);
    json_decref(turn);
    json_decref(effects);
    return ok;
}

bool position_read(Theatre *theatre, Error *err)
{
    return position_gather(theatre, NULL, err) && battle_mend(&theatre->battle, err);
}

void position_store_lineup(Theatre *theatre, Turn *turn)
{
    columns_write(begin_record(theatre), lineup_columns, &theatre->lineup);
    end_record(theatre, turn, LINEUP_RECORD);
    turn_refresh(turn, TURN_RECORD);
}

bool position_read_lineup(Theatre *theatre, Error *err)
{
    json_t *record = annals_parse(theatre, LINEUP_RECORD);
    bool ok = columns_read(record, lineup_columns, &theatre->lineup, err);
    json_decref(record);
    for (int place = 0; ok && place < TEAMS_MAX; place++)
        ok = theatre->lineup.holders[place] <= SEATS_MAX ||
             fail(err, ERR_INVALID, "A team has a seat that no table has.");
    return ok;
}
