/* The features that draw an entity towards something. */
#include "engines/tactics/ai/prospect.h"

enum {
    PATROL_TURNS = 6, /* that a search of the fog keeps to one place */
    PATROLS = 3,
    DECISIVE = FULL / 4,
};

static bool is_granted(Wish wish, bool truth)
{
    return wish == EITHER || (wish == YES) == truth;
}

/* What is unarmed goes where the fighting is, like the rest. */
static bool would_fight(const Survey *survey, TypeId type, TypeId target)
{
    return survey->lore->types[type].menace ? lore_harm(survey->lore, type, target) > 0
                                            : survey->battle->mode->types[target].attackable;
}

static bool passes(const Prospect *prospect, const Filter *filter, TypeId type, Team team)
{
    const Survey *survey = prospect->survey;
    return (filter->relation == RELATION_ANY || filter->relation == survey->relations[team]) &&
           (!filter->tagged || filter->tagged[type]) &&
           (filter->type == NO_TYPE || filter->type == type) &&
           is_granted(filter->capturable,
                      survey->battle->mode->types[type].points_to_capture > 0) &&
           (filter->attackable == EITHER ||
            is_granted(filter->attackable, would_fight(survey, prospect->entity->type, type)));
}

/* A prize that a friend is on already needs nobody else. */
static bool is_claimed(const Survey *survey, const Entity *prize)
{
    const Entity *top = battle_top(survey->battle, prize->at);
    return top != prize && survey->relations[top->team] == RELATION_FRIENDLY &&
           battle_type(survey->battle, top)->capture_points > 0;
}

static void add_source(Atlas *atlas, const Filter *filter, Square at)
{
    if (filter->adjacent)
        atlas_add_beside(atlas, at);
    else
        atlas_add(atlas, at, 0);
}

static void add_match(const Prospect *prospect, const Filter *filter, const Entity *entity)
{
    if (entity != prospect->entity && passes(prospect, filter, entity->type, entity->team) &&
        !(filter->capturable == YES && is_claimed(prospect->survey, entity)))
        add_source(prospect->survey->atlas, filter, entity->at);
}

/* A roll that holds every match, when there is one. */
static bool find_roll(const Survey *survey, const Filter *filter, Roll *roll)
{
    if (filter->capturable == YES && filter->relation != RELATION_ANY) {
        *roll = filter->relation == RELATION_FRIENDLY ? survey->holdings : survey->prizes;
        return true;
    }
    *roll = survey->foes;
    return filter->attackable == YES && filter->relation == RELATION_HOSTILE;
}

static void add_matches(const Prospect *prospect, const Filter *filter)
{
    const Battle *battle = prospect->battle;
    Roll roll;
    if (find_roll(prospect->survey, filter, &roll)) {
        for (size_t i = 0; i < roll.count; i++)
            add_match(prospect, filter, roll.items[i]);
        return;
    }
    for (size_t i = 0; i < battle->entities.count; i++)
        if (battle_is_on_board(battle, &battle->entities.items[i]))
            add_match(prospect, filter, &battle->entities.items[i]);
    if (filter->relation != RELATION_NEUTRAL && filter->relation != RELATION_ANY)
        return;
    for (size_t i = 0; i < battle->ground->scenery.count; i++) {
        const Scenery *scenery = &battle->ground->scenery.items[i];
        if (passes(prospect, filter, scenery->type, NEUTRAL))
            add_source(prospect->survey->atlas, filter, scenery->at);
    }
}

void proximity_approach(const Prospect *prospect, Field field, Level most, Level *levels)
{
    int start = field ? field[prospect->entity->at] : FAR;
    if (start == FAR)
        return;
    int best = greater(lesser(start, prospect->budget), 1);
    int per_step = most * FULL / best;
    for (size_t i = 0; i < prospect->spots.count; i++) {
        int left = field[prospect->spots.items[i].at];
        int gained = left == 0 ? best : lesser(greater(start - left, 0), best);
        levels[i] = greater(levels[i], gained * per_step / FULL);
    }
}

/* Takes the gathered sources. With no way to them, it can still get as near as the land allows. */
static Field find_way(const Prospect *prospect, bool must_arrive)
{
    Atlas *atlas = prospect->survey->atlas;
    Field field = atlas_field(atlas, prospect->entity->type);
    if (!field || field[prospect->entity->at] != FAR)
        return field;
    return must_arrive ? NULL : atlas_field_again(atlas, AS_THE_CROW_FLIES);
}

static bool has_prize_to_reach(const Prospect *prospect)
{
    return prospect->type->capture_points > 0 && prospect->survey->prizes.count > 0;
}

static void measure_field(const Prospect *prospect, Feature feature, Field field, Level *levels)
{
    int start = field[prospect->entity->at];
    int half_way = greater(prospect->type->movement.budget, 1) * 2;
    if (feature == FEATURE_ALONG_PATH) {
        proximity_approach(prospect, field, FULL, levels);
        return;
    }
    for (size_t i = 0; i < prospect->spots.count; i++) {
        const Spot *spot = &prospect->spots.items[i];
        if (feature == FEATURE_ON_PATH)
            levels[i] = spot->cost + field[spot->at] <= start || !field[spot->at] ? FULL : 0;
        else
            levels[i] = FULL * half_way / (half_way + field[spot->at]);
    }
}

void proximity_measure(Prospect *prospect, const Term *term, Level *levels)
{
    const Filter *filter = &term->filter;
    if (filter->is_empty)
        return;
    add_matches(prospect, filter);
    Field field =
        term->feature == FEATURE_SIMPLE_PROXIMITY
            ? atlas_field(prospect->survey->atlas, AS_THE_CROW_FLIES)
            : find_way(prospect, filter->capturable == YES || has_prize_to_reach(prospect));
    if (field)
        measure_field(prospect, term->feature, field, levels);

    /* It has arrived wherever it can act on a match: from afar, or on a prize that it has claimed.
     */
    ActKind kind = filter->adjacent ? ACT_STRIKE : ACT_CAPTURE;
    for (size_t i = 0; i < prospect->spots.count; i++) {
        const Act *act = &prospect->spots.items[i].acts[kind];
        const Entity *target = act->gain > 0 ? battle_entity(prospect->battle, act->target) : NULL;
        if (target && passes(prospect, filter, target->type, target->team))
            levels[i] = FULL;
    }
}

static size_t add_goals(Survey *survey, TypeId type)
{
    size_t added = 0;
    for (size_t i = 0; i < survey->goals.count; i++) {
        const Condition *goal = survey->goals.items[i];
        if (!goal->types || goal->types[type]) {
            atlas_add(survey->atlas, goal->at, 0);
            added++;
        }
    }
    return added;
}

static size_t add_quarry(Survey *survey, TypeId type, const Roll *roll, Level least_stake)
{
    size_t added = 0;
    for (size_t i = 0; i < roll->count; i++) {
        const Entity *quarry = roll->items[i];
        if (survey_note(survey, quarry)->stake >= least_stake &&
            would_fight(survey, type, quarry->type)) {
            atlas_add_beside(survey->atlas, quarry->at);
            added++;
        }
    }
    return added;
}

/* Those that cannot capture go along to clear the way. */
static size_t add_prizes(Survey *survey, TypeId type, bool is_any_enemys)
{
    size_t added = 0;
    for (size_t i = 0; i < survey->prizes.count; i++) {
        const Entity *prize = survey->prizes.items[i];
        if (is_any_enemys ? prize->team == NEUTRAL : survey_note(survey, prize)->stake < DECISIVE)
            continue;
        if (survey->battle->mode->types[type].capture_points > 0)
            atlas_add(survey->atlas, prize->at, 0);
        else
            atlas_add_beside(survey->atlas, prize->at);
        added++;
    }
    return added;
}

/* With nothing known to head for, parties sweep the fog from one place to another. */
static void add_patrol(const Prospect *prospect)
{
    const Battle *battle = prospect->battle;
    const uint8_t *costs = atlas_costs(prospect->survey->atlas, prospect->entity->type);
    uint64_t party = prospect->entity->type % PATROLS;
    uint64_t squares = (uint64_t)battle->ground->squares;
    uint64_t at = stir((uint64_t)battle->progress.turn / PATROL_TURNS, party) % squares;
    for (uint64_t tries = 0; tries < squares && costs[at] >= IMPASSABLE; tries++)
        at = (at + 1) % squares;
    atlas_add(prospect->survey->atlas, (Square)at, 0);
}

/* Where destroying enemies can win, the nearest fight matters more than a far objective. */
static bool can_rout(const Survey *survey)
{
    for (size_t i = 0; i < survey->aims.count; i++) {
        const Condition *condition = survey->aims.items[i].condition;
        if (condition->kind != WHEN_REMAINING || condition->greater)
            continue;
        for (size_t f = 0; f < survey->friends.count; f++)
            if (!condition->types || condition->types[survey->friends.items[f]->type])
                return true;
    }
    return survey->aims.count == 0;
}

void proximity_objective(Prospect *prospect, const Term *term, Level *levels)
{
    Survey *survey = prospect->survey;
    TypeId type = prospect->entity->type;
    size_t found = add_goals(survey, type);
    bool is_urgent = found > 0 || !can_rout(survey);
    if (!found)
        found = add_prizes(survey, type, false) +
                add_quarry(survey, type, &survey->foes, DECISIVE) +
                add_quarry(survey, type, &survey->bystanders, 1);
    if (!found)
        found = add_quarry(survey, type, &survey->foes, 0);
    if (!found && prospect->type->capture_points > 0)
        found = add_prizes(survey, type, true);
    if (!found && survey->is_foggy)
        add_patrol(prospect);
    else if (!found)
        add_prizes(survey, type, true);

    proximity_approach(prospect, find_way(prospect, false), is_urgent ? FULL : FULL / 4, levels);
}

Field proximity_work(Survey *survey, TypeId type)
{
    add_goals(survey, type);
    if (survey->battle->mode->types[type].capture_points > 0) {
        for (size_t i = 0; i < survey->prizes.count; i++)
            if (!is_claimed(survey, survey->prizes.items[i]))
                atlas_add(survey->atlas, survey->prizes.items[i]->at, 0);
    } else {
        add_prizes(survey, type, true);
    }
    if (survey->battle->mode->types[type].capture_points <= 0 || survey->prizes.count == 0)
        add_quarry(survey, type, &survey->foes, 0);
    return atlas_field(survey->atlas, type);
}

/* Everybody who could be there in time turns back for something vital that is being taken. */
void proximity_rescue(Prospect *prospect, const Term *term, Level *levels)
{
    Survey *survey = prospect->survey;
    for (size_t i = 0; i < survey->alarms.count; i++) {
        const Alarm *alarm = &survey->alarms.items[i];
        int distance = survey_distance(survey, prospect->entity->at, alarm->at);
        if (!alarm->is_vital || distance > RESCUE_TURNS * prospect->lore->stride ||
            !lore_harm(survey->lore, prospect->entity->type, alarm->intruder->type))
            continue;
        atlas_add_beside(survey->atlas, alarm->at);
        proximity_approach(prospect, find_way(prospect, true), FULL / (1 + 2 * alarm->turns),
                           levels);
    }
}
