/* A sentence is read, and if that fails it is made plainer and read again, until it gives a
 * command, a question or an error. */
#include "engines/story/parser/parser.h"

#include <stdlib.h>

#include "engines/story/parser/chains.h"
#include "engines/story/parser/choice.h"
#include "engines/story/parser/orders.h"
#include "engines/story/parser/phrasing.h"
#include "engines/story/parser/questions.h"
#include "engines/story/parser/recall.h"
#include "engines/story/parser/replies.h"
#include "engines/story/parser/spelling.h"
#include "engines/story/parser/surroundings.h"

enum { REWRITES_MAX = 10 };

/* A sentence that failed, and how. */
typedef struct {
    Sentence sentence;
    size_t from;
    Failure failure;
} Mistake;

typedef struct {
    Sentence sentence;
    bool may_rewrite;
    bool is_corrected;
    Mistake uncorrected; /* as it was before its spelling was touched */
} Attempt;

typedef enum {
    STEP_DONE,
    STEP_READ_AGAIN,
} Step;

static void command_clear(Command *command)
{
    free(command->nouns.items);
    buffer_free(&command->topic);
    *command = (Command){ 0 };
}

void parsed_free(Parsed *parsed)
{
    command_clear(&parsed->command);
    buffer_free(&parsed->message);
    buffer_free(&parsed->rest);
    free(parsed->choices.items);
    *parsed = (Parsed){ 0 };
}

static void start_afresh(Parsing *parsing)
{
    Parsed *parsed = parsing->parsed;
    command_clear(&parsed->command);
    parsing->actor = parsed->command.actor = parsing->player;
    buffer_clear(&parsed->message);
    buffer_add_slice(&parsed->message, buffer_slice(&parsing->notes));
}

static void offer_oops(Parsing *parsing, const Mistake *mistake)
{
    size_t at = mistake->failure.kind == FAILURE_UNSUITED ? mistake->failure.span.to - 1
                                                          : mistake->failure.at;
    json_t *stored = recall_store(parsing, "oops", &mistake->sentence);
    json_object_set_new(stored, "at", json_integer((json_int_t)at));
}

static Step repeat(Parsing *parsing, Attempt *attempt)
{
    if (recall_load(parsing, "again", &attempt->sentence))
        return STEP_READ_AGAIN;
    reply_as_error(parsing, "other", "There is nothing to repeat.");
    return STEP_DONE;
}

static Step amend(Parsing *parsing, Attempt *attempt)
{
    Sentence *sentence = &attempt->sentence;
    size_t from = 1 + sentence_has(sentence, 1, ",");
    Sentence mistaken;
    const json_t *stored = recall_load(parsing, "oops", &mistaken);
    size_t at = 0;
    if (!stored || !recall_position(stored, mistaken.count, &at)) {
        reply_as_error(parsing, "other", "There is nothing to correct.");
        return STEP_DONE;
    }
    if (from >= sentence->count) {
        Buffer *message = reply_as_error(parsing, "other",
                                         "Follow OOPS with the word that you meant instead of ");
        reply_add_quoted(message, sentence_words(&mistaken, (Span){ at, at + 1 }));
        buffer_add_char(message, '.');
        return STEP_DONE;
    }
    Slice meant = sentence_words(sentence, (Span){ from, sentence->count });
    *sentence = sentence_splice(parsing, &mistaken, (Span){ at, at + 1 }, meant);
    return STEP_READ_AGAIN;
}

static void fill_command(Command *command, const Sentence *sentence, const Reading *reading)
{
    command->verb = reading->line->verb;
    Span direction = reading_span(reading, TERM_DIRECTION);
    if (direction.to > direction.from)
        command->direction = reading->direction;
    Span number = reading_span(reading, TERM_NUMBER);
    command->has_number = number.to > number.from;
    command->number = command->has_number ? reading->number : 0;
    Span topic = reading_span(reading, TERM_TOPIC);
    if (topic.to > topic.from)
        buffer_add_slice(&command->topic, words_unquoted(sentence_passage(sentence, topic)));
}

static Step carry_out(Parsing *parsing, Attempt *attempt, const Reading *reading)
{
    Sentence *sentence = &attempt->sentence;
    if (attempt->may_rewrite && chain_spread(parsing, sentence, reading))
        return STEP_READ_AGAIN;
    if (attempt->is_corrected)
        offer_oops(parsing, &attempt->uncorrected);
    else
        recall_forget(parsing, "oops");
    recall_forget(parsing, "question");

    fill_command(&parsing->parsed->command, sentence, reading);
    if (!choice_settle(parsing, sentence, reading))
        return STEP_DONE;
    if (reading->has_gap)
        return question_fill_gap(parsing, sentence, reading) ? STEP_READ_AGAIN : STEP_DONE;

    parsing->parsed->kind = PARSED_COMMAND;
    recall_store(parsing, "again", sentence);
    recall_mentions(parsing, &parsing->parsed->command);
    return STEP_DONE;
}

/* A name on its own gets a nudge towards a verb. */
static bool explain_bare_name(Parsing *parsing, const Sentence *sentence)
{
    Failure unused;
    Span whole = { 0, sentence->count };
    const Mention *mention =
        phrase_read(parsing, sentence, whole, parsing_in_sight(parsing), &unused);
    if (!mention || mention->name_words == 0)
        return false;
    Buffer command = { 0 };
    buffer_add_text(&command, "examine ");
    buffer_add_slice(&command, sentence_words(sentence, whole));
    Slice example = slice_of(scratch_keep(&parsing->scratch, &command));
    Buffer *message = reply_as_error(parsing, "verb", "Start with what you want to do, as in “");
    reply_add_link(parsing, example, example);
    buffer_add_text(message, "”.");
    if (mention->matches.count == 1)
        parser_mention(parsing->play, parsing->memory, mention->matches.items[0].thing->entity);
    return true;
}

/* Without the unknown words before a name, if that is all that is wrong. */
static bool drop_unknown_words(Parsing *parsing, const Mistake *mistake, Sentence *shorter)
{
    if (mistake->failure.kind != FAILURE_WORD)
        return false;
    *shorter = sentence_splice(parsing, &mistake->sentence, mistake->failure.span, slice_of(""));
    Reading reading;
    Failure failure;
    return reading_find(parsing, shorter, mistake->from, &reading, &failure);
}

static void give_up(Parsing *parsing, const Mistake *mistake, const Sentence *likely)
{
    const Failure *failure = &mistake->failure;
    parsing->parsed->command.verb = failure->line ? failure->line->verb : NULL;
    offer_oops(parsing, mistake);
    if (mistake->from == 0 && order_refuse(parsing, &mistake->sentence))
        return;
    if (failure->kind == FAILURE_VERB && explain_bare_name(parsing, &mistake->sentence))
        return;
    Sentence shorter;
    if (!likely && drop_unknown_words(parsing, mistake, &shorter))
        likely = &shorter;
    reply_failure(parsing, &mistake->sentence, mistake->from, failure, likely);
}

static void answer_for_surroundings(Parsing *parsing, const Mistake *mistake)
{
    const char *part =
        mistake->from == 0 ? surroundings_examined(&mistake->sentence, &mistake->failure) : NULL;
    offer_oops(parsing, mistake);
    if (!part) {
        reply_only_scenery(parsing, sentence_words(&mistake->sentence, mistake->failure.span));
        return;
    }
    parsing->parsed->kind = PARSED_COMMAND;
    parsing->parsed->command.verb = "look_about";
    buffer_add_text(&parsing->parsed->command.topic, part);
    recall_forget(parsing, "question");
    recall_store(parsing, "again", &mistake->sentence);
}

static Step recover(Parsing *parsing, Attempt *attempt, const Order *order, const Failure *failure)
{
    Sentence *sentence = &attempt->sentence;
    Mistake mistake = { *sentence, order->command, *failure };
    if (!attempt->may_rewrite) {
        give_up(parsing, &mistake, NULL);
        return STEP_DONE;
    }
    bool has_verb = sentence_has_verb(sentence, order->command);
    if (phrasing_rewrite(parsing, sentence, order->command) ||
        (has_verb && chain_split(parsing, sentence, order->command)) ||
        surroundings_rewrite(parsing, sentence, failure))
        return STEP_READ_AGAIN;
    if (surroundings_include(parsing, sentence, failure)) {
        answer_for_surroundings(parsing, &mistake);
        return STEP_DONE;
    }

    Sentence corrected;
    Spelling spelling = spelling_correct(parsing, sentence, order->command, failure, &corrected);
    if (spelling == SPELLING_SURE) {
        if (!attempt->is_corrected)
            attempt->uncorrected = mistake;
        attempt->is_corrected = true;
        *sentence = corrected;
        return STEP_READ_AGAIN;
    }
    if (phrasing_supply_about(parsing, sentence, failure) ||
        (order->addressee && !has_verb && order_as_speech(parsing, sentence, order)))
        return STEP_READ_AGAIN;

    /* A guess at the verb that led nowhere was probably a wrong one. */
    if (attempt->is_corrected && attempt->uncorrected.failure.kind == FAILURE_VERB &&
        failure->kind == FAILURE_PARTIAL) {
        buffer_clear(&parsing->parsed->message);
        give_up(parsing, &attempt->uncorrected, NULL);
    } else {
        give_up(parsing, &mistake, spelling == SPELLING_LIKELY ? &corrected : NULL);
    }
    return STEP_DONE;
}

static Step read_sentence(Parsing *parsing, Attempt *attempt)
{
    Sentence *sentence = &attempt->sentence;
    start_afresh(parsing);
    if (sentence->count == 1 && sentence_has(sentence, 0, "again g"))
        return repeat(parsing, attempt);
    if (sentence_has(sentence, 0, "oops o"))
        return amend(parsing, attempt);

    Order order = order_find(parsing, sentence);
    if (order.addressee && order_as_conversation(parsing, sentence, &order))
        return STEP_READ_AGAIN;
    if (order.addressee && !order_address(parsing, sentence, &order))
        return STEP_DONE;

    Reading reading;
    Failure failure;
    if (reading_find(parsing, sentence, order.command, &reading, &failure))
        return carry_out(parsing, attempt, &reading);
    return recover(parsing, attempt, &order, &failure);
}

static void understand(Parsing *parsing, Sentence sentence)
{
    Attempt attempt = { .sentence = sentence };
    for (int rewrites = 0; rewrites <= REWRITES_MAX && attempt.sentence.count > 0; rewrites++) {
        attempt.may_rewrite = rewrites < REWRITES_MAX;
        if (read_sentence(parsing, &attempt) == STEP_DONE)
            return;
    }
    reply_as_error(parsing, "other", "I couldn't follow that. Try a verb and a thing or two.");
}

static void parse_line(Parsing *parsing, const char *line)
{
    Sentence sentence = chain_first(parsing, strcmp(line, "?") == 0 ? "help" : line);
    if (sentence.count == 0) {
        reply_as_error(parsing, "empty", "Type what you want to do, such as [look](look).");
    } else if (!sentence_has_verb(&sentence, 0) && phrasing_withdraws(&sentence)) {
        recall_forget(parsing, "question");
        reply_as_error(parsing, "other", "All right.");
    } else {
        question_take_answer(parsing, &sentence);
        understand(parsing, sentence);
    }
}

void parser_parse(const Grammar *grammar, Play *play, Entity *player, json_t *memory,
                  const char *line, Parsed *parsed)
{
    Parsing parsing = { grammar, play, player, player, memory, parsed };
    parsed->command.actor = player;
    parse_line(&parsing, line);
    if (parsed->kind != PARSED_COMMAND)
        buffer_clear(&parsed->rest);
    parsing_end(&parsing);
}
