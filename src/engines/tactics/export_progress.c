/* Reads what a saved map says of the turn, the pools and the statistics. Other programs write most
 * of these keys too, so a number out of range is brought into it rather than refused. */
#include <string.h>

#include "engines/tactics/export.h"

static int32_t count_in(const json_t *number)
{
    double value = json_number_value(number);
    return value < 0 ? 0 : value > MONEY_MAX ? MONEY_MAX : (int32_t)value;
}

static int64_t health_in(const json_t *number)
{
    double value = json_number_value(number);
    return value < 0 || value > MONEY_MAX ? 0 : (int64_t)(value * FIXED_ONE + 0.5);
}

static Money money_in(const json_t *list)
{
    Money money;
    for (size_t i = 0; i < RESOURCES_MAX; i++)
        money.of[i] = count_in(json_array_get(list, i));
    return money;
}

static Money pool_of(const json_t *network)
{
    return money_in(json_object_get(json_object_get(network, "MoneyManager"), "moneyPool"));
}

/* The pool goes to the first member that is left, and mending passes it on to the network. */
static void read_local_network(Battle *battle, const json_t *network)
{
    const json_t *ids = json_object_get(network, "EntityIds");
    for (size_t i = 0; i < json_array_size(ids); i++) {
        const Entity *member =
            battle_find(battle, (EntityId)json_integer_value(json_array_get(ids, i)));
        if (member && member->network != NO_SLOT) {
            battle->entities.items[battle_slot(battle, member)].pool = pool_of(network);
            return;
        }
    }
}

static void read_networks(Battle *battle, const json_t *networks)
{
    const json_t *local = json_object_get(networks, "Networks");
    for (size_t i = 0; i < json_array_size(local); i++)
        if (!json_is_false(json_object_get(json_array_get(local, i), "IsAlive")))
            read_local_network(battle, json_array_get(local, i));
    for (int team = 1; team <= TEAMS_MAX; team++)
        battle->progress.pools[team] = pool_of(
            json_object_get(json_object_get(networks, "TeamsNetwork"), export_team_names[team]));
}

static void read_stats(Progress *progress, const json_t *all)
{
    const json_t *whole = json_object_get(all, "Battle");
    progress->created = count_in(json_object_get(whole, "TotalEntitesCreated"));
    progress->destroyed = count_in(json_object_get(whole, "TotalEntitiesDestroyed"));
    for (int team = 0; team <= TEAMS_MAX; team++) {
        const json_t *stats = json_object_get(all, export_team_names[team]);
        progress->stats[team] = (Stats){
            .purchased = count_in(json_object_get(stats, "EntitiesPurchased")),
            .lost = count_in(json_object_get(stats, "EntitiesLost")),
            .captures = count_in(json_object_get(stats, "NumberOfCaptures")),
            .damage_done = health_in(json_object_get(stats, "TotalDamageDone")),
            .damage_taken = health_in(json_object_get(stats, "TotalDamageTaken")),
            .earned = money_in(json_object_get(stats, "IncomePool")),
        };
    }
}

static void read_bits(const json_t *list, uint8_t *bits, int count)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (count_in(json_array_get(list, i)) < count)
            bit_set(bits, count_in(json_array_get(list, i)));
}

static Teams teams_in(const json_t *list)
{
    Teams teams = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = json_string_value(json_array_get(list, i));
        for (int team = 1; name && team <= TEAMS_MAX; team++)
            if (strcasecmp(name, export_team_names[team]) == 0)
                teams |= (Teams)(1 << team);
    }
    return teams;
}

static bool read_own_keys(Progress *progress, const json_t *own, Error *err)
{
    int64_t next_id = 0;
    int current = progress->current;
    if (json_int_at(own, "Version") > EXPORT_VERSION)
        return fail(err, ERR_INVALID, "This battle was saved by a newer Toybox.");
    if (!json_may_int(own, "NextId", 1, INT32_MAX, &next_id, err) ||
        !json_may_choice(own, "CurrentTeam", export_team_names, &current, err))
        return fail(err, ERR_INVALID, "In Progress: %s", err->message);
    if (next_id > progress->next_id)
        progress->next_id = (EntityId)next_id;
    progress->current = (Team)current;
    progress->is_over = json_object_get(own, "Winners");
    progress->winners = teams_in(json_object_get(own, "Winners"));
    progress->resigned = teams_in(json_object_get(own, "Resigned"));
    read_bits(json_object_get(own, "FiredTriggers"), progress->fired, TRIGGERS_MAX);
    read_bits(json_object_get(own, "WokenConditions"), progress->woken, WATCHES_MAX);
    return true;
}

bool export_read_progress(Battle *battle, bool *is_paid, Error *err)
{
    const json_t *map = battle->scenario->source;
    const json_t *networks = json_object_get(map, "Networks");
    int32_t turn = count_in(json_object_get(json_object_get(map, "TeamsConfig"), "TurnNumber"));
    battle->progress.turn = turn > 1 ? turn : 1;
    *is_paid = json_bool_at(networks, "TeamIncomeApplied");
    read_networks(battle, networks);
    read_stats(&battle->progress, json_object_get(map, "Stats"));
    return read_own_keys(&battle->progress, json_object_get(map, "Progress"), err);
}
