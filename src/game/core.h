/* The inside of a Game, shared by the files of this folder and by nothing else. */
#pragma once

#include "base/map.h"
#include "game/game.h"

#define DICE_RECORD "$dice"
#define SEATS_RECORD "$seats"
#define MATCH_RECORD "$match"

/* Of entries, snapshots and saves. */
enum { GAME_FORMAT = 1 };

/* An item as viewers last got it. */
typedef struct {
    Audience audience;
    uint64_t hash;
    char key[KEY_SIZE];
} Shown;

/* What the core knows of a record. Its value stays with the engine. */
typedef struct {
    int64_t touched_in; /* the serial of a turn */
    int64_t stale_in;
    Shown *shown; /* `only_shown` unless there are several, which saves a wait for memory */
    size_t shown_count;
    Shown only_shown;
    bool exists;
    char id[];
} Record;

typedef struct {
    size_t start;
    size_t size; /* zero when there is no record */
} Span;

typedef struct {
    Record *record;
    Span before; /* in the turn's `values` */
    Span after;
} Change;

/* The heads of the undo stacks, which are threaded through the log: each is the seq of an entry
 * that names the one beneath it, or 0. So history of any depth takes no memory. */
typedef struct {
    int64_t top;               /* everybody's steps */
    int64_t own[VIEWERS_MAX];  /* each viewer's steps */
    int64_t redo[VIEWERS_MAX]; /* each viewer's undos */
} Marks;

typedef struct {
    bool running;
    char unrated[80]; /* why, or empty */
} Match;

struct Turn {
    Game *game;
    const Request *request; /* NULL unless an action is being taken */
    json_t *lasting;        /* the request's, once the engine has asked, with what it has kept */
    json_t *kept;
    int64_t serial;
    Outcome *outcome;
    bool reveals;
    bool no_step;
    bool asks_undo;
    Buffer values;
    ARRAY(Change) changes;
    ARRAY(Record *) stale; /* to be projected again; includes every touched record */
};

/* An entry handed back for undoing. */
typedef struct {
    json_t *body;
    json_t *events;
} Recalled;

struct Game {
    const Ruleset *ruleset;
    const Engine *engine;
    const Limits *limits;
    void *state;
    int64_t seq;
    Rng dice;
    Audience seats;
    Match match;
    bool unwatched;
    Map records;
    Marks marks;
    Turn turn;
    ARRAY(Recalled) recalled;
    size_t recalled_bytes;
    ARRAY(Shown) was_shown; /* scratch for views_publish */
};

/* records.c: the engine's records and the core's own, behind one set of calls. */
Record *records_find_or_add(Game *game, const char *id);
void records_resize_shown(Record *record, size_t count); /* the caller fills them in */
void records_forget(Game *game, Record *record);
void records_free(Game *game);
void records_write(const Game *game, const char *id, Buffer *out);
bool records_read(Game *game, const char *id, const json_t *value, Error *err); /* null removes */
bool records_is_kept(const Game *game, const char *id);

/* journal.c: one turn, from its beginning to journal_end. */
Turn *journal_begin(Game *game, Outcome *outcome);
bool journal_set(Turn *turn, const char *id, const json_t *value, Error *err);
void journal_roll_back(Turn *turn);
void journal_settle(Turn *turn); /* leaves in `changes` only what really changed */
void journal_write(const Turn *turn, Buffer *entry);
void journal_end(Turn *turn);
void journal_free(Turn *turn);

/* views.c */
void views_publish(Turn *turn); /* fills the outcome's drops and sets from the stale records */
void views_whole(Game *game, Viewer viewer, Parts *items);
void views_locate(Game *game, Viewer viewer, const json_t *keys, Parts *found);

/* history.c: the marks, and what entries say of them. */
void history_push(Turn *turn, const Request *request, Buffer *entry);
void history_note_step(Marks *marks, int64_t seq, Viewer seat, bool minor);
void history_write_marks(const Marks *marks, Buffer *out);
void history_read_marks(Marks *marks, const json_t *holder);
void history_replay(Marks *marks, const json_t *entry);

/* undo.c. Each writes its keys to `entry`, and on false has set the outcome's error or `wanted`. */
bool undo_recall(Game *game, const Request *request, Error *err);
bool undo_back(Turn *turn, const Request *request, Buffer *entry);
bool undo_forward(Turn *turn, const Request *request, Buffer *entry);
void undo_forget(Game *game);

/* match.c */
void match_write(const Match *match, Buffer *out);
void match_read(Match *match, const json_t *value);
void match_unrate(Turn *turn, const char *why); /* accepts NULL */

/* counting.c */
void counting_begin_match(Turn *turn);
void counting_reverse(Turn *turn, const json_t *entry); /* counts the opposite of what it did */
void counting_settle(Turn *turn, Buffer *entry);

/* lasting.c: hands what was kept to an accepted outcome, and forgets it. */
void lasting_end_turn(Turn *turn, bool accepted);

/* asking.c: the requests that change nothing. */
Verdict asking_answer(Game *game, const Request *request, Outcome *outcome);

/* replay.c */
Verdict replay_step(Game *game, Slice entries, Outcome *outcome);

/* snapshot.c */
void snapshot_write(Game *game, bool as_save, Buffer *out);
bool snapshot_restore(Game *game, const Request *request, Error *err);
bool snapshot_load(Turn *turn, const Request *request, Error *err);
bool snapshot_move(Turn *turn, const Request *request, Error *err);

/* True when no seat is taken but those of the person who asks. */
static inline bool game_is_alone(const Game *game, const Request *request)
{
    return (game->seats & ~audience_of(request->seat) & ~request->also) == NOBODY;
}

/* game.c: checks the state, and notes every record and its items as what viewers now have. */
bool game_survey(Game *game, Error *err);
