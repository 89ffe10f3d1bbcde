#include "engines/story/parser/choice.h"

#include "engines/story/parser/guides.h"
#include "engines/story/parser/questions.h"
#include "engines/story/parser/replies.h"

typedef struct {
    Thing *thing;
    Appraisal appraisal;
} Candidate;

/* The likeliest first. */
typedef struct {
    Candidate *items;
    size_t count;
} Candidates;

static int compare_candidates(const void *a, const void *b)
{
    const Candidate *first = a;
    const Candidate *second = b;
    if (first->appraisal.score != second->appraisal.score)
        return first->appraisal.score > second->appraisal.score ? -1 : 1;
    return (first->thing > second->thing) - (first->thing < second->thing);
}

static bool is_more_than_modified(const Match *match, const void *unused)
{
    return match->senses != SENSE_MODIFIER;
}

/* KEY means the iron key, and not the key ring. */
static Matches best_named(Parsing *parsing, Matches matches)
{
    if (!(matches_senses(matches) & (SENSE_HEAD | SENSE_PLURAL)))
        return matches;
    return matches_where(&parsing->scratch, matches, is_more_than_modified, NULL);
}

static bool is_free(const Match *match, const void *unused)
{
    return !match->thing->is_spoken_for;
}

/* A thing whose whole name was typed wins a tie, as there may be no other way to name it. */
static Candidates rank(Parsing *parsing, const Term *slot, const Mention *mention)
{
    Matches matches = best_named(parsing, guides_allowed(parsing, slot, mention->matches));
    if (slot->kind == TERM_NOUN)
        matches = matches_where(&parsing->scratch, matches, is_free, NULL);
    Candidates ranked = { scratch_new(&parsing->scratch, matches.count * sizeof(Candidate)),
                          matches.count };
    for (size_t i = 0; i < matches.count; i++) {
        const Match *match = &matches.items[i];
        Appraisal appraisal = { 0 };
        if (matches.count > 1)
            appraisal = guides_appraise(parsing, slot, match->thing->entity);
        bool is_whole_name =
            (match->senses & SENSE_HEAD) && match->thing->name_words == mention->name_words;
        appraisal.score = appraisal.score * 2 + is_whole_name;
        ranked.items[i] = (Candidate){ match->thing, appraisal };
    }
    array_sort(&ranked, compare_candidates);
    return ranked;
}

static Candidates leaders(Candidates ranked)
{
    size_t count = 0;
    while (count < ranked.count &&
           ranked.items[count].appraisal.score == ranked.items[0].appraisal.score)
        count++;
    return (Candidates){ ranked.items, count };
}

/* One of each kind of which there are at least `least`. */
static Matches kinds_among(Parsing *parsing, Candidates candidates, size_t least)
{
    Match *kinds = scratch_new(&parsing->scratch, candidates.count * sizeof *kinds);
    size_t count = 0;
    for (size_t i = 0; i < candidates.count; i++)
        candidates.items[i].thing->kind->tally = 0;
    for (size_t i = 0; i < candidates.count; i++) {
        if (++candidates.items[i].thing->kind->tally == least)
            kinds[count++] = (Match){ candidates.items[i].thing };
    }
    return (Matches){ kinds, count };
}

static Thing *pick(Parsing *parsing, const Sentence *sentence, const Term *slot,
                   const Mention *mention, Candidates ranked)
{
    Matches likely = kinds_among(parsing, leaders(ranked), 1);
    if (likely.count > 1 && mention->amount != AMOUNT_ANY && mention->amount != AMOUNT_COUNT) {
        question_which(parsing, sentence, slot, mention->span.from, likely);
        return NULL;
    }
    Thing *thing = ranked.items[0].thing;
    bool was_named_in_full = thing->name_words == mention->name_words;
    if (!was_named_in_full && kinds_among(parsing, ranked, 1).count > 1)
        reply_note_thing(reply_line(parsing), "", thing->entity);
    return thing;
}

Entity *choice_one(Parsing *parsing, const Sentence *sentence, const Term *slot,
                   const Mention *mention)
{
    Thing *thing = pick(parsing, sentence, slot, mention, rank(parsing, slot, mention));
    return thing ? thing->entity : NULL;
}

static void add_noun(Parsing *parsing, Thing *thing)
{
    thing->is_spoken_for = true;
    array_push(&parsing->parsed->command.nouns, thing->entity);
}

static void add_all(Parsing *parsing, const Term *slot, const Mention *mention)
{
    for (size_t i = 0; i < mention->matches.count; i++) {
        Thing *thing = mention->matches.items[i].thing;
        if (!thing->is_spoken_for &&
            guides_all_includes(parsing, slot, thing->entity, mention->is_placed))
            add_noun(parsing, thing);
    }
}

/* When none of them makes sense they are all tried, so that the verb can say why not. */
static void add_every(Parsing *parsing, Candidates ranked)
{
    bool any_is_likely = false;
    for (size_t i = 0; i < ranked.count; i++)
        any_is_likely |= !ranked.items[i].appraisal.is_unlikely;
    for (size_t i = 0; i < ranked.count; i++) {
        if (!any_is_likely || !ranked.items[i].appraisal.is_unlikely)
            add_noun(parsing, ranked.items[i].thing);
    }
}

static bool add_counted(Parsing *parsing, const Sentence *sentence, const Term *slot,
                        const Mention *mention, Candidates ranked)
{
    if (mention->count < 1 || mention->count > (int64_t)ranked.count) {
        reply_too_few(parsing, mention->count, ranked.count);
        return false;
    }
    size_t wanted = (size_t)mention->count;
    Matches enough = kinds_among(parsing, leaders(ranked), wanted);
    if (enough.count > 1 && wanted > 1) {
        question_which(parsing, sentence, slot, mention->span.from, enough);
        return false;
    }
    const Thing *kind = enough.count == 1 ? enough.items[0].thing->kind : NULL;
    for (size_t i = 0; i < ranked.count && wanted > 0; i++) {
        if (!kind || ranked.items[i].thing->kind == kind) {
            add_noun(parsing, ranked.items[i].thing);
            wanted--;
        }
    }
    return true;
}

static bool add_mention(Parsing *parsing, const Sentence *sentence, const Term *slot,
                        const Mention *mention)
{
    if (mention->amount == AMOUNT_ALL) {
        add_all(parsing, slot, mention);
        return true;
    }
    Candidates ranked = rank(parsing, slot, mention);
    if (mention->amount == AMOUNT_COUNT)
        return add_counted(parsing, sentence, slot, mention, ranked);
    if (mention->amount == AMOUNT_EVERY || ranked.count == 0) {
        add_every(parsing, ranked);
        return true;
    }
    Thing *thing = pick(parsing, sentence, slot, mention, ranked);
    if (thing)
        add_noun(parsing, thing);
    return thing != NULL;
}

/* An exception covers all that it could mean: better to do too little than too much. */
static void set_aside(Parsing *parsing, const Term *slot, const Mention *exception)
{
    Candidates ranked = rank(parsing, slot, exception);
    for (size_t i = 0; i < ranked.count; i++) {
        if (exception->amount != AMOUNT_COUNT || (int64_t)i < exception->count)
            ranked.items[i].thing->is_spoken_for = true;
    }
}

static bool add_mentions(Parsing *parsing, const Sentence *sentence, const Term *slot,
                         const Mention *mentions)
{
    for (const Mention *mention = mentions; mention; mention = mention->next) {
        if (mention->is_exception)
            set_aside(parsing, slot, mention);
    }
    for (const Mention *mention = mentions; mention; mention = mention->next) {
        if (!mention->is_exception && !add_mention(parsing, sentence, slot, mention))
            return false;
    }
    return true;
}

static bool settle_many(Parsing *parsing, const Sentence *sentence, const Reading *reading,
                        const Mention *mentions)
{
    Command *command = &parsing->parsed->command;
    const Term *slot = line_slot(reading->line, TERM_NOUN);
    bool settled = add_mentions(parsing, sentence, slot, mentions);
    const Lexicon *lexicon = parsing_lexicon(parsing, slot);
    for (size_t i = 0; i < lexicon->everything.count; i++)
        lexicon->things[i].is_spoken_for = false;

    command->is_list = command->nouns.count > 1 || mentions->amount == AMOUNT_ALL;
    if (settled && command->nouns.count == 0)
        reply_nothing(parsing, sentence, reading, mentions->next != NULL);
    return settled && command->nouns.count > 0;
}

static bool is_several(const Mention *mention)
{
    return mention->next || mention->amount == AMOUNT_ALL ||
           (mention->is_each_chosen && mention->matches.count > 1) ||
           (mention->amount == AMOUNT_COUNT && mention->count != 1);
}

static Entity *settle_one(Parsing *parsing, const Sentence *sentence, const Term *slot,
                          const Mention *mention)
{
    if (!is_several(mention))
        return choice_one(parsing, sentence, slot, mention);
    reply_as_error(parsing, "other", "You can only do that with one thing at a time.");
    return NULL;
}

static bool settle_nouns(Parsing *parsing, const Sentence *sentence, const Reading *reading,
                         const Mention *mentions)
{
    const Term *slot = line_slot(reading->line, TERM_NOUN);
    if (!mentions)
        return true;
    if (slot->many)
        return settle_many(parsing, sentence, reading, mentions);
    Entity *noun = settle_one(parsing, sentence, slot, mentions);
    if (noun)
        array_push(&parsing->parsed->command.nouns, noun);
    return noun != NULL;
}

static bool settle_second(Parsing *parsing, const Sentence *sentence, const Reading *reading,
                          const Mention *mention)
{
    Command *command = &parsing->parsed->command;
    if (mention)
        command->second =
            settle_one(parsing, sentence, line_slot(reading->line, TERM_SECOND), mention);
    return !mention || command->second;
}

/* Each slot can guide the choice of the other, so the surer goes first. */
bool choice_settle(Parsing *parsing, const Sentence *sentence, const Reading *reading)
{
    const Mention *nouns = reading_mentions(parsing, sentence, reading, TERM_NOUN);
    const Mention *second = reading_mentions(parsing, sentence, reading, TERM_SECOND);
    bool second_leads = nouns && second &&
                        (second->matches.count == 1 || nouns->amount != AMOUNT_ONE ||
                         line_slot(reading->line, TERM_NOUN)->inside);
    if (second_leads)
        return settle_second(parsing, sentence, reading, second) &&
               settle_nouns(parsing, sentence, reading, nouns);
    return settle_nouns(parsing, sentence, reading, nouns) &&
           settle_second(parsing, sentence, reading, second);
}
