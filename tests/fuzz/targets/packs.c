/* The other files of a pack: its manifest, set-up, rules and tests, with the lines that those type.
 * An input's first letter picks the game that they are laid over. */
#include "base/text.h"
#include "games.h"
#include "overlay.h"
#include "trial/test_file.h"

static const char *const games[] = { "templates/tabletop", "templates/script", "templates/tactics",
                                     "games/morris" };

static void run(Slice input)
{
    if (input.size > 0)
        overlay_try(games[(size_t)(input.data[0] - 'a') % COUNT_OF(games)], input);
}

static void make_seeds(SeedSink *sink)
{
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        const Pack *pack = games_ruleset(games[game])->pack;
        for (size_t i = 0; i < pack->files.count; i++) {
            const PackFile *file = &pack->files.items[i];
            bool is_quick_test =
                text_ends_with(file->path, TEST_ENDING) && !strstr(file->path, "bots");
            if (!is_quick_test && (strchr(file->path, '/') || !text_ends_with(file->path, ".json")))
                continue;
            Buffer seed = { 0 };
            buffer_printf(&seed, "%c\n", (char)('a' + game));
            overlay_add_file(&seed, games[game], file->path);
            sink(buffer_slice(&seed));
            buffer_free(&seed);
        }
    }
}

const Target packs_target = { "packs", run, make_seeds, .has_json = true };
