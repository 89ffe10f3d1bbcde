#include "engines/story/parser/parsing.h"

#include <stdlib.h>

#include "engines/story/parser/slips.h"

void parsing_end(Parsing *parsing)
{
    for (size_t i = 0; i < parsing->lexicons.count; i++)
        lexicon_free(parsing->lexicons.items[i]);
    free(parsing->lexicons.items);
    scratch_free(&parsing->scratch);
    buffer_free(&parsing->notes);
}

void parsing_do_next(Parsing *parsing, Slice commands)
{
    if (commands.size == 0)
        return;
    Buffer *rest = &parsing->parsed->rest;
    Buffer joined = { 0 };
    buffer_add_slice(&joined, commands);
    if (rest->size > 0)
        buffer_printf(&joined, ". %s", buffer_text(rest));
    buffer_free(rest);
    *rest = joined;
}

/* Takes `entities`. */
static Lexicon *make_lexicon(Parsing *parsing, Entities entities)
{
    Lexicon *lexicon = lexicon_new(parsing->play, &entities);
    free(entities.items);
    array_push(&parsing->lexicons, lexicon);
    return lexicon;
}

static Lexicon *players_lexicon(Parsing *parsing, bool with_known)
{
    Entities entities = { 0 };
    scope_collect(parsing->play, parsing->player, &entities);
    if (with_known)
        scope_collect_known(parsing->play, parsing->player, &entities);
    return make_lexicon(parsing, entities);
}

/* What only the actor can see stays out, or an order would be a way to search their pockets. */
static Lexicon *shared_lexicon(Parsing *parsing)
{
    Entities scope = { 0 };
    scope_collect(parsing->play, parsing->actor, &scope);
    size_t count = 0;
    for (size_t i = 0; i < scope.count; i++) {
        if (lexicon_thing(parsing->in_sight, scope.items[i]))
            scope.items[count++] = scope.items[i];
    }
    scope.count = count;
    return make_lexicon(parsing, scope);
}

Lexicon *parsing_in_sight(Parsing *parsing)
{
    if (!parsing->in_sight)
        parsing->in_sight = players_lexicon(parsing, false);
    if (parsing->actor == parsing->player)
        return parsing->in_sight;

    if (parsing->shared_with != parsing->actor) {
        parsing->shared = shared_lexicon(parsing);
        parsing->shared_with = parsing->actor;
    }
    return parsing->shared;
}

Lexicon *parsing_known(Parsing *parsing)
{
    if (!parsing->known)
        parsing->known = players_lexicon(parsing, true);
    return parsing->known;
}

static Entity *find_seen(const Parsing *parsing, const char *id)
{
    Entity *entity = play_find(parsing->play, id);
    return entity && scope_is_known(parsing->player, entity) ? entity : NULL;
}

/* A word as common as "room" adds nothing, and is left to the rest of the name. */
static void add_seen(const Parsing *parsing, const Headword *word, Entities *entities)
{
    enum { NAMED_MAX = 100 };
    size_t start = entities->count;
    for (size_t i = 0; i < word->ids.count; i++) {
        Entity *entity = find_seen(parsing, word->ids.items[i]);
        if (entity)
            array_push(entities, entity);
        if (entities->count > start + NAMED_MAX) {
            entities->count = start;
            return;
        }
    }
}

void parsing_recall(Parsing *parsing, const Headword *const *words, size_t count)
{
    Entities entities = { 0 };
    scope_collect(parsing->play, parsing->player, &entities);
    for (size_t i = 0; i < count; i++)
        add_seen(parsing, words[i], &entities);
    parsing->recalled = make_lexicon(parsing, entities);
}

/* Near enough for a plural or a slip. */
static bool is_near(const char *typed, const char *word)
{
    enum { STEM_MIN = 2, ENDING_MAX = 3 };
    size_t length = strlen(typed);
    size_t stem = length > STEM_MIN + ENDING_MAX ? length - ENDING_MAX : STEM_MIN;
    return strncmp(typed, word, stem) == 0 || slip_between(typed, word) != SLIP_NONE;
}

static void add_if_seen(const Parsing *parsing, const char *id, Entities *entities)
{
    Entity *entity = find_seen(parsing, id);
    if (entity)
        array_push(entities, entity);
}

static void add_near(const Parsing *parsing, const char *key, Entities *entities)
{
    for (size_t i = 0; i < parsing->grammar->headwords.count; i++) {
        const Headword *word = parsing->grammar->headwords.items[i];
        size_t count = word->ids.count > 0 && is_near(key, word->key) ? word->ids.count : 0;
        for (size_t at = 0; at < count; at++)
            add_if_seen(parsing, word->ids.items[at], entities);
    }
}

void parsing_recall_widely(Parsing *parsing, const char *const *keys, size_t count)
{
    Entities entities = { 0 };
    scope_collect(parsing->play, parsing->player, &entities);
    scope_collect_renamed(parsing->play, parsing->player, &entities);
    for (size_t i = 0; i < parsing->grammar->changeable.count; i++)
        add_if_seen(parsing, parsing->grammar->changeable.items[i], &entities);
    for (size_t i = 0; i < count; i++)
        add_near(parsing, keys[i], &entities);
    parsing->recalled = make_lexicon(parsing, entities);
}

bool parsing_is_familiar(Parsing *parsing, const Headword *word)
{
    for (size_t i = 0; word && i < word->ids.count; i++) {
        if (find_seen(parsing, word->ids.items[i]))
            return true;
    }
    return word && word->names_a_kind &&
           lexicon_find(parsing_known(parsing), &parsing->scratch, word->key).count > 0;
}
