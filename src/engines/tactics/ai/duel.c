#include "engines/tactics/ai/duel.h"

#include <stdlib.h>

#include "engines/tactics/ai/level.h"
#include "engines/tactics/ai/random.h"
#include "engines/tactics/battle/sight.h"
#include "engines/tactics/opening.h"

struct Duel {
    const Scenario *scenario;
    Player players[2];
    Ground *ground;
    Bot *bots[2];
    Battle opening;
    Battle battle;
    Battle known;
    Orders orders;
    Reach reach;
};

Duel *duel_new(const Scenario *scenario, const Player players[2])
{
    Duel *duel = memory_new(sizeof *duel);
    *duel = (Duel){ scenario, { players[0], players[1] } };
    return duel;
}

static void leave_ground(Duel *duel)
{
    for (int i = 0; i < 2; i++) {
        bot_free(duel->bots[i]);
        duel->bots[i] = NULL;
    }
    ground_free(duel->ground);
}

void duel_free(Duel *duel)
{
    if (!duel)
        return;
    battle_free(&duel->opening);
    battle_free(&duel->battle);
    battle_free(&duel->known);
    leave_ground(duel);
    free(duel->orders.items);
    reach_free(&duel->reach);
    free(duel);
}

/* A map that is the same for every seed is opened once. */
static bool open_map(Duel *duel, int64_t seed, Error *err)
{
    const Generator *generator = &duel->scenario->generator;
    if (duel->ground &&
        (generator->step_count == 0 || generator->seed || duel->ground->seed == seed))
        return true;
    leave_ground(duel);
    duel->ground = opening_make(duel->scenario, seed, &duel->opening, NULL, err);
    for (int i = 0; duel->ground && i < 2; i++)
        if (!duel->players[i].is_random)
            duel->bots[i] = bot_new(duel->ground, duel->players[i].skill, duel->players[i].profile);
    return duel->ground;
}

/* Allies are one side. Sides are counted from 0, in order of play. */
static int side_of(const Scenario *scenario, Team team)
{
    Teams counted = 0;
    int side = 0;
    for (int i = 0; i < scenario->team_count; i++) {
        Team other = scenario->order[i];
        Teams allies = (Teams)(scenario->teams[other].allies | 1 << other);
        if (allies >> team & 1)
            break;
        side += !(counted >> other & 1);
        counted |= allies;
    }
    return side;
}

static bool play_at_random(Duel *duel, uint64_t seed, Rng *dice, Error *err)
{
    Battle *battle = &duel->battle;
    Rng rng = rng_from_seed((int64_t)(seed / 2));
    while (!battle->progress.is_over) {
        sight_copy_known(&duel->known, battle, battle->progress.current);
        Order order = random_choose(&duel->known, &rng, &duel->orders, &duel->reach);
        if (!battle_play(battle, &order, dice, NULL, err))
            return false;
        if (order.kind == ORDER_END_TURN)
            break;
    }
    return true;
}

static DuelResult find_result(const Battle *battle, int swap)
{
    for (int team = 1; team <= TEAMS_MAX; team++)
        if (battle->progress.winners >> team & 1)
            return (side_of(battle->scenario, (Team)team) + swap) % 2 ? DUEL_SECOND_WON
                                                                      : DUEL_FIRST_WON;
    return DUEL_DRAWN;
}

bool duel_play(Duel *duel, int64_t seed, int64_t number, DuelOutcome *outcome, Error *err)
{
    const Scenario *scenario = duel->scenario;
    uint64_t own_seed = stir((uint64_t)seed, (uint64_t)number / 2);
    int swap = (int)(number % 2);
    if (!open_map(duel, (int64_t)(own_seed % INT32_MAX) + 1, err))
        return false;
    Battle *battle = &duel->battle;
    battle_copy(battle, &duel->opening);
    Rng dice = rng_from_seed((int64_t)(own_seed / 2));
    int64_t last = (int64_t)battle->progress.turn + DUEL_TURN_LIMIT - 1;
    if (scenario->turn_limit)
        last = scenario->turn_limit;
    for (uint64_t turn = 0; !battle->progress.is_over && battle->progress.turn <= last; turn++) {
        Bot *bot = duel->bots[(side_of(scenario, battle->progress.current) + swap) % 2];
        if (bot ? !bot_play_turn(bot, battle, stir(own_seed, turn), &dice, NULL, err)
                : !play_at_random(duel, stir(own_seed, turn), &dice, err))
            return fail(err, ERR_FAULT, "A bot's order was refused on turn %d of %s: %s",
                        battle->progress.turn, scenario->path, err->message);
    }
    *outcome = (DuelOutcome){ find_result(battle, swap), battle->progress.turn };
    return true;
}

static bool can_be_won(const Scenario *scenario)
{
    for (size_t i = 0; i < scenario->trigger_count; i++)
        for (size_t d = 0; scenario->triggers[i].enabled && d < scenario->triggers[i].deed_count;
             d++)
            if (scenario->triggers[i].deeds[d].kind == DO_VICTORY)
                return true;
    return false;
}

static int count_active_sides(const Battle *battle)
{
    unsigned sides = 0;
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        const Type *type = battle_type(battle, entity);
        if (entity->team != NEUTRAL && type->selectable &&
            (type->movement.budget > 0 || type->product_count > 0))
            sides |= 1U << side_of(battle->scenario, entity->team) % 2;
    }
    return __builtin_popcount(sides);
}

bool duel_is_playable(const Scenario *scenario)
{
    Battle battle = { 0 };
    Error err;
    Ground *ground = opening_make(scenario, 1, &battle, NULL, &err);
    bool is_playable = ground && !battle.progress.is_over && can_be_won(scenario) &&
                       count_active_sides(&battle) == 2;
    battle_free(&battle);
    ground_free(ground);
    return is_playable;
}
