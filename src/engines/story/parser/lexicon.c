#include "engines/story/parser/lexicon.h"

#include <stdlib.h>

#include "base/text.h"
#include "engines/story/parser/words.h"

/* The thing's match for the word, which is new if it has no senses. It lasts until the word is next
 * given a thing. */
static Match *match_for(Lexicon *lexicon, const Buffer *key, Thing *thing)
{
    LexiconWord *word = map_get(&lexicon->by_key, buffer_slice(key));
    if (!word) {
        word = memory_new(sizeof *word);
        word->key = memory_copy(key->data, key->size);
        map_put(&lexicon->by_key, slice_of(word->key), word);
        array_push(&lexicon->words, word);
    }
    if (word->matches.count == 0 || word->matches.items[word->matches.count - 1].thing != thing)
        array_push(&word->matches, (Match){ thing, 0 });
    return &word->matches.items[word->matches.count - 1];
}

static void restart(WordScanner *scanner, const char *text)
{
    *scanner = (WordScanner){ .text = text, .key = scanner->key };
}

/* The head is the last word, or the one before a tail such as "of wine". */
static void add_name(Lexicon *lexicon, WordScanner *scanner, Thing *thing)
{
    Match *head = NULL;
    bool in_tail = false;
    restart(scanner, thing->name);
    while (words_next(scanner)) {
        const char *key = scanner->key.data;
        if (head && words_include("of with in on to from for the ,", key))
            in_tail = true;
        Match *match = match_for(lexicon, &scanner->key, thing);
        match->senses |= SENSE_MODIFIER;
        if (!in_tail && *key != '.')
            head = match;
        thing->name_words += !words_include("the a an .", key);
    }
    if (head)
        head->senses |= SENSE_HEAD;
}

static void add_thing(Lexicon *lexicon, Play *play, WordScanner *scanner, Map *kinds, Thing *thing)
{
    thing->name = attribute_text(play, thing->entity, "name");
    thing->kind = thing;
    add_name(lexicon, scanner, thing);

    const char *plural_name = attribute_text(play, thing->entity, "plural_name");
    restart(scanner, plural_name);
    while (words_next(scanner)) {
        Match *match = match_for(lexicon, &scanner->key, thing);
        if (!match->senses)
            match->senses = SENSE_PLURAL;
    }
    restart(scanner, attribute_text(play, thing->entity, "words"));
    while (words_next(scanner))
        match_for(lexicon, &scanner->key, thing)->senses |= SENSE_OTHER;

    if (!*plural_name)
        return;
    Thing *first = map_get(kinds, slice_of(thing->name));
    if (first)
        thing->kind = first;
    else
        map_put(kinds, slice_of(thing->name), thing);
}

static Slice entity_key(const Entity *const *entity)
{
    return (Slice){ (const char *)entity, sizeof *entity };
}

Lexicon *lexicon_new(Play *play, const Entities *entities)
{
    Lexicon *lexicon = memory_new(sizeof *lexicon);
    lexicon->things = memory_new((entities->count + 1) * sizeof(Thing));
    Match *everything = memory_new((entities->count + 1) * sizeof(Match));
    size_t count = 0;
    WordScanner scanner = { 0 };
    Map kinds = { 0 };
    for (size_t i = 0; i < entities->count; i++) {
        if (lexicon_thing(lexicon, entities->items[i]))
            continue;
        Thing *thing = &lexicon->things[count];
        thing->entity = entities->items[i];
        everything[count++] = (Match){ thing, SENSE_OTHER };
        map_put(&lexicon->by_entity, entity_key((const Entity *const *)&thing->entity), thing);
        add_thing(lexicon, play, &scanner, &kinds, thing);
    }
    lexicon->everything = (Matches){ everything, count };
    map_free(&kinds, NULL);
    words_end(&scanner);
    return lexicon;
}

void lexicon_free(Lexicon *lexicon)
{
    if (!lexicon)
        return;
    for (size_t i = 0; i < lexicon->words.count; i++) {
        free(lexicon->words.items[i]->key);
        free(lexicon->words.items[i]->matches.items);
        free(lexicon->words.items[i]);
    }
    free(lexicon->words.items);
    map_free(&lexicon->by_key, NULL);
    map_free(&lexicon->by_entity, NULL);
    free((void *)lexicon->everything.items);
    free(lexicon->things);
    free(lexicon);
}

Thing *lexicon_thing(const Lexicon *lexicon, const Entity *entity)
{
    return map_get(&lexicon->by_entity, entity_key(&entity));
}

static Matches find_exactly(const Lexicon *lexicon, Slice key)
{
    const LexiconWord *word = map_get(&lexicon->by_key, key);
    return word ? (Matches){ word->matches.items, word->matches.count } : (Matches){ 0 };
}

static Matches find_with_ending(const Lexicon *lexicon, const char *key, const char *typed,
                                const char *meant)
{
    enum { STEM_MIN = 2 };
    if (!text_ends_with(key, typed) || strlen(key) < strlen(typed) + STEM_MIN)
        return (Matches){ 0 };
    Buffer other = { 0 };
    buffer_add(&other, key, strlen(key) - strlen(typed));
    buffer_add_text(&other, meant);
    Matches found = find_exactly(lexicon, buffer_slice(&other));
    buffer_free(&other);
    return found;
}

static Matches as_plural(Scratch *scratch, Matches singular)
{
    Match *items = scratch_new(scratch, singular.count * sizeof *items);
    size_t count = 0;
    for (size_t i = 0; i < singular.count; i++) {
        if (singular.items[i].senses != SENSE_MODIFIER)
            items[count++] = (Match){ singular.items[i].thing, SENSE_PLURAL };
    }
    return (Matches){ items, count };
}

Matches lexicon_find(const Lexicon *lexicon, Scratch *scratch, const char *key)
{
    static const char *const plurals[][2] = {
        { "s", "" }, { "es", "" }, { "ies", "y" }, { "ves", "f" }, { "ves", "fe" },
    };
    Matches found = find_exactly(lexicon, slice_of(key));
    if (found.count > 0)
        return found;
    for (size_t i = 0; i < COUNT_OF(plurals); i++) {
        found = find_with_ending(lexicon, key, plurals[i][0], plurals[i][1]);
        if (found.count > 0)
            return as_plural(scratch, found);
    }
    return strlen(key) > 2 ? find_with_ending(lexicon, key, "", "s") : found;
}

static int compare_matches(const void *a, const void *b)
{
    const Thing *first = ((const Match *)a)->thing;
    const Thing *second = ((const Match *)b)->thing;
    return (first > second) - (first < second);
}

Matches lexicon_select(const Lexicon *lexicon, Scratch *scratch, const Entities *entities)
{
    Match *items = scratch_new(scratch, entities->count * sizeof *items);
    size_t count = 0;
    for (size_t i = 0; i < entities->count; i++) {
        Thing *thing = lexicon_thing(lexicon, entities->items[i]);
        if (thing)
            items[count++] = (Match){ thing, SENSE_OTHER };
    }
    memory_sort(items, count, sizeof *items, compare_matches);
    return (Matches){ items, count };
}

Matches lexicon_only(const Lexicon *lexicon, Scratch *scratch, Entity *entity)
{
    return lexicon_select(lexicon, scratch, &(Entities){ .items = &entity, .count = 1 });
}

Matches matches_shared(Scratch *scratch, Matches a, Matches b)
{
    Match *items = scratch_new(scratch, (a.count < b.count ? a.count : b.count) * sizeof *items);
    size_t count = 0;
    for (size_t i = 0, j = 0; i < a.count && j < b.count;) {
        int order = compare_matches(&a.items[i], &b.items[j]);
        if (order == 0)
            items[count++] = (Match){ a.items[i].thing, a.items[i].senses | b.items[j].senses };
        i += order <= 0;
        j += order >= 0;
    }
    return (Matches){ items, count };
}

Matches matches_where(Scratch *scratch, Matches matches, MatchTest *test, const void *context)
{
    Match *items = scratch_new(scratch, matches.count * sizeof *items);
    size_t count = 0;
    for (size_t i = 0; i < matches.count; i++) {
        if (test(&matches.items[i], context))
            items[count++] = matches.items[i];
    }
    return (Matches){ items, count };
}

unsigned matches_senses(Matches matches)
{
    unsigned senses = 0;
    for (size_t i = 0; i < matches.count; i++)
        senses |= matches.items[i].senses;
    return senses;
}
