#include "cards/sheet.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

static int64_t number_of_row(const json_t *json, size_t row)
{
    const json_t *number = json_array_get(json_object_get(json, "numbers"), row);
    return json_is_integer(number) ? json_integer_value(number) : (int64_t)row + 2;
}

static bool check_column(json_t *column, json_t *keys, Error *err)
{
    char *name = text_tidy(json_is_string(column) ? json_string_value(column) : "");
    char *key = text_key(name);
    bool ok = true;
    if (!*key || text_length(name) > COLUMN_CHARS_MAX)
        ok = fail(err, ERR_INVALID, "A column's name must be text of 1 to %d characters.",
                  COLUMN_CHARS_MAX);
    else if (json_object_get(keys, key))
        ok = fail(err, ERR_INVALID, "Two columns are named “%s”.", name);
    json_object_set(keys, key, json_true());
    json_string_set(column, name);
    free(key);
    free(name);
    return ok;
}

static bool check_columns(const json_t *columns, Error *err)
{
    if (json_array_size(columns) == 0 || json_array_size(columns) > COLUMNS_MAX)
        return fail(err, ERR_INVALID, "A sheet needs from 1 to %d \"columns\".", COLUMNS_MAX);
    json_t *keys = json_object();
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(columns); i++)
        ok = check_column(json_array_get(columns, i), keys, err);
    json_decref(keys);
    return ok;
}

static bool check_row(json_t *row, size_t width, int64_t number, Error *err)
{
    if (!json_is_array(row) || json_array_size(row) > width)
        return fail(err, ERR_INVALID, "Row %" PRId64 " must be a list of up to %zu cells.", number,
                    width);
    while (json_array_size(row) < width)
        json_array_append_new(row, json_string(""));
    for (size_t i = 0; i < width; i++) {
        const char *cell = json_string_value(json_array_get(row, i));
        if (!cell || text_length(cell) > CELL_CHARS_MAX)
            return fail(err, ERR_INVALID,
                        "Row %" PRId64 " has a cell that is not text of up to %d characters.",
                        number, CELL_CHARS_MAX);
        char *tidy = cells_tidy(cell);
        if (strcmp(tidy, cell) != 0)
            json_string_set(json_array_get(row, i), tidy);
        free(tidy);
    }
    return true;
}

bool sheet_check(json_t *json, int64_t rows_max, Error *err)
{
    json_t *columns = json_object_get(json, "columns");
    json_t *rows = json_object_get(json, "rows");
    if (!check_columns(columns, err))
        return false;
    if (json_array_size(rows) == 0)
        return fail(err, ERR_INVALID, "A sheet needs some \"rows\".");
    if ((int64_t)json_array_size(rows) > rows_max)
        return fail(err, ERR_LIMIT, "A card list may have at most %" PRId64 " cards.", rows_max);
    json_t *numbers = json_array();
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(rows); i++) {
        json_array_append_new(numbers, json_integer(number_of_row(json, i)));
        ok = check_row(json_array_get(rows, i), json_array_size(columns), number_of_row(json, i),
                       err);
    }
    json_t *known = json_pack("{sO sO so}", "columns", columns, "rows", rows, "numbers", numbers);
    json_object_clear(json);
    json_object_update_new(json, known);
    return ok;
}

void sheet_open(Sheet *sheet, json_t *json)
{
    *sheet = (Sheet){ json, json_object_get(json, "rows") };
    sheet->width = (int)json_array_size(json_object_get(json, "columns"));
    sheet->height = json_array_size(sheet->rows);
    for (int i = 0; i < sheet->width; i++)
        sheet->keys[i] = text_key(sheet_column(sheet, i));
}

void sheet_close(Sheet *sheet)
{
    for (int i = 0; i < sheet->width; i++)
        free(sheet->keys[i]);
}

static const char *text_in(const json_t *list, int place)
{
    const char *text = place < 0 ? NULL : json_string_value(json_array_get(list, (size_t)place));
    return text ? text : "";
}

const char *sheet_column(const Sheet *sheet, int column)
{
    return text_in(json_object_get(sheet->json, "columns"), column);
}

const char *sheet_cell(const Sheet *sheet, size_t row, int column)
{
    return text_in(json_array_get(sheet->rows, row), column);
}

int64_t sheet_row_number(const Sheet *sheet, size_t row)
{
    return number_of_row(sheet->json, row);
}

int sheet_find(const Sheet *sheet, const char *name)
{
    char *key = text_key(name ? name : "");
    int column = sheet->width - 1;
    while (column > NO_COLUMN && strcmp(sheet->keys[column], key) != 0)
        column--;
    free(key);
    return column;
}

int sheet_find_purpose(const Sheet *sheet, Purpose purpose)
{
    int best = NO_COLUMN;
    int best_rank = INT32_MAX;
    for (int i = 0, rank = 0; i < sheet->width; i++) {
        if (cells_purpose(sheet->keys[i], &rank) == purpose && rank < best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

json_t *sheet_column_json(const Sheet *sheet, int column)
{
    return column == NO_COLUMN ? json_null() : json_string(sheet_column(sheet, column));
}

void sheet_write_csv_cell(const char *cell, Buffer *out)
{
    buffer_add_text(out, cells_is_like_formula(cell) ? "\"'" : "\"");
    for (; *cell; cell++)
        buffer_add(out, *cell == '"' ? "\"\"" : cell, *cell == '"' ? 2 : 1);
    buffer_add_char(out, '"');
}

static void write_csv_row(const json_t *cells, int width, Buffer *out)
{
    for (int i = 0; i < width; i++) {
        buffer_add_text(out, i > 0 ? "," : "");
        sheet_write_csv_cell(text_in(cells, i), out);
    }
    buffer_add_text(out, "\r\n");
}

void sheet_write_csv(const Sheet *sheet, Buffer *out)
{
    buffer_add_text(out, "\xef\xbb\xbf"); /* or Excel takes it for Windows-1252 */
    write_csv_row(json_object_get(sheet->json, "columns"), sheet->width, out);
    for (size_t row = 0; row < sheet->height; row++)
        write_csv_row(json_array_get(sheet->rows, row), sheet->width, out);
}

json_t *warnings_add(json_t *warnings, const char *code, const char *format, ...)
{
    char message[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    text_repair(message);
    json_t *warning = json_pack("{ss ss}", "code", code, "message", message);
    json_array_append_new(warnings, warning);
    return warning;
}

json_t *warnings_add_for_row(json_t *warnings, const char *code, const Sheet *sheet, size_t row,
                             const char *message)
{
    int64_t number = sheet_row_number(sheet, row);
    json_t *warning = warnings_add(warnings, code, "Row %" PRId64 ": %s", number, message);
    json_object_set_new(warning, "row", json_integer(number));
    json_object_set_new(warning, "index", json_integer((json_int_t)row));
    return warning;
}
