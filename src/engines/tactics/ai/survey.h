/* What a bot makes of a whole position, before any entity bids. */
#pragma once

#include "engines/tactics/ai/atlas.h"

/* Each has room for all of the battle's entities. */
typedef struct {
    const Entity **items;
    size_t count;
} Roll;

/* A condition of somebody's victory. */
typedef struct {
    const Condition *condition;
    Team winner;
    int trigger;
} Aim;

/* Something of ours that an enemy is about to take, or a square that it must not reach. */
typedef struct {
    Square at;
    Worth worth;
    const Entity *intruder; /* the nearest */
    int turns;              /* until it can be there; 0 when it is */
    bool is_vital;
} Alarm;

typedef struct {
    Level stake;  /* how much of a victory or a defeat hangs on it */
    Worth bounty; /* for destroying it, beyond its worth */
} Note;

enum { YIELDS_KEPT = 2048 };

/* What a team's networks bring in, where `key` stands for who owns what. */
typedef struct {
    uint64_t key;
    Worth worth;
} KeptYield;

typedef struct {
    const Lore *lore; /* these three last as long as the survey */
    Atlas *atlas;
    ARRAY(Aim) aims;
    bool is_foggy; /* set by its owner, since the battle as a team knows it does not say */

    const Battle *battle;
    Team team;
    Relation relations[TEAMS_MAX + 1];
    Roll friends; /* those on the board that can move or be hit, as is the next */
    Roll foes;
    Roll bystanders;   /* neutral, and can be hit */
    Roll prizes;       /* can be captured, and are not a friend's */
    Roll holdings;     /* can be captured, and are a friend's */
    Roll actors;       /* ours to command, and not done */
    Roll tenders;      /* heal or hurt whoever is near, or resupply */
    Roll carriers;     /* ours */
    ARRAY(Note) notes; /* by slot */
    ARRAY(Alarm) alarms;
    ARRAY(const Condition *) goals; /* squares to stand on */
    Worth our_army;
    Worth their_army;
    Level caution;
    uint64_t ownership;

    ARRAY(const Entity *) rolls; /* private, as are the rest */
    KeptYield yields[YIELDS_KEPT];
    ARRAY(Slot) queue;
    ARRAY(bool) is_reached;
} Survey;

void survey_open(Survey *survey, const Scenario *scenario, const Lore *lore, Atlas *atlas);
void survey_close(Survey *survey);

/* For the current team. It holds until the battle changes. */
void survey_take(Survey *survey, const Battle *battle);

static inline const TypeLore *survey_lore(const Survey *survey, const Entity *entity)
{
    return &survey->lore->types[entity->type];
}

static inline Note *survey_note(const Survey *survey, const Entity *entity)
{
    return &survey->notes.items[battle_slot(survey->battle, entity)];
}

static inline int survey_distance(const Survey *survey, Square a, Square b)
{
    return ground_distance(survey->battle->ground, a, b);
}

/* To the nearest of them, or FAR. */
int survey_nearest(const Survey *survey, const Roll *roll, Square from);

/* Gives an array room for that many items, of any value. */
#define array_fit(array, wanted)                                                                   \
    ((array)->count = (wanted),                                                                    \
     (array)->count < (array)->capacity                                                            \
         ? (void)0                                                                                 \
         : (void)((array)->items = memory_reserve((void *)(array)->items, &(array)->capacity,      \
                                                  (array)->count + 1, sizeof *(array)->items)))

/* stakes.c */
enum { VICTORY_WORTH = 8 * UNIT_WORTH };
void stakes_find_aims(Survey *survey, const Scenario *scenario);
void stakes_weigh(Survey *survey);

/* Whether fog may hide some of what the condition counts from the survey's team. */
bool stakes_are_hidden(const Survey *survey, const Condition *condition);

/* property.c. What owning it is worth by itself, and what its changing hands would be worth to the
 * survey's team, with the networks that it would join or cut, and any stake. */
Worth property_worth(const Lore *lore, TypeId type);
Worth property_swing(Survey *survey, const Entity *entity);

/* The worth of a team's networks' income, which counts for less where it cannot be spent. */
Worth property_network_yield(Survey *survey, Team team);
