/* How a battle stands, for choosing between lines of play. */
#include "engines/tactics/ai/mind.h"

enum { WON = 1000 * UNIT_WORTH };

static int sign_of(const Battle *battle, Team team, Team other)
{
    Relation relation = battle_relation(battle, team, other);
    return relation == RELATION_FRIENDLY ? 1 : relation == RELATION_HOSTILE ? -1 : 0;
}

/* A capture that is under way counts for part of what it would bring. */
static int64_t weigh_progress(Bot *bot, const Entity *prize, Team team)
{
    const Battle *battle = bot->survey.battle;
    const Entity *captor = battle_find(battle, prize->captor);
    if (!captor)
        return 0;
    Worth worth = property_swing(&bot->survey, prize) * 2 / 3;
    Level done = level_of(prize->progress, battle_type(battle, prize)->points_to_capture);
    return (int64_t)sign_of(battle, team, captor->team) * scaled(worth, done);
}

int64_t appraise(Bot *bot, const Battle *battle, Team team)
{
    const Progress *progress = &battle->progress;
    if (progress->is_over && progress->winners)
        return progress->winners >> team & 1 ? WON : -WON;
    survey_take(&bot->survey, battle);
    int64_t sum = 0;
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        if (entity->health == 0)
            continue;
        /* Even a wreck blocks, captures and may be healed. */
        Worth worth =
            share_of(bot->lore.types[entity->type].worth, (FIXED_ONE + 4 * entity->health) / 5);
        if (battle_type(battle, entity)->points_to_capture > 0)
            worth += property_worth(&bot->lore, entity->type);
        sum += (int64_t)sign_of(battle, team, entity->team) * worth;
        if (entity->captor)
            sum += weigh_progress(bot, entity, team);
    }
    for (int i = 0; i < battle->scenario->team_count; i++) {
        Team other = battle->scenario->order[i];
        sum += (int64_t)sign_of(battle, team, other) * property_network_yield(&bot->survey, other);
    }
    return sum;
}

int appraise_blocked(const Battle *battle, Team team)
{
    int blocked = 0;
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        const Type *type = battle_type(battle, entity);
        blocked +=
            entity->team == team && type->product_count && entity->at != NOWHERE &&
            !moving_is_layer_free(battle, battle->mode->types[type->products[0]].layer, entity->at);
    }
    return blocked;
}
