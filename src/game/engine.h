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
    ACTION_SET_UP,  /* the first action of a new table; never undone */
    ACTION_JOIN,    /* `seat` has been taken; must be accepted */
    ACTION_LEAVE,   /* `seat` has been given up; must be accepted */
    ACTION_TIMEOUT, /* a wait for `seat` has run out */
    ACTION_AWAY,    /* its player has been gone for the table's grace period; refuse to ignore it */
    ACTION_BACK,    /* its player has connected, perhaps after that; refuse to ignore it */
    ACTION_REVISE,  /* `body` is a newer version of one of its sources; refuse to ignore it */
} ActionKind;

typedef struct {
    ActionKind kind;
    Viewer seat;        /* OBSERVER when no seat is concerned */
    int64_t time;       /* milliseconds since 1970 */
    const json_t *body; /* for ACTION_PLAY, an object with a "verb" */
    bool by_host;       /* who can play without a seat, as far as the engine allows */
    bool for_good;      /* for ACTION_LEAVE: somebody else will have the seat next */
    const char *person; /* for ACTION_LEAVE and ACTION_AWAY, their name; otherwise NULL */
} Action;

/* Why the core has just written records into the state. */
typedef enum {
    RESTORED_TABLE, /* opening a stored table: check the state, and change nothing */
    RESTORED_SAVE,  /* loading a save, which cannot be trusted */
    RESTORED_UNDO,  /* stepping through the log: do no more work than the change was */
} Restored;

typedef void RecordVisitor(void *context, const char *record);

/* What a bot needs in order to search. It thinks beside a state of its own. */
typedef struct {
    /* Adds every action that `seat` may take now, as the body of an ACTION_PLAY. */
    void (*list_offers)(const void *state, Viewer seat, Parts *offers);
    void *(*copy)(const void *state);
    /* A copy with whatever `seat` cannot know dealt afresh from `rng`. */
    void *(*imagine)(const void *state, Viewer seat, Rng *rng);
} BotSupport;

typedef struct {
    const char *name;

    /* Reads a pack once, for all of its tables. `standard` holds the standard pieces; both packs
     * outlive the rules. Returns NULL when it has added to `diagnostics`. */
    void *(*compile)(const Pack *pack, const Pack *standard, Diagnostics *diagnostics);
    void (*free_rules)(void *rules);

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

    /* Adds the view's items for one record, each with the audience that may know it. No viewer
     * may get one key twice. Keys reach clients, so they must not be able to identify a secret. */
    void (*project)(void *state, const char *record, Parts *items);

    /* Optional, and quick. True while something may be concealed that once lay open, as when a map
     * is laid out and then covered. Whoever comes then is not shown the table's past. */
    bool (*is_guarded)(const void *state);

    /* Who now has the item `key` in view. NULL for an engine whose items are not dragged. */
    Audience (*audience_of)(void *state, const char *key);

    /* Optional. For each spreadsheet deck that the state has something from, sets its code in
     * `sources` to the oldest version there. */
    void (*list_sources)(const void *state, json_t *sources);

    /* NULL for an engine without bots. */
    const BotSupport *bots;
} Engine;
