#include "pack/pack_json.h"

#include <inttypes.h>

#include "pack/lenient.h"
#include "pack/pack_text.h"

enum {
    DEPTH_MAX = 64,
    VALUES_MAX = 1000000, /* each takes some hundreds of bytes once it is parsed */
};

/* Marks inside texts are counted too, which errs on the safe side. */
static bool check_bulk(const PackJson *file)
{
    size_t values = 0;
    for (size_t i = 0; i < file->text.size; i++)
        values +=
            file->text.data[i] == ',' || file->text.data[i] == '{' || file->text.data[i] == '[';
    const char *problem = values > VALUES_MAX ? "A file can have at most a million values." : NULL;
    if (!json_nests_within(buffer_slice(&file->text), DEPTH_MAX))
        problem = "A file can be nested at most 64 deep.";
    if (problem)
        diagnostics_add(file->diagnostics, file->path, 1, 1, problem);
    return !problem;
}

static bool check_format(const PackJson *file, int format)
{
    Error err;
    int64_t found = 1;
    bool ok = json_is_object(file->root) || fail(&err, ERR_INVALID, "This must be a JSON object.");
    ok = ok && json_may_int(file->root, "format", 1, INT32_MAX, &found, &err);
    if (ok && found > format)
        ok = fail(&err, ERR_INVALID, "Format %" PRId64 " needs a newer release of Toybox.", found);
    if (!ok)
        diagnostics_add(file->diagnostics, file->path, 1, 1, err.message);
    return ok;
}

/* Walks a file's text, knowing where it is. */
typedef struct {
    const char *at;
    int line;
    int column;
    int depth;
    bool in_string;
    bool escaped;
} Cursor;

static void advance(Cursor *cursor)
{
    char c = *cursor->at++;
    if (!cursor->in_string)
        cursor->depth += (c == '{' || c == '[') - (c == '}' || c == ']');
    cursor->in_string ^= c == '"' && !cursor->escaped;
    cursor->escaped = c == '\\' && !cursor->escaped;
    cursor->line += c == '\n';
    cursor->column = c == '\n' ? 1 : cursor->column + ((c & 0xc0) != 0x80);
}

static void report_missing_comma(PackJson *file, size_t offset)
{
    const char *text = buffer_text(&file->text);
    Cursor cursor = { .at = text, .line = 1, .column = 1 };
    while (cursor.at < text + offset)
        advance(&cursor);
    diagnostics_add(file->diagnostics, file->path, cursor.line, cursor.column, MISSING_COMMA);
}

static void report_syntax(PackJson *file, const json_error_t *problem)
{
    size_t comma = lenient_find_missing_comma(buffer_slice(&file->text), problem);
    if (comma > 0) {
        report_missing_comma(file, comma);
        return;
    }
    const char *text = buffer_text(&file->text);
    const char *message = problem->text;
    if (!text[strspn(text, " \t\r\n")])
        message = "This file is empty.";
    else if (json_error_code(problem) == json_error_null_character)
        message = "A text cannot hold the character \\u0000.";
    int column = problem->column > 0 ? problem->column : 1;
    diagnostics_add(file->diagnostics, file->path, problem->line, column, message);
}

bool pack_json_open(PackJson *file, const Pack *pack, const char *path, int format,
                    Diagnostics *diagnostics)
{
    *file = (PackJson){ .path = path, .diagnostics = diagnostics };
    const PackFile *found = pack_file(pack, path);
    if (!found || !pack_text_decode(found, &file->text)) {
        diagnostics_add(diagnostics, path, 1, 1,
                        found ? "This is not text." : "There is no such file.");
        return false;
    }
    lenient_to_json(&file->text);
    if (!check_bulk(file))
        return false;
    json_error_t problem;
    Slice text = buffer_slice(&file->text);
    file->root = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, &problem);
    if (!file->root) {
        report_syntax(file, &problem);
        return false;
    }
    return check_format(file, format);
}

void pack_json_close(PackJson *file)
{
    json_decref(file->root);
    buffer_free(&file->text);
}

/* Counts the objects that open before `where`. Jansson keeps no positions, but it keeps order. */
static bool count_objects_before(json_t *value, const json_t *where, size_t *count)
{
    if (value == where)
        return true;
    *count += json_is_object(value);
    const char *key = NULL;
    size_t index = 0;
    json_t *child = NULL;
    json_object_foreach(value, key, child) {
        if (count_objects_before(child, where, count))
            return true;
    }
    json_array_foreach(value, index, child) {
        if (count_objects_before(child, where, count))
            return true;
    }
    return false;
}

/* The top of a file says little, so a message that quotes one of its keys is put on that key. */
static Cursor find_quoted_key(Cursor top, const char *end, const char *message)
{
    const char *open = strchr(message, '"');
    const char *close = open ? strchr(open + 1, '"') : NULL;
    size_t size = close ? (size_t)(close + 1 - open) : 0;
    for (Cursor cursor = top; size > 0 && size < (size_t)(end - cursor.at); advance(&cursor)) {
        if (cursor.depth == 1 && !cursor.in_string && memcmp(cursor.at, open, size) == 0)
            return cursor;
    }
    return top;
}

static Cursor locate(const PackJson *file, const json_t *where, const Error *err)
{
    size_t before = 0;
    count_objects_before(file->root, where, &before);

    const char *end = file->text.data + file->text.size;
    Cursor cursor = { file->text.data, 1, 1 };
    while (cursor.at < end && (*cursor.at != '{' || cursor.in_string || before-- > 0))
        advance(&cursor);
    return where == file->root ? find_quoted_key(cursor, end, err->message) : cursor;
}

void pack_json_report(const PackJson *file, const json_t *where, const Error *err)
{
    Cursor cursor = locate(file, where, err);
    diagnostics_add(file->diagnostics, file->path, cursor.line, cursor.column, err->message);
}

void pack_json_warn(const PackJson *file, const json_t *where, const Error *err)
{
    Cursor cursor = locate(file, where, err);
    diagnostics_warn(file->diagnostics, file->path, cursor.line, cursor.column, err->message);
}
