/* A map's Triggers. */
#include "engines/tactics/files/mapfile.h"
#include "engines/tactics/files/spelling.h"

static const Condition never = { .kind = WHEN_NEVER, .team = ANY_TEAM, .at = NOWHERE };

typedef struct {
    MapReading *map;
    json_t *names;
    json_t *numbers; /* an index of the first trigger with each name */
    int watches;
} Triggering;

/* False when they name something that does not exist. */
static bool read_filters(MapReading *map, Field written, Condition *condition)
{
    Field position = field_at(written, "Position");
    condition->at = mapfile_check_square(map, position, "this never holds");
    TypeId type = mapfile_type(map, written, "EntityType");
    if (type != NO_TYPE) {
        bool *set = shelf_new(map->shelf, map->scenario.mode->type_count, sizeof *set);
        set[type] = true;
        condition->types = set;
    }
    return (condition->at != NOWHERE || !position.json) &&
           (type != NO_TYPE || !field_has(written, "EntityType"));
}

static bool read_remaining(Triggering *triggering, Field written, Condition *condition)
{
    MapReading *map = triggering->map;
    const char *name = field_text(written, "EntityTagFilter");
    const Tag *tag = name ? mode_find_tag(map->scenario.mode, name) : NULL;
    if (name && !tag)
        return false;
    if (triggering->watches == WATCHES_MAX) {
        mapfile_refuse(map, written.json, "A map can have at most %d conditions of this Type.",
                       WATCHES_MAX);
        return false;
    }
    condition->types = tag ? tag->members : NULL;
    condition->number = field_int(written, "EntityCount");
    condition->greater = field_bool(written, "GreaterThan");
    condition->waits_for_one = field_bool(written, "IgnoreInitialZero");
    condition->watch = triggering->watches++;
    return true;
}

static bool read_captured(MapReading *map, Field written, Condition *condition)
{
    Field selector = field_at(written, "EntitySelector");
    condition->team = mapfile_team(written, "CapturedByTeamId", ANY_TEAM);
    condition->entity = (EntityId)field_int(selector, "EntitySelected");
    if (!field_bool(written, "CheckIsCaptured")) {
        shelf_warn(map->shelf, written.json, "Without CheckIsCaptured, this never holds.");
        return false;
    }
    if (!condition->entity && !read_filters(map, selector, condition))
        return false;
    bool picks_one = condition->entity || condition->at != NOWHERE;
    if (picks_one && map->scenario.generator.step_count == 0 &&
        !mapfile_find_placement(map, condition->entity, condition->at,
                                mapfile_type(map, selector, "EntityType")))
        shelf_warn(map->shelf, selector.json, "The map starts with no such entity.");
    return true;
}

static bool read_triggered(Triggering *triggering, Field written, Condition *condition)
{
    const json_t *named = field_at(written, "Name").json;
    const char *name = named ? json_string_value(named) : "";
    const json_t *number = index_get(triggering->numbers, name);
    if (!number)
        shelf_warn(triggering->map->shelf, named ? named : written.json,
                   "There is no trigger \"%.60s\".%s", name,
                   spelling_hint(triggering->names, name).text);
    condition->number = (int)json_integer_value(number);
    return number != NULL;
}

static Condition read_condition(Triggering *triggering, Field written)
{
    MapReading *map = triggering->map;
    int kind = field_choice(field_at(written, "Type")); /* the schema's order is ConditionKind's */
    Condition condition = {
        .kind = kind < 0 ? WHEN_NEVER : (ConditionKind)kind,
        .team = mapfile_team(written, "TeamId", ANY_TEAM),
        .at = NOWHERE,
    };
    switch (condition.kind) {
    case WHEN_REMAINING:
        return read_remaining(triggering, written, &condition) ? condition : never;
    case WHEN_TURN:
        condition.number = field_int(written, "TurnNumber");
        return condition;
    case WHEN_CURRENT_TEAM:
        return condition;
    case WHEN_CAPTURED:
        return read_captured(map, written, &condition) ? condition : never;
    case WHEN_TRIGGERED:
        return read_triggered(triggering, written, &condition) ? condition : never;
    case WHEN_STANDING:
    case WHEN_CURSOR_ON_ENTITY:
    case WHEN_CURSOR_AT:
        return read_filters(map, written, &condition) ? condition : never;
    case WHEN_NEVER:
        break;
    }
    shelf_warn(map->shelf, written.json, "This has no known Type, so it never holds.");
    return never;
}

static const char *find_speaker(MapReading *map, Field notification)
{
    const json_t *named = field_at(notification, "Reference").json;
    if (!named)
        return NULL;
    Field references = field_at(map->source, "References");
    const char *id = json_string_value(named);
    const char *found = spelling_find(references.json, id);
    if (!found)
        shelf_warn(map->shelf, named, "References has no \"%.60s\".%s", id,
                   spelling_hint(references.json, id).text);
    const char *name = found ? field_text(field_at(references, found), "Name") : NULL;
    return name ? name : id;
}

static json_t *read_notifications(MapReading *map, Field list)
{
    json_t *shown = shelf_keep(map->shelf, json_array());
    for (size_t i = 0; i < field_count(list); i++) {
        Field item = field_item(list, i);
        const char *button = field_text(item, "SubmitActionText");
        if (!button || !*button)
            button = i + 1 < field_count(list) ? "Next" : "Continue";
        json_t *message = json_pack("{ss ss ss*}", "text", json_text_at(item.json, "Text"),
                                    "button", button, "speaker", find_speaker(map, item));
        Square at = mapfile_check_square(map, field_at(item, "Position"), "nothing is pointed at");
        if (at != NOWHERE)
            json_object_set_new(message, "at", json_integer(at));
        json_array_append_new(shown, message);
    }
    return shown;
}

static bool lacks(MapReading *map, Field written, const char *key)
{
    if (!field_has(written, key))
        shelf_warn(map->shelf, written.json, "This has no %s, so it does nothing.", key);
    return !field_has(written, key);
}

static bool read_place(MapReading *map, Field written, Deed *deed)
{
    deed->at = mapfile_check_square(map, field_at(written, "Position"), "this does nothing");
    return !lacks(map, written, "Position") && deed->at != NOWHERE;
}

/* False for one that does nothing. */
static bool read_deed(MapReading *map, Field written, Deed *deed)
{
    int kind = field_choice(field_at(written, "Type")); /* the schema's order is DeedKind's */
    if (kind < 0) {
        shelf_warn(map->shelf, written.json, "This has no known Type, so it does nothing.");
        return false;
    }
    *deed = (Deed){
        .kind = kind > DO_NOTIFY ? DO_NOTIFY : (DeedKind)kind,
        .team = mapfile_team(written, "TeamId", NEUTRAL),
        .type = mapfile_type(map, written, "EntityType"),
        .at = NOWHERE,
        .turn_ended = field_bool(written, "TurnEnded"),
    };
    switch (deed->kind) {
    case DO_VICTORY:
        if (!mapfile_is_active(map, deed->team))
            shelf_warn(map->shelf, written.json,
                       "This names no active team, so nobody wins by it.");
        return mapfile_is_active(map, deed->team);
    case DO_INSERT:
        return read_place(map, written, deed) && !lacks(map, written, "EntityType") &&
               deed->type != NO_TYPE;
    case DO_MOVE_CURSOR:
        return read_place(map, written, deed);
    case DO_AUDIO:
        deed->shown = mapfile_audio(map, field_at(written, "AudioConfig"));
        return true;
    case DO_NOTIFY:
        deed->shown = read_notifications(map, field_at(written, "Notifications"));
        return json_array_size(deed->shown) > 0;
    }
    return false;
}

static Trigger read_trigger(Triggering *triggering, Field written)
{
    Shelf *shelf = triggering->map->shelf;
    Field when = field_at(written, "Conditions");
    Field actions = field_at(written, "Actions");
    Condition *conditions = shelf_new(shelf, field_count(when), sizeof *conditions);
    Deed *deeds = shelf_new(shelf, field_count(actions), sizeof *deeds);
    Trigger trigger = {
        .name = field_text(written, "Name"),
        .enabled = field_bool(written, "Enabled"),
        .conditions = conditions,
        .condition_count = field_count(when),
        .deeds = deeds,
    };
    for (size_t i = 0; i < field_count(when); i++)
        conditions[i] = read_condition(triggering, field_item(when, i));
    for (size_t i = 0; i < field_count(actions); i++) {
        if (read_deed(triggering->map, field_item(actions, i), &deeds[trigger.deed_count]))
            trigger.deed_count++;
    }
    return trigger;
}

void mapfile_read_triggers(MapReading *map)
{
    Field list = field_at(map->source, "Triggers");
    size_t count = field_count(list);
    if (count > TRIGGERS_MAX) {
        mapfile_refuse(map, field_item(list, TRIGGERS_MAX).json,
                       "A map can have at most %d triggers, with those of its defaults.",
                       TRIGGERS_MAX);
        return;
    }
    Triggering triggering = { map, json_array(), json_object() };
    for (size_t i = count; i-- > 0;) {
        const char *name = field_text(field_item(list, i), "Name");
        if (!name || !*name)
            continue;
        json_array_append_new(triggering.names, json_string(name));
        index_put(triggering.numbers, name, json_integer((json_int_t)i));
    }
    Trigger *triggers = shelf_new(map->shelf, count, sizeof *triggers);
    for (size_t i = 0; i < count; i++)
        triggers[i] = read_trigger(&triggering, field_item(list, i));
    map->scenario.triggers = triggers;
    map->scenario.trigger_count = count;
    json_decref(triggering.names);
    json_decref(triggering.numbers);
}
