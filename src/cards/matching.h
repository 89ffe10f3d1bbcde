/* Works out which row of a new sheet is which card of the last one. */
#pragma once

#include "cards/draft.h"

#define NO_ROW SIZE_MAX

/* For each column of `now`, fills in that of `before` which it is, or NO_COLUMN. One that was only
 * renamed is known by its place. */
void matching_columns(const Sheet *before, const Sheet *now, int columns[COLUMNS_MAX]);

/* Returns, for each row of the draft, the row of `before` or NO_ROW. The caller frees it. */
size_t *matching_rows(const Sheet *before, const Draft *draft);
