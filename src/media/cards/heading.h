/* Finds the row that names a grid's columns. */
#pragma once

#include "media/cards/grid.h"

/* Appends {sheet, warnings, form}, as docs/decks.md has them. */
bool heading_write_sheet(Grid *grid, Buffer *out, Error *err);
