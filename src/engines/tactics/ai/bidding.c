/* Who is heard, and whose bid acts. */
#include <stdlib.h>

#include "engines/tactics/ai/mind.h"

enum {
    DECISIVE = -1000, /* the urgency of one that may be able to win, or to stop a defeat */
    UNENGAGED = 1000,
    CARRYING = 1 << 20, /* carriers go last, when their passengers are aboard */
};

int bidding_compare_ids(const void *first, const void *second)
{
    EntityId a = *(const EntityId *)first;
    EntityId b = *(const EntityId *)second;
    return (a > b) - (a < b);
}

static bool is_in_cast(const Bot *bot, const Entity *entity)
{
    return bot->cast.count == 0 || bsearch(&entity->id, bot->cast.items, bot->cast.count,
                                           sizeof(EntityId), bidding_compare_ids);
}

static bool is_near_stake(const Survey *survey, const Roll *roll, const Entity *entity, int range)
{
    for (size_t i = 0; i < roll->count; i++)
        if (survey_note(survey, roll->items[i])->stake == FULL &&
            survey_distance(survey, entity->at, roll->items[i]->at) <= range)
            return true;
    return false;
}

static bool is_decisive(const Survey *survey, const Entity *entity, int stride, int menace)
{
    for (size_t i = 0; i < survey->goals.count; i++)
        if (survey_distance(survey, entity->at, survey->goals.items[i]->at) <= stride)
            return true;
    if (battle_type(survey->battle, entity)->capture_points > 0 &&
        is_near_stake(survey, &survey->prizes, entity, stride))
        return true;
    return menace && (is_near_stake(survey, &survey->foes, entity, menace) ||
                      is_near_stake(survey, &survey->bystanders, entity, menace));
}

/* Whether it might do something without moving, besides hitting an enemy. */
static bool has_chores(const Survey *survey, const Entity *entity)
{
    const Type *type = battle_type(survey->battle, entity);
    const TypeLore *lore = survey_lore(survey, entity);
    return lore->heals || lore->has_active || type->supply.on_request || entity->cargo != NO_SLOT ||
           (lore->menace && survey->bystanders.count > 0) ||
           (type->capture_points > 0 && entity->below != NO_SLOT);
}

static void add_bidder(Bot *bot, const Entity *entity)
{
    const Survey *survey = &bot->survey;
    const TypeLore *lore = survey_lore(survey, entity);
    bool can_move = lore->stride && prospect_can_move(survey->battle, entity);
    if ((!can_move && !lore->menace && !has_chores(survey, entity)) || !is_in_cast(bot, entity))
        return;
    int menace = can_move ? lore->menace : lore->max_range;
    int nearest = survey_nearest(survey, &survey->foes, entity->at);
    Bidder bidder = { entity, nearest, nearest <= menace };
    if (!can_move && !bidder.is_engaged && !has_chores(survey, entity))
        return;
    if (is_decisive(survey, entity, can_move ? lore->stride : 0, bidder.is_engaged ? menace : 0))
        bidder = (Bidder){ entity, DECISIVE, true };
    else if (bidder.is_engaged)
        bidder.urgency -= 2 * lore->max_range;
    else if (battle_type(survey->battle, entity)->carries && !lore->menace)
        bidder.urgency += CARRYING;
    else
        bidder.urgency += UNENGAGED;
    bot->bidders.items[bot->bidders.count++] = bidder;
}

/* Takes the most urgent from the list; of equals, the first. */
static Bidder next_bidder(Bot *bot)
{
    Bidder *bidders = bot->bidders.items;
    size_t best = 0;
    for (size_t i = 1; i < bot->bidders.count; i++)
        if (bidders[i].urgency < bidders[best].urgency ||
            (bidders[i].urgency == bidders[best].urgency &&
             bidders[i].entity < bidders[best].entity))
            best = i;
    Bidder next = bidders[best];
    bidders[best] = bidders[--bot->bidders.count];
    return next;
}

/* Standing idle comes last, since another's move may yet give it something to do. */
int bidding_compare(const void *first, const void *second)
{
    const Bid *a = first;
    const Bid *b = second;
    if (a->is_idle != b->is_idle)
        return a->is_idle - b->is_idle;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    if (a->choice.order.entity != b->choice.order.entity)
        return a->choice.order.entity < b->choice.order.entity ? -1 : 1;
    return a->module != b->module ? (int)a->module - (int)b->module : (int)a->index - (int)b->index;
}

static void hear(Bot *bot, const Entity *entity, uint64_t seed)
{
    Bid bid;
    heat_begin(bot, entity, seed);
    if (!heat_best_bid(bot, &bid) ||
        (bid.is_idle && !prospect_can_move(bot->survey.battle, entity)))
        return;
    array_fit(&bot->bids, bot->bids.count + 1);
    size_t place = bot->bids.count - 1;
    for (; place > 0 && bidding_compare(&bid, &bot->bids.items[place - 1]) < 0; place--)
        bot->bids.items[place] = bot->bids.items[place - 1];
    bot->bids.items[place] = bid;
}

void bidding_list(Bot *bot, const Battle *battle)
{
    Survey *survey = &bot->survey;
    survey_take(survey, battle);
    bot->work += (int64_t)battle->entities.count / 2;
    array_fit(&bot->bidders, survey->actors.count);
    bot->bidders.count = bot->bids.count = 0;
    for (size_t i = 0; i < survey->actors.count; i++)
        add_bidder(bot, survey->actors.items[i]);
}

void bidding_hold(Bot *bot, const Battle *battle, uint64_t seed, size_t breadth)
{
    bidding_list(bot, battle);
    while (bot->bidders.count > 0) {
        Bidder bidder = next_bidder(bot);
        size_t wanted = bidder.urgency == DECISIVE ? SIZE_MAX : bidder.is_engaged ? breadth : 1;
        if (bot->bids.count >= wanted)
            break;
        hear(bot, bidder.entity, seed);
    }
}

Choice bidding_close(Bot *bot, uint64_t seed)
{
    const Roll *actors = &bot->survey.actors;
    Bid best = { { NOWHERE, { ORDER_END_TURN, .at = NOWHERE } }, INT64_MIN };
    bool has_stock = false;
    for (size_t i = 0; i < actors->count; i++) {
        if (!purchase_is_open(bot, actors->items[i]))
            continue;
        if (!has_stock)
            purchase_take_stock(bot);
        has_stock = true;
        Bid bid;
        if (purchase_bid(bot, actors->items[i], seed, &bid) && bid.score > best.score)
            best = bid;
    }
    return best.choice;
}
