/* Values in PostgreSQL's binary format.
 *
 * Its text cannot hold NUL or invalid UTF-8, as SQLite's can. Each such byte is stored as the
 * private character U+10FF00 plus the byte, as is each byte of those characters themselves, so
 * that any text comes back as it went in. */
#pragma once

#include "store/db.h"
#include "store/postgres/libpq.h"

enum { PARAMETERS_MAX = 32 };

typedef struct {
    int count;
    uint64_t signature; /* the same for the same types */
    Oid types[PARAMETERS_MAX];
    const char *data[PARAMETERS_MAX];
    int sizes[PARAMETERS_MAX];
    int formats[PARAMETERS_MAX];
    uint64_t numbers[PARAMETERS_MAX];
    Buffer escaped[PARAMETERS_MAX];
} Parameters;

/* Borrows the values' bytes. False if one is too large to send. Free them either way. */
bool parameters_fill(Parameters *parameters, Values values);
void parameters_free(Parameters *parameters);

/* NULL is 0, and truth is 1. */
int64_t field_number(const PGresult *result, int row, int column);

/* The bytes have a NUL after them, and lie in `result` or in `scratch`. */
Slice field_bytes(const PGresult *result, int row, int column, Buffer *scratch);
