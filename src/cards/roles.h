/* Guesses what part each column plays on a card, from its name and its cells. */
#pragma once

#include "cards/sheet.h"

/* A column with more different cells than this does not sort cards into groups. */
enum { ROLES_GROUPS_MAX = 12 };

typedef enum {
    ROLE_OF_NONE, /* it is not shown */
    ROLE_OF_TITLE,
    ROLE_OF_COST,
    ROLE_OF_TYPE,
    ROLE_OF_ART,
    ROLE_OF_BODY,
    ROLE_OF_FLAVOUR,
    ROLE_OF_STAT,
    ROLE_OF_DETAIL,
    ROLE_OF_CHOICE, /* one of several words to choose from: word1, word2 and so on */
    ROLES_OF_COLUMNS,
} ColumnRole;

typedef struct {
    int columns[COLUMNS_MAX];
    int count;
} Cast;

typedef struct {
    Cast of[ROLES_OF_COLUMNS];
    int shown;  /* how many columns have a part */
    int accent; /* the column that colours the cards, or NO_COLUMN */
    int naming; /* the one that names them; likewise */
    size_t mean_length[COLUMNS_MAX];
} Roles;

void roles_guess(Roles *roles, const Sheet *sheet, int quantity);

/* The column's cells as the keys of a new object; NULL if there are more than `most`. */
json_t *roles_distinct_cells(const Sheet *sheet, int column, size_t most);

/* The length of a name up to the end of its first number, as in `slot1`; 0 if it has none. */
size_t roles_numbered_stem(const char *name);
