/* The log's chains of rows, in a real database. */
#include "store/log.h"
#include "support/database.h"
#include "support/test.h"

enum {
    TABLES = 3,
    BATCH_MAX = 100,
};

typedef struct {
    int64_t table;
    int64_t next_seq;
} Walk;

static bool check_row(void *context, const LogRow *row)
{
    Walk *walk = context;
    assert_int_equal(row->seq, walk->next_seq--);
    assert_int_equal(row->n, walk->table * 1000000 + row->seq);
    assert_true(slice_equal(row->body, slice_of("body")));
    return true;
}

static void expect_rows(Log *log, int64_t table, int64_t first, int64_t last, int64_t latest)
{
    Walk walk = { table, last < latest ? last : latest };
    log_read(log, table, first, last, true, check_row, &walk);
    assert_int_equal(walk.next_seq, first - 1);
}

/* In batches of many sizes. */
static void append_rounds(Log *log, int64_t first, int64_t last)
{
    LogRow batch[BATCH_MAX + TABLES];
    size_t count = 0;
    for (int64_t seq = first; seq <= last; seq++) {
        for (int64_t table = 1; table <= TABLES; table++)
            batch[count++] =
                (LogRow){ table, seq, .n = table * 1000000 + seq, .body = slice_of("body") };
        if (seq == last || count > (size_t)(seq * 7 % BATCH_MAX)) {
            log_append(log, batch, count);
            count = 0;
        }
    }
}

/* A new Log on the same database knows only what a restarted server would. */
static Log *restart(Log *log, Db *db)
{
    log_free(log);
    log = log_new(db);
    log_recover(log);
    return log;
}

TEST(each_tables_rows_are_found_across_marks_checkpoints_and_crashes)
{
    Db *db = open_test_database();
    Log *log = log_new(db);
    db_begin(db);
    append_rounds(log, 1, 300);
    log = restart(log, db);
    append_rounds(log, 301, 12000);
    for (int crashes = 0; crashes < 2; crashes++) {
        expect_rows(log, 1, 1, INT64_MAX, 12000);
        expect_rows(log, 2, 250, 520, 12000);
        expect_rows(log, 3, 11999, 11999, 12000);
        expect_rows(log, 4, 1, INT64_MAX, 0);
        log = restart(log, db);
    }
    assert_true(db_commit(db));
    log_free(log);
    db_close(db);
}
