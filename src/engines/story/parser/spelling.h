/* Corrections, to the grammar's words and to those for what the player can refer to. */
#pragma once

#include "engines/story/parser/reading.h"

typedef enum {
    SPELLING_NONE,
    SPELLING_LIKELY, /* worth suggesting */
    SPELLING_SURE,   /* a slip with one explanation, which has been added to the notes */
} Spelling;

/* Looks for a word in place of the one that failed, with which the sentence gets further. */
Spelling spelling_correct(Parsing *parsing, const Sentence *sentence, size_t from,
                          const Failure *failure, Sentence *corrected);

/* The same for a word of a name alone, and only when it is sure. */
bool spelling_correct_name(Parsing *parsing, const Sentence *sentence, size_t at,
                           Sentence *corrected);
