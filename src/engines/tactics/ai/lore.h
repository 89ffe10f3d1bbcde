/* What a bot works out from a mode's rules alone. */
#pragma once

#include "engines/tactics/ai/level.h"
#include "engines/tactics/mode.h"

typedef struct {
    Worth worth; /* at full health; 0 for what cannot be destroyed */
    Worth price;
    Worth income;  /* in a turn */
    int stride;    /* what it can spend on moving in a turn */
    int min_range; /* of the attacks that do harm, as are the next three */
    int max_range;
    int menace; /* the furthest that it could hit in a turn, or 0 when it is unarmed */
    bool must_stand;
    bool heals; /* with an attack */
    bool has_aura;
    bool has_active;
    bool tends_ground; /* its aura heals or hurts */
    Level as_fighter;  /* its power for its price, beside the mode's best */
    Level as_capturer; /* likewise */
} TypeLore;

typedef struct {
    const Mode *mode;
    TypeLore *types;
    Fixed *harm;
    int64_t rates[RESOURCES_MAX]; /* the worth of a million of each */
} Lore;

void lore_make(Lore *lore, const Mode *mode);
void lore_free(Lore *lore);

Worth lore_money(const Lore *lore, const Money *money);

/* The most that one healthy entity takes from another in the open, up to FIXED_ONE. */
static inline Fixed lore_harm(const Lore *lore, TypeId attacker, TypeId target)
{
    return lore->harm[attacker * lore->mode->type_count + target];
}

/* The blow that lands on the square aimed at. */
static inline const Blow *attack_blow(const Attack *attack)
{
    return attack->ring_count ? attack->rings : &attack->blow;
}

static inline bool attack_does_harm(const Attack *attack)
{
    return !attack_blow(attack)->heals && attack_blow(attack)->hits_enemies;
}

/* More would only be dithering. */
enum { MOVES_MAX = 4 };
