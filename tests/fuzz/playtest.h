/* The workers' reports of a playtest, as far as the lab's page. */
#pragma once

#include "base/buffer.h"

/* A report a line, which go in turn to the two sides. */
void playtest_read(Slice reports);
