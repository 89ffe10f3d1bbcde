/* Cards and tiles, cut from their sheets. */
#pragma once

#include "base/json.h"
#include "media/decode.h"

/* Returns the cell that a `cut` of worker/import_job.h names, in memory and trimmed to its shape,
 * or NULL. The caller releases it with g_object_unref. */
VipsImage *cutting_cut(VipsImage *sheet, const json_t *cut);
