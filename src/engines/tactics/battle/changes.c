/* The few ways in which an entity changes, each keeping what follows from it true. */
#include "engines/tactics/battle/inside.h"

void change_spend(Entity *entity, const Cost *cost, int use)
{
    entity->points_spent = (uint8_t)(entity->points_spent + cost->points);
    entity->uses[use]++;
    entity->done = entity->done || cost->ends_turn;
}

/* Whatever it was capturing starts again. */
static void lift(Battle *battle, Entity *entity)
{
    Slot *link = &battle->top.items[entity->at];
    while (*link != NO_SLOT) {
        Entity *here = &battle->entities.items[*link];
        if (here->captor == entity->id || here == entity) {
            here->captor = 0;
            here->progress = 0;
        }
        if (here == entity)
            *link = here->below;
        else
            link = &here->below;
    }
    entity->below = NO_SLOT;
}

void change_square(Battle *battle, Entity *entity, Square to)
{
    if (battle_is_on_board(battle, entity))
        lift(battle, entity);
    entity->at = to;
    if (battle_is_on_board(battle, entity))
        battle_link(battle, entity);
    battle->is_unlinked |= battle_type(battle, entity)->networks;
}

/* It takes no share of its network's pool. */
static void leave_network(Battle *battle, Entity *entity)
{
    entity->network = NO_SLOT;
    battle->is_unlinked |= battle_type(battle, entity)->networks;
}

void change_team(Battle *battle, Entity *entity, Team team)
{
    entity->team = team;
    entity->captor = 0;
    entity->progress = 0;
    entity->done = true;
    leave_network(battle, entity);
    if (entity->cargo != NO_SLOT)
        change_team(battle, &battle->entities.items[entity->cargo], team);
}

Entity *change_add(Battle *battle, TypeId type, Team team, Square at)
{
    array_push(&battle->entities, (Entity){ .id = battle->progress.next_id++,
                                            .health = FIXED_ONE,
                                            .type = type,
                                            .at = NOWHERE,
                                            .team = team,
                                            .below = NO_SLOT,
                                            .cargo = NO_SLOT,
                                            .network = NO_SLOT });
    Entity *entity = &battle->entities.items[battle->entities.count - 1];
    change_square(battle, entity, at);
    battle_note_aura(battle, entity);
    battle->progress.created++;
    return entity;
}

static void drop_lingerings(Battle *battle, EntityId target)
{
    size_t kept = 0;
    for (size_t i = 0; i < battle->lingerings.count; i++)
        if (battle->lingerings.items[i].target != target)
            battle->lingerings.items[kept++] = battle->lingerings.items[i];
    battle->lingerings.count = kept;
}

void change_destroy(Play *play, Entity *entity)
{
    Battle *battle = play->battle;
    Square at = entity->at;
    while (entity) {
        Entity *cargo = entity->cargo == NO_SLOT ? NULL : &battle->entities.items[entity->cargo];
        change_square(battle, entity, NOWHERE);
        leave_network(battle, entity);
        drop_lingerings(battle, entity->id);
        entity->health = 0;
        entity->cargo = NO_SLOT;
        battle->progress.destroyed++;
        battle->progress.stats[entity->team].lost++;
        Happening *happening = tell(play, HAPPENED_DESTROYED, NULL, entity);
        if (happening)
            happening->subject.at = at;
        entity = cargo;
    }
}

void change_health(Play *play, const Entity *cause, Entity *entity, Fixed loss)
{
    Stats *stats = play->battle->progress.stats;
    loss = fixed_clamp(loss, entity->health - FIXED_ONE, entity->health);
    entity->health -= loss;
    if (loss > 0)
        stats[entity->team].damage_taken += loss;
    if (loss > 0 && cause)
        stats[cause->team].damage_done += loss;
    tell_amount(play, HAPPENED_HIT, cause, entity, loss);
    if (entity->health == 0)
        change_destroy(play, entity);
}

void change_all_wounded(Play *play, const Entity *cause)
{
    Battle *battle = play->battle;
    for (size_t i = 0; i < battle->scratch->wounds.count; i++) {
        Wound wound = battle->scratch->wounds.items[i];
        change_health(play, cause, &battle->entities.items[wound.slot], wound.loss);
    }
    battle->scratch->wounds.count = 0;
}
