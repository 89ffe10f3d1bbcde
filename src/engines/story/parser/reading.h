/* Fits a sentence to the grammar's lines, and finds the one that fits best. */
#pragma once

#include "engines/story/parser/phrase.h"

typedef struct {
    const Line *line;
    Span spans[LINE_TERMS_MAX]; /* the words for each of its terms */
    Span exceptions;            /* the end of TAKE ALL FROM BOX EXCEPT GEM */
    const char *direction;
    int64_t number;

    /* The first slot that was left out. The sentence stops short of the terms from `terms_read`. */
    bool has_gap;
    size_t gap;
    size_t terms_read;
} Reading;

/* Reads the words from `from` on. On false, `failure` is that of the line which got furthest. */
bool reading_find(Parsing *parsing, const Sentence *sentence, size_t from, Reading *reading,
                  Failure *failure);

/* The words for a slot; empty if the line has none or it was left out. */
Span reading_span(const Reading *reading, TermKind kind);

/* What the noun or the second could mean; NULL if it has no words. */
Mention *reading_mentions(Parsing *parsing, const Sentence *sentence, const Reading *reading,
                          TermKind kind);
