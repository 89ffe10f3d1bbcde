/* A spreadsheet's cells and column names, as both the server and its worker treat them. */
#pragma once

#include "base/buffer.h"

enum {
    COLUMNS_MAX = 100,
    COLUMN_CHARS_MAX = 200,
    CELL_CHARS_MAX = 4000,
};

/* What a column's name suggests that it is for. */
typedef enum {
    PURPOSE_UNKNOWN,
    PURPOSE_QUANTITY,
    PURPOSE_ID,
    PURPOSE_TITLE,
    PURPOSE_COST,
    PURPOSE_TYPE,
    PURPOSE_COLOUR,
    PURPOSE_ART,
    PURPOSE_BODY,
    PURPOSE_FLAVOUR,
    PURPOSE_NOTES,
} Purpose;

/* Of two names with one purpose, that with the lower `rank` is the surer. `rank` may be NULL. */
Purpose cells_purpose(const char *name, int *rank);

/* Each line as text_tidy leaves it, without blank lines at the ends. The caller frees it. */
char *cells_tidy(const char *cell);

bool cells_is_number(const char *cell);

/* True if a spreadsheet program would run it, were it not for any apostrophes at its start. An
 * export puts one more before such a cell, and an import takes one off. */
bool cells_is_like_formula(const char *cell);

/* FNV-1a, going on from `hash`. */
uint64_t cells_hash(uint64_t hash, const char *cell);
