/* toybox-cards: reads card lists and draws their faces. */
#include <malloc.h>
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "media/cards/delimited.h"
#include "media/cards/faces.h"
#include "media/cards/heading.h"
#include "media/cards/workbook.h"
#include "pack/pack_text.h"
#include "worker/cards_job.h"
#include "worker/confined/answering.h"
#include "worker/confined/fonts.h"

#define MEMORY_BYTES ((uint64_t)2 << 30)

enum {
    THREADS_MAX = 4,
    REUSED_BYTES = 32 << 20,
};

static Grid grid;

static bool read_list(Slice file, Buffer *answer, Error *err)
{
    return (workbook_is_one(file) ? workbook_read : delimited_read)(file, &grid, err) &&
           heading_write_sheet(&grid, answer, err);
}

int main(int argc, char **argv)
{
    int64_t seconds = 0;
    if (argc != 5 || !text_to_int(argv[2], &seconds) || !text_to_int(argv[3], &grid.rows_max) ||
        !text_to_int(argv[4], &grid.bytes_max))
        return answering_explain(argc, argv, "reads card lists and draws their faces");
    confine_begin();
    Confinement confinement = { MEMORY_BYTES, THREADS_MAX * (uint64_t)seconds + 1 };
    if (strcmp(argv[1], CARDS_READ) == 0) {
        pack_text_keep_encodings();
        setenv("TZ", "UTC0", true); /* for the times in a zip */
        tzset();
        answering_run(confinement, read_list);
    }
    /* Each face's large buffers would otherwise be fresh pages from the kernel. */
    mallopt(M_MMAP_THRESHOLD, REUSED_BYTES);
    mallopt(M_TRIM_THRESHOLD, 2 * REUSED_BYTES);
    fonts_keep();
    answering_run(confinement, faces_draw);
}
