#include "engines/tactics/table/census.h"

#include "engines/tactics/table/lineup.h"
#include "engines/tactics/table/wording.h"

static void count_type(const Theatre *theatre, Turn *turn, const char *group, Mention whose,
                       int64_t amount)
{
    Viewer seat = lineup_seat_of(theatre, whose.team);
    if (seat != OBSERVER)
        turn_count_use(turn, seat, group, theatre->battle.mode->types[whose.type].name, amount);
}

static void count_price(const Theatre *theatre, Turn *turn, Mention whose)
{
    int64_t price = 0;
    for (int resource = 0; resource < RESOURCES_MAX; resource++)
        price += theatre->battle.mode->types[whose.type].price.of[resource];
    if (price > 0)
        count_type(theatre, turn, "spent on unit", whose, price);
}

void census_begin(const Theatre *theatre, Turn *turn)
{
    const Battle *battle = &theatre->battle;
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        if (battle_type(battle, entity)->purchasable)
            count_price(theatre, turn, (Mention){ .type = entity->type, .team = entity->team });
    }
}

static void count_square(const Theatre *theatre, Turn *turn, const char *heatmap, Team team,
                         Square at)
{
    const Ground *ground = theatre->ground;
    if (at == NOWHERE)
        return;
    HeatSquare square = { ground->column[at], ground->height - 1 - ground->row[at], ground->width,
                          ground->height };
    turn_count_square(turn, lineup_seat_of(theatre, team), heatmap, square, 1);
}

static void count_ending(const Theatre *theatre, Turn *turn)
{
    const Progress *progress = &theatre->next.progress;
    turn_count(turn, OBSERVER, "rounds", progress->turn);
    for (int i = 0; i < theatre->scenario->team_count; i++) {
        Team team = theatre->scenario->order[i];
        const Stats *stats = &progress->stats[team];
        int64_t income = 0;
        for (int resource = 0; resource < RESOURCES_MAX; resource++)
            income += stats->earned.of[resource];
        turn_count(turn, lineup_seat_of(theatre, team), "income", income);
        turn_count(turn, lineup_seat_of(theatre, team), "captures", stats->captures);
    }
}

static void count(const Theatre *theatre, Turn *turn, const Happening *happening)
{
    const Mode *mode = theatre->battle.mode;
    Mention actor = happening->actor;
    Mention subject = happening->subject;
    switch (happening->kind) {
    case HAPPENED_MOVE:
        count_square(theatre, turn, "Moves", actor.team,
                     theatre->told.paths.items[happening->path + happening->path_length - 1]);
        break;
    case HAPPENED_ATTACK:
        count_square(theatre, turn, "Attacks", actor.team, subject.at);
        break;
    case HAPPENED_HIT:
        if (actor.id && happening->amount > 0)
            count_type(theatre, turn, "damage by unit", actor,
                       wording_whole_health(mode, happening->amount));
        break;
    case HAPPENED_DESTROYED:
        count_type(theatre, turn, "unit lost", subject, 1);
        count_square(theatre, turn, "Losses", subject.team, subject.at);
        break;
    case HAPPENED_CAPTURED:
        count_square(theatre, turn, "Captures", actor.team, subject.at);
        break;
    case HAPPENED_PURCHASE:
        count_type(theatre, turn, "unit", subject, 1);
        count_price(theatre, turn, subject);
        break;
    case HAPPENED_MODIFY:
        turn_count_use(turn, lineup_seat_of(theatre, actor.team), "modification",
                       mode->types[actor.type].modifications[happening->which].name, 1);
        break;
    case HAPPENED_END:
        count_ending(theatre, turn);
        break;
    default:
        break;
    }
}

void census_take(const Theatre *theatre, Turn *turn)
{
    for (size_t i = 0; i < theatre->told.list.count; i++)
        count(theatre, turn, &theatre->told.list.items[i]);
}
