#include "game/bots.h"

bool bots_choose(const Thinker *thinker, const char *bot, Buffer *action, Error *err)
{
    const BotSupport *bots = thinker->engine->bots;
    if (!bots)
        return fail(err, ERR_NOT_FOUND, "This kind of game has no bots.");
    if (bots->choose(thinker->state, bot, thinker->seat, thinker->rng, action, err))
        return true;
    if (err->code != ERR_NOT_FOUND)
        return false;
    bool searches = strcmp(bot, "search") == 0;
    if (!searches && strcmp(bot, "random") != 0)
        return fail(err, ERR_NOT_FOUND, "This game has no bot called \"%s\".", bot);

    size_t count = 0;
    if (!bots->count_offers(thinker->state, thinker->seat, &count, err))
        return false;
    if (count == 0)
        return fail(err, ERR_ILLEGAL, "The game offers that player no move that a bot can make.");
    size_t chosen = rng_below(thinker->rng, (uint32_t)count);
    searches = searches && count > 1 &&
               (!bots->can_imagine || bots->can_imagine(thinker->state, thinker->seat));
    if (searches && !search_offers(thinker, count, &chosen, err))
        return false;
    bots->write_offer(thinker->state, thinker->seat, chosen, action);
    return true;
}
