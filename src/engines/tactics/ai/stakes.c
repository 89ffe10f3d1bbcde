/* What the map's victory conditions make important, and what of that is in danger. */
#include "engines/tactics/ai/survey.h"

enum {
    UNSEEN_GUESS = 4, /* how many more of a kind there may be in the fog */
    VITAL = FULL / 2,
    WARNING_TURNS = 2,
};

static void add_aims(Survey *survey, const Scenario *scenario, int index, Team winner,
                     uint8_t *visited)
{
    const Trigger *trigger = &scenario->triggers[index];
    if (!trigger->enabled || bit_at(visited, index))
        return;
    bit_set(visited, index);
    for (size_t i = 0; i < trigger->condition_count; i++)
        if (trigger->conditions[i].kind == WHEN_NEVER)
            return;
    for (size_t i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        if (condition->kind == WHEN_TRIGGERED)
            add_aims(survey, scenario, condition->number, winner, visited);
        else
            array_push(&survey->aims, (Aim){ condition, winner, index });
    }
}

void stakes_find_aims(Survey *survey, const Scenario *scenario)
{
    uint8_t visited[TEAMS_MAX + 1][TRIGGERS_MAX / 8] = { 0 };
    for (int i = 0; i < (int)scenario->trigger_count; i++) {
        for (size_t d = 0; d < scenario->triggers[i].deed_count; d++) {
            const Deed *deed = &scenario->triggers[i].deeds[d];
            if (deed->kind == DO_VICTORY && deed->team != NEUTRAL && deed->team <= TEAMS_MAX)
                add_aims(survey, scenario, i, deed->team, visited[deed->team]);
        }
    }
}

static bool is_of_kind(const Condition *condition, const Entity *entity)
{
    return (!condition->types || condition->types[entity->type]) && entity->health > 0;
}

static bool is_of_team(const Condition *condition, const Entity *entity)
{
    return condition->team == ANY_TEAM || condition->team == entity->team;
}

bool stakes_are_hidden(const Survey *survey, const Condition *condition)
{
    const Battle *battle = survey->battle;
    if (!survey->is_foggy || condition->kind != WHEN_REMAINING ||
        (condition->team != ANY_TEAM && survey->relations[condition->team] == RELATION_FRIENDLY))
        return false;
    for (size_t i = 0; i < battle->mode->type_count; i++)
        if ((!condition->types || condition->types[i]) && battle->mode->types[i].vision.hides)
            return true;
    return false;
}

static void raise_stake(Survey *survey, const Entity *entity, Level stake)
{
    Note *note = survey_note(survey, entity);
    note->stake = greater(note->stake, stake);
}

/* The fewer that must be lost or gained, the more each matters. */
static void weigh_remaining(Survey *survey, const Condition *condition, bool is_ours)
{
    const Entity *first = survey->battle->entities.items;
    const Entity *end = array_end(&survey->battle->entities);
    int64_t count = stakes_are_hidden(survey, condition) ? UNSEEN_GUESS : 0;
    for (const Entity *entity = first; entity != end; entity++)
        count += is_of_team(condition, entity) && is_of_kind(condition, entity);
    int64_t to_go = condition->greater ? condition->number - count + 1 : count - condition->number;
    if (to_go <= 0)
        return;
    Level stake = (Level)(FULL / to_go);
    for (const Entity *entity = first; entity != end; entity++) {
        if (!is_of_kind(condition, entity) || is_of_team(condition, entity) == condition->greater)
            continue;
        bool is_friend = survey->relations[entity->team] == RELATION_FRIENDLY;
        if (is_friend != is_ours)
            raise_stake(survey, entity, stake);
    }
}

static void weigh_captured(Survey *survey, const Condition *condition, bool is_ours)
{
    const Roll *roll = is_ours ? &survey->prizes : &survey->holdings;
    for (size_t i = 0; i < roll->count; i++) {
        const Entity *entity = roll->items[i];
        bool is_meant =
            condition->entity ? entity->id == condition->entity : entity->at == condition->at;
        if (is_meant && is_of_kind(condition, entity))
            raise_stake(survey, entity, FULL);
    }
}

/* Notes the enemy that is nearest to `at`, among those that `wanted` matches or else that capture.
 */
static Alarm watch(const Survey *survey, Square at, const Condition *wanted, int most_turns)
{
    Alarm alarm = { at, .turns = most_turns + 1 };
    for (size_t i = 0; i < survey->foes.count; i++) {
        const Entity *foe = survey->foes.items[i];
        int distance = survey_distance(survey, foe->at, at);
        int stride = survey_lore(survey, foe)->stride;
        if (distance > stride * (alarm.turns - 1) || alarm.turns == 0)
            continue;
        if (wanted ? is_of_kind(wanted, foe) && is_of_team(wanted, foe)
                   : battle_type(survey->battle, foe)->capture_points > 0) {
            alarm.intruder = foe;
            alarm.turns = distance ? (distance + stride - 1) / stride : 0;
        }
    }
    return alarm;
}

static void sound(Survey *survey, Alarm alarm)
{
    Note *note = survey_note(survey, alarm.intruder);
    Worth bounty = alarm.turns == 0 ? alarm.worth
                   : alarm.is_vital ? alarm.worth / 8 / alarm.turns
                                    : 0;
    note->bounty = greater(note->bounty, bounty);
    array_push(&survey->alarms, alarm);
}

static void weigh_standing(Survey *survey, const Condition *condition, bool is_ours)
{
    if (condition->at == NOWHERE)
        return;
    if (is_ours) {
        array_push(&survey->goals, condition);
        return;
    }
    Alarm alarm = watch(survey, condition->at, condition, WARNING_TURNS);
    alarm.worth = VICTORY_WORTH;
    alarm.is_vital = true;
    if (alarm.intruder)
        sound(survey, alarm);
}

/* Lesser holdings are watched only while being taken, but for a network's, which may be its link.
 */
static void watch_holding(Survey *survey, const Entity *holding)
{
    const Battle *battle = survey->battle;
    bool is_vital = survey_note(survey, holding)->stake >= VITAL;
    int turns = is_vital ? WARNING_TURNS : battle_type(battle, holding)->networks;
    if (turns == 0 && battle_top(battle, holding->at) == holding)
        return;
    Alarm alarm = watch(survey, holding->at, NULL, turns);
    if (!alarm.intruder)
        return;
    alarm.worth = property_swing(survey, holding);
    alarm.is_vital = is_vital;
    if (alarm.turns == 0 || is_vital || alarm.worth >= 2 * UNIT_WORTH)
        sound(survey, alarm);
}

void stakes_weigh(Survey *survey)
{
    survey->goals.count = survey->alarms.count = 0;
    for (size_t i = 0; i < survey->aims.count; i++) {
        const Aim *aim = &survey->aims.items[i];
        bool is_ours = survey->relations[aim->winner] == RELATION_FRIENDLY;
        if (bit_at(survey->battle->progress.fired, aim->trigger))
            continue;
        if (aim->condition->kind == WHEN_REMAINING)
            weigh_remaining(survey, aim->condition, is_ours);
        else if (aim->condition->kind == WHEN_CAPTURED)
            weigh_captured(survey, aim->condition, is_ours);
        else if (aim->condition->kind == WHEN_STANDING)
            weigh_standing(survey, aim->condition, is_ours);
    }
    for (size_t i = 0; i < survey->holdings.count; i++)
        watch_holding(survey, survey->holdings.items[i]);
}
