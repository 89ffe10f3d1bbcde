/* The module that buys. Its heatmap is over a producer's products. */
#include "engines/tactics/ai/mind.h"
#include "engines/tactics/battle/money.h"

enum {
    CROWDED = 4, /* squares for each of our units, below which more would only jam */
    FIGHTERS_FOR_A_HELPER = 7,
    EASY_NOISE = 12 * WEIGHT_ONE,
};

/* One producer's circumstances. */
typedef struct {
    Bot *bot;
    Survey *survey;
    const Entity *producer;
    const Money *pool;
    Money soon;  /* the pool after another turn's income */
    Worth share; /* of the pool, were each producer that draws on it to buy */
    Worth dearest;
    Level best_answer;
    Level best_value;
    int most_owned;
    int capturers;
    Level foe_nearness;
    Level prize_nearness;
    uint64_t seed;
} Shop;

void purchase_take_stock(Bot *bot)
{
    const Survey *survey = &bot->survey;
    const Battle *battle = survey->battle;
    for (size_t i = 0; i < battle->mode->type_count; i++)
        bot->stocks[i] = (Stock){ .answer = NO_ENTRY, .value = bot->stocks[i].value };
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        Stock *stock = &bot->stocks[entity->type];
        stock->owned += entity->team == survey->team && entity->health > 0;
        if (survey->relations[entity->team] == RELATION_HOSTILE)
            stock->against = lesser(
                stock->against + share_of(survey_lore(survey, entity)->worth, entity->health),
                WORTH_MAX);
    }
    bot->premium = (int)survey->friends.count * UNIT_WORTH / 12 +
                   lore_money(&bot->lore, &battle->progress.pools[survey->team]) / 2;
}

/* How far those that fight hand to hand are in each other's way, up to twice FULL. */
static Level throng(const Bot *bot)
{
    enum { ELBOW_ROOM = 4, CRUSH = 10 };
    int excess = -ELBOW_ROOM;
    for (size_t i = 0; i < bot->lore.mode->type_count; i++)
        if (bot->lore.types[i].menace)
            excess +=
                bot->lore.types[i].max_range > 1 ? -bot->stocks[i].owned : bot->stocks[i].owned;
    return 2 * level_of(excess, CRUSH);
}

/* Its share of the worth that would be destroyed in meeting the enemy's army, or else one of
 * everything that can be bought. */
static Level find_matchup(const Bot *bot, TypeId product, bool is_general)
{
    const Lore *lore = &bot->lore;
    const TypeLore *own = &lore->types[product];
    Worth cost = is_general ? own->worth : own->worth + bot->premium;
    int64_t dealt = 0;
    int64_t taken = 0;
    for (TypeId type = 0; type < lore->mode->type_count; type++) {
        const TypeLore *other = &lore->types[type];
        int64_t share =
            is_general ? lore->mode->types[type].purchasable : bot->stocks[type].against;
        if (!share)
            continue;
        dealt += share * share_of(other->worth, lore_harm(lore, product, type));
        taken += share * share_of(cost, lore_harm(lore, type, product) + FIXED_ONE / 8);
    }
    if (own->max_range > 1)
        dealt += dealt / FULL * ((own->must_stand ? 0 : FULL / 2) + (is_general ? 0 : throng(bot)));
    return level_of(dealt, dealt + taken);
}

static const Stock *stock_of(Bot *bot, TypeId product)
{
    Stock *stock = &bot->stocks[product];
    if (stock->value == NO_ENTRY)
        stock->value = find_matchup(bot, product, true);
    if (stock->answer == NO_ENTRY)
        stock->answer = bot->survey.their_army ? find_matchup(bot, product, false) : stock->value;
    return stock;
}

static bool can_buy(const Battle *battle, const Entity *producer, const Money *pool, TypeId product)
{
    const Type *type = &battle->mode->types[product];
    return money_covers(pool, &type->price) &&
           moving_is_layer_free(battle, type->layer, producer->at);
}

bool purchase_is_open(const Bot *bot, const Entity *producer)
{
    const Battle *battle = bot->survey.battle;
    const Type *type = battle_type(battle, producer);
    if (!type->product_count || battle->entities.count >= ENTITIES_MAX ||
        !battle_affords(battle, producer, &type->purchase_cost, USE_PURCHASE) ||
        !weights_recipe(&bot->weights, producer->type, MODULE_PURCHASE)->count)
        return false;
    const Money *pool = money_source(battle, producer);
    for (size_t i = 0; i < type->product_count; i++)
        if (can_buy(battle, producer, pool, type->products[i]))
            return true;
    return false;
}

static int count_stranded(const Shop *shop, TypeSet among)
{
    Survey *survey = shop->survey;
    int count = 0;
    for (size_t i = 0; i < survey->friends.count; i++) {
        const Entity *friend = survey->friends.items[i];
        count += (!among || among[friend->type]) &&
                 battle_type(survey->battle, friend)->carriable &&
                 ferrying_is_stranded(survey, friend->type, friend->at);
    }
    return count;
}

static int count_served(const Shop *shop, const Type *helper, bool heals)
{
    int count = 0;
    for (TypeId type = 0; type < shop->bot->lore.mode->type_count; type++) {
        bool is_supplied = helper->supply.resupplies && helper->supply.pattern.selects[type] &&
                           shop->bot->lore.mode->types[type].supply.fuel;
        if (shop->bot->lore.types[type].menace && (heals || is_supplied))
            count += shop->bot->stocks[type].owned;
    }
    return count;
}

/* A carrier is wanted for those whom it could take to work. */
static bool is_lift_wanted(const Shop *shop, TypeId product)
{
    const Type *type = &shop->bot->lore.mode->types[product];
    bool is_land_bound =
        type->supply.resupplies && ferrying_is_stranded(shop->survey, product, shop->producer->at);
    return type->carries && !is_land_bound &&
           count_stranded(shop, type->carries) > 2 * (int)shop->survey->carriers.count;
}

static Level support_shortage(const Shop *shop, TypeId product)
{
    const Type *type = &shop->bot->lore.mode->types[product];
    const TypeLore *lore = &shop->bot->lore.types[product];
    if (is_lift_wanted(shop, product))
        return FULL;
    bool helps_all = lore->heals || lore->has_aura || lore->has_active;
    if (!helps_all && !type->supply.resupplies)
        return 0;
    int spare = count_served(shop, type, helps_all) -
                FIGHTERS_FOR_A_HELPER * shop->bot->stocks[product].owned -
                FIGHTERS_FOR_A_HELPER / 2;
    return scaled(level_of(spare, FIGHTERS_FOR_A_HELPER), lore->menace ? FULL / 3 : FULL * 2 / 3);
}

static Level capturer_shortage(const Shop *shop, TypeId product)
{
    int prizes = (int)shop->survey->prizes.count;
    int wanted = prizes ? lesser(2 + prizes / 3, 8) : 0;
    Level aptness = shop->bot->lore.types[product].as_capturer;
    return aptness ? scaled(level_of(wanted - shop->capturers, wanted), (FULL + aptness) / 2) : 0;
}

static Level squared(Level level)
{
    return scaled(level, level);
}

static Level measure(const Shop *shop, const Term *term, TypeId product)
{
    const Survey *survey = shop->survey;
    const TypeLore *lore = &shop->bot->lore.types[product];
    const Stock *stock = &shop->bot->stocks[product];
    const Filter *filter = &term->filter;
    switch (term->feature) {
    case FEATURE_CAN_PURCHASE:
        return money_covers(shop->pool, &survey->battle->mode->types[product].price) ? FULL : 0;
    case FEATURE_GOOD_VALUE:
        return level_of(stock->value, shop->best_value);
    case FEATURE_COUNTER_PICK:
        return squared(level_of(stock->answer, shop->best_answer));
    case FEATURE_BALANCE:
        return FULL - level_of(stock->owned, shop->most_owned + 1);
    case FEATURE_CAPTURER_NEAR:
        return scaled(lore->as_capturer, shop->prize_nearness);
    case FEATURE_FIGHTER_NEAR:
        return scaled(lore->as_fighter, shop->foe_nearness);
    case FEATURE_OUTNUMBERED:
        return scaled(
            lore->as_fighter,
            level_of(2 * (int64_t)(survey->their_army - survey->our_army), survey->their_army));
    case FEATURE_CAPTURER_SHORTAGE:
        return capturer_shortage(shop, product);
    case FEATURE_SUPPORT_SHORTAGE:
        return support_shortage(shop, product);
    case FEATURE_SPENDING:
        return level_of(lore->price,
                        greater(shop->share, lesser(shop->bot->premium, shop->dearest)));
    case FEATURE_AURA:
        return lore->has_aura ? FULL / 2 : 0;
    case FEATURE_PRODUCT:
        return !filter->is_empty && (filter->type == NO_TYPE || filter->type == product) &&
                       (!filter->tagged || filter->tagged[product])
                   ? FULL
                   : 0;
    case FEATURE_RANDOM:
        return noise_of(shop->seed, product);
    default: /* a feature of squares, which says nothing of a product */
        return 0;
    }
}

static Level nearness(const Shop *shop, const Roll *roll)
{
    enum { HALF_WAY = 6 };
    return FULL * HALF_WAY / (HALF_WAY + survey_nearest(shop->survey, roll, shop->producer->at));
}

static void count_money(Shop *shop)
{
    const Survey *survey = shop->survey;
    const Battle *battle = survey->battle;
    int sharers = 0;
    for (size_t i = 0; i < survey->actors.count; i++)
        sharers += purchase_is_open(shop->bot, survey->actors.items[i]) &&
                   money_source(battle, survey->actors.items[i]) == shop->pool;
    if (!shop->pool)
        return;
    Money income = money_income(battle, survey->team, shop->producer->network);
    for (int i = 0; i < RESOURCES_MAX; i++)
        shop->soon.of[i] = shop->pool->of[i] + greater(income.of[i], 0);
    shop->share = lore_money(survey->lore, shop->pool) / greater(sharers, 1);
}

/* Among all that its money could go on, here or at another producer. */
static Level find_best_answer(const Shop *shop)
{
    const Survey *survey = shop->survey;
    Level best = 0;
    for (size_t i = 0; i < survey->actors.count; i++) {
        const Type *type = battle_type(survey->battle, survey->actors.items[i]);
        if (!type->product_count ||
            money_source(survey->battle, survey->actors.items[i]) != shop->pool)
            continue;
        for (size_t p = 0; p < type->product_count; p++)
            best = greater(best, stock_of(shop->bot, type->products[p])->answer);
    }
    return best;
}

static Shop open_shop(Bot *bot, const Entity *producer, uint64_t seed)
{
    const Battle *battle = bot->survey.battle;
    const Type *type = battle_type(battle, producer);
    Shop shop = { bot, &bot->survey, producer, money_source(battle, producer),
                  .seed = stir(seed, producer->at) };
    count_money(&shop);
    Worth dearest = 0;
    for (size_t i = 0; i < type->product_count; i++) {
        const Stock *stock = stock_of(bot, type->products[i]);
        shop.best_value = greater(shop.best_value, stock->value);
        shop.most_owned = greater(shop.most_owned, stock->owned);
        dearest = greater(dearest, bot->lore.types[type->products[i]].price);
    }
    shop.best_answer = find_best_answer(&shop);
    shop.dearest = dearest;
    shop.share = lesser(shop.share, dearest);
    for (size_t i = 0; i < battle->mode->type_count; i++)
        if (bot->lore.types[i].as_capturer)
            shop.capturers += bot->stocks[i].owned;
    shop.foe_nearness = nearness(&shop, &bot->survey.foes);
    shop.prize_nearness = nearness(&shop, &bot->survey.prizes);
    return shop;
}

static void find_heat(const Shop *shop, const Type *type)
{
    Bot *bot = shop->bot;
    const Recipe *recipe = weights_recipe(&bot->weights, shop->producer->type, MODULE_PURCHASE);
    array_fit(&bot->levels, bot->weights.terms.count * type->product_count);
    array_fit(&bot->heat, type->product_count);
    for (size_t i = 0; i < type->product_count; i++) {
        Score heat = bot->skill == SKILL_EASY ? (Score)EASY_NOISE * noise_of(~shop->seed, i) : 0;
        for (size_t w = 0; w < recipe->count; w++) {
            const Term *term = &bot->weights.terms.items[recipe->items[w].term];
            Level level = measure(shop, term, type->products[i]);
            level = term->inverted ? FULL - level : level;
            bot->levels.items[recipe->items[w].term * type->product_count + i] = level;
            heat += (Score)recipe->items[w].weight * level;
        }
        bot->heat.items[i] = heat;
    }
}

/* Whether it would have anything to do, room to do it, and a way to get there. */
static bool is_of_use(const Shop *shop, TypeId product)
{
    Survey *survey = shop->survey;
    const Type *type = &survey->battle->mode->types[product];
    const TypeLore *lore = &shop->bot->lore.types[product];
    if (lore->income > 0 || survey->friends.count == 0)
        return true;
    if (!lore->menace && !lore->as_capturer)
        return support_shortage(shop, product) > 0;
    bool is_makeweight = throng(shop->bot) >= FULL / 2 &&
                         3 * shop->bot->stocks[product].answer < 2 * shop->best_answer;
    if (is_makeweight && !capturer_shortage(shop, product))
        return false;
    if (!lore->stride || !ferrying_is_stranded(survey, product, shop->producer->at))
        return true;
    if (!type->carriable)
        return lore->max_range > 1 && shop->bot->stocks[product].owned < 2;
    return count_stranded(shop, NULL) < 3 + 2 * (int)survey->carriers.count;
}

static bool is_crowded(const Survey *survey)
{
    return (int)survey->friends.count * CROWDED > survey->battle->ground->squares + CROWDED;
}

bool purchase_bid(Bot *bot, const Entity *producer, uint64_t seed, Bid *bid)
{
    const Battle *battle = bot->survey.battle;
    const Type *type = battle_type(battle, producer);
    Shop shop = open_shop(bot, producer, seed);
    find_heat(&shop, type);

    /* It saves for a better product that one more turn would pay for, unless it is hard pressed. */
    bool may_save = bot->survey.our_army > bot->survey.their_army / 2 && !bot->survey.alarms.count;
    const Money *means = may_save && shop.pool ? &shop.soon : shop.pool;
    *bid = (Bid){ .module = MODULE_PURCHASE, .score = INT64_MIN };
    for (size_t i = 0; i < type->product_count; i++) {
        if (bot->heat.items[i] <= bid->score ||
            !can_buy(battle, producer, means, type->products[i]) ||
            !is_of_use(&shop, type->products[i]))
            continue;
        bid->score = bot->heat.items[i];
        bid->index = i;
    }
    TypeId product = type->products[bid->index];
    bid->choice = (Choice){ NOWHERE, { ORDER_PURCHASE, producer->id, 0, producer->at, product } };
    return bid->score > INT64_MIN && can_buy(battle, producer, shop.pool, product) &&
           !is_crowded(&bot->survey);
}
