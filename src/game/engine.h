/* The contract between the core and the rules of one kind of pack.
 *
 * An engine keeps its state in its own structs and presents it as records: JSON values with ids.
 * From those the core gives it rollback, recovery, undo, saves and views. An engine does no I/O and
 * has no mutable globals; the same state, action and dice give the same result.
 *
 * A record's id is shorter than KEY_SIZE. Ids that begin with `$` are the core's. */
#pragma once

#include "base/json.h"
#include "base/limits.h"
#include "base/rng.h"
#include "game/turn.h"
#include "pack/diagnostics.h"
#include "pack/pack.h"

typedef enum {
    ACTION_PLAY,    /* what a seat asks for: `body` cannot be trusted */
    ACTION_SET_UP,  /* the first; never undone. `body` is NULL or {entry?, options?}, untrusted */
    ACTION_JOIN,    /* `seat` has been taken; must be accepted */
    ACTION_LEAVE,   /* `seat` has been given up; must be accepted */
    ACTION_TIMEOUT, /* Standing.wake_at has come, perhaps long ago */
    ACTION_AWAY,    /* its player has been gone for the table's grace period; refuse to ignore it */
    ACTION_BACK,    /* its player has connected, perhaps after that; refuse to ignore it */
    ACTION_REVISE,  /* `body` is a newer version of one of its sources; refuse to ignore it */
    ACTION_DEBUG,   /* the author has opened the console; the core has told everybody */
} ActionKind;

typedef struct {
    ActionKind kind;
    Viewer seat;        /* OBSERVER when no seat is concerned */
    int64_t time;       /* milliseconds since 1970 */
    const json_t *body; /* for ACTION_PLAY, an object with a "verb" */
    bool by_host;       /* who can play without a seat, as far as the engine allows */
    bool for_good;      /* on leaving, somebody else has the seat next; when away, they forfeit */
    bool is_bot;        /* it is a bot that joins or plays */
    const char *person; /* on joining, leaving and being away, their name, which may be NULL */
} Action;

/* What a game is waiting for. */
typedef struct {
    Audience waiting; /* the seats that it needs an action from */
    int64_t wake_at;  /* when it wants an ACTION_TIMEOUT, or 0 */
    int64_t seats;    /* the most that should be taken now, or 0 for any number */
    bool gathering;   /* it has not begun, and will at the host's verb `start` */

    int64_t bots_wanted; /* how many more bots should be seated now, without anybody asking */
    int64_t bot_haste;   /* where a turn is many moves, what a bot's pause is divided by; or 0 */
    bool bots_go_on;     /* bots play for a while after everybody has left, for the next to come */
} Standing;

/* Why the core has just written records into the state. */
typedef enum {
    RESTORED_TABLE, /* opening a stored table: check the state, and change nothing */
    RESTORED_SAVE,  /* loading a save, which cannot be trusted */
    RESTORED_UNDO,  /* stepping through the log: do no more work than the change was */
} Restored;

typedef void RecordVisitor(void *context, const char *record);

/* What bots need. A position is a state that belongs to no game, so nothing done to it is
 * journalled or told. Each function is false, or NULL, for a fault in the game, which is then in
 * `err`. */
typedef struct {
    /* Counts what `seat` may do now, in a state or a position. Until that next changes, an offer's
     * index stands for it. Offers depend only on what the seat may know. */
    bool (*count_offers)(void *state, Viewer seat, size_t *count, Error *err);

    /* Appends the offer as the body of an ACTION_PLAY. Equal offers give equal text. */
    void (*write_offer)(void *state, Viewer seat, size_t index, Buffer *action);

    /* A position, to be released with Engine.close, in which whatever `seat` cannot know has been
     * dealt afresh from `rng`. It must not depend on those secrets. */
    void *(*imagine)(void *state, Viewer seat, Rng *rng, Error *err);

    /* Optional. False when `imagine` cannot do that now, and `search` then plays at random. */
    bool (*can_imagine)(void *state, Viewer seat);

    /* Plays an offer on a position, with `rng` for its dice. */
    bool (*take_offer)(void *position, Viewer seat, size_t index, Rng *rng, Error *err);

    /* True once the match is over. Either way `worth` is from 0 (lost) to WORTH_WON for the seat:
     * before the end it is a guess, and half of that when the game has none. */
    bool (*judge)(void *position, Viewer seat, int *worth);

    /* Optional. True when that guess is the game's own, so that `search` need not look far. */
    bool (*can_guess)(void *state);

    /* Appends the action of the engine's or the pack's own bot of that name, which may know only
     * what the seat may. ERR_NOT_FOUND when there is none. */
    bool (*choose)(void *state, const char *bot, Viewer seat, Rng *rng, Buffer *action, Error *err);
} BotSupport;

enum { WORTH_WON = 1000 };

typedef struct {
    const char *name;
    int64_t action_ms; /* of CPU time for one action in a worker, if a script's is too little */

    /* Reads a pack once, for all of its tables. `standard` holds the standard pieces; both packs
     * outlive the rules. Returns NULL, having added an error, when nothing of it can be played.
     * An engine that runs only in a worker has just its name in the server, and no `compile`. */
    void *(*compile)(const Pack *pack, const Pack *standard, const Limits *limits,
                     Diagnostics *diagnostics);
    void (*free_rules)(void *rules);

    /* Optional. Looks for the mistakes that do not stop a pack from compiling. */
    void (*check)(const void *rules, Diagnostics *diagnostics);

    /* Optional. Runs the tests that the pack's format has of its own, and lists each as {file,
     * checks: how many passed, skipped: {reason: steps}, failure?: why, inconclusive?: true}. */
    json_t *(*run_own_tests)(const void *rules);

    /* Optional, and may be slow. Answers an editor's question about the pack, such as what a type
     * inherits or how rooms connect, with a new JSON object; or NULL, having filled `err`. The
     * question is an object that cannot be trusted. */
    json_t *(*outline)(const void *rules, const json_t *question, Error *err);

    /* Optional. Answers part `number` of a request from worker/sparring.h. */
    json_t *(*spar)(const void *rules, const json_t *request, int64_t number);

    /* Optional. Sets keys of the pack's description; see Ruleset.description. */
    void (*describe)(const void *rules, json_t *description);

    /* Optional, and may be slow. Adds to that what only the lobby and the commands need. */
    void (*survey)(const void *rules, json_t *description);

    /* The state that the pack's files declare, before set-up. Borrows both arguments. */
    void *(*open)(const void *rules, const Limits *limits);
    void (*close)(void *state);

    /* Accepts an action, or refuses it with a reason for the player (ERR_FAULT when the fault is
     * the game's). On false the core puts back every touched record, and the dice. A reason must
     * not tell the seat anything that its view does not. */
    bool (*act)(void *state, const Action *action, Turn *turn, Error *err);

    /* Visits the id of every record, in any order. */
    void (*list_records)(const void *state, RecordVisitor *visit, void *context);

    /* Appends the record, or nothing if there is none. Equal records give equal text. */
    void (*write_record)(const void *state, const char *record, Buffer *out);

    /* Makes or replaces the record, or with NULL removes it. Records arrive in any order, so one
     * may name another that is yet to come. It must accept whatever write_record gave; on false
     * the record is as it was. */
    bool (*read_record)(void *state, const char *record, const json_t *value, Error *err);

    /* True for the records that undo and loading leave alone. */
    bool (*is_kept)(const char *record);

    /* Follows a run of read_record, to check the whole and refresh what depends on it. */
    bool (*restored)(void *state, Restored why, Turn *turn, Error *err);

    /* Optional. Comes before `restored` when the records are from another version of the pack, and
     * may change them to fit this one. */
    bool (*refit)(void *state, Turn *turn, Error *err);

    /* Adds the view's items for one record, each with the audience that may know it. No viewer
     * may get one key twice. Keys reach clients, so they must not be able to identify a secret. */
    void (*project)(void *state, const char *record, Parts *items);

    /* Optional. Follows an action's projections, and a bot's thinking, to give the console what
     * they had to say. */
    void (*projected)(void *state, Turn *turn);

    /* Optional, and quick. True while something may be concealed that once lay open, as when a map
     * is laid out and then covered. Whoever comes then is not shown the table's past. */
    bool (*is_guarded)(const void *state);

    /* Who now has the item `key` in view. NULL for an engine whose items are not dragged. */
    Audience (*audience_of)(void *state, const char *key);

    /* Optional. For each spreadsheet deck that the state has something from, sets its code in
     * `sources` to the oldest version there. */
    void (*list_sources)(const void *state, json_t *sources);

    /* Optional without bots, and quick. `standing` comes zeroed. It works on positions too, where
     * nobody is waited for once the match is over. */
    void (*standing)(const void *state, Standing *standing);

    /* Optional. Appends the whole state as one JSON object, in the author's own terms, for the
     * console and for tests' expectations. Without it they get the records. */
    void (*inspect)(void *state, Buffer *out);

    /* Optional, where `inspect` is costly. The same, but with no member other than `name`. */
    void (*inspect_member)(void *state, Slice name, Buffer *out);

    /* Optional. Sets, for a terminal, any of `text` (what the viewer has before them, beyond what
     * events have told), `ticks`, `score` and `outcome` ("won" or "lost"). An engine that has this
     * also takes the verb `type`, whose `text` is a line as somebody would type it. */
    void (*narrate)(void *state, Viewer viewer, json_t *report);

    /* Optional. Appends the game as a file in its pack's own format. Without `with_secrets` it is
     * ERR_FORBIDDEN if that would show an observer something new. Such an engine also takes the
     * verb `import`, with the file as its `text`. */
    bool (*export_map)(void *state, bool with_secrets, Buffer *out, Error *err);

    /* Optional, and may be slow. False when the pack keeps state where no record has it. Tests call
     * it after every action. */
    bool (*audit)(void *state, Error *err);

    /* NULL for an engine without bots. */
    const BotSupport *bots;
} Engine;
