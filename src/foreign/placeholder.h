/* Labelled pictures, for notes and for whatever has no picture that can be had. */
#pragma once

#include "base/json.h"
#include "media/decode.h"

/* Draws a `drawn` of worker/import_job.h. The caller releases it with g_object_unref. */
VipsImage *placeholder_draw(const json_t *drawn);
