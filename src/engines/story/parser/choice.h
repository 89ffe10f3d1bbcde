/* Settles which things a phrase means, and asks when that cannot be known. */
#pragma once

#include "engines/story/parser/reading.h"

/* Fills in the command's nouns and second. On false the player has been asked or told why not. */
bool choice_settle(Parsing *parsing, const Sentence *sentence, const Reading *reading);

/* The one thing that `mention` means in `slot`; NULL when the player has been asked. */
Entity *choice_one(Parsing *parsing, const Sentence *sentence, const Term *slot,
                   const Mention *mention);
