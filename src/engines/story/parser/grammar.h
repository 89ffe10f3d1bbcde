/* The inside of a Grammar, for the parser's own files. */
#pragma once

#include "base/map.h"
#include "engines/story/parser/parser.h"

/* A word of the story's, and what it can be. */
typedef struct {
    char *key;
    char *direction;
    bool begins_command;
    bool follows_verb;

    /* What it is declared to name, seen or not. This only saves looking: no reply may show it. */
    ARRAY(const char *) ids;
    bool names_a_kind;
} Headword;

typedef enum {
    TERM_WORD,
    TERM_NOUN,
    TERM_SECOND,
    TERM_DIRECTION,
    TERM_TOPIC,
    TERM_NUMBER,
} TermKind;

/* An attribute that a slot prefers, or insists on. */
typedef struct {
    char *attribute;
    bool is_required;
} Guide;

typedef struct {
    TermKind kind;
    ARRAY(const Headword *) words;
    ARRAY(Guide) guides;
    bool many;
    bool held;
    bool loose;
    bool inside;
    bool known;
} Term;

enum { LINE_TERMS_MAX = 12 };

typedef struct {
    const char *verb;
    const Term *terms[LINE_TERMS_MAX];
    size_t count;
    bool is_derived; /* from the line before it, by moving a particle */
} Line;

struct Grammar {
    ARRAY(Line) lines;
    Map by_key;
    ARRAY(Headword *) headwords;
    ARRAY(const Headword *) command_words; /* those that are not only in names */
    ARRAY(Term *) terms;
    ARRAY(char *) texts;            /* verbs and ids */
    ARRAY(const char *) changeable; /* the ids of things whose words a function gives */
};

/* NULL for a word that the story does not have. */
const Headword *grammar_find(const Grammar *grammar, const char *key);

bool term_has_word(const Term *term, const Headword *word);

/* True for a slot that is meant for a creature or for something that talks. */
bool term_wants_somebody(const Term *term);

static inline bool term_is_thing(const Term *term)
{
    return term->kind == TERM_NOUN || term->kind == TERM_SECOND;
}

/* The line's slot of that kind, or NULL. */
const Term *line_slot(const Line *line, TermKind kind);
