#include "store/parcels.h"

#include <stdlib.h>

#include "base/writer.h"

enum { SENT_LISTED_MAX = 100 };

ParcelTraffic parcels_traffic(Db *db, const Parcel *parcel, int64_t since)
{
    Rows *rows = db_query(
        db,
        "SELECT count(*) FILTER (WHERE time > ?3), count(*) FILTER (WHERE state = 'waiting'),"
        " sum(bytes) FILTER (WHERE state = 'waiting'),"
        " count(*) FILTER (WHERE state = 'waiting' AND recipient = ?2),"
        " (SELECT count(*) FROM parcels WHERE recipient = ?2 AND state = 'waiting')"
        " FROM parcels WHERE sender = ?1",
        VALUES(sql_int(parcel->sender), sql_int(parcel->recipient), sql_int(since)));
    if (!db_next(rows))
        return (ParcelTraffic){ 0 };
    return (ParcelTraffic){ db_int(rows, 0), db_int(rows, 1), db_int(rows, 2), db_int(rows, 3),
                            db_int(rows, 4) };
}

/* An item's body without its deck and signed by the account ?1, and the size of a copy. */
#define SENDER_NAME "(SELECT name FROM accounts WHERE id = ?1)"
#define SQLITE_BODY "json_set(json_remove(body, '$.deck'), '$.by', " SENDER_NAME ")"
#define SQLITE_BYTES "length(CAST(body || placement AS BLOB))"
#define POSTGRES_BODY                                                                              \
    "(SELECT '{' || coalesce(string_agg(to_json(key)::text || ':' || value::text || ',', ''), '')" \
    " FROM json_each(body::json) WHERE key NOT IN ('deck', 'by'))"                                 \
    " || '\"by\":' || to_json(" SENDER_NAME ")::text || '}'"
#define POSTGRES_BYTES "octet_length(body) + octet_length(placement)"

/* Copies the items of the sender ?1 that `condition` picks, to the owner ?3 and its drawer ?4. A
 * copy of a spreadsheet deck is cut loose from it, so that later versions do not reach it. */
#define COPY_AS(body, bytes, condition)                                                            \
    "INSERT INTO items (owner, drawer, bytes, body, placement)"                                    \
    " SELECT ?3, ?4, " bytes ", body, placement FROM (SELECT " body " AS body,"                    \
    " replace(placement, '\"id\":\"deck:', '\"id\":\"copy:') AS placement"                         \
    " FROM items WHERE owner = ?1 AND " condition " ORDER BY id) AS copies"
#define COPY_ITEMS(db, condition)                                                                  \
    db_either(db, COPY_AS(SQLITE_BODY, SQLITE_BYTES, condition),                                   \
              COPY_AS(POSTGRES_BODY, POSTGRES_BYTES, condition))

typedef struct {
    int64_t original;
    int64_t parent_of_copy;
} DrawerToCopy;

static void copy_tree(Db *db, int64_t sender, int64_t root, int64_t owner)
{
    ARRAY(DrawerToCopy) queue = { 0 };
    array_push(&queue, ((DrawerToCopy){ root, DRAWER_TOP }));
    for (size_t i = 0; i < queue.count; i++) {
        DrawerToCopy next = queue.items[i];
        int64_t copy =
            db_run(db,
                   "INSERT INTO drawers (owner, parent, name)"
                   " SELECT ?2, ?3, name FROM drawers WHERE id = ?1 RETURNING id",
                   VALUES(sql_int(next.original), sql_int(owner), sql_int(next.parent_of_copy)));
        db_run(db, COPY_ITEMS(db, "drawer = ?2"),
               VALUES(sql_int(sender), sql_int(next.original), sql_int(owner), sql_int(copy)));
        Rows *inner =
            db_query(db, "SELECT id FROM drawers WHERE owner = ?1 AND parent = ?2 ORDER BY id",
                     VALUES(sql_int(sender), sql_int(next.original)));
        while (db_next(inner))
            array_push(&queue, ((DrawerToCopy){ db_int(inner, 0), copy }));
    }
    free(queue.items);
}

/* It is named after its folder, or else its first item. */
#define LABEL(item_name)                                                                           \
    "UPDATE parcels SET items = ?3, bytes = ?4, name = coalesce("                                  \
    "(SELECT name FROM drawers WHERE owner = ?2 AND parent = 0),"                                  \
    " (SELECT " item_name " FROM items WHERE owner = ?2 ORDER BY id LIMIT 1)"                      \
    " || CASE WHEN ?3 > 1 THEN ' and ' || (?3 - 1) || ' more' ELSE '' END) WHERE id = ?1"

static void label(Db *db, const Parcel *parcel)
{
    int64_t owner = parcel_as_owner(parcel->id);
    ItemTotals totals = items_total(db, owner, 0);
    db_run(
        db, db_either(db, LABEL("json_extract(body, '$.name')"), LABEL("body::json ->> 'name'")),
        VALUES(sql_int(parcel->id), sql_int(owner), sql_int(totals.count), sql_int(totals.bytes)));
}

void parcels_send(Db *db, Parcel *parcel, const Selection *selection, int64_t now)
{
    parcel->id =
        db_run(db,
               "INSERT INTO parcels (sender, recipient, time, name, items, bytes, state, reason)"
               " VALUES (?1, ?2, ?3, '', 0, 0, 'waiting', '') RETURNING id",
               VALUES(sql_int(parcel->sender), sql_int(parcel->recipient), sql_int(now)));
    int64_t owner = parcel_as_owner(parcel->id);
    if (selection->drawer != DRAWER_TOP)
        copy_tree(db, parcel->sender, selection->drawer, owner);
    else
        db_run(db, COPY_ITEMS(db, "id IN " SELECTED_IDS),
               VALUES(sql_int(parcel->sender), sql_slice(buffer_slice(&selection->ids)),
                      sql_int(owner), sql_int(DRAWER_TOP)));
    label(db, parcel);
    parcels_read(db, parcel);
}

bool parcels_read(Db *db, Parcel *parcel)
{
    Rows *rows = db_query(db,
                          "SELECT sender, recipient, state = 'waiting', name FROM parcels"
                          " WHERE id = ?1 AND state <> 'cleared'",
                          VALUES(sql_int(parcel->id)));
    if (!db_next(rows))
        return false;
    parcel->sender = db_int(rows, 0);
    parcel->recipient = db_int(rows, 1);
    parcel->waiting = db_int(rows, 2);
    db_copy_text(rows, 3, parcel->name, sizeof parcel->name);
    return true;
}

/* Throws away whatever is still in it. */
static void settle(Db *db, const Parcel *parcel, const char *state, const char *reason)
{
    drawers_remove(db, parcel_as_owner(parcel->id), DRAWER_TOP);
    db_run(db, "UPDATE parcels SET state = ?2, reason = ?3 WHERE id = ?1",
           VALUES(sql_int(parcel->id), sql_text(state), sql_text(reason)));
}

void parcels_accept(Db *db, const Parcel *parcel, int64_t drawer)
{
    Value from = sql_int(parcel_as_owner(parcel->id));
    Value to = sql_int(parcel->recipient);
    if (parcel->recipient != OWNER_PUBLIC)
        db_run(db,
               "INSERT INTO item_pictures"
               " SELECT item, name, ?2 FROM pictures_in_items WHERE account = ?1 ON CONFLICT DO "
               "NOTHING",
               VALUES(from, to));
    db_run(db,
           "UPDATE items SET owner = ?2, drawer = coalesce(nullif(drawer, 0), ?3) WHERE owner = ?1",
           VALUES(from, to, sql_int(drawer)));
    db_run(db,
           "UPDATE drawers SET owner = ?2, parent = coalesce(nullif(parent, 0), ?3)"
           " WHERE owner = ?1",
           VALUES(from, to, sql_int(drawer)));
    settle(db, parcel, "accepted", "");
}

void parcels_decline(Db *db, const Parcel *parcel, const char *reason)
{
    settle(db, parcel, "declined", reason);
}

void parcels_clear(Db *db, const Parcel *parcel)
{
    settle(db, parcel, "cleared", "");
}

#define SELECT_PARCELS                                                                             \
    "SELECT p.id, p.name, s.name, r.name, time, items, state, reason FROM parcels AS p"            \
    " JOIN accounts AS s ON s.id = sender LEFT JOIN accounts AS r ON r.id = recipient "

static void write_parcels(Rows *rows, const char *key, Buffer *out)
{
    writer_list(out, key);
    while (db_next(rows)) {
        writer_object(out, NULL);
        writer_int(out, "id", db_int(rows, 0));
        writer_text(out, "name", db_text(rows, 1));
        writer_text(out, "from", db_text(rows, 2));
        if (*db_text(rows, 3))
            writer_text(out, "to", db_text(rows, 3));
        writer_int(out, "time", db_int(rows, 4));
        writer_int(out, "items", db_int(rows, 5));
        writer_text(out, "state", db_text(rows, 6));
        if (*db_text(rows, 7))
            writer_text(out, "reason", db_text(rows, 7));
        writer_end(out);
    }
    writer_end_list(out);
}

void parcels_write_waiting(Db *db, int64_t recipient, const char *key, Buffer *out)
{
    const char *sql = SELECT_PARCELS "WHERE recipient = ?1 AND state = 'waiting' ORDER BY p.id";
    write_parcels(db_query(db, sql, VALUES(sql_int(recipient))), key, out);
}

void parcels_write_sent(Db *db, int64_t sender, const char *key, Buffer *out)
{
    const char *sql = SELECT_PARCELS "WHERE sender = ?1 AND state <> 'cleared'"
                                     " ORDER BY state <> 'waiting', p.id DESC LIMIT ?2";
    write_parcels(db_query(db, sql, VALUES(sql_int(sender), sql_int(SENT_LISTED_MAX))), key, out);
}
