#include "media/cards/faces.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <webp/encode.h>

#include "base/frames.h"
#include "media/cards/painter.h"

enum {
    THREADS_MAX = 4,
    FACES_PER_THREAD_MIN = 3, /* each thread loads the fonts again */
    QUALITY = 88,
};

typedef struct {
    uint32_t width;
    uint32_t height;
    Slice drawing;
    Flaws flaws;
    WebPMemoryWriter file;
} Face;

typedef struct {
    ArtFiles files;
    ARRAY(Face) faces;
    atomic_size_t next;
    atomic_bool failed;
} Batch;

static bool has_art(Slice drawing)
{
    for (Mark mark; marks_take(&drawing, &mark);) {
        if (mark.style.kind == MARK_PICTURE)
            return true;
    }
    return false;
}

/* Encoding is nine tenths of a face's cost. Text and flat colour are quickest, and smallest too,
 * without loss; there `quality` means effort. */
static bool encode(cairo_surface_t *surface, bool lossless, WebPMemoryWriter *file)
{
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture))
        return false;
    config.lossless = picture.use_argb = lossless;
    config.quality = lossless ? 0 : QUALITY;
    config.method = lossless ? 1 : 2;
    config.exact = true;
    config.segments = 1;
    WebPMemoryWriterInit(file);
    picture.width = cairo_image_surface_get_width(surface);
    picture.height = cairo_image_surface_get_height(surface);
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = file;
    bool ok = WebPPictureImportBGRX(&picture, cairo_image_surface_get_data(surface),
                                    cairo_image_surface_get_stride(surface)) &&
              WebPEncode(&config, &picture);
    WebPPictureFree(&picture);
    return ok;
}

static void *work(void *argument)
{
    Batch *batch = argument;
    Painter painter = { .artwork.files = &batch->files };
    for (size_t i; !batch->failed && (i = batch->next++) < batch->faces.count;) {
        Face *face = &batch->faces.items[i];
        if (!painter_paint(&painter, face->drawing, (int)face->width, (int)face->height,
                           &face->flaws) ||
            !encode(painter.surface, !has_art(face->drawing), &face->file))
            batch->failed = true;
    }
    return NULL;
}

static void work_on_threads(Batch *batch)
{
    cpu_set_t cores;
    size_t wanted = sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
    wanted = MIN(MIN(wanted, THREADS_MAX), batch->faces.count / FACES_PER_THREAD_MIN);
    pthread_t threads[THREADS_MAX];
    size_t started = 0;
    while (started + 1 < wanted && pthread_create(&threads[started], NULL, work, batch) == 0)
        started++;
    work(batch);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}

static void read_batch(Slice job, Batch *batch)
{
    Slice files = { 0 };
    frames_take(&job, &files);
    for (ArtFile file; frames_take(&files, &file.address) && frames_take(&files, &file.bytes);)
        array_push(&batch->files, file);
    for (Face face = { 0 }; frames_take_number(&job, &face.width) &&
                            frames_take_number(&job, &face.height) &&
                            frames_take(&job, &face.drawing);)
        array_push(&batch->faces, face);
}

bool faces_draw(Slice job, Buffer *out, Error *err)
{
    static Batch batch;
    read_batch(job, &batch);
    work_on_threads(&batch);
    if (batch.failed)
        return fail(err, ERR_INVALID,
                    "The cards could not be drawn: a picture is damaged or too large.");
    for (size_t i = 0; i < batch.faces.count; i++) {
        const Face *face = &batch.faces.items[i];
        frames_add(out, (Slice){ (const char *)face->file.mem, face->file.size });
        frames_add_number(out, face->flaws.overflowing_box);
        frames_add_number(out, face->flaws.glyphless_box);
        frames_add_number(out, face->flaws.glyphless_character);
    }
    return true;
}
