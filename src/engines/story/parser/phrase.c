#include "engines/story/parser/phrase.h"

#include "base/text.h"
#include "engines/story/parser/recall.h"

#define JOINING ", and & plus"

/* These may be in a name, but do not make one. */
#define SMALL_WORDS ARTICLES " of " JOINING " " PREPOSITIONS

typedef struct {
    Parsing *parsing;
    Scratch *scratch;
    const Sentence *sentence;
    Lexicon *lexicon;
    size_t at;
    size_t end;
    Failure *failure;
} Reader;

/* What the words before a name say of it. */
typedef struct {
    Matches owners;
    bool is_other;
    size_t place;
} Determiners;

static bool has(const Reader *reader, size_t at, const char *list)
{
    return at < reader->end && sentence_has(reader->sentence, at, list);
}

static bool take_word(Reader *reader, const char *list)
{
    bool found = has(reader, reader->at, list);
    reader->at += found;
    return found;
}

static bool is_boundary(const Reader *reader, size_t at)
{
    return at >= reader->end || has(reader, at, JOINING " " EXCEPTING " " PLACING " apart") ||
           (has(reader, at, "other") && has(reader, at + 1, "than"));
}

static void skip_articles(Reader *reader)
{
    while (reader->at + 1 < reader->end && take_word(reader, ARTICLES))
        continue;
}

static bool failed(Reader *reader, Failure failure)
{
    *reader->failure = failure;
    return false;
}

/* Takes the longest run of words from `from` that all fit one thing, and returns where it ends. */
static size_t read_name(const Reader *reader, size_t from, Mention *mention)
{
    Matches so_far = { 0 };
    size_t reached = from;
    size_t words = 0;
    for (size_t at = from; at < reader->end && at < from + NAME_WORDS_MAX; at++) {
        Matches named =
            lexicon_find(reader->lexicon, reader->scratch, reader->sentence->words[at].key);
        Matches both = at > from ? matches_shared(reader->scratch, so_far, named) : named;
        if (both.count == 0 && at > from && has(reader, at, "of the"))
            continue;
        if (both.count == 0)
            break;
        so_far = both;
        words += !has(reader, at, ARTICLES);
        if (!has(reader, at, SMALL_WORDS) || (matches_senses(named) & SENSE_HEAD)) {
            mention->matches = so_far;
            mention->name_words = words;
            reached = at + 1;
        }
    }
    return reached;
}

/* Where the words that look like one name end. */
static size_t end_of_run(const Reader *reader, size_t from)
{
    size_t limit = from + NAME_WORDS_MAX < reader->end ? from + NAME_WORDS_MAX : reader->end;
    return sentence_find(reader->sentence, (Span){ from, limit },
                         JOINING " " EXCEPTING " " PREPOSITIONS);
}

static bool fail_to_name(Reader *reader)
{
    size_t from = reader->at;
    size_t to = end_of_run(reader, from);
    if (to == from || (to == from + 1 && has(reader, from, ARTICLES)))
        return failed(reader, (Failure){ FAILURE_PARTIAL, from });

    /* OAK DOOR, away from it, is an absent thing and not an odd word for this door. */
    bool is_familiar = to > from + 1 &&
                       parsing_is_familiar(reader->parsing, reader->sentence->words[from].headword);
    for (size_t start = from + 1; start < to && !is_familiar; start++) {
        Mention rest = { 0 };
        if (read_name(reader, start, &rest) == to && matches_senses(rest.matches) != SENSE_MODIFIER)
            return failed(reader, (Failure){ FAILURE_WORD, from, { from, start } });
    }
    return failed(reader, (Failure){ FAILURE_ABSENT, from, { from, to } });
}

static bool mean_entities(Reader *reader, const Entities *meant, size_t at, Mention *mention)
{
    mention->matches = lexicon_select(reader->lexicon, reader->scratch, meant);
    if (mention->matches.count > 0)
        return true;
    Entity *gone = meant->count == 1 ? meant->items[0] : NULL;
    if (gone && !scope_is_known(reader->parsing->player, gone))
        gone = NULL;
    return failed(reader, (Failure){ FAILURE_GONE, at, { at, at + 1 }, gone });
}

static bool mean_pronoun(Reader *reader, const char *pronoun, size_t at, Mention *mention)
{
    bool is_them = strcmp(pronoun, "them") == 0;
    const json_t *ids = recall_pronoun(reader->parsing, pronoun);
    if (!ids && is_them)
        ids = recall_pronoun(reader->parsing, "it");
    if (!ids)
        return failed(reader, (Failure){ FAILURE_UNSET, at, { at, at + 1 } });
    if (is_them && mention->amount == AMOUNT_ONE)
        mention->amount = AMOUNT_EVERY;
    Entities meant = recall_entities(reader->parsing, ids);
    return mean_entities(reader, &meant, at, mention);
}

static bool is_pronoun(const Reader *reader)
{
    if (has(reader, reader->at, "it him them me myself self you yourself"))
        return true;
    return has(reader, reader->at, "her this that these those") &&
           end_of_run(reader, reader->at + 1) == reader->at + 1;
}

static bool read_pronoun(Reader *reader, Mention *mention)
{
    size_t at = reader->at++;
    if (has(reader, at, "me myself self you yourself")) {
        Parsing *parsing = reader->parsing;
        Entity *person = has(reader, at, "you yourself") ? parsing->actor : parsing->player;
        return mean_entities(reader, &(Entities){ .items = &person, .count = 1 }, at, mention);
    }
    const char *pronoun = reader->sentence->words[at].key;
    if (has(reader, at, "this that"))
        pronoun = "it";
    else if (has(reader, at, "these those"))
        pronoun = "them";
    return mean_pronoun(reader, pronoun, at, mention);
}

/* "Bob's", or "the old man's". */
static bool read_owner(Reader *reader, Determiners *determiners)
{
    size_t end = end_of_run(reader, reader->at);
    for (size_t at = reader->at; at + 1 < end; at++) {
        const char *key = reader->sentence->words[at].key;
        if (!text_ends_with(key, "'s"))
            continue;
        Buffer owner = { 0 };
        buffer_add(&owner, key, strlen(key) - 2);
        determiners->owners =
            lexicon_find(reader->lexicon, reader->scratch, scratch_keep(reader->scratch, &owner));
        if (determiners->owners.count > 0)
            reader->at = at + 1;
        return determiners->owners.count > 0;
    }
    return false;
}

static bool read_determiner(Reader *reader, Mention *mention, Determiners *determiners)
{
    size_t place = words_ordinal(reader->sentence->words[reader->at].key);
    if (place) {
        determiners->place = place;
        reader->at++;
    } else if (take_word(reader, "all every each both everything")) {
        mention->amount = AMOUNT_EVERY;
    } else if (take_word(reader, "any either another")) {
        mention->amount = AMOUNT_ANY;
    } else if (sentence_number(reader->sentence, &reader->at, reader->end, &mention->count)) {
        mention->amount = AMOUNT_COUNT;
    } else if (take_word(reader, "my")) {
        determiners->owners =
            lexicon_only(reader->lexicon, reader->scratch, reader->parsing->player);
    } else if (take_word(reader, "your")) {
        determiners->owners =
            lexicon_only(reader->lexicon, reader->scratch, reader->parsing->actor);
    } else if (take_word(reader, "other")) {
        determiners->is_other = true;
    } else {
        return take_word(reader, ARTICLES " of this that these those his her its their") ||
               read_owner(reader, determiners);
    }
    return true;
}

/* Where a thing that is only remembered is now is not for the player to find out by asking. */
static bool can_see_places(const Reader *reader)
{
    return reader->lexicon != reader->parsing->known &&
           reader->lexicon != reader->parsing->recalled;
}

static bool is_within_any(const Match *match, const void *context)
{
    const Matches *holders = context;
    for (size_t i = 0; i < holders->count; i++) {
        if (entity_is_within(match->thing->entity, holders->items[i].thing->entity))
            return true;
    }
    return false;
}

static bool is_not_entity(const Match *match, const void *entity)
{
    return match->thing->entity != entity;
}

/* An owner or "other" that rules everything out is only a loose way of speaking. */
static void narrow(Mention *mention, Matches narrower)
{
    if (narrower.count > 0)
        mention->matches = narrower;
}

static void apply_determiners(Reader *reader, const Determiners *determiners, Mention *mention)
{
    if (determiners->owners.count > 0 && can_see_places(reader))
        narrow(mention, matches_where(reader->scratch, mention->matches, is_within_any,
                                      &determiners->owners));
    if (determiners->is_other) {
        Entities last = recall_entities(reader->parsing, recall_pronoun(reader->parsing, "it"));
        if (last.count > 0)
            narrow(mention,
                   matches_where(reader->scratch, mention->matches, is_not_entity, last.items[0]));
    }
    if (determiners->place > 0 && determiners->place <= mention->matches.count)
        mention->matches = (Matches){ mention->matches.items + determiners->place - 1, 1 };
}

/* "all", "the one in the box", or "two" of whatever was last spoken of. */
static bool mean_unnamed(Reader *reader, Mention *mention)
{
    if (mention->amount == AMOUNT_EVERY)
        mention->amount = AMOUNT_ALL;
    if (mention->amount != AMOUNT_ALL && !has(reader, reader->at, PLACING))
        return mean_pronoun(reader, "them", reader->at - 1, mention);
    if (mention->amount == AMOUNT_COUNT && mention->count == 1)
        mention->amount = AMOUNT_ONE;
    mention->matches = reader->lexicon->everything;
    return mention->matches.count > 0 || fail_to_name(reader);
}

static bool accept_name(Reader *reader, size_t reached, Mention *mention)
{
    size_t from = reader->at;
    reader->at = reached;
    unsigned senses = matches_senses(mention->matches);
    if ((senses & SENSE_PLURAL) && mention->amount == AMOUNT_ONE)
        mention->amount = AMOUNT_EVERY;
    if (take_word(reader, "one ones thing"))
        return true;

    /* "brass dragon" is something else, and not the brass lamp with a word left over. */
    size_t end = end_of_run(reader, reached);
    if (senses == SENSE_MODIFIER && end > reached)
        return failed(reader, (Failure){ FAILURE_ABSENT, reached, { from, end } });
    return true;
}

/* A name comes before any other reading of its words, so that "one ring" is not a count. */
static bool read_described(Reader *reader, Mention *mention, Determiners *determiners)
{
    for (;;) {
        size_t reached = read_name(reader, reader->at, mention);
        if (reached > reader->at && is_boundary(reader, reached))
            return accept_name(reader, reached, mention);
        if (is_pronoun(reader))
            return read_pronoun(reader, mention);
        if (mention->amount != AMOUNT_ONE && reached == reader->at) {
            take_word(reader, "one things items objects stuff else");
            if (is_boundary(reader, reader->at))
                return mean_unnamed(reader, mention);
        }
        size_t start = reader->at;
        if (reader->at < reader->end && read_determiner(reader, mention, determiners)) {
            if (reader->at < reader->end || mention->amount != AMOUNT_ONE)
                continue;
            reader->at = start;
        }
        return reached > reader->at ? accept_name(reader, reached, mention) : fail_to_name(reader);
    }
}

/* "in the box" is left unread unless something that was named is there. */
static void read_place(Reader *reader, Mention *mention)
{
    Reader ahead = *reader;
    if (!can_see_places(reader) || !take_word(&ahead, PLACING))
        return;
    skip_articles(&ahead);
    Mention holder = { 0 };
    size_t reached = read_name(&ahead, ahead.at, &holder);
    Matches there =
        matches_where(reader->scratch, mention->matches, is_within_any, &holder.matches);

    /* THE MESSAGE IN THE SAWDUST may be two names for one thing. */
    if (there.count == 0 && holder.matches.count == 1 && mention->matches.count == 1 &&
        reached == reader->end)
        there = matches_shared(reader->scratch, mention->matches, holder.matches);
    if (there.count == 0)
        return;
    mention->matches = there;
    mention->is_placed = true;
    reader->at = reached;
}

static bool apply_pin(Reader *reader, const Pin *pin, Mention *mention)
{
    mention->is_each_chosen = pin->means_all;
    if (pin->means_all)
        mention->amount = AMOUNT_EVERY;
    else if (mention->amount != AMOUNT_COUNT)
        mention->amount = AMOUNT_ONE;
    return mean_entities(reader, &pin->things, mention->span.from, mention);
}

static bool read_mention(Reader *reader, Mention *mention)
{
    mention->span.from = reader->at;
    const Pin *pin = reader->at < reader->end ? reader->sentence->words[reader->at].pin : NULL;
    bool is_placeholder = pin && take_word(reader, "it");
    if (!is_placeholder) {
        Determiners determiners = { 0 };
        skip_articles(reader);
        if (!read_described(reader, mention, &determiners))
            return false;
        read_place(reader, mention);
        apply_determiners(reader, &determiners, mention);
    }
    mention->span.to = reader->at;
    return !pin || apply_pin(reader, pin, mention);
}

/* Steps to the next mention, and notes when the exceptions begin. */
static bool read_separator(Reader *reader, bool *is_exception)
{
    size_t start = reader->at;
    while (take_word(reader, JOINING))
        continue;
    bool is_apart_from =
        has(reader, reader->at, "apart other") && has(reader, reader->at + 1, "from than");
    if (is_apart_from || has(reader, reader->at, EXCEPTING)) {
        reader->at++;
        take_word(reader, "for not from than");
        *is_exception = true;
    }
    if (reader->at > start && reader->at < reader->end)
        return true;
    return failed(reader, (Failure){ FAILURE_PARTIAL, start });
}

Mention *phrase_read(Parsing *parsing, const Sentence *sentence, Span span, Lexicon *lexicon,
                     Failure *failure)
{
    Reader reader = { parsing, &parsing->scratch, sentence, lexicon, span.from, span.to, failure };
    Mention *first = NULL;
    Mention **link = &first;
    bool is_exception = false;
    do {
        if (first && !read_separator(&reader, &is_exception))
            return NULL;
        Mention *mention = scratch_new(reader.scratch, sizeof *mention);
        mention->is_exception = is_exception;
        if (!read_mention(&reader, mention))
            return NULL;
        *link = mention;
        link = &mention->next;
    } while (reader.at < reader.end);
    return first;
}
