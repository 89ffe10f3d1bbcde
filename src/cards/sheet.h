/* A card list: named columns, and a row for each design of card. */
#pragma once

#include "base/json.h"
#include "cards/cells.h"

enum { NO_COLUMN = -1 };

/* A view of the JSON in docs/decks.md, which must outlive it. */
typedef struct {
    json_t *json;
    json_t *rows;
    int width;
    size_t height;
    char *keys[COLUMNS_MAX];
} Sheet;

/* Checks JSON that cannot be trusted, and tidies it in place. */
bool sheet_check(json_t *json, int64_t rows_max, Error *err);

/* `json` has been checked. Zero may be closed too. */
void sheet_open(Sheet *sheet, json_t *json);
void sheet_close(Sheet *sheet);

const char *sheet_column(const Sheet *sheet, int column);
const char *sheet_cell(const Sheet *sheet, size_t row, int column); /* "" for NO_COLUMN */
int64_t sheet_row_number(const Sheet *sheet, size_t row);

/* Each may be NO_COLUMN. A name matches in any case, and may be NULL. */
int sheet_find(const Sheet *sheet, const char *name);
int sheet_find_purpose(const Sheet *sheet, Purpose purpose);

/* The column's name as a new value, or null. */
json_t *sheet_column_json(const Sheet *sheet, int column);

/* Appends a file that a spreadsheet program opens without running any of it. */
void sheet_write_csv(const Sheet *sheet, Buffer *out);
void sheet_write_csv_cell(const char *cell, Buffer *out);

/* Appends a warning and returns it, borrowed. The second names a row. */
json_t *warnings_add(json_t *warnings, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
json_t *warnings_add_for_row(json_t *warnings, const char *code, const Sheet *sheet, size_t row,
                             const char *message);
