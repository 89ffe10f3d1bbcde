/* The features of squares that need no file of their own, and the table of them all. */
#include <stdlib.h>
#include <string.h>

#include "engines/tactics/ai/prospect.h"
#include "engines/tactics/battle/combat.h"

typedef Level SpotMeasure(const Prospect *prospect, const Term *term, const Spot *spot);

static Level attack_possible(const Prospect *prospect, const Term *term, const Spot *spot)
{
    return spot->acts[ACT_STRIKE].gain > 0 ? FULL : 0;
}

static Level gain_of(const Spot *spot, ActKind kind)
{
    return spot->acts[kind].gain > 0 ? level_of_worth(spot->acts[kind].gain) : 0;
}

static Level attack_effectiveness(const Prospect *prospect, const Term *term, const Spot *spot)
{
    return gain_of(spot, ACT_STRIKE);
}

static Level capture_value(const Prospect *prospect, const Term *term, const Spot *spot)
{
    return gain_of(spot, ACT_CAPTURE);
}

static Level modification(const Prospect *prospect, const Term *term, const Spot *spot)
{
    return gain_of(spot, ACT_MODIFY);
}

static Level safety(const Prospect *prospect, const Term *term, const Spot *spot)
{
    return FULL - level_of(spot->danger, prospect->entity->health);
}

/* Boldness does not extend to what the game hangs on. */
static Level exposure(const Prospect *prospect, const Term *term, const Spot *spot)
{
    if (!spot->danger)
        return 0;
    const Survey *survey = prospect->survey;
    const Entity *cargo = battle_entity(prospect->battle, prospect->entity->cargo);
    Level stake = survey_note(survey, prospect->entity)->stake;
    Worth worth = prospect->lore->worth + (cargo ? survey_lore(survey, cargo)->worth : 0);
    worth = scaled(worth, survey->caution) + scaled(scaled(VICTORY_WORTH / 4, stake), stake);
    return -level_of_worth(share_of(worth, spot->danger));
}

static Level valid_end(const Prospect *prospect, const Term *term, const Spot *spot)
{
    return FULL;
}

static Level cover(const Prospect *prospect, const Term *term, const Spot *spot)
{
    TypeId attacker = prospect->worst_foe == NO_TYPE ? prospect->entity->type : prospect->worst_foe;
    Fixed defence = spot->danger
                        ? spot->defence
                        : combat_defence(prospect->battle, prospect->entity, spot->at, attacker);
    return defence / (FIXED_ONE / FULL + 1);
}

static Level noise(const Prospect *prospect, const Term *term, const Spot *spot)
{
    return noise_of(prospect->seed, spot->at);
}

static bool blocks(const Prospect *prospect, const Entity *producer)
{
    const Type *type = battle_type(prospect->battle, producer);
    for (size_t i = 0; producer != prospect->entity && i < type->product_count; i++)
        if (prospect->battle->mode->types[type->products[i]].layer == prospect->type->layer)
            return true;
    return false;
}

static Level blocks_purchase(const Prospect *prospect, const Term *term, const Spot *spot)
{
    const Battle *battle = prospect->battle;
    Relation wanted = term->filter.relation;
    for (const Entity *here = battle_top(battle, spot->at); here; here = battle_below(battle, here))
        if ((wanted == RELATION_ANY || wanted == prospect->survey->relations[here->team]) &&
            blocks(prospect, here))
            return FULL;
    return 0;
}

/* On a producer of ours, or on a prize that it will not capture. */
static Level in_the_way(const Prospect *prospect, const Term *term, const Spot *spot)
{
    const Battle *battle = prospect->battle;
    const Survey *survey = prospect->survey;
    for (const Entity *here = battle_top(battle, spot->at); here;
         here = battle_below(battle, here)) {
        if (survey->relations[here->team] == RELATION_FRIENDLY) {
            if (blocks(prospect, here))
                return -FULL;
        } else if (battle_type(battle, here)->points_to_capture > 0 &&
                   prospect->type->capture_points <= 0) {
            return -greater(FULL / 4, survey_note(survey, here)->stake);
        }
    }
    return 0;
}

static Level next_to_network(const Prospect *prospect, const Term *term, const Spot *spot)
{
    const Battle *battle = prospect->battle;
    for (int side = 0; prospect->survey->ownership && side < 4; side++) {
        Square at = battle->ground->beside[spot->at][side];
        for (const Entity *here = at == NOWHERE ? NULL : battle_top(battle, at); here;
             here = battle_below(battle, here))
            if (here->team == prospect->entity->team && here->network != NO_SLOT &&
                here != prospect->entity)
                return FULL;
    }
    return 0;
}

static Level can_use(const Prospect *prospect, const Term *term, const Spot *spot)
{
    static const ActKind acts[] = { [ABILITY_CAPTURE] = ACT_CAPTURE,
                                    [ABILITY_MODIFY] = ACT_MODIFY,
                                    [ABILITY_ATTACK] = ACT_STRIKE };
    for (ActKind kind = 0; kind < ACT_COUNT; kind++)
        if (spot->acts[kind].gain > 0 &&
            (term->ability == ABILITY_ANY || acts[term->ability] == kind))
            return FULL;
    return 0;
}

static Level victory(const Prospect *prospect, const Term *term, const Spot *spot)
{
    return spot->winning == NO_ENTRY ? 0 : FULL;
}

/* For what shoots from afar: enemies should be in range for next turn, and not inside it. */
static Level stand_off(const Prospect *prospect, const Term *term, const Spot *spot)
{
    const TypeLore *lore = prospect->lore;
    if (lore->menace && lore->min_range <= 1 && !lore->must_stand)
        return 0;
    int nearest = survey_nearest(prospect->survey, &prospect->survey->foes, spot->at);
    if (nearest < (lore->menace ? lore->min_range : prospect->lore->stride))
        return -FULL;
    return lore->must_stand && nearest <= lore->max_range ? FULL / 2 : 0;
}

static Level guard(const Prospect *prospect, const Term *term, const Spot *spot)
{
    const Survey *survey = prospect->survey;
    for (size_t i = 0; i < survey->alarms.count; i++) {
        const Alarm *alarm = &survey->alarms.items[i];
        if (alarm->at == spot->at && alarm->turns == 1)
            return level_of_worth(alarm->is_vital ? alarm->worth : alarm->worth / 3);
    }
    return 0;
}

static Level ferry(const Prospect *prospect, const Term *term, const Spot *spot)
{
    return spot->errand;
}

static const Entity *other_friend(const Prospect *prospect, size_t index, int range)
{
    const Entity *friend = prospect->survey->friends.items[index];
    return friend != prospect->entity && prospect_is_near(prospect, friend->at, range) ? friend
                                                                                       : NULL;
}

/* Three friends within two squares are company enough. It matters only where there is danger. */
static void company(Prospect *prospect, const Term *term, Level *levels)
{
    const Ground *ground = prospect->battle->ground;
    const Roll *friends = &prospect->survey->friends;
    size_t spots = prospect->spots.count;
    for (size_t f = 0; prospect->worst_foe != NO_TYPE && f < friends->count; f++) {
        const Entity *friend = other_friend(prospect, f, 2);
        if (!friend)
            continue;
        int x = ground->column[friend->at];
        int y = ground->row[friend->at];
        for (size_t i = 0; i < spots; i++) {
            const Spot *spot = &prospect->spots.items[i];
            levels[i] += abs(spot->x - x) + abs(spot->y - y) <= 2;
        }
    }
    for (size_t i = 0; i < spots; i++)
        levels[i] = lesser(levels[i], 3) * FULL / 3;
}

static void protected_by_friends(Prospect *prospect, const Term *term, Level *levels)
{
    Survey *survey = prospect->survey;
    for (size_t f = 0; f < survey->friends.count; f++) {
        int menace = survey_lore(survey, survey->friends.items[f])->menace;
        const Entity *friend = menace ? other_friend(prospect, f, menace + 1) : NULL;
        if (!friend)
            continue;
        const uint8_t *covered = atlas_menace(survey->atlas, friend->type, friend->at);
        for (size_t i = 0; i < prospect->spots.count; i++) {
            const Square *beside = prospect->battle->ground->beside[prospect->spots.items[i].at];
            for (int side = 0; side < 4; side++)
                if (beside[side] != NOWHERE && bit_at(covered, beside[side]))
                    levels[i] |= 1 << side;
        }
    }
    for (size_t i = 0; i < prospect->spots.count; i++)
        levels[i] = __builtin_popcount((unsigned)levels[i]) * FULL / 4;
}

/* Eight squares beside friends are as many as count. */
static void protecting(Prospect *prospect, const Term *term, Level *levels)
{
    Survey *survey = prospect->survey;
    int menace = prospect->lore->menace;
    for (size_t i = 0; menace && i < prospect->spots.count; i++) {
        const uint8_t *covered =
            atlas_menace(survey->atlas, prospect->entity->type, prospect->spots.items[i].at);
        for (size_t f = 0; levels[i] < FULL && f < survey->friends.count; f++) {
            const Entity *friend = survey->friends.items[f];
            const Square *beside = prospect->battle->ground->beside[friend->at];
            for (int side = 0; friend != prospect->entity && side < 4; side++)
                if (beside[side] != NOWHERE && bit_at(covered, beside[side]))
                    levels[i] = lesser(levels[i] + FULL / 8, FULL);
        }
    }
}

static void role(const Prospect *prospect, Module module, Level *levels)
{
    Level level = module == MODULE_ATTACK    ? prospect->lore->as_fighter
                  : module == MODULE_CAPTURE ? prospect->lore->as_capturer
                                             : FULL;
    for (size_t i = 0; i < prospect->spots.count; i++)
        levels[i] = level;
}

static inline void each(SpotMeasure *measure, const Prospect *prospect, const Term *term,
                        Level *levels)
{
    for (size_t i = 0; i < prospect->spots.count; i++)
        levels[i] = measure(prospect, term, &prospect->spots.items[i]);
}

/* A switch rather than a table, so that each loop is compiled around its own measure. */
static void measure_each(const Prospect *prospect, const Term *term, Level *levels)
{
    switch (term->feature) {
    case FEATURE_ATTACK_POSSIBLE:
        each(attack_possible, prospect, term, levels);
        break;
    case FEATURE_ATTACK_EFFECTIVENESS:
        each(attack_effectiveness, prospect, term, levels);
        break;
    case FEATURE_SAFETY:
        each(safety, prospect, term, levels);
        break;
    case FEATURE_VALID_END:
        each(valid_end, prospect, term, levels);
        break;
    case FEATURE_COVER:
        each(cover, prospect, term, levels);
        break;
    case FEATURE_RANDOM:
        each(noise, prospect, term, levels);
        break;
    case FEATURE_BLOCKS_PURCHASE:
        each(blocks_purchase, prospect, term, levels);
        break;
    case FEATURE_NEXT_TO_NETWORK:
        each(next_to_network, prospect, term, levels);
        break;
    case FEATURE_CAN_USE:
        each(can_use, prospect, term, levels);
        break;
    case FEATURE_MODIFICATION:
        each(modification, prospect, term, levels);
        break;
    case FEATURE_VICTORY:
        each(victory, prospect, term, levels);
        break;
    case FEATURE_EXPOSURE:
        each(exposure, prospect, term, levels);
        break;
    case FEATURE_CAPTURE_VALUE:
        each(capture_value, prospect, term, levels);
        break;
    case FEATURE_STAND_OFF:
        each(stand_off, prospect, term, levels);
        break;
    case FEATURE_IN_THE_WAY:
        each(in_the_way, prospect, term, levels);
        break;
    case FEATURE_GUARD:
        each(guard, prospect, term, levels);
        break;
    case FEATURE_FERRY:
        each(ferry, prospect, term, levels);
        break;
    default: /* a feature of products, which says nothing of a square */
        break;
    }
}

static Measure *const measures[FEATURE_COUNT] = {
    [FEATURE_SIMPLE_PROXIMITY] = proximity_measure,
    [FEATURE_PATHED_PROXIMITY] = proximity_measure,
    [FEATURE_ALONG_PATH] = proximity_measure,
    [FEATURE_ON_PATH] = proximity_measure,
    [FEATURE_PROTECTED] = protected_by_friends,
    [FEATURE_PROTECTING] = protecting,
    [FEATURE_AURA] = influence_aura,
    [FEATURE_OBJECTIVE] = proximity_objective,
    [FEATURE_GROUND_EFFECT] = influence_ground,
    [FEATURE_COMPANY] = company,
    [FEATURE_RESCUE] = proximity_rescue,
    [FEATURE_RECOVER] = influence_recover,
    [FEATURE_REFILL] = upkeep_refill,
    [FEATURE_TEND] = upkeep_tend,
};

void features_measure(Prospect *prospect, const Term *term, Module module, Level *levels)
{
    memset(levels, 0, prospect->spots.count * sizeof *levels);
    if (term->feature == FEATURE_ROLE)
        role(prospect, module, levels);
    else if (measures[term->feature])
        measures[term->feature](prospect, term, levels);
    else
        measure_each(prospect, term, levels);
    for (size_t i = 0; term->inverted && i < prospect->spots.count; i++)
        levels[i] = FULL - levels[i];
}
