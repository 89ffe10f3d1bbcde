/* Matching names as loosely as people type them, and guessing what was meant. */
#pragma once

#include "base/json.h"

/* For the format's own words: ignores case, spaces, hyphens and underscores. */
bool spelling_same(const char *a, const char *b);

/* `words` is a list of texts, or an object whose keys are the words. May return NULL. */
const char *spelling_find(const json_t *words, const char *word);

typedef struct {
    char text[160];
} Hint;

/* ` Did you mean "Nearest"?`, or empty. */
Hint spelling_hint(const json_t *words, const char *word);

/* An index is an object keyed by people's own names, without regard to case. */
json_t *index_get(const json_t *index, const char *name);
void index_put(json_t *index, const char *name, json_t *stolen);

/* Without the spaces and tabs at its ends. Changes `text`. */
char *spelling_trim(char *text);
