#include "media/cards/grid.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "cards/cells.h"

enum { WARNINGS_MAX = 100 };

bool grid_refuse_length(const Grid *grid, Error *err)
{
    return fail(err, ERR_LIMIT, "A card list may have at most %" PRId64 " cards, a row for each.",
                grid->rows_max);
}

static bool check_room(Grid *grid, int64_t row, size_t column, const char *cell, Error *err)
{
    grid->bytes += (int64_t)strlen(cell);
    if (column >= COLUMNS_MAX)
        return fail(err, ERR_LIMIT, "Row %" PRId64 " is wider than the limit of %d columns.", row,
                    COLUMNS_MAX);
    if (text_length(cell) > CELL_CHARS_MAX)
        return fail(err, ERR_LIMIT, "Row %" PRId64 " has a cell of more than %d characters.", row,
                    CELL_CHARS_MAX);
    if (grid->bytes > grid->bytes_max)
        return fail(err, ERR_LIMIT, "A card list may have at most %" PRId64 " bytes of text.",
                    grid->bytes_max);
    return (int64_t)grid->rows.count <= grid->rows_max + GRID_HEADING_ROWS ||
           grid_refuse_length(grid, err);
}

bool grid_set(Grid *grid, int64_t row, size_t column, const char *text, Error *err)
{
    char *cell = cells_tidy(text);
    bool is_empty = !*cell;
    if (is_empty || !check_room(grid, row, column, cell, err)) {
        free(cell);
        return is_empty;
    }
    if (grid->rows.count == 0 || grid->rows.items[grid->rows.count - 1].number != row)
        array_push(&grid->rows, (GridRow){ .number = row });
    GridRow *last = &grid->rows.items[grid->rows.count - 1];
    while (last->cells.count <= column)
        array_push(&last->cells, NULL);
    last->filled += !last->cells.items[column];
    free(last->cells.items[column]);
    last->cells.items[column] = cell;
    return true;
}

const char *grid_cell(const GridRow *row, size_t column)
{
    return column < row->cells.count && row->cells.items[column] ? row->cells.items[column] : "";
}

void grid_warn(Grid *grid, int64_t row, const char *format, ...)
{
    if (grid->warnings.count >= WARNINGS_MAX)
        return;
    char message[400];
    int start = row ? snprintf(message, sizeof message, "Row %" PRId64 ": ", row) : 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + start, sizeof message - (size_t)start, format, arguments);
    va_end(arguments);
    text_repair(message);
    array_push(&grid->warnings, (GridWarning){ row, memory_copy_text(message) });
}
