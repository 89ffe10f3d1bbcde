#include "overlay.h"

#include <stdlib.h>

#include "base/text.h"
#include "games.h"
#include "trial/test_file.h"
#include "trial/test_run.h"

#define MARK "== "

enum { MOVES = 8 };

void overlay_add_file(Buffer *files, const char *folder, const char *path)
{
    const PackFile *file = pack_file(games_ruleset(folder)->pack, path);
    REQUIRE(file);
    buffer_printf(files, MARK "%s\n%.*s\n", path, (int)file->size, file->data);
}

static bool has_path(const Pack *unsealed, const char *path)
{
    for (size_t i = 0; i < unsealed->files.count; i++) {
        if (strcmp(unsealed->files.items[i].path, path) == 0)
            return true;
    }
    return false;
}

/* The game's own tests are left out, for speed. */
static Pack *lay_over(const Pack *base, Slice files)
{
    Pack *pack = pack_new("fuzz");
    fuzz_take_until(&files, MARK);
    while (files.size > 0) {
        Slice file = fuzz_take_until(&files, "\n" MARK);
        char *path = fuzz_text(fuzz_take_until(&file, "\n"));
        if (pack_path_is_safe(path) && !strcasestr(path, ".lua") && !has_path(pack, path))
            pack_add(pack, path, file);
        free(path);
    }
    for (size_t i = 0; i < base->files.count; i++) {
        const PackFile *file = &base->files.items[i];
        if (!has_path(pack, file->path) && !text_ends_with(file->path, TEST_ENDING))
            pack_add(pack, file->path, (Slice){ file->data, file->size });
    }
    pack_seal(pack);
    return pack;
}

static Runner *new_runner(void *context, const Ruleset *ruleset)
{
    return runner_local(game_new(ruleset, fuzz_limits()));
}

static void run_tests(const Ruleset *ruleset, Diagnostics *diagnostics)
{
    Buffer seen = { 0 };
    for (size_t i = 0; i < ruleset->pack->files.count; i++) {
        const PackFile *file = &ruleset->pack->files.items[i];
        if (text_ends_with(file->path, TEST_ENDING))
            test_run(ruleset, &(TestPlan){ new_runner }, file, diagnostics, &seen);
    }
    buffer_free(&seen);
    if (ruleset->engine->run_own_tests)
        json_decref(ruleset->engine->run_own_tests(ruleset->rules));
}

static void examine(const Ruleset *ruleset, Diagnostics *diagnostics)
{
    if (ruleset->engine->check)
        ruleset->engine->check(ruleset->rules, diagnostics);
    if (ruleset->engine->survey)
        ruleset->engine->survey(ruleset->rules, ruleset->description);
    require_writable(json_incref(ruleset->description));
}

static void play(const Ruleset *ruleset)
{
    Sitting *sitting = games_begin(ruleset, 2, games_check_outcome, NULL);
    if (!sitting)
        return;
    games_play_at_random(ruleset, sitting, MOVES);
    games_require_recovery(ruleset, sitting);
    const Outcome *exported = sitting_ask(sitting, (Request){ REQUEST_EXPORT, .by_host = true });
    if (exported->verdict == VERDICT_ANSWERED)
        require_json(buffer_slice(&exported->text));
    sitting_free(sitting);
}

void overlay_try(const char *folder, Slice files)
{
    Diagnostics diagnostics = { 0 };
    Ruleset *ruleset = games_compile(lay_over(games_ruleset(folder)->pack, files), &diagnostics);
    REQUIRE(ruleset || diagnostics_first_error(&diagnostics));
    if (ruleset) {
        examine(ruleset, &diagnostics);
        run_tests(ruleset, &diagnostics);
        play(ruleset);
    }
    for (size_t i = 0; i < diagnostics.count; i++) {
        const Diagnostic *found = &diagnostics.items[i];
        require_text(slice_of(found->error.message));
        REQUIRE(*found->error.message && found->line >= 1 && found->column >= 1);
    }
    ruleset_free(ruleset);
    diagnostics_free(&diagnostics);
}
