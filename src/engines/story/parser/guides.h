/* What the words in a slot, such as `held` and `container!`, make of a thing. */
#pragma once

#include "engines/story/parser/parsing.h"

/* Those that have every attribute that the slot requires. */
Matches guides_allowed(Parsing *parsing, const Term *slot, Matches matches);

/* For choosing between lines: how well the best of them suits the slot. It is 0 for a slot without
 * guides, so that a story's plain line is not beaten by a standard one that is merely content. */
int guides_fit(Parsing *parsing, const Term *slot, Matches matches);

typedef struct {
    int score;        /* for choosing between things */
    bool is_unlikely; /* a plural leaves it out, if there are others */
} Appraisal;

/* Also asks the verb. The command so far is the parsing's. */
Appraisal guides_appraise(Parsing *parsing, const Term *slot, Entity *thing);

/* True when ALL means it. `is_placed` says that the player has named where to look. */
bool guides_all_includes(Parsing *parsing, const Term *slot, Entity *thing, bool is_placed);
