/* Who decides what goes in the public library: the administrator, and those whom they name. */
#pragma once

#include "store/accounts.h"

typedef ARRAY(Account) Moderators;

bool moderators_include(Db *db, int64_t account);
void moderators_set(Db *db, int64_t account, bool moderates);

/* Oldest first. The caller frees `items`. */
Moderators moderators_list(Db *db);
