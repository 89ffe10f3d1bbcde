#include "engines/tactics/ai/prospect.h"

#include <stdlib.h>

bool prospect_can_move(const Battle *battle, const Entity *entity)
{
    const Movement *movement = &battle_type(battle, entity)->movement;
    return movement->budget > 0 && entity->uses[USE_MOVE] < MOVES_MAX &&
           battle_affords(battle, entity, &movement->cost, USE_MOVE);
}

static void find_spots(Prospect *prospect)
{
    const Entity *entity = prospect->entity;
    const Ground *ground = prospect->battle->ground;
    reach_find(&prospect->reach, prospect->battle, entity, prospect->budget);
    array_fit(&prospect->spots, prospect->reach.steps.count);
    prospect->spots.count = 0;
    prospect->span = 0;
    for (size_t i = 0; i < prospect->reach.steps.count; i++) {
        const Step *step = &prospect->reach.steps.items[i];
        if (!step->can_stop)
            continue;
        prospect->spots.items[prospect->spots.count++] =
            (Spot){ step->at, step->cost, ground->column[step->at], ground->row[step->at],
                    .winning = NO_ENTRY };
        prospect->span =
            greater(prospect->span, survey_distance(prospect->survey, entity->at, step->at));
    }
}

/* A step towards a capture is worth its share of what is left to do. */
static void weigh_capture(Prospect *prospect, Spot *spot, const Entity *prize)
{
    int done = prize->captor == prospect->entity->id ? prize->progress : 0;
    int left = greater(battle_type(prospect->battle, prize)->points_to_capture - done, 1);
    int64_t points = prospect->type->capture_points;
    int64_t steps = (left + points - 1) / points;
    Worth gain = (Worth)(property_swing(prospect->survey, prize) / steps);
    if (gain <= spot->acts[ACT_CAPTURE].gain)
        return;
    spot->acts[ACT_CAPTURE] =
        (Act){ gain, battle_slot(prospect->battle, prize), spot->at, ORDER_CAPTURE };
    if (steps == 1 && survey_note(prospect->survey, prize)->stake == FULL)
        spot->winning = ACT_CAPTURE;
}

static void find_captures(Prospect *prospect)
{
    const Battle *battle = prospect->battle;
    for_each_spot(spot, prospect) {
        for (const Entity *here = battle_top(battle, spot->at); here;
             here = battle_below(battle, here))
            if (battle_type(battle, here)->points_to_capture > 0 &&
                prospect->survey->relations[here->team] != RELATION_FRIENDLY &&
                battle_affords(battle, prospect_self(prospect, spot), &prospect->type->capture_cost,
                               USE_CAPTURE))
                weigh_capture(prospect, spot, here);
    }
}

static void find_arrivals(Prospect *prospect)
{
    const Entity *entity = prospect->entity;
    for (size_t i = 0; i < prospect->survey->goals.count; i++) {
        const Condition *goal = prospect->survey->goals.items[i];
        if ((goal->types && !goal->types[entity->type]) ||
            (goal->team != ANY_TEAM && goal->team != entity->team))
            continue;
        for_each_spot(spot, prospect)
            if (spot->at == goal->at)
                spot->winning = ACT_COUNT;
    }
}

void prospect_find(Prospect *prospect, Survey *survey, const Entity *entity, uint64_t seed)
{
    const Battle *battle = survey->battle;
    const Type *type = battle_type(battle, entity);
    prospect->survey = survey;
    prospect->battle = battle;
    prospect->entity = entity;
    prospect->type = type;
    prospect->lore = survey_lore(survey, entity);
    prospect->seed = stir(seed, (uint64_t)entity->type << 16 | entity->at);
    prospect->budget = prospect_can_move(battle, entity) ? moving_budget(battle, entity) : 0;
    prospect->moved = *entity;
    prospect->moved.points_spent = (uint8_t)(entity->points_spent + type->movement.cost.points);
    prospect->moved.uses[USE_MOVE]++;
    prospect->moved.done = type->movement.cost.ends_turn;

    find_spots(prospect);
    strikes_find(prospect);
    if (type->capture_points > 0)
        find_captures(prospect);
    if (prospect->lore->has_active)
        influence_find(prospect);
    if (type->supply.on_request)
        upkeep_find(prospect);
    ferrying_find(prospect);
    find_arrivals(prospect);
    strikes_find_danger(prospect);
}

void prospect_free(Prospect *prospect)
{
    free(prospect->spots.items);
    free(prospect->gains.items);
    reach_free(&prospect->reach);
}
