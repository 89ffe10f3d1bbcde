/* Universal VTT maps. */
#pragma once

#include "base/json.h"

bool uvtt_is_map(const json_t *root);

/* Fills in the plan of worker/import_job.h, and appends the bytes of the map's picture. */
bool uvtt_read(const json_t *root, json_t *plan, Buffer *picture, Error *err);
