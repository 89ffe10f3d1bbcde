#include "engines/story/parser/sentence.h"

#include <stdlib.h>

static const char *keep_text(Parsing *parsing, Slice text)
{
    char *copy = memory_copy(text.size ? text.data : "", text.size);
    array_push(&parsing->scratch, copy);
    return copy;
}

Sentence sentence_of(Parsing *parsing, Slice text)
{
    WordScanner scanner = { .text = keep_text(parsing, text) };
    ARRAY(Word) words = { 0 };
    while (words_next(&scanner)) {
        const char *key = keep_text(parsing, buffer_slice(&scanner.key));
        array_push(&words, (Word){ key, grammar_find(parsing->grammar, key), scanner.start,
                                   scanner.end, scanner.is_quoted });
    }
    words_end(&scanner);
    array_push(&parsing->scratch, words.items);
    return (Sentence){ scanner.text, words.items, words.count };
}

Sentence sentence_head(Parsing *parsing, const Sentence *sentence, size_t count)
{
    Slice text = sentence_passage(sentence, (Span){ 0, count });
    return (Sentence){ keep_text(parsing, text), sentence->words, count };
}

Sentence sentence_splice(Parsing *parsing, const Sentence *sentence, Span span, Slice text)
{
    size_t length = strlen(sentence->text);
    size_t cut = span.from < sentence->count ? sentence->words[span.from].start : length;
    size_t resume = span.to > span.from ? sentence->words[span.to - 1].end : cut;
    const char *tail = sentence->text + resume;

    Buffer joined = { 0 };
    buffer_add(&joined, sentence->text, cut);
    if (cut > 0 && sentence->text[cut - 1] != ' ')
        buffer_add_char(&joined, ' ');
    buffer_add_slice(&joined, text);
    if (*tail && *tail != ' ')
        buffer_add_char(&joined, ' ');
    buffer_add_text(&joined, tail);
    Sentence spliced = sentence_of(parsing, buffer_slice(&joined));
    buffer_free(&joined);

    for (size_t i = 0; i < span.from && i < spliced.count; i++)
        spliced.words[i].pin = sentence->words[i].pin;
    for (size_t back = 1; back <= sentence->count - span.to && back <= spliced.count; back++)
        spliced.words[spliced.count - back].pin = sentence->words[sentence->count - back].pin;
    return spliced;
}

void sentence_pin(Parsing *parsing, Sentence *sentence, size_t at, Matches things, bool means_all)
{
    if (at >= sentence->count)
        return;
    Pin *pin = scratch_new(&parsing->scratch, sizeof *pin);
    pin->means_all = means_all;
    for (size_t i = 0; i < things.count; i++)
        array_push(&pin->things, things.items[i].thing->entity);
    array_push(&parsing->scratch, pin->things.items);
    sentence->words[at].pin = pin;
}

bool sentence_has(const Sentence *sentence, size_t at, const char *list)
{
    return at < sentence->count && words_include(list, sentence->words[at].key);
}

bool sentence_has_verb(const Sentence *sentence, size_t at)
{
    const Headword *word = at < sentence->count ? sentence->words[at].headword : NULL;
    return word && word->begins_command;
}

size_t sentence_find(const Sentence *sentence, Span span, const char *list)
{
    size_t at = span.from;
    while (at < span.to && (sentence->words[at].is_quoted || !sentence_has(sentence, at, list)))
        at++;
    return at;
}

Slice sentence_words(const Sentence *sentence, Span span)
{
    if (span.from >= span.to)
        return slice_of("");
    size_t start = sentence->words[span.from].start;
    return (Slice){ sentence->text + start, sentence->words[span.to - 1].end - start };
}

Slice sentence_passage(const Sentence *sentence, Span span)
{
    size_t start = span.from > 0 ? sentence->words[span.from - 1].end : 0;
    size_t end =
        span.to < sentence->count ? sentence->words[span.to].start : strlen(sentence->text);
    while (start < end && sentence->text[start] == ' ')
        start++;
    while (start < end && sentence->text[end - 1] == ' ')
        end--;
    return (Slice){ sentence->text + start, end - start };
}

bool sentence_number(const Sentence *sentence, size_t *at, size_t end, int64_t *number)
{
    if (*at >= end || !words_number(sentence->words[*at].key, number))
        return false;
    bool is_tens =
        sentence_has(sentence, *at, "twenty thirty forty fifty sixty seventy eighty ninety");
    if (++*at < end && is_tens) {
        size_t units =
            words_place("one two three four five six seven eight nine", sentence->words[*at].key);
        *number += (int64_t)units;
        *at += units > 0;
    }
    return true;
}
