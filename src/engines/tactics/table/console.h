/* A battle as text, for a terminal and a pack's tests. */
#pragma once

#include "engines/tactics/table/theatre.h"

/* console_typing.c: the verb `type`. */
TacticsVerb tactics_type;

/* console_board.c: the engine's `narrate`. */
void tactics_narrate(void *state, Viewer viewer, json_t *report);

/* console_state.c: the engine's `inspect`. */
void tactics_inspect(void *state, Buffer *out);
