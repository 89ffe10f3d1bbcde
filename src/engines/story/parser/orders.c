#include "engines/story/parser/orders.h"

#include "engines/story/parser/choice.h"
#include "engines/story/parser/replies.h"

/* The words that would name the addressee, if the sentence has the shape of an order. */
static bool find_address(const Sentence *sentence, Span *address)
{
    bool is_told = sentence_has(sentence, 0, "tell ask order command instruct");
    size_t limit = sentence->count < NAME_WORDS_MAX ? sentence->count : NAME_WORDS_MAX;
    address->from = is_told;
    address->to = sentence_find(sentence, (Span){ is_told, limit }, is_told ? "to" : ",");
    if (address->to <= address->from || address->to == limit || address->to + 1 == sentence->count)
        return false;
    return !is_told || sentence_has_verb(sentence, address->to + 1) ||
           sentence_has(sentence, address->to + 1, "please");
}

static bool is_animate(const Match *match, const void *context)
{
    const Parsing *parsing = context;
    return attribute_flag(parsing->play, match->thing->entity, "animate");
}

Order order_find(Parsing *parsing, const Sentence *sentence)
{
    Span address;
    if (!find_address(sentence, &address))
        return (Order){ 0 };
    Failure unused;
    Mention *mention = phrase_read(parsing, sentence, address, parsing_in_sight(parsing), &unused);
    if (!mention || mention->next || mention->amount == AMOUNT_ALL)
        return (Order){ 0 };
    mention->matches = matches_where(&parsing->scratch, mention->matches, is_animate, parsing);

    /* NORTH, EAST is a walk, even in the company of the north wind. */
    bool is_chain = address.from == 0 && sentence_has_verb(sentence, 0) &&
                    !(matches_senses(mention->matches) & SENSE_HEAD);
    return mention->matches.count > 0 && !is_chain ? (Order){ mention, address.to + 1 }
                                                   : (Order){ 0 };
}

bool order_address(Parsing *parsing, const Sentence *sentence, const Order *order)
{
    static const Term anybody = { .kind = TERM_SECOND };
    Entity *actor = choice_one(parsing, sentence, &anybody, order->addressee);
    if (actor)
        parsing->actor = parsing->parsed->command.actor = actor;
    return actor != NULL;
}

static bool rewrite(Parsing *parsing, Sentence *sentence, const Order *order, const char *verb,
                    size_t topic_from)
{
    const Headword *word = grammar_find(parsing->grammar, verb);
    if (!word || !word->begins_command || topic_from >= sentence->count)
        return false;
    Slice topic = words_unquoted(sentence_passage(sentence, (Span){ topic_from, sentence->count }));
    bool is_asking = strcmp(verb, "ask") == 0;
    Buffer text = { 0 };
    buffer_printf(&text, is_asking ? "ask it about %.*s" : "say \"%.*s\" to it", (int)topic.size,
                  topic.data);
    *sentence = sentence_of(parsing, slice_of(scratch_keep(&parsing->scratch, &text)));
    sentence_pin(parsing, sentence, is_asking ? 1 : sentence->count - 1, order->addressee->matches,
                 false);
    return true;
}

bool order_as_conversation(Parsing *parsing, Sentence *sentence, const Order *order)
{
    size_t at = order->command;
    if (sentence_has(sentence, at, "hello hi yes no sorry thanks bye goodbye") &&
        at + 1 == sentence->count)
        return rewrite(parsing, sentence, order, "say", at);
    if (sentence_has(sentence, at, "tell") && sentence_has(sentence, at + 1, "me us") &&
        sentence_has(sentence, at + 2, "about"))
        return rewrite(parsing, sentence, order, "ask", at + 3);
    if (sentence_has(sentence, at, "what who where") &&
        sentence_has(sentence, at + 1, "is are about"))
        return rewrite(parsing, sentence, order, "ask", at + 2);
    return false;
}

bool order_as_speech(Parsing *parsing, Sentence *sentence, const Order *order)
{
    return rewrite(parsing, sentence, order, "say", order->command);
}

bool order_refuse(Parsing *parsing, const Sentence *sentence)
{
    Span address;
    if (!find_address(sentence, &address) || !sentence_has_verb(sentence, address.to + 1) ||
        (address.from == 0 && sentence_has_verb(sentence, 0)))
        return false;
    Failure failure = { 0 };
    const Mention *mention =
        phrase_read(parsing, sentence, address, parsing_in_sight(parsing), &failure);
    if (mention && !mention->next && mention->amount == AMOUNT_ONE)
        buffer_printf(reply_as_error(parsing, "other", ""), "You can't give orders to {the @%s}.",
                      entity_id(mention->matches.items[0].thing->entity));
    else if (mention)
        reply_as_error(parsing, "other", "You can give orders to only one person at a time.");
    else if (failure.kind != FAILURE_PARTIAL)
        reply_failure(parsing, sentence, 0, &failure, NULL);
    return mention || failure.kind != FAILURE_PARTIAL;
}
