#include "engines/tactics/ai/survey.h"

#include <stdlib.h>
#include <string.h>

enum {
    PATIENT_TURNS = 12,
    USUAL_TURN_LIMIT = 80,
    LEAST_CAUTION = FULL / 6,
};

void survey_open(Survey *survey, const Scenario *scenario, const Lore *lore, Atlas *atlas)
{
    *survey = (Survey){ lore, atlas };
    stakes_find_aims(survey, scenario);
}

void survey_close(Survey *survey)
{
    free(survey->aims.items);
    free(survey->notes.items);
    free(survey->alarms.items);
    free((void *)survey->goals.items);
    free((void *)survey->rolls.items);
    free(survey->queue.items);
    free(survey->is_reached.items);
}

int survey_nearest(const Survey *survey, const Roll *roll, Square from)
{
    int nearest = FAR;
    for (size_t i = 0; i < roll->count; i++)
        nearest = lesser(nearest, survey_distance(survey, from, roll->items[i]->at));
    return nearest;
}

static void clear_rolls(Survey *survey, size_t entities)
{
    Roll *const rolls[] = { &survey->friends, &survey->foes,     &survey->bystanders,
                            &survey->prizes,  &survey->holdings, &survey->actors,
                            &survey->tenders, &survey->carriers };
    array_fit(&survey->rolls, COUNT_OF(rolls) * entities);
    for (size_t i = 0; i < COUNT_OF(rolls); i++)
        *rolls[i] = (Roll){ survey->rolls.items + i * entities };
    array_fit(&survey->notes, entities);
    memset(survey->notes.items, 0, entities * sizeof(Note));
}

static void enrol(Roll *roll, const Entity *entity)
{
    roll->items[roll->count++] = entity;
}

static void enrol_body(Survey *survey, const Entity *entity, const Type *type)
{
    Worth strength = share_of(survey_lore(survey, entity)->worth, entity->health);
    if (survey->relations[entity->team] == RELATION_FRIENDLY) {
        enrol(&survey->friends, entity);
        survey->our_army = lesser(survey->our_army + strength, INT32_MAX / 4);
    } else if (survey->relations[entity->team] == RELATION_HOSTILE) {
        enrol(&survey->foes, entity);
        survey->their_army = lesser(survey->their_army + strength, INT32_MAX / 4);
    } else if (type->attackable) {
        enrol(&survey->bystanders, entity);
    }
}

static void enrol_all(Survey *survey)
{
    const Battle *battle = survey->battle;
    uint64_t layout = 0;
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        const Type *type = battle_type(battle, entity);
        const TypeLore *lore = survey_lore(survey, entity);
        if (!battle_is_on_board(battle, entity))
            continue;
        uint64_t mark = (uint64_t)entity->type << 16 | entity->at;
        if (type->movement.budget == 0)
            layout += stir(0, mark);
        if (type->networks)
            survey->ownership += stir(entity->team, mark);
        if (type->attackable || lore->stride || lore->menace)
            enrol_body(survey, entity, type);
        if (type->points_to_capture > 0) {
            bool is_held = survey->relations[entity->team] == RELATION_FRIENDLY;
            enrol(is_held ? &survey->holdings : &survey->prizes, entity);
        }
        if (lore->tends_ground || type->supply.resupplies)
            enrol(&survey->tenders, entity);
        if (entity->team == survey->team && type->selectable && !entity->done)
            enrol(&survey->actors, entity);
        if (entity->team == survey->team && type->carries && lore->stride)
            enrol(&survey->carriers, entity);
    }
    atlas_attend(survey->atlas, battle, layout);
}

/* A side that is well ahead, or short of time, must accept losses to finish. */
static Level find_caution(const Survey *survey)
{
    const Scenario *scenario = survey->battle->scenario;
    int64_t theirs = survey->their_army + (survey->is_foggy ? survey->our_army / 2 : 0);
    Level by_strength = level_of(theirs * 5 / 2 - survey->our_army, theirs * 3 / 2);
    int limit =
        scenario->turn_limit ? lesser(scenario->turn_limit, USUAL_TURN_LIMIT) : USUAL_TURN_LIMIT;
    int last = limit * 2 / 3;
    Level by_time = level_of(last - survey->battle->progress.turn, last - PATIENT_TURNS);
    if (survey->our_army < theirs)
        by_time = greater(by_time, FULL / 2);
    return greater(scaled(by_strength, by_time), LEAST_CAUTION);
}

void survey_take(Survey *survey, const Battle *battle)
{
    survey->battle = battle;
    survey->team = battle->progress.current;
    for (int team = 0; team <= TEAMS_MAX; team++)
        survey->relations[team] = battle_relation(battle, survey->team, (Team)team);
    survey->our_army = survey->their_army = 0;
    survey->ownership = 0;
    clear_rolls(survey, battle->entities.count);
    enrol_all(survey);
    survey->caution = find_caution(survey);
    stakes_weigh(survey);
}
