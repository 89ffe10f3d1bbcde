#include "host/save_trial.h"

#include <inttypes.h>
#include <time.h>

#include "base/frames.h"
#include "game/game.h"

/* One worker checks pictures up to about this, within the time that one upload is allowed. */
enum { BATCH_BYTES = 8 << 20 };

static int64_t thread_ms(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (int64_t)used.tv_sec * 1000 + used.tv_nsec / 1000000;
}

static bool load_into_new_game(const Ruleset *ruleset, const Limits *limits, Slice save, Error *err)
{
    const Slice seed = slice_of("trial");
    const Request requests[] = {
        { .kind = REQUEST_SET_UP, .seat = OBSERVER, .data = seed },
        { .kind = REQUEST_JOIN, .seat = 0, .data = seed },
        { .kind = REQUEST_LOAD, .seat = 0, .data = save, .text = seed },
    };
    Game *game = game_new(ruleset, limits);
    Outcome outcome = { .verdict = VERDICT_ACCEPTED };
    for (size_t i = 0; outcome.verdict == VERDICT_ACCEPTED && i < COUNT_OF(requests); i++)
        game_handle(game, &requests[i], &outcome);
    bool ok = outcome.verdict == VERDICT_ACCEPTED ||
              fail(err, outcome.error.code == ERR_LIMIT ? ERR_LIMIT : ERR_INVALID,
                   "That save cannot be loaded here. %s", outcome.error.message);
    outcome_free(&outcome);
    game_free(game);
    return ok;
}

/* The real load is on the event loop, where a save made to be slow would hold up every table. */
bool save_trial_load(const Ruleset *ruleset, const Limits *limits, Slice save, Error *err)
{
    int64_t started = thread_ms();
    return load_into_new_game(ruleset, limits, save, err) &&
           (thread_ms() - started <= limits->save_load_ms ||
            fail(err, ERR_LIMIT, "A save may take at most %" PRId64 " ms to load.",
                 limits->save_load_ms));
}

bool save_trial_pictures(Media media, const Pictures *pictures, Error *err)
{
    Buffer batch = { 0 };
    bool ok = true;
    for (size_t i = 0; ok && i < pictures->count; i++) {
        frames_add(&batch, pictures->items[i].bytes);
        if (batch.size < BATCH_BYTES && i + 1 < pictures->count)
            continue;
        ok = media_check(media, buffer_slice(&batch), err);
        buffer_clear(&batch);
    }
    buffer_free(&batch);
    return ok || fail(err, err->code, "A picture in that file cannot be used. %s", err->message);
}
