#include "support/database.h"

#include <stdio.h>
#include <stdlib.h>

Db *open_test_database(void)
{
    const char *url = getenv("TEST_DATABASE");
    Error err;
    Db *db = db_open(url ? url : ":memory:", &err);
    if (!db) {
        fprintf(stderr, "%s\n", err.message);
        abort();
    }
    return db;
}
