#include "engines/story/parser/orders.h"
#include "engines/story/parser/phrasing.h"
#include "engines/story/parser/questions.h"
#include "engines/story/parser/recall.h"
#include "engines/story/parser/spelling.h"

typedef struct {
    const json_t *stored;
    Sentence sentence;
    size_t at;
} Question;

static bool is_of_marked_kind(const Match *match, const void *unused)
{
    return match->thing->kind->tally > 0;
}

/* A choice stands for all that are identical to it. */
static Matches with_their_like(Parsing *parsing, const Lexicon *lexicon, const Entities *choices)
{
    Matches present = lexicon_select(lexicon, &parsing->scratch, choices);
    for (size_t i = 0; i < lexicon->everything.count; i++)
        lexicon->things[i].tally = 0;
    for (size_t i = 0; i < present.count; i++)
        present.items[i].thing->kind->tally = 1;
    return matches_where(&parsing->scratch, lexicon->everything, is_of_marked_kind, NULL);
}

/* "2", "the second one", "the latter"; 0 for any other answer. */
static size_t place_named(const Sentence *answer, size_t choices)
{
    size_t at = sentence_has(answer, 0, "the number");
    if (at >= answer->count || answer->count > at + 1 + sentence_has(answer, at + 1, "one"))
        return 0;
    int64_t number = 0;
    if (words_number(answer->words[at].key, &number))
        return number > 0 ? (size_t)number : 0;
    if (sentence_has(answer, at, "last latter"))
        return choices;
    if (sentence_has(answer, at, "former any either whichever"))
        return 1;
    return words_ordinal(answer->words[at].key);
}

static bool is_carried(const Match *match, const void *player)
{
    return entity_is_within(match->thing->entity, player);
}

static bool is_wholly_named(const Match *match, const void *context)
{
    const Mention *mention = context;
    return (match->senses & SENSE_HEAD) && match->thing->name_words == mention->name_words;
}

/* What the answer's words pick out of `offered`, or else name instead of them. */
static Entities things_named(Parsing *parsing, const Sentence *answer, const Mention *mentions,
                             Matches offered)
{
    Entities named = { 0 };
    for (const Mention *mention = mentions; mention && !mention->is_exception;
         mention = mention->next) {
        Matches meant = matches_shared(&parsing->scratch, offered, mention->matches);
        if (meant.count == 0 && !sentence_has_verb(answer, 0))
            meant = mention->matches;
        Matches exact = matches_where(&parsing->scratch, meant, is_wholly_named, mention);
        meant = exact.count > 0 ? exact : meant;
        for (size_t i = 0; i < meant.count; i++)
            array_push(&named, meant.items[i].thing->entity);
    }
    array_push(&parsing->scratch, named.items);
    return named;
}

static const Mention *read_answer(Parsing *parsing, const Sentence *answer, Lexicon *lexicon)
{
    Failure failure = { 0 };
    const Mention *mentions =
        phrase_read(parsing, answer, (Span){ 0, answer->count }, lexicon, &failure);
    Sentence corrected;
    if (mentions || sentence_has_verb(answer, 0) ||
        !spelling_correct_name(parsing, answer, failure.at, &corrected))
        return mentions;
    mentions = phrase_read(parsing, &corrected, (Span){ 0, corrected.count }, lexicon, &failure);
    if (!mentions)
        buffer_clear(&parsing->notes);
    return mentions;
}

static bool answer_which(Parsing *parsing, Question *question, const Sentence *answer)
{
    Lexicon *lexicon = json_bool_at(question->stored, "known") ? parsing_known(parsing)
                                                               : parsing_in_sight(parsing);
    Entities choices = recall_entities(parsing, json_object_get(question->stored, "choices"));
    Matches offered = with_their_like(parsing, lexicon, &choices);
    const Mention *mentions = read_answer(parsing, answer, lexicon);
    bool is_named = mentions && mentions->name_words > 0 &&
                    matches_shared(&parsing->scratch, offered, mentions->matches).count > 0;
    size_t place = is_named ? 0 : place_named(answer, choices.count);

    Matches meant = { 0 };
    bool means_all = false;
    if (place > 0 && place <= choices.count) {
        meant = with_their_like(parsing, lexicon,
                                &(Entities){ .items = choices.items + place - 1, .count = 1 });
    } else if (answer->count == 1 && sentence_has(answer, 0, "mine")) {
        meant = matches_where(&parsing->scratch, offered, is_carried, parsing->player);
    } else if (mentions && place == 0) {
        Entities named = things_named(parsing, answer, mentions, offered);
        meant = lexicon_select(lexicon, &parsing->scratch, &named);
        means_all = mentions->next || mentions->amount >= AMOUNT_EVERY;
    }
    if (meant.count > 0)
        sentence_pin(parsing, &question->sentence, question->at, meant, means_all);
    return meant.count > 0;
}

static bool can_be_read(Parsing *parsing, const Sentence *sentence)
{
    Reading reading;
    Failure failure;
    return reading_find(parsing, sentence, order_find(parsing, sentence).command, &reading,
                        &failure);
}

static Sentence with_answer(Parsing *parsing, const Question *question, const char *lead,
                            const Sentence *answer)
{
    Buffer words = { 0 };
    buffer_add_text(&words, lead);
    buffer_add_text(&words, answer->text);
    return sentence_splice(parsing, &question->sentence, (Span){ question->at, question->at },
                           slice_of(scratch_keep(&parsing->scratch, &words)));
}

/* An answer may bring its own preposition: PUT CUP, then ON THE TABLE. */
static bool answer_gap(Parsing *parsing, Question *question, const Sentence *answer)
{
    Sentence rephrased = *answer;
    bool is_command = can_be_read(parsing, answer) || phrasing_rewrite(parsing, &rephrased, 0) ||
                      sentence_has(answer, 0, "again g oops o");
    if (is_command && strcmp(json_text_at(question->stored, "gap"), "topic") == 0)
        return false;

    const char *lead = json_text_at(question->stored, "lead");
    Sentence bare = with_answer(parsing, question, "", answer);
    Sentence led = with_answer(parsing, question, lead, answer);
    const Headword *first = answer->words[0].headword;
    bool has_preposition = answer->count > 1 && *lead && first && first->follows_verb;
    if (has_preposition &&
        (can_be_read(parsing, &bare) || (!is_command && sentence_has(answer, 0, PREPOSITIONS)))) {
        question->sentence = bare;
        return true;
    }
    if (is_command || sentence_has_verb(answer, 0)) {
        Failure unused;
        Span whole = { 0, answer->count };
        const Mention *named =
            phrase_read(parsing, answer, whole, parsing_in_sight(parsing), &unused);
        bool is_way = answer->count == 1 && first && first->direction &&
                      strcmp(json_text_at(question->stored, "gap"), "direction") == 0;
        if (!is_way && (!named || matches_senses(named->matches) == SENSE_MODIFIER))
            return false;
    }
    question->sentence = led;
    return true;
}

bool question_take_answer(Parsing *parsing, Sentence *sentence)
{
    Question question = { 0 };
    question.stored = recall_load(parsing, "question", &question.sentence);
    if (!question.stored ||
        !recall_position(question.stored, question.sentence.count + 1, &question.at))
        return false;
    bool answers = json_object_get(question.stored, "choices")
                       ? answer_which(parsing, &question, sentence)
                       : answer_gap(parsing, &question, sentence);
    if (!answers)
        return false;
    *sentence = question.sentence;
    parsing_do_next(parsing, slice_of(json_text_at(question.stored, "rest")));
    recall_forget(parsing, "question");
    return true;
}
