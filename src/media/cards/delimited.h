/* CSV, TSV and pasted cells. */
#pragma once

#include "media/cards/grid.h"

/* Fills the empty grid, and says in its `form` which encoding and separator it worked out. A
 * confined caller has called pack_text_keep_encodings. */
bool delimited_read(Slice file, Grid *grid, Error *err);
