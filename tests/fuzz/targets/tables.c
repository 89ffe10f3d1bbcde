/* The `env` and `meta` tables of a tactics game, and the settings and menus that come of them. */
#include "overlay.h"

#define GAME "templates/tactics"

static void run(Slice input)
{
    overlay_try(GAME, input);
}

static void make_seeds(SeedSink *sink)
{
    static const char *const files[][2] = {
        { GAME, "env" },
        { GAME, "meta" },
        { "games/supply-lines", "maps/meta" },
        { "games/packet-pirates", "meta" },
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Buffer seed = { 0 };
        overlay_add_file(&seed, files[i][0], files[i][1]);
        sink(buffer_slice(&seed));
        buffer_free(&seed);
    }
}

const Target tables_target = { "tables", run, make_seeds };
