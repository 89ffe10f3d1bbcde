#include "cli/opening.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/profiles.h"
#include "exchange/pack_open.h"
#include "exchange/pack_pictures.h"
#include "trial/terminal.h"
#include "worker/rules.h"

enum { SHORT_SEEDS = 1000000000 };

Opening opening_new(const char *command)
{
    return (Opening){ .command = command,
                      .seed = randombytes_uniform(SHORT_SEEDS),
                      .bots = json_array(),
                      .options = json_object() };
}

void opening_free(Opening *opening)
{
    json_decref(opening->bots);
    json_decref(opening->options);
    ruleset_free(opening->ruleset);
    catalog_free(opening->catalog);
}

static bool read_bots(json_t *bots, char *list)
{
    text_repair(list);
    json_array_clear(bots);
    char *rest = NULL;
    const char *between = strstr(list, ".json") ? "," : ", "; /* a file's name may have spaces */
    for (char *name = strtok_r(list, between, &rest); name; name = strtok_r(NULL, between, &rest))
        json_array_append_new(bots, json_string(name + strspn(name, " ")));
    return json_array_size(bots) > 0;
}

bool opening_read_flag(Opening *opening, int option)
{
    Error err = { 0 };
    if (option == 's' && !text_to_int(optarg, &opening->seed))
        error_set(&err, ERR_INVALID, "--seed must be a whole number");
    if (option == 'b' && !read_bots(opening->bots, optarg))
        error_set(&err, ERR_INVALID, "--bots must name at least one");
    if (option == 'p' && (!text_to_int(optarg, &opening->players) || opening->players < 1))
        error_set(&err, ERR_INVALID, "--players must be a whole number, and at least 1");
    if (option == 'o')
        terminal_set_option(opening->options, optarg, &err);
    if (option == 'm') {
        text_repair(optarg);
        opening->entry = optarg;
    }
    opening->json |= option == 'j';
    if (err.code != ERR_NONE)
        cli_wrong_call(opening->command, "%s", err.message);
    return err.code == ERR_NONE && option != '?';
}

Ruleset *opening_compile(const Catalog *catalog, Pack *pack, const char *path)
{
    Diagnostics found = { 0 };
    pack_free(pack_pictures_take(pack));
    Ruleset *ruleset = ruleset_new(pack, catalog->standard, engines, &catalog->limits, &found);
    if (ruleset && rules_examine(ruleset, &catalog->limits, &found)) {
        diagnostics_free(&found);
        return ruleset;
    }
    Diagnostics placed = { 0 };
    diagnostics_move(&placed, &found, path);
    diagnostics_print(&placed, stderr);
    diagnostics_free(&placed);
    ruleset_free(ruleset);
    return NULL;
}

/* True when one of `list` is that text, or has it as its `key`. All of them are added to `all`. */
static bool is_among(const json_t *list, const char *wanted, Buffer *all)
{
    bool found = false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *each = json_array_get(list, i);
        const char *name =
            json_is_string(each) ? json_string_value(each) : json_text_at(each, "key");
        buffer_printf(all, i > 0 ? ", %s" : "%s", name);
        found |= strcmp(name, wanted) == 0;
    }
    return found;
}

static bool check_name(const Opening *opening, const char *list, const char *name, Error *err)
{
    Buffer all = { 0 };
    bool found =
        is_among(json_object_get(opening->ruleset->description, list), name, &all) ||
        fail(err, ERR_NOT_FOUND, "%s has no \"%s\" among its %s: %s", opening->ruleset->name, name,
             list, all.size ? buffer_text(&all) : "it has none");
    buffer_free(&all);
    return found;
}

/* `--option players=3` is understood too, unless the game has such an option itself. */
static bool check_options(Opening *opening, Error *err)
{
    if (json_object_get(opening->options, "players") &&
        !check_name(opening, "options", "players", err)) {
        if (!json_need_int(opening->options, "players", 1, SEATS_MAX, &opening->players, err))
            return false;
        json_object_del(opening->options, "players");
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(opening->options, key, value) {
        if (!check_name(opening, "options", key, err))
            return false;
    }
    return true;
}

static bool settle_players(Opening *opening, int64_t people, Error *err)
{
    int64_t least = terminal_least_players(opening->ruleset);
    int64_t most = json_int_at(json_object_get(opening->ruleset->description, "seats"), "max");
    most = most < 1 || most > SEATS_MAX ? SEATS_MAX : most;
    if (ruleset_entry_seats(opening->ruleset, opening->entry))
        least = most = ruleset_entry_seats(opening->ruleset, opening->entry);
    int64_t named = people + (int64_t)json_array_size(opening->bots);
    if (opening->players == 0)
        opening->players = named < least ? least : named > most ? most : named;
    return (opening->players >= least && opening->players <= most) ||
           fail(err, ERR_INVALID, "%s is for %" PRId64 " to %" PRId64 " players",
                opening->ruleset->name, least, most);
}

const char *opening_trim_entry(const Opening *opening, const char *path, const char *entry)
{
    if (!ruleset_describe_entry(opening->ruleset, entry) && text_starts_with(entry, path))
        entry += strlen(path) + strspn(entry + strlen(path), "/");
    return entry + (text_starts_with(entry, "./") ? strlen("./") : 0);
}

static bool check_entry(Opening *opening, const char *path, Error *err)
{
    const Ruleset *ruleset = opening->ruleset;
    const char *entry = opening->entry;
    if (!entry)
        return true;
    entry = opening_trim_entry(opening, path, entry);
    const json_t *item = ruleset_describe_entry(ruleset, entry);
    if (!item && !pack_file(ruleset->pack, entry))
        return fail(err, ERR_NOT_FOUND, "%s has no map or mode \"%s\"", ruleset->name, entry);
    opening->entry = entry;
    return !json_object_get(item, "problem") ||
           fail(err, ERR_INVALID, "%s", json_text_at(item, "problem"));
}

bool opening_load(Opening *opening, const char *path, int64_t people, Error *err)
{
    opening->catalog = cli_open_catalog(err);
    char *id = pack_id_for(path);
    Pack *pack = opening->catalog ? pack_open(id, path, err) : NULL;
    free(id);
    if (!pack || !profiles_adopt(opening->bots, pack, err)) {
        pack_free(pack);
        return false;
    }
    opening->ruleset = opening_compile(opening->catalog, pack, path);
    if (!opening->ruleset)
        return fail(err, ERR_INVALID, "%s cannot be played until that is put right", path);
    for (size_t i = 0; i < json_array_size(opening->bots); i++) {
        if (!check_name(opening, "bots", json_string_value(json_array_get(opening->bots, i)), err))
            return false;
    }
    return check_entry(opening, path, err) && check_options(opening, err) &&
           settle_players(opening, people, err);
}
