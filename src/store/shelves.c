#include "store/shelves.h"

#include <stdlib.h>

void shelves_read(Db *db, const char *scope, int64_t account, Buffer *body)
{
    buffer_clear(body);
    Rows *rows = db_query(db, "SELECT body FROM shelves WHERE scope = ?1 AND account = ?2",
                          VALUES(sql_text(scope), sql_int(account)));
    if (db_next(rows))
        buffer_add_slice(body, db_slice(rows, 0));
}

void shelves_apply(Buffer *body, json_t *changes)
{
    json_t *kept = body->size ? json_parse_stored(buffer_slice(body)) : NULL;
    if (!kept)
        kept = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(changes, key, value) {
        if (json_is_null(value))
            json_object_del(kept, key);
        else
            json_object_set(kept, key, value);
    }
    buffer_clear(body);
    json_write(body, kept);
    json_decref(kept);
}

typedef struct {
    Job job;
    char *scope;
    int64_t account;
    json_t *changes;
} Changing;

static void store_changes(Job *job, Db *db, Log *log)
{
    const Changing *changing = OWNER_OF(job, Changing, job);
    Buffer body = { 0 };
    shelves_read(db, changing->scope, changing->account, &body);
    shelves_apply(&body, changing->changes);
    db_run(db,
           "INSERT INTO shelves (scope, account, body) VALUES (?1, ?2, ?3)"
           " ON CONFLICT (scope, account) DO UPDATE SET body = ?3",
           VALUES(sql_text(changing->scope), sql_int(changing->account),
                  sql_slice(buffer_slice(&body))));
    buffer_free(&body);
}

static void free_changing(Job *job)
{
    Changing *changing = OWNER_OF(job, Changing, job);
    json_decref(changing->changes);
    free(changing->scope);
    free(changing);
}

Ticket shelves_change(Store *store, const char *scope, int64_t account, const json_t *changes)
{
    Changing *changing = memory_new(sizeof *changing);
    *changing = (Changing){
        { store_changes, free_changing }, memory_copy_text(scope), account, json_deep_copy(changes)
    };
    return store_submit(store, &changing->job);
}
