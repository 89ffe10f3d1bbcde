/* The JSON files of a tactics game: types, tags, maps and their scripts, generators, campaigns and
 * the bots' weights. The written seeds have every key of the schemas. */
#include "base/text.h"
#include "games.h"
#include "overlay.h"

#define GAME "templates/tactics"

static void run(Slice input)
{
    overlay_try(GAME, input);
}

static void make_seeds(SeedSink *sink)
{
    const Pack *pack = games_ruleset(GAME)->pack;
    for (size_t i = 0; i < pack->files.count; i++) {
        if (!text_ends_with(pack->files.items[i].path, ".json"))
            continue;
        Buffer seed = { 0 };
        overlay_add_file(&seed, GAME, pack->files.items[i].path);
        sink(buffer_slice(&seed));
        buffer_free(&seed);
    }
}

const Target tactics_target = { "tactics", run, make_seeds, .has_json = true };
