/* Draws and encodes a batch of faces, on several threads. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* `job` and what is appended to `out` are as in worker/cards_job.h. */
bool faces_draw(Slice job, Buffer *out, Error *err);
