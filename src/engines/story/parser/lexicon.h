/* The words for a set of things. Every noun is looked up in one, so what is not in the set cannot
 * be matched, offered or corrected to. */
#pragma once

#include "base/map.h"
#include "engines/story/model.h"
#include "engines/story/parser/scratch.h"

typedef struct Thing Thing;
struct Thing {
    Entity *entity;
    const char *name;
    size_t name_words;
    Thing *kind; /* the first of those that are identical to it, which may be itself */

    /* For whoever is choosing among things. */
    bool is_spoken_for;
    size_t tally;
};

/* How words apply to a thing. */
enum {
    SENSE_HEAD = 1,     /* "lamp", of "brass lamp" */
    SENSE_MODIFIER = 2, /* "brass" */
    SENSE_OTHER = 4,    /* one of its `words` */
    SENSE_PLURAL = 8,
};

typedef struct {
    Thing *thing;
    unsigned senses;
} Match;

/* In the lexicon's order. They are borrowed, so narrowing them makes a copy. */
typedef struct {
    const Match *items;
    size_t count;
} Matches;

typedef struct {
    char *key;
    ARRAY(Match) matches;
} LexiconWord;

typedef struct {
    Thing *things;
    Matches everything;
    Map by_entity;
    Map by_key;
    ARRAY(LexiconWord *) words;
} Lexicon;

/* An entity that is listed twice counts once. */
Lexicon *lexicon_new(Play *play, const Entities *entities);
void lexicon_free(Lexicon *lexicon); /* accepts NULL */

/* NULL when it is not in the set. */
Thing *lexicon_thing(const Lexicon *lexicon, const Entity *entity);

/* What a word names. "keys" also finds each key, and "stair" the stairs. */
Matches lexicon_find(const Lexicon *lexicon, Scratch *scratch, const char *key);

/* Those of `entities` that are in the set. */
Matches lexicon_select(const Lexicon *lexicon, Scratch *scratch, const Entities *entities);
Matches lexicon_only(const Lexicon *lexicon, Scratch *scratch, Entity *entity);

/* What is in both, with the senses of either. */
Matches matches_shared(Scratch *scratch, Matches a, Matches b);

typedef bool MatchTest(const Match *match, const void *context);
Matches matches_where(Scratch *scratch, Matches matches, MatchTest *test, const void *context);

/* Every sense that any of them has. */
unsigned matches_senses(Matches matches);
