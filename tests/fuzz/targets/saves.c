/* Save files, snapshots and log entries, in every engine. An input's first letter picks the game,
 * and its second the Form of the rest. Whatever is accepted is then played on. */
#include <sodium.h>

#include "base/frames.h"
#include "fuzz.h"
#include "games.h"
#include "host/tables/save_file.h"
#include "support/tabletop_player.h"

typedef enum {
    FORM_PLAIN = 'p',  /* a save file as it is */
    FORM_FRAMED = 'f', /* a save on a line, and the pictures' frames; the rest is added here */
    FORM_LOG = 'l',    /* a snapshot on a line, which may be empty, and then an entry a line */
} Form;

enum { MOVES = 6, LOG_BYTES_MAX = 12000 };

static const char *const games[] = { "games/empty-table", "games/liars-dice", "games/morris",
                                     "templates/tactics", "templates/story" };

static json_t *view_of(Sitting *sitting, Viewer seat)
{
    const Parts *items = &sitting_ask(sitting, (Request){ REQUEST_VIEW, seat })->sets;
    json_t *view = json_object();
    for (size_t i = 0; i < items->list.count; i++)
        json_object_set_new(view, items->list.items[i].key,
                            json_parse_stored(parts_json(items, &items->list.items[i])));
    return view;
}

static void play_on(const Ruleset *ruleset, Sitting *sitting, int moves, int64_t seed)
{
    Rng rng = rng_from_seed(seed);
    for (int i = 0; !ruleset->engine->bots && i < moves; i++) {
        json_t *view = view_of(sitting, 0);
        json_t *action = tabletop_random_action(view, &rng);
        Buffer text = { 0 };
        Error err;
        json_write(&text, action);
        sitting_act(sitting, 0, buffer_slice(&text), &err);
        buffer_free(&text);
        json_decref(action);
        json_decref(view);
    }
    games_play_at_random(ruleset, sitting, moves);
}

static void load(const Ruleset *ruleset, Slice save)
{
    Sitting *sitting = games_begin(ruleset, 1, games_check_outcome, NULL);
    Buffer before = { 0 };
    Buffer after = { 0 };
    games_take_snapshot(sitting, &before);
    Request request = { REQUEST_LOAD, .text = slice_of("Save"), .data = save, .by_host = true };
    if (sitting_ask(sitting, request)->verdict == VERDICT_ACCEPTED) {
        play_on(ruleset, sitting, MOVES, (int64_t)save.size);
        games_require_recovery(ruleset, sitting);
        sitting_ask(sitting, (Request){ REQUEST_REWIND, .by_host = true });
    } else {
        games_take_snapshot(sitting, &after);
        require_same(buffer_slice(&before), buffer_slice(&after));
    }
    buffer_free(&after);
    buffer_free(&before);
    sitting_free(sitting);
}

static void upload(const Ruleset *ruleset, Slice bytes)
{
    SaveFile file = { 0 };
    Error err;
    if (save_file_read(&file, bytes, fuzz_limits(), &err)) {
        require_text(slice_of(file.name));
        game_read_version(buffer_slice(&file.save), (char[PACK_VERSION_SIZE]){ 0 });
        load(ruleset, buffer_slice(&file.save));
    } else {
        require_reason(&err);
    }
    save_file_free(&file);
}

/* The checksum would stop every change to a real file. */
static void frame_and_upload(const Ruleset *ruleset, Slice parts)
{
    Buffer file = { 0 };
    buffer_add_text(&file, "\x89Toybox save\r\n\x1a\n");
    frames_add_number(&file, 1);
    frames_add(&file, slice_of("Save"));
    frames_add(&file, fuzz_take_until(&parts, "\n"));
    frames_add_number(&file, parts.size > 0);
    uint8_t checksum[16];
    crypto_generichash(checksum, sizeof checksum, (uint8_t *)file.data, file.size, NULL, 0);
    frames_add(&file, (Slice){ (char *)checksum, sizeof checksum });
    buffer_add_slice(&file, parts);
    upload(ruleset, buffer_slice(&file));
    buffer_free(&file);
}

/* As a replay and an undo would, each with the last entry. */
static void go_back(Sitting *sitting, Slice entry)
{
    Buffer list = { 0 };
    buffer_printf(&list, "[%.*s]", (int)entry.size, entry.data);
    for (int turn = 0; turn < 2; turn++)
        sitting_ask(sitting, (Request){ REQUEST_STEP, .data = buffer_slice(&list) });
    sitting_ask(sitting, (Request){ REQUEST_REWIND, .recalled = { entry, slice_of("[]") },
                                    .by_host = true });
    buffer_free(&list);
}

static void recover(const Ruleset *ruleset, Slice log)
{
    Slice snapshot = fuzz_take_until(&log, "\n");
    Slice last = slice_of("");
    Buffer entries = { 0 };
    while (log.size > 0)
        frames_add(&entries, last = fuzz_take_until(&log, "\n"));
    Sitting *sitting = sitting_new(
        (SittingPlan){ runner_local(game_new(ruleset, fuzz_limits())), .forgets_log = true });
    Request request = { REQUEST_RESTORE, .data = snapshot, .text = buffer_slice(&entries) };
    const Outcome *outcome = sitting_ask(sitting, request);
    if (outcome->verdict == VERDICT_REFUSED) {
        require_reason(&outcome->error);
    } else if (outcome->seats & audience_of(0)) {
        go_back(sitting, last);
        play_on(ruleset, sitting, MOVES, (int64_t)snapshot.size);
    }
    sitting_free(sitting);
    buffer_free(&entries);
}

static void run(Slice input)
{
    if (input.size < 2)
        return;
    const Ruleset *ruleset = games_ruleset(games[(size_t)(input.data[0] - 'a') % COUNT_OF(games)]);
    Slice rest = { input.data + 2, input.size - 2 };
    if (input.data[1] == FORM_LOG)
        recover(ruleset, rest);
    else if (input.data[1] == FORM_FRAMED)
        frame_and_upload(ruleset, rest);
    else
        upload(ruleset, rest);
}

static void note_entry(void *log, const Request *request, const Outcome *outcome)
{
    if (outcome->verdict == VERDICT_ACCEPTED)
        buffer_printf(log, "\n%.*s", (int)outcome->text.size, outcome->text.data);
}

static void give(SeedSink *sink, size_t game, Form form, Slice head, Slice tail)
{
    Buffer seed = { 0 };
    buffer_printf(&seed, "%c%c%.*s", (char)('a' + game), form, (int)head.size, head.data);
    buffer_add_slice(&seed, tail);
    if (seed.size <= LOG_BYTES_MAX)
        sink(buffer_slice(&seed));
    buffer_free(&seed);
}

static void seed_game(SeedSink *sink, size_t game, int moves, int64_t seed)
{
    const Ruleset *ruleset = games_ruleset(games[game]);
    Buffer log = { 0 };
    Buffer snapshot = { 0 };
    Sitting *sitting = games_begin(ruleset, 2, note_entry, &log);
    play_on(ruleset, sitting, moves, seed);
    games_take_snapshot(sitting, &snapshot);
    buffer_clear(&log);
    play_on(ruleset, sitting, 2, seed + 1);
    give(sink, game, FORM_LOG, buffer_slice(&snapshot), buffer_slice(&log));
    const Outcome *saved = sitting_ask(sitting, (Request){ REQUEST_SAVE });
    give(sink, game, seed % 2 ? FORM_FRAMED : FORM_PLAIN, buffer_slice(&saved->text), (Slice){ 0 });
    sitting_free(sitting);
    buffer_free(&snapshot);
    buffer_free(&log);
}

static void make_seeds(SeedSink *sink)
{
    enum { TABLETOP_SEEDS = 6, TABLETOP_MOVES = 60 };
    for (int64_t seed = 0; seed < TABLETOP_SEEDS; seed++)
        seed_game(sink, 0, TABLETOP_MOVES, seed);
    for (size_t game = 1; game < COUNT_OF(games); game++)
        seed_game(sink, game, MOVES, 0);
}

const Target saves_target = { "saves", run, make_seeds, .has_json = true };
