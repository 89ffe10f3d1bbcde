/* toybox-print: draws pages for paper, and sheets for Tabletop Simulator. */
#include <malloc.h>

#include "base/frames.h"
#include "base/text.h"
#include "media/print/drawing.h"
#include "media/print/lettering.h"
#include "worker/confined/answering.h"
#include "worker/confined/fonts.h"
#include "worker/print_job.h"

#define MEMORY_BYTES ((uint64_t)2 << 30)

enum { REUSED_BYTES = 16 << 20 };

static const char *job_name;
static int64_t pixels_max;

/* A run of a job's pictures, for one thread. */
typedef struct {
    const json_t *job;
    size_t first;
    Slice pictures;
    Buffer art;
    Error error;
} Share;

static void *make_share(void *context)
{
    Share *share = context;
    Slice picture;
    for (size_t i = share->first; frames_take(&share->pictures, &picture); i++) {
        if (!art_make(json_array_get(share->job, i), picture, pixels_max, &share->art,
                      &share->error))
            break;
    }
    return NULL;
}

static bool make_all_art(const json_t *job, Slice pictures, Buffer *answer, Error *err)
{
    Share shares[] = { { job, 0, pictures }, { job, json_array_size(job) / 2, pictures } };
    Slice skipped;
    for (size_t i = 0; i < shares[1].first; i++)
        frames_take(&shares[1].pictures, &skipped);
    shares[0].pictures.size -= shares[1].pictures.size;
    GThread *other = g_thread_new("art", make_share, &shares[0]);
    make_share(&shares[1]);
    g_thread_join(other);
    for (size_t i = 0; i < G_N_ELEMENTS(shares); i++) {
        *err = shares[i].error;
        if (err->code != ERR_NONE)
            return false;
        buffer_add_slice(answer, buffer_slice(&shares[i].art));
    }
    return true;
}

static bool run(Slice input, Buffer *answer, Error *err)
{
    Slice text;
    json_t *job = frames_take(&input, &text) ? json_loadb(text.data, text.size, 0, NULL) : NULL;
    if (!job)
        return fail(err, ERR_FAULT, "The print job did not reach the worker.");
    if (strcmp(job_name, PRINT_ART) == 0)
        return make_all_art(job, input, answer, err);
    if (strcmp(job_name, PRINT_SHEET) == 0)
        return drawing_sheet(job, input, pixels_max, answer, err);
    return drawing_pdf(job, input, answer, err);
}

static bool refuse_unstarted(Slice input, Buffer *answer, Error *err)
{
    return fail(err, ERR_FAULT, "The server cannot print: libvips did not start.");
}

int main(int argc, char **argv)
{
    int64_t seconds = 0;
    if (argc != 4 || !text_to_int(argv[2], &pixels_max) || !text_to_int(argv[3], &seconds))
        return answering_explain(argc, argv, "draws pages");
    job_name = argv[1];
    confine_begin();
    /* Each picture can then use the memory of the last, rather than fresh pages. */
    mallopt(M_MMAP_THRESHOLD, REUSED_BYTES);
    mallopt(M_TRIM_THRESHOLD, 4 * REUSED_BYTES);
    bool started = decode_start();
    if (strcmp(job_name, PRINT_ART) != 0)
        lettering_start();
    fonts_keep();
    /* The server keeps the time. This is for two threads, in case it is no longer there to. */
    answering_run((Confinement){ MEMORY_BYTES, 2 * (uint64_t)seconds + 1 },
                  started ? run : refuse_unstarted);
}
