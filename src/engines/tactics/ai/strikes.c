/* What an entity could hit or heal from each of its spots, and what could hit it there. */
#include "engines/tactics/ai/prospect.h"
#include "engines/tactics/battle/combat.h"

enum {
    KILL_SHARE = 4,       /* finishing something adds one part in this many of its worth */
    BYSTANDER_SHARE = 16, /* a neutral counts for one part in this many */
    LEAST_HEALING = FIXED_ONE / 20,
};

/* What it is worth to us that `target` loses so much health, or gains it when that is negative. */
static Worth weigh_wound(const Survey *survey, const Entity *target, Fixed loss)
{
    const Note *note = survey_note(survey, target);
    Worth whole = survey_lore(survey, target)->worth;
    loss = fixed_clamp(loss, target->health - FIXED_ONE, target->health);
    Worth worth = share_of(whole, loss);
    if (loss == target->health) {
        const Entity *cargo = battle_entity(survey->battle, target->cargo);
        worth += whole / KILL_SHARE + (cargo ? survey_lore(survey, cargo)->worth : 0);
    }
    if (survey->relations[target->team] == RELATION_NEUTRAL)
        worth /= BYSTANDER_SHARE;
    Worth beyond = note->bounty + scaled(scaled(VICTORY_WORTH / 2, note->stake), note->stake);
    if (beyond && loss > 0)
        worth +=
            loss == target->health ? beyond : (Worth)((int64_t)beyond * loss / target->health / 2);
    return survey->relations[target->team] == RELATION_FRIENDLY ? -worth : worth;
}

typedef struct {
    const Prospect *prospect;
    Worth gain;
    Fixed dealt; /* on the square aimed at, as is the next */
    bool wins;
    Square aim;
} Splash;

static bool is_winning_blow(const Survey *survey, const Entity *target, Fixed damage)
{
    return damage >= target->health && survey_note(survey, target)->stake == FULL &&
           survey->relations[target->team] != RELATION_FRIENDLY;
}

static void add_splashed(void *context, const Entity *target, const Blow *ring, Fixed amount)
{
    Splash *splash = context;
    const Prospect *prospect = splash->prospect;
    splash->gain += weigh_wound(prospect->survey, target, ring->heals ? -amount : amount);
    splash->wins |= !ring->heals && is_winning_blow(prospect->survey, target, amount);
    if (target->at == splash->aim)
        splash->dealt = lesser(amount, target->health);
}

static void weigh_strike(Prospect *prospect, Spot *spot, int which, const Entity *target,
                         Square aim)
{
    const Survey *survey = prospect->survey;
    const Entity *self = prospect->entity;
    const Attack *attack = &prospect->type->attacks[which];
    bool heals = attack_blow(attack)->heals;
    Splash result = { prospect, .aim = aim };
    Fixed countered = 0;
    if (attack->ring_count) {
        combat_visit_splash(prospect->battle, self, spot->at, which, aim, add_splashed, &result);
    } else {
        Forecast forecast = combat_forecast(prospect->battle, self, spot->at, which, target);
        add_splashed(&result, target, &attack->blow, forecast.damage);
        countered = forecast.counter;
        if (countered)
            result.gain += scaled(weigh_wound(survey, self, countered), survey->caution);
    }
    ActKind kind = heals ? ACT_TEND : ACT_STRIKE;
    if (result.wins)
        result.gain = greater(result.gain, VICTORY_WORTH);
    if (result.gain <= spot->acts[kind].gain)
        return;
    Slot slot = target->at == aim ? battle_slot(prospect->battle, target) : NO_SLOT;
    spot->acts[kind] = (Act){ result.gain, slot, aim, ORDER_ATTACK, (uint8_t)which };
    if (heals)
        return;
    spot->dealt = result.dealt;
    spot->countered = countered;
    if (result.wins)
        spot->winning = ACT_STRIKE;
}

/* `spots` is how many of them, from the first, it could use the attack on. */
static void aim_at(Prospect *prospect, size_t spots, int which, const Entity *target, Square aim)
{
    const Blow *blow = &prospect->type->attacks[which].blow;
    for (Spot *spot = prospect->spots.items; spot < prospect->spots.items + spots; spot++) {
        int distance = survey_distance(prospect->survey, spot->at, aim);
        if (distance >= blow->min_range && distance <= blow->max_range)
            weigh_strike(prospect, spot, which, target, aim);
    }
}

static void aim_at_each(Prospect *prospect, size_t spots, int which, const Roll *targets)
{
    const Battle *battle = prospect->battle;
    const Attack *attack = &prospect->type->attacks[which];
    bool is_free = attack->ring_count && !attack->needs_target;
    const Blow *blow = is_free ? attack->rings : &attack->blow;
    for (size_t i = 0; i < targets->count; i++) {
        const Entity *target = targets->items[i];
        if (!prospect_is_near(prospect, target->at, attack->blow.max_range + is_free) ||
            target == prospect->entity ||
            !combat_affects(battle, blow, prospect->entity->team, target) ||
            (attack_blow(attack)->heals && target->health > FIXED_ONE - LEAST_HEALING))
            continue;
        aim_at(prospect, spots, which, target, target->at);
        for (int side = 0; is_free && side < 4; side++)
            if (battle->ground->beside[target->at][side] != NOWHERE)
                aim_at(prospect, spots, which, target, battle->ground->beside[target->at][side]);
    }
}

void strikes_find(Prospect *prospect)
{
    const Survey *survey = prospect->survey;
    for (int i = 0; i < (int)prospect->type->attack_count; i++) {
        if (!combat_is_ready(prospect->battle, prospect->entity, i))
            continue;
        size_t spots =
            combat_is_ready(prospect->battle, &prospect->moved, i) ? prospect->spots.count : 1;
        if (attack_blow(&prospect->type->attacks[i])->heals) {
            aim_at_each(prospect, spots, i, &survey->friends);
        } else {
            aim_at_each(prospect, spots, i, &survey->foes);
            aim_at_each(prospect, spots, i, &survey->bystanders);
        }
    }
}

/* Returns the most that it could do. One that is struck first is the weaker for it. */
static Fixed add_menace(Prospect *prospect, const Entity *foe)
{
    Survey *survey = prospect->survey;
    Fixed harm = lore_harm(survey->lore, foe->type, prospect->entity->type);
    if (harm == 0 || !prospect_is_near(prospect, foe->at, survey_lore(survey, foe)->menace))
        return 0;
    const uint8_t *menace = atlas_menace(survey->atlas, foe->type, foe->at);
    Slot slot = battle_slot(prospect->battle, foe);
    Fixed blow = share_of(harm, foe->health);
    for_each_spot(spot, prospect) {
        if (!bit_at(menace, spot->at))
            continue;
        bool is_struck = spot->dealt && spot->acts[ACT_STRIKE].target == slot;
        Fixed added = is_struck ? share_of(harm, foe->health - spot->dealt) : blow;
        /* They have others to hit too, so only the worst counts in full. */
        Fixed sum = greater(spot->danger, added) + lesser(spot->danger, added) / 2;
        spot->danger = lesser(sum, 100 * FIXED_ONE);
    }
    return blow;
}

void strikes_find_danger(Prospect *prospect)
{
    const Roll *foes = &prospect->survey->foes;
    Fixed worst = 0;
    prospect->worst_foe = NO_TYPE;
    for (size_t i = 0; prospect->spots.count > 1 && i < foes->count; i++) {
        Fixed blow = add_menace(prospect, foes->items[i]);
        if (blow > worst) {
            worst = blow;
            prospect->worst_foe = foes->items[i]->type;
        }
    }
    if (!worst)
        return;
    /* Its own defence is counted in the harm already. */
    Fixed exposed = greater(FIXED_ONE - prospect->type->self_defence[prospect->worst_foe], 1);
    for_each_spot(spot, prospect) {
        if (!spot->danger)
            continue;
        spot->defence =
            combat_defence(prospect->battle, prospect->entity, spot->at, prospect->worst_foe);
        spot->danger = fixed_clamp((int64_t)spot->danger * (FIXED_ONE - spot->defence) / exposed, 0,
                                   prospect->entity->health - spot->countered);
    }
}
