#include "engines/story/parser/replies.h"

#include "base/text.h"

enum { QUOTED_BYTES_MAX = 100 };

static Buffer *on_new_line(Buffer *message)
{
    if (message->size > 0)
        buffer_add_text(message, "{br}");
    return message;
}

Buffer *reply_line(Parsing *parsing)
{
    return on_new_line(&parsing->parsed->message);
}

Buffer *reply_lasting_note(Parsing *parsing)
{
    return on_new_line(&parsing->notes);
}

/* Adds the player's or the story's words as plain text, cut short if there are very many. */
static void add_plain(Buffer *message, Slice text)
{
    char shown[QUOTED_BYTES_MAX + 1];
    text_copy(shown, text.size < sizeof shown ? text.size + 1 : sizeof shown, text.data);
    markup_escape(message, shown);
    if (text.size >= sizeof shown)
        buffer_add_text(message, "…");
}

void reply_add_quoted(Buffer *message, Slice text)
{
    buffer_add_text(message, "“");
    add_plain(message, text);
    buffer_add_text(message, "”");
}

void reply_add_link(Parsing *parsing, Slice label, Slice command)
{
    Buffer *message = &parsing->parsed->message;
    buffer_add_char(message, '[');
    add_plain(message, label);
    buffer_add_text(message, "](");

    /* The parser reads these as spaces anyway, and here they would be markup. */
    for (size_t i = 0; i < command.size; i++)
        buffer_add(message, strchr("()[]{}*\\", command.data[i]) ? " " : &command.data[i], 1);
    buffer_add_char(message, ')');
}

static void add_thing(Buffer *message, const Entity *thing)
{
    buffer_printf(message, "{the @%s}", entity_id(thing));
}

void reply_note_thing(Buffer *message, const char *lead, const Entity *thing)
{
    buffer_add_char(message, '(');
    markup_escape(message, lead);
    add_thing(message, thing);
    buffer_add_char(message, ')');
}

/* The verb as it was typed, unless that was an abbreviation. */
static void add_verb(Buffer *message, const Line *line, const char *typed)
{
    if (strlen(typed) > 1) {
        markup_escape(message, typed);
        return;
    }
    const Term *term = line->terms[0];
    const char *plain = term->words.count > 0 ? term->words.items[0]->key : "";
    markup_escape(message, strlen(plain) > 1 ? plain : line->verb);
}

static void add_slot(Parsing *parsing, const Term *slot, Slice typed)
{
    Buffer *message = &parsing->parsed->message;
    const Command *command = &parsing->parsed->command;
    Entity *thing = slot->kind == TERM_SECOND ? command->second : NULL;
    if (slot->kind == TERM_NOUN && command->nouns.count == 1)
        thing = command->nouns.items[0];

    if (thing == parsing->player && parsing->actor == thing)
        buffer_add_text(message, "yourself");
    else if (thing)
        add_thing(message, thing);
    else if (slot->kind == TERM_NOUN)
        buffer_add_text(message, "them");
    else
        add_plain(message, typed);
}

void reply_add_command(Parsing *parsing, const Sentence *sentence, const Reading *reading,
                       size_t end)
{
    Buffer *message = &parsing->parsed->message;
    for (size_t i = 0; i < end; i++) {
        const Term *term = reading->line->terms[i];
        Span span = reading->spans[i];
        if (i > 0)
            buffer_add_char(message, ' ');
        if (term->kind != TERM_WORD)
            add_slot(parsing, term, sentence_words(sentence, span));
        else if (i == 0)
            add_verb(message, reading->line, sentence->words[span.from].key);
        else if (i < reading->terms_read)
            markup_escape(message, sentence->words[span.to - 1].key);
        else if (term->words.count > 0)
            markup_escape(message, term->words.items[0]->key);
    }
}

Buffer *reply_as_error(Parsing *parsing, const char *error, const char *markup)
{
    parsing->parsed->kind = PARSED_ERROR;
    parsing->parsed->error = error;
    Buffer *message = reply_line(parsing);
    buffer_add_text(message, markup);
    return message;
}

void reply_too_few(Parsing *parsing, int64_t wanted, size_t present)
{
    if (wanted < 1)
        reply_as_error(parsing, "other", "That would be none at all.");
    else if (present == 1)
        reply_as_error(parsing, "other", "There is only one of those here.");
    else
        buffer_printf(reply_as_error(parsing, "other", ""), "There are only %zu of those here.",
                      present);
}

void reply_nothing(Parsing *parsing, const Sentence *sentence, const Reading *reading,
                   bool has_exceptions)
{
    const Term *slot = line_slot(reading->line, TERM_NOUN);
    const Entity *second = parsing->parsed->command.second;
    Buffer *message = reply_as_error(parsing, "other", "");
    if (slot->held)
        buffer_printf(message, "{The @%s} {has} nothing ", entity_id(parsing->actor));
    else
        buffer_add_text(message, "There is nothing ");
    buffer_add_text(message, has_exceptions ? "else to " : "to ");

    size_t before = 0;
    while (reading->line->terms[before] != slot)
        before++;
    reply_add_command(parsing, sentence, reading, before);
    if (before + 1 < reading->terms_read && reading->line->terms[before + 1]->kind == TERM_WORD) {
        buffer_add_char(message, ' ');
        add_plain(message, sentence_words(sentence, reading->spans[before + 1]));
        if (second) {
            buffer_add_char(message, ' ');
            add_thing(message, second);
        }
    }
    buffer_add_char(message, '.');
}

static const char *placeholder(const Term *term)
{
    switch (term->kind) {
    case TERM_WORD:
        return term->words.count > 0 ? term->words.items[0]->key : "";
    case TERM_NOUN:
    case TERM_SECOND:
        return term_wants_somebody(term) ? "*someone*" : "*something*";
    case TERM_DIRECTION:
        return "*a direction*";
    case TERM_NUMBER:
        return "*a number*";
    case TERM_TOPIC:
        break;
    }
    return "*something*";
}

static void add_usage(Buffer *message, const Line *line, const char *typed_verb)
{
    buffer_add_text(message, " Try “");
    add_verb(message, line, typed_verb);
    for (size_t i = 1; i < line->count; i++)
        buffer_printf(message, " %s", placeholder(line->terms[i]));
    buffer_add_text(message, "”.");
}

static void explain_partial(Parsing *parsing, const Sentence *sentence, size_t from,
                            const Failure *failure, bool has_suggestion)
{
    Slice understood = sentence_words(sentence, (Span){ 0, failure->at });
    Buffer *message = reply_as_error(parsing, "partial", "");
    if (failure->at == sentence->count) {
        buffer_add_text(message, "That seems to be only part of a command.");
    } else {
        buffer_add_text(message, "I understood only as far as “");
        if (failure->could_end)
            reply_add_link(parsing, understood, understood);
        else
            add_plain(message, understood);
        buffer_add_text(message, "”, and not ");
        reply_add_quoted(message, sentence_words(sentence, (Span){ failure->at, sentence->count }));
        buffer_add_char(message, '.');
    }
    if (!failure->could_end && !has_suggestion && failure->line->terms[0]->kind == TERM_WORD)
        add_usage(message, failure->line, sentence->words[from].key);
}

static void explain_quoting(Parsing *parsing, const char *error, const char *before, Slice words,
                            const char *after)
{
    Buffer *message = reply_as_error(parsing, error, before);
    reply_add_quoted(message, words);
    buffer_add_text(message, after);
}

void reply_only_scenery(Parsing *parsing, Slice words)
{
    explain_quoting(parsing, "other", "You needn't worry about the ", words, " just now.");
}

static void explain_gone(Parsing *parsing, const Entity *thing)
{
    Buffer *message = reply_as_error(parsing, "absent", "You can no longer see ");
    if (thing)
        add_thing(message, thing);
    buffer_add_text(message, thing ? "." : "what that referred to.");
}

static void explain_unsuited(Parsing *parsing, const Failure *failure)
{
    Buffer *message = reply_as_error(parsing, "other", "You can't do that with ");
    if (failure->thing == parsing->player)
        buffer_add_text(message, "yourself");
    else
        add_thing(message, failure->thing);
    buffer_add_char(message, '.');
}

static void explain_verb(Parsing *parsing, Slice word, bool has_suggestion)
{
    const Headword *help = grammar_find(parsing->grammar, "help");
    bool offers_help = !has_suggestion && help && help->begins_command;
    explain_quoting(parsing, "verb", "I don't know the verb ", word,
                    offers_help ? ". Type [help](help) to see what you can do." : ".");
}

static void explain(Parsing *parsing, const Sentence *sentence, size_t from, const Failure *failure,
                    bool has_suggestion)
{
    Slice words = sentence_words(sentence, failure->span);
    bool is_afar = failure->slot && failure->slot->known;
    switch (failure->kind) {
    case FAILURE_VERB:
        explain_verb(parsing, sentence_words(sentence, (Span){ from, from + 1 }), has_suggestion);
        break;
    case FAILURE_PARTIAL:
        explain_partial(parsing, sentence, from, failure, has_suggestion);
        break;
    case FAILURE_ABSENT:
        explain_quoting(parsing, "absent",
                        is_afar ? "You don't know of any " : "You can't see any ", words,
                        is_afar ? "." : " here.");
        break;
    case FAILURE_WORD:
        explain_quoting(parsing, "word",
                        failure->span.to - failure->span.from > 1 ? "I don't know the words "
                                                                  : "I don't know the word ",
                        words, " for anything here.");
        break;
    case FAILURE_UNSET:
        explain_quoting(parsing, "other", "I'm not sure what ", words, " refers to.");
        break;
    case FAILURE_GONE:
        explain_gone(parsing, failure->thing);
        break;
    case FAILURE_UNSUITED:
        explain_unsuited(parsing, failure);
        break;
    }
}

void reply_failure(Parsing *parsing, const Sentence *sentence, size_t from, const Failure *failure,
                   const Sentence *likely)
{
    explain(parsing, sentence, from, failure, likely != NULL);
    if (!likely)
        return;
    Slice command = sentence_passage(likely, (Span){ 0, likely->count });
    buffer_add_text(&parsing->parsed->message, " Did you mean “");
    reply_add_link(parsing, command, command);
    buffer_add_text(&parsing->parsed->message, "”?");
}
