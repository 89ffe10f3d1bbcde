/* One call of the parser: who is speaking, and what they can refer to. */
#pragma once

#include "engines/story/parser/grammar.h"
#include "engines/story/parser/lexicon.h"

typedef struct {
    const Grammar *grammar;
    Play *play;
    Entity *player;
    Entity *actor; /* the player, or whoever is being given an order */
    json_t *memory;
    Parsed *parsed;
    Scratch scratch;
    Buffer notes; /* corrections and inferences, with which the message begins */

    /* Each is made when it is first needed. */
    Lexicon *in_sight;
    Lexicon *known;
    Lexicon *recalled; /* stands in for `known` while it is enough */
    Lexicon *shared;
    Entity *shared_with;
    ARRAY(Lexicon *) lexicons; /* all that have been made, since matches point into them */
} Parsing;

void parsing_end(Parsing *parsing);

/* Puts commands before the rest of the line. */
void parsing_do_next(Parsing *parsing, Slice commands);

/* What the player can refer to; in an order, only as much of it as the actor can too. */
Lexicon *parsing_in_sight(Parsing *parsing);

/* What is in sight, and all that the player has ever seen. */
Lexicon *parsing_known(Parsing *parsing);

/* All that a player knows is a lot to read for one GO TO. This lets the seen things that are
 * declared with one of `words` stand in for it, until parsing_known is called. */
void parsing_recall(Parsing *parsing, const Headword *const *words, size_t count);

/* The same for a name that was not found so. It adds what may have a word that it was not declared
 * with, and what has one near to any of `keys`, which is all that could match or be a correction.
 */
void parsing_recall_widely(Parsing *parsing, const char *const *keys, size_t count);

/* True for a word of something that the player has seen. `word` may be NULL. */
bool parsing_is_familiar(Parsing *parsing, const Headword *word);

static inline Lexicon *parsing_lexicon(Parsing *parsing, const Term *slot)
{
    if (!slot->known)
        return parsing_in_sight(parsing);
    return parsing->recalled && !parsing->known ? parsing->recalled : parsing_known(parsing);
}
