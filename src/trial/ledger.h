/* Adds up what the actions of one game counted (Outcome.counts), without parsing it. */
#pragma once

#include "base/json.h"

/* Zero is empty. */
typedef struct {
    json_t *amounts;    /* by the text of a row, less its amount */
    bool has_beginning; /* a match began in one of the actions */
} Ledger;

void ledger_free(Ledger *ledger);

/* `counts` is any JSON, or empty. What is not a row, and rows past 20,000 kinds, are ignored. */
void ledger_add(Ledger *ledger, Slice counts);

/* Appends one list of rows, as in an Outcome. */
void ledger_write(const Ledger *ledger, Buffer *out);

/* The text of a key's value in an entry of the log, or empty. `quoted_key` is as in `"counts"`. */
Slice ledger_find_in_entry(Slice entry, const char *quoted_key);
