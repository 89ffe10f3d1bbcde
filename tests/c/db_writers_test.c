/* Two processes on one SQLite file, as a server and `toybox user` are. */
#include <stdlib.h>

#include "base/files.h"
#include "store/accounts.h"
#include "support/test.h"

typedef struct {
    Db *other;
    int runs;
} Race;

static void add_guest(Db *db, void *context)
{
    accounts_add_guest(db, &(Account){ .nick = "Gus", .colour = "#000000" }, 1);
}

static void be_overtaken_once(Db *db, void *context)
{
    Race *race = context;
    accounts_any_registered(db);
    if (race->runs++ == 0)
        assert_int_equal(db_transact(race->other, add_guest, NULL), DB_COMMITTED);
    add_guest(db, NULL);
}

TEST(a_transaction_that_another_writer_overtakes_runs_again)
{
    char folder[] = "/tmp/toybox-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    Buffer path = { 0 };
    buffer_printf(&path, "%s/site.sqlite", folder);
    Error err;
    Db *db = db_open(buffer_text(&path), &err);
    Race race = { db_open(buffer_text(&path), &err) };

    assert_int_equal(db_transact(db, be_overtaken_once, &race), DB_COMMITTED);
    assert_int_equal(race.runs, 2);
    assert_int_equal(db_run(db, "SELECT count(*) FROM accounts WHERE id > 0", NO_VALUES), 2);

    db_close(race.other);
    db_close(db);
    buffer_free(&path);
    files_remove_tree(folder);
}
