#include "worker/cards.h"

#include "base/frames.h"
#include "worker/asking.h"
#include "worker/cards_job.h"

enum {
    OUTPUT_BYTES_MAX = 512 << 20,
    SHEET_DEPTH = 4,
};

static bool run(Media media, const char *name, Slice input, Buffer *result, Error *err)
{
    char seconds[INT_TEXT_SIZE];
    char rows[INT_TEXT_SIZE];
    char bytes[INT_TEXT_SIZE];
    int_to_text(seconds, media.limits->picture_seconds);
    int_to_text(rows, media.limits->cards);
    int_to_text(bytes, media.limits->sheet_bytes);
    WorkerJob job = { .arguments =
                          (const char *[]){ CARDS_PROGRAM, name, seconds, rows, bytes, NULL },
                      .input = input,
                      .output_bytes_max = OUTPUT_BYTES_MAX,
                      .seconds = media.limits->picture_seconds,
                      .cancelled = media.cancelled };
    return asking_run(&job, "card list", result, err);
}

static void add_file_warnings(Draft *draft, const json_t *warnings)
{
    size_t index = 0;
    json_t *found = NULL;
    json_array_foreach(warnings, index, found) {
        json_t *warning =
            warnings_add(draft->warnings, "sheet", "%s", json_text_at(found, "message"));
        if (json_int_at(found, "row"))
            json_object_set(warning, "row", json_object_get(found, "row"));
    }
}

bool cards_read(Media media, Slice file, const char *name, Draft *draft, json_t **form, Error *err)
{
    Buffer result = { 0 };
    json_t *found = run(media, CARDS_READ, file, &result, err)
                        ? json_parse_object(buffer_slice(&result), SHEET_DEPTH + 1, err)
                        : NULL;
    buffer_free(&result);
    if (!found)
        return false;
    json_t *source = json_pack("{sO* ss*}", "sheet", json_object_get(found, "sheet"), "name", name);
    bool ok = draft_read(draft, source, NULL, media.limits, err);
    add_file_warnings(draft, json_object_get(found, "warnings"));
    if (form)
        *form = json_string(json_text_at(found, "form"));
    json_decref(source);
    json_decref(found);
    return ok;
}

bool cards_draw(Media media, Slice job, Buffer *result, Error *err)
{
    return run(media, CARDS_DRAW, job, result, err);
}

bool cards_take_face(Slice *result, Slice *picture, Flaws *flaws, Error *err)
{
    return (frames_take(result, picture) && frames_take_number(result, &flaws->overflowing_box) &&
            frames_take_number(result, &flaws->glyphless_box) &&
            frames_take_number(result, &flaws->glyphless_character)) ||
           fail(err, ERR_FAULT, "Not all of the cards were drawn.");
}
