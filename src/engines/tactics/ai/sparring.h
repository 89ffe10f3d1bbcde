/* The worker's side of worker/sparring.h, which says what is asked and answered. */
#pragma once

#include "engines/tactics/realm.h"

/* The caller releases the report. */
json_t *sparring_answer(Realm *realm, const Pack *pack, const json_t *request, int64_t number);
