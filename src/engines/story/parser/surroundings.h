/* Words for the place itself, which name no thing but deserve better than "you can't see any". */
#pragma once

#include "engines/story/parser/phrase.h"

/* Turns EXAMINE KITCHEN, in the kitchen, into LOOK; EXAMINE NORTH into LOOK NORTH; and PUT CUP ON
 * FLOOR into DROP CUP. */
bool surroundings_rewrite(Parsing *parsing, Sentence *sentence, const Failure *failure);

/* True when what was not found is in the room's description, or is in every room, as a floor is. */
bool surroundings_include(Parsing *parsing, const Sentence *sentence, const Failure *failure);
