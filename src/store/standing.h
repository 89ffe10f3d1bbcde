/* An account's standing on the site: whether it is banned, and whether it administers. */
#pragma once

#include "store/accounts.h"

enum {
    BAN_REASON_CHARS_MAX = 200,
    BAN_REASON_SIZE = BAN_REASON_CHARS_MAX * 4 + 1,
};

/* Refuses when the account is the only administrator who can sign in. `fate` ends the sentence
 * "The last administrator cannot be …". */
bool standing_can_spare(Db *db, int64_t account, const char *fate, Error *err);

/* Refuses the last administrator. While the ban lasts, sessions_find finds none of the account's
 * sessions. The caller closes its sockets. */
bool standing_ban(Db *db, int64_t account, const char *reason, int64_t now, Error *err);
void standing_lift_ban(Db *db, int64_t account);

/* Fills `reason`, which may be "", if the account is banned. */
bool standing_is_banned(Db *db, int64_t account, char reason[BAN_REASON_SIZE]);

/* Refuses to demote the last administrator. */
bool standing_set_admin(Db *db, int64_t account, bool admin, Error *err);
