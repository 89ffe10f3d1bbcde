/* A file's cells before anything is known of their meaning. This folder is linked only into
 * toybox-cards, which does one job and ends, so little in it is freed. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"

/* How many rows may come before the column names. */
enum { GRID_HEADING_ROWS = 20 };

typedef struct {
    int64_t number;      /* as a spreadsheet program shows it */
    ARRAY(char *) cells; /* NULL where empty */
    size_t filled;
} GridRow;

typedef struct {
    int64_t row; /* 0 for none */
    char *message;
} GridWarning;

typedef struct {
    int64_t rows_max;
    int64_t bytes_max;
    int64_t bytes;
    ARRAY(GridRow) rows; /* only those with something in them */
    ARRAY(GridWarning) warnings;
    Buffer form; /* how the file was read, for people */
} Grid;

/* Rows come in order. `text` is UTF-8, and is tidied and copied. */
bool grid_set(Grid *grid, int64_t row, size_t column, const char *text, Error *err);

const char *grid_cell(const GridRow *row, size_t column);

bool grid_refuse_length(const Grid *grid, Error *err);

/* The message is put after the row's number, if there is one. */
void grid_warn(Grid *grid, int64_t row, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
