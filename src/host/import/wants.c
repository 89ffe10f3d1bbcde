/* The pictures that a save wants: cut from what can be fetched, and otherwise drawn.
 *
 * The import's state has `wants`; `pictures`, with null for each that is still wanted; and the
 * `jobs` of the present stage. A job is a list of indexes of wants that one file serves. */
#include <time.h>

#include "base/frames.h"
#include "host/import/importing.h"
#include "worker/import_job.h"

enum {
    DRAWINGS_PER_STEP = 200,
    FAILURES_NAMED = 10,
    FETCH_TIMES = 20, /* all of an import's fetching may take this many times fetch-seconds */
};

static json_t *state(const Import *import, const char *key)
{
    return json_object_get(import->state, key);
}

static json_int_t add_to_count(Import *import, const char *key, json_int_t more)
{
    json_int_t count = json_int_at(import->state, key) + more;
    json_object_set_new(import->state, key, json_integer(count));
    return count;
}

/* `part` is "cut" or "drawn". */
static json_t *part_of(const Import *import, const json_t *index, const char *part)
{
    return json_object_get(
        json_array_get(state(import, "wants"), (size_t)json_integer_value(index)), part);
}

static const json_t *job_at(const Import *import, size_t offset)
{
    return json_array_get(state(import, "jobs"), import->progress.done + offset);
}

static void answer(Import *import, const json_t *index, json_t *picture)
{
    json_array_set(state(import, "pictures"), (size_t)json_integer_value(index), picture);
}

/* Begins a stage, with a job for each different value of the open wants' `part`, or of its `key`.
 */
static void begin_stage(Import *import, const char *doing, const char *part, const char *key)
{
    json_t *jobs = json_array();
    json_t *by_value = json_object();
    Buffer value = { 0 };
    size_t index = 0;
    json_t *want = NULL;
    json_array_foreach(state(import, "wants"), index, want) {
        json_t *described = json_object_get(want, part);
        if (!described || !json_is_null(json_array_get(state(import, "pictures"), index)))
            continue;
        buffer_clear(&value);
        if (key)
            buffer_add_text(&value, json_text_at(described, key));
        else
            json_write(&value, described);
        json_t *job = json_object_get(by_value, buffer_text(&value));
        if (!job) {
            job = json_array();
            json_array_append_new(jobs, job);
            json_object_set(by_value, buffer_text(&value), job);
        }
        json_array_append_new(job, json_integer((json_int_t)index));
    }
    buffer_free(&value);
    json_decref(by_value);
    import->progress = (ImportProgress){ doing, 0, json_array_size(jobs) };
    json_object_set_new(import->state, "jobs", jobs);
}

/* Keeps the next of a worker's pictures. The caller releases the result, which is NULL at the end.
 */
static json_t *keep_next(Import *import, Slice *pictures)
{
    Slice webp;
    return frames_take(pictures, &webp) ? import_keep_new(import, webp) : NULL;
}

static bool draw_some(Import *import, Error *err)
{
    json_t *drawings = json_array();
    for (size_t i = 0; i < DRAWINGS_PER_STEP && job_at(import, i); i++)
        json_array_append(drawings, part_of(import, json_array_get(job_at(import, i), 0), "drawn"));
    Buffer result = { 0 };
    bool ok = import_ask(import, IMPORT_DRAW, drawings, (Slice){ 0 }, &result, err);
    Slice rest = buffer_slice(&result);
    for (size_t i = 0; ok && i < json_array_size(drawings); i++) {
        json_t *picture = keep_next(import, &rest);
        for (size_t j = 0; j < json_array_size(job_at(import, i)); j++)
            answer(import, json_array_get(job_at(import, i), j), picture);
        json_decref(picture);
    }
    import->progress.done += json_array_size(drawings);
    import->next = job_at(import, 0) ? draw_some : import_read_again;
    buffer_free(&result);
    json_decref(drawings);
    return ok;
}

static void begin_drawing(Import *import)
{
    begin_stage(import, "Drawing labels", "drawn", NULL);
    import->next = job_at(import, 0) ? draw_some : import_read_again;
}

static bool tile_board(Import *import, const json_t *index, Slice file, Error *err)
{
    Converted converted = { 0 };
    bool ok = media_convert(import->media, file, true, &converted, err);
    json_t *picture = ok ? import_keep_converted(import, &converted, true) : NULL;
    if (picture)
        answer(import, index, picture);
    json_decref(picture);
    media_free_converted(&converted);
    return ok;
}

static bool cut_sheet(Import *import, const json_t *indexes, Slice sheet, Error *err)
{
    json_t *cuts = json_array();
    for (size_t i = 0; i < json_array_size(indexes); i++)
        json_array_append(cuts, part_of(import, json_array_get(indexes, i), "cut"));
    Buffer result = { 0 };
    bool ok = import_ask(import, IMPORT_CUT, cuts, sheet, &result, err);
    Slice rest = buffer_slice(&result);
    for (size_t i = 0; ok && i < json_array_size(indexes); i++) {
        json_t *picture = keep_next(import, &rest);
        answer(import, json_array_get(indexes, i), picture);
        json_decref(picture);
    }
    buffer_free(&result);
    json_decref(cuts);
    return ok;
}

static bool use_file(Import *import, const json_t *job, Slice file, Error *err)
{
    json_t *to_cut = json_array();
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(job); i++) {
        json_t *index = json_array_get(job, i);
        if (strcmp(json_text_at(part_of(import, index, "cut"), "shape"), "board") == 0)
            ok = tile_board(import, index, file, err);
        else
            json_array_append(to_cut, index);
    }
    ok = ok && (json_array_size(to_cut) == 0 || cut_sheet(import, to_cut, file, err));
    json_decref(to_cut);
    return ok;
}

/* The name of the limit that stops any more being fetched, or NULL. */
static const char *limit_reached(const Import *import)
{
    const Limits *limits = import->media.limits;
    if (import->progress.done >= (size_t)limits->fetches)
        return "number of pictures";
    if (json_int_at(import->state, "fetched") > limits->import_bytes)
        return "size";
    return json_int_at(import->state, "seconds") > FETCH_TIMES * limits->fetch_seconds ? "time"
                                                                                       : NULL;
}

static void end_fetching(Import *import)
{
    json_int_t unnamed = json_int_at(import->state, "failures") - FAILURES_NAMED;
    if (unnamed > 0)
        import_warn(import, "Placeholders stand in for %lld more that could not be had.", unnamed);
    if (job_at(import, 0))
        import_warn(
            import,
            "Fetching stopped at its limit on %s, so placeholders stand in for the last %zu.",
            limit_reached(import), import->progress.total - import->progress.done);
    begin_drawing(import);
}

static void use_fetched(Import *import, Fetched *file)
{
    bool came = file->error.code == ERR_NONE;
    add_to_count(import, "fetched", (json_int_t)file->bytes.size);
    if (!(came && use_file(import, job_at(import, 0), file->bytes, &file->error)) &&
        add_to_count(import, "failures", 1) <= FAILURES_NAMED)
        import_warn(import, "A placeholder stands in for %.150s. %s", file->url,
                    file->error.message);
    import->progress.done++;
}

static bool fetch_some(Import *import, Error *err)
{
    Fetched files[FETCH_BATCH];
    size_t count = 0;
    size_t allowed = (size_t)import->media.limits->fetches - import->progress.done;
    for (; count < FETCH_BATCH && count < allowed && job_at(import, count); count++) {
        const json_t *cut = part_of(import, json_array_get(job_at(import, count), 0), "cut");
        files[count] = (Fetched){ json_text_at(cut, "url") };
    }
    Buffer storage = { 0 };
    Error failure;
    time_t started = time(NULL);
    bool tried = fetch_all(import->media, import->fetching, files, count, &storage, &failure);
    add_to_count(import, "seconds", time(NULL) - started);
    for (size_t i = 0; i < count; i++) {
        if (!tried)
            files[i].error = failure;
        use_fetched(import, &files[i]);
    }
    buffer_free(&storage);
    if (job_at(import, 0) && !limit_reached(import))
        import->next = fetch_some;
    else
        end_fetching(import);
    return true;
}

void import_wanted(Import *import, json_t *wants)
{
    json_object_set(import->state, "wants", wants);
    for (size_t i = 0; i < json_array_size(wants); i++)
        json_array_append_new(state(import, "pictures"), json_null());
    begin_stage(import, "Fetching pictures", "cut", "url");
    size_t files = import->progress.total;
    if (files > 0 && import->fetching != FETCHING_OFF) {
        import->next = fetch_some;
        return;
    }
    if (files > 0)
        import_warn(import, "Nothing was fetched, so placeholders stand in for %zu %s.", files,
                    files == 1 ? "picture" : "pictures");
    begin_drawing(import);
}
