/* What the nodes tell one another, as JSON: {kind, …}. A bulletin mostly says only what to read
 * again, so that the store has the last word. */
#include <stdarg.h>
#include <stdlib.h>

#include "base/frames.h"
#include "base/logbook.h"
#include "host/cluster/inside.h"
#include "host/people/users.h"
#include "host/referee/referee.h"
#include "host/tables/revising.h"
#include "host/tables/table.h"

typedef struct {
    Cluster *cluster;
    Host *host;
    Peer *from;
    json_t *details;
} Bulletin;

static void hear_lobby(const Bulletin *heard)
{
    room_send_json(&heard->host->lobby, json_incref(json_object_get(heard->details, "message")));
}

static void hear_person(const Bulletin *heard)
{
    users_send_here(heard->host, json_int_at(heard->details, "account"),
                    json_object_get(heard->details, "message"),
                    json_bool_at(heard->details, "onlyInLobby"));
}

typedef struct {
    Job job;
    Host *host;
    bool found;
    Account account;
    TableRow table;
} Rereading;

static Rereading *rereading_new(Host *host, Job job)
{
    Rereading *rereading = memory_new(sizeof *rereading);
    *rereading = (Rereading){ job, host };
    return rereading;
}

static void read_profile(Job *job, Db *db, Log *log)
{
    Rereading *rereading = OWNER_OF(job, Rereading, job);
    rereading->found = accounts_by_id(db, rereading->account.id, &rereading->account);
}

static void profile_read(Job *job)
{
    Rereading *rereading = OWNER_OF(job, Rereading, job);
    if (rereading->found && !job->failed)
        users_update_here(rereading->host, &rereading->account);
    free(rereading);
}

static void hear_profile(const Bulletin *heard)
{
    Rereading *rereading = rereading_new(heard->host, (Job){ read_profile, profile_read });
    rereading->account.id = json_int_at(heard->details, "account");
    store_submit(heard->host->store, &rereading->job);
}

static void wait_for_disk(Job *job, Db *db, Log *log)
{
}

typedef struct {
    Job job;
    Host *host;
    json_t *details;
} SignOut;

static void sign_out(Job *job)
{
    SignOut *out = OWNER_OF(job, SignOut, job);
    users_close_sockets_here(out->host, json_int_at(out->details, "account"),
                             json_int_at(out->details, "session"),
                             json_bool_at(out->details, "ofSession"));
    json_decref(out->details);
    free(out);
}

/* The store may be about to admit a socket on a session that it read a moment too early. */
static void hear_sign_out(const Bulletin *heard)
{
    SignOut *out = memory_new(sizeof *out);
    *out = (SignOut){ { wait_for_disk, sign_out }, heard->host, json_incref(heard->details) };
    store_submit(heard->host->store, &out->job);
}

static void hear_tables(const Bulletin *heard)
{
    heard->host->tables_changed_elsewhere = true;
}

/* Settings reach a table's owner directly, unless it has only just become that. Loading the table
 * again covers them all. */
static void hear_table(const Bulletin *heard)
{
    Table *table = table_in_memory(heard->host, json_text_at(heard->details, "code"));
    const char *farewell = json_text_at(heard->details, "farewell");
    if (table && farewell[0])
        table_shut(table, TABLE_GONE, "closed", farewell);
    else if (table)
        table_let_go(table);
}

static void hear_games(const Bulletin *heard)
{
    packs_refresh(heard->host);
}

static void hear_deck(const Bulletin *heard)
{
    revising_check_all(heard->host, json_text_at(heard->details, "code"));
}

static void hear_shelf(const Bulletin *heard)
{
    lasting_doubt(heard->host, json_text_at(heard->details, "scope"),
                  json_int_at(heard->details, "account"));
}

static void hear_picture(const Bulletin *heard)
{
    picture_folder_remove(&heard->host->pictures, json_text_at(heard->details, "name"), INT64_MAX);
}

static void hear_afresh(const Bulletin *heard)
{
    census_forget(heard->cluster, heard->from);
    heard->from->is_leaving = json_bool_at(heard->details, "leaving");
}

static void hear_online(const Bulletin *heard)
{
    census_hear_person(heard->cluster, heard->from, json_object_get(heard->details, "person"),
                       json_bool_at(heard->details, "online"));
}

static void hear_attendance(const Bulletin *heard)
{
    census_hear_attendance(heard->cluster, heard->from, json_text_at(heard->details, "code"),
                           json_int_at(heard->details, "present"));
}

static void hear_leaving(const Bulletin *heard)
{
    heard->from->is_leaving = true;
}

/* A node passes over a kind that it lacks, so that releases can run side by side. */
static const struct {
    const char *name;
    void (*hear)(const Bulletin *heard);
} kinds[BULLETIN_KINDS] = {
    [BULLETIN_LOBBY] = { "lobby", hear_lobby },
    [BULLETIN_PERSON] = { "person", hear_person },
    [BULLETIN_PROFILE] = { "profile", hear_profile },
    [BULLETIN_SIGN_OUT] = { "sign-out", hear_sign_out },
    [BULLETIN_TABLES] = { "tables", hear_tables },
    [BULLETIN_TABLE] = { "table", hear_table },
    [BULLETIN_GAMES] = { "games", hear_games },
    [BULLETIN_DECK] = { "deck", hear_deck },
    [BULLETIN_SHELF] = { "shelf", hear_shelf },
    [BULLETIN_PICTURE] = { "picture", hear_picture },
    [BULLETIN_AFRESH] = { "afresh", hear_afresh },
    [BULLETIN_ONLINE] = { "online", hear_online },
    [BULLETIN_ATTENDANCE] = { "attendance", hear_attendance },
    [BULLETIN_LEAVING] = { "leaving", hear_leaving },
};

void bulletins_hear(void *context, int64_t node, Slice news)
{
    Cluster *cluster = context;
    if (cluster->host->stopping)
        return;
    Bulletin heard = { cluster, cluster->host, cluster_peer(cluster, node),
                       json_parse_stored(news) };
    for (BulletinKind kind = 0; kind < BULLETIN_KINDS; kind++) {
        if (strcmp(kinds[kind].name, json_text_at(heard.details, "kind")) == 0)
            kinds[kind].hear(&heard);
    }
    json_decref(heard.details);
}

/* What was lost may have been a ban or a closed table. So everybody connects again, and whatever
 * this node has in memory is read again. */
void bulletins_make_up_for_loss(void *context, int64_t node)
{
    Host *host = ((Cluster *)context)->host;
    if (host->stopping)
        return;
    logbook_note(LEVEL_WARNING, "bus_gap", NOTE_INT("node", node));
    room_dismiss(&host->lobby, "shutdown", "The servers lost touch with one another.");
    size_t cursor = 0;
    for (Table *table; (table = map_next(&host->tables, &cursor));)
        table_let_go(table);
    lasting_doubt_all(host);
    packs_refresh(host);
}

static Buffer text_of(BulletinKind kind, json_t *details)
{
    json_object_set_new(details, "kind", json_string(kinds[kind].name));
    return client_text_of(details);
}

void bulletins_send(Cluster *cluster, int64_t node, BulletinKind kind, json_t *details)
{
    Buffer text = text_of(kind, details);
    if (node)
        mesh_tell(cluster->mesh, node, buffer_slice(&text));
    else
        mesh_tell_all(cluster->mesh, buffer_slice(&text));
    buffer_free(&text);
}

static void commit_waiting(Cluster *cluster);

static void send_committed(Job *job)
{
    Cluster *cluster = OWNER_OF(job, Cluster, outgoing.job);
    Slice rest = buffer_slice(&cluster->outgoing.committing);
    for (Slice news; frames_take(&rest, &news);)
        mesh_tell_all(cluster->mesh, news);
    buffer_free(&cluster->outgoing.committing);
    commit_waiting(cluster);
}

static void commit_waiting(Cluster *cluster)
{
    Outgoing *outgoing = &cluster->outgoing;
    if (outgoing->committing.size > 0 || outgoing->waiting.size == 0)
        return;
    *outgoing = (Outgoing){ { wait_for_disk, send_committed }, .committing = outgoing->waiting };
    store_submit(cluster->host->store, &outgoing->job);
}

void cluster_announce(const Host *host, BulletinKind kind, const char *format, ...)
{
    Cluster *cluster = host->cluster;
    if (!cluster || cluster->farewell.work)
        return;
    va_list arguments;
    va_start(arguments, format);
    Buffer text = text_of(kind, json_vpack_ex(NULL, 0, format, arguments));
    va_end(arguments);
    if (text.size <= MESH_NEWS_BYTES_MAX)
        frames_add(&cluster->outgoing.waiting, buffer_slice(&text));
    buffer_free(&text);
    commit_waiting(cluster);
}
