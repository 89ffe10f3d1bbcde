#include "engines/tactics/export.h"

#include <stdlib.h>

const char *const export_team_names[TEAMS_MAX + 2] = {
    "TEAM_UNDEFINED", "TEAM_1", "TEAM_2", "TEAM_3", "TEAM_4",
    "TEAM_5",         "TEAM_6", "TEAM_7", "TEAM_8",
};

static json_t *write_placement(const Battle *battle, EntityId id, TypeId type, Team team, Square at)
{
    return json_pack("{sI s{si si} ss ss}", "Id", (json_int_t)id, "Position", "X",
                     battle->ground->column[at], "Y", battle->ground->row[at], "Type",
                     battle->mode->types[type].name, "TeamId", export_team_names[team]);
}

/* With whatever it carries, which is written on the same square. */
static void add_entity(json_t *list, const Battle *battle, const Entity *entity)
{
    for (Square at = entity->at; entity; entity = battle_entity(battle, entity->cargo)) {
        json_t *entry = write_placement(battle, entity->id, entity->type, entity->team, at);
        json_t *state = export_entity_state(battle, entity);
        if (entity->health != FIXED_ONE)
            json_object_set_new(entry, "Health", json_real(fixed_to_real(entity->health)));
        if (state)
            json_object_set_new(entry, "State", state);
        json_array_append_new(list, entry);
    }
}

static json_t *write_entities(const Battle *battle)
{
    json_t *list = json_array();
    for (size_t i = 0; i < battle->ground->scenery.count; i++) {
        Scenery scenery = battle->ground->scenery.items[i];
        json_array_append_new(
            list, write_placement(battle, scenery.id, scenery.type, NEUTRAL, scenery.at));
    }
    for (size_t i = 0; i < battle->entities.count; i++)
        if (battle->entities.items[i].at != NOWHERE)
            add_entity(list, battle, &battle->entities.items[i]);
    return list;
}

static json_t *write_money(const Battle *battle, const Money *money)
{
    json_t *list = json_array();
    for (int i = 0; i < battle->mode->resource_count; i++)
        json_array_append_new(list, json_integer(money->of[i]));
    return list;
}

static json_t *write_network(const Battle *battle, const Money *pool, Team team, bool is_teams)
{
    return json_pack("{s{so} s[] ss sb sb}", "MoneyManager", "moneyPool", write_money(battle, pool),
                     "EntityIds", "TeamId", export_team_names[team], "TeamNetwork", is_teams,
                     "IsAlive", true);
}

static json_t *write_local_networks(const Battle *battle)
{
    json_t *list = json_array();
    json_t **by_slot = memory_new((battle->entities.count + 1) * sizeof(json_t *));
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        if (entity->network == i) {
            by_slot[i] = write_network(battle, &entity->pool, entity->team, false);
            json_array_append_new(list, by_slot[i]);
        }
        if (entity->network != NO_SLOT)
            json_array_append_new(json_object_get(by_slot[entity->network], "EntityIds"),
                                  json_integer(entity->id));
    }
    free(by_slot);
    return list;
}

static json_t *write_networks(const Battle *battle)
{
    json_t *teams = json_object();
    for (int i = 0; i < battle->scenario->team_count; i++) {
        Team team = battle->scenario->order[i];
        json_object_set_new(teams, export_team_names[team],
                            write_network(battle, &battle->progress.pools[team], team, true));
    }
    return json_pack("{so so sb}", "Networks", write_local_networks(battle), "TeamsNetwork", teams,
                     "TeamIncomeApplied", true);
}

static void set_team_stats(json_t *all, const Battle *battle, Team team)
{
    const Stats *stats = &battle->progress.stats[team];
    json_object_set_new(
        all, export_team_names[team],
        json_pack("{si si sf sf si so}", "EntitiesPurchased", stats->purchased, "EntitiesLost",
                  stats->lost, "TotalDamageDone", (double)stats->damage_done / FIXED_ONE,
                  "TotalDamageTaken", (double)stats->damage_taken / FIXED_ONE, "NumberOfCaptures",
                  stats->captures, "IncomePool", write_money(battle, &stats->earned)));
}

static json_t *write_stats(const Battle *battle)
{
    json_t *all = json_pack("{s{si si}}", "Battle", "TotalEntitesCreated", battle->progress.created,
                            "TotalEntitiesDestroyed", battle->progress.destroyed);
    for (int i = 0; i < battle->scenario->team_count; i++)
        set_team_stats(all, battle, battle->scenario->order[i]);
    set_team_stats(all, battle, NEUTRAL);
    json_object_set_new(all, "TeamConfig", json_object());
    return all;
}

static json_t *write_bits(const uint8_t *bits, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        if (bit_at(bits, i))
            json_array_append_new(list, json_integer(i));
    return list;
}

static json_t *write_teams(Teams teams)
{
    json_t *list = json_array();
    for (int team = 1; team <= TEAMS_MAX; team++)
        if (teams >> team & 1)
            json_array_append_new(list, json_string(export_team_names[team]));
    return list;
}

static json_t *write_progress(const Battle *battle)
{
    const Progress *progress = &battle->progress;
    json_t *written = json_pack(
        "{si ss sI so so so}", "Version", EXPORT_VERSION, "CurrentTeam",
        export_team_names[progress->current], "NextId", (json_int_t)progress->next_id,
        "FiredTriggers", write_bits(progress->fired, TRIGGERS_MAX), "WokenConditions",
        write_bits(progress->woken, WATCHES_MAX), "Resigned", write_teams(progress->resigned));
    if (progress->is_over)
        json_object_set_new(written, "Winners", write_teams(progress->winners));
    if (battle->ground->seed)
        json_object_set_new(written, "Seed", json_integer(battle->ground->seed));
    return written;
}

static void copy_settings(json_t *map, const json_t *source)
{
    static const char *const outdated[] = { "Generate",      "Generator",  "Seed",
                                            "MapLayout",     "MapStyle",   "Test",
                                            "WinConditions", "Conditions", "IgnoreMapDefaults" };
    json_t *copy = json_deep_copy(source);
    json_object_update_missing(map, copy);
    json_decref(copy);
    for (size_t i = 0; i < COUNT_OF(outdated); i++)
        json_object_del(map, outdated[i]);
}

json_t *export_battle(const Battle *battle)
{
    const Scenario *scenario = battle->scenario;
    json_t *map = json_pack("{si sb ss si si}", "Version", 1, "ImportedDefaults", true, "Name",
                            scenario->name, "Width", scenario->width, "Height", scenario->height);
    copy_settings(map, scenario->source);
    if (battle->fog || json_object_get(map, "FogOfWar"))
        json_object_set_new(map, "FogOfWar", json_boolean(battle->fog));
    if (!json_is_object(json_object_get(map, "TeamsConfig")))
        json_object_set_new(map, "TeamsConfig", json_object());
    json_object_set_new(json_object_get(map, "TeamsConfig"), "TurnNumber",
                        json_integer(battle->progress.turn));
    json_object_set_new(map, "EntityConfig", write_entities(battle));
    json_object_set_new(map, "Networks", write_networks(battle));
    json_object_set_new(map, "Stats", write_stats(battle));
    json_object_set_new(map, "Progress", write_progress(battle));
    return map;
}
