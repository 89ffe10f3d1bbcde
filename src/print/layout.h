/* Where each cutout goes, on the fronts of sheets of paper. */
#pragma once

#include "print/paper.h"
#include "print/stock.h"

enum {
    SHEETS_MAX = 1000,
    PARTS_MAX = 100, /* of one board */
};

/* Which part of a board that is larger than the paper. Each counts from 0. */
typedef struct {
    int columns;
    int rows;
    int column;
    int row;
} BoardPart;

typedef struct {
    Cutout cutout;
    Area trim;      /* what is left after cutting */
    bool is_turned; /* a quarter turn clockwise */
    BoardPart part; /* 1 by 1 for a whole piece */
} Slot;

typedef struct {
    ARRAY(Slot) slots;
    ARRAY(Segment) marks;
} Sheet;

/* It borrows the stock's designs. */
typedef struct {
    PrintOptions options;
    ARRAY(Sheet) sheets;
    int64_t pieces;
    bool is_two_sided;
} Layout;

/* Whatever happens, the caller calls layout_free. */
bool layout_make(Layout *layout, const Stock *stock, PrintOptions options, Error *err);
void layout_free(Layout *layout); /* accepts a zeroed one */

/* The depth of the tab at each end of a standee's strip, which is folded to make its foot. */
double layout_tab(const Design *standee);

/* Whether anything is printed behind it. */
bool layout_has_back(const Layout *layout, const Cutout *cutout);
