/* Takes a table to another version of its pack: the newest, or the one that a save was made under.
 * A second game takes the state over, and replaces the first only once it has accepted it. */
#include <stdlib.h>

#include "base/frames.h"
#include "base/text.h"
#include "engines/tabletop/tabletop.h"
#include "host/packs/games.h"
#include "host/packs/versions.h"
#include "host/tables/table.h"

typedef struct {
    Job job;
    Table *table;
    const Request *asked;
    RunnerDone *done;
    const Ruleset *ruleset; /* with `runner`, the new one; and after the move, the old */
    Runner *runner;
    Request request;
    Buffer states; /* the REQUEST_MOVE's data */
    Buffer backup;
    Buffer blank;
} Moving;

void moving_mention_newer(Table *table)
{
    bool has_newer = games_newer(table->host, &table->row);
    if (has_newer == table->has_newer)
        return;
    table->has_newer = has_newer;
    table_send_info(table);
}

/* A tabletop's save has every piece in it, and so needs nothing of its pack. */
bool moving_find_version(const Ruleset *ruleset, Slice save, char version[PACK_VERSION_SIZE])
{
    return ruleset->engine != &tabletop_engine && game_read_version(save, version) &&
           strcmp(version, ruleset->pack->version) != 0;
}

/* A branch's rules must not get at the main line's ratings and store by way of a save. */
Version moving_version_for(const Table *table, const char *version)
{
    return (Version){ table->row.pack, version, .only_main = !table->row.branch[0] };
}

static void do_nothing(Job *job, Db *db, Log *log)
{
}

static void free_moving(Job *job)
{
    Moving *moving = OWNER_OF(job, Moving, job);
    if (moving->runner)
        moving->runner->free(moving->runner);
    catalog_release(moving->table->host->catalog, moving->ruleset);
    moving->table->jobs--;
    buffer_free(&moving->states);
    buffer_free(&moving->backup);
    buffer_free(&moving->blank);
    free(moving);
}

/* A runner cannot be freed from inside its own answer, so this waits for the store's next batch. */
static void end(Moving *moving)
{
    moving->job = (Job){ .work = do_nothing, .done = free_moving };
    store_submit(moving->table->host->store, &moving->job);
}

static void refuse(Moving *moving, ErrorCode code, const char *message)
{
    end(moving);
    tasks_refuse_first(moving->table, code, message);
}

static bool is_refused(Moving *moving, const Outcome *outcome)
{
    if (outcome->verdict != VERDICT_REFUSED)
        return false;
    Error err;
    error_set(&err, ERR_CONFLICT, "The table cannot move to that version of its game. %s",
              outcome->error.message);
    refuse(moving, outcome->error.code == ERR_UNAVAILABLE ? ERR_UNAVAILABLE : err.code,
           err.message);
    return true;
}

static void ask(Moving *moving, Runner *runner, Request request, RunnerDone *done)
{
    moving->request = request;
    runner->submit(runner, &moving->request, done, moving);
}

static void change_over(Moving *moving, int64_t seq)
{
    Table *table = moving->table;
    Move move = { seq };
    memcpy(move.earlier, table->row.version, sizeof move.earlier);
    array_push(&table->moves, move);

    Runner *runner = moving->runner;
    const Ruleset *ruleset = moving->ruleset;
    moving->runner = table->runner;
    moving->ruleset = table->ruleset;
    table->runner = runner;
    table->ruleset = ruleset;
    memcpy(table->row.version, ruleset->pack->version, sizeof table->row.version);
    text_copy(table->row.game, sizeof table->row.game, ruleset->name);
    table->has_newer = games_newer(table->host, &table->row);
    table->host->tables_changed = true;
    tables_add_move(table->host->store, &table->row, &move);
}

/* The new game does not know what each viewer has, so they all get a whole view instead. */
static void moved(void *context, const Outcome *outcome)
{
    Moving *moving = context;
    Table *table = moving->table;
    if (is_refused(moving, outcome))
        return;
    change_over(moving, outcome->seq);
    Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if (client->viewing)
            viewing_start(client);
    }
    Buffer name = { 0 };
    buffer_add_text(&name, moving->asked->kind == REQUEST_MOVE ? "Before the new version"
                                                               : "Before loading");
    Outcome told = *outcome;
    told.drops = told.sets = (Parts){ 0 };
    told.backup = moving->backup;
    told.backup_name = name;
    end(moving);
    moving->done(table, &told);
    table_send_info(table);
    buffer_free(&name);
}

static void blanked(void *context, const Outcome *outcome)
{
    Moving *moving = context;
    if (is_refused(moving, outcome))
        return;
    Request request = *moving->asked;
    if (request.kind != REQUEST_MOVE)
        frames_add(&moving->states, request.data);
    if (request.kind != REQUEST_LOAD)
        request.text = slice_of("");
    request.kind = REQUEST_MOVE;
    request.data = buffer_slice(&moving->states);
    ask(moving, moving->runner, request, moved);
}

static void copied(void *context, const Outcome *outcome)
{
    Moving *moving = context;
    if (is_refused(moving, outcome))
        return;
    frames_add(&moving->states, buffer_slice(&outcome->text));
    game_write_blank(moving->ruleset, outcome->seq, &moving->blank);
    moving->runner = rules_runner_new(moving->table->host->workers, moving->ruleset);
    ask(moving, moving->runner,
        (Request){ .kind = REQUEST_RESTORE, .data = buffer_slice(&moving->blank) }, blanked);
}

static void backed_up(void *context, const Outcome *outcome)
{
    Moving *moving = context;
    if (is_refused(moving, outcome))
        return;
    buffer_add_slice(&moving->backup, buffer_slice(&outcome->text));
    ask(moving, moving->table->runner, (Request){ .kind = REQUEST_SNAPSHOT }, copied);
}

/* A save whose version is not here is tried under the table's own. */
static void opened(void *context, const Ruleset *ruleset, const Error *err)
{
    Moving *moving = context;
    Table *table = moving->table;
    moving->ruleset = ruleset;
    if (ruleset) {
        ask(moving, table->runner, (Request){ .kind = REQUEST_SAVE }, backed_up);
        return;
    }
    end(moving);
    table->runner->submit(table->runner, moving->asked, moving->done, table);
}

bool moving_take_over(Table *table, const Request *request, RunnerDone *done)
{
    char version[PACK_VERSION_SIZE];
    bool loads = request->kind == REQUEST_LOAD || request->kind == REQUEST_CONTINUE;
    if (loads ? !moving_find_version(table->ruleset, request->data, version)
              : request->kind != REQUEST_MOVE)
        return false;
    Moving *moving = memory_new(sizeof *moving);
    *moving = (Moving){ .table = table, .asked = request, .done = done };
    table->jobs++;
    const Ruleset *newer = games_newer(table->host, &table->row);
    if (loads)
        versions_open(table->host, moving_version_for(table, version), opened, moving);
    else if (newer)
        opened(moving, catalog_hold(table->host->catalog, newer), NULL);
    else
        refuse(moving, ERR_CONFLICT, "This table has the newest version of its game already.");
    return true;
}
