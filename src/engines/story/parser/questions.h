/* The parser's two questions, which thing was meant and what was left out, and their answers. */
#pragma once

#include "engines/story/parser/reading.h"

/* Asks which of `choices` the phrase at `at` means. */
void question_which(Parsing *parsing, const Sentence *sentence, const Term *slot, size_t at,
                    Matches choices);

/* Fills the reading's gap if it is obvious, and is then true; otherwise asks for it. */
bool question_fill_gap(Parsing *parsing, Sentence *sentence, const Reading *reading);

/* If `sentence` answers the open question, it becomes the command that was asked about. */
bool question_take_answer(Parsing *parsing, Sentence *sentence);
