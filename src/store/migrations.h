/* The files of migrations/, in order, which the build turns into strings. A database's version is
 * the number of them that it has had. A released one is never edited. */
#pragma once

/* Ends with NULL. */
extern const char *const migrations[];

typedef struct {
    const char *name;
    const char *script;
} NamedMigration;

/* PostgreSQL has the files of migrations/postgres/, and from 008 on those of migrations/ that none
 * of them replaces by name, with their types translated. They run in order of name, and a database
 * lists those that it has had. Ends with a NULL name. */
extern const NamedMigration postgres_migrations[];
