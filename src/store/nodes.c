#include "store/nodes.h"

#include "store/drafts.h"

int64_t nodes_next_epoch(Db *db)
{
    return db_run(db, "SELECT nextval(pg_get_serial_sequence('nodes', 'id'))", NO_VALUES);
}

void nodes_join(Db *db, int64_t node)
{
    db_run(db, "INSERT INTO nodes VALUES (?1)", VALUES(sql_int(node)));
    db_run(db, "INSERT INTO node_leases VALUES (?1, clock_ms(), clock_ms())",
           VALUES(sql_int(node)));
}

void nodes_leave(Db *db, int64_t node)
{
    db_run(db, "DELETE FROM nodes WHERE id = ?1", VALUES(sql_int(node)));
}

void nodes_list(Db *db, Nodes *nodes)
{
    nodes->count = 0;
    Rows *rows = db_query(db, "SELECT id FROM nodes", NO_VALUES);
    while (db_next(rows))
        array_push(nodes, db_int(rows, 0));
}

void nodes_fence(Db *db, int64_t node)
{
    db_run(db, "CALL fence(?1)", VALUES(sql_int(node)));
}

void nodes_renew(Db *db, int64_t node, int64_t lease_ms)
{
    db_run(db,
           "UPDATE node_leases SET renewed = clock_ms(), steady_since ="
           " CASE WHEN renewed < clock_ms() - ?2 / 2 THEN clock_ms() ELSE steady_since END"
           " WHERE node = ?1",
           VALUES(sql_int(node), sql_int(lease_ms)));
}

int64_t nodes_oust(Db *db, int64_t node, int64_t lease_ms)
{
    int64_t lapsed = db_run(db,
                            "SELECT other.node FROM node_leases other, node_leases me"
                            " WHERE me.node = ?1 AND me.steady_since < me.renewed - ?2"
                            " AND other.renewed < me.renewed - ?2 LIMIT 1",
                            VALUES(sql_int(node), sql_int(lease_ms)));
    if (lapsed)
        nodes_leave(db, lapsed);
    return lapsed;
}

Ticket nodes_save_versions(Store *store, int64_t node, Slice versions)
{
    Values values = VALUES(sql_int(node), sql_slice(versions));
    store_write(store,
                "DELETE FROM node_versions WHERE node = ?1"
                " AND version NOT IN (SELECT value FROM json_each(?2))",
                values);
    return store_write(store,
                       "INSERT INTO node_versions SELECT ?1, value FROM json_each(?2)"
                       " ON CONFLICT DO NOTHING",
                       values);
}

bool nodes_claim_table(Db *db, int64_t node, int64_t table)
{
    db_run(db, "INSERT INTO table_owners VALUES (?1, ?2) ON CONFLICT DO NOTHING",
           VALUES(sql_int(table), sql_int(node)));
    return db_run(db, "SELECT node FROM table_owners WHERE table_id = ?1",
                  VALUES(sql_int(table))) == node;
}

Ticket nodes_release_table(Store *store, int64_t node, int64_t table)
{
    return store_write(store, "DELETE FROM table_owners WHERE table_id = ?1 AND node = ?2",
                       VALUES(sql_int(table), sql_int(node)));
}

Whereabouts nodes_find_table(Db *db, const char *code)
{
    Rows *rows = db_query(db,
                          "SELECT t.id, coalesce(o.node, 0), t.host, t.pack FROM tables t"
                          " LEFT JOIN table_owners o ON o.table_id = t.id"
                          " WHERE t.code = ?1 AND t.closed = 0",
                          VALUES(sql_text(code)));
    if (!db_next(rows))
        return (Whereabouts){ 0 };
    return (Whereabouts){ db_int(rows, 0), db_int(rows, 1), db_int(rows, 2),
                          drafts_number_in(db_text(rows, 3)) != 0 };
}
