#include "host/people/users.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "host/cluster/cluster.h"
#include "host/people/profile.h"
#include "host/tables/table.h"

static User *find_user(const Host *host, int64_t account)
{
    return map_get(&host->users, map_int_key(&account));
}

static void match_nick(const char *key, const char *nick, int64_t account, int64_t *found)
{
    char *nick_key = text_key(nick);
    if (strcmp(nick_key, key) == 0)
        *found = *found == 0 || *found == account ? account : SEVERAL_PEOPLE;
    free(nick_key);
}

int64_t users_find_by_nick(const Client *asker, const char *key)
{
    int64_t found = 0;
    const Client *client = NULL;
    TAILQ_FOREACH(client, &asker->room->clients, in_room)
        match_nick(key, client->user->account.nick, client->user->account.id, &found);

    json_t *elsewhere = asker->table ? NULL : census_people(asker->host);
    const char *id = NULL;
    json_t *person = NULL;
    json_object_foreach(elsewhere, id, person)
        match_nick(key, json_text_at(person, "nick"), json_int_at(person, "id"), &found);
    json_decref(elsewhere);
    return found;
}

void users_tell_presence(Host *host, json_t *person, bool online)
{
    int64_t id = json_int_at(person, "id");
    if (online || (!find_user(host, id) && !census_has_person(host, id)))
        room_send_json(&host->lobby, json_pack("{ss sO sb}", "type", "presence", "person", person,
                                               "online", online));
}

static void announce(Host *host, const Account *account, bool online)
{
    json_t *person = profile_person(account);
    users_tell_presence(host, person, online);
    json_decref(person);
    census_note_person(host, account, online);
}

bool users_add_client(Client *client, const Account *account, Error *err)
{
    Host *host = client->host;
    User *user = find_user(host, account->id);
    if (!user) {
        user = memory_new(sizeof *user);
        user->account = *account;
        map_put(&host->users, map_int_key(&user->account.id), user);
        announce(host, account, true);
    }
    if (user->client_count >= host->limits->sockets_per_person)
        return fail(err, ERR_LIMIT,
                    "One person may have at most %" PRId64 " tables and lobbies open.",
                    host->limits->sockets_per_person);
    LIST_INSERT_HEAD(&user->clients, client, of_user);
    user->client_count++;
    client->user = user;
    return true;
}

void users_remove_client(Client *client)
{
    User *user = client->user;
    client->user = NULL;
    LIST_REMOVE(client, of_user);
    if (--user->client_count > 0)
        return;
    map_remove(&client->host->users, map_int_key(&user->account.id));
    if (!client->host->stopping)
        announce(client->host, &user->account, false);
    free(user);
}

static json_t *list_online(const Host *host)
{
    json_t *online = json_array();
    size_t cursor = 0;
    for (const User *user; (user = map_next(&host->users, &cursor));)
        json_array_append_new(online, profile_person(&user->account));

    json_t *elsewhere = census_people(host);
    const char *id = NULL;
    json_t *person = NULL;
    json_object_foreach(elsewhere, id, person) {
        if (!find_user(host, json_int_at(person, "id")))
            json_array_append(online, person);
    }
    json_decref(elsewhere);
    return online;
}

void users_enter_lobby(Client *client)
{
    Host *host = client->host;
    json_t *online = list_online(host);
    client->state = CLIENT_IN;
    client_move(client, &host->lobby);
    client_send_json(client,
                     json_pack("{ss si so so}", "type", "welcome", "protocol", PROTOCOL_VERSION,
                               "me", profile_me(&client->user->account), "online", online));
}

void users_send_to_lobby(Host *host, json_t *message)
{
    cluster_announce(host, BULLETIN_LOBBY, "{sO}", "message", message);
    room_send_json(&host->lobby, message);
}

void users_send_here(const Host *host, int64_t account, json_t *message, bool only_in_lobby)
{
    User *user = find_user(host, account);
    if (!user)
        return;
    Client *client = NULL;
    LIST_FOREACH(client, &user->clients, of_user) {
        if (client->state == CLIENT_IN && !(only_in_lobby && client->table))
            client_send_json(client, json_incref(message));
    }
}

void users_send(const Host *host, int64_t account, json_t *message)
{
    users_send_here(host, account, message, false);
    cluster_announce(host, BULLETIN_PERSON, "{sI sO}", "account", (json_int_t)account, "message",
                     message);
}

void users_send_in_lobby(const Host *host, int64_t account, json_t *message)
{
    users_send_here(host, account, message, true);
    if (census_has_person(host, account))
        cluster_announce(host, BULLETIN_PERSON, "{sI sO sb}", "account", (json_int_t)account,
                         "message", message, "onlyInLobby", true);
}

bool users_change_profile(Db *db, int64_t id, const json_t *changes, Account *account, Error *err)
{
    if (!accounts_by_id(db, id, account))
        return fail(err, ERR_SIGNED_OUT, "You are not signed in.");
    if (!profile_apply(account, changes, err))
        return false;
    accounts_save_profile(db, account);
    return true;
}

void users_update(Host *host, const Account *account)
{
    users_update_here(host, account);
    cluster_announce(host, BULLETIN_PROFILE, "{sI}", "account", (json_int_t)account->id);
}

void users_update_here(Host *host, const Account *account)
{
    size_t cursor = 0;
    for (Table *table; (table = map_next(&host->tables, &cursor));)
        members_update_account(table, account);

    User *user = find_user(host, account->id);
    if (!user)
        return;
    user->account = *account;
    json_t *message = json_pack("{ss so}", "type", "me", "me", profile_me(account));
    users_send_here(host, account->id, message, false);
    json_decref(message);
    announce(host, account, true);
    host->tables_changed = true;
}

static Client *first_socket(const Host *host, int64_t account, int64_t session, bool of_session)
{
    const User *user = find_user(host, account);
    Client *client = user ? LIST_FIRST(&user->clients) : NULL;
    while (client && (client->session == session) != of_session)
        client = LIST_NEXT(client, of_user);
    return client;
}

void users_close_sockets(Host *host, int64_t account, int64_t session, bool of_session)
{
    users_close_sockets_here(host, account, session, of_session);
    cluster_announce(host, BULLETIN_SIGN_OUT, "{sI sI sb}", "account", (json_int_t)account,
                     "session", (json_int_t)session, "ofSession", of_session);
}

void users_close_sockets_here(Host *host, int64_t account, int64_t session, bool of_session)
{
    for (Client *client; (client = first_socket(host, account, session, of_session));)
        client_dismiss(client, "signed_out", "You have been signed out.");
}
