/* What the server reads from its workers, any of which may have been taken over. An input's first
 * letter says which reader gets the rest. */
#include <stdlib.h>

#include "base/frames.h"
#include "fuzz.h"
#include "games.h"
#include "host/import/import.h"
#include "playtest.h"
#include "trial/terminal.h"
#include "worker/cards.h"
#include "worker/git.h"
#include "worker/rules.h"
#include "worker/wire.h"
#include "worker/zip.h"
#include "workers.h"

static Buffer reply;

static void reply_with_success(Slice answer)
{
    frames_add_number(&reply, ERR_NONE);
    buffer_add_slice(&reply, answer);
    workers_reply(buffer_slice(&reply));
}

static void require_parts(const Parts *parts)
{
    for (size_t i = 0; i < parts->list.count; i++) {
        require_text(slice_of(parts->list.items[i].key));
        if (parts->list.items[i].size > 0)
            require_json(parts_json(parts, &parts->list.items[i]));
    }
}

static void read_outcome(Slice body)
{
    Outcome outcome = { 0 };
    WireStop stop;
    if (wire_read_outcome(body, &outcome)) {
        require_text(slice_of(outcome.error.message));
        require_text(buffer_slice(&outcome.backup_name));
        require_parts(&outcome.sets);
        require_parts(&outcome.events);
    }
    if (wire_read_stop(body, &stop)) {
        wire_describe_stop(&stop, &reply);
        require_text(buffer_slice(&reply));
    }
    outcome_free(&outcome);
}

static void read_examination(Slice report)
{
    wire_add(&reply, WIRE_REPORT, report);
    workers_reply(buffer_slice(&reply));
    Pack *pack = pack_new("story");
    pack_add(pack, "story.lua", slice_of(""));
    pack_seal(pack);
    Diagnostics diagnostics = { 0 };
    const Limits *limits = fuzz_limits();
    Ruleset *ruleset = ruleset_new(pack, games_catalog()->standard, engines, limits, &diagnostics);
    if (rules_examine(ruleset, limits, &diagnostics)) {
        require_text(slice_of(ruleset->name));
        ruleset_entry_seats(ruleset, ruleset_first_entry(ruleset));
        ruleset_describe_entry(ruleset, "maps/a.json");
        REQUIRE(terminal_least_players(ruleset) <= SEATS_MAX);
    } else {
        REQUIRE(diagnostics_first_error(&diagnostics));
    }
    require_writable(diagnostics_list(&diagnostics, false, SIZE_MAX));
    diagnostics_free(&diagnostics);
    ruleset_free(ruleset);
}

static void read_files(Slice output)
{
    workers_reply(output);
    Pack *pack = pack_new("zip");
    Error err;
    bool ok = zip_unpack(slice_of(""), NULL, pack, &err);
    for (size_t i = 0; ok && i < pack->files.count; i++)
        REQUIRE(pack_path_is_safe(pack->files.items[i].path));
    if (!ok)
        require_reason(&err);
    pack_free(pack);
}

static void read_pictures(Slice output)
{
    workers_reply(output);
    Media media = { fuzz_limits() };
    Converted converted = { 0 };
    Fetched files[] = { { "" }, { "" } };
    Buffer storage = { 0 };
    Error err;
    if (!media_convert(media, slice_of(""), true, &converted, &err))
        require_reason(&err);
    if (!fetch_all(media, FETCHING_PUBLIC, files, COUNT_OF(files), &storage, &err))
        require_reason(&err);
    Slice face;
    for (Flaws flaws; cards_take_face(&output, &face, &flaws, &err);)
        continue;
    media_free_converted(&converted);
    buffer_free(&storage);
}

static void read_sheet(Slice answer)
{
    reply_with_success(answer);
    Draft draft = { 0 };
    Error err;
    if (cards_read((Media){ fuzz_limits() }, slice_of(""), NULL, &draft, NULL, &err))
        require_writable(json_incref(draft.warnings));
    else
        require_reason(&err);
    draft_free(&draft);
}

static void read_plan(Slice plan)
{
    frames_add_number(&reply, ERR_NONE);
    frames_add(&reply, plan);
    workers_reply(buffer_slice(&reply));
    Limits limits = *fuzz_limits();
    limits.pieces = 300;
    Import import = { games_catalog(), { &limits }, FETCHING_PUBLIC, "game.json", "secret" };
    Error err;
    bool ok = import_begin(&import, slice_of("{}"), &err);
    while (ok && import.next)
        ok = import_continue(&import, &err);
    if (ok)
        require_writable(json_incref(import.report));
    else
        require_reason(&err);
    import_free(&import);
}

static void read_branches(Slice list)
{
    enum { NAME_SIZE = 100 };
    reply_with_success(list);
    Repository repository = { "https://example.org/a.git", ROOT "/build/scratch" };
    Error err;
    json_t *branches = git_list_branches(&repository, NAME_SIZE, &err);
    if (branches)
        REQUIRE(
            json_object_get(json_object_get(branches, "commits"), json_text_at(branches, "main")));
    else
        require_reason(&err);
    json_decref(branches);
}

static const struct {
    char letter;
    void (*read)(Slice reply);
} readers[] = {
    { 'o', read_outcome }, { 'e', read_examination }, { 't', playtest_read },
    { 'f', read_files },   { 'p', read_pictures },    { 's', read_sheet },
    { 'i', read_plan },    { 'b', read_branches },
};

static void run(Slice input)
{
    for (size_t i = 0; i < COUNT_OF(readers) && input.size > 0; i++) {
        if (readers[i].letter == input.data[0])
            readers[i].read((Slice){ input.data + 1, input.size - 1 });
    }
    buffer_free(&reply);
}

static void seed_outcome(void *sink, const Request *request, const Outcome *outcome)
{
    enum { HEAD_BYTES = FRAMES_NUMBER_SIZE + 1 };
    Buffer wire = { 0 };
    wire_write_outcome(&wire, outcome);
    wire.data[HEAD_BYTES - 1] = 'o';
    (**(SeedSink **)sink)(buffer_part(&wire, HEAD_BYTES - 1, wire.size - HEAD_BYTES + 1));
    buffer_free(&wire);
}

static void seed_frames(SeedSink *sink, char letter, size_t numbers)
{
    Buffer seed = { 0 };
    buffer_add_char(&seed, letter);
    for (size_t i = 0; i < numbers; i++)
        frames_add_number(&seed, i > 0);
    for (size_t i = 0; i < 4; i++)
        frames_add(&seed, slice_of(i < 2 ? "art/a.png" : "game.json"));
    sink(buffer_slice(&seed));
    buffer_free(&seed);
}

static void make_seeds(SeedSink *sink)
{
    const Ruleset *script = games_ruleset("templates/script");
    sitting_free(games_begin(script, 2, seed_outcome, &sink));
    seed_frames(sink, 'f', 1);
    seed_frames(sink, 'p', 5);
}

const Target replies_target = { "replies", run, make_seeds, .has_json = true };
