/* A game played as the host plays it, with its log in memory and a client for every viewer. */
#pragma once

#include "game/game.h"

enum {
    ANN,
    BOB,
    CAT,
    SCENE_SEATS,
};

typedef struct {
    const Ruleset *ruleset;
    Limits limits;
    Game *game;
    Outcome outcome; /* of the last request */
    ARRAY(Entry) log;
    int64_t log_starts_after;
    json_t *views[VIEWERS_MAX]; /* built from updates alone */
    Buffer heard[VIEWERS_MAX];  /* every byte sent */
    Buffer save;                /* what `load` loads */
} Scene;

/* Sets the game up and seats the first `players`. */
Scene *scene_new(const Ruleset *ruleset, int64_t seed, int players);

/* Opens a snapshot with no log behind it. */
Scene *scene_from_snapshot(const Ruleset *ruleset, Slice snapshot);

/* Opens `snapshot`, which `original` gave earlier or is empty, and replays the log since. */
Scene *scene_recover(const Scene *original, Slice snapshot, int64_t snapshot_seq);
void scene_free(Scene *scene);

/* Takes an action, and is true if it was accepted. Besides the protocol's verbs there are `join`,
 * `leave`, `away`, `back` and `save`. Ann is the host. The keys `time`, `for_good` and `is_bot` go
 * into the request. */
bool scene_try_json(Scene *scene, Viewer seat, const json_t *action);

/* The same from the members of an object, written with single quotes: "'verb':'undo'". */
bool scene_try(Scene *scene, Viewer seat, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Steps a copy of a game through its log, from the seq that it is at. */
void scene_replay(Scene *scene, int64_t from, int64_t to);

/* The caller releases these. */
json_t *scene_fresh_view(Scene *scene, Viewer viewer);
json_t *scene_snapshot(Scene *scene);

/* The last event's text that the viewer was sent by the last request, or "". Lasts until the next
 * call. */
const char *scene_told(Scene *scene, Viewer viewer);

#define play(scene, ...)                                                                           \
    (scene_try(scene, __VA_ARGS__)                                                                 \
         ? (void)0                                                                                 \
         : test_fail("line %d: %s", __LINE__, (scene)->outcome.error.message))

#define expect_refused(scene, why, ...)                                                            \
    (assert_false(scene_try(scene, __VA_ARGS__)),                                                  \
     assert_int_equal((scene)->outcome.error.code, why))

void expect_never_sent(Scene *scene, Viewer viewer, const char *text);

/* The viewers that a scene has clients for, ending with a negative one. */
extern const Viewer scene_viewers[];
