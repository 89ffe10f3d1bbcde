/* Every registered account, for the operator's command. */
#pragma once

#include "store/accounts.h"

typedef struct {
    Account account;
    int64_t created;
    bool banned;
} ListedAccount;

typedef ARRAY(ListedAccount) AccountList;

/* Oldest first, without guests, bots or the deleted. The caller frees `items`. */
AccountList account_list_read(Db *db);
