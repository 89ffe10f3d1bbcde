/* All that a version of a deck is made from. */
#pragma once

#include "base/limits.h"
#include "cards/template.h"

/* Zero may be freed. */
typedef struct {
    json_t *json; /* {name, sheet, quantity, template}, with nothing left out */
    const char *name;
    Sheet sheet;
    int quantity;
    Template template;
    int64_t *counts; /* of each row */
    int64_t cards;
    json_t *warnings;
} Draft;

/* What `source` leaves out comes from the `last` version, which may be NULL, or is guessed.
 * Whatever happens, the caller frees `draft`. */
bool draft_read(Draft *draft, json_t *source, const json_t *last, const Limits *limits, Error *err);
void draft_free(Draft *draft);

/* Refuses too many cards, and none. Reading only warns of that, so that it can be put right. */
bool draft_check_size(const Draft *draft, const Limits *limits, Error *err);

/* A new value: what the row's card is called at the table. */
json_t *draft_card_name(const Draft *draft, size_t row);
