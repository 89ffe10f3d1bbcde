/* Noun phrases: "the brass lamp", "two coins and it", "all but Bob's hat". Reading one finds what
 * each part could mean; choice.h settles which it does. */
#pragma once

#include "engines/story/parser/sentence.h"

#define ARTICLES "the a an some"
#define PLACING "in on inside from"
#define PREPOSITIONS PLACING " into onto to at with under off for about through over behind"
#define EXCEPTING "but except excluding besides"

enum { NAME_WORDS_MAX = 16 };

typedef enum {
    AMOUNT_ONE,
    AMOUNT_ANY,   /* "any key" */
    AMOUNT_COUNT, /* "two coins" */
    AMOUNT_EVERY, /* "coins", "them" */
    AMOUNT_ALL,   /* "all", with no name after it */
} Amount;

typedef struct Mention Mention;
struct Mention {
    Span span;
    Amount amount;
    int64_t count;
    Matches matches;   /* never empty */
    size_t name_words; /* how many of a name's words were typed */
    bool is_placed;    /* as by "in the box" */
    bool is_exception;
    bool is_each_chosen; /* as by answering "both" */
    Mention *next;
};

/* Of two failures at one word, the later kind says more. */
typedef enum {
    FAILURE_VERB,
    FAILURE_PARTIAL,  /* understood only as far as `at` */
    FAILURE_ABSENT,   /* the span names nothing */
    FAILURE_WORD,     /* it would name something without the words before `span.to` */
    FAILURE_UNSET,    /* a pronoun that means nothing yet */
    FAILURE_GONE,     /* one that means `thing`, which is not here; NULL if it is no more */
    FAILURE_UNSUITED, /* `thing` lacks what the slot requires */
} FailureKind;

typedef struct {
    FailureKind kind;
    size_t at; /* the first word that could not be used */
    Span span;
    Entity *thing;
    const Line *line;
    const Term *slot;
    bool could_end; /* the words before `at` are a whole command */
} Failure;

/* Reads all of `span` as a list, which lives in the scratch. On NULL, `failure` says why. */
Mention *phrase_read(Parsing *parsing, const Sentence *sentence, Span span, Lexicon *lexicon,
                     Failure *failure);
