/* What is wrong with a pack's files, and where. */
#pragma once

#include <stdio.h>

#include "base/json.h"
#include "base/memory.h"

typedef struct {
    char *file;
    int line; /* from 1, as is the column */
    int column;
    bool warning;
    Error error;
} Diagnostic;

/* Zero is empty. */
typedef ARRAY(Diagnostic) Diagnostics;

void diagnostics_add(Diagnostics *diagnostics, const char *file, int line, int column,
                     const char *message);
void diagnostics_warn(Diagnostics *diagnostics, const char *file, int line, int column,
                      const char *message);
size_t diagnostics_count_errors(const Diagnostics *diagnostics);
const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics); /* or NULL */

/* Empties `from`, which is about a pack in `folder`, into `to`, with the folder before each file.
 */
void diagnostics_move(Diagnostics *to, Diagnostics *from, const char *folder);

/* Prints each as `file:line:column: error: message`, or with `warning`. */
void diagnostics_print(const Diagnostics *diagnostics, FILE *to);

/* A list of up to `most` of the warnings, or of the errors, each {file, line, column, message}. */
json_t *diagnostics_list(const Diagnostics *diagnostics, bool warnings, size_t most);

void diagnostics_free(Diagnostics *diagnostics);
