#include "store/tables.h"

const char *const access_names[] = { "public", "invite", "private", NULL };
const char *const role_names[] = { "observer", "player", "banned", "gone", "knocking", NULL };
const char *const absent_names[] = { "bot", "forfeit", NULL };

#define SELECT_TABLES                                                                              \
    "SELECT id, code, name, host, game, pack, version, access, listed, passphrase, secret, "       \
    "branch, created, rated, absent, open_seats, waiting, grace"                                   \
    " FROM tables WHERE closed = 0"

#define SELECT_MEMBERS                                                                             \
    "SELECT role, seat, since, extra_seats, reserved_seats, horizon, bot, " ACCOUNT_COLUMNS        \
    " FROM members m JOIN accounts a ON a.id = m.account"                                          \
    " WHERE table_id = ?1"

static int index_of(const char *const *names, const char *name, int if_unknown)
{
    for (int i = 0; names[i]; i++) {
        if (strcmp(names[i], name) == 0)
            return i;
    }
    return if_unknown;
}

static bool next_table(Rows *rows, TableRow *table)
{
    if (!db_next(rows))
        return false;
    int column = 0;
    table->id = db_int(rows, column++);
    db_copy_text(rows, column++, table->code, sizeof table->code);
    db_copy_text(rows, column++, table->name, sizeof table->name);
    table->host = db_int(rows, column++);
    db_copy_text(rows, column++, table->game, sizeof table->game);
    db_copy_text(rows, column++, table->pack, sizeof table->pack);
    db_copy_text(rows, column++, table->version, sizeof table->version);
    table->access = (Access)index_of(access_names, db_text(rows, column++), ACCESS_PRIVATE);
    table->listed = db_int(rows, column++);
    db_copy_text(rows, column++, table->passphrase, sizeof table->passphrase);
    db_copy_text(rows, column++, table->secret, sizeof table->secret);
    db_copy_text(rows, column++, table->branch, sizeof table->branch);
    table->created = db_int(rows, column++);
    table->rated = db_int(rows, column++);
    table->absent = (Absent)index_of(absent_names, db_text(rows, column++), ABSENT_GETS_BOT);
    table->open_seats = db_int(rows, column++);
    table->waiting = (uint64_t)db_int(rows, column++);
    table->grace = db_int(rows, column);
    return true;
}

static void read_tables(Rows *rows, TableRows *tables)
{
    tables->count = 0;
    for (TableRow table; next_table(rows, &table);)
        array_push(tables, table);
}

void tables_add(Db *db, TableRow *table)
{
    table->id = db_run(
        db,
        "INSERT INTO tables (code, name, host, game, pack, version, access, listed, passphrase,"
        " secret, created, visited, grace)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?11, ?12) RETURNING id",
        VALUES(sql_text(table->code), sql_text(table->name), sql_int(table->host),
               sql_text(table->game), sql_text(table->pack), sql_text(table->version),
               sql_text(access_names[table->access]), sql_int(table->listed),
               sql_text_or_null(table->passphrase), sql_text(table->secret),
               sql_int(table->created), sql_int(table->grace)));
    tables_save_settings(db, table);
    db_run(db, "UPDATE tables SET branch = ?2 WHERE id = ?1",
           VALUES(sql_int(table->id), sql_text(table->branch)));
    db_run(db,
           "INSERT INTO members (table_id, account, role, seat, since)"
           " VALUES (?1, ?2, 'player', 0, 0)",
           VALUES(sql_int(table->id), sql_int(table->host)));
}

bool tables_by_code(Db *db, const char *code, TableRow *table)
{
    return next_table(db_query(db, SELECT_TABLES " AND code = ?1", VALUES(sql_text(code))), table);
}

bool tables_by_passphrase(Db *db, const char *digest, TableRow *table)
{
    const char *sql = SELECT_TABLES " AND passphrase = ?1";
    return next_table(db_query(db, sql, VALUES(sql_text(digest))), table);
}

int64_t tables_count_hosted(Db *db, int64_t account)
{
    return db_run(db, "SELECT count(*) FROM tables WHERE host = ?1 AND closed = 0",
                  VALUES(sql_int(account)));
}

void tables_listed(Db *db, int64_t most, TableRows *tables)
{
    const char *sql =
        SELECT_TABLES " AND listed = 1 AND access <> 'private' ORDER BY visited DESC LIMIT ?1";
    read_tables(db_query(db, sql, VALUES(sql_int(most))), tables);
}

void tables_of_member(Db *db, int64_t account, int64_t most, TableRows *tables)
{
    const char *sql = SELECT_TABLES " AND id IN (SELECT table_id FROM members WHERE account = ?1"
                                    " AND role IN ('player', 'observer'))"
                                    " ORDER BY visited DESC LIMIT ?2";
    read_tables(db_query(db, sql, VALUES(sql_int(account), sql_int(most))), tables);
}

void tables_save_settings(Db *db, const TableRow *table)
{
    db_run(db,
           "UPDATE tables SET name = ?2, access = ?3, listed = ?4, passphrase = ?5, grace = ?6,"
           " rated = ?7, absent = ?8, open_seats = ?9 WHERE id = ?1",
           VALUES(sql_int(table->id), sql_text(table->name), sql_text(access_names[table->access]),
                  sql_int(table->listed), sql_text_or_null(table->passphrase),
                  sql_int(table->grace), sql_int(table->rated),
                  sql_text(absent_names[table->absent]), sql_int(table->open_seats)));
}

void tables_close(Db *db, int64_t table)
{
    db_run(db, "UPDATE tables SET closed = 1, passphrase = NULL WHERE id = ?1",
           VALUES(sql_int(table)));
}

static void read_members(Rows *rows, MemberRows *members)
{
    members->count = 0;
    while (db_next(rows)) {
        MemberRow member = {
            .role = (Role)index_of(role_names, db_text(rows, 0), ROLE_GONE),
            .seat = (int)db_int(rows, 1),
            .since = db_int(rows, 2),
            .extra_seats = (uint64_t)db_int(rows, 3),
            .reserved_seats = (uint64_t)db_int(rows, 4),
            .horizon = db_int(rows, 5),
        };
        db_copy_text(rows, 6, member.bot, sizeof member.bot);
        accounts_from_row(rows, 7, &member.account);
        array_push(members, member);
    }
}

void tables_members(Db *db, int64_t table, MemberRows *members)
{
    read_members(db_query(db, SELECT_MEMBERS " ORDER BY account", VALUES(sql_int(table))), members);
}

void tables_players(Db *db, int64_t table, MemberRows *players)
{
    const char *sql = SELECT_MEMBERS " AND role = 'player' ORDER BY seat";
    read_members(db_query(db, sql, VALUES(sql_int(table))), players);
}

void tables_save_set_up(Db *db, int64_t table, Slice set_up)
{
    db_run(db, "UPDATE tables SET set_up = ?2 WHERE id = ?1",
           VALUES(sql_int(table), sql_slice(set_up)));
}

void tables_read_set_up(Db *db, int64_t table, Buffer *set_up)
{
    Rows *rows = db_query(db, "SELECT set_up FROM tables WHERE id = ?1", VALUES(sql_int(table)));
    buffer_clear(set_up);
    if (db_next(rows))
        buffer_add_slice(set_up, db_slice(rows, 0));
}

void tables_moves(Db *db, int64_t table, Moves *moves)
{
    Rows *rows =
        db_query(db, "SELECT seq, earlier FROM table_moves WHERE table_id = ?1 ORDER BY seq",
                 VALUES(sql_int(table)));
    moves->count = 0;
    while (db_next(rows)) {
        Move move = { db_int(rows, 0) };
        db_copy_text(rows, 1, move.earlier, sizeof move.earlier);
        array_push(moves, move);
    }
}

void tables_add_move(Store *store, const TableRow *table, const Move *move)
{
    store_write(store, "INSERT INTO table_moves VALUES (?1, ?2, ?3)",
                VALUES(sql_int(table->id), sql_int(move->seq), sql_text(move->earlier)));
    store_write(store, "UPDATE tables SET version = ?2, game = ?3 WHERE id = ?1",
                VALUES(sql_int(table->id), sql_text(table->version), sql_text(table->game)));
}

void tables_salt(Db *db, char salt[DIGEST_SIZE])
{
    Rows *rows = db_query(db, "SELECT salt FROM site", NO_VALUES);
    if (db_next(rows))
        db_copy_text(rows, 0, salt, DIGEST_SIZE);
}

Ticket tables_save_host_and_secret(Store *store, const TableRow *table)
{
    return store_write(store, "UPDATE tables SET host = ?2, secret = ?3 WHERE id = ?1",
                       VALUES(sql_int(table->id), sql_int(table->host), sql_text(table->secret)));
}

Ticket tables_save_member(Store *store, int64_t table, const MemberRow *member)
{
    Role role = member->role == ROLE_KNOCKING ? ROLE_GONE : member->role;
    return store_write(
        store,
        "INSERT INTO members (table_id, account, role, seat, since, extra_seats, reserved_seats,"
        " horizon, bot)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (table_id, account)"
        " DO UPDATE SET role = ?3, seat = ?4, since = ?5, extra_seats = ?6,"
        " reserved_seats = ?7, horizon = ?8, bot = ?9",
        VALUES(sql_int(table), sql_int(member->account.id), sql_text(role_names[role]),
               sql_int(member->seat), sql_int(member->since), sql_int((int64_t)member->extra_seats),
               sql_int((int64_t)member->reserved_seats), sql_int(member->horizon),
               sql_text(member->bot)));
}

Ticket tables_remove_member(Store *store, int64_t table, int64_t account)
{
    return store_write(store, "DELETE FROM members WHERE table_id = ?1 AND account = ?2",
                       VALUES(sql_int(table), sql_int(account)));
}

void tables_save_waiting(Store *store, int64_t table, uint64_t waiting)
{
    store_write(store, "UPDATE tables SET waiting = ?2 WHERE id = ?1",
                VALUES(sql_int(table), sql_int((int64_t)waiting)));
}

void tables_note_visit(Store *store, int64_t table, int64_t now)
{
    store_write(store, "UPDATE tables SET visited = ?2 WHERE id = ?1",
                VALUES(sql_int(table), sql_int(now)));
}
