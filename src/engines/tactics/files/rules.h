/* Gathering a mode from the files that its settings name. */
#pragma once

#include "engines/tactics/files/document.h"
#include "engines/tactics/files/tree.h"
#include "engines/tactics/mode.h"

typedef struct {
    Mode mode;
    Error refusal;    /* ERR_NONE when maps can use it */
    Error unreadable; /* of the first type file that cannot be parsed */
    const char *types_folder;
    json_t *type_names; /* lists, for suggestions */
    json_t *tag_names;
} Rules;

/* Compiled once for equal settings, and kept by the tree. Problems with the settings themselves go
 * to `shelf`, against `asker` when one is absent. NULL, having blamed it in `refusal`, when they
 * lead to no usable mode. */
const Rules *rules_find(Tree *tree, Shelf *shelf, const json_t *settings, const Spot *asker,
                        Error *refusal);

/* Warns of each type, tag, profile and feature in the document that the mode lacks. */
void rules_check_mentions(const Rules *rules, Shelf *shelf, const Document *document);
void rules_warn_of_type(const Rules *rules, Shelf *shelf, const char *name, const Spot *spot);
