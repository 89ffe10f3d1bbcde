/* xlsx workbooks. */
#pragma once

#include "media/cards/grid.h"

/* True for any kind of zip or old Office file, which workbook_read may then refuse with advice. */
bool workbook_is_one(Slice file);

/* Reads the first visible sheet that has more than one row. */
bool workbook_read(Slice file, Grid *grid, Error *err);
