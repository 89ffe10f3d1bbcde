/* CSV, TSV and pasted cells. */
#pragma once

#include "media/cards/grid.h"

/* Loads the character sets, which cannot be done once confined. */
void delimited_start(void);

/* Works out the encoding and the separator. */
bool delimited_read(Slice file, Grid *grid, Error *err);
