/* `expert`: tries the likeliest actions in turn. After each it plays out the rest of its turn, the
 * enemy's reply and its own next turn as `standard` would, and takes the one that ends best. */
#include <stdlib.h>

#include "engines/tactics/ai/mind.h"

enum {
    CAST_SIDE = 7,
    CANDIDATES = 6,
    WORK_MAX = 30000,
    PLIES = 3,
    PRIOR = 15,
    ROUNDS = 1,
    INNER = 1,
    FIRST = 1,
    SPREAD = 2,
};

typedef struct {
    Bot *bot;
    const Battle *battle;
    Team team;
    uint8_t blind[TRIGGERS_MAX / 8]; /* triggers that fog would make seem to fire */
} Search;

static Square end_of(const Bid *bid, const Entity *entity)
{
    if (bid->choice.order.kind == ORDER_MOVE)
        return bid->choice.order.at;
    return bid->choice.to == NOWHERE ? entity->at : bid->choice.to;
}

static bool is_same_act(const Choice *a, const Choice *b)
{
    bool is_plain = a->order.kind == ORDER_MOVE || a->order.kind == ORDER_WAIT;
    return is_plain ? b->order.kind == ORDER_MOVE || b->order.kind == ORDER_WAIT
                    : a->order.kind == b->order.kind && a->order.target == b->order.target;
}

/* How much a bid is marked down for being like those that are to be tried already. */
static Score likeness(const Bot *bot, const Bid *bid)
{
    const Entity *entity = bot->prospect.entity;
    Score penalty = 0;
    for (size_t i = 0; i < bot->candidates.count; i++) {
        const Bid *other = &bot->candidates.items[i];
        if (other->choice.order.entity != entity->id || !is_same_act(&bid->choice, &other->choice))
            continue;
        int apart = survey_distance(&bot->survey, end_of(bid, entity), end_of(other, entity));
        if (apart == 0)
            return INT64_MAX / 4;
        penalty += (Score)SPREAD * SCORE_ONE * (apart == 1 ? 3 : 2);
    }
    return penalty;
}

/* The other bids give other orders of play; the leader's other squares give other plays. */
static void list_candidates(Bot *bot, const Entity *leader, uint64_t seed)
{
    bot->candidates.count = 0;
    for (size_t i = 0; i < bot->bids.count && i < (size_t)CANDIDATES / 2; i++)
        if (i == 0 || !bot->bids.items[i].is_idle)
            array_push(&bot->candidates, bot->bids.items[i]);
    heat_begin(bot, leader, seed);
    bot->bids.count = 0;
    for (Module module = 0; module < MODULE_PURCHASE; module++) {
        if (!heat_applies(bot, module))
            continue;
        heat_find(bot, module);
        for (size_t i = 0; i < bot->heat.count; i++)
            array_push(&bot->bids, heat_bid_on(bot, module, i));
    }
    while (bot->candidates.count < (size_t)CANDIDATES) {
        const Bid *best = NULL;
        Score most = INT64_MIN / 8;
        for (const Bid *bid = bot->bids.items; bid < bot->bids.items + bot->bids.count; bid++) {
            if (bid->score > most && bid->score - likeness(bot, bid) > most) {
                most = bid->score - likeness(bot, bid);
                best = bid;
            }
        }
        if (!best)
            break;
        array_push(&bot->candidates, *best);
    }
}

static int compare_ids(const void *first, const void *second)
{
    EntityId a = *(const EntityId *)first;
    EntityId b = *(const EntityId *)second;
    return (a > b) - (a < b);
}

static int compare_bidders(const void *first, const void *second)
{
    const Bidder *a = first;
    const Bidder *b = second;
    return a->urgency != b->urgency ? a->urgency - b->urgency
                                    : compare_ids(&a->entity->id, &b->entity->id);
}

/* Adds those of a side that could soonest have a hand in what happens at `focus`. Returns how many
 * squares the nearest is short of that. */
static int add_to_cast(Bot *bot, const Roll *side, Square focus)
{
    const Survey *survey = &bot->survey;
    array_fit(&bot->bidders, side->count);
    for (size_t i = 0; i < side->count; i++) {
        const TypeLore *lore = survey_lore(survey, side->items[i]);
        int gap = survey_distance(survey, focus, side->items[i]->at) -
                  greater(lore->menace, lore->stride);
        bot->bidders.items[i] = (Bidder){ side->items[i], gap };
    }
    array_sort(&bot->bidders, compare_bidders);
    for (size_t i = 0; i < side->count && i < (size_t)CAST_SIDE; i++)
        array_push(&bot->cast, bot->bidders.items[i].entity->id);
    return side->count ? bot->bidders.items[0].urgency : FAR;
}

static void play_turn(Bot *bot, Battle *battle, uint64_t seed)
{
    Error err;
    while (!battle->progress.is_over) {
        bidding_hold(bot, battle, seed, (size_t)INNER);
        if (bot->bids.count == 0 ||
            !bot_carry_out(battle, &bot->bids.items[0].choice, NULL, NULL, &err))
            break;
    }
    if (!battle->progress.is_over)
        battle_play(battle, &(Order){ ORDER_END_TURN }, NULL, NULL, &err);
}

static void play_others(const Search *search, Battle *battle, uint64_t seed)
{
    for (int turns = 0;
         turns < TEAMS_MAX && !battle->progress.is_over && battle->progress.current != search->team;
         turns++)
        play_turn(search->bot, battle, seed);
}

static int64_t try_out(const Search *search, const Choice *choice, uint64_t seed)
{
    Bot *bot = search->bot;
    Battle *battle = &bot->imagined;
    Error err;
    battle_copy(battle, search->battle);
    for (size_t i = 0; i < sizeof search->blind; i++)
        battle->progress.fired[i] |= search->blind[i];
    if (!bot_carry_out(battle, choice, NULL, NULL, &err))
        return INT32_MIN;
    play_turn(bot, battle, seed);
    int64_t sooner = battle->progress.is_over ? appraise(bot, battle, search->team) : 0;
    play_others(search, battle, seed);
    int64_t replied = appraise(bot, battle, search->team);
    if (PLIES == 2)
        return sooner + replied;
    play_turn(bot, battle, seed);
    int64_t next = appraise(bot, battle, search->team);
    if (PLIES == 4) {
        play_others(search, battle, seed);
        next = (next + appraise(bot, battle, search->team)) / 2;
    }
    return sooner + (replied * FIRST + next) / (FIRST + 1);
}

static Search begin_search(Bot *bot, const Battle *battle)
{
    const Survey *survey = &bot->survey;
    Search search = { bot, battle, survey->team };
    for (size_t i = 0; i < survey->aims.count; i++)
        if (stakes_are_hidden(survey, survey->aims.items[i].condition))
            bit_set(search.blind, survey->aims.items[i].trigger);
    return search;
}

static size_t find_best(const Search *search, uint64_t seed)
{
    Bot *bot = search->bot;
    int64_t sums[32] = { 0 };
    size_t count = bot->candidates.count;
    int rounds = 0;
    for (; rounds < ROUNDS && (rounds == 0 || bot->work * (rounds + 1) / rounds < WORK_MAX);
         rounds++) {
        for (size_t i = 0; i < count; i++) {
            if (rounds == 0 && i > 0 && bot->work > WORK_MAX) {
                count = i;
                break;
            }
            const Bid *bid = &bot->candidates.items[i];
            sums[i] += try_out(search, &bid->choice, stir(seed, (uint64_t)rounds)) +
                       bid->score * PRIOR / SCORE_ONE *
                           (i == 0 || bid->choice.order.entity ==
                                          bot->candidates.items[0].choice.order.entity);
            if (bid->choice.order.entity != bot->candidates.items[0].choice.order.entity)
                sums[i] += (bot->candidates.items[0].score - SCORE_ONE) * PRIOR / SCORE_ONE;
        }
    }
    size_t best = 0;
    for (size_t i = 1; i < count; i++)
        if (sums[i] > sums[best])
            best = i;
    return best;
}

Choice lookahead_choose(Bot *bot, const Battle *battle, uint64_t seed)
{
    Bid first = bot->bids.items[0];
    const Entity *leader = battle_find(battle, first.choice.order.entity);
    Square focus = end_of(&first, leader);
    if (first.wins || add_to_cast(bot, &bot->survey.foes, focus) > 2) {
        bot->cast.count = 0;
        return first.choice;
    }
    add_to_cast(bot, &bot->survey.friends, focus);
    array_sort(&bot->cast, compare_ids);
    Search search = begin_search(bot, battle);
    list_candidates(bot, leader, seed);
    size_t best = bot->candidates.count > 1 ? find_best(&search, seed) : 0;
    bot->cast.count = 0;
    return bot->candidates.items[best].choice;
}
