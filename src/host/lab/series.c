/* Reads and checks what the lab is asked to have bots play. */
#include <inttypes.h>
#include <sodium.h>

#include "host/lab/lab.h"
#include "trial/terminal.h"

enum {
    SHORT_SEEDS = 1000000000,
    TURN_LIMIT = 10000,
};

/* True when one of the description's `list` is that text, or has it as its `key`. */
static bool has_among(const Ruleset *ruleset, const char *list, const char *name)
{
    size_t index = 0;
    const json_t *each = NULL;
    json_array_foreach(json_object_get(ruleset->description, list), index, each) {
        if (strcmp(json_is_string(each) ? json_string_value(each) : json_text_at(each, "key"),
                   name) == 0)
            return true;
    }
    return false;
}

bool lab_series_fits(const json_t *series, const RunSide *side, Error *err)
{
    const Ruleset *ruleset = side->ruleset;
    const char *entry = json_string_value(json_object_get(series, "entry"));
    if (entry && !ruleset_find_entry(ruleset, entry))
        return fail(err, ERR_NOT_FOUND, "%s has no map or mode \"%.80s\".", side->label, entry);
    size_t index = 0;
    json_t *value = NULL;
    json_array_foreach(json_object_get(series, "bots"), index, value) {
        if (!has_among(ruleset, "bots", json_string_value(value)))
            return fail(err, ERR_NOT_FOUND, "%s has no bot called \"%.80s\".", side->label,
                        json_string_value(value));
    }
    const char *key = NULL;
    json_object_foreach(json_object_get(series, "options"), key, value) {
        if (!has_among(ruleset, "options", key))
            return fail(err, ERR_NOT_FOUND, "%s has no option called \"%.80s\".", side->label, key);
    }
    int64_t players = json_int_at(series, "players");
    int64_t least = terminal_least_players(ruleset);
    int64_t most = json_int_at(json_object_get(ruleset->description, "seats"), "max");
    return (players >= least && (most < 1 || players <= most)) ||
           fail(err, ERR_INVALID, "%s is for %" PRId64 " to %" PRId64 " players.", side->label,
                least, most);
}

static bool check_bots(const json_t *bots, Error *err)
{
    bool ok = json_array_size(bots) > 0 && json_array_size(bots) <= SEATS_MAX;
    for (size_t i = 0; ok && i < json_array_size(bots); i++)
        ok = json_is_string(json_array_get(bots, i));
    return ok || fail(err, ERR_INVALID, "\"bots\" must list 1 to %d names.", SEATS_MAX);
}

json_t *lab_read_series(Call *call, const Ruleset *ruleset)
{
    const json_t *body = call->body;
    Error *err = &call->error;
    const json_t *bots = json_object_get(body, "bots");
    const json_t *options = json_object_get(body, "options");
    const char *entry = ruleset_first_entry(ruleset);
    int64_t seed = randombytes_uniform(SHORT_SEEDS);
    int64_t players = terminal_least_players(ruleset);
    bool ok = (json_object_get(ruleset->description, "bots") ||
               fail(err, ERR_INVALID, "%s has no bots to play it.", ruleset->name)) &&
              (!bots || check_bots(bots, err)) &&
              (!options || json_is_object(options) ||
               fail(err, ERR_INVALID, "\"options\" must be an object.")) &&
              json_may_text(body, "entry", &entry, err) &&
              json_may_int(body, "seed", -JSON_SAFE_INT, JSON_SAFE_INT, &seed, err) &&
              json_may_int(body, "players", 1, SEATS_MAX, &players, err);
    if (!ok)
        return NULL;
    if (ruleset_entry_seats(ruleset, entry))
        players = ruleset_entry_seats(ruleset, entry);
    return json_pack("{sI so sI ss* so si sb}", "seed", (json_int_t)seed, "bots",
                     bots ? json_deep_copy(bots) : json_pack("[s]", "random"), "players",
                     (json_int_t)players, "entry", entry, "options",
                     options ? json_deep_copy(options) : json_object(), "turn_limit", TURN_LIMIT,
                     "counts", true);
}
