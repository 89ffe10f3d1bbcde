#include "engines/tactics/table/goals.h"

#include "engines/tactics/table/wording.h"

/* The name of the one type or the tag that the set is, or `otherwise`. */
static const char *name_of_set(const Mode *mode, TypeSet types, const char *otherwise)
{
    for (size_t i = 0; types && i < mode->tag_count; i++) {
        if (mode->tags[i].members == types)
            return mode->tags[i].name;
    }
    const char *name = otherwise;
    size_t count = 0;
    for (size_t i = 0; types && i < mode->type_count; i++) {
        if (types[i] && ++count == 1)
            name = mode->types[i].name;
    }
    return count == 1 ? name : otherwise;
}

static void add_square(Buffer *words, const Scenario *scenario, const char *before, Square at)
{
    if (at != NOWHERE)
        buffer_printf(words, "%s%d,%d", before, at % scenario->width, at / scenario->width);
}

static void word_remaining(Buffer *words, const Scenario *scenario, const Condition *condition)
{
    const char *who =
        condition->team <= TEAMS_MAX ? wording_team(scenario, condition->team) : "the board";
    const char *what = name_of_set(scenario->mode, condition->types, "piece");
    if (condition->greater || condition->number > 0)
        buffer_printf(words, "%s has %s %d × %s", who, condition->greater ? "more than" : "at most",
                      condition->number, what);
    else
        buffer_printf(words, "%s has no %s left", who, what);
}

static void word_capture(Buffer *words, const Scenario *scenario, const Condition *condition)
{
    const char *name = name_of_set(scenario->mode, condition->types, "objective");
    Square at = condition->at;
    for (size_t i = 0; condition->entity && i < scenario->placement_count; i++) {
        if (scenario->placements[i].id != condition->entity)
            continue;
        name = scenario->mode->types[scenario->placements[i].type].name;
        at = scenario->placements[i].at;
    }
    buffer_printf(words, "the %s", name);
    add_square(words, scenario, " at ", at);
    buffer_add_text(words, " is captured");
}

static void word_condition(Buffer *words, const Scenario *scenario, const Condition *condition)
{
    if (condition->kind == WHEN_REMAINING) {
        word_remaining(words, scenario, condition);
    } else if (condition->kind == WHEN_CAPTURED) {
        word_capture(words, scenario, condition);
    } else if (condition->kind == WHEN_TURN) {
        buffer_printf(words, "turn %d has come", condition->number);
    } else {
        buffer_printf(words, "a %s stands", name_of_set(scenario->mode, condition->types, "unit"));
        add_square(words, scenario, " on ", condition->at);
    }
}

/* False for what a map's own messages must explain. */
static bool word_trigger(Buffer *words, const Scenario *scenario, const Trigger *trigger)
{
    for (size_t i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        if (condition->kind == WHEN_CURRENT_TEAM)
            continue;
        if (condition->kind > WHEN_STANDING)
            return false;
        buffer_add_text(words, words->size ? " and " : "Wins when ");
        word_condition(words, scenario, condition);
    }
    buffer_add_char(words, '.');
    return words->size > 1;
}

/* A map often repeats a trigger of its defaults. */
static void add_once(json_t *goals, Team team, const char *text)
{
    json_t *goal = json_pack("{si ss}", "team", team, "text", text);
    size_t at = 0;
    while (at < json_array_size(goals) && !json_equal(json_array_get(goals, at), goal))
        at++;
    if (at == json_array_size(goals))
        json_array_append(goals, goal);
    json_decref(goal);
}

json_t *goals_list(const Scenario *scenario)
{
    json_t *goals = json_array();
    for (size_t i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        for (size_t d = 0; trigger->enabled && d < trigger->deed_count; d++) {
            const Deed *deed = &trigger->deeds[d];
            Buffer words = { 0 };
            if (deed->kind == DO_VICTORY &&
                memchr(scenario->order, deed->team, (size_t)scenario->team_count) &&
                word_trigger(&words, scenario, trigger))
                add_once(goals, deed->team, buffer_text(&words));
            buffer_free(&words);
        }
    }
    return goals;
}
