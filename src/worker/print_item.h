/* Prints an item of a library. These block, so they are not for the event loop. */
#pragma once

#include "pack/pack.h"
#include "print/paper.h"
#include "worker/press.h"

typedef enum {
    PRODUCT_PLAN, /* as JSON */
    PRODUCT_PDF,
    PRODUCT_SHEETS,
} PrintProduct;

/* All is borrowed. */
typedef struct {
    PrintProduct product;
    PrintOptions options;
    const char *location; /* of the sheets */

    const Pack *standard;
    const char *name;
    Slice placement;

    /* For a spreadsheet deck whose earlier versions can be had. */
    bool has_versions;
    int64_t since; /* 0 for all the cards */
    Slice earlier; /* the revision of that version */
} PrintOrder;

/* Fills the empty `out`. */
bool print_item(const Press *press, const PrintOrder *order, Buffer *out, Error *err);
