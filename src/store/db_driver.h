/* What each kind of database provides. The contracts are those of db.h. */
#pragma once

#include "store/db.h"

typedef struct {
    void (*close)(Db *db);
    Rows *(*query)(Db *db, const char *sql, Values values);
    Rows *(*stream)(Db *db, const char *sql, Values values);
    int64_t (*run)(Db *db, const char *sql, Values values);
    bool (*next)(Rows *rows);
    int64_t (*number)(Rows *rows, int column);
    const char *(*text)(Rows *rows, int column);
    Slice (*slice)(Rows *rows, int column);
    void (*begin)(Db *db);
    bool (*commit)(Db *db);
    DbOutcome (*outcome)(Db *db);
    void (*begin_part)(Db *db);
    bool (*end_part)(Db *db);
    void (*undo_part)(Db *db);
} DbDriver;

/* A driver's own connections and rows begin with these. */
struct Db {
    const DbDriver *driver;
    bool is_postgres;
    char problem[200];
};

struct Rows {
    const DbDriver *driver;
};

Db *db_sqlite_open(const char *path, Error *err);
Db *db_postgres_open(const char *url, const Dumping *dumping, Error *err);
bool db_postgres_claim(Db *db, bool alone, Error *err);
