#include "store/publications.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"

#define SELECT_WHERE(condition)                                                                    \
    "SELECT p.id, draft, kind, owner, p.name, version, bytes, time, reason, a.name"                \
    " FROM publications p JOIN accounts a ON a.id = owner WHERE " condition " ORDER BY time, p.id"

const char *const published_kind_names[PUBLISHED_KINDS] = { "shared", "submitted", "public" };

void publications_name_pack(int64_t draft, PublishedKind kind, char id[PUBLICATION_PACK_SIZE])
{
    snprintf(id, PUBLICATION_PACK_SIZE, "%s/%" PRId64, published_kind_names[kind], draft);
}

bool publications_is_private_pack(const char *id)
{
    return text_starts_with(id, "shared/") || text_starts_with(id, "submitted/");
}

static Publication from_row(Rows *rows)
{
    Publication row = { .id = db_int(rows, 0),
                        .draft = db_int(rows, 1),
                        .owner = db_int(rows, 3),
                        .bytes = db_int(rows, 6),
                        .time = db_int(rows, 7) };
    for (PublishedKind kind = 0; kind < PUBLISHED_KINDS; kind++) {
        if (strcmp(published_kind_names[kind], db_text(rows, 2)) == 0)
            row.kind = kind;
    }
    db_copy_text(rows, 4, row.name, sizeof row.name);
    db_copy_text(rows, 5, row.version, sizeof row.version);
    return row;
}

bool publications_find(Db *db, int64_t id, Publication *publication)
{
    Rows *rows = db_query(db, SELECT_WHERE("p.id = ?1"), VALUES(sql_int(id)));
    if (!db_next(rows))
        return false;
    *publication = from_row(rows);
    return true;
}

static json_t *describe_person(int64_t id, const char *name)
{
    return json_pack("{sI ss}", "id", (json_int_t)id, "name", name);
}

static json_t *describe_people(Db *db, int64_t id)
{
    json_t *people = json_array();
    Rows *rows = db_query(db,
                          "SELECT id, name FROM publication_people JOIN accounts ON id = account"
                          " WHERE publication = ?1 ORDER BY name_key",
                          VALUES(sql_int(id)));
    while (db_next(rows))
        json_array_append_new(people, describe_person(db_int(rows, 0), db_text(rows, 1)));
    return people;
}

static json_t *describe_all(Db *db, Rows *rows)
{
    json_t *list = json_array();
    while (db_next(rows)) {
        Publication row = from_row(rows);
        char pack[PUBLICATION_PACK_SIZE];
        publications_name_pack(row.draft, row.kind, pack);
        json_t *described = json_pack(
            "{sI sI ss ss ss so ss sI ss}", "id", (json_int_t)row.id, "draft",
            (json_int_t)row.draft, "kind", published_kind_names[row.kind], "game", pack, "name",
            row.name, "by", describe_person(row.owner, db_text(rows, 9)), "version", row.version,
            "time", (json_int_t)row.time, "reason", db_text(rows, 8));
        json_object_set_new(described, "people", describe_people(db, row.id));
        json_array_append_new(list, described);
    }
    return list;
}

json_t *publications_in_lobbies(Db *db)
{
    return describe_all(db, db_query(db, SELECT_WHERE("version <> ''"), NO_VALUES));
}

json_t *publications_of_draft(Db *db, int64_t draft)
{
    return describe_all(db, db_query(db, SELECT_WHERE("draft = ?1"), VALUES(sql_int(draft))));
}

json_t *publications_of_owner(Db *db, int64_t owner)
{
    return describe_all(db, db_query(db, SELECT_WHERE("owner = ?1"), VALUES(sql_int(owner))));
}

json_t *publications_waiting(Db *db)
{
    const char *sql = SELECT_WHERE("kind = 'submitted' AND version <> ''");
    return describe_all(db, db_query(db, sql, NO_VALUES));
}

PublicationTotals publications_total(Db *db, const Publication *publication)
{
    Rows *rows = db_query(
        db,
        "SELECT count(*) FILTER (WHERE version <> ''), sum(bytes), count(*) FILTER (WHERE mine),"
        " sum(bytes) FILTER (WHERE mine), count(*) FILTER (WHERE waits),"
        " count(*) FILTER (WHERE mine AND waits) FROM (SELECT *, owner = ?1 AS mine,"
        " kind = 'submitted' AND version <> '' AS waits FROM publications) AS p"
        " WHERE draft <> ?2 OR kind <> ?3",
        VALUES(sql_int(publication->owner), sql_int(publication->draft),
               sql_text(published_kind_names[publication->kind])));
    if (!db_next(rows))
        return (PublicationTotals){ 0 };
    return (PublicationTotals){ db_int(rows, 0), db_int(rows, 1), db_int(rows, 2),
                                db_int(rows, 3), db_int(rows, 4), db_int(rows, 5) };
}

void publications_put(Db *db, Publication *publication)
{
    char pack[PUBLICATION_PACK_SIZE];
    publications_name_pack(publication->draft, publication->kind, pack);
    db_run(db, "INSERT INTO pack_versions VALUES (?1, ?2, 1, 1) ON CONFLICT DO NOTHING",
           VALUES(sql_text(publication->version), sql_text(pack)));
    publication->id = db_run(
        db,
        "INSERT INTO publications (draft, kind, owner, name, version, bytes, time, reason)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, '') ON CONFLICT (draft, kind) DO UPDATE"
        " SET name = ?4, version = ?5, bytes = ?6, time = ?7, reason = '' RETURNING id",
        VALUES(sql_int(publication->draft), sql_text(published_kind_names[publication->kind]),
               sql_int(publication->owner), sql_text(publication->name),
               sql_text(publication->version), sql_int(publication->bytes),
               sql_int(publication->time)));
}

void publications_refuse(Db *db, int64_t id, const char *reason, int64_t time)
{
    db_run(db,
           "UPDATE publications SET version = '', bytes = 0, reason = ?2, time = ?3 WHERE id = ?1",
           VALUES(sql_int(id), sql_text(reason), sql_int(time)));
}

void publications_remove(Db *db, int64_t id)
{
    publications_keep_only_people(db, id, slice_of("[]"));
    db_run(db, "DELETE FROM publications WHERE id = ?1", VALUES(sql_int(id)));
}

bool publications_add_person(Db *db, int64_t id, int64_t account)
{
    return db_run(
        db, "INSERT INTO publication_people VALUES (?1, ?2) ON CONFLICT DO NOTHING RETURNING 1",
        VALUES(sql_int(id), sql_int(account)));
}

bool publications_remove_person(Db *db, int64_t id, int64_t account)
{
    return db_run(
        db, "DELETE FROM publication_people WHERE publication = ?1 AND account = ?2 RETURNING 1",
        VALUES(sql_int(id), sql_int(account)));
}

void publications_keep_only_people(Db *db, int64_t id, Slice accounts)
{
    db_run(db,
           "DELETE FROM publication_people WHERE publication = ?1"
           " AND account NOT IN (SELECT CAST(value AS BIGINT) FROM json_each(?2))",
           VALUES(sql_int(id), sql_slice(accounts)));
}

json_t *publications_branches(Db *db, int64_t draft)
{
    json_t *list = json_array();
    Rows *rows = db_query(
        db,
        "SELECT branch, git_commit, time FROM pushed_branches WHERE draft = ?1 ORDER BY time DESC",
        VALUES(sql_int(draft)));
    while (db_next(rows))
        json_array_append_new(list,
                              json_pack("{ss ss sI}", "name", db_text(rows, 0), "commit",
                                        db_text(rows, 1), "time", (json_int_t)db_int(rows, 2)));
    return list;
}

int64_t publications_count_branches(Db *db, int64_t owner, int64_t made_since)
{
    return db_run(db, "SELECT count(*) FROM pushed_branches WHERE owner = ?1 AND made >= ?2",
                  VALUES(sql_int(owner), sql_int(made_since)));
}

void publications_note_branch(Db *db, const PushedBranch *pushed)
{
    db_run(db,
           "INSERT INTO pushed_branches VALUES (?1, ?2, ?3, ?4, ?5, ?5)"
           " ON CONFLICT (draft, branch) DO UPDATE SET git_commit = ?4, time = ?5",
           VALUES(sql_int(pushed->draft), sql_text(pushed->branch), sql_int(pushed->owner),
                  sql_text(pushed->commit), sql_int(pushed->time)));
}
