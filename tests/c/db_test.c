/* The contract of db.h, which holds on both databases. */
#include <uv.h>

#include "store/postgres/session.h"
#include "support/database.h"
#include "support/test.h"

static void put(Db *db, const char *scope, int64_t account, Slice body)
{
    db_run(db, "INSERT INTO shelves VALUES (?1, ?2, ?3)",
           VALUES(sql_text(scope), sql_int(account), sql_slice(body)));
}

static int64_t sum_of(Db *db, const char *scope)
{
    return db_run(db, "SELECT sum(account) FROM shelves WHERE scope = ?1", VALUES(sql_text(scope)));
}

TEST(any_bytes_come_back_as_text_or_as_a_blob)
{
    /* With NUL, broken UTF-8, a surrogate, and the characters that PostgreSQL's escapes use. */
    static const Slice pieces[] = {
        { "a", 1 },          { "", 1 },           { "\xff", 1 },
        { "\xc3", 1 },       { "é", 2 },          { "\xed\xa0\x80", 3 },
        { "\xf4", 1 },       { "\U0010FF00", 4 }, { "\U0010FEFF", 4 },
        { "\U0010FFFD", 4 }, { "", 0 },
    };
    const size_t count = COUNT_OF(pieces);
    Db *db = open_test_database();
    Buffer text = { 0 };
    for (size_t choice = 0; choice < count * count * count; choice++) {
        buffer_clear(&text);
        for (size_t place = 1; place <= count * count; place *= count)
            buffer_add_slice(&text, pieces[choice / place % count]);
        Slice bytes = buffer_slice(&text);
        Rows *rows = db_query(db, "SELECT ?1, ?2", VALUES(sql_slice(bytes), sql_blob(bytes)));
        assert_true(db_next(rows));
        assert_true(slice_equal(db_slice(rows, 0), bytes));
        assert_true(slice_equal(db_slice(rows, 1), bytes));
    }
    buffer_free(&text);
    db_close(db);
}

TEST(numbers_sums_conditions_and_null_read_alike)
{
    static const int64_t numbers[] = { 0,         -1,       9999, 10000, -100000000, 1000000000007,
                                       INT64_MAX, INT64_MIN };
    Db *db = open_test_database();
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        Rows *rows = db_query(db, "SELECT ?1, sum(?1), ?1 < 0, -7, ?2",
                              VALUES(sql_int(numbers[i]), i % 2 ? sql_text("x") : SQL_NULL));
        assert_true(db_next(rows));
        assert_int_equal(db_int(rows, 0), numbers[i]);
        assert_int_equal(db_int(rows, 1), numbers[i]);
        assert_int_equal(db_int(rows, 2), numbers[i] < 0);
        assert_string_equal(db_text(rows, 3), "-7");
        assert_string_equal(db_text(rows, 4), i % 2 ? "x" : "");
        assert_false(db_next(rows));
    }
    assert_int_equal(sum_of(db, "nothing"), 0);
    db_close(db);
}

TEST(text_is_in_order_of_its_bytes)
{
    static const char *const in_order[] = { "B", "a b", "a/b", "aa", "z", "é" };
    Db *db = open_test_database();
    for (size_t i = 0; i < COUNT_OF(in_order); i++)
        put(db, "order", -(int64_t)i, slice_of(in_order[i]));
    Rows *rows =
        db_query(db, "SELECT body FROM shelves WHERE scope = 'order' ORDER BY body", NO_VALUES);
    for (size_t i = 0; i < COUNT_OF(in_order); i++) {
        assert_true(db_next(rows));
        assert_string_equal(db_text(rows, 0), in_order[i]);
    }
    db_close(db);
}

TEST(a_stream_gives_every_row_with_other_statements_between)
{
    static const int64_t lengths[] = { 0, 1, 4, 5, 12, 1000 };
    Db *db = open_test_database();
    db_begin(db);
    for (int64_t i = 1; i <= 1000; i++)
        put(db, "stream", i, slice_of(""));
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        Rows *rows = db_stream(
            db, "SELECT account FROM shelves WHERE scope = 'stream' AND account <= ?1 ORDER BY 1",
            VALUES(sql_int(lengths[i])));
        int64_t count = 0;
        while (db_next(rows)) {
            put(db, "between", (int64_t)i * 1000 + count, slice_of(""));
            assert_int_equal(db_int(rows, 0), ++count);
        }
        assert_int_equal(count, lengths[i]);
    }
    assert_true(db_commit(db));
    db_close(db);
}

TEST(a_refused_or_undone_part_takes_no_other_with_it)
{
    Db *db = open_test_database();
    db_begin(db);
    for (int64_t part = 1; part <= 4; part++) {
        db_begin_part(db);
        put(db, "parts", 1 << part, slice_of(""));
        if (part <= 2)
            put(db, "parts", 100, slice_of(""));
        if (part == 3)
            db_undo_part(db);
        assert_int_equal(db_end_part(db), part != 2);
    }
    assert_true(db_commit(db));
    assert_int_equal(sum_of(db, "parts"), 2 + 100 + 16);
    db_close(db);
}

static void put_twice(Db *db, void *context)
{
    put(db, "twice", 1, slice_of(""));
    put(db, "twice", 1, slice_of(""));
}

TEST(a_refused_transaction_leaves_nothing_and_says_why)
{
    Db *db = open_test_database();
    assert_int_equal(db_transact(db, put_twice, NULL), DB_REFUSED);
    assert_non_null(strstr(db_problem(db), "shelves"));
    put(db, "twice", 5, slice_of(""));
    assert_int_equal(sum_of(db, "twice"), 5);
    db_close(db);
}

/* The rest are about several writers, which only PostgreSQL has. */
static Db *open_postgres(void)
{
    Db *db = open_test_database();
    if (db_is_postgres(db))
        return db;
    db_close(db);
    return NULL;
}

enum { WRITERS = 3, TICKETS_EACH = 40 };

/* Checks and then writes, with no key to catch two who take the same number. */
static void take_ticket(Db *db, void *context)
{
    db_begin_part(db);
    int64_t taken = db_run(db, "SELECT count(*) FROM drawers WHERE owner = 77", NO_VALUES);
    db_run(db, "INSERT INTO drawers (owner, parent, name) VALUES (77, ?1, '')",
           VALUES(sql_int(taken)));
    db_end_part(db);
}

static void take_tickets(void *db)
{
    for (int taken = 0; taken < TICKETS_EACH;)
        taken += db_transact(db, take_ticket, NULL) == DB_COMMITTED;
}

TEST(writers_at_once_behave_as_if_they_took_turns)
{
    Db *db = open_postgres();
    if (!db)
        return;
    Db *writers[WRITERS];
    uv_thread_t threads[WRITERS];
    for (int i = 0; i < WRITERS; i++)
        writers[i] = open_postgres();
    for (int i = 0; i < WRITERS; i++)
        uv_thread_create(&threads[i], take_tickets, writers[i]);
    for (int i = 0; i < WRITERS; i++) {
        uv_thread_join(&threads[i]);
        db_close(writers[i]);
    }
    Rows *rows = db_query(
        db, "SELECT count(*), count(DISTINCT parent) FROM drawers WHERE owner = 77", NO_VALUES);
    assert_true(db_next(rows));
    assert_int_equal(db_int(rows, 0), WRITERS * TICKETS_EACH);
    assert_int_equal(db_int(rows, 1), WRITERS * TICKETS_EACH);
    db_close(db);
}

static void work_slowly(Db *db, void *tries)
{
    ++*(int *)tries;
    put(db, "slow", 1, slice_of(""));
    sum_of(db, "slow");
    uv_sleep(SESSION_SILENCE_MILLISECONDS + 500);
}

TEST(a_silent_transaction_is_ended_and_then_given_longer)
{
    Db *db = open_postgres();
    if (!db)
        return;
    int tries = 0;
    assert_int_equal(db_transact(db, work_slowly, &tries), DB_COMMITTED);
    assert_true(tries >= 2);
    assert_int_equal(sum_of(db, "slow"), 1);
    db_close(db);
}
