#include "engines/tactics/table/columns.h"

#include "base/writer.h"

static const int64_t most_of[] = {
    [CELL_BOOL] = 1,
    [CELL_U8] = UINT8_MAX,
    [CELL_U16] = UINT16_MAX,
    [CELL_U32] = UINT32_MAX,
    [CELL_I32] = INT32_MAX - INT32_MAX / 16,
    [CELL_I64] = JSON_SAFE_INT,
};

static int64_t get(const void *row, const Column *column, size_t index)
{
    const void *cells = (const char *)row + column->offset;
    switch (column->kind) {
    case CELL_U16:
        return ((const uint16_t *)cells)[index];
    case CELL_U32:
    case CELL_I32:
        return ((const uint32_t *)cells)[index];
    case CELL_I64:
        return ((const int64_t *)cells)[index];
    default:
        return ((const uint8_t *)cells)[index];
    }
}

static void set(void *row, const Column *column, size_t index, int64_t value)
{
    void *cells = (char *)row + column->offset;
    if (column->kind == CELL_I64)
        ((int64_t *)cells)[index] = value;
    else if (column->kind == CELL_U32 || column->kind == CELL_I32)
        ((uint32_t *)cells)[index] = (uint32_t)value;
    else if (column->kind == CELL_U16)
        ((uint16_t *)cells)[index] = (uint16_t)value;
    else
        ((uint8_t *)cells)[index] = (uint8_t)value;
}

/* What play has counted past the limit stays there, so that it can always be read back. */
static void write_cell(Buffer *out, const char *key, const Column *column, int64_t value)
{
    writer_int(out, key, value < most_of[column->kind] ? value : most_of[column->kind]);
}

static void write_list(Buffer *out, const Column *column, const void *row)
{
    size_t count = column->count;
    while (count > 0 && get(row, column, count - 1) == 0)
        count--;
    if (count == 0)
        return;
    writer_list(out, column->key);
    for (size_t i = 0; i < count; i++)
        write_cell(out, NULL, column, get(row, column, i));
    writer_end_list(out);
}

void columns_write(Buffer *out, const Column *columns, const void *row)
{
    for (const Column *column = columns; column->key; column++) {
        if (column->count)
            write_list(out, column, row);
        else if (get(row, column, 0))
            write_cell(out, column->key, column, get(row, column, 0));
    }
}

static bool read_cell(const json_t *cell, const Column *column, size_t index, void *row)
{
    int64_t value = json_integer_value(cell);
    bool fits = (!cell || json_is_integer(cell)) && value >= 0 && value <= most_of[column->kind];
    set(row, column, index, fits ? value : 0);
    return fits;
}

static bool read_column(const json_t *value, const Column *column, void *row)
{
    if (!column->count)
        return read_cell(value, column, 0, row);
    bool ok = !value || (json_is_array(value) && json_array_size(value) <= column->count);
    for (size_t i = 0; ok && i < column->count; i++)
        ok = read_cell(json_array_get(value, i), column, i, row);
    return ok;
}

bool columns_read(const json_t *object, const Column *columns, void *row, Error *err)
{
    for (const Column *column = columns; column->key; column++) {
        if (!read_column(json_object_get(object, column->key), column, row))
            return fail(err, ERR_INVALID, "The battle has an impossible \"%s\".", column->key);
    }
    return true;
}
