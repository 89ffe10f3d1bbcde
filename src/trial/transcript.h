/* One game of a series in words: each action, and what it told anybody. */
#pragma once

#include "trial/series.h"

/* Takes `runner`. Past `lines_max`, the middle is left out. False if the game had a fault. */
bool transcript_write(Runner *runner, const json_t *series, int64_t game, size_t lines_max,
                      Buffer *out);
