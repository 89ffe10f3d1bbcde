#include "engines/story/parser/spelling.h"

#include "engines/story/parser/replies.h"
#include "engines/story/parser/slips.h"

/* Each costs a reading of the sentence. */
enum { TRIALS_MAX = 12 };

/* Too much is lost if one of these was not meant. */
static const char DRASTIC_VERBS[] = "quit restart restore load undo save";

typedef struct {
    Parsing *parsing;
    const Sentence *sentence;
    size_t at;
    const Failure *failure; /* NULL when any close word will do */
    size_t from;

    size_t trials;
    Slip slip; /* of the best so far */
    bool is_whole;
    bool has_rival;
    const char *word;
    const char *verb;
    Sentence corrected;
} Hunt;

static void try_word(Hunt *hunt, const char *word)
{
    Slip slip = slip_between(hunt->sentence->words[hunt->at].key, word);
    if (slip == SLIP_NONE || slip < hunt->slip || (hunt->word && strcmp(word, hunt->word) == 0))
        return;
    if (++hunt->trials > TRIALS_MAX) {
        hunt->has_rival = true;
        return;
    }
    Sentence corrected = sentence_splice(hunt->parsing, hunt->sentence,
                                         (Span){ hunt->at, hunt->at + 1 }, slice_of(word));
    Reading reading = { 0 };
    Failure failure;
    bool is_whole =
        !hunt->failure || reading_find(hunt->parsing, &corrected, hunt->from, &reading, &failure);
    if (!is_whole && (failure.at <= hunt->at || hunt->is_whole))
        return;

    const char *verb = reading.line ? reading.line->verb : NULL;
    if (slip == hunt->slip && is_whole == hunt->is_whole) {
        bool is_synonym =
            hunt->at == hunt->from && verb && hunt->verb && strcmp(verb, hunt->verb) == 0;
        hunt->has_rival |= !is_synonym;
        return;
    }
    hunt->slip = slip;
    hunt->is_whole = is_whole;
    hunt->has_rival = false;
    hunt->word = word;
    hunt->verb = verb;
    hunt->corrected = corrected;
}

static void try_names(Hunt *hunt, const Lexicon *lexicon)
{
    for (size_t i = 0; i < lexicon->words.count; i++)
        try_word(hunt, lexicon->words.items[i]->key);
}

static void try_grammar(Hunt *hunt)
{
    const Grammar *grammar = hunt->parsing->grammar;
    for (size_t i = 0; i < grammar->command_words.count; i++) {
        const Headword *word = grammar->command_words.items[i];
        if (hunt->at == hunt->from ? word->begins_command : word->follows_verb)
            try_word(hunt, word->key);
    }
}

static Spelling conclude(const Hunt *hunt, Sentence *corrected)
{
    /* The word for something that the player has seen is no slip. */
    if (!hunt->word || parsing_is_familiar(hunt->parsing, hunt->sentence->words[hunt->at].headword))
        return SPELLING_NONE;
    *corrected = hunt->corrected;
    bool is_drastic =
        hunt->verb && hunt->at == hunt->from && words_include(DRASTIC_VERBS, hunt->verb);
    if (hunt->slip != SLIP_PLAIN || hunt->has_rival || is_drastic)
        return hunt->is_whole ? SPELLING_LIKELY : SPELLING_NONE;

    Buffer *note = reply_lasting_note(hunt->parsing);
    buffer_add_text(note, "(reading ");
    reply_add_quoted(note, sentence_words(hunt->sentence, (Span){ hunt->at, hunt->at + 1 }));
    buffer_add_text(note, " as ");
    reply_add_quoted(note, slice_of(hunt->word));
    buffer_add_char(note, ')');
    return SPELLING_SURE;
}

Spelling spelling_correct(Parsing *parsing, const Sentence *sentence, size_t from,
                          const Failure *failure, Sentence *corrected)
{
    if (failure->at >= sentence->count || failure->kind > FAILURE_WORD)
        return SPELLING_NONE;
    Hunt hunt = { parsing, sentence, failure->at, failure, from };
    if (failure->kind != FAILURE_VERB) {
        try_names(&hunt, failure->slot ? parsing_lexicon(parsing, failure->slot)
                                       : parsing_in_sight(parsing));
        try_word(&hunt, "the");
        try_word(&hunt, "and");
        try_word(&hunt, "everything");
    }
    try_grammar(&hunt);
    return conclude(&hunt, corrected);
}

bool spelling_correct_name(Parsing *parsing, const Sentence *sentence, size_t at,
                           Sentence *corrected)
{
    if (at >= sentence->count)
        return false;
    Hunt hunt = { parsing, sentence, at };
    try_names(&hunt, parsing_in_sight(parsing));
    return conclude(&hunt, corrected) == SPELLING_SURE;
}
