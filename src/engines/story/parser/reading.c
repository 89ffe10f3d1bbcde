#include "engines/story/parser/reading.h"

#include "engines/story/parser/guides.h"

/* Readings are compared by these in turn, and the higher wins. */
enum {
    RANK_WORDS_UNDERSTOOD, /* which those of a topic are not */
    RANK_IS_WHOLE,
    RANK_THINGS_DIFFER,
    RANK_FIXED_WORDS,
    RANK_AS_WRITTEN,
    RANK_FIT,
    RANK_NO_WORDS_ASSUMED,
    RANK_LITTLE_MISSING,
    RANK_ORDER,
    RANKS,
};

typedef struct {
    Parsing *parsing;
    const Sentence *sentence;
    size_t from;
    Reading trial;
    Reading *best; /* has no line until one fits */
    int64_t best_rank[RANKS];
    Failure *failure;
    bool has_recalled;
} Search;

static void match_from(Search *search, size_t term, size_t at);

static bool says_more(const Failure *failure, const Failure *other)
{
    if (failure->at != other->at)
        return failure->at > other->at;
    if (failure->kind != other->kind)
        return failure->kind > other->kind;
    return failure->could_end && !other->could_end;
}

static void note_failure(Search *search, Failure failure)
{
    failure.line = search->trial.line;
    if (failure.at > search->from && says_more(&failure, search->failure))
        *search->failure = failure;
}

Span reading_span(const Reading *reading, TermKind kind)
{
    for (size_t i = 0; i < reading->terms_read; i++) {
        if (reading->line->terms[i]->kind == kind)
            return reading->spans[i];
    }
    return (Span){ 0 };
}

Mention *reading_mentions(Parsing *parsing, const Sentence *sentence, const Reading *reading,
                          TermKind kind)
{
    Span span = reading_span(reading, kind);
    if (span.from == span.to)
        return NULL;
    Failure unused;
    Lexicon *lexicon = parsing_lexicon(parsing, line_slot(reading->line, kind));
    Mention *first = phrase_read(parsing, sentence, span, lexicon, &unused);
    if (!first || kind != TERM_NOUN || reading->exceptions.from == reading->exceptions.to)
        return first;

    Mention *last = first;
    while (last->next)
        last = last->next;
    last->next = phrase_read(parsing, sentence, reading->exceptions, lexicon, &unused);
    for (Mention *mention = last->next; mention; mention = mention->next)
        mention->is_exception = true;
    return first;
}

/* Adds how well the slot's words suit it to `fit`. False if it refuses them. */
static bool weigh_slot(Search *search, const Term *slot, const Mention *mentions, int64_t *fit)
{
    for (const Mention *mention = mentions; mention; mention = mention->next) {
        if (mention->is_exception || mention->amount == AMOUNT_ALL)
            continue;
        if (guides_allowed(search->parsing, slot, mention->matches).count == 0) {
            note_failure(search,
                         (Failure){ FAILURE_UNSUITED, search->sentence->count, mention->span,
                                    mention->matches.items[0].thing->entity, .slot = slot });
            return false;
        }
    }
    if (mentions && mentions->amount != AMOUNT_ALL)
        *fit += guides_fit(search->parsing, slot, mentions->matches);
    if (mentions && !slot->many && (mentions->next || mentions->amount == AMOUNT_ALL))
        *fit -= 1;
    return true;
}

/* GIVE BRASS LAMP does not give the lamp to the brass. */
static bool splits_one_name(Search *search)
{
    Span noun = reading_span(&search->trial, TERM_NOUN);
    Span second = reading_span(&search->trial, TERM_SECOND);
    if (noun.to != second.from && second.to != noun.from)
        return false;
    Span both =
        noun.to == second.from ? (Span){ noun.from, second.to } : (Span){ second.from, noun.to };
    Failure unused;
    const Mention *whole = phrase_read(search->parsing, search->sentence, both,
                                       parsing_in_sight(search->parsing), &unused);
    return whole && !whole->next && whole->name_words > 1;
}

static bool weigh_things(Search *search, int64_t *rank)
{
    const Reading *trial = &search->trial;
    const Mention *noun = reading_mentions(search->parsing, search->sentence, trial, TERM_NOUN);
    const Mention *second = reading_mentions(search->parsing, search->sentence, trial, TERM_SECOND);
    if (noun && second && splits_one_name(search))
        return false;
    rank[RANK_THINGS_DIFFER] = !noun || !second || noun->matches.count > 1 ||
                               second->matches.count > 1 ||
                               noun->matches.items[0].thing != second->matches.items[0].thing;
    return weigh_slot(search, line_slot(trial->line, TERM_NOUN), noun, &rank[RANK_FIT]) &&
           weigh_slot(search, line_slot(trial->line, TERM_SECOND), second, &rank[RANK_FIT]);
}

static void weigh_words(const Search *search, int64_t *rank)
{
    const Reading *trial = &search->trial;
    Span topic = reading_span(trial, TERM_TOPIC);
    rank[RANK_WORDS_UNDERSTOOD] = -(int64_t)(topic.to - topic.from);
    rank[RANK_IS_WHOLE] = !trial->has_gap;
    for (size_t i = 0; i < trial->terms_read; i++) {
        const Term *term = trial->line->terms[i];
        rank[RANK_FIXED_WORDS] += !term_is_thing(term) && term->kind != TERM_TOPIC;
    }
    rank[RANK_AS_WRITTEN] = !trial->line->is_derived;
    if (trial->has_gap && trial->gap > trial->terms_read)
        rank[RANK_NO_WORDS_ASSUMED] = (int64_t)trial->terms_read - (int64_t)trial->gap;
    rank[RANK_LITTLE_MISSING] = (int64_t)trial->terms_read - (int64_t)trial->line->count;

    /* A verb's first lines are its plainest, and so the best to ask a question from. */
    int64_t order = trial->line - search->parsing->grammar->lines.items;
    rank[RANK_ORDER] = trial->has_gap ? -order : order;
}

static bool outranks(const int64_t *rank, const int64_t *other)
{
    for (size_t i = 0; i < RANKS; i++) {
        if (rank[i] != other[i])
            return rank[i] > other[i];
    }
    return false;
}

static void consider(Search *search, size_t terms_read)
{
    int64_t rank[RANKS] = { 0 };
    search->trial.terms_read = terms_read;
    weigh_words(search, rank);
    size_t mark = search->parsing->scratch.count;
    bool fits = weigh_things(search, rank);
    scratch_rewind(&search->parsing->scratch, mark);
    if (fits && (!search->best->line || outranks(rank, search->best_rank))) {
        *search->best = search->trial;
        memcpy(search->best_rank, rank, sizeof rank);
    }
}

/* The sentence has ended before the line, which is a question to ask if a slot is still to come. */
static void stop_short(Search *search, size_t term)
{
    Reading *trial = &search->trial;
    size_t slot = term;
    while (slot < trial->line->count && trial->line->terms[slot]->kind == TERM_WORD)
        slot++;
    if (slot == trial->line->count || trial->has_gap) {
        note_failure(search, (Failure){ FAILURE_PARTIAL, search->sentence->count });
        return;
    }
    trial->has_gap = true;
    trial->gap = slot;
    trial->spans[slot] = (Span){ search->sentence->count, search->sentence->count };
    consider(search, term);
    trial->has_gap = false;
}

/* The word at `*at`, or the one that it makes with the next: "north east", "in to". */
static const Headword *joined_word(const Search *search, size_t at)
{
    const Sentence *sentence = search->sentence;
    char joined[40];
    if (at + 1 >= sentence->count || !sentence->words[at].key[1])
        return NULL;
    size_t first = strlen(sentence->words[at].key);
    size_t second = strlen(sentence->words[at + 1].key);
    if (first + second >= sizeof joined)
        return NULL;
    memcpy(joined, sentence->words[at].key, first);
    memcpy(joined + first, sentence->words[at + 1].key, second + 1);
    return grammar_find(search->parsing->grammar, joined);
}

/* Where the term's word ends, if it is at `at` or after an article there; otherwise 0. */
static size_t end_of_word(const Search *search, const Term *term, size_t at)
{
    const Sentence *sentence = search->sentence;
    if (term_has_word(term, sentence->words[at].headword))
        return at + 1;
    if (at + 1 >= sentence->count)
        return 0;
    if (sentence->text[sentence->words[at].end] == '-' &&
        term_has_word(term, joined_word(search, at)))
        return at + 2;
    bool follows_article = at > search->from &&
                           term_has_word(term, sentence->words[at + 1].headword) &&
                           sentence_has(sentence, at, ARTICLES " my");
    return follows_article ? at + 2 : 0;
}

static size_t end_of_direction(Search *search, size_t at)
{
    const Sentence *sentence = search->sentence;
    while (at > search->from && at + 1 < sentence->count &&
           sentence_has(sentence, at, "to towards the"))
        at++;
    const Headword *word = joined_word(search, at);
    size_t end = at + 2;
    if (!word || !word->direction) {
        word = sentence->words[at].headword;
        end = at + 1;
    }
    search->trial.direction = word ? word->direction : NULL;
    return search->trial.direction ? end : 0;
}

static void advance(Search *search, size_t term, Span span)
{
    search->trial.spans[term] = span;
    match_from(search, term + 1, span.to);
}

/* False when the next term could not follow a slot that ended there, which saves reading it. */
static bool may_end_at(const Search *search, size_t term, size_t end)
{
    const Line *line = search->trial.line;
    if (end == search->sentence->count)
        return true;
    if (term + 1 == line->count)
        return false;
    const Term *next = line->terms[term + 1];
    if (next->kind != TERM_WORD)
        return true;
    return !search->sentence->words[end].is_quoted && end_of_word(search, next, end) > 0;
}

static void recall_named(Search *search)
{
    const Sentence *sentence = search->sentence;
    const Headword *words[NAME_WORDS_MAX];
    size_t count = 0;
    for (size_t at = search->from; at < sentence->count && count < NAME_WORDS_MAX; at++) {
        if (sentence->words[at].headword)
            words[count++] = sentence->words[at].headword;
    }
    parsing_recall(search->parsing, words, count);
    search->has_recalled = true;
}

static bool names_things(Search *search, size_t term, Span span)
{
    Parsing *parsing = search->parsing;
    const Line *line = search->trial.line;
    Failure failure = { 0 };
    if (line->terms[term]->known && !search->has_recalled && !parsing->known)
        recall_named(search);
    size_t mark = parsing->scratch.count;
    bool names = phrase_read(parsing, search->sentence, span,
                             parsing_lexicon(parsing, line->terms[term]), &failure);
    scratch_rewind(&parsing->scratch, mark);
    if (!names) {
        failure.slot = line->terms[term];
        failure.could_end =
            term + 1 == line->count && failure.at > span.from && !search->trial.has_gap;
        note_failure(search, failure);
    }
    return names;
}

/* The exceptions to a noun may come after the second. */
static bool match_late_exceptions(Search *search, size_t term, size_t at)
{
    Reading *trial = &search->trial;
    const Term *noun = line_slot(trial->line, TERM_NOUN);
    size_t count = search->sentence->count;
    if (term + 1 < trial->line->count || trial->line->terms[term] == noun || !noun || !noun->many)
        return false;
    size_t except = sentence_find(search->sentence, (Span){ at, count }, EXCEPTING);
    size_t first = except + 1 + sentence_has(search->sentence, except + 1, "for");
    if (except == at || first >= count)
        return false;
    if (names_things(search, term, (Span){ at, except }) &&
        names_things(search, term, (Span){ first, count })) {
        trial->spans[term] = (Span){ at, except };
        trial->exceptions = (Span){ first, count };
        consider(search, term + 1);
        trial->exceptions = (Span){ 0 };
    }
    return true;
}

/* ASK ABOUT MAP leaves out whom. */
static void match_left_out(Search *search, size_t term, size_t at)
{
    Reading *trial = &search->trial;
    bool word_follows =
        term + 1 < trial->line->count && trial->line->terms[term + 1]->kind == TERM_WORD;
    if (term == 0 || trial->has_gap || !word_follows || !may_end_at(search, term, at))
        return;
    trial->has_gap = true;
    trial->gap = term;
    advance(search, term, (Span){ at, at });
    trial->has_gap = false;
}

/* Bounds the ways to share words between two slots, and so the cost of a long line. */
static bool leaves_too_much(const Search *search, size_t term, Span span)
{
    const Line *line = search->trial.line;
    size_t most = (size_t)NAME_WORDS_MAX * 2;
    if (span.to == search->sentence->count || span.to - span.from <= most)
        return false;
    return !line->terms[term]->many || search->sentence->count - span.to > most;
}

static void match_open_slot(Search *search, size_t term, size_t at)
{
    bool is_topic = search->trial.line->terms[term]->kind == TERM_TOPIC;
    if (!is_topic && match_late_exceptions(search, term, at))
        return;
    match_left_out(search, term, at);
    for (Span span = { at, at + 1 }; span.to <= search->sentence->count; span.to++) {
        if (!may_end_at(search, term, span.to))
            continue;
        if (is_topic || (!leaves_too_much(search, term, span) && names_things(search, term, span)))
            advance(search, term, span);
    }
}

static void match_from(Search *search, size_t term, size_t at)
{
    Reading *trial = &search->trial;
    size_t count = search->sentence->count;
    if (term == trial->line->count) {
        if (at == count)
            consider(search, term);
        else
            note_failure(search, (Failure){ FAILURE_PARTIAL, at, .could_end = !trial->has_gap });
        return;
    }
    if (at == count) {
        stop_short(search, term);
        return;
    }

    size_t end = at;
    switch (trial->line->terms[term]->kind) {
    case TERM_WORD:
        end = end_of_word(search, trial->line->terms[term], at);
        break;
    case TERM_DIRECTION:
        end = end_of_direction(search, at);
        break;
    case TERM_NUMBER:
        sentence_number(search->sentence, &end, count, &trial->number);
        break;
    case TERM_NOUN:
    case TERM_SECOND:
    case TERM_TOPIC:
        match_open_slot(search, term, at);
        return;
    }
    if (end > at)
        advance(search, term, (Span){ at, end });
    else
        note_failure(search, (Failure){ FAILURE_PARTIAL, at });
}

static bool looks_afar(const Line *line)
{
    const Term *noun = line_slot(line, TERM_NOUN);
    const Term *second = line_slot(line, TERM_SECOND);
    return (noun && noun->known) || (second && second->known);
}

static void match_lines(Search *search, bool afar)
{
    const Grammar *grammar = search->parsing->grammar;
    for (size_t i = 0; i < grammar->lines.count; i++) {
        const Line *line = &grammar->lines.items[i];
        if (line->terms[0]->kind == TERM_WORD && !end_of_word(search, line->terms[0], search->from))
            continue;
        if (looks_afar(line) != afar)
            continue;
        search->trial = (Reading){ .line = line };
        match_from(search, 0, search->from);
    }
}

/* LOOK AT DRAGON is not the first half of LOOK [topic] UP IN [noun]. */
static bool is_wild_guess(const Reading *reading)
{
    return reading->has_gap && reading->gap > reading->terms_read && reading->terms_read == 2 &&
           reading->line->terms[1]->kind == TERM_TOPIC;
}

/* Reads again with all that the name which was not found could mean. */
static void match_widely(Search *search)
{
    const char *keys[NAME_WORDS_MAX];
    size_t count = 0;
    Span name = search->failure->span;
    for (size_t at = name.from; at < name.to && count < NAME_WORDS_MAX; at++)
        keys[count++] = search->sentence->words[at].key;
    parsing_recall_widely(search->parsing, keys, count);
    match_lines(search, true);
}

bool reading_find(Parsing *parsing, const Sentence *sentence, size_t from, Reading *reading,
                  Failure *failure)
{
    *reading = (Reading){ 0 };
    *failure = (Failure){ FAILURE_VERB, from };
    if (from >= sentence->count)
        return false;
    Search search = { parsing, sentence, from, .best = reading, .failure = failure };
    match_lines(&search, false);

    /* Everything that the player knows is a lot to look through for GO NORTH. */
    bool is_all_fixed = reading->line && !reading->has_gap &&
                        search.best_rank[RANK_FIXED_WORDS] == (int64_t)reading->line->count;
    if (!is_all_fixed)
        match_lines(&search, true);

    /* What was spawned or renamed in play takes more finding, and a pronoun may mean anything. */
    bool is_unfound = search.has_recalled && !reading->line;
    if (is_unfound && failure->kind == FAILURE_ABSENT)
        match_widely(&search);
    if (is_unfound && !reading->line && failure->kind != FAILURE_ABSENT) {
        parsing_known(parsing);
        return reading_find(parsing, sentence, from, reading, failure);
    }
    bool got_further = failure->slot || failure->at > from + 1;
    return reading->line && !(got_further && is_wild_guess(reading));
}
