/* The bids and heatmaps behind a choice, for a designer to look at. */
#include <stdlib.h>

#include "engines/tactics/ai/mind.h"

enum {
    SQUARES_MAX = 20000, /* in all the heatmaps together */
    EXPLAINED_MAX = 150, /* entities */
};

typedef struct {
    Bid bid;
    json_t *shown;
} Explained;

typedef struct {
    Bot *bot;
    ARRAY(Explained) bids;
    json_t *heatmaps;
    size_t squares;
} Insight;

static json_t *hundredths(int64_t amount, int64_t one)
{
    int64_t rounded = (amount * 100 + (amount < 0 ? -one : one) / 2) / one;
    return json_real((double)rounded / 100);
}

static const char *label_of(const Battle *battle, const Entity *entity, const Order *order)
{
    static const char *const labels[] = {
        [ORDER_MOVE] = "Move",   [ORDER_CAPTURE] = "Capture", [ORDER_PICK_UP] = "Pick up",
        [ORDER_BOARD] = "Board", [ORDER_DROP] = "Drop",       [ORDER_RESUPPLY] = "Resupply",
        [ORDER_WAIT] = "Wait",
    };
    if (order->kind == ORDER_ATTACK)
        return battle_type(battle, entity)->attacks[order->which].name;
    if (order->kind == ORDER_MODIFY)
        return battle_type(battle, entity)->modifications[order->which].name;
    return order->kind == ORDER_PURCHASE ? battle->mode->types[order->which].name
                                         : labels[order->kind];
}

/* Its module's heat must be the last that was found. */
static void explain(Insight *insight, const Entity *entity, const Bid *bid, Square to)
{
    const Bot *bot = insight->bot;
    const Recipe *recipe = weights_recipe(&bot->weights, entity->type, bid->module);
    json_t *features = json_array();
    for (size_t i = 0; i < recipe->count; i++) {
        Weighted weighted = recipe->items[i];
        Level level = bot->levels.items[weighted.term * bot->heat.count + bid->index];
        if (level)
            json_array_append_new(features,
                                  json_pack("{ss so so}", "name",
                                            bot->weights.terms.items[weighted.term].key, "weight",
                                            hundredths(weighted.weight, WEIGHT_ONE), "value",
                                            hundredths(level, FULL)));
    }
    json_t *shown =
        json_pack("{si ss si ss so so}", "unit", entity->at, "module", module_names[bid->module],
                  "to", to, "label", label_of(bot->survey.battle, entity, &bid->choice.order),
                  "score", hundredths(bid->score, SCORE_ONE), "features", features);
    array_push(&insight->bids, (Explained){ *bid, shown });
}

static void add_heatmap(Insight *insight, Module module)
{
    const Bot *bot = insight->bot;
    insight->squares += bot->heat.count;
    if (insight->squares > SQUARES_MAX)
        return;
    json_t *scores = json_array();
    for (size_t i = 0; i < bot->heat.count; i++) {
        json_array_append_new(scores, json_integer(bot->prospect.spots.items[i].at));
        json_array_append_new(scores, hundredths(bot->heat.items[i], SCORE_ONE));
    }
    json_array_append_new(insight->heatmaps,
                          json_pack("{si ss so}", "unit", bot->prospect.entity->at, "module",
                                    module_names[module], "scores", scores));
}

static void explain_entity(Insight *insight, const Entity *entity, uint64_t seed)
{
    Bot *bot = insight->bot;
    heat_begin(bot, entity, seed);
    for (Module module = 0; module < MODULE_PURCHASE; module++) {
        if (!heat_applies(bot, module))
            continue;
        heat_find(bot, module);
        Bid bid = heat_bid_on(bot, module, heat_hottest(bot));
        explain(insight, entity, &bid, bot->prospect.spots.items[bid.index].at);
        add_heatmap(insight, module);
    }
}

static void explain_purchases(Insight *insight, uint64_t seed)
{
    Bot *bot = insight->bot;
    purchase_take_stock(bot);
    for (size_t i = 0; i < bot->survey.actors.count && i < EXPLAINED_MAX; i++) {
        const Entity *producer = bot->survey.actors.items[i];
        Bid bid;
        if (purchase_is_open(bot, producer) && purchase_bid(bot, producer, seed, &bid))
            explain(insight, producer, &bid, producer->at);
    }
}

static int compare_explained(const void *first, const void *second)
{
    Bid a = ((const Explained *)first)->bid;
    Bid b = ((const Explained *)second)->bid;
    a.is_idle = b.is_idle = false;
    return bidding_compare(&a, &b);
}

json_t *bot_explain(Bot *bot, const Battle *battle, uint64_t seed)
{
    Insight insight = { bot, .heatmaps = json_array() };
    bidding_list(bot, bot_look(bot, battle));
    for (size_t i = 0; i < bot->bidders.count && i < EXPLAINED_MAX; i++)
        explain_entity(&insight, bot->bidders.items[i].entity, seed);
    explain_purchases(&insight, seed);

    json_t *bids = json_array();
    array_sort(&insight.bids, compare_explained);
    for (size_t i = 0; i < insight.bids.count; i++)
        json_array_append_new(bids, insight.bids.items[i].shown);
    free(insight.bids.items);
    return json_pack("{si so so}", "team", battle->progress.current, "bids", bids, "heatmaps",
                     insight.heatmaps);
}
