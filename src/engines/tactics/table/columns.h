/* A struct's whole numbers as JSON and back, by a table of its members. Zeros are left out. */
#pragma once

#include "base/json.h"

typedef enum { CELL_BOOL, CELL_U8, CELL_U16, CELL_U32, CELL_I32, CELL_I64 } CellKind;

typedef struct {
    const char *key; /* NULL ends a table */
    size_t offset;
    CellKind kind;
    size_t count; /* of a list; 0 for one number */
} Column;

#define CELL_KIND(cell)                                                                            \
    _Generic((cell), bool                                                                          \
             : CELL_BOOL, uint8_t                                                                  \
             : CELL_U8, uint16_t                                                                   \
             : CELL_U16, uint32_t                                                                  \
             : CELL_U32, int32_t                                                                   \
             : CELL_I32, int64_t                                                                   \
             : CELL_I64)

#define COLUMN(key, type, member)                                                                  \
    {                                                                                              \
        key, offsetof(type, member), CELL_KIND(((type *)0)->member), 0                             \
    }

#define COLUMN_LIST(key, type, member)                                                             \
    {                                                                                              \
        key, offsetof(type, member), CELL_KIND(((type *)0)->member[0]),                            \
            sizeof(((type *)0)->member) / sizeof(((type *)0)->member[0])                           \
    }

/* Adds keys to the object that is open in `out`. */
void columns_write(Buffer *out, const Column *columns, const void *row);

/* Sets every member in the table. It refuses what is negative or leaves no room to count on. */
bool columns_read(const json_t *object, const Column *columns, void *row, Error *err);
