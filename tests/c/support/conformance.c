#include "support/conformance.h"

#include <stdlib.h>

#include "base/text.h"
#include "support/test.h"

enum { STEPS_AFTER_FORK = 8 };

typedef struct {
    Viewer seat;
    json_t *action;
} Step;

static Step random_step(const Trial *trial, const Scene *scene, Rng *rng)
{
    static const char *const core_verbs[] = { "undo", "undo", "undo",  "redo", "redo", "rewind",
                                              "save", "load", "leave", "join", "join", "join",
                                              "away", "away", "back",  "back", "back" };
    Viewer seat = (Viewer)rng_below(rng, SCENE_SEATS);
    if (rng_below(rng, 5) == 0)
        return (Step){ seat, json_pack("{ss}", "verb",
                                       core_verbs[rng_below(rng, COUNT_OF(core_verbs))]) };
    return (Step){ seat, trial->player->random_action(scene->views[seat], rng) };
}

static void count_one(json_t *counts, const char *what)
{
    json_object_set_new(counts, what, json_integer(json_int_at(counts, what) + 1));
}

/* Plays a step, which it takes, in `scene`, and the same in `twin` if there is one. */
static bool take_step(const Trial *trial, Scene *scene, Scene *twin, Step next)
{
    const char *key = json_string_value(json_array_get(json_object_get(next.action, "items"), 0));
    json_t *item = json_incref(json_object_get(scene->views[next.seat], key));
    bool accepted = scene_try_json(scene, next.seat, next.action);
    if (twin)
        scene_try_json(twin, next.seat, next.action);
    if (accepted && trial->accepted) {
        count_one(trial->accepted, json_text_at(next.action, "verb"));
        count_one(trial->accepted, json_text_at(item, "kind"));
    }
    json_decref(item);
    json_decref(next.action);
    return accepted;
}

static bool step(const Trial *trial, Scene *scene, Scene *twin, Rng *rng)
{
    return take_step(trial, scene, twin, random_step(trial, scene, rng));
}

static Scene *begin(const Trial *trial, Rng *rng)
{
    *rng = rng_from_seed(~trial->seed);
    return scene_new(trial->ruleset, trial->seed, 1 + (int)(trial->seed % SCENE_SEATS));
}

/* Releases both. */
static bool equal(json_t *a, json_t *b)
{
    bool same = json_equal(a, b);
    json_decref(a);
    json_decref(b);
    return same;
}

static bool heard_the_same(const Scene *a, const Scene *b, Viewer viewer)
{
    return slice_equal(buffer_slice(&a->heard[viewer]), buffer_slice(&b->heard[viewer]));
}

static bool are_the_same_game(Scene *a, Scene *b)
{
    for (const Viewer *viewer = scene_viewers; *viewer >= 0; viewer++) {
        if (!heard_the_same(a, b, *viewer))
            return false;
    }
    return equal(scene_snapshot(a), scene_snapshot(b));
}

static void forget_what_was_heard(Scene *scene)
{
    for (Viewer viewer = 0; viewer < VIEWERS_MAX; viewer++)
        buffer_clear(&scene->heard[viewer]);
}

const char *same_seed_gives_same_game(Trial *trial)
{
    Rng rng;
    Scene *scene = begin(trial, &rng);
    Scene *twin = begin(trial, &rng);
    for (int i = 0; i < trial->steps; i++)
        step(trial, scene, twin, &rng);
    bool same = are_the_same_game(scene, twin);
    scene_free(scene);
    scene_free(twin);
    return same ? NULL : "two games with one seed differ";
}

/* The twin is spared every refused action, so anything that one leaves behind shows as a
 * difference. */
const char *refusal_changes_nothing(Trial *trial)
{
    Rng rng;
    Scene *scene = begin(trial, &rng);
    Scene *twin = begin(trial, &rng);
    bool same = true;
    for (int i = 0; same && i < trial->steps; i++) {
        Step next = random_step(trial, scene, &rng);
        forget_what_was_heard(scene);
        forget_what_was_heard(twin);
        if (scene_try_json(scene, next.seat, next.action))
            same = scene_try_json(twin, next.seat, next.action) &&
                   heard_the_same(scene, twin, next.seat);
        json_decref(next.action);
    }
    same = same && equal(scene_snapshot(scene), scene_snapshot(twin));
    scene_free(scene);
    scene_free(twin);
    return same ? NULL : "a refused action changed the game";
}

const char *recovered_game_plays_on_identically(Trial *trial)
{
    Rng rng;
    Scene *scene = begin(trial, &rng);
    Buffer snapshot = { 0 };
    int64_t snapshot_seq = 0;
    bool same = true;
    for (int i = 0; same && i < trial->steps; i += STEPS_AFTER_FORK) {
        Scene *twin = scene_recover(scene, buffer_slice(&snapshot), snapshot_seq);
        json_decref(scene_snapshot(scene));
        buffer_clear(&snapshot);
        buffer_add_slice(&snapshot, buffer_slice(&scene->outcome.text));
        snapshot_seq = scene->outcome.seq;

        forget_what_was_heard(scene);
        forget_what_was_heard(twin);
        for (int ahead = 0; ahead < STEPS_AFTER_FORK; ahead++)
            step(trial, scene, twin, &rng);
        same = are_the_same_game(scene, twin);
        scene_free(twin);
    }
    buffer_free(&snapshot);
    scene_free(scene);
    return same ? NULL : "a game recovered from a snapshot and the log plays on differently";
}

/* The records that undo and loading restore. */
static json_t *undoable_records(Scene *scene, bool with_dice)
{
    json_t *snapshot = scene_snapshot(scene);
    json_t *records = json_object();
    const char *id = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(snapshot, "records"), id, value) {
        if (id[0] == '$' ? with_dice && strcmp(id, "$dice") == 0
                         : !scene->ruleset->engine->is_kept(id))
            json_object_set(records, id, value);
    }
    json_decref(snapshot);
    return records;
}

const char *save_loads_as_it_was(Trial *trial)
{
    Rng rng;
    Scene *scene = begin(trial, &rng);
    Scene *elsewhere = scene_new(trial->ruleset, trial->seed + 1, SCENE_SEATS);
    bool same = true;
    for (int i = 0; same && i < trial->steps; i++) {
        step(trial, scene, NULL, &rng);
        if (i % (2 * STEPS_AFTER_FORK) != 0)
            continue;
        play(scene, ANN, "'verb':'save'");
        buffer_clear(&elsewhere->save);
        buffer_add_slice(&elsewhere->save, buffer_slice(&scene->save));
        play(elsewhere, ANN, "'verb':'load'");
        same =
            equal(undoable_records(scene, false), undoable_records(elsewhere, false)) &&
            equal(scene_fresh_view(elsewhere, OBSERVER), json_incref(elsewhere->views[OBSERVER]));
    }
    scene_free(scene);
    scene_free(elsewhere);
    return same ? NULL : "a save loaded at another table is not what was saved";
}

static bool rewinding_restores(Trial *trial, bool alone)
{
    Rng rng = rng_from_seed(~trial->seed);
    Scene *scene = scene_new(trial->ruleset, trial->seed, alone ? 1 : SCENE_SEATS);
    json_t *start = undoable_records(scene, alone);
    for (int i = 0; i < trial->steps; i++) {
        Step next = random_step(trial, scene, &rng);
        const char *verb = json_text_at(next.action, "verb");
        if (!alone || (strcmp(verb, "join") != 0 && strcmp(verb, "leave") != 0))
            scene_try_json(scene, alone ? ANN : next.seat, next.action);
        json_decref(next.action);
    }
    while (scene_try(scene, ANN, "'verb':'%s'", alone ? "undo" : "rewind"))
        continue;
    bool ran_out = scene->outcome.error.code == ERR_ILLEGAL;
    bool same = equal(start, undoable_records(scene, alone));
    scene_free(scene);
    return ran_out && same;
}

const char *undoing_everything_restores_the_start(Trial *trial)
{
    if (!rewinding_restores(trial, true))
        return "alone, undoing everything does not restore the start and its dice";
    return rewinding_restores(trial, false) ? NULL
                                            : "rewinding everything does not restore the start";
}

const char *updates_add_up_to_the_view(Trial *trial)
{
    Rng rng;
    Scene *scene = begin(trial, &rng);
    bool same = true;
    for (int i = 0; same && i < trial->steps; i++) {
        Viewer viewer = scene_viewers[i % (SCENE_SEATS + 1)];
        if (step(trial, scene, NULL, &rng))
            same = equal(scene_fresh_view(scene, viewer), json_incref(scene->views[viewer]));
    }
    scene_free(scene);
    return same ? NULL : "a client that applied each update differs from one that has just joined";
}

/* Goes from the end back to the beginning and forwards again, by strides of several lengths. */
static bool replays_as_seen(const Scene *played, const json_t *seen, Viewer viewer, Rng *rng)
{
    Scene *replay = scene_recover(played, slice_of(""), 0);
    int64_t end = (int64_t)played->log.count;
    int64_t seq = end;
    bool same = true;
    for (int64_t gone = 0; same && gone < 2 * end;) {
        gone += 1 + rng_below(rng, 3);
        int64_t target = gone > 2 * end ? end : llabs(end - gone);
        scene_replay(replay, seq, target);
        seq = target;
        const json_t *then = json_array_get(seen, (size_t)seq);
        same = json_is_null(then) || json_equal(replay->views[viewer], then);
    }
    scene_free(replay);
    return same;
}

const char *replay_shows_what_was_seen(Trial *trial)
{
    Rng rng;
    Scene *scene = begin(trial, &rng);
    Viewer viewer = scene_viewers[rng_below(&rng, SCENE_SEATS + 1)];
    json_t *seen = json_array();
    while (json_array_size(seen) <= scene->log.count)
        json_array_append_new(seen, json_null());
    for (int i = 0; i < trial->steps; i++) {
        step(trial, scene, NULL, &rng);
        if (json_array_size(seen) == scene->log.count)
            json_array_append_new(seen, json_copy(scene->views[viewer]));
    }
    bool same = replays_as_seen(scene, seen, viewer, &rng);
    json_decref(seen);
    scene_free(scene);
    return same ? NULL : "a replay shows somebody what they did not see at the time";
}

static Scene *open_json(const Trial *trial, const json_t *snapshot)
{
    Buffer text = { 0 };
    json_write(&text, snapshot);
    Scene *scene = scene_from_snapshot(trial->ruleset, buffer_slice(&text));
    buffer_free(&text);
    return scene;
}

static bool is_out(const Trial *trial, Scene *scene, const Secret *secret, Viewer viewer)
{
    json_t *snapshot = scene_snapshot(scene);
    const json_t *records = json_object_get(snapshot, "records");
    bool out = trial->player->may_know(records, secret->ids[0], viewer) ||
               trial->player->may_know(records, secret->ids[1], viewer);
    json_decref(snapshot);
    return out;
}

/* Plays on in two worlds that differ in one secret, for as long as it stays one. */
static bool keeps_a_secret(Trial *trial, Scene *from, Viewer viewer, Rng *rng)
{
    json_t *snapshot = scene_snapshot(from);
    /* Undoing past the fork would bring back the unaltered records. */
    json_object_del(snapshot, "marks");
    Scene *scene = open_json(trial, snapshot);
    Secret secret;
    bool altered =
        trial->player->alter_secret(json_object_get(snapshot, "records"), viewer, rng, &secret);
    Scene *twin = open_json(trial, snapshot);
    json_decref(snapshot);

    bool kept = heard_the_same(scene, twin, viewer);
    for (int i = 0; altered && kept && i < 2 * STEPS_AFTER_FORK; i++) {
        Step next = random_step(trial, scene, rng);
        bool tells =
            trial->player->may_tell && trial->player->may_tell(next.action, next.seat, viewer);
        if (take_step(trial, scene, twin, next) && tells)
            break;
        kept = heard_the_same(scene, twin, viewer);
        trial->secrets_compared += kept;
        if (!kept && is_out(trial, scene, &secret, viewer)) {
            kept = true;
            break;
        }
    }
    scene_free(scene);
    scene_free(twin);
    return kept;
}

static bool keeps_the_seed(Scene *scene)
{
    json_t *snapshot = scene_snapshot(scene);
    const char *key =
        json_text_at(json_object_get(json_object_get(snapshot, "records"), "$dice"), "key");
    bool kept = true;
    for (const Viewer *viewer = scene_viewers; *viewer >= 0; viewer++)
        kept = kept && !strstr(buffer_text(&scene->heard[*viewer]), key);
    json_decref(snapshot);
    return kept;
}

const char *secrets_do_not_change_what_others_are_sent(Trial *trial)
{
    Rng rng;
    Scene *scene = begin(trial, &rng);
    bool kept = true;
    for (int i = 0; kept && i < trial->steps; i++) {
        step(trial, scene, NULL, &rng);
        if (i % STEPS_AFTER_FORK == 0)
            kept =
                keeps_a_secret(trial, scene, scene_viewers[rng_below(&rng, SCENE_SEATS + 1)], &rng);
    }
    kept = kept && keeps_the_seed(scene);
    scene_free(scene);
    return kept ? NULL : "a secret changed the bytes sent to somebody who may not know it";
}

static Promise *const promises[] = {
    same_seed_gives_same_game,
    refusal_changes_nothing,
    recovered_game_plays_on_identically,
    save_loads_as_it_was,
    undoing_everything_restores_the_start,
    updates_add_up_to_the_view,
    replay_shows_what_was_seen,
    secrets_do_not_change_what_others_are_sent,
};

int64_t conformance_seeds(void)
{
    int64_t count = 3;
    const char *setting = getenv("CONFORMANCE_SEEDS");
    return setting && text_to_int(setting, &count) ? count : 3;
}

void expect_conforms(Trial *trial, int64_t seeds)
{
    for (trial->seed = 0; trial->seed < seeds; trial->seed++) {
        for (size_t i = 0; i < COUNT_OF(promises); i++) {
            const char *broken = promises[i](trial);
            if (broken)
                test_fail("%s, seed %d: %s", trial->ruleset->name, (int)trial->seed, broken);
        }
    }
}
