/* The files that toybox-print draws. worker/print_job.h gives each job's JSON and frames. */
#pragma once

#include "media/print/art.h"

/* Each appends its file to `out`. */
bool drawing_pdf(const json_t *job, Slice art, Buffer *out, Error *err);
bool drawing_sheet(const json_t *job, Slice pictures, int64_t pixels_max, Buffer *out, Error *err);
