#include "host/packs/pack_trial.h"

#include <stdlib.h>

#include "exchange/pack_pictures.h"
#include "trial/sitting.h"
#include "trial/terminal.h"
#include "worker/rules.h"

static Sitting *sit_down(const Ruleset *ruleset, const Limits *limits)
{
    return sitting_new(
        (SittingPlan){ .runner = rules_runner_blocking(ruleset, limits), .forgets_log = true });
}

bool pack_trial_set_up(const Ruleset *ruleset, const Limits *limits, const char *entry,
                       const json_t *options, Error *err)
{
    Sitting *sitting = sit_down(ruleset, limits);
    bool ok = sitting_set_up(sitting, entry, options, err);
    sitting_free(sitting);
    return ok;
}

static bool is_reported(const Diagnostics *diagnostics, const char *file, long line)
{
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *found = &diagnostics->items[i];
        if (!found->warning && found->line == line && strcmp(found->file, file) == 0)
            return true;
    }
    return false;
}

/* A script's error is `file:line: message`, and then its traceback on further lines. */
static void report_failure(const Pack *pack, const Error *err, Diagnostics *diagnostics)
{
    char *text = memory_copy(err->message, strcspn(err->message, "\n"));
    char *colon = strchr(text, ':');
    char *rest = NULL;
    long line = colon ? strtol(colon + 1, &rest, 10) : 0;
    bool is_placed = line > 0 && line < INT32_MAX && strncmp(rest, ": ", 2) == 0;
    if (is_placed)
        *colon = '\0';
    Error told;
    error_set(&told, ERR_INVALID, "The set-up fails. %s", is_placed ? rest + 2 : text);
    const Marker *marker = ruleset_marker_in(pack);
    const char *whole = marker ? marker->file : MANIFEST;
    if (!is_placed || !is_reported(diagnostics, text, line))
        diagnostics_add(diagnostics, is_placed ? text : whole, is_placed ? (int)line : 1, 1,
                        told.message);
    free(text);
}

/* A game may well refuse to start until its players have chosen something, but not fail to. */
static bool seat_and_start(Sitting *sitting, const Ruleset *ruleset, Error *err)
{
    bool ok = true;
    for (int64_t seat = 0; ok && seat < terminal_least_players(ruleset); seat++) {
        char name[sizeof "Player " + INT_TEXT_SIZE] = "Player ";
        int_to_text(name + strlen(name), seat + 1);
        ok = sitting_join(sitting, name, false, err);
    }
    return (ok && sitting_start(sitting, err)) || err->code != ERR_FAULT;
}

static void try_modes(const Ruleset *ruleset, const Limits *limits, Diagnostics *diagnostics)
{
    const char *entry = NULL;
    json_t *options = NULL;
    json_object_foreach(ruleset->modes.options, entry, options) {
        Error err;
        if (json_object_size(options) == 0 || pack_trial_set_up(ruleset, limits, entry, NULL, &err))
            continue;
        error_set(&err, ERR_INVALID, "The mode \"%s\" cannot be set up. %.*s", entry,
                  (int)strcspn(err.message, "\n"), err.message);
        diagnostics_add(diagnostics, MANIFEST, 1, 1, err.message);
    }
}

/* In an engine's own menu, one entry that fails leaves the others to be played. */
static bool try_game(const Ruleset *ruleset, const Limits *limits, Diagnostics *diagnostics)
{
    const char *entry = ruleset->modes.menu ? NULL : ruleset_first_entry(ruleset);
    Sitting *sitting = sit_down(ruleset, limits);
    Error err;
    bool ok = sitting_set_up(sitting, entry, NULL, &err) &&
              (ruleset->rules || seat_and_start(sitting, ruleset, &err));
    sitting_free(sitting);
    if (ok)
        try_modes(ruleset, limits, diagnostics);
    else
        report_failure(ruleset->pack, &err, diagnostics);
    return ok || entry;
}

Ruleset *pack_trial_examine(const Catalog *catalog, const Limits *limits, Pack *pack,
                            const Pack *pictures, Diagnostics *diagnostics)
{
    Ruleset *ruleset = ruleset_new(pack, catalog->standard, engines, limits, diagnostics);
    bool ok = ruleset && rules_examine(ruleset, limits, diagnostics) &&
              try_game(ruleset, limits, diagnostics);
    /* A missing picture is allowed, since it may be one that was uploaded here. */
    if (ruleset)
        pack_pictures_find_missing(pack, pictures, diagnostics);
    size_t found = diagnostics->count;
    pack_pictures_find_altered(pictures, diagnostics);
    if (ok && diagnostics->count == found)
        return ruleset;
    ruleset_free(ruleset);
    return NULL;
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
    ruleset_free(pack_trial_examine(catalog, limits, copy_of(pack), pictures, diagnostics));
}
