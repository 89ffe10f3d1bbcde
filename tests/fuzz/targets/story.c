/* What players type into a story, a command a line. An input's first letter picks the story, and a
 * line that begins with `@` is the second player's. */
#include <stdlib.h>

#include "base/text.h"
#include "base/writer.h"
#include "fuzz.h"
#include "games.h"
#include "trial/test_file.h"

enum {
    LINES_MAX = 12,

    /* A game takes as long to open as a hundred commands do, so each serves for many inputs. */
    INPUTS_PER_GAME = 200,
};

static const char *const stories[] = {
    "tests/stories/parser", "tests/stories/house",   "tests/stories/village",
    "tests/stories/tower",  "tests/stories/dungeon", "tests/fuzz/recital",
};

static Sitting *game_at_start(size_t story)
{
    static Sitting *sittings[COUNT_OF(stories)];
    static int inputs[COUNT_OF(stories)];
    if (inputs[story]++ % INPUTS_PER_GAME == 0) {
        sitting_free(sittings[story]);
        sittings[story] = games_begin(games_ruleset(stories[story]), 2, games_check_outcome, NULL);
        REQUIRE(sittings[story]);
    }
    Request rewind = { REQUEST_REWIND, .by_host = true };
    while (sitting_ask(sittings[story], rewind)->verdict == VERDICT_ACCEPTED)
        continue;
    return sittings[story];
}

static void type(Sitting *sitting, Slice bytes)
{
    Viewer seat = bytes.size > 0 && bytes.data[0] == '@';
    char *line = fuzz_text(bytes);
    Buffer action = { 0 };
    writer_begin(&action);
    writer_text(&action, "verb", "type");
    writer_text(&action, "text", line + seat);
    writer_end(&action);
    Error err;

    /* Nothing that a player types is the story's fault. */
    if (!sitting_act(sitting, seat, buffer_slice(&action), &err) && err.code == ERR_FAULT)
        fuzz_fail(__FILE__, __LINE__, err.message);
    buffer_free(&action);
    free(line);
}

static void run(Slice input)
{
    if (input.size == 0)
        return;
    Sitting *sitting = game_at_start((size_t)(input.data[0] - 'a') % COUNT_OF(stories));
    fuzz_take_until(&input, "\n");
    for (int lines = 0; input.size > 0 && lines < LINES_MAX; lines++)
        type(sitting, fuzz_take_until(&input, "\n"));
}

static void seed_test(SeedSink *sink, size_t story, const PackFile *file)
{
    TestFile test = { 0 };
    Diagnostics diagnostics = { 0 };
    Buffer seed = { 0 };
    REQUIRE(test_file_read(&test, games_ruleset(stories[story])->pack, file, &diagnostics));
    buffer_printf(&seed, "%c\n", (char)('a' + story));
    for (size_t i = 0; i < test.steps.count; i++) {
        if (test.steps.items[i].kind == STEP_TYPE)
            buffer_printf(&seed, "%s\n", test.steps.items[i].text);
    }
    sink(buffer_slice(&seed));
    buffer_free(&seed);
    test_file_free(&test);
}

/* The commands of the stories' own tests. */
static void make_seeds(SeedSink *sink)
{
    for (size_t story = 0; story < COUNT_OF(stories); story++) {
        const Pack *pack = games_ruleset(stories[story])->pack;
        for (size_t i = 0; i < pack->files.count; i++) {
            if (text_ends_with(pack->files.items[i].path, TEST_ENDING))
                seed_test(sink, story, &pack->files.items[i]);
        }
    }
}

const Target story_target = { "story", run, make_seeds };
