/* What the host does for a game with rules, beyond running it: bots, timers, vanished players,
 * results and the lasting store. A free table has no referee, and pays for none of this.
 * Each file of the subject is named below. */
#pragma once

#include "host/tables/table.h"
#include "store/matches.h"

/* The protocol's `Play`, but for whose turn it is. */
typedef struct {
    bool gathering;
    bool in_match;
    bool rated;
    int64_t free;
    Audience contending;
    Audience agreed;
    char unrated[REASON_SIZE];
} Situation;

typedef struct Shelf Shelf;

struct Referee {
    Table *table;
    Standing standing; /* these three as in the latest outcome */
    Audience seats;
    bool in_match;
    Situation told;
    Audience stored_waiting;

    uv_timer_t alarm;
    uint64_t watched_at; /* when somebody was last in the room */
    bool timing_out;
    int64_t woken_for; /* the wake_at of the last timeout */
    uint64_t timeout_rest_until;
    uint64_t timeout_rest_ms;
    bool thinking;
    uint64_t bot_due_at; /* 0 until a bot is waited for */
    Viewer last_bot;
    int64_t bots_tried_at; /* the seq at which the game was last given the bots that it wanted */

    int64_t company_since; /* since when a player has been here; 0 while none is */

    Stakes stakes;
    Audience agreed; /* the seats that want the match unrated */
    json_t *result;  /* the latest, or NULL */

    ARRAY(Shelf *) shelves;

    /* What the request under way points to. */
    Buffer lasting;
    Shelf *given[VIEWERS_MAX];
    char entropy[RNG_KEY_SIZE];
};

/* What a referee goes on from when its table comes into memory. */
typedef struct {
    Stakes stakes;
    json_t *result;
} Remembered;

/* referee.c */
int64_t referee_usual_grace(const Ruleset *ruleset);
void referee_remember(Db *db, int64_t table, Remembered *remembered); /* on the store's thread */
void referee_appoint(Table *table, const Remembered *remembered);     /* if it needs one */
void referee_free(Referee *referee);                                  /* accepts NULL */

/* Readies the first task's request. False when it will go on with the task, or has refused it. */
bool referee_before(Table *table, Task *task);

/* Follows each outcome, in the same batch as its entry. */
void referee_after(Table *table, const Task *task, const Outcome *outcome);

void referee_sweep(Table *table);

/* situation.c: what clients are told of it. */
json_t *situation_rules(const Table *table);
void situation_welcome(Client *client);
void situation_tell(Table *table); /* whatever has changed */

/* alarm.c: the game's timer, and the pause before a bot moves. */
void alarm_set(Referee *referee);
bool alarm_keeps_time(const Referee *referee); /* somebody is here, or was lately */

/* bot_seats.c */
MessageHandler bot_seats_add, bot_seats_remove;
const json_t *bot_seats_kinds(const Table *table); /* a list of names, or NULL */
Audience bot_seats_all(const Table *table);        /* not those that are only being minded */
bool bot_seats_give_way(Table *table);             /* frees one, unless in a match */
bool bot_seats_are_wanted(const Referee *referee); /* by the game, and not yet asked for */
void bot_seats_fill(Referee *referee);

/* bot_turns.c */
Member *bot_turns_next(const Referee *referee); /* who is to be played by a bot now, or NULL */
uint64_t bot_turns_pause(const Referee *referee, const Member *member);
void bot_turns_take(Referee *referee, const Member *member);

/* absence.c: players who hold up a match. */
void absence_check(Table *table);
void absence_forfeit(Table *table, Member *member);
void absence_note_return(Table *table, Member *member);
void absence_describe(const Table *table, const Member *member, json_t *described);

/* matches.c: what is at stake. */
MessageHandler matches_unrate;
void matches_follow(Table *table, const Task *task, const Outcome *outcome);
void matches_save(Table *table);
bool matches_are_rateable(const Table *table);

/* Why a match that began now would not count at a rated table, or NULL. */
const char *matches_hindrance(const Table *table);

/* NULL unless they are still playing a rated match. It takes any table, as do the next two. */
Contender *matches_contender(const Table *table, const Member *member);

/* Each refuses during a rated match, so that nobody gets out of one alone. */
bool matches_allow_unrating(const Table *table, Error *err);
bool matches_allow_unseating(const Table *table, const Member *member, Error *err);

/* results.c */
json_t *results_describe(const ResultRow *result); /* the protocol's `MatchResult` */
const json_t *results_placing_of(const json_t *placings, Viewer seat); /* or NULL */
void results_post(Table *table, const ResultRow *result);

/* Has the contender drop out, and returns how many are left. */
size_t results_forfeit(Stakes *stakes, Contender *contender);

/* Places the contenders by the game's `placings`. With NULL, all who are left come first. */
void results_place_contenders(const Stakes *stakes, const json_t *placings, ResultRow *result);

/* On the store's thread. A host who closes the table forfeits the rated match that they play. */
bool results_settle_closing(Db *db, const TableRow *table, int64_t now, Error *err);

/* lasting.c */
bool lasting_give(Table *table, Task *task); /* false while it reads, before going on by itself */
void lasting_keep(Table *table, const Outcome *outcome);
void lasting_release(Referee *referee);
void lasting_doubt(Host *host, const char *scope, int64_t account); /* it is to be read again */
void lasting_doubt_all(Host *host);
