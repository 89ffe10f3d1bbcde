/* Links with which somebody chooses a new password. Only the hash of a link's token is stored, as
 * for a session. */
#pragma once

#include "store/accounts.h"

/* A link is the site's address, this, and the token, which a browser thus sends to no log. */
#define RESET_PATH "/reset#"

enum { RESET_HOURS = 24 };

/* Replaces any earlier link of the account's. Returns when this one expires. */
int64_t resets_add(Db *db, int64_t account, const char *token_hash, int64_t now);

/* False if the link is unknown, used or expired. */
bool resets_find(Db *db, const char *token_hash, int64_t now, Account *account);

/* Sets the password, and ends the account's link and every session. The caller closes its sockets.
 */
void resets_set_password(Db *db, int64_t account, const char *password_hash);
