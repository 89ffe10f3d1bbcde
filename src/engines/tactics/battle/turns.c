/* Whose turn it is, and the end of the battle. */
#include <assert.h>
#include <string.h>

#include "engines/tactics/battle/inside.h"

void turns_end_battle(Play *play, Teams winners)
{
    Progress *progress = &play->battle->progress;
    if (progress->is_over)
        return;
    progress->is_over = true;
    progress->winners = winners;
    tell(play, HAPPENED_END, NULL, NULL);
}

void turns_begin(Play *play, bool is_opening)
{
    Battle *battle = play->battle;
    tell_of_team(play, HAPPENED_TURN, battle->progress.current, battle->progress.turn);
    money_pay_income(battle);
    if (is_opening)
        return;
    supply_begin_turn(play);
    effects_tick(play);
}

static void refresh(Entity *entity)
{
    entity->points_spent = 0;
    entity->done = false;
    memset(entity->uses, 0, sizeof entity->uses);
}

/* Everybody is refreshed as a turn ends, so that nobody looks spent during another team's. */
static void tidy(Battle *battle)
{
    bool has_destroyed = false;
    for (size_t i = 0; i < battle->entities.count; i++) {
        refresh(&battle->entities.items[i]);
        has_destroyed |= battle->entities.items[i].health == 0;
    }
    if (battle->is_unlinked)
        money_relink(battle);
    Error err;
    bool is_sound = !has_destroyed || battle_mend(battle, &err);
    assert(is_sound);
    battle->progress.cursor = NOWHERE;
}

static void end_round(Play *play)
{
    Battle *battle = play->battle;
    int limit = battle->scenario->turn_limit;
    effects_age(battle, NEUTRAL);
    if (limit && battle->progress.turn >= limit)
        turns_end_battle(play, 0);
    if (battle->progress.turn < INT32_MAX)
        battle->progress.turn++;
}

static Team team_after(const Scenario *scenario, Team team)
{
    const Team *place = memchr(scenario->order, team, (size_t)scenario->team_count);
    return scenario->order[(place - scenario->order + 1) % scenario->team_count];
}

void turns_end(Play *play)
{
    Battle *battle = play->battle;
    Progress *progress = &battle->progress;
    effects_age(battle, progress->current);
    tidy(battle);
    for (int tries = battle->scenario->team_count; tries > 0; tries--) {
        progress->current = team_after(battle->scenario, progress->current);
        if (progress->current == battle->scenario->starting_team)
            end_round(play);
        if (!(progress->resigned >> progress->current & 1))
            break;
    }
    turns_begin(play, false);
}

/* Its fighters go, and the rest is left for the taking. */
static void disband(Play *play, Team team)
{
    Battle *battle = play->battle;
    for (size_t i = 0; i < battle->entities.count; i++) {
        Entity *entity = &battle->entities.items[i];
        if (entity->team != team || entity->at == NOWHERE)
            continue;
        if (battle_type(battle, entity)->movement.budget > 0)
            change_destroy(play, entity);
        else
            change_team(battle, entity, NEUTRAL);
    }
}

void turns_resign(Play *play, Team team)
{
    Battle *battle = play->battle;
    const Scenario *scenario = battle->scenario;
    battle->progress.resigned |= (Teams)(1 << team);
    tell_of_team(play, HAPPENED_RESIGNED, team, 0);

    Teams left = 0;
    Teams side = 0;
    for (int i = 0; i < scenario->team_count; i++) {
        Team other = scenario->order[i];
        if (battle->progress.resigned >> other & 1)
            continue;
        left |= (Teams)(1 << other);
        side = (Teams)(scenario->teams[other].allies | 1 << other);
    }
    if (!(left & ~side)) {
        turns_end_battle(play, left);
        return;
    }
    disband(play, team);
    if (team == battle->progress.current)
        turns_end(play);
}
