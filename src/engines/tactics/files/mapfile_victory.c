/* Old win conditions, and the defaults' triggers for a map that has lost its own. */
#include "engines/tactics/files/mapfile.h"

static void add_rout(const MapReading *map, Field old, Team winner, json_t *conditions)
{
    const Scenario *scenario = &map->scenario;
    for (int i = 0; i < scenario->team_count; i++) {
        Team team = scenario->order[i];
        if (scenario->teams[winner].allies & (1 << team))
            continue;
        json_array_append_new(conditions,
                              json_pack("{ss ss si sO*}", "Type", "TEAM_REMAINING_ENTITIES",
                                        "TeamId", mapfile_team_name(team), "EntityCount",
                                        field_int(old, "EnemyEntitiesRemaining"), "EntityTagFilter",
                                        field_at(old, "EnemyEntitiesRemainingTagFilter").json));
    }
}

static void add_capture(MapReading *map, Field target, Team winner, json_t *conditions)
{
    Field position = field_at(target, "Position");
    Square at = mapfile_check_square(map, position, "this win condition is dropped");
    TypeId type = mapfile_type(map, target, "EntityType");
    if (at == NOWHERE && position.json)
        return;
    if ((type == NO_TYPE && field_has(target, "EntityType")) ||
        !mapfile_find_placement(map, 0, at, type)) {
        shelf_warn(map->shelf, target.json,
                   "The map has no such entity, so this win condition is dropped.");
        return;
    }
    json_array_append_new(conditions,
                          json_pack("{ss sb ss sO}", "Type", "ENTITY", "CheckIsCaptured", true,
                                    "CapturedByTeamId", mapfile_team_name(winner), "EntitySelector",
                                    target.json));
}

static void translate(MapReading *map, Field old, json_t *triggers)
{
    Team winner = mapfile_team(old, "TeamId", NEUTRAL);
    if (!mapfile_is_active(map, winner)) {
        shelf_warn(map->shelf, old.json, "This names no active team, so it is dropped.");
        return;
    }
    json_t *conditions = shelf_keep(map->shelf, json_array());
    if (field_has(old, "EntityCaptured"))
        add_capture(map, field_at(old, "EntityCaptured"), winner, conditions);
    else if (field_has(old, "EnemyEntitiesRemaining"))
        add_rout(map, old, winner, conditions);
    else if (field_has(old, "TurnNumber"))
        json_array_append_new(conditions, json_pack("{ss si}", "Type", "TURN_NUMBER", "TurnNumber",
                                                    field_int(old, "TurnNumber")));
    else
        shelf_warn(map->shelf, old.json, "This gives no way to win, so it is dropped.");
    if (json_array_size(conditions) > 0)
        json_array_append_new(triggers, json_pack("{sO s[{ss sO}]}", "Conditions", conditions,
                                                  "Actions", "Type", "TEAM_VICTORY", "TeamId",
                                                  field_at(old, "TeamId").json));
}

static void translate_all(MapReading *map, Field list, json_t *triggers)
{
    for (size_t i = 0; i < field_count(list); i++)
        translate(map, field_item(list, i), triggers);
}

static bool gives_victory(const MapReading *map, Field triggers)
{
    for (size_t i = 0; i < field_count(triggers); i++) {
        Field trigger = field_item(triggers, i);
        Field actions = field_at(trigger, "Actions");
        for (size_t j = 0; field_bool(trigger, "Enabled") && j < field_count(actions); j++) {
            Field action = field_item(actions, j);
            if (field_is(action, "Type", "TEAM_VICTORY") &&
                mapfile_is_active(map, mapfile_team(action, "TeamId", NEUTRAL)))
                return true;
        }
    }
    return false;
}

void mapfile_settle_victory(MapReading *map)
{
    json_t *source = map->source.json;
    Field triggers = field_at(map->source, "Triggers");
    const json_t *written = triggers.json ? triggers.json : map->document->root.json;
    const Spot *spot = shelf_spot(map->shelf, written);
    triggers.json = triggers.json ? json_copy(triggers.json) : json_array();
    json_object_set_new(source, "Triggers", triggers.json);
    translate_all(map, field_at(map->source, "WinConditions"), triggers.json);
    translate_all(map, field_at(field_at(map->source, "Conditions"), "WinConditions"),
                  triggers.json);
    json_object_del(source, "WinConditions");
    json_object_del(source, "Conditions");

    Field fallback = { json_object_get(map->defaults, "Triggers"), triggers.schema };
    if (gives_victory(map, triggers) || !gives_victory(map, fallback))
        return;
    shelf_report(
        map->shelf, PROBLEM_WARNING, spot,
        "No enabled trigger gives a team victory, so the map defaults' triggers are used.");
    json_array_extend(triggers.json, fallback.json);
}
