/* A live table: a game in memory, with its people. Each file of its subject is named below. */
#pragma once

#include "host/messages.h"
#include "host/packs/versions.h"
#include "host/tables/senders.h"
#include "host/tables/tasks.h"

#define NO_SUCH_TABLE "There is no such table. Its host may have closed it."
#define TABLE_IS_MOVING "This table is moving to another server."

struct Member {
    Table *table;
    MemberRow row;
    int64_t sockets;
    uint64_t excused_at; /* when they were last here, or last kept nobody waiting */
    bool away;           /* the game has been told so */

    /* The referee's. Times are since 1970, and 0 for a clock that is not running. */
    int64_t missed_since;
    int64_t stalling_since;
    int64_t held_until; /* as everybody has been told */
    bool forfeited;     /* by their absence, and have shown no sign of life since */
    int bot_setbacks;
    int64_t bot_setbacks_at; /* they count only while this is the table's seq */
    bool said_stuck;
};

typedef enum {
    TABLE_LOADING,
    TABLE_OPEN,
    /* In these three nobody gets in, and it leaves memory when its work is done. */
    TABLE_GONE,
    TABLE_BROKEN,
    TABLE_LET_GO, /* to be loaded again, here or at another node */
} TableState;

typedef struct {
    json_t *lines; /* the latest */
    int64_t count; /* of all that there have been */
    bool was_opened;
    bool is_asking; /* for the state */
} Console;

/* Freed only by table_sweep, and not while it has clients, tasks or jobs. */
struct Table {
    Host *host;
    TableState state;
    TableRow row;
    Room room;
    Room door; /* clients that wait for it to load, or for the host's answer */
    ARRAY(Member *) members;
    Audience seated; /* as the game will have it once the queued tasks are done */
    Map holds;       /* by key */
    int64_t voices;  /* sockets that have joined voice */
    int64_t last_voice;

    const Ruleset *ruleset; /* held */
    Moves moves;
    bool has_newer; /* version to move to */
    Runner *runner;
    Referee *referee; /* NULL at a free table */
    Tasks tasks;
    int64_t seq;
    bool guarded; /* as in an Outcome */
    Console console;
    Senders senders;
    size_t snapshot_bytes;
    size_t logged_bytes; /* since that snapshot */

    Bucket work; /* bytes logged, read back and held */
    Bucket replay_work;
    int64_t replays;
    int64_t jobs; /* in the store, and pointing at this */
    uint64_t used_at;

    /* In a cluster. */
    int64_t claimed; /* its id, once this node owns it */
    int64_t present_as_told;
};

/* table.c */
Table *table_in_memory(const Host *host, const char *code); /* or NULL */
Table *table_get(Host *host, const char *code);             /* starts loading it if need be */
bool table_is_open_here(const Host *host, const char *code);
void table_shut(Table *table, TableState state, const char *code, const char *message);
void table_let_go(Table *table); /* its people connect again by themselves */
bool table_check_staying(const Table *table, Error *err); /* false once it has been let go */

/* If another node has the table, that one reads it from the store again. With a `farewell`, the
 * table has been closed, and its people are sent away with that. */
void table_tell_owner(const Host *host, const char *code, const char *farewell);

/* Sends everybody away from a table that has been closed in the store, if it is in memory. */
void table_close_live(Host *host, const char *code, const char *message);

void table_settings_changed(Host *host, const TableRow *stored);
void table_send_info(Table *table);
json_t *table_facts(const TableRow *row);
json_t *table_info(const Table *table, const Client *client);
void table_snapshot_if_due(Table *table);

/* Refuses while the table has used more than its share of the server. One small message can move
 * thousands of pieces, so the rate of messages is not enough. */
bool table_may_work(Table *table, Error *err);

void table_sweep(Host *host); /* lets holds lapse, and idle tables leave memory */

/* table_load.c */
void table_load(Table *table);

/* door.c: who gets in. */
void door_arrive(Client *client);
void door_reconsider(Table *table); /* everyone who waits, after something has changed */
Role door_newcomers_role(const Table *table);
bool door_admit(Table *table, Member *member, Role role, Error *err);
void door_note_departure(Client *client);

/* members.c */
Member *members_find(const Table *table, int64_t account);
Member *members_add(Table *table, const Account *account); /* as ROLE_GONE, known to nobody */

/* Stores and announces the change, and seats or unseats them. It refuses only past a limit, and so
 * never for ROLE_GONE, after which the member may be freed by the next sweep. */
bool members_set_role(Table *table, Member *member, Role role, Error *err);
void members_forget_gone(Table *table);
void members_announce(Table *table, const Member *member);
void members_update_account(Table *table, const Account *account);
void members_store(Table *table, const Member *member);
json_t *members_list(const Table *table, const Client *client);
json_t *members_list_seats(Audience seats);
json_t *members_message(const Member *member, bool for_host);
int64_t members_present(const Table *table);
bool members_is_host(const Client *client);
bool members_check_host(const Client *client, Error *err);
bool members_check_player(const Client *client, Error *err);
bool members_check_seated(const Client *client, Error *err); /* not a player who only watches */

/* seating.c */
MessageHandler seating_sit, seating_add, seating_drop, seating_take, seating_stand_up;
Audience seating_seats(const Member *member);
Viewer seating_viewer(const Client *client);              /* as whom this socket sees and acts */
Member *seating_last_in(const Table *table, Viewer seat); /* or NULL */
int64_t seating_free(const Table *table);
bool seating_may_move(Client *client, Error *err); /* counts a change of seats against its rate */
bool seating_has_room(const Table *table, Error *err);
void seating_give(Table *table, Member *member);
void seating_sync(Table *table); /* tells the game of every seat taken or given up */
void seating_note_return(Table *table, Member *member);
void seating_forfeit(Table *table, const Member *member);
void seating_check_grace(Table *table);

/* moderation.c: what the host does about people. */
MessageHandler moderation_change, moderation_renew_invitations, moderation_leave;

/* Those whose accounts have been deleted leave, and if one was the host, another member is. */
void moderation_part_with_deleted(Table *table);

/* actions.c: from a client's `act` to everybody's `update`. */
MessageHandler actions_receive;
void actions_commit(Table *table, const Task *task, const Outcome *outcome);

/* Answers any message with an error; a numbered action's waits its turn behind the earlier ones. */
void actions_refuse(Client *client, Reply reply, const Error *err);

/* action_item.c */
void action_item_prepare(Table *table, Task *task); /* as Task.prepare */

/* viewing.c: whole views, and pages of the log. */
MessageHandler viewing_ask, viewing_log;
void viewing_start(Client *client);
void viewing_answer(Client *client, Reply reply);

typedef struct {
    int64_t table;
    int64_t first;
    int64_t last;
    Viewer viewer;
    int64_t seated_since; /* these two are the member's */
    int64_t horizon;
} LogWindow;

/* On the store's thread: a page of the lines that the viewer may see, to release. `reached` is the
 * earliest seq read, and at most 1 when there is no more for them. */
json_t *viewing_read_log(Db *db, Log *log, const LogWindow *window, int64_t *reached);

/* Sends the viewer's items in as many messages as it takes. Each begins with `head`, an open
 * object. */
void viewing_send_chunks(Client *client, Slice head, const Parts *items, Viewer viewer, bool whole);

/* A view or a save costs as much as the table is large, so they have a rate of their own. */
bool viewing_count_whole_table(Client *client, Error *err);

/* console.c */
MessageHandler console_set;
bool console_is_open(const Table *table);
void console_note(Table *table, const Task *task, const Outcome *outcome);

/* packs/moving.c */
void moving_mention_newer(Table *table); /* if that has changed */

/* True when the request is a move, or needs one. It then ends in `done`, or refuses the task. */
bool moving_take_over(Table *table, const Request *request, RunnerDone *done);

/* Fills the version that a save needs, unless `ruleset` will do. The second says which of
 * those that are kept the table may have. */
bool moving_find_version(const Ruleset *ruleset, Slice save, char version[PACK_VERSION_SIZE]);
Version moving_version_for(const Table *table, const char *version);

/* replays.c */
MessageHandler replays_seek;
void replays_end(Client *client);
void replays_prepare_continuing(Table *table, Task *task); /* as Task.prepare */

/* pointers.c: pointers and signals, which are not logged. */
MessageHandler pointers_point, pointers_signal;
void pointers_withdraw(Client *client);

/* holds.c: drags, likewise. */
MessageHandler holds_grab, holds_release;
bool holds_allow(const Table *table, int64_t client, Viewer seat, const json_t *keys, Error *err);
void holds_let_go(Client *client);
bool holds_are_seen_by(const Client *holder, Viewer viewer);
void holds_expire(Table *table);
json_t *holds_list(const Table *table, Viewer viewer);

/* voice.c: who talks, and the signals between their browsers. */
MessageHandler voice_join, voice_leave, voice_signal;
void voice_welcome(Client *client);
void voice_withdraw(Client *client);

/* saving.c */
MessageHandler saving_save, saving_list, saving_delete;
bool saving_has_room(Db *db, int64_t table, int64_t limit, Error *err); /* on the store's thread */
void saving_keep_backup(Table *table, const Task *task, const Outcome *outcome);
