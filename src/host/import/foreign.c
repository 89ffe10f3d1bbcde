/* Saves and maps, which a worker reads into a plan. */
#include "base/frames.h"
#include "host/import/importing.h"
#include "worker/import_job.h"

enum {
    PLAN_DEPTH_MAX = 64,
    PLAN_BYTES_MAX = 64 << 20,
};

/* Returns the plan, which the caller releases, or NULL. `rest` is what follows it in `result`. */
static json_t *read_plan(const Import *import, Slice file, Buffer *result, Slice *rest, Error *err)
{
    if (!import_ask(import, IMPORT_READ, json_object_get(import->state, "pictures"), file, result,
                    err))
        return NULL;
    Slice text;
    *rest = buffer_slice(result);
    if (frames_take(rest, &text) && text.size <= PLAN_BYTES_MAX)
        return json_parse_object(text, PLAN_DEPTH_MAX, err);
    error_set(err, ERR_LIMIT, "That file has too much in it to import.");
    return NULL;
}

static void take_notes(Import *import, const json_t *plan)
{
    static const char *const lists[] = { "skipped", "warnings" };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        json_array_extend(json_object_get(import->report, lists[i]),
                          json_object_get(plan, lists[i]));
}

static void take_save(Import *import, const json_t *plan)
{
    static const char *const counts[] = { "cards", "decks", "dice" };
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        json_object_set_new(import->report, counts[i], json_integer(json_int_at(plan, counts[i])));
    take_notes(import, plan);
    import_set_name(import, json_text_at(plan, "name"));
    buffer_add_text(&import->rules, json_text_at(plan, "rules"));
    import->set_up = json_object();
    json_object_update(import->set_up, json_object_get(plan, "set_up"));
}

bool import_read_again(Import *import, Error *err)
{
    Buffer result = { 0 };
    Slice rest;
    json_t *plan = read_plan(import, buffer_slice(&import->file), &result, &rest, err);
    if (plan)
        take_save(import, plan);
    buffer_free(&result);
    json_decref(plan);
    return plan != NULL;
}

static bool follow_plan(Import *import, Slice file, const json_t *plan, Slice picture, Error *err)
{
    const json_t *map = json_object_get(plan, "map");
    if (map) {
        take_notes(import, plan);
        return import_map(import, map, picture, err);
    }
    import_set_kind(import, "tabletop-simulator");
    json_t *wants = json_object_get(plan, "wants");
    if (json_array_size(wants) == 0) {
        take_save(import, plan);
        return true;
    }
    if (json_array_size(wants) > 2 * (size_t)PACK_FILES_MAX)
        return fail(err, ERR_LIMIT, "That save needs more than the limit of %d pictures.",
                    PACK_FILES_MAX);
    buffer_add_slice(&import->file, file);
    import_wanted(import, wants);
    return true;
}

bool import_foreign(Import *import, Slice file, Error *err)
{
    Buffer result = { 0 };
    Slice picture;
    json_object_set_new(import->state, "pictures", json_array());
    json_t *plan = read_plan(import, file, &result, &picture, err);
    bool ok = plan && follow_plan(import, file, plan, picture, err);
    buffer_free(&result);
    json_decref(plan);
    return ok;
}
