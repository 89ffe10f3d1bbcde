#include "worker/print.h"

#include <inttypes.h>
#include <time.h>

#include "base/files.h"
#include "base/frames.h"
#include "base/text.h"
#include "print/pages.h"
#include "print/simulator.h"
#include "worker/asking.h"
#include "worker/print_job.h"
#include "worker/zip.h"

enum {
    FILE_BYTES_MAX = 256 << 20,
    TIME_IN_PICTURES = 5, /* a whole job may take this many times as long as one picture may */

    /* One worker makes this much art: enough to repay starting it, and little enough to show
     * progress. The area is in square units. */
    BATCH_PICTURES = 30,
    BATCH_AREA = 1000 * 1000,
};

typedef struct {
    const Press *press;
    time_t deadline;
    size_t pictures_done;
    size_t pictures;
} Run;

static Run run_of(const Press *press, size_t pictures)
{
    return (Run){ press, time(NULL) + TIME_IN_PICTURES * press->media.limits->picture_seconds,
                  .pictures = pictures };
}

/* Counts more pictures as done. `bytes` is what all of them have come to. */
static bool advance(Run *run, size_t pictures, size_t bytes, Error *err)
{
    run->pictures_done += pictures;
    if (run->press->report)
        run->press->report(run->pictures_done, run->pictures);
    if (bytes > FILE_BYTES_MAX)
        return fail(err, ERR_LIMIT, "The file would be over %d MB. Do a part at a time.",
                    FILE_BYTES_MAX >> 20);
    return time(NULL) <= run->deadline ||
           fail(err, ERR_LIMIT, "That takes more than %" PRId64 " seconds. Do a part at a time.",
                TIME_IN_PICTURES * run->press->media.limits->picture_seconds);
}

static bool ask(const Press *press, const char *name, const json_t *job, Slice frames,
                Buffer *result, Error *err)
{
    const Limits *limits = press->media.limits;
    Buffer text = { 0 };
    Buffer input = { 0 };
    json_write(&text, job);
    frames_add(&input, buffer_slice(&text));
    buffer_add_slice(&input, frames);
    char pixels[INT_TEXT_SIZE];
    char seconds[INT_TEXT_SIZE];
    int_to_text(pixels, limits->picture_pixels);
    int_to_text(seconds, limits->picture_seconds);
    WorkerJob work = { .arguments = (const char *[]){ PRINT_PROGRAM, name, pixels, seconds, NULL },
                       .input = buffer_slice(&input),
                       .output_bytes_max = 2 * (size_t)FILE_BYTES_MAX,
                       .seconds = limits->picture_seconds,
                       .cancelled = press->media.cancelled };
    bool ok = asking_run(&work, "picture", result, err);
    buffer_free(&input);
    buffer_free(&text);
    return ok;
}

static bool read_standard(const Press *press, const char *address, Buffer *bytes)
{
    Buffer path = { 0 };
    Error ignored;
    buffer_printf(&path, "%s%s", press->share, address);
    bool ok = files_load(buffer_text(&path), FILE_BYTES_MAX, bytes, &ignored);
    buffer_free(&path);
    return ok;
}

static bool add_picture(const Press *press, const char *address, const char *name, Buffer *frames,
                        Error *err)
{
    Buffer bytes = { 0 };
    bool found = text_starts_with(address, "/standard/")
                     ? read_standard(press, address, &bytes)
                     : press->read_picture(press->source, address, &bytes);
    frames_add(frames, buffer_slice(&bytes));
    buffer_free(&bytes);
    if (!found)
        return fail(err, ERR_NOT_FOUND, "A picture of “%s” is missing: %s", name, address);
    return frames->size <= FILE_BYTES_MAX ||
           fail(err, ERR_LIMIT, "The pictures are too large to draw together.");
}

/* Appends the art of the next few pictures. */
static bool make_art(Run *run, const Arts *arts, double bleed, Buffer *all, Error *err)
{
    json_t *job = json_array();
    Buffer pictures = { 0 };
    Buffer made = { 0 };
    size_t end = run->pictures_done + BATCH_PICTURES;
    int64_t area = 0;
    bool ok = true;
    for (size_t i = run->pictures_done; ok && i < end && i < run->pictures; i++) {
        const Design *design = arts->list.items[i].design;
        area += design->width * design->height;
        if (area > BATCH_AREA && i > run->pictures_done)
            break;
        json_array_append_new(job, json_pack("{ss sf sf sf}", "name", design->name, "w",
                                             (double)design->width * MM_PER_UNIT, "h",
                                             (double)design->height * MM_PER_UNIT, "bleed", bleed));
        ok = add_picture(run->press, arts->list.items[i].image, design->name, &pictures, err);
    }
    ok = ok && ask(run->press, PRINT_ART, job, buffer_slice(&pictures), &made, err);
    buffer_add_slice(all, buffer_slice(&made));
    ok = ok && advance(run, json_array_size(job), all->size, err);
    buffer_free(&made);
    buffer_free(&pictures);
    json_decref(job);
    return ok;
}

bool print_pdf(const Press *press, const Layout *layout, const char *title, Buffer *pdf, Error *err)
{
    Arts arts = { 0 };
    json_t *job = pages_describe(layout, layout->sheets.count, &arts);
    json_object_set_new(job, "title", json_string(title));
    Run run = run_of(press, arts.list.count);
    Buffer art = { 0 };
    bool ok = true;
    while (ok && run.pictures_done < run.pictures)
        ok = make_art(&run, &arts, layout->options.bleed, &art, err);
    ok = ok && ask(press, PRINT_PDF, job, buffer_slice(&art), pdf, err);
    buffer_free(&art);
    json_decref(job);
    pages_free_arts(&arts);
    return ok;
}

static bool add_sheet(Run *run, const json_t *sheet, Pack *files, size_t *bytes, Error *err)
{
    const json_t *cells = json_object_get(sheet, "cells");
    Buffer pictures = { 0 };
    Buffer drawn = { 0 };
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);
        ok = add_picture(run->press, json_text_at(cell, "image"), json_text_at(cell, "name"),
                         &pictures, err);
    }
    ok = ok && ask(run->press, PRINT_SHEET, sheet, buffer_slice(&pictures), &drawn, err);
    if (ok)
        pack_add(files, json_text_at(sheet, "file"), buffer_slice(&drawn));
    *bytes += drawn.size;
    buffer_free(&drawn);
    buffer_free(&pictures);
    return ok && advance(run, json_array_size(cells), *bytes, err);
}

static bool pack_deck(const Press *press, const SimulatorDeck *deck, Buffer *zip, Error *err)
{
    size_t count = json_array_size(deck->sheets);
    Run run = run_of(press, 0);
    for (size_t i = 0; i < count; i++)
        run.pictures += json_array_size(json_object_get(json_array_get(deck->sheets, i), "cells"));
    Pack *files = pack_new("sheets");
    size_t bytes = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = add_sheet(&run, json_array_get(deck->sheets, i), files, &bytes, err);
    pack_add(files, SIMULATOR_OBJECT_FILE, buffer_slice(&deck->object));
    pack_add(files, SIMULATOR_NOTE_FILE, buffer_slice(&deck->note));
    ok = ok && zip_pack(files, press->media.cancelled, zip, err);
    pack_free(files);
    return ok;
}

bool print_sheets(const Press *press, const Stock *stock, const char *name, const char *location,
                  Buffer *zip, Error *err)
{
    SimulatorDeck deck;
    bool ok =
        simulator_make(&deck, stock, name, location, err) && pack_deck(press, &deck, zip, err);
    simulator_free(&deck);
    return ok;
}
