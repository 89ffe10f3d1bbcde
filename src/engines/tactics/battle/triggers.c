#include "engines/tactics/battle/inside.h"

static bool matches(const Battle *battle, const Condition *condition, TypeId type, Team team)
{
    return (condition->team == ANY_TEAM || condition->team == team) &&
           (!condition->types || condition->types[type]) && !battle->mode->types[type].visual_only;
}

/* It stops counting at `enough`. Cargo counts. */
static int count_matching(const Battle *battle, const Condition *condition, int64_t enough)
{
    int count = 0;
    for (size_t i = 0; count < enough && i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        count += matches(battle, condition, entity->type, entity->team) && entity->health > 0;
    }
    if (condition->team == NEUTRAL || condition->team == ANY_TEAM)
        for (size_t i = 0; count < enough && i < battle->ground->scenery.count; i++)
            count += matches(battle, condition, battle->ground->scenery.items[i].type, NEUTRAL);
    return count;
}

static bool has_remaining(const Battle *battle, const Condition *condition)
{
    if (condition->waits_for_one && !bit_at(battle->progress.woken, condition->watch))
        return false;
    bool has_more =
        count_matching(battle, condition, (int64_t)condition->number + 1) > condition->number;
    return has_more == condition->greater;
}

static bool is_standing(const Battle *battle, const Condition *condition, Square at)
{
    for (const Entity *here = battle_top(battle, at); here; here = battle_below(battle, here))
        if (matches(battle, condition, here->type, here->team))
            return true;
    const Ground *ground = battle->ground;
    for (const Scenery *here = ground_begin(ground, at); here < ground_end(ground, at); here++)
        if (matches(battle, condition, here->type, NEUTRAL))
            return true;
    return false;
}

static Team first_owner(const Scenario *scenario, EntityId id)
{
    for (size_t i = 0; i < scenario->placement_count; i++)
        if (scenario->placements[i].id == id)
            return scenario->placements[i].team;
    return NEUTRAL;
}

static bool is_taken(const Battle *battle, const Condition *condition, const Entity *entity)
{
    return entity && battle_type(battle, entity)->points_to_capture > 0 &&
           matches(battle, condition, entity->type, entity->team) &&
           (condition->team != ANY_TEAM ||
            entity->team != first_owner(battle->scenario, entity->id));
}

static bool is_captured(const Battle *battle, const Condition *condition)
{
    if (condition->entity || condition->at == NOWHERE)
        return is_taken(battle, condition, battle_find(battle, condition->entity));
    const Entity *here = battle_top(battle, condition->at);
    while (here && !is_taken(battle, condition, here))
        here = battle_below(battle, here);
    return here;
}

static bool holds(const Battle *battle, const Condition *condition)
{
    const Progress *progress = &battle->progress;
    switch (condition->kind) {
    case WHEN_REMAINING:
        return has_remaining(battle, condition);
    case WHEN_TURN:
        return progress->turn >= condition->number;
    case WHEN_CURRENT_TEAM:
        return condition->team == ANY_TEAM || condition->team == progress->current;
    case WHEN_CAPTURED:
        return is_captured(battle, condition);
    case WHEN_STANDING:
        return condition->at == NOWHERE ? count_matching(battle, condition, 1) > 0
                                        : is_standing(battle, condition, condition->at);
    case WHEN_TRIGGERED:
        return bit_at(progress->fired, condition->number);
    case WHEN_CURSOR_ON_ENTITY:
        return progress->cursor != NOWHERE && is_standing(battle, condition, progress->cursor);
    case WHEN_CURSOR_AT:
        return progress->cursor != NOWHERE &&
               (condition->at == NOWHERE || condition->at == progress->cursor);
    default:
        return false;
    }
}

/* A watch wakes when its team first owns one, whatever the trigger's other conditions say. */
static void wake_watches(Battle *battle, const Trigger *trigger)
{
    for (size_t i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        if (condition->kind == WHEN_REMAINING &&
            !bit_at(battle->progress.woken, condition->watch) &&
            count_matching(battle, condition, 1))
            bit_set(battle->progress.woken, condition->watch);
    }
}

static bool is_due(const Battle *battle, const Trigger *trigger)
{
    for (size_t i = 0; i < trigger->condition_count; i++)
        if (!holds(battle, &trigger->conditions[i]))
            return false;
    return true;
}

static Square nearest_free(const Battle *battle, TypeId type, Square wanted)
{
    const Ground *ground = battle->ground;
    if (moving_is_layer_free(battle, battle->mode->types[type].layer, wanted))
        return wanted;
    for (int range = 1; range < ground->width + ground->height; range++)
        for (Band band = band_around(ground, wanted, range, range); band_next(&band);)
            if (moving_can_stand(battle, type, band.square))
                return band.square;
    return NOWHERE;
}

static void insert(Play *play, const Deed *deed)
{
    Battle *battle = play->battle;
    Square at = deed->at == NOWHERE ? NOWHERE : nearest_free(battle, deed->type, deed->at);
    if (at == NOWHERE || battle->entities.count >= ENTITIES_MAX)
        return;
    Entity *entity =
        change_add(battle, deed->type, deed->team <= TEAMS_MAX ? deed->team : NEUTRAL, at);
    entity->done = deed->turn_ended;
    tell(play, HAPPENED_INSERTED, NULL, entity);
}

static void award_victory(Play *play, Team team)
{
    if (team == NEUTRAL || team > TEAMS_MAX)
        return;
    Teams side = (Teams)(play->battle->scenario->teams[team].allies | 1 << team);
    Teams winners = side & (Teams)~play->battle->progress.resigned;
    if (winners)
        turns_end_battle(play, winners);
}

static void carry_out(Play *play, const Deed *deed)
{
    if (deed->kind == DO_VICTORY) {
        award_victory(play, deed->team);
    } else if (deed->kind == DO_INSERT) {
        insert(play, deed);
    } else {
        Happening *happening = tell(play, HAPPENED_DEED, NULL, NULL);
        if (happening)
            happening->deed = deed;
    }
}

static bool run_once(Play *play)
{
    Battle *battle = play->battle;
    bool has_fired = false;
    for (int i = 0; i < (int)battle->scenario->trigger_count; i++) {
        const Trigger *trigger = &battle->scenario->triggers[i];
        if (!trigger->enabled || bit_at(battle->progress.fired, i))
            continue;
        wake_watches(battle, trigger);
        if (!is_due(battle, trigger))
            continue;
        bit_set(battle->progress.fired, i);
        for (size_t d = 0; d < trigger->deed_count; d++)
            carry_out(play, &trigger->deeds[d]);
        has_fired = true;
    }
    return has_fired;
}

/* One trigger may set off an earlier one. Each fires once, so this ends. */
void triggers_run(Play *play)
{
    while (run_once(play)) {
    }
    if (play->battle->is_unlinked)
        money_relink(play->battle);
}
