/* A command as words. Answers, corrections and rephrasings all work by making a new sentence of an
 * old one, which is then read afresh. Sentences live in the scratch. */
#pragma once

#include "engines/story/parser/parsing.h"
#include "engines/story/parser/words.h"

/* What the phrase that starts at a word has been settled to mean, by an answer or an inference. */
typedef struct {
    Entities things;
    bool means_all;
} Pin;

typedef struct {
    const char *key;
    const Headword *headword; /* NULL if the story has no such word */
    size_t start;             /* in the sentence's text */
    size_t end;
    bool is_quoted;
    const Pin *pin;
} Word;

typedef struct {
    const char *text;
    Word *words;
    size_t count;
} Sentence;

/* Words `from` up to, but not including, `to`. */
typedef struct {
    size_t from;
    size_t to;
} Span;

Sentence sentence_of(Parsing *parsing, Slice text);

/* The words before `count`, and the text that goes with them. */
Sentence sentence_head(Parsing *parsing, const Sentence *sentence, size_t count);

/* With `text` in place of the span, which may be empty. The other words keep their pins. */
Sentence sentence_splice(Parsing *parsing, const Sentence *sentence, Span span, Slice text);

void sentence_pin(Parsing *parsing, Sentence *sentence, size_t at, Matches things, bool means_all);

/* These are false past the end. `list` has spaces between. */
bool sentence_has(const Sentence *sentence, size_t at, const char *list);
bool sentence_has_verb(const Sentence *sentence, size_t at);

/* The first word in the span that is one of `list`, or else the span's end. */
size_t sentence_find(const Sentence *sentence, Span span, const char *list);

/* As typed, from the first word to the last. */
Slice sentence_words(const Sentence *sentence, Span span);

/* As typed, with the punctuation on either side. */
Slice sentence_passage(const Sentence *sentence, Span span);

/* Reads a number of one or two words at `*at`, and steps past it. */
bool sentence_number(const Sentence *sentence, size_t *at, size_t end, int64_t *number);
