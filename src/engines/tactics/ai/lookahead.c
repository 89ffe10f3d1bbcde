/* `expert`: tries the likeliest actions. After each it plays out the rest of its turn, the enemy's
 * reply and its own next turn as `standard` would. While its budget lasts, it drops the worse half
 * and tries the rest again with other noise. */
#include "engines/tactics/ai/mind.h"

enum {
    CAST_SIDE = 7,    /* entities of each side that take part */
    OTHER_ORDERS = 3, /* other entities' bids that are tried first instead */
    TRIES = 8,        /* actions in all */
    WORK_MAX = 40000, /* for one action; see Bot.work */
    ROUNDS = 3,
    BREADTH = 2, /* of the bidding in a play-out */
    PRIOR = 8,   /* the worth of a point of a bid's score */
    BLOCKED_WORTH = 300,
    VARIETY = 4, /* points off a bid for each one like it that is to be tried */
    CONTACT = 2, /* squares beyond an enemy's reach at which there is still something to see */
};

typedef struct {
    Bid bid;
    int64_t sum; /* over the rounds so far */
} Try;

typedef struct {
    Bot *bot;
    const Battle *battle;
    Team team;
    Level caution;
    uint8_t blind[TRIGGERS_MAX / 8]; /* triggers that fog would make seem to fire */
    Try tries[TRIES];
    size_t count;
} Search;

static Square end_of(const Bid *bid, const Entity *entity)
{
    if (bid->choice.order.kind == ORDER_MOVE)
        return bid->choice.order.at;
    return bid->choice.to == NOWHERE ? entity->at : bid->choice.to;
}

static bool is_plain(const Order *order)
{
    return order->kind == ORDER_MOVE || order->kind == ORDER_WAIT;
}

static bool is_same_act(const Order *a, const Order *b)
{
    return a->entity == b->entity &&
           (is_plain(a) ? is_plain(b) : a->kind == b->kind && a->target == b->target);
}

/* Its score, marked down for being like what is to be tried already; INT64_MIN if it is the same.
 */
static Score appeal_of(const Search *search, const Entity *leader, const Bid *bid)
{
    Score appeal = bid->score;
    for (const Try *try = search->tries; try < search->tries + search->count; try++) {
        if (!is_same_act(&bid->choice.order, &try->bid.choice.order))
            continue;
        int apart =
            ground_distance(search->battle->ground, end_of(bid, leader), end_of(&try->bid, leader));
        if (apart == 0)
            return INT64_MIN;
        appeal -= (Score)VARIETY * SCORE_ONE * (apart == 1 ? 3 : 2) / 2;
    }
    return appeal;
}

/* They only put the leader's bid off, so they are as good as that but for a point. */
static void add_other_orders(Search *search)
{
    const Bids *bids = &search->bot->bids;
    search->tries[search->count++].bid = bids->items[0];
    for (size_t i = 1; i < bids->count && i <= OTHER_ORDERS && !bids->items[i].is_idle; i++) {
        Bid *bid = &search->tries[search->count++].bid;
        *bid = bids->items[i];
        bid->score = bids->items[0].score - SCORE_ONE;
    }
}

static void add_other_squares(Search *search, const Entity *leader, uint64_t seed)
{
    Bot *bot = search->bot;
    heat_begin(bot, leader, seed);
    bot->bids.count = 0;
    for (Module module = 0; module < MODULE_PURCHASE; module++) {
        if (!heat_applies(bot, module))
            continue;
        heat_find(bot, module);
        for (size_t i = 0; i < bot->heat.count; i++)
            array_push(&bot->bids, heat_bid_on(bot, module, i));
    }
    while (search->count < TRIES) {
        const Bid *best = NULL;
        Score most = INT64_MIN;
        for (const Bid *bid = bot->bids.items; bid != array_end(&bot->bids); bid++) {
            Score appeal = bid->score > most ? appeal_of(search, leader, bid) : INT64_MIN;
            best = appeal > most ? bid : best;
            most = appeal > most ? appeal : most;
        }
        if (!best)
            break;
        search->tries[search->count++].bid = *best;
    }
}

static int compare_bidders(const void *first, const void *second)
{
    const Bidder *a = first;
    const Bidder *b = second;
    return a->urgency != b->urgency ? a->urgency - b->urgency
                                    : bidding_compare_ids(&a->entity->id, &b->entity->id);
}

/* Adds those of a side that could soonest have a hand in what happens at `focus`. Returns how many
 * squares the nearest is short of that. */
static int add_to_cast(Bot *bot, const Roll *side, Square focus)
{
    const Survey *survey = &bot->survey;
    array_fit(&bot->bidders, side->count);
    for (size_t i = 0; i < side->count; i++) {
        const TypeLore *lore = survey_lore(survey, side->items[i]);
        int distance = survey_distance(survey, focus, side->items[i]->at);
        bot->bidders.items[i] =
            (Bidder){ side->items[i], distance - greater(lore->menace, lore->stride) };
    }
    array_sort(&bot->bidders, compare_bidders);
    for (size_t i = 0; i < side->count && i < CAST_SIDE; i++)
        array_push(&bot->cast, bot->bidders.items[i].entity->id);
    return side->count ? bot->bidders.items[0].urgency : FAR;
}

static void play_turn(Bot *bot, Battle *battle, uint64_t seed)
{
    Error err;
    while (!battle->progress.is_over) {
        bidding_hold(bot, battle, seed, BREADTH);
        if (bot->bids.count == 0 ||
            !bot_carry_out(battle, &bot->bids.items[0].choice, NULL, NULL, &err))
            break;
    }
    if (!battle->progress.is_over)
        battle_play(battle, &(Order){ ORDER_END_TURN }, NULL, NULL, &err);
}

/* The position is weighed both before and after its own next turn, since either alone would favour
 * whoever moved last. A win counts for more the sooner it comes. */
static int64_t play_out(const Search *search, const Choice *choice, uint64_t seed)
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
    int64_t at_once = battle->progress.is_over
                          ? appraise(bot, battle, search->team)
                          : (int64_t)-BLOCKED_WORTH * appraise_blocked(battle, search->team);
    for (int turns = 0; turns < TEAMS_MAX && battle->progress.current != search->team; turns++)
        play_turn(bot, battle, seed);
    int64_t replied = appraise(bot, battle, search->team);
    play_turn(bot, battle, seed);
    return at_once + (replied + appraise(bot, battle, search->team)) / 2;
}

/* The best first, and equals as they were. */
static void rank(Search *search)
{
    for (size_t i = 1; i < search->count; i++) {
        Try moved = search->tries[i];
        size_t place = i;
        for (; place > 0 && search->tries[place - 1].sum < moved.sum; place--)
            search->tries[place] = search->tries[place - 1];
        search->tries[place] = moved;
    }
}

/* Those that the budget does not stretch to are dropped. The bolder the team should be, the more
 * the bids count, or it could put off a fight for ever. */
static void play_round(Search *search, uint64_t seed)
{
    for (size_t i = 0; i < search->count; i++) {
        Try *try = &search->tries[i];
        if (search->bot->work > WORK_MAX) {
            search->count = i ? i : 1;
            break;
        }
        try->sum += play_out(search, &try->bid.choice, seed) +
                    try->bid.score * PRIOR * (2 * FULL - search->caution) / FULL / SCORE_ONE;
    }
    rank(search);
}

Choice lookahead_choose(Bot *bot, const Battle *battle, uint64_t seed)
{
    const Survey *survey = &bot->survey;
    Bid first = bot->bids.items[0];
    const Entity *leader = battle_find(battle, first.choice.order.entity);
    Square focus = end_of(&first, leader);
    if (first.wins ||
        add_to_cast(bot, &survey->foes, focus) > CONTACT + survey_lore(survey, leader)->max_range) {
        bot->cast.count = 0;
        return first.choice;
    }
    add_to_cast(bot, &survey->friends, focus);
    array_sort(&bot->cast, bidding_compare_ids);

    Search search = { bot, battle, survey->team, survey->caution };
    for (size_t i = 0; i < survey->aims.count; i++)
        if (stakes_are_hidden(survey, survey->aims.items[i].condition))
            bit_set(search.blind, survey->aims.items[i].trigger);
    add_other_orders(&search);
    add_other_squares(&search, leader, seed);
    for (uint64_t round = 0; round < ROUNDS && search.count > 1; round++) {
        play_round(&search, stir(seed, round));
        search.count = (search.count + 1) / 2;
    }
    bot->cast.count = 0;
    return search.tries[0].bid.choice;
}
