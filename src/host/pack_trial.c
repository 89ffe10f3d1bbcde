#include "host/pack_trial.h"

#include "exchange/pack_pictures.h"
#include "game/game.h"

static void try_set_up(const Ruleset *ruleset, const Limits *limits, Diagnostics *diagnostics)
{
    Game *game = game_new(ruleset, limits);
    Outcome outcome = { 0 };
    game_handle(game, &(Request){ .kind = REQUEST_SET_UP, .seat = OBSERVER, .data = slice_of("") },
                &outcome);
    if (outcome.verdict != VERDICT_ACCEPTED) {
        error_set(&outcome.error, ERR_INVALID, "The set-up fails. %s", outcome.error.message);
        diagnostics_add(diagnostics, MANIFEST, 1, 1, outcome.error.message);
    }
    outcome_free(&outcome);
    game_free(game);
}

static Pack *copy_of(const Pack *pack)
{
    Pack *copy = pack_new(pack->id);
    for (size_t i = 0; i < pack->files.count; i++) {
        const PackFile *file = &pack->files.items[i];
        pack_add(copy, file->path, (Slice){ file->data, file->size });
    }
    pack_seal(copy);
    return copy;
}

void pack_trial_run(const Catalog *catalog, const Limits *limits, const Pack *pack,
                    const Pack *pictures, Diagnostics *diagnostics)
{
    Ruleset *ruleset = ruleset_new(copy_of(pack), catalog->standard, engines, limits, diagnostics);
    if (ruleset) {
        try_set_up(ruleset, limits, diagnostics);
        pack_pictures_find_missing(pack, pictures, diagnostics);
    }
    pack_pictures_find_altered(pictures, diagnostics);
    ruleset_free(ruleset);
}
