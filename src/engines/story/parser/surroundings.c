#include "engines/story/parser/surroundings.h"

static const char WAYS[] =
    "stairs stair staircase stairway steps ladder slope hill path trail road "
    "street lane corridor passage hallway tunnel";

static bool text_has_word(const char *text, const char *key)
{
    WordScanner scanner = { .text = text };
    bool found = false;
    while (!found && words_next(&scanner))
        found = strcmp(scanner.key.data, key) == 0;
    words_end(&scanner);
    return found;
}

/* NULL in the dark, where neither its name nor its description has been shown. */
static Entity *room_in_sight(const Parsing *parsing)
{
    if (!scope_has_light(parsing->play, parsing->player))
        return NULL;
    return scope_room(parsing->play, parsing->player);
}

static bool names_the_room(const Parsing *parsing, const Sentence *sentence, Span span)
{
    Entity *room = room_in_sight(parsing);
    const char *name = room ? attribute_text(parsing->play, room, "name") : "";
    for (size_t at = span.from; at < span.to; at++) {
        if (!text_has_word(name, sentence->words[at].key))
            return false;
    }
    return true;
}

static bool rewrite_as_drop(Parsing *parsing, Sentence *sentence, const Failure *failure)
{
    size_t on = sentence_find(sentence, (Span){ 0, failure->at }, "on onto");
    if (failure->slot->kind != TERM_SECOND || on == failure->at ||
        !sentence_has(sentence, 0, "put drop place set lay leave") ||
        !sentence_has(sentence, failure->at, "floor ground"))
        return false;
    Sentence shorter =
        sentence_head(parsing, sentence, on - sentence_has(sentence, on - 1, "down"));
    *sentence = sentence_splice(parsing, &shorter, (Span){ 0, 1 }, slice_of("drop"));
    return true;
}

static bool rewrite_as_look(Parsing *parsing, Sentence *sentence, const Failure *failure)
{
    if (!sentence_has(sentence, 0, "x examine look l describe inspect") ||
        failure->slot->kind != TERM_NOUN || parsing->actor != parsing->player)
        return false;
    const Headword *last = sentence->words[sentence->count - 1].headword;
    bool is_way = last && last->direction && failure->span.from + 1 == sentence->count;
    if (is_way ? sentence_has(sentence, 0, "look") && sentence->count == 2
               : !names_the_room(parsing, sentence, failure->span))
        return false;
    Span replaced = { 0, is_way ? failure->span.from : sentence->count };
    *sentence = sentence_splice(parsing, sentence, replaced, slice_of("look"));
    return true;
}

/* Without a thing of that name, these are only a way of saying the rest. */
static bool rewrite_without_place(Parsing *parsing, Sentence *sentence, const Failure *failure)
{
    size_t last = sentence->count - 1;
    const Headword *second = sentence->words[1].headword;
    bool goes = sentence_has(sentence, 0, "go walk run climb") && second && second->direction &&
                sentence_has(sentence, last, WAYS);
    bool is_grounded = sentence_has(sentence, 0, "sit lie sleep rest dig jump") &&
                       failure->slot->kind == TERM_NOUN &&
                       sentence_has(sentence, last, "floor ground");
    if (goes || is_grounded)
        *sentence = sentence_head(parsing, sentence, goes ? 2 : 1);
    return goes || is_grounded;
}

bool surroundings_rewrite(Parsing *parsing, Sentence *sentence, const Failure *failure)
{
    return failure->kind == FAILURE_ABSENT && failure->span.to == sentence->count &&
           (rewrite_as_look(parsing, sentence, failure) ||
            rewrite_as_drop(parsing, sentence, failure) ||
            rewrite_without_place(parsing, sentence, failure));
}

const char *surroundings_examined(const Sentence *sentence, const Failure *failure)
{
    size_t last = sentence->count - 1;
    if (failure->span.to != sentence->count ||
        !words_include("examine search", failure->line->verb))
        return NULL;
    if (sentence_has(sentence, last, "floor ground"))
        return "floor";
    if (sentence_has(sentence, last, "ceiling sky"))
        return "above";
    return sentence_has(sentence, last, "wall walls") ? "walls" : NULL;
}

/* What a reader sees of it: ids in braces and the commands of links are not shown. */
static const char *shown_of(Parsing *parsing, const char *markup)
{
    Buffer shown = { 0 };
    while (*markup) {
        bool is_command = markup[0] == ']' && markup[1] == '(';
        if (is_command || *markup == '{') {
            markup += strcspn(markup, is_command ? ")" : "}");
            buffer_add_char(&shown, ' ');
        } else {
            buffer_add_char(&shown, *markup++);
        }
    }
    return scratch_keep(&parsing->scratch, &shown);
}

bool surroundings_include(Parsing *parsing, const Sentence *sentence, const Failure *failure)
{
    if (failure->kind != FAILURE_ABSENT || !failure->slot || failure->slot->known)
        return false;
    const Word *head = &sentence->words[failure->span.to - 1];
    if (lexicon_find(parsing_in_sight(parsing), &parsing->scratch, head->key).count > 0)
        return false;
    Entity *room = room_in_sight(parsing);
    if (!room)
        return false;
    const char *description = attribute_written_text(parsing->play, room, "description");
    bool is_there = words_include("floor ground wall walls ceiling sky air", head->key) ||
                    text_has_word(shown_of(parsing, description), head->key);
    return is_there && !parsing_is_familiar(parsing, head->headword);
}
