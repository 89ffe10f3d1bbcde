#include "engines/story/parser/chains.h"

#include "engines/story/parser/orders.h"

#define LINKS ". , and then"

static size_t skip_links(const Sentence *sentence, size_t at, const char *links)
{
    while (sentence_has(sentence, at, links))
        at++;
    return at;
}

static void defer(Parsing *parsing, const Sentence *sentence, size_t address_end, size_t from)
{
    if (from >= sentence->count)
        return;
    Buffer later = { 0 };
    if (address_end > 0) {
        buffer_add_slice(&later, sentence_words(sentence, (Span){ 0, address_end }));
        buffer_add_char(&later, ' ');
    }
    buffer_add_slice(&later, sentence_passage(sentence, (Span){ from, sentence->count }));
    parsing_do_next(parsing, buffer_slice(&later));
    buffer_free(&later);
}

/* In ASK BOB ABOUT NOW AND THEN it is only a word. */
static bool ends_command(Parsing *parsing, const Sentence *sentence, size_t at)
{
    if (sentence_has(sentence, at, ".") || sentence_has_verb(sentence, at + 1))
        return true;
    Sentence before = sentence_head(parsing, sentence, at);
    Reading reading;
    Failure failure;
    return !reading_find(parsing, &before, 0, &reading, &failure) ||
           !line_slot(reading.line, TERM_TOPIC);
}

Sentence chain_first(Parsing *parsing, const char *line)
{
    Sentence sentence = sentence_of(parsing, slice_of(line));
    size_t start = skip_links(&sentence, 0, ". , then");
    if (start > 0)
        sentence =
            sentence_of(parsing, sentence_passage(&sentence, (Span){ start, sentence.count }));

    size_t end = sentence_find(&sentence, (Span){ 0, sentence.count }, ". then");
    if (end < sentence.count && !ends_command(parsing, &sentence, end)) {
        do
            end = sentence_find(&sentence, (Span){ end + 1, sentence.count }, ". then");
        while (sentence_has(&sentence, end, "then") && !sentence_has_verb(&sentence, end + 1));
    }
    size_t count = end;
    while (count > 1 && sentence_has(&sentence, count - 1, ", and"))
        count--;
    Sentence first = sentence_head(parsing, &sentence, count);
    size_t address_end =
        sentence_has(&sentence, end, "then") ? order_find(parsing, &first).command : 0;
    defer(parsing, &sentence, address_end, skip_links(&sentence, end, LINKS));
    return first;
}

/* N E E S is a walk. */
static bool is_walk(const Sentence *sentence, size_t from)
{
    for (size_t at = from; at < sentence->count; at++) {
        const Headword *word = sentence->words[at].headword;
        if (!word || !word->direction)
            return false;
    }
    return sentence->count > from + 1;
}

bool chain_split(Parsing *parsing, Sentence *sentence, size_t from)
{
    size_t end = from + 1;
    size_t next = end;
    if (!is_walk(sentence, from)) {
        do {
            end = sentence_find(sentence, (Span){ next, sentence->count }, ", and");
            next = skip_links(sentence, end, LINKS);
        } while (next < sentence->count && !sentence_has_verb(sentence, next));
    }
    if (next >= sentence->count)
        return false;
    defer(parsing, sentence, from, next);
    *sentence = sentence_head(parsing, sentence, end);
    return true;
}

bool chain_spread(Parsing *parsing, Sentence *sentence, const Reading *reading)
{
    const Term *slot = line_slot(reading->line, TERM_NOUN);
    Span span = reading_span(reading, TERM_NOUN);
    if (!slot || slot->many || reading->has_gap ||
        sentence_find(sentence, span, ", and") == span.to)
        return false;
    const Mention *first = reading_mentions(parsing, sentence, reading, TERM_NOUN);
    if (!first->next || first->next->is_exception)
        return false;
    Sentence later = sentence_splice(parsing, sentence, (Span){ span.from, first->next->span.from },
                                     slice_of(""));
    defer(parsing, &later, 0, 0);
    *sentence = sentence_splice(parsing, sentence, (Span){ first->span.to, span.to }, slice_of(""));
    return true;
}
