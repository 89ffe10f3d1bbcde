/* The liberties that people take when they write JSON by hand. */
#pragma once

#include "base/buffer.h"

/* Overwrites comments and trailing commas with spaces, so every line and column stays as it was. */
void lenient_to_json(Buffer *text);
