#include "host/import/importing.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/frames.h"
#include "base/text.h"
#include "exchange/pack_pictures.h"
#include "worker/asking.h"
#include "worker/import_job.h"

enum { NAME_BYTES_MAX = 120 }; /* so that it fits a piece */

bool import_ask(const Import *import, const char *job, const json_t *list, Slice file,
                Buffer *result, Error *err)
{
    const Limits *limits = import->media.limits;
    bool reads = strcmp(job, IMPORT_READ) == 0;
    char seconds[INT_TEXT_SIZE];
    char most[INT_TEXT_SIZE];
    int_to_text(seconds, limits->picture_seconds);
    int_to_text(most, reads ? limits->pieces : limits->picture_pixels);
    Buffer text = { 0 };
    Buffer input = { 0 };
    json_write(&text, list);
    frames_add(&input, buffer_slice(&text));
    buffer_add_slice(&input, file);
    WorkerJob asked = { .arguments = (const char *[]){ IMPORT_PROGRAM, job, seconds, most, NULL },
                        .input = buffer_slice(&input),
                        .output_bytes_max = PACK_BYTES_MAX,
                        .seconds = limits->picture_seconds,
                        .cancelled = import->media.cancelled };
    bool ok = asking_run(&asked, reads ? "file" : "picture", result, err);
    buffer_free(&input);
    buffer_free(&text);
    return ok;
}

void import_set_kind(Import *import, const char *kind)
{
    json_object_set_new(import->report, "kind", json_string(kind));
}

void import_set_name(Import *import, const char *name)
{
    char *line = text_tidy(name);
    char *key = text_key(line);
    if (*key)
        text_copy(import->name, NAME_BYTES_MAX, line);
    free(key);
    free(line);
}

void import_warn(Import *import, const char *format, ...)
{
    Error worded;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(worded.message, sizeof worded.message, format, arguments);
    va_end(arguments);
    text_repair(worded.message);
    json_array_append_new(json_object_get(import->report, "warnings"), json_string(worded.message));
}

void import_keep(Import *import, const Picture *picture)
{
    if (json_object_get(import->kept, picture->name))
        return;
    char address[sizeof PICTURES_PATH + PICTURE_NAME_SIZE];
    snprintf(address, sizeof address, PICTURES_PATH "%s", picture->name);
    pack_add(import->pictures, address + 1, picture->bytes);
    json_object_set_new(import->kept, picture->name, json_true());
    import->bytes += picture->bytes.size;
}

static json_t *keep_for_address(Import *import, const Picture *picture)
{
    import_keep(import, picture);
    return json_sprintf(PICTURES_PATH "%s", picture->name);
}

static json_t *keep_and_describe(Import *import, const Picture *picture)
{
    uint32_t width = 0;
    uint32_t height = 0;
    pack_pictures_measure(picture->bytes, &width, &height);
    return json_pack("{so sI sI}", "image", keep_for_address(import, picture), "width",
                     (json_int_t)width, "height", (json_int_t)height);
}

json_t *import_keep_new(Import *import, Slice webp)
{
    Picture picture = { .bytes = webp };
    pictures_name(&(Pictures){ &picture, 1 }, import->secret, import->account, webp);
    return keep_and_describe(import, &picture);
}

/* They are named together, so that equal tiles have names that do not show them to be equal. */
json_t *import_keep_converted(Import *import, const Converted *converted, bool with_tiles)
{
    Pictures named = { 0 };
    for (size_t i = 0; i < converted->files.count; i++)
        array_push(&named, (Picture){ .bytes = converted->files.items[i] });
    pictures_name(&named, import->secret, import->account, converted->files.items[CONVERTED_IMAGE]);
    json_t *picture = keep_and_describe(import, &named.items[CONVERTED_IMAGE]);
    if (with_tiles && converted->columns > 0) {
        json_t *images = json_array();
        for (size_t i = CONVERTED_FIRST_TILE; i < named.count; i++)
            json_array_append_new(images, keep_for_address(import, &named.items[i]));
        json_object_set_new(
            picture, "tiles",
            json_pack("{sI so}", "columns", (json_int_t)converted->columns, "images", images));
    }
    free(named.items);
    return picture;
}
