/* What the parser remembers for one player, in their saved `memory`:
 *
 *   pronouns   {it, him, her, them: [id]}
 *   again      a sentence
 *   oops       a sentence, with `at`, the word to replace
 *   question   a sentence, with `at`, `rest`, and either `choices` or `gap` and `lead`
 *
 * A sentence is {text, pins?: [{at, ids, all?}]}. Whatever does not fit this is ignored. */
#pragma once

#include "engines/story/parser/sentence.h"

/* Returns the stored object, for the caller to add to. */
json_t *recall_store(Parsing *parsing, const char *key, const Sentence *sentence);

/* Returns the stored object, or NULL if there is none that can be used. */
const json_t *recall_load(Parsing *parsing, const char *key, Sentence *sentence);
void recall_forget(Parsing *parsing, const char *key);

/* The stored object's `at`, if that is below `limit`. */
bool recall_position(const json_t *stored, size_t limit, size_t *at);

/* Those of the ids that still exist. The list lives in the scratch. */
Entities recall_entities(Parsing *parsing, const json_t *ids);

/* The ids that "it", "him", "her" or "them" stands for, or NULL. */
const json_t *recall_pronoun(const Parsing *parsing, const char *pronoun);

/* Makes the pronouns follow a command. */
void recall_mentions(Parsing *parsing, const Command *command);
