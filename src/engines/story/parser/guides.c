#include "engines/story/parser/guides.h"

enum { GUIDE_WEIGHT = 4, PREFERENCE_MAX = 1000 };

typedef struct {
    Parsing *parsing;
    const Term *slot;
} Judge;

static bool is_allowed(const Match *match, const void *context)
{
    const Judge *judge = context;
    for (size_t i = 0; i < judge->slot->guides.count; i++) {
        const Guide *guide = &judge->slot->guides.items[i];
        if (guide->is_required &&
            !attribute_flag(judge->parsing->play, match->thing->entity, guide->attribute))
            return false;
    }
    return true;
}

Matches guides_allowed(Parsing *parsing, const Term *slot, Matches matches)
{
    return matches_where(&parsing->scratch, matches, is_allowed, &(Judge){ parsing, slot });
}

static bool is_portable(const Parsing *parsing, Entity *thing)
{
    Play *play = parsing->play;
    return !attribute_flag(play, thing, "scenery") && !attribute_flag(play, thing, "fixed") &&
           !attribute_flag(play, thing, "animate") && !attribute_flag(play, thing, "room");
}

static bool is_in_hand(const Parsing *parsing, const Entity *thing)
{
    return entity_holder(thing) == parsing->actor;
}

static bool is_misplaced(const Parsing *parsing, const Term *slot, Entity *thing)
{
    if (slot->held)
        return !entity_is_within(thing, parsing->actor);
    return slot->loose && (is_in_hand(parsing, thing) || !is_portable(parsing, thing));
}

static int fit_of(const Parsing *parsing, const Term *slot, Entity *thing)
{
    int fit = is_misplaced(parsing, slot, thing) ? -1 : 0;
    for (size_t i = 0; i < slot->guides.count; i++) {
        const Guide *guide = &slot->guides.items[i];
        if (!attribute_flag(parsing->play, thing, guide->attribute))
            fit -= 2;
        else if (guide->is_required)
            fit += 2;
    }
    return fit;
}

int guides_fit(Parsing *parsing, const Term *slot, Matches matches)
{
    int best = fit_of(parsing, slot, matches.items[0].thing->entity);
    for (size_t i = 1; i < matches.count && best < 0; i++) {
        int fit = fit_of(parsing, slot, matches.items[i].thing->entity);
        best = fit > best ? fit : best;
    }
    return best;
}

static int preference(Parsing *parsing, const Term *slot, Entity *thing)
{
    if (!parsing->parsed->command.verb) /* who is given an order is settled before it is read */
        return 0;
    int liking = verb_prefers(parsing->play, &parsing->parsed->command,
                              slot->kind == TERM_NOUN ? SLOT_NOUN : SLOT_SECOND, thing);
    if (liking > PREFERENCE_MAX)
        return PREFERENCE_MAX;
    return liking < -PREFERENCE_MAX ? -PREFERENCE_MAX : liking;
}

/* Between things that are otherwise as good: the one to hand, or the one that is free to take. */
static int inconvenience(Parsing *parsing, const Term *slot, Entity *thing)
{
    if (thing == parsing->actor)
        return 1;
    if (slot->held)
        return !is_in_hand(parsing, thing);
    if (!slot->loose)
        return 0;
    Entity *holder = entity_holder(thing);
    return entity_is_within(thing, parsing->actor) ||
           (holder && attribute_flag(parsing->play, holder, "animate")) ||
           scope_barrier(parsing->play, parsing->actor, thing);
}

Appraisal guides_appraise(Parsing *parsing, const Term *slot, Entity *thing)
{
    const Entity *second = slot->kind == TERM_NOUN ? parsing->parsed->command.second : NULL;
    const Entities *nouns = &parsing->parsed->command.nouns;
    int faults = is_misplaced(parsing, slot, thing);
    if (second && slot->inside)
        faults += 2 * !entity_is_within(thing, second);
    else if (second)
        faults += thing == second || entity_holder(thing) == second;
    else if (slot->kind == TERM_SECOND)
        faults += nouns->count == 1 && nouns->items[0] == thing;

    int liking = preference(parsing, slot, thing);
    int merits = liking - faults;
    for (size_t i = 0; i < slot->guides.count; i++)
        merits += attribute_flag(parsing->play, thing, slot->guides.items[i].attribute);
    return (Appraisal){ merits * GUIDE_WEIGHT - inconvenience(parsing, slot, thing),
                        faults > 0 || liking < 0 };
}

/* Not in somebody's hands, nor in something that would itself be picked up. */
static bool lies_about(Parsing *parsing, Entity *thing)
{
    for (Entity *holder = entity_holder(thing); holder; holder = entity_holder(holder)) {
        if (entity_is_within(parsing->actor, holder))
            break;
        if (attribute_flag(parsing->play, holder, "animate") || is_portable(parsing, holder))
            return false;
    }
    return !scope_barrier(parsing->play, parsing->actor, thing);
}

static bool is_where_all_looks(Parsing *parsing, const Term *slot, Entity *thing)
{
    const Entity *second = parsing->parsed->command.second;
    if (second && slot->inside)
        return entity_holder(thing) == second;
    if (second && entity_holder(thing) == second)
        return false;
    if (is_in_hand(parsing, thing))
        return !slot->loose;
    return !slot->held && lies_about(parsing, thing);
}

bool guides_all_includes(Parsing *parsing, const Term *slot, Entity *thing, bool is_placed)
{
    const Entity *second = parsing->parsed->command.second;
    if (thing == second || (second && entity_is_within(second, thing)) ||
        entity_is_within(parsing->actor, thing))
        return false;
    if (!is_placed && !is_where_all_looks(parsing, slot, thing))
        return false;
    for (size_t i = 0; i < slot->guides.count; i++) {
        if (!attribute_flag(parsing->play, thing, slot->guides.items[i].attribute))
            return false;
    }

    /* CLOSE ALL has said what it is for, and that may be a door. */
    bool takes_fixtures = slot->guides.count > 0 && !slot->loose;
    return (takes_fixtures || is_portable(parsing, thing)) && preference(parsing, slot, thing) >= 0;
}
