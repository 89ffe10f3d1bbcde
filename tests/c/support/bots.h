/* Bots in battles that are drawn as in battles.h, with one cast of types:
 *
 *   S soldier, captures in two turns   T tank, strong against soldiers   G gun, against tanks only
 *   A artillery   R rocket, fires after moving
 *   M medic   P plane, burns fuel   B boat, carries   D drummer, slows enemies
 *   H headquarters   F factory   C $ city   W wire, a network's   K a network's factory
 *   E a network's earner   O depot, resupplies and heals   # wall   ~ water   ^ cover   = beach
 *   : land, which no boat can cross
 */
#pragma once

#include "engines/tactics/ai/bot.h"
#include "support/battles.h"

#define WHEN_NONE_LEFT(loser, tag, winner)                                                         \
    "{'Conditions':[{'Type':'TEAM_REMAINING_ENTITIES','TeamId':'TEAM_" #loser                      \
    "','EntityTagFilter':'" tag "'}],'Actions':[{'Type':'TEAM_VICTORY','TeamId':'TEAM_" #winner    \
    "'}]}"
#define BY_ROUT WHEN_NONE_LEFT(1, "Unit", 2) "," WHEN_NONE_LEFT(2, "Unit", 1)
#define BY_HEADQUARTERS WHEN_NONE_LEFT(1, "Seat", 2) "," WHEN_NONE_LEFT(2, "Seat", 1)
#define USUAL_VICTORIES "'Triggers':[" BY_ROUT "," BY_HEADQUARTERS "]"

typedef struct {
    Skirmish *skirmish;
    Battle *battle;
    Bot *bot; /* for team 1 */
    Skill skill;
    uint64_t seed;
} Contest;

/* Runs `scenario` on that map for `standard` and `expert`, each with several seeds. */
void contest_each(const char *grid, const char *more, void (*scenario)(Contest *contest));

Contest contest_new(const char *grid, const char *more, Skill skill, uint64_t seed);
void contest_free(Contest *contest);

/* The bot plays that many of team 1's turns, unless the battle ends. Team 2 does nothing. */
void contest_play(Contest *contest, int turns);

/* For setting a scene. It must be there. */
Entity *contest_entity(const Contest *contest, char symbol);

/* What is on top of that square, as in a grid. */
char contest_symbol_at(const Contest *contest, int x, int y);

/* Fails, with the bot, the seed and the board, unless it is so. */
#define expect(contest, truth) contest_expect(contest, truth, #truth)
void contest_expect(const Contest *contest, bool truth, const char *text);

bool is_same_choice(Choice a, Choice b);
