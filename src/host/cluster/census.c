/* Each node tells the others who is online there, and how many are at each of its tables. */
#include "host/cluster/inside.h"
#include "host/people/profile.h"
#include "host/people/users.h"
#include "host/tables/table.h"

static void tell_of_person(Cluster *cluster, int64_t node, const Account *account, bool online)
{
    bulletins_send(cluster, node, BULLETIN_ONLINE,
                   json_pack("{so sb}", "person", profile_person(account), "online", online));
}

static void tell_of_table(Cluster *cluster, int64_t node, const Table *table)
{
    bulletins_send(cluster, node, BULLETIN_ATTENDANCE,
                   json_pack("{ss sI}", "code", table->row.code, "present",
                             (json_int_t)table->present_as_told));
}

void census_note_person(const Host *host, const Account *account, bool online)
{
    if (host->cluster)
        tell_of_person(host->cluster, 0, account, online);
}

void census_tell_afresh(Cluster *cluster, int64_t node)
{
    const Host *host = cluster->host;
    bulletins_send(cluster, node, BULLETIN_AFRESH, json_pack("{sb}", "leaving", host->stopping));
    size_t cursor = 0;
    for (const User *user; (user = map_next(&host->users, &cursor));)
        tell_of_person(cluster, node, &user->account, true);
    cursor = 0;
    for (const Table *table; (table = map_next(&host->tables, &cursor));) {
        if (table->present_as_told > 0)
            tell_of_table(cluster, node, table);
    }
}

void census_tell_attendance(Cluster *cluster)
{
    size_t cursor = 0;
    for (Table *table; (table = map_next(&cluster->host->tables, &cursor));) {
        int64_t present = members_present(table);
        if (present == table->present_as_told)
            continue;
        table->present_as_told = present;
        tell_of_table(cluster, 0, table);
    }
}

void census_hear_person(Cluster *cluster, Peer *peer, json_t *person, bool online)
{
    char id[INT_TEXT_SIZE];
    int_to_text(id, json_int_at(person, "id"));
    if (online)
        json_object_set(peer->people, id, person);
    else
        json_object_del(peer->people, id);
    users_tell_presence(cluster->host, person, online);
}

void census_hear_attendance(Cluster *cluster, Peer *peer, const char *code, int64_t present)
{
    if (present > 0)
        json_object_set_new(peer->attendance, code, json_integer(present));
    else
        json_object_del(peer->attendance, code);
    cluster->host->tables_changed_elsewhere = true;
}

void census_forget(Cluster *cluster, Peer *peer)
{
    json_t *people = peer->people;
    peer->people = json_object();
    const char *id = NULL;
    json_t *person = NULL;
    json_object_foreach(people, id, person)
        users_tell_presence(cluster->host, person, false);
    json_decref(people);
    cluster->host->tables_changed_elsewhere |= json_object_size(peer->attendance) > 0;
    json_object_clear(peer->attendance);
}

static size_t count_peers(const Host *host)
{
    return host->cluster ? host->cluster->peers.count : 0;
}

bool census_has_person(const Host *host, int64_t account)
{
    char id[INT_TEXT_SIZE];
    int_to_text(id, account);
    for (size_t i = 0; i < count_peers(host); i++) {
        if (json_object_get(host->cluster->peers.items[i].people, id))
            return true;
    }
    return false;
}

json_t *census_people(const Host *host)
{
    json_t *people = json_object();
    for (size_t i = 0; i < count_peers(host); i++)
        json_object_update(people, host->cluster->peers.items[i].people);
    return people;
}

int64_t census_present_at(const Host *host, const char *table_code)
{
    int64_t present = 0;
    for (size_t i = 0; present == 0 && i < count_peers(host); i++)
        present = json_int_at(host->cluster->peers.items[i].attendance, table_code);
    return present;
}
