/* Building each type from the defaults, its tags and its own file. */
#pragma once

#include "engines/tactics/files/rules.h"

typedef struct {
    const Document *defaults; /* or NULL */
    const json_t *tag_files;  /* lists of paths */
    const json_t *type_files;
} Sources;

/* Fills in the mode's tags and indexes, and each type's name, file, layers and source. Returns the
 * types for compiling, or NULL having refused them. */
Type *merging_build(Rules *rules, Shelf *shelf, const Sources *sources);
