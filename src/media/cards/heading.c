#include "media/cards/heading.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/writer.h"
#include "cards/cells.h"

enum { NAME_BYTES = 120 };

typedef struct {
    size_t place; /* in the grid */
    char *name;
    char *key;
} Column;

typedef struct {
    const GridRow *names; /* an empty row if the file has none */
    ARRAY(const GridRow *) rows;
    ARRAY(Column) columns;
} Layout;

static bool has_known_name(const GridRow *row)
{
    for (size_t i = 0; i < row->cells.count; i++) {
        if (cells_purpose(grid_cell(row, i), NULL))
            return true;
    }
    return false;
}

/* Titles and notes above it are told by filling few cells. */
static size_t find_heading(const Grid *grid)
{
    const GridRow *rows = grid->rows.items;
    size_t count = grid->rows.count < GRID_HEADING_ROWS ? grid->rows.count : GRID_HEADING_ROWS;
    size_t fullest = 0;
    for (size_t i = 0; i < count; i++)
        fullest = rows[i].filled > fullest ? rows[i].filled : fullest;
    size_t above = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        bool follows_gap = i > 0 && i <= 3 && rows[i].number > rows[i - 1].number + 1;
        bool stands_out = rows[i].filled > above || (rows[i].filled == above && follows_gap);
        bool is_wide = rows[i].filled > 1 || fullest <= 2;
        if (stands_out && is_wide && has_known_name(&rows[i]))
            return i;
        above = rows[i].filled > above ? rows[i].filled : above;
    }
    size_t first = 0;
    while (rows[first].filled * 2 <= fullest)
        first++;
    return first;
}

/* Nobody names a column of numbers with a number, unless the other names say otherwise. */
static bool is_a_card(const GridRow *row, const GridRow *next)
{
    for (size_t i = 0; !has_known_name(row) && i < row->cells.count; i++) {
        if (cells_is_number(grid_cell(row, i)) && cells_is_number(grid_cell(next, i)))
            return true;
    }
    return false;
}

static bool is_same_row(const GridRow *a, const GridRow *b)
{
    bool same = a->cells.count == b->cells.count && a->filled > 1;
    for (size_t i = 0; same && i < a->cells.count; i++)
        same = strcmp(grid_cell(a, i), grid_cell(b, i)) == 0;
    return same;
}

/* A fence or a rule, as around a table that was copied from Markdown. */
static bool is_decoration(const GridRow *row)
{
    bool is_rule = row->filled > 1;
    for (size_t i = 0; is_rule && i < row->cells.count; i++) {
        const char *cell = grid_cell(row, i);
        is_rule = !*cell || (strstr(cell, "---") && !cell[strspn(cell, "-:")]);
    }
    return is_rule || (row->filled == 1 && text_starts_with(grid_cell(row, 0), "```"));
}

static void drop_decoration(Grid *grid)
{
    size_t kept = 0;
    for (size_t i = 0; i < grid->rows.count; i++) {
        if (!is_decoration(&grid->rows.items[i]))
            grid->rows.items[kept++] = grid->rows.items[i];
    }
    grid->rows.count = kept;
}

static void find_rows(Grid *grid, Layout *layout)
{
    static const GridRow no_names;
    size_t first = find_heading(grid);
    const GridRow *heading = &grid->rows.items[first];
    bool is_nameless = first + 1 < grid->rows.count && is_a_card(heading, heading + 1);
    layout->names = is_nameless ? &no_names : heading;
    if (is_nameless)
        grid_warn(grid, 0, "The list seems to have no column names, so all of it became cards.");
    else if (heading->filled == 1 && !has_known_name(heading))
        grid_warn(grid, 0,
                  "“%.80s” was taken as the column's name. If it is a card, put “name” above it.",
                  heading->cells.items[heading->cells.count - 1]);
    if (first > 0)
        buffer_printf(&grid->form, ", from row %" PRId64, heading->number);
    for (size_t i = first + !is_nameless; i < grid->rows.count; i++) {
        if (!is_same_row(&grid->rows.items[i], layout->names))
            array_push(&layout->rows, &grid->rows.items[i]);
    }
}

static bool is_taken(const Layout *layout, const char *key)
{
    for (size_t i = 0; i < layout->columns.count; i++) {
        if (strcmp(layout->columns.items[i].key, key) == 0)
            return true;
    }
    return !*key;
}

/* Braces would end a template's field. */
static char *base_name(const char *cell, size_t place)
{
    enum { LETTERS = 26 };
    char name[NAME_BYTES] = "Column ";
    char *end = name + strlen(name);
    if (place >= LETTERS)
        *end++ = (char)('A' + place / LETTERS - 1);
    *end = (char)('A' + place % LETTERS);
    if (*cell)
        text_copy(name, sizeof name, cell);
    for (char *brace; (brace = strpbrk(name, "{}"));)
        *brace = *brace == '{' ? '(' : ')';
    return text_tidy(name);
}

static void add_column(Grid *grid, Layout *layout, size_t place)
{
    char *base = base_name(grid_cell(layout->names, place), place);
    Buffer name = { 0 };
    buffer_add_text(&name, base);
    char *key = text_key(base);
    for (int copy = 2; is_taken(layout, key); copy++) {
        free(key);
        name.size = strlen(base);
        buffer_printf(&name, " %d", copy);
        key = text_key(buffer_text(&name));
    }
    if (name.size > strlen(base) && cells_purpose(base, NULL) == PURPOSE_QUANTITY)
        grid_warn(grid, 0, "Two columns are named “%s”. The later one is now “%s”.", base,
                  buffer_text(&name));
    array_push(&layout->columns, (Column){ place, (char *)buffer_text(&name), key });
    free(base);
}

static size_t count_filled(const Layout *layout, size_t place)
{
    size_t filled = 0;
    for (size_t i = 0; i < layout->rows.count; i++)
        filled += *grid_cell(layout->rows.items[i], place) != '\0';
    return filled;
}

/* A few cells past the last name are more likely a separator in some text than a column. */
static void warn_of_overhang(Grid *grid, const Layout *layout)
{
    size_t named = layout->names->cells.count;
    if (named == 0 || count_filled(layout, named) * 2 > layout->rows.count)
        return;
    for (size_t i = 0; i < layout->rows.count; i++) {
        if (layout->rows.items[i]->cells.count > named)
            grid_warn(grid, layout->rows.items[i]->number,
                      "it has more cells than there are column names. If a cell has the separator "
                      "in it, put that cell in quotation marks.");
    }
}

static void write_cells(const Layout *layout, Buffer *out)
{
    writer_list(out, "columns");
    for (size_t i = 0; i < layout->columns.count; i++)
        writer_text(out, NULL, layout->columns.items[i].name);
    writer_end_list(out);
    writer_list(out, "rows");
    for (size_t row = 0; row < layout->rows.count; row++) {
        writer_list(out, NULL);
        for (size_t i = 0; i < layout->columns.count; i++)
            writer_text(out, NULL,
                        grid_cell(layout->rows.items[row], layout->columns.items[i].place));
        writer_end_list(out);
    }
    writer_end_list(out);
    writer_list(out, "numbers");
    for (size_t row = 0; row < layout->rows.count; row++)
        writer_int(out, NULL, layout->rows.items[row]->number);
    writer_end_list(out);
}

static void write_warnings(const Grid *grid, Buffer *out)
{
    writer_list(out, "warnings");
    for (size_t i = 0; i < grid->warnings.count; i++) {
        const GridWarning *warning = &grid->warnings.items[i];
        writer_object(out, NULL);
        writer_text(out, "code", "sheet");
        writer_text(out, "message", warning->message);
        if (warning->row)
            writer_int(out, "row", warning->row);
        writer_end(out);
    }
    writer_end_list(out);
}

static bool lay_out(Grid *grid, Layout *layout, Error *err)
{
    drop_decoration(grid);
    if (grid->rows.count == 0)
        return fail(err, ERR_INVALID, "That card list is empty.");
    find_rows(grid, layout);
    if (layout->rows.count == 0)
        return fail(err, ERR_INVALID,
                    "That list has no cards. It needs a row of column names, and then a row for "
                    "each card.");
    if ((int64_t)layout->rows.count > grid->rows_max)
        return grid_refuse_length(grid, err);
    for (size_t place = 0; place < COLUMNS_MAX; place++) {
        if (*grid_cell(layout->names, place) || count_filled(layout, place) > 0)
            add_column(grid, layout, place);
    }
    warn_of_overhang(grid, layout);
    return true;
}

bool heading_write_sheet(Grid *grid, Buffer *out, Error *err)
{
    Layout layout = { 0 };
    bool ok = lay_out(grid, &layout, err);
    if (ok) {
        writer_begin(out);
        writer_object(out, "sheet");
        write_cells(&layout, out);
        writer_end(out);
        write_warnings(grid, out);
        writer_text(out, "form", buffer_text(&grid->form));
        writer_end(out);
    }
    free(layout.rows.items);
    free(layout.columns.items);
    return ok;
}
