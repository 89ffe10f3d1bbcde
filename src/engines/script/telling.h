/* A scripted game for a terminal, a test and the console. */
#pragma once

#include "engines/script/inside.h"

/* Each is the Engine's function of that name. */
void script_inspect(void *state, Buffer *out);
void script_narrate(void *state, Viewer viewer, json_t *report);

/* typing.c: the verb `type`. */
bool script_type(Run *run, Error *err);
