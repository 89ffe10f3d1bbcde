#include "engines/story/parser/parsing.h"

#include <stdlib.h>

void parsing_end(Parsing *parsing)
{
    lexicon_free(parsing->in_sight);
    lexicon_free(parsing->known);
    lexicon_free(parsing->shared);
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

static Lexicon *players_lexicon(Parsing *parsing, bool with_known)
{
    Entities entities = { 0 };
    scope_collect(parsing->play, parsing->player, &entities);
    if (with_known)
        scope_collect_known(parsing->play, parsing->player, &entities);
    Lexicon *lexicon = lexicon_new(parsing->play, &entities);
    free(entities.items);
    return lexicon;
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
    Lexicon *lexicon = lexicon_new(parsing->play, &scope);
    free(scope.items);
    return lexicon;
}

Lexicon *parsing_in_sight(Parsing *parsing)
{
    if (!parsing->in_sight)
        parsing->in_sight = players_lexicon(parsing, false);
    if (parsing->actor == parsing->player)
        return parsing->in_sight;

    if (parsing->shared_with != parsing->actor) {
        lexicon_free(parsing->shared);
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

/* Whether it names anything at all only saves looking: the answer for a thing that is yet to be
 * seen is the same either way. */
bool parsing_is_familiar(Parsing *parsing, const Headword *word)
{
    return word && word->names_something &&
           lexicon_find(parsing_known(parsing), &parsing->scratch, word->key).count > 0;
}
