/* The site's accounts and tables, as an administrator is shown them. The caller releases each
 * result. docs/administration.md has their keys. */
#pragma once

#include "base/json.h"
#include "store/accounts.h"

enum { OVERVIEW_PAGE_ROWS = 25 };

typedef enum {
    SHOW_ALL,
    SHOW_REGISTERED,
    SHOW_GUESTS,
    SHOW_STAFF,
    SHOW_BANNED,
    SHOW_STORAGE, /* those with pictures or a quota, most bytes first */
} AccountFilter;

typedef struct {
    const char *text; /* part of a name, as it was typed */
    int64_t page;     /* from 0 */
} Search;

/* `quota` is the site's limit. */
json_t *overview_accounts(Db *db, Search search, AccountFilter filter, int64_t quota);
json_t *overview_tables(Db *db, Search search);
