#include "engines/story/parser/questions.h"

#include "engines/story/parser/recall.h"
#include "engines/story/parser/replies.h"

enum { CHOICES_SHOWN_MAX = 10 };

static json_t *open_question(Parsing *parsing, const Sentence *sentence, size_t at)
{
    parsing->parsed->kind = PARSED_QUESTION;
    json_t *question = recall_store(parsing, "question", sentence);
    json_object_set_new(question, "at", json_integer((json_int_t)at));
    if (parsing->parsed->rest.size > 0)
        json_object_set_new(question, "rest", json_string(buffer_text(&parsing->parsed->rest)));
    return question;
}

typedef struct {
    bool has_namesake;
    bool has_one_beside_it;
} Likeness;

/* NULL unless the player can see both. */
static Entity *seen_holder(Parsing *parsing, const Entity *thing)
{
    const Lexicon *in_sight = parsing_in_sight(parsing);
    Entity *holder = entity_holder(thing);
    return lexicon_thing(in_sight, thing) && lexicon_thing(in_sight, holder) ? holder : NULL;
}

static Likeness likeness_of(Parsing *parsing, Matches choices, const Thing *thing)
{
    Likeness likeness = { 0 };
    for (size_t i = 0; i < choices.count; i++) {
        const Thing *other = choices.items[i].thing;
        if (other == thing || strcmp(other->name, thing->name) != 0)
            continue;
        likeness.has_namesake = true;
        likeness.has_one_beside_it |=
            seen_holder(parsing, other->entity) == seen_holder(parsing, thing->entity);
    }
    return likeness;
}

static void add_whereabouts(Parsing *parsing, const Entity *thing)
{
    Buffer *message = &parsing->parsed->message;
    Entity *holder = seen_holder(parsing, thing);
    if (!holder)
        return;
    if (attribute_flag(parsing->play, holder, "animate"))
        buffer_printf(message, " that {the @%s} {has}", entity_id(holder));
    else
        buffer_printf(message, " %s {the @%s}",
                      attribute_flag(parsing->play, holder, "supporter") ? "on" : "in",
                      entity_id(holder));
}

/* Things of one name are told apart by where they are or, failing that, by their order. */
static void add_choice(Parsing *parsing, Matches choices, size_t index)
{
    const Thing *thing = choices.items[index].thing;
    Likeness likeness = likeness_of(parsing, choices, thing);
    Slice ordinal = words_ordinal_name(index + 1);
    Buffer label = { 0 };
    if (likeness.has_one_beside_it)
        buffer_printf(&label, "the %.*s ", (int)ordinal.size, ordinal.data);
    else if (!attribute_flag(parsing->play, thing->entity, "proper"))
        buffer_add_text(&label, "the ");
    buffer_add_text(&label, thing->name);
    reply_add_link(parsing, slice_of(scratch_keep(&parsing->scratch, &label)),
                   likeness.has_namesake ? ordinal : slice_of(thing->name));
    if (likeness.has_namesake && !likeness.has_one_beside_it)
        add_whereabouts(parsing, thing->entity);
}

void question_which(Parsing *parsing, const Sentence *sentence, const Term *slot, size_t at,
                    Matches choices)
{
    size_t shown = choices.count <= CHOICES_SHOWN_MAX ? choices.count : CHOICES_SHOWN_MAX - 1;
    Buffer *message = reply_line(parsing);
    buffer_add_text(message, "Which do you mean");
    for (size_t i = 0; i < shown; i++) {
        buffer_add_text(message, i + 1 == choices.count ? " or " : ", ");
        add_choice(parsing, choices, i);
        array_push(&parsing->parsed->choices, choices.items[i].thing->entity);
    }
    if (shown < choices.count)
        buffer_printf(message, " or one of %zu others", choices.count - shown);
    buffer_add_char(message, '?');

    json_t *ids = json_array();
    for (size_t i = 0; i < choices.count; i++)
        json_array_append_new(ids, json_string(entity_id(choices.items[i].thing->entity)));
    json_t *question = open_question(parsing, sentence, at);
    json_object_set_new(question, "choices", ids);
    if (slot->known)
        json_object_set_new(question, "known", json_true());
}

/* The words that the line has between the end of the sentence and the gap: "with ". */
static const char *lead_of(Parsing *parsing, const Reading *reading)
{
    Buffer lead = { 0 };
    for (size_t i = reading->terms_read; i < reading->gap; i++) {
        const Term *term = reading->line->terms[i];
        if (term->words.count > 0)
            buffer_printf(&lead, "%s ", term->words.items[0]->key);
    }
    return scratch_keep(&parsing->scratch, &lead);
}

static bool is_somebody_else(const Match *match, const void *context)
{
    const Parsing *parsing = context;
    Entity *entity = match->thing->entity;
    return entity != parsing->actor && !entities_have(&parsing->parsed->command.nouns, entity) &&
           (attribute_flag(parsing->play, entity, "animate") ||
            attribute_flag(parsing->play, entity, "speaker"));
}

/* With one other person here, that is who is spoken or given to; but not who is attacked. */
static bool is_addressee(const Reading *reading)
{
    const Line *line = reading->line;
    if (reading->gap == 0 || !term_wants_somebody(line->terms[reading->gap]))
        return false;
    const Term *before = line->terms[reading->gap - 1];
    return line_slot(line, TERM_TOPIC) ||
           (before->words.count > 0 && strcmp(before->words.items[0]->key, "to") == 0);
}

static Matches infer(Parsing *parsing, const Reading *reading)
{
    const Term *slot = reading->line->terms[reading->gap];
    if (!term_is_thing(slot))
        return (Matches){ 0 };
    Lexicon *lexicon = slot->known ? parsing_known(parsing) : parsing_in_sight(parsing);
    Entity *entity = verb_infers(parsing->play, &parsing->parsed->command,
                                 slot->kind == TERM_NOUN ? SLOT_NOUN : SLOT_SECOND);
    if (entity)
        return lexicon_only(lexicon, &parsing->scratch, entity);
    if (is_addressee(reading))
        return matches_where(&parsing->scratch, lexicon->everything, is_somebody_else, parsing);
    return (Matches){ 0 };
}

static const char *question_word(const Term *slot)
{
    if (slot->kind == TERM_DIRECTION)
        return "Which way";
    if (slot->kind == TERM_NUMBER)
        return "What number";
    return term_wants_somebody(slot) ? "Who" : "What";
}

/* The question names the thing, so the answer must not change which it is. Of identical things any
 * will do, and AGAIN should be free to use the next. */
static void pin_settled(Parsing *parsing, Sentence *sentence, const Reading *reading, TermKind kind,
                        Entity *thing)
{
    if (!thing || *attribute_text(parsing->play, thing, "plural_name"))
        return;
    Lexicon *lexicon = parsing_lexicon(parsing, line_slot(reading->line, kind));
    sentence_pin(parsing, sentence, reading_span(reading, kind).from,
                 lexicon_only(lexicon, &parsing->scratch, thing), false);
}

static void ask_for_gap(Parsing *parsing, Sentence *sentence, const Reading *reading)
{
    const Command *command = &parsing->parsed->command;
    if (command->nouns.count == 1 && !command->is_list)
        pin_settled(parsing, sentence, reading, TERM_NOUN, command->nouns.items[0]);
    pin_settled(parsing, sentence, reading, TERM_SECOND, command->second);

    const Term *slot = reading->line->terms[reading->gap];
    Buffer *message = reply_line(parsing);
    buffer_printf(message, "%s do you want ", question_word(slot));
    if (parsing->actor != parsing->player)
        buffer_printf(message, "{the @%s} ", entity_id(parsing->actor));
    buffer_add_text(message, "to ");
    reply_add_command(parsing, sentence, reading, reading->gap);
    buffer_add_char(message, '?');

    json_t *question = open_question(parsing, sentence, reading->spans[reading->gap].from);
    static const char *const gaps[] = {
        [TERM_NOUN] = "thing",  [TERM_SECOND] = "thing",  [TERM_DIRECTION] = "direction",
        [TERM_TOPIC] = "topic", [TERM_NUMBER] = "number",
    };
    json_object_set_new(question, "gap", json_string(gaps[slot->kind]));
    json_object_set_new(question, "lead", json_string(lead_of(parsing, reading)));
}

bool question_fill_gap(Parsing *parsing, Sentence *sentence, const Reading *reading)
{
    Matches obvious = infer(parsing, reading);
    if (obvious.count != 1) {
        ask_for_gap(parsing, sentence, reading);
        return false;
    }
    const char *lead = lead_of(parsing, reading);
    Buffer words = { 0 };
    buffer_printf(&words, "%sit", lead);
    Span gap = reading->spans[reading->gap];
    size_t count_before = sentence->count;
    *sentence =
        sentence_splice(parsing, sentence, gap, slice_of(scratch_keep(&parsing->scratch, &words)));
    sentence_pin(parsing, sentence, gap.from + sentence->count - count_before - 1, obvious, false);

    reply_note_thing(reply_lasting_note(parsing), lead, obvious.items[0].thing->entity);
    return true;
}
