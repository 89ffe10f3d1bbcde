#include "store/states.h"

#include <sodium.h>

#include "store/unused_pictures.h"

enum {
    SNAPSHOTS_KEPT = 3,
    AUTOMATIC_SAVES_KEPT = 30,
    SUM_BYTES = 16,
    SUM_DIGITS = 2 * SUM_BYTES,
};

/* A stored snapshot ends with its checksum between these, in place of its closing brace. */
#define SUM_OPENING ",\"sum\":\""
#define SUM_CLOSING "\"}"

static void replace(Buffer *buffer, Slice bytes)
{
    buffer_clear(buffer);
    buffer_add_slice(buffer, bytes);
}

static void add_up(Slice senders, Slice unclosed, char digits[SUM_DIGITS + 1])
{
    crypto_generichash_state state;
    unsigned char sum[SUM_BYTES];
    crypto_generichash_init(&state, NULL, 0, sizeof sum);
    crypto_generichash_update(&state, (const unsigned char *)senders.data, senders.size);
    crypto_generichash_update(&state, (const unsigned char *)unclosed.data, unclosed.size);
    crypto_generichash_final(&state, sum, sizeof sum);
    sodium_bin2hex(digits, SUM_DIGITS + 1, sum, sizeof sum);
}

bool snapshot_is_intact(const Snapshot *snapshot)
{
    const Slice opening = slice_of(SUM_OPENING);
    size_t ending_size = opening.size + SUM_DIGITS + strlen(SUM_CLOSING);
    Slice body = buffer_slice(&snapshot->body);
    if (body.size < ending_size)
        return snapshot->seq == 0;
    Slice unclosed = { body.data, body.size - ending_size };
    const char *ending = body.data + unclosed.size;
    if (memcmp(ending, opening.data, opening.size) != 0)
        return true;
    char digits[SUM_DIGITS + 1];
    add_up(buffer_slice(&snapshot->senders), unclosed, digits);
    return memcmp(ending + opening.size, digits, SUM_DIGITS) == 0;
}

void snapshots_add(Store *store, int64_t table, int64_t seq, Slice senders, Slice body)
{
    Slice unclosed = { body.data, body.size - (body.size > 0) };
    char digits[SUM_DIGITS + 1];
    add_up(senders, unclosed, digits);
    Buffer summed = { 0 };
    buffer_add_slice(&summed, unclosed);
    buffer_printf(&summed, SUM_OPENING "%s" SUM_CLOSING, digits);
    store_write(
        store,
        "INSERT INTO snapshots VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT (table_id, seq) DO UPDATE SET senders = ?3, body = ?4",
        VALUES(sql_int(table), sql_int(seq), sql_slice(senders), sql_slice(buffer_slice(&summed))));
    buffer_free(&summed);
    store_write(store,
                "DELETE FROM snapshots WHERE table_id = ?1 AND seq <= (SELECT seq FROM snapshots"
                " WHERE table_id = ?1 ORDER BY seq DESC LIMIT 1 OFFSET ?2)",
                VALUES(sql_int(table), sql_int(SNAPSHOTS_KEPT)));
}

void snapshots_read(Db *db, int64_t table, int64_t before, Snapshot *snapshot)
{
    Rows *rows =
        db_query(db,
                 "SELECT seq, senders, body FROM snapshots WHERE table_id = ?1 AND seq < ?2"
                 " ORDER BY seq DESC LIMIT 1",
                 VALUES(sql_int(table), sql_int(before)));
    bool found = db_next(rows);
    snapshot->seq = found ? db_int(rows, 0) : 0;
    replace(&snapshot->senders, found ? db_slice(rows, 1) : slice_of(""));
    replace(&snapshot->body, found ? db_slice(rows, 2) : slice_of(""));
}

void saves_add(Db *db, int64_t table, int64_t account, int64_t time, const char *name, Slice body)
{
    unused_pictures_spare(db, body);
    db_run(
        db, "INSERT INTO saves (table_id, account, time, name, body) VALUES (?1, ?2, ?3, ?4, ?5)",
        VALUES(sql_int(table), sql_int(account), sql_int(time), sql_text(name), sql_slice(body)));
}

void saves_name_version(Db *db, int64_t id, const char *version)
{
    db_run(db, "UPDATE saves SET version = ?2 WHERE id = ?1",
           VALUES(sql_int(id), sql_text(version)));
}

int64_t saves_count(Db *db, int64_t table)
{
    return db_run(db, "SELECT count(*) FROM saves WHERE table_id = ?1 AND automatic = 0",
                  VALUES(sql_int(table)));
}

void saves_add_automatic(Store *store, int64_t table, int64_t account, int64_t time, Slice name,
                         Slice body)
{
    store_write(
        store,
        "INSERT INTO saves (table_id, account, time, name, body, automatic)"
        " VALUES (?1, ?2, ?3, ?4, ?5, 1)",
        VALUES(sql_int(table), sql_int(account), sql_int(time), sql_slice(name), sql_slice(body)));
    store_write(
        store,
        "DELETE FROM saves WHERE table_id = ?1 AND automatic = 1 AND id <= (SELECT id FROM saves"
        " WHERE table_id = ?1 AND automatic = 1 ORDER BY id DESC LIMIT 1 OFFSET ?2)",
        VALUES(sql_int(table), sql_int(AUTOMATIC_SAVES_KEPT)));
}

bool saves_is_automatic(Db *db, int64_t table, int64_t id)
{
    return db_run(db, "SELECT automatic FROM saves WHERE id = ?1 AND table_id = ?2",
                  VALUES(sql_int(id), sql_int(table)));
}

bool saves_read(Db *db, int64_t table, int64_t id, Buffer *name, Buffer *body)
{
    Rows *rows = db_query(db, "SELECT name, body FROM saves WHERE id = ?1 AND table_id = ?2",
                          VALUES(sql_int(id), sql_int(table)));
    if (!db_next(rows))
        return false;
    replace(name, db_slice(rows, 0));
    replace(body, db_slice(rows, 1));
    return true;
}

bool saves_remove(Db *db, int64_t table, int64_t id)
{
    return db_run(db, "DELETE FROM saves WHERE id = ?1 AND table_id = ?2 RETURNING 1",
                  VALUES(sql_int(id), sql_int(table)));
}

json_t *saves_list(Db *db, int64_t table)
{
    Rows *rows =
        db_query(db,
                 "SELECT s.id, s.name, s.time, a.nick, s.automatic FROM saves s"
                 " JOIN accounts a ON a.id = s.account WHERE table_id = ?1 ORDER BY s.id DESC",
                 VALUES(sql_int(table)));
    json_t *saves = json_array();
    while (db_next(rows)) {
        json_array_append_new(
            saves, json_pack("{sI ss sI ss sb}", "id", (json_int_t)db_int(rows, 0), "name",
                             db_text(rows, 1), "time", (json_int_t)db_int(rows, 2), "by",
                             db_text(rows, 3), "automatic", db_int(rows, 4) != 0));
    }
    return saves;
}
