/* Tabletop Simulator saves and Universal VTT maps, from the file to a pack that sets up. Nothing is
 * fetched, and one stand-in serves for every picture. */
#include "base/frames.h"
#include "base/text.h"
#include "foreign/loose.h"
#include "foreign/tts.h"
#include "foreign/uvtt.h"
#include "fuzz.h"
#include "games.h"
#include "host/import/import.h"
#include "worker/cards_job.h"
#include "worker/import_job.h"
#include "worker/media_job.h"
#include "workers.h"

enum {
    WIDTH = 300,
    HEIGHT = 200,
    PIECES_MAX = 300, /* so that the time does not all go in laying them out */
};

/* As much of a WebP as gives that size. */
static const char picture[] = "RIFF\0\0\0\0WEBPVP8X\0\0\0\0\0\0\0\0\x2b\x01\0\xc7\0\0";

static void add_pictures(size_t count, Buffer *answer)
{
    for (size_t i = 0; i < count; i++)
        frames_add(answer, (Slice){ picture, sizeof picture });
}

static bool read_file(Slice file, const json_t *pictures, Buffer *answer, Error *err)
{
    json_t *root = loose_parse(file, err);
    json_t *plan = json_pack("{s[] s[]}", "skipped", "warnings");
    Buffer text = { 0 };
    Buffer image = { 0 };
    bool ok = root && (uvtt_is_map(root)   ? uvtt_read(root, plan, &image, err)
                       : tts_is_save(root) ? tts_read(root, pictures, PIECES_MAX, plan, err)
                                           : fail(err, ERR_INVALID, "That is something else."));
    json_write(&text, plan);
    frames_add(answer, buffer_slice(&text));
    buffer_add_slice(answer, buffer_slice(&image));
    buffer_free(&image);
    buffer_free(&text);
    json_decref(plan);
    json_decref(root);
    return ok;
}

static bool do_job(const WorkerJob *job, Buffer *answer, Error *err)
{
    if (strcmp(job->arguments[0], MEDIA_PROGRAM) == 0) {
        const uint32_t facts[] = { 1, WIDTH, HEIGHT, 0 };
        for (size_t i = 0; i < COUNT_OF(facts); i++)
            frames_add_number(answer, facts[i]);
        add_pictures(CONVERTED_FIRST_TILE, answer);
        return true;
    }
    Slice rest = job->input;
    Slice text;
    if (strcmp(job->arguments[0], IMPORT_PROGRAM) != 0 || !frames_take(&rest, &text))
        return fail(err, ERR_INVALID, "Another target reads that.");
    json_t *list = json_parse_stored(text);
    bool reads = strcmp(job->arguments[1], IMPORT_READ) == 0;
    bool ok = !reads || read_file(rest, list, answer, err);
    add_pictures(reads ? 0 : json_array_size(list), answer);
    json_decref(list);
    return ok;
}

static void run(Slice input)
{
    Limits limits = *fuzz_limits();
    limits.pieces = PIECES_MAX;
    Import import = { .catalog = games_catalog(),
                      .media = { &limits },
                      .fetching = FETCHING_OFF,
                      .file_name = "game.json",
                      .secret = "secret" };
    Error err;
    workers_do(do_job);
    bool ok = import_begin(&import, input, &err);
    while (ok && import.next)
        ok = import_continue(&import, &err);
    if (ok) {
        require_text(slice_of(import.name));
    } else {
        require_reason(&err);

        /* A reader must not make a set-up that the tabletop refuses, unless for its size. */
        if (import.pack && !strstr(err.message, "pieces"))
            fuzz_fail(__FILE__, __LINE__, err.message);
    }
    import_free(&import);
}

const Target importers_target = { "importers", run, .has_json = true };
