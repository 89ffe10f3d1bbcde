#pragma once

#include "store/db.h"

/* A new SQLite in memory, or else the PostgreSQL that TEST_DATABASE names, which the tests of one
 * program share. */
Db *open_test_database(void);
