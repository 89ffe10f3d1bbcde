#include "engines/tactics/files/document.h"

#include <stdlib.h>

#include "engines/tactics/files/scalars.h"
#include "engines/tactics/files/spelling.h"
#include "pack/lenient.h"
#include "pack/pack_text.h"

enum { DEPTH_MAX = 64, BYTES_MAX = 32 << 20, VALUES_MAX = 2000000 };

/* Jansson keeps no positions. So once it has accepted the text, this walks it again for them. */
typedef struct {
    Shelf *shelf;
    Document *document;
    Slice text;          /* strict JSON */
    const char *written; /* the same with its comments, whose characters count as columns */
    size_t at;
    int line;
    int column;
    int presets; /* how many it is inside: they serve many modes, so their names go unchecked */
} Walk;

static char peek(const Walk *walk)
{
    return walk->text.data[walk->at];
}

static void advance(Walk *walk, size_t bytes)
{
    for (; bytes > 0; bytes--, walk->at++) {
        char c = walk->written[walk->at];
        bool ends_line = c == '\n' || (c == '\r' && walk->written[walk->at + 1] != '\n');
        walk->line += ends_line;
        walk->column = ends_line ? 1 : walk->column + ((c & 0xc0) != 0x80);
    }
}

static void skip_separators(Walk *walk)
{
    advance(walk, strspn(walk->text.data + walk->at, " \t\r\n,:"));
}

static json_t *take_whole(Walk *walk)
{
    json_error_t end;
    json_t *value = json_loadb(walk->text.data + walk->at, walk->text.size - walk->at,
                               JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &end);
    advance(walk, (size_t)end.position);
    return value;
}

static Spot *spot_here(Walk *walk, const Spot *parent)
{
    Spot *spot = shelf_new(walk->shelf, 1, sizeof *spot);
    *spot = (Spot){ walk->document->path, walk->line, walk->column, parent };
    return spot;
}

static void mention(Walk *walk, const json_t *kind, const char *name, const Spot *spot)
{
    if (!kind || !name || walk->presets > 0)
        return;
    Mention *made = shelf_new(walk->shelf, 1, sizeof *made);
    *made = (Mention){ json_string_value(kind), name, spot, walk->document->mentions };
    walk->document->mentions = made;
}

static void note_errors(Walk *walk)
{
    shelf_blame(walk->shelf, &walk->document->first_error);
}

static void report_unknown_key(Walk *walk, Schema object, const Spot *spot)
{
    bool is_comment = spelling_same(spot->key, "Note") || spelling_same(spot->key, "Notes");
    if (is_comment || shelf_is_swamped(walk->shelf, spot))
        return;
    json_t *properties = schema_word(object, "properties");
    Hint hint = spelling_hint(properties, spot->key);
    const char *key = NULL;
    json_t *child = NULL;
    json_object_foreach(properties, key, child) {
        const json_t *inner = schema_word((Schema){ object.all, child }, "properties");
        if (!*hint.text && spelling_find(inner, spot->key))
            snprintf(hint.text, sizeof hint.text, " Did you mean to put it inside \"%s\"?", key);
    }
    shelf_report(walk->shelf, PROBLEM_WARNING, spot, "This key is unknown, and is ignored.%s",
                 hint.text);
}

static json_t *read_value(Walk *walk, Schema schema, Spot *spot);

static void read_member(Walk *walk, Schema schema, json_t *object, const Spot *parent)
{
    Spot *spot = spot_here(walk, parent);
    spot->key = json_string_value(shelf_keep(walk->shelf, take_whole(walk)));
    skip_separators(walk);
    const json_t *properties = schema_word(schema, "properties");
    const char *key = spelling_find(properties, spot->key);
    Schema inner = key ? (Schema){ schema.all, json_object_get(properties, key) }
                       : schema_part(schema, "additionalProperties");
    if (!inner.own)
        report_unknown_key(walk, schema, spot);
    key = key ? key : spot->key;
    if (json_object_get(object, key))
        shelf_report(walk->shelf, PROBLEM_WARNING, spot, "This key is repeated; the last counts.");
    json_t *value = read_value(walk, inner, spot);
    if (!value)
        return;
    mention(walk, schema_word(schema, "x-keys"), key, spot);
    json_object_set_new(object, key, value);
}

static json_t *read_object(Walk *walk, Schema schema, const Spot *spot)
{
    if (!schema_word(schema, "properties") && !schema_word(schema, "additionalProperties"))
        return take_whole(walk);
    bool holds_presets = schema_word(schema, "x-presets");
    walk->presets += holds_presets;
    json_t *object = json_object();
    advance(walk, 1);
    for (skip_separators(walk); peek(walk) != '}'; skip_separators(walk))
        read_member(walk, schema, object, spot);
    advance(walk, 1);
    walk->presets -= holds_presets;
    return object;
}

static void read_item(Walk *walk, Schema items, json_t *list, const Spot *parent, size_t index)
{
    Spot *spot = spot_here(walk, parent);
    spot->index = index;
    json_t *item = read_value(walk, items, spot);
    if (!item && strcmp(scalar_type(items), "integer") == 0)
        item = json_integer(0); /* so that the amounts after it keep their places */
    if (item)
        json_array_append_new(list, item);
}

static json_t *read_list(Walk *walk, Schema schema, const Spot *spot)
{
    const json_t *limit = schema_word(schema, "maxItems");
    size_t most = limit ? (size_t)json_integer_value(limit) : SIZE_MAX;
    json_t *list = json_array();
    size_t count = 0;
    advance(walk, 1);
    for (skip_separators(walk); peek(walk) != ']'; skip_separators(walk), count++) {
        if (count < most)
            read_item(walk, schema_part(schema, "items"), list, spot, count);
        else
            json_decref(take_whole(walk));
    }
    advance(walk, 1);
    if (count > most)
        shelf_report(walk->shelf, PROBLEM_ERROR, spot,
                     "This list has %zu items, and can have at most %zu.", count, most);
    return list;
}

static json_t *read_typed(Walk *walk, Schema schema, const Spot *spot)
{
    const char *type = scalar_type(schema);
    if (peek(walk) == '{' && strcmp(type, "object") == 0)
        return read_object(walk, schema, spot);
    if (peek(walk) == '[' && strcmp(type, "array") == 0)
        return read_list(walk, schema, spot);
    json_t *written = take_whole(walk);
    json_t *value = scalar_read(walk->shelf, schema, written, spot);
    json_decref(written);
    return value;
}

/* NULL for a value that is absent or of no use. */
static json_t *read_value(Walk *walk, Schema schema, Spot *spot)
{
    if (!schema.own)
        return take_whole(walk);
    schema = schema_branch(schema, peek(walk) == '{' ? "object" : "array");
    json_t *value = read_typed(walk, schema, spot);
    note_errors(walk);
    shelf_place(walk->shelf, spot, value);
    if (json_is_string(value))
        mention(walk, schema_word(schema, "x-names"), json_string_value(value), spot);
    return value;
}

static const char *check_bulk(Slice text)
{
    size_t values = 0;
    for (size_t i = 0; i < text.size; i++)
        values += text.data[i] == ',' || text.data[i] == '{' || text.data[i] == '[';
    if (values > VALUES_MAX)
        return "A file can have at most two million values.";
    if (!json_nests_within(text, DEPTH_MAX))
        return "A file can be nested at most 64 deep.";
    return text.data[strspn(text.data, " \t\r\n")] ? NULL : "This file is empty.";
}

/* Why the text is no JSON object, with the walk moved to that place; or NULL. */
static const char *check_syntax(Walk *walk)
{
    const char *problem = check_bulk(walk->text);
    if (problem)
        return problem;
    json_error_t syntax;
    json_t *root = json_loadb(walk->text.data, walk->text.size, 0, &syntax);
    size_t comma = root ? 0 : lenient_find_missing_comma(walk->text, &syntax);
    if (comma > 0) {
        advance(walk, comma);
        return MISSING_COMMA;
    }
    if (!root) {
        advance(walk, syntax.position > 0 ? (size_t)syntax.position - 1 : 0);
        return shelf_printf(walk->shelf, "This is not JSON: %s.", syntax.text);
    }
    problem = json_is_object(root) ? NULL : "This must be a JSON object.";
    json_decref(root);
    return problem;
}

static void refuse_file(Walk *walk, const char *problem)
{
    shelf_report(walk->shelf, PROBLEM_ERROR, spot_here(walk, NULL), "%s", problem);
    note_errors(walk);
}

static void read_root(Walk *walk, Buffer *text)
{
    char *written = memory_copy(buffer_text(text), text->size);
    lenient_to_json(text);
    walk->written = written;
    walk->text = buffer_slice(text);
    const char *problem = check_syntax(walk);
    if (problem) {
        refuse_file(walk, problem);
    } else {
        Field *root = &walk->document->root;
        skip_separators(walk);
        root->json = shelf_keep(walk->shelf, read_value(walk, root->schema, spot_here(walk, NULL)));
    }
    free(written);
}

const Document *document_read(Shelf *shelf, const char *name, Slice text, const char *schema)
{
    Document *document = shelf_new(shelf, 1, sizeof *document);
    document->path = shelf_printf(shelf, "%s", name);
    document->root = shelf_field(shelf, NULL, schema);
    shelf->last_error.code = ERR_NONE;

    Walk walk = { shelf, document, .line = 1, .column = 1 };
    Buffer decoded = { 0 };
    if (text.size > BYTES_MAX)
        refuse_file(&walk, "A file can be at most 32 MB long.");
    else if (!pack_text_decode_bytes(text, &decoded))
        refuse_file(&walk, "This is not text.");
    else
        read_root(&walk, &decoded);
    buffer_free(&decoded);
    return document;
}

const Document *document_open(Shelf *shelf, const char *path, const char *schema)
{
    Slice key = slice_of(shelf_printf(shelf, "%s %s", schema, path));
    const Document *document = map_get(&shelf->documents, key);
    if (!document) {
        const PackFile *file = pack_file(shelf->pack, path);
        document = document_read(shelf, path, (Slice){ file->data, file->size }, schema);
        map_put(&shelf->documents, key, (void *)document);
    }
    return document;
}

json_t *document_merge(Shelf *shelf, json_t *under, json_t *over)
{
    if (!json_is_object(under) || !json_is_object(over))
        return over ? over : under;
    json_t *merged = shelf_keep(shelf, json_copy(under));
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(over, key, value) {
        json_object_set(merged, key, document_merge(shelf, json_object_get(under, key), value));
    }
    return merged;
}
