/* What people type who have not played before. It is tried only when the grammar has failed, so a
 * story can give any of these words a meaning of its own. */
#pragma once

#include "engines/story/parser/phrase.h"

/* Makes the command that begins at `from` one step plainer, if it can. */
bool phrasing_rewrite(Parsing *parsing, Sentence *sentence, size_t from);

/* Turns ASK BOB THE WAY into ASK BOB ABOUT THE WAY. */
bool phrasing_supply_about(Parsing *parsing, Sentence *sentence, const Failure *failure);

/* True for NEVER MIND and the like. */
bool phrasing_withdraws(const Sentence *sentence);
