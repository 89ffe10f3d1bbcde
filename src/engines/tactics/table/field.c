#include "engines/tactics/table/field.h"

#include <stdlib.h>

#include "engines/tactics/table/position.h"

/* Scenery is stored as runs of one type, whose ids count up and whose squares are evenly spaced. */
enum { RUN_ID, RUN_TYPE, RUN_AT, RUN_COUNT, RUN_STRIDE, RUN_SIZE };

enum { SCENERY_MAX = 1000000 };

static int by_id(const void *a, const void *b)
{
    EntityId first = ((const Scenery *)a)->id;
    EntityId second = ((const Scenery *)b)->id;
    return (first > second) - (first < second);
}

static size_t length_of_run(const Scenery *run, size_t most)
{
    size_t count = 1;
    while (count < most && run[count].id == run->id + count && run[count].type == run->type &&
           run[count].at - run[count - 1].at == run[1].at - run[0].at)
        count++;
    return count;
}

void field_write_ground(json_t *field, const Ground *ground)
{
    size_t total = ground->scenery.count;
    Scenery *sorted = memory_new((total + 1) * sizeof *sorted);
    for (size_t i = 0; i < total; i++)
        sorted[i] = ground->scenery.items[i];
    memory_sort(sorted, total, sizeof *sorted, by_id);

    json_t *names = json_array();
    json_t *runs = json_array();
    size_t listed_as[TYPES_MAX] = { 0 }; /* one more than its index among the names */
    for (size_t i = 0; i < total;) {
        const Scenery *run = &sorted[i];
        size_t count = length_of_run(run, total - i);
        if (!listed_as[run->type]) {
            json_array_append_new(names,
                                  json_string(ground->scenario->mode->types[run->type].name));
            listed_as[run->type] = json_array_size(names);
        }
        int64_t numbers[RUN_SIZE] = { run->id, (int64_t)listed_as[run->type] - 1, run->at,
                                      (int64_t)count, count > 1 ? run[1].at - run->at : 0 };
        for (size_t n = 0; n < RUN_SIZE; n++)
            json_array_append_new(runs, json_integer(numbers[n]));
        i += count;
    }
    free(sorted);
    json_object_update_new(field, json_pack("{si si sI so so}", "width", ground->width, "height",
                                            ground->height, "seed", (json_int_t)ground->seed,
                                            "types", names, "scenery", runs));
}

static bool is_within(int64_t value, int64_t least, int64_t most)
{
    return value >= least && value <= most;
}

static bool is_sound_run(const Ground *ground, const int64_t *run, size_t type_count)
{
    int64_t last = ground->squares - 1;
    return is_within(run[RUN_ID], 1, INT32_MAX) &&
           is_within(run[RUN_TYPE], 0, (int64_t)type_count - 1) &&
           is_within(run[RUN_COUNT], 1, SCENERY_MAX - (int64_t)ground->scenery.count) &&
           is_within(run[RUN_AT], 0, last) && is_within(run[RUN_STRIDE], -last, last) &&
           is_within(run[RUN_AT] + (run[RUN_COUNT] - 1) * run[RUN_STRIDE], 0, last);
}

static bool read_scenery(Ground *ground, const json_t *field, const json_t *heirs, Error *err)
{
    const json_t *names = json_object_get(field, "types");
    const json_t *runs = json_object_get(field, "scenery");
    TypeId types[TYPES_MAX] = { 0 };
    size_t type_count = json_array_size(names) < TYPES_MAX ? json_array_size(names) : TYPES_MAX;
    for (size_t i = 0; i < type_count; i++) {
        if (!position_read_type(ground->scenario->mode, heirs, json_array_get(names, i), &types[i],
                                err))
            return false;
    }
    for (size_t first = 0; first < json_array_size(runs); first += RUN_SIZE) {
        int64_t run[RUN_SIZE];
        for (size_t n = 0; n < RUN_SIZE; n++)
            run[n] = json_integer_value(json_array_get(runs, first + n));
        if (!is_sound_run(ground, run, type_count))
            return fail(err, ERR_INVALID, "The battle's ground is damaged.");
        for (int64_t i = 0; i < run[RUN_COUNT] && types[run[RUN_TYPE]] != NO_TYPE; i++)
            array_push(&ground->scenery,
                       (Scenery){ (EntityId)(run[RUN_ID] + i), types[run[RUN_TYPE]],
                                  (Square)(run[RUN_AT] + i * run[RUN_STRIDE]) });
    }
    ground_seal(ground);
    return true;
}

const Scenario *field_find_map(const Theatre *theatre, const char *entry, const json_t *text,
                               Scenario **imported, Error *err)
{
    if (!json_is_string(text))
        return realm_map(theatre->rules->realm, entry, err);
    Slice map = { json_string_value(text), json_string_length(text) };
    *imported = realm_read_map(theatre->rules->realm, entry, map, err);
    return *imported;
}

void field_read_salt(Theatre *theatre)
{
    const json_t *words = json_object_get(theatre->field, "salt");
    for (size_t i = 0; i < SALT_WORDS; i++)
        theatre->salt[i] = (uint32_t)json_integer_value(json_array_get(words, i));
}

bool field_read_map(Theatre *theatre, Error *err)
{
    const json_t *field = theatre->field;
    const Scenario *scenario =
        field_find_map(theatre, json_text_at(field, "entry"), json_object_get(field, "text"),
                       &theatre->imported, err);
    int64_t number = 0;
    if (!scenario || !json_need_int(field, "number", 1, INT32_MAX / 2, &number, err))
        return false;
    if (json_int_at(field, "width") != scenario->width ||
        json_int_at(field, "height") != scenario->height)
        return fail(err, ERR_INVALID, "The map %s is no longer the size that it was.",
                    scenario->name);
    theatre->scenario = scenario;
    return true;
}

bool field_read_ground(Theatre *theatre, const json_t *heirs, Error *err)
{
    const json_t *field = theatre->field;
    theatre->ground = ground_new(theatre->scenario);
    theatre->ground->seed = json_int_at(field, "seed");
    field_read_salt(theatre);
    return read_scenery(theatre->ground, field, heirs, err);
}
