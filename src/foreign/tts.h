/* Tabletop Simulator saves and saved objects. */
#pragma once

#include "base/json.h"

bool tts_is_save(const json_t *root);

/* Fills in the plan of worker/import_job.h. `pictures` answers an earlier plan's wants. */
bool tts_read(const json_t *root, const json_t *pictures, int64_t pieces_max, json_t *plan,
              Error *err);
