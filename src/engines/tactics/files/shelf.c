#include "engines/tactics/files/shelf.h"

#include <stdarg.h>
#include <stdlib.h>

#include "engines/tactics/files/paths.h"

enum { WARNINGS_MAX = 500, PROBLEMS_MAX = 1000 }; /* of one file */

void shelf_open(Shelf *shelf, const Pack *pack)
{
    *shelf = (Shelf){ .pack = pack, .kept = json_array(), .reported = json_object() };
    shelf->reporter = shelf;
    shelf->schemas = shelf_keep(shelf, schemas_new());
    shelf->paths = shelf_keep(shelf, paths_index(pack));
}

void shelf_open_over(Shelf *shelf, const Shelf *beneath)
{
    *shelf = (Shelf){
        .beneath = beneath,
        .reporter = shelf,
        .pack = beneath->pack,
        .schemas = beneath->schemas,
        .paths = beneath->paths,
        .kept = json_array(),
        .reported = json_object(),
    };
}

void shelf_close(Shelf *shelf)
{
    map_free(&shelf->spots, NULL);
    map_free(&shelf->documents, NULL);
    for (size_t i = 0; i < shelf->blocks.count; i++)
        free(shelf->blocks.items[i]);
    free((void *)shelf->blocks.items);
    json_decref(shelf->kept);
    json_decref(shelf->reported);
    diagnostics_free(&shelf->problems);
}

void *shelf_new(Shelf *shelf, size_t count, size_t size)
{
    void *block = memory_new(count ? count * size : 1);
    array_push(&shelf->blocks, block);
    return block;
}

char *shelf_printf(Shelf *shelf, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = shelf_new(shelf, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

json_t *shelf_keep(Shelf *shelf, json_t *stolen)
{
    json_array_append_new(shelf->kept, stolen);
    return stolen;
}

Field shelf_field(const Shelf *shelf, json_t *value, const char *ref)
{
    return (Field){ value, schema_named(shelf->schemas, ref) };
}

void shelf_place(Shelf *shelf, Spot *spot, json_t *value)
{
    if (!value || json_is_boolean(value))
        return;
    /* Kept, so that no later value gets its address. */
    spot->value = shelf_keep(shelf, json_incref(value));
    map_put(&shelf->spots, (Slice){ (const char *)&spot->value, sizeof(void *) }, spot);
}

const Spot *shelf_spot(const Shelf *shelf, const json_t *value)
{
    const Spot *spot = NULL;
    for (const Shelf *on = shelf; on && !spot; on = on->beneath)
        spot = map_get(&on->spots, (Slice){ (const char *)&value, sizeof(void *) });
    for (size_t i = 0; !spot && i < json_array_size(value); i++)
        spot = shelf_spot(shelf, json_array_get(value, i));
    json_t *object = (json_t *)value;
    for (void *at = json_object_iter(object); at && !spot; at = json_object_iter_next(object, at))
        spot = shelf_spot(shelf, json_object_iter_value(at));
    return spot;
}

static void add_key_path(Buffer *text, const Spot *spot)
{
    if (spot->parent)
        add_key_path(text, spot->parent);
    if (spot->key)
        buffer_printf(text, text->size ? ".%.60s" : "%.60s", spot->key);
    else if (spot->parent)
        buffer_printf(text, "[%zu]", spot->index);
}

bool shelf_is_swamped(const Shelf *shelf, const Spot *spot)
{
    const json_t *reported = shelf->reporter->reported;
    return spot && json_object_size(json_object_get(reported, spot->file)) > WARNINGS_MAX;
}

static void keep_once(Shelf *shelf, Severity severity, const Spot *spot, const Error *placed,
                      const char *message)
{
    json_t *reported = json_object_get(shelf->reported, spot->file);
    if (!reported) {
        reported = json_object();
        json_object_set_new_nocheck(shelf->reported, spot->file, reported);
    }
    size_t count = json_object_size(reported);
    size_t most = severity == PROBLEM_ERROR ? PROBLEMS_MAX : WARNINGS_MAX;
    if (count > most || json_object_get(reported, placed->message))
        return;
    json_object_set_new(reported, placed->message, json_true());
    if (count == most)
        message = "This file has too many problems to list them all.";
    diagnostics_add(&shelf->problems, spot->file, spot->line, spot->column, message);
    shelf->problems.items[shelf->problems.count - 1].warning = severity == PROBLEM_WARNING;
}

void shelf_report(Shelf *shelf, Severity severity, const Spot *spot, const char *format, ...)
{
    static const Spot nowhere = { "env", 1, 1 };
    spot = spot ? spot : &nowhere;
    char sentence[sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);

    Buffer text = { 0 };
    add_key_path(&text, spot);
    buffer_printf(&text, text.size ? ": %s" : "%s", sentence);
    const char *message = buffer_text(&text);
    Error placed;
    error_set(&placed, ERR_INVALID, "%d:%d: %s", spot->line, spot->column, message);
    keep_once(shelf->reporter, severity, spot, &placed, message);
    if (severity == PROBLEM_ERROR)
        error_set(&shelf->last_error, ERR_INVALID, "%s:%s", spot->file, placed.message);
    buffer_free(&text);
}

void shelf_blame(const Shelf *shelf, Error *refusal)
{
    if (refusal->code == ERR_NONE)
        *refusal = shelf->last_error;
}
