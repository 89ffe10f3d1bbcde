/* A series of games as one page of HTML, which needs no other file and runs no script. */
#pragma once

#include "trial/tally.h"

void report_write(const char *game, Tally *tally, Buffer *out);
