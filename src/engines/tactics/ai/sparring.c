#include "engines/tactics/ai/sparring.h"

#include <string.h>

#include "engines/tactics/ai/duel.h"
#include "engines/tactics/ai/random.h"
#include "engines/tactics/ai/roster.h"
#include "engines/tactics/ai/weights.h"

static const char usual_profile[] = "Standard";

/* Each product gets a weight of its own, so that training can learn what is worth buying. */
static json_t *describe_mode(const Mode *mode)
{
    const json_t *profile = bot_find_profile(mode, usual_profile);
    json_t *modules = weights_merge(mode, profile);
    json_t *products = json_array();
    for (size_t i = 0; i < mode->type_count; i++)
        if (mode->types[i].purchasable)
            json_array_append_new(products, json_string(mode->types[i].name));
    return json_pack("{so so sO* s[]}", "modules", modules, "products", products, "overrides",
                     weights_member(profile, "EntityOverrides"), "maps");
}

/* A map with a script inside is a test of the rules, and no match. */
static json_t *survey_modes(Realm *realm)
{
    json_t *modes = json_object();
    const json_t *paths = realm_maps(realm);
    for (size_t i = 0; i < json_array_size(paths); i++) {
        Error err;
        const Scenario *scenario =
            realm_map(realm, json_string_value(json_array_get(paths, i)), &err);
        if (!scenario || json_object_get(scenario->source, "Test") || !duel_is_playable(scenario))
            continue;
        const char *id = scenario->mode->id;
        if (!json_object_get(modes, id))
            json_object_set_new(modes, id, describe_mode(scenario->mode));
        json_array_append(json_object_get(json_object_get(modes, id), "maps"),
                          json_array_get(paths, i));
    }
    return json_pack("{so}", "modes", modes);
}

/* `*read` is a profile that the caller must release, or NULL. */
static bool find_player(const Pack *pack, const Mode *mode, const json_t *given, Player *player,
                        json_t **read, Error *err)
{
    const char *name = json_string_value(given);
    *player = (Player){ name && strcmp(name, RANDOM_BOT) == 0, SKILL_STANDARD, given };
    if (!name || player->is_random)
        return true;
    bool ok = roster_find(pack, name, &player->skill, read, err);
    player->profile = *read ? *read : bot_find_profile(mode, usual_profile);
    return ok;
}

static json_t *play_bout(const Scenario *scenario, const Player players[2], const json_t *request,
                         int64_t place, Error *err)
{
    int64_t games = json_int_at(request, "games");
    json_int_t results[DUEL_DRAWN + 1] = { 0 };
    json_int_t turns = 0;
    Duel *duel = duel_new(scenario, players);
    bool ok = true;
    for (int64_t game = place * games; ok && game < (place + 1) * games; game++) {
        DuelOutcome outcome = { 0 };
        ok = duel_play(duel, json_int_at(request, "seed"), game, &outcome, err);
        results[outcome.result]++;
        turns += outcome.turns;
    }
    duel_free(duel);
    return ok ? json_pack("{sI sI sI sI}", "won", results[DUEL_FIRST_WON], "lost",
                          results[DUEL_SECOND_WON], "drawn", results[DUEL_DRAWN], "turns", turns)
              : NULL;
}

json_t *sparring_answer(Realm *realm, const Pack *pack, const json_t *request, int64_t number)
{
    const json_t *maps = json_object_get(request, "maps");
    if (json_array_size(maps) == 0)
        return survey_modes(realm);
    size_t place = (size_t)number % json_array_size(maps);
    const json_t *challenger = json_array_get(json_object_get(request, "challengers"),
                                              (size_t)number / json_array_size(maps));
    Error err;
    Player players[2];
    json_t *read[2] = { 0 };
    json_t *report = NULL;
    const Scenario *scenario =
        realm_map(realm, json_string_value(json_array_get(maps, place)), &err);
    if (scenario && find_player(pack, scenario->mode, challenger, &players[0], &read[0], &err) &&
        find_player(pack, scenario->mode, json_object_get(request, "rival"), &players[1], &read[1],
                    &err))
        report = play_bout(scenario, players, request, (int64_t)place, &err);
    json_decref(read[0]);
    json_decref(read[1]);
    return report ? report : json_pack("{ss}", "fault", err.message);
}
