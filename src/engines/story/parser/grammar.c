#include "engines/story/parser/grammar.h"

#include <stdlib.h>

#include "engines/story/parser/words.h"

static Headword *intern(Grammar *grammar, const char *key)
{
    Headword *word = map_get(&grammar->by_key, slice_of(key));
    if (word)
        return word;
    word = memory_new(sizeof *word);
    word->key = memory_copy_text(key);
    map_put(&grammar->by_key, slice_of(word->key), word);
    array_push(&grammar->headwords, word);
    return word;
}

static void use_in_commands(Grammar *grammar, Headword *word, bool is_first)
{
    if (!word->begins_command && !word->follows_verb)
        array_push(&grammar->command_words, word);
    word->begins_command |= is_first;
    word->follows_verb |= !is_first;
}

Grammar *grammar_new(void)
{
    static const char *const own_verbs[] = { "again", "g", "oops", "o" };
    Grammar *grammar = memory_new(sizeof *grammar);
    for (size_t i = 0; i < COUNT_OF(own_verbs); i++)
        use_in_commands(grammar, intern(grammar, own_verbs[i]), true);
    return grammar;
}

static void term_free(Term *term)
{
    for (size_t i = 0; i < term->guides.count; i++)
        free(term->guides.items[i].attribute);
    free(term->guides.items);
    free(term->words.items);
    free(term);
}

void grammar_free(Grammar *grammar)
{
    if (!grammar)
        return;
    for (size_t i = 0; i < grammar->headwords.count; i++) {
        free(grammar->headwords.items[i]->key);
        free(grammar->headwords.items[i]->ids.items);
        free(grammar->headwords.items[i]->direction);
        free(grammar->headwords.items[i]);
    }
    for (size_t i = 0; i < grammar->terms.count; i++)
        term_free(grammar->terms.items[i]);
    for (size_t i = 0; i < grammar->texts.count; i++)
        free(grammar->texts.items[i]);
    map_free(&grammar->by_key, NULL);
    free(grammar->changeable.items);
    free(grammar->headwords.items);
    free(grammar->command_words.items);
    free(grammar->terms.items);
    free(grammar->texts.items);
    free(grammar->lines.items);
    free(grammar);
}

const Headword *grammar_find(const Grammar *grammar, const char *key)
{
    return map_get(&grammar->by_key, slice_of(key));
}

bool term_has_word(const Term *term, const Headword *word)
{
    for (size_t i = 0; i < term->words.count; i++) {
        if (term->words.items[i] == word)
            return true;
    }
    return false;
}

bool term_wants_somebody(const Term *term)
{
    for (size_t i = 0; i < term->guides.count; i++) {
        if (words_include("animate speaker", term->guides.items[i].attribute))
            return true;
    }
    return false;
}

const Term *line_slot(const Line *line, TermKind kind)
{
    for (size_t i = 0; i < line->count; i++) {
        if (line->terms[i]->kind == kind)
            return line->terms[i];
    }
    return NULL;
}

/* Takes what comes before the next `separator` off the front of `text`; empty at its end. */
static Slice next_part(Slice *text, char separator)
{
    for (; text->size > 0 && text->data[0] == separator; text->size--)
        text->data++;
    const char *end = memchr(text->data, separator, text->size);
    Slice part = { text->data, end ? (size_t)(end - text->data) : text->size };
    *text = (Slice){ text->data + part.size, text->size - part.size };
    return part;
}

/* One word, even if it is written with a hyphen. NULL if it is only punctuation. */
static Headword *intern_written(Grammar *grammar, Slice written)
{
    char *text = memory_copy(written.data, written.size);
    WordScanner scanner = { .text = text };
    Buffer key = { 0 };
    while (words_next(&scanner)) {
        if (!words_include(", .", scanner.key.data))
            buffer_add_text(&key, scanner.key.data);
    }
    Headword *word = key.size ? intern(grammar, buffer_text(&key)) : NULL;
    buffer_free(&key);
    words_end(&scanner);
    free(text);
    return word;
}

static void read_alternatives(Grammar *grammar, Slice text, bool is_first, Term *term)
{
    for (Slice part = next_part(&text, '/'); part.size; part = next_part(&text, '/')) {
        Headword *word = intern_written(grammar, part);
        if (!word)
            continue;
        use_in_commands(grammar, word, is_first);
        array_push(&term->words, word);
    }
}

static void read_guide(Slice text, Term *term)
{
    bool *const flags[] = { &term->many, &term->held, &term->loose, &term->inside, &term->known };
    bool is_required = text.data[text.size - 1] == '!';
    char *name = memory_copy(text.data, text.size - is_required);
    size_t place = words_place("many held loose inside known", name);
    if (place) {
        *flags[place - 1] = true;
        free(name);
    } else {
        array_push(&term->guides, (Guide){ name, is_required });
    }
}

static bool read_slot(Slice text, const Line *line, Term *term, Error *err)
{
    Slice written = next_part(&text, ' ');
    char *name = memory_copy(written.data, written.size);
    term->kind = (TermKind)words_place("noun second direction topic number", name);
    free(name);
    if (term->kind == TERM_WORD)
        return fail(err, ERR_INVALID, "a slot is noun, second, direction, topic or number");
    if (line_slot(line, term->kind))
        return fail(err, ERR_INVALID, "it has [%.*s] twice", (int)written.size, written.data);

    for (Slice part = next_part(&text, ' '); part.size; part = next_part(&text, ' ')) {
        if (!term_is_thing(term))
            return fail(err, ERR_INVALID, "only [noun] and [second] take words after their names");
        read_guide(part, term);
    }
    if (term->many && term->kind != TERM_NOUN)
        return fail(err, ERR_INVALID, "only [noun] can be `many`");
    return true;
}

static bool read_term(Grammar *grammar, const char **text, Line *line, Error *err)
{
    if (line->count == LINE_TERMS_MAX)
        return fail(err, ERR_INVALID, "it has more than %d words and slots", LINE_TERMS_MAX);
    Term *term = memory_new(sizeof *term);
    array_push(&grammar->terms, term);

    bool is_slot = **text == '[';
    Slice written = { *text + is_slot, strcspn(*text + is_slot, is_slot ? "[]" : " []") };
    *text = written.data + written.size;
    if (is_slot != (**text == ']'))
        return fail(err, ERR_INVALID, "its brackets do not pair up");
    *text += is_slot;

    if (!is_slot)
        read_alternatives(grammar, written, line->count == 0, term);
    else if (!read_slot(written, line, term, err))
        return false;
    line->terms[line->count++] = term;
    return true;
}

static bool is_particle(const Term *term)
{
    return term->words.count > 0 &&
           words_include("up down on off out away over back", term->words.items[0]->key);
}

/* "pick up [noun]" gives "pick [noun] up", and the other way round. */
static void derive_moved_particle(Grammar *grammar, Line line)
{
    if (line.count < 3 || line.terms[0]->kind != TERM_WORD)
        return;
    if (line.count > 3 && line.terms[3]->kind != TERM_WORD)
        return;
    const Term *early = line.terms[1];
    const Term *late = line.terms[2];
    if ((is_particle(early) && term_is_thing(late)) ||
        (term_is_thing(early) && is_particle(late))) {
        line.terms[1] = late;
        line.terms[2] = early;
        line.is_derived = true;
        array_push(&grammar->lines, line);
    }
}

bool grammar_add_line(Grammar *grammar, const char *verb, const char *text, Error *err)
{
    char *name = memory_copy_text(verb);
    array_push(&grammar->texts, name);
    Line line = { .verb = name };
    for (const char *rest = text + strspn(text, " "); *rest; rest += strspn(rest, " ")) {
        if (!read_term(grammar, &rest, &line, err))
            return fail(err, ERR_INVALID, "The line \"%.120s\" cannot be used: %s.", text,
                        err->message);
    }
    if (line.count == 0)
        return fail(err, ERR_INVALID, "The verb \"%s\" has an empty line.", verb);
    array_push(&grammar->lines, line);
    derive_moved_particle(grammar, line);
    return true;
}

static void add_direction_word(Grammar *grammar, const char *direction, Slice written)
{
    Headword *word = intern_written(grammar, written);
    if (!word)
        return;
    free(word->direction);
    word->direction = memory_copy_text(direction);
    use_in_commands(grammar, word, true);
    use_in_commands(grammar, word, false);
}

void grammar_add_direction(Grammar *grammar, const char *direction, const char *words)
{
    add_direction_word(grammar, direction, slice_of(direction));
    Slice rest = slice_of(words);
    for (Slice part = next_part(&rest, ' '); part.size; part = next_part(&rest, ' '))
        add_direction_word(grammar, direction, part);
}

void grammar_add_words(Grammar *grammar, const char *words, const char *id)
{
    char *kept_id = id ? memory_copy_text(id) : NULL;
    array_push(&grammar->texts, kept_id);
    if (id && !words[0])
        array_push(&grammar->changeable, kept_id);
    WordScanner scanner = { .text = words };
    while (words_next(&scanner)) {
        Headword *word = intern(grammar, scanner.key.data);
        if (id)
            array_push(&word->ids, kept_id);
        else
            word->names_a_kind = true;
    }
    words_end(&scanner);
}

void grammar_list_first_words(const Grammar *grammar, WordVisitor *visit, void *context)
{
    for (size_t i = 0; i < grammar->command_words.count; i++) {
        if (grammar->command_words.items[i]->begins_command)
            visit(context, grammar->command_words.items[i]->key);
    }
}
