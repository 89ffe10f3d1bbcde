#include "host/cluster/cluster.h"
#include "host/packs/games.h"
#include "host/publishing/publishing.h"

enum { DIAGNOSTICS_SHOWN = 100 };

json_t *describing_progress(const Listing *listing)
{
    static const char *const names[] = { NULL, "asking", "fetching", "checking", "storing" };
    int step = listing->step;
    if (step == STEP_NONE && cluster_reaches(listing->host, listing->worked_at))
        step = (int)listing->step_there;
    if (step == STEP_NONE)
        return json_null();
    return json_pack("{ss si}", "step", names[step], "percent",
                     step == STEP_FETCHING ? (int)listing->percent : 0);
}

static json_t *other_branches(const Listing *listing)
{
    json_t *names = json_array();
    const char *name = NULL;
    json_t *commit = NULL;
    json_object_foreach(json_object_get(listing->branches, "commits"), name, commit) {
        if (strcmp(name, json_text_at(listing->branches, "main")) != 0)
            json_array_append_new(names, json_string(name));
    }
    return names;
}

static json_t *describe_pack(const Listing *listing, const Edition *edition, const Account *reader)
{
    json_t *pack =
        json_pack("{sI sb so}", "id", (json_int_t)listing->number, "mine",
                  listing_is_managed_by(listing, reader), "progress", describing_progress(listing));
    if (listing->origin == ORIGIN_GIT)
        json_object_set_new(pack, "git",
                            json_pack("{ss ss so ss ss sI}", "url", listing->place, "main",
                                      json_text_at(listing->branches, "main"), "branches",
                                      other_branches(listing), "branch", edition->branch, "commit",
                                      edition->commit, "checked", (json_int_t)listing->checked));
    return pack;
}

static void add_ruleset(json_t *game, const Ruleset *ruleset)
{
    static const char *const shown[] = { "seats", "options", "bots", "rated", "menu", "message" };
    json_object_update_new(game, json_pack("{ss ss ss ss}", "name", ruleset->name, "about",
                                           ruleset->about, "engine", ruleset->engine->name,
                                           "version", ruleset->pack->version));
    if (ruleset->cover)
        json_object_set_new(game, "cover", json_string(ruleset->cover));
    for (size_t i = 0; i < COUNT_OF(shown); i++)
        json_object_set(game, shown[i], json_object_get(ruleset->description, shown[i]));
}

json_t *describing_game(const Listing *listing, const Account *reader)
{
    const Edition *edition = listing_chosen(listing, reader->id);
    const Ruleset *main = listing->editions.items[0]->ruleset;
    json_t *game = json_pack(
        "{ss ss ss ss sb sb so so}", "id", listing->id, "name", listing->id, "about", "", "engine",
        "", "playable", edition->ruleset != NULL, "behind", edition->ruleset && edition->is_behind,
        "errors", diagnostics_list(&edition->found, false, DIAGNOSTICS_SHOWN), "warnings",
        diagnostics_list(&edition->found, true, DIAGNOSTICS_SHOWN));
    if (edition->ruleset || main)
        add_ruleset(game, edition->ruleset ? edition->ruleset : main);
    if (listing->number)
        json_object_set_new(game, "pack", describe_pack(listing, edition, reader));
    if (listing->publication)
        json_object_set_new(game, "published", publishing_describe(listing, reader));
    return game;
}
