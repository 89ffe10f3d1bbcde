#include "engines/tactics/files/tables.h"

#include <stdlib.h>

#include "base/text.h"
#include "engines/tactics/files/paths.h"
#include "engines/tactics/files/spelling.h"
#include "pack/pack_text.h"

enum { TABLE_BYTES_MAX = 1 << 20 };
enum { ENV_KEY = 1, ENV_VALUE, ENV_COLUMNS };
enum {
    META_NAME = 1,
    META_FILENAME,
    META_IS_FILE,
    META_PATH,
    META_ON_UI,
    META_ACTION = 7,
    META_NOTES = 10,
    META_COLUMNS,
};

typedef struct {
    const char *path;
    char *rest;
    int line;
    size_t count;
    const char *cells[META_COLUMNS]; /* empty past `count` */
    int columns[META_COLUMNS];
} Rows;

/* Text that is pasted from a web page may be padded with no-break spaces. */
static void plain_spaces(char *text)
{
    char *to = text;
    for (const char *at = text; *at; at++) {
        bool is_no_break = text_starts_with(at, "\xc2\xa0");
        at += is_no_break;
        *to++ = (char)(is_no_break ? ' ' : *at);
    }
    *to = '\0';
}

static Rows open_rows(Shelf *shelf, const char *path)
{
    const PackFile *file = pack_file(shelf->pack, path);
    Buffer text = { 0 };
    const char *problem = NULL;
    if (file->size > TABLE_BYTES_MAX)
        problem = "A table can be at most 1 MB long.";
    else if (!pack_text_decode(file, &text) || strlen(buffer_text(&text)) < text.size)
        problem = "This is not text.";
    if (problem)
        shelf_report(shelf, PROBLEM_ERROR, &(Spot){ path, 1, 1 }, "%s", problem);
    Rows rows = { path, shelf_printf(shelf, "%s", problem ? "" : buffer_text(&text)) };
    buffer_free(&text);
    plain_spaces(rows.rest);
    return rows;
}

/* The last column takes the rest of the line. */
static void split_row(Rows *rows, char *line, size_t width)
{
    int column = 1;
    rows->count = 0;
    for (size_t i = 0; i < width; i++) {
        rows->cells[i] = "";
        rows->columns[i] = column;
        if (!line)
            continue;
        char *cell = strsep(&line, i + 1 < width ? "|" : "");
        rows->columns[i] += (int)strspn(cell, " \t");
        column += (int)text_length(cell) + 1;
        rows->cells[rows->count++] = spelling_trim(cell);
    }
}

/* Passes over blank lines, comments and the header. */
static bool next_row(Rows *rows, size_t width)
{
    while (*rows->rest) {
        char *line = rows->rest;
        char *end = line + strcspn(line, "\r\n");
        rows->rest = end + (*end != '\0') + text_starts_with(end, "\r\n");
        *end = '\0';
        rows->line++;
        const char *start = line + strspn(line, " \t|");
        if (!*start || *start == '#' || text_starts_with(start, "//"))
            continue;
        split_row(rows, line, width);
        if (!spelling_same(rows->cells[0], "version"))
            return true;
    }
    return false;
}

static Spot *cell_spot(Shelf *shelf, const Rows *rows, size_t cell, const char *key)
{
    Spot *spot = shelf_new(shelf, 1, sizeof *spot);
    *spot = (Spot){ rows->path, rows->line, rows->columns[cell], .key = key };
    return spot;
}

json_t *env_read(Shelf *shelf, const char *path)
{
    const json_t *known =
        schema_word(schema_named(shelf->schemas, "environment.schema.json"), "properties");
    json_t *settings = shelf_keep(shelf, json_object());
    for (Rows rows = open_rows(shelf, path); next_row(&rows, ENV_COLUMNS);) {
        const char *written = rows.cells[ENV_KEY];
        const char *key = spelling_find(known, written);
        if (rows.count < ENV_COLUMNS) {
            shelf_report(shelf, PROBLEM_ERROR, cell_spot(shelf, &rows, 0, NULL),
                         "A row must be: version | key | value.");
        } else if (!key) {
            shelf_report(shelf, PROBLEM_WARNING, cell_spot(shelf, &rows, ENV_KEY, written),
                         "This key is unknown, and is ignored.%s",
                         spelling_hint(known, written).text);
        } else if (!spelling_same(rows.cells[ENV_VALUE], "UNDEFINED")) {
            json_t *value = json_string(rows.cells[ENV_VALUE]);
            shelf_place(shelf, cell_spot(shelf, &rows, ENV_VALUE, key), value);
            json_object_set_new(settings, key, value);
        }
    }
    return settings;
}

json_t *env_overlay(Shelf *shelf, json_t *under, json_t *over)
{
    json_t *settings = shelf_keep(shelf, under ? json_copy(under) : json_object());
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(over, key, value) {
        if (json_string_length(value) > 0)
            json_object_set(settings, key, value);
    }
    return settings;
}

bool meta_row_does(const MetaRow *row, const char *action)
{
    return spelling_same(row->action, action);
}

static bool is_set(const char *cell)
{
    return strcmp(cell, "1") == 0 || spelling_same(cell, "true");
}

static void check_action(Shelf *shelf, const Rows *rows, const json_t *actions)
{
    const char *action = rows->cells[META_ACTION];
    if (!spelling_find(actions, action))
        shelf_report(shelf, PROBLEM_WARNING, cell_spot(shelf, rows, META_ACTION, "action"),
                     "\"%.60s\" is unknown.%s", action, spelling_hint(actions, action).text);
}

static const char *find_target(Shelf *shelf, const char *folder, const Rows *rows,
                               const MetaRow *row)
{
    const char *name = rows->cells[META_FILENAME];
    const char *path = shelf_printf(shelf, "%s/%s", rows->cells[META_PATH], name);
    if (meta_row_does(row, "folder")) {
        /* A folder's `path` may also lead on from it, to skip some menus. */
        const char *onward = shelf_printf(shelf, "%s/%s", name, rows->cells[META_PATH]);
        const char *found = path_find_folder(shelf, folder, path);
        return found ? found : path_find_folder(shelf, folder, onward);
    }
    const char *found = path_find_file(shelf, folder, path);
    if (!found && row->is_file && *name && !meta_row_does(row, "downloadPack"))
        path_report_missing(shelf, folder, path, cell_spot(shelf, rows, META_FILENAME, "filename"),
                            PROBLEM_WARNING);
    return found;
}

const Meta *meta_read(Shelf *shelf, const char *path)
{
    const json_t *actions =
        schema_word(schema_named(shelf->schemas, "common.schema.json#/$defs/metaAction"), "enum");
    Meta *meta = shelf_new(shelf, 1, sizeof *meta);
    meta->folder = path_folder(shelf, path);
    ARRAY(MetaRow) found = { 0 };
    for (Rows rows = open_rows(shelf, path); next_row(&rows, META_COLUMNS);) {
        if (rows.count <= META_ACTION)
            shelf_report(shelf, PROBLEM_WARNING, cell_spot(shelf, &rows, 0, NULL),
                         "A row should have 11 columns, and this has %zu.", rows.count);
        check_action(shelf, &rows, actions);
        MetaRow row = {
            .name = rows.cells[META_NAME],
            .action = rows.cells[META_ACTION],
            .notes = rows.cells[META_NOTES],
            .is_file = is_set(rows.cells[META_IS_FILE]),
            .shown = is_set(rows.cells[META_ON_UI]),
        };
        row.target = find_target(shelf, meta->folder, &rows, &row);
        array_push(&found, row);
    }
    array_push(&shelf->blocks, found.items);
    meta->rows = found.items;
    meta->count = found.count;
    return meta;
}
