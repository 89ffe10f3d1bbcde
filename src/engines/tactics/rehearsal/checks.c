/* The steps that say what the rules should have brought about. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engines/tactics/battle/money.h"
#include "engines/tactics/battle/moving.h"
#include "engines/tactics/rehearsal/stage.h"

/* The original reckons in floating point. */
enum { HEALTH_TOLERANCE = FIXED_ONE / 10000 };

static bool is_named(const Battle *battle, TypeId type, const char *name)
{
    return !name[0] || strcasecmp(battle->mode->types[type].name, name) == 0;
}

static const Entity *find_at(const Battle *battle, Square at, const char *name)
{
    const Entity *here = at == NOWHERE ? NULL : battle_top(battle, at);
    while (here && !is_named(battle, here->type, name))
        here = battle_below(battle, here);
    return here;
}

static Fixed health_in(const json_t *step, const char *key, Fixed otherwise)
{
    const json_t *value = json_object_get(step, json_object_get(step, "Health") ? "Health" : key);
    return value ? fixed_from_real(json_number_value(value)) : otherwise;
}

StepResult check_health(Stage *stage, const json_t *step)
{
    const Entity *entity =
        find_at(&stage->battle, stage_square(stage, step), json_text_at(step, "EntityType"));
    Fixed health = entity ? entity->health : 0;
    Fixed least = health_in(step, "MinHealth", 0);
    Fixed most = health_in(step, "MaxHealth", FIXED_ONE);
    if (health >= least - HEALTH_TOLERANCE && health <= most + HEALTH_TOLERANCE)
        return STEP_PASSED;
    return step_failed(stage, "The health there is %g, not from %g to %g.", fixed_to_real(health),
                       fixed_to_real(least), fixed_to_real(most));
}

static bool is_there(const Battle *battle, Square at, const char *name)
{
    const Ground *ground = battle->ground;
    if (at == NOWHERE)
        return false;
    for (const Scenery *here = ground_begin(ground, at); here < ground_end(ground, at); here++)
        if (is_named(battle, here->type, name))
            return true;
    return find_at(battle, at, name);
}

StepResult check_entity(Stage *stage, const json_t *step)
{
    const char *name = json_text_at(step, "EntityType");
    bool is_found = is_there(&stage->battle, stage_square(stage, step), name);
    if (is_found != stage_flag(step, "Invert", false))
        return STEP_PASSED;
    return step_failed(stage, "There is %s %s there.", is_found ? "a" : "no", name);
}

static StepResult check_money(Stage *stage, const json_t *step, const char *key, Money money)
{
    const json_t *wanted = json_object_get(step, key);
    for (size_t i = 0; wanted && i < RESOURCES_MAX; i++)
        if (money.of[i] != (int64_t)json_number_value(json_array_get(wanted, i)))
            return step_failed(stage, "The %s is %d, %d, %d.", key, money.of[0], money.of[1],
                               money.of[2]);
    return STEP_PASSED;
}

StepResult check_network(Stage *stage, const json_t *step)
{
    const Battle *battle = &stage->battle;
    const Entity *member = find_at(battle, stage_square(stage, step), "");
    for (const Entity *here = member; here && member->network == NO_SLOT;
         here = battle_below(battle, here))
        if (here->network != NO_SLOT)
            member = here;
    if (!member)
        return step_failed(stage, "There is no network there.");

    int count = 0;
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *other = &battle->entities.items[i];
        count +=
            other->health > 0 && other->team == member->team && other->network == member->network;
    }
    if (json_object_get(step, "EntityCount") && count != json_int_at(step, "EntityCount"))
        return step_failed(stage, "The network has %d entities.", count);
    const Entity *holder = battle_entity(battle, member->network);
    if (check_money(stage, step, "Statement",
                    holder ? holder->pool : battle->progress.pools[member->team]) == STEP_FAILED)
        return STEP_FAILED;
    return check_money(stage, step, "Income", money_income(battle, member->team, member->network));
}

static const char *move_highlight(const Battle *battle, const Entity *mover, Square at)
{
    Reach reach = { 0 };
    reach_find_now(&reach, battle, mover);
    const Step *step = reach_step(&reach, at);
    const char *highlight = !step ? "NONE" : step->can_stop ? "MOVEMENT" : "MOVEMENT_SLIGHT";
    reach_free(&reach);
    return highlight;
}

static bool is_within(const Blow *blow, int distance)
{
    return distance >= blow->min_range && distance <= blow->max_range;
}

static const char *attack_highlight(Stage *stage, const Entity *attacker, Square at)
{
    const Ground *ground = stage->battle.ground;
    const Attack *attack = &battle_type(&stage->battle, attacker)->attacks[stage->attack];
    for (size_t i = 0; stage->has_aimed && i < attack->ring_count; i++)
        if (is_within(&attack->rings[i], ground_distance(ground, stage->cursor, at)))
            return "ATTACK_EMPHASISE";
    if (attack->needs_target && hand_aim_at(stage, at))
        return "ATTACK";
    return is_within(&attack->blow, ground_distance(ground, attacker->at, at)) ? "ATTACK_SLIGHT"
                                                                               : "NONE";
}

StepResult check_highlight(Stage *stage, const json_t *step)
{
    const Entity *selected = battle_find(&stage->battle, stage->selected);
    Square at = stage_square(stage, step);
    const char *highlight = "NONE";
    if (at != NOWHERE && stage->showing == SHOWING_MOVES)
        highlight = move_highlight(&stage->battle, selected, at);
    else if (at != NOWHERE && stage->showing == SHOWING_TARGETS)
        highlight = attack_highlight(stage, selected, at);
    const char *wanted = json_text_at(step, "HighlightType");
    if (strcasecmp(highlight, wanted) != 0)
        return step_failed(stage, "That square would be shown as %s, not %s.", highlight, wanted);
    /* That nothing is lit while nothing is being chosen says nothing of the rules. */
    return stage->showing >= SHOWING_MOVES ? STEP_PASSED : STEP_INTERFACE;
}

StepResult check_turn_number(Stage *stage, const json_t *step)
{
    int turn = stage->battle.progress.turn;
    return turn == json_int_at(step, "TurnNumber") ? STEP_PASSED
                                                   : step_failed(stage, "It is turn %d.", turn);
}

static bool says(const json_t *notice, const json_t *step)
{
    const char *text = json_text_at(notice, "text");
    const char *wanted = json_text_at(step, "Text");
    return stage_flag(step, "Contains", false) ? strstr(text, wanted) != NULL
                                               : strcmp(text, wanted) == 0;
}

static bool could_be_notified(const Scenario *scenario, const json_t *step)
{
    for (const Trigger *trigger = scenario->triggers;
         trigger < scenario->triggers + scenario->trigger_count; trigger++)
        for (size_t d = 0; d < trigger->deed_count; d++)
            for (size_t i = 0; trigger->deeds[d].kind == DO_NOTIFY &&
                               i < json_array_size(trigger->deeds[d].shown);
                 i++)
                if (says(json_array_get(trigger->deeds[d].shown, i), step))
                    return true;
    return false;
}

/* Of the original's texts, those of the result and of notifications say something of the rules. */
StepResult check_text(Stage *stage, const json_t *step)
{
    static const char praise[] = "Well Done TEAM ";
    const Progress *progress = &stage->battle.progress;
    const char *text = json_text_at(step, "Text");
    bool is_shown;
    if (could_be_notified(stage->battle.scenario, step))
        is_shown =
            json_array_size(stage->notices) > 0 && says(json_array_get(stage->notices, 0), step);
    else if (!stage->is_result_dismissed && strcmp(text, "Battle Complete!") == 0)
        is_shown = progress->is_over;
    else if (!stage->is_result_dismissed && strncmp(text, praise, sizeof praise - 1) == 0)
        is_shown =
            progress->winners >> (strtoul(text + sizeof praise - 1, NULL, 10) % (TEAMS_MAX + 1)) &
            1;
    else
        return STEP_INTERFACE;
    if (is_shown == stage_flag(step, "Visible", true))
        return STEP_PASSED;
    return step_failed(stage, "\"%s\" would %sbe shown.", text, is_shown ? "" : "not ");
}

StepResult check_button(Stage *stage, const json_t *step)
{
    const json_t *notice = json_array_get(stage->notices, 0);
    if (!notice) {
        stage->is_result_dismissed = stage->battle.progress.is_over;
        stage->showing = SHOWING_BOARD;
        return STEP_INTERFACE;
    }
    if (strcmp(json_text_at(notice, "button"), json_text_at(step, "Text")) != 0)
        return step_failed(stage, "The button says \"%s\".", json_text_at(notice, "button"));
    json_array_remove(stage->notices, 0);
    return STEP_PASSED;
}
