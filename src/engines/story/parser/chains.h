/* Several commands on one line. Only the first is read: the others go to the rest of the line. */
#pragma once

#include "engines/story/parser/reading.h"

/* The line as far as a full stop or THEN. It has no words if the line has none. */
Sentence chain_first(Parsing *parsing, const char *line);

/* Cuts a sentence that failed whole where another command seems to begin: TAKE LAMP AND GO NORTH.
 * The words before `from` address somebody, who is given the later commands too. */
bool chain_split(Parsing *parsing, Sentence *sentence, size_t from);

/* Makes OPEN BOX AND DOOR two commands, for a verb that takes one thing at a time. */
bool chain_spread(Parsing *parsing, Sentence *sentence, const Reading *reading);
