/* Words for the place itself, which name no thing but deserve better than "you can't see any". */
#pragma once

#include "engines/story/parser/phrase.h"

/* Turns EXAMINE KITCHEN, in the kitchen, into LOOK; EXAMINE NORTH into LOOK NORTH; PUT CUP ON
 * FLOOR into DROP CUP; SIT ON FLOOR into SIT; and GO DOWN THE STAIRS into GO DOWN. */
bool surroundings_rewrite(Parsing *parsing, Sentence *sentence, const Failure *failure);

/* True when what was not found is in the room's description, or is in every room, as a floor is. */
bool surroundings_include(Parsing *parsing, const Sentence *sentence, const Failure *failure);

/* For a failure that the surroundings include: "floor", "walls" or "above" if it was only a look at
 * that, and otherwise NULL. */
const char *surroundings_examined(const Sentence *sentence, const Failure *failure);
