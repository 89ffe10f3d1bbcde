#include <stdlib.h>

#include "engines/tactics/ai/mind.h"
#include "engines/tactics/battle/sight.h"

/* `easy` buys nothing on one turn in this many. */
enum { EASY_THRIFT = 2 };

/* How many engaged entities are heard for each action. */
static const size_t breadths[SKILL_COUNT] = { 1, 3, 5 };

const char *const bot_skill_names[SKILL_COUNT + 1] = { "easy", "standard", "expert", NULL };

static Bot *make(const Ground *ground, Skill skill, const json_t *modules, const json_t *overrides)
{
    const Mode *mode = ground->scenario->mode;
    Bot *bot = memory_new(sizeof *bot);
    bot->skill = skill;
    weights_compile(&bot->weights, mode, modules, overrides);
    lore_make(&bot->lore, mode);
    bot->atlas = atlas_new(ground, &bot->lore);
    survey_open(&bot->survey, ground->scenario, &bot->lore, bot->atlas);
    bot->stocks = memory_new((mode->type_count + 1) * sizeof *bot->stocks);
    for (size_t i = 0; i < mode->type_count; i++)
        bot->stocks[i].value = NO_ENTRY;
    return bot;
}

Bot *bot_new(const Ground *ground, Skill skill, const json_t *profile)
{
    json_t *modules = weights_merge(ground->scenario->mode, profile);
    Bot *bot = make(ground, skill, modules, weights_member(profile, "EntityOverrides"));
    json_decref(modules);
    return bot;
}

Bot *bot_new_bare(const Ground *ground, const json_t *weights)
{
    return make(ground, SKILL_STANDARD, weights_member(weights, "Modules"), NULL);
}

void bot_free(Bot *bot)
{
    if (!bot)
        return;
    weights_free(&bot->weights);
    survey_close(&bot->survey);
    atlas_free(bot->atlas);
    lore_free(&bot->lore);
    prospect_free(&bot->prospect);
    battle_free(&bot->known);
    battle_free(&bot->imagined);
    free(bot->bidders.items);
    free(bot->bids.items);
    free(bot->levels.items);
    free(bot->is_measured.items);
    free(bot->heat.items);
    free(bot->stocks);
    free(bot->cast.items);
    free(bot);
}

const json_t *bot_find_profile(const Mode *mode, const char *name)
{
    return weights_member(weights_member(mode->ai_config, "Profiles"), name);
}

const Battle *bot_look(Bot *bot, const Battle *battle)
{
    bot->survey.is_foggy = battle->fog;
    if (!battle->fog)
        return battle;
    sight_copy_known(&bot->known, battle, battle->progress.current);
    return &bot->known;
}

Choice bot_choose(Bot *bot, const Battle *battle, uint64_t seed)
{
    battle = bot_look(bot, battle);
    bot->work = 0;
    bidding_hold(bot, battle, seed, breadths[bot->skill]);
    if (bot->bids.count > 0)
        return bot->skill == SKILL_EXPERT ? lookahead_choose(bot, battle, seed)
                                          : bot->bids.items[0].choice;
    if (bot->skill == SKILL_EASY && battle->progress.turn % EASY_THRIFT == 0)
        return (Choice){ NOWHERE, { ORDER_END_TURN, .at = NOWHERE } };
    return bidding_close(bot, seed);
}

bool bot_carry_out(Battle *battle, const Choice *choice, Rng *dice, Happenings *told, Error *err)
{
    if (choice->to != NOWHERE) {
        Order move = { ORDER_MOVE, choice->order.entity, .at = choice->to };
        bool was_over = battle->progress.is_over;
        if (!battle_play(battle, &move, dice, told, err))
            return false;
        const Entity *mover = battle_find(battle, move.entity);
        if (!mover || mover->at != choice->to || battle->progress.is_over != was_over)
            return true;
    }
    bool may_lose_sight =
        battle->fog && choice->to != NOWHERE && choice->order.kind == ORDER_ATTACK;
    return battle_play(battle, &choice->order, dice, told, err) || may_lose_sight;
}

bool bot_play_turn(Bot *bot, Battle *battle, uint64_t seed, Rng *dice, Happenings *told, Error *err)
{
    bool was_over = battle->progress.is_over;
    for (uint64_t action = 0; battle->progress.is_over == was_over; action++) {
        Choice choice = bot_choose(bot, battle, stir(seed, action));
        if (!bot_carry_out(battle, &choice, dice, told, err))
            return false;
        if (choice.order.kind == ORDER_END_TURN)
            break;
    }
    return true;
}
