/* The section of a report that says in words what is beyond chance, the weightiest first. */
#pragma once

#include "base/json.h"

void findings_write(Buffer *out, const json_t *sides, const json_t *charts);
