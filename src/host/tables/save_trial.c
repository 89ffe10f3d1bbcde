#include "host/tables/save_trial.h"

#include <inttypes.h>
#include <time.h>

#include "base/frames.h"
#include "trial/sitting.h"
#include "worker/rules.h"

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
    Sitting *sitting = sitting_new(
        (SittingPlan){ .runner = rules_runner_blocking(ruleset, limits), .forgets_log = true });
    bool ok = (sitting_set_up(sitting, ruleset_first_entry(ruleset), NULL, err) &&
               sitting_join(sitting, "Player", false, err) &&
               sitting_load(sitting, 0, "trial", save, err)) ||
              fail(err, err->code == ERR_LIMIT ? ERR_LIMIT : ERR_INVALID,
                   "That save cannot be loaded here. %.*s", (int)strcspn(err->message, "\n"),
                   err->message);
    sitting_free(sitting);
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
