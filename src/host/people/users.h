/* The people who are online, and the lobby's knowledge of them. In a cluster, what is sent or done
 * to somebody reaches them at every node, unless the function's name ends in `_here`. */
#pragma once

#include "host/client.h"

/* Lasts while the account has a socket. */
struct User {
    Account account;
    LIST_HEAD(, Client) clients;
    int64_t client_count;
};

enum { SEVERAL_PEOPLE = -1 };

/* Who in the asker's room has a display name with this text_key: 0 for none, or SEVERAL_PEOPLE. */
int64_t users_find_by_nick(const Client *asker, const char *key);

/* Refuses a socket past the limit for one person. */
bool users_add_client(Client *client, const Account *account, Error *err);
void users_remove_client(Client *client);

void users_enter_lobby(Client *client);
void users_send_to_lobby(Host *host, json_t *message); /* takes the message */

/* Tells this node's lobby of a `Person`, though not that they have gone if they are still online.
 */
void users_tell_presence(Host *host, json_t *person, bool online);

/* Sends a message, which it borrows, to each of the account's sockets that has been let in. */
void users_send(const Host *host, int64_t account, json_t *message);
void users_send_in_lobby(const Host *host, int64_t account, json_t *message);
void users_send_here(const Host *host, int64_t account, json_t *message, bool only_in_lobby);

/* Applies and stores the keys of `PATCH /api/me`. Runs on the store's thread. */
bool users_change_profile(Db *db, int64_t id, const json_t *changes, Account *account, Error *err);

/* Tells everyone concerned of a profile that has been stored. */
void users_update(Host *host, const Account *account);
void users_update_here(Host *host, const Account *account);

/* Dismisses the account's sockets that belong to `session`, or else all its others. */
void users_close_sockets(Host *host, int64_t account, int64_t session, bool of_session);
void users_close_sockets_here(Host *host, int64_t account, int64_t session, bool of_session);
