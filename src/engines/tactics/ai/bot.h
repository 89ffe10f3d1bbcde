/* The tactics bots; docs/tactics-ai.md says how they think.
 *
 * A choice depends only on what the current team knows and on the seed, in whole numbers, so it is
 * the same on every machine. What a bot remembers only saves it work. */
#pragma once

#include "engines/tactics/battle/orders.h"

typedef enum { SKILL_EASY, SKILL_STANDARD, SKILL_EXPERT, SKILL_COUNT } Skill;

/* By skill, and then NULL. */
extern const char *const bot_skill_names[SKILL_COUNT + 1];

typedef struct {
    Square to;   /* where the order's entity moves first, or NOWHERE */
    Order order; /* may be a move by itself, or the end of the turn */
} Choice;

typedef struct Bot Bot;

/* A bot for any team in battles on `ground`, which must outlive it. `profile` is {Values,
 * EntityOverrides}, goes over the mode's defaults, and may be NULL. */
Bot *bot_new(const Ground *ground, Skill skill, const json_t *profile);

/* A standard bot with no weights at all but those in {Modules}. */
Bot *bot_new_bare(const Ground *ground, const json_t *weights);
void bot_free(Bot *bot); /* accepts NULL */

/* The mode's profile of that name in any letter case, or NULL. Borrowed. */
const json_t *bot_find_profile(const Mode *mode, const char *name);

/* The current team's next action. Asking again and again always comes to the end of the turn. */
Choice bot_choose(Bot *bot, const Battle *battle, uint64_t seed);

/* Carries out a choice as battle_play does. As at a table, a move is all that is done
 * if it is stopped short, or loses sight of its target. */
bool bot_carry_out(Battle *battle, const Choice *choice, Rng *dice, Happenings *told, Error *err);

/* Plays until the turn or the battle ends. */
bool bot_play_turn(Bot *bot, Battle *battle, uint64_t seed, Rng *dice, Happenings *told,
                   Error *err);

/* The current team's bids and heatmaps, as the client's Insight. The caller releases it. */
json_t *bot_explain(Bot *bot, const Battle *battle, uint64_t seed);
