/* People coming and going, and what they do between matches. */
#pragma once

#include "engines/script/inside.h"

bool company_set_up(Run *run, Error *err);
void company_join(Run *run);
void company_leave(Run *run);

/* Takes the actor out of the match; false if they are not in one. */
bool company_forfeit(Run *run);

/* The verbs. */
bool company_start(Run *run, Error *err);
bool company_rematch(Run *run, Error *err);
bool company_resign(Run *run, Error *err);
bool company_set_option(Run *run, const char *key, const json_t *value, Error *err);
