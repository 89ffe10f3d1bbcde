/* One game in progress: an engine's state, with the journal, history and views around it.
 * A game does no I/O. Whoever runs it keeps its log, and hands an entry back when asked. */
#pragma once

#include "game/ruleset.h"

typedef struct Game Game;

/* One accepted action as it is stored. docs/storage.md gives the format. */
typedef struct {
    Slice body;   /* the action and its changes */
    Slice events; /* apart, so that the log can be shown without reading the changes */
} Entry;

typedef enum {
    /* These make an entry in the log. */
    REQUEST_SET_UP, /* `data` seeds the dice, and `body` is as in an Action */
    REQUEST_JOIN,   /* `data` is mixed into the dice, which a lone player may have learnt */
    REQUEST_LEAVE,
    REQUEST_TIMEOUT, /* any `data` is mixed into the dice, as it is for a play */
    REQUEST_AWAY,
    REQUEST_BACK,
    REQUEST_REVISE,
    REQUEST_DEBUG, /* the caller has checked that this is the host */
    REQUEST_PLAY,  /* `body` is the action, and `text` the same as JSON */
    REQUEST_UNDO,
    REQUEST_REDO,
    REQUEST_REWIND, /* the caller has checked that this is the host */
    REQUEST_LOAD,   /* likewise, or that it is automatic; `data` is the save and `text` its name */
    REQUEST_CONTINUE, /* likewise, for a save that a replay has made */

    /* Takes over from a game under another version of the pack, in an entry that holds the whole
     * state and that undo cannot pass. This game has been restored from game_write_blank. `data`
     * has a frame for the other's snapshot, and may have one for a save to load, which `text`
     * names. */
    REQUEST_MOVE,

    /* These change nothing. */
    REQUEST_VIEW,     /* `sets` is what `seat` sees */
    REQUEST_LOCATE,   /* `sets` has the audience of each key in `body` that `seat` sees */
    REQUEST_SOURCES,  /* `text` is what Engine.list_sources gives */
    REQUEST_SAVE,     /* `text` is a save */
    REQUEST_SNAPSHOT, /* `text` is all that game_restore needs */
    REQUEST_INSPECT,  /* `text` is what Engine.inspect gives; `text` may name the member wanted */
    REQUEST_NARRATE,  /* `text` is what Engine.narrate gives `seat` */
    REQUEST_AUDIT,    /* refused if Engine.audit finds something */
    REQUEST_EXPORT,   /* `text` is what Engine.export_map gives; with secrets if `by_host` */
    REQUEST_THINK,    /* `text` is the action of the bot `person` for `seat`; `data` seeds it */

    /* The first request to a stored game, as game_restore: `data` is the snapshot, and `text` has a
     * frame for the body of each entry. After a refusal the game is fit only to be freed. */
    REQUEST_RESTORE,

    /* For a copy that replays the log. `data` lists the bodies of the entries next to the game's
     * own seq, nearest first, in either direction. `drops` and `sets` say what has changed. */
    REQUEST_STEP,
} RequestKind;

typedef struct {
    RequestKind kind;
    Viewer seat;
    int64_t time;
    const json_t *body;
    Slice text;
    Slice data;
    Entry recalled; /* the entry that the last outcome wanted; otherwise empty */
    Audience also;  /* the other seats that the same person plays */

    /* The lasting store, as an object with one for each viewer's number; may be empty. */
    Slice lasting;
    const char *unrated; /* why this request makes the match unfit for ratings, or NULL */

    bool unwatched; /* in the first that a worker gets, asks for game_new_unwatched */

    /* When a search is to stop early, or 0. Whoever has a clock adds what is used of that. */
    int64_t think_ms;
    int64_t (*used_ms)(void);

    /* As in an Action. */
    bool by_host;
    bool for_good;
    bool is_bot;
    const char *person;
} Request;

typedef enum {
    VERDICT_ACCEPTED,    /* `text` and `events_text` are the new entry */
    VERDICT_ANSWERED,    /* see the request */
    VERDICT_REFUSED,     /* see `error`; nothing has changed */
    VERDICT_WANTS_ENTRY, /* make the same request again, with entry `wanted` as `recalled` */
} Verdict;

/* Only bytes and numbers, so that it can come from another process. Zero is empty. */
typedef struct {
    Verdict verdict;
    Error error;
    int64_t seq; /* of the latest entry */
    int64_t wanted;
    Audience seats;
    bool guarded;   /* see Engine.is_guarded */
    size_t records; /* how many it handled, even if it then refused */
    Buffer text;
    Buffer events_text;
    Parts drops; /* these two are in order of key, which says nothing of the records behind them */
    Parts sets;
    Parts events;
    Buffer backup; /* an automatic save of the game as it was before the new entry, or empty */
    Buffer backup_name;
    bool restarted; /* in place of a REQUEST_STEP, a new worker has gone back to `seq` */
    Standing standing;
    bool in_match;  /* one has begun and not ended */
    bool rateable;  /* and nothing has made it unfit for ratings */
    Buffer result;  /* {placings: [{seat, place, score}], unrated?: why}, or empty */
    Buffer lasting; /* the keys to set, shaped as in a Request, with null to remove; or empty */
    Buffer console; /* a list of {kind, text}, even after a refusal; or empty */

    /* What the action counted, which is secret; or empty. A list of ["use", seat, group, thing,
     * amount], ["count", seat, counter, amount] and ["square", seat, heatmap, width, height, x, y,
     * amount], and ["begin", 1] where a match begins. The entry has it too, as `counts`. */
    Buffer counts;
} Outcome;

void outcome_clear(Outcome *outcome);
void outcome_free(Outcome *outcome);
void outcome_add_console(Outcome *outcome, const char *kind,
                         const char *text); /* as turn_console */

/* A game before its first entry. Borrows both arguments; release it with game_free. */
Game *game_new(const Ruleset *ruleset, const Limits *limits);
void game_free(Game *game); /* accepts NULL */

/* Brings a new game to a snapshot (which may be empty) and through the entries after it, without
 * running any rule. On false the game is fit only to be freed. */
bool game_restore(Game *game, Slice snapshot, const Entry *entries, size_t count, Error *err);

/* Appends a snapshot of what the pack declares, at `seq`: what a REQUEST_MOVE's entry follows. */
void game_write_blank(const Ruleset *ruleset, int64_t seq, Buffer *snapshot);

/* Fills the version of its pack that a save names. False when it names none. */
bool game_read_version(Slice save, char version[PACK_VERSION_SIZE]);

/* As game_new, for a game that nobody will look at: its outcomes have no `drops` or `sets`. */
Game *game_new_unwatched(const Ruleset *ruleset, const Limits *limits);

/* Replaces whatever `outcome` held. */
void game_handle(Game *game, const Request *request, Outcome *outcome);
