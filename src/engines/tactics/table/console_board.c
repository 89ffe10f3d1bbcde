#include <inttypes.h>
#include <stdlib.h>

#include "engines/tactics/battle/sight.h"
#include "engines/tactics/table/campaign.h"
#include "engines/tactics/table/console.h"
#include "engines/tactics/table/depict.h"
#include "engines/tactics/table/dispatches.h"
#include "engines/tactics/table/lineup.h"
#include "engines/tactics/table/wording.h"

/* Each square is two letters of the name of what is on top, and then its team or `?` for fog. */
typedef struct {
    const Battle *known;
    Team eyes;
    bool *seen;
    bool is_drawn[TYPES_MAX];
    Buffer text;
} Sketch;

static void add_letters(Buffer *text, const Type *type)
{
    size_t count = 0;
    for (const char *at = type->name; *at && count < 2; at++) {
        char lower = (char)(*at | ' ');
        if (lower < 'a' || lower > 'z')
            continue;
        buffer_add_char(text, (char)(type->movement.budget > 0 ? lower & ~' ' : lower));
        count++;
    }
    buffer_add(text, "__", 2 - count);
}

static void draw_square(Sketch *sketch, Square at)
{
    const Ground *ground = sketch->known->ground;
    const Entity *top = battle_top(sketch->known, at);
    const Scenery *scenery = ground_begin(ground, at);
    TypeId type = top ? top->type : scenery < ground_end(ground, at) ? scenery->type : NO_TYPE;
    buffer_add_char(&sketch->text, ' ');
    if (type == NO_TYPE) {
        buffer_add_text(&sketch->text, "..");
    } else {
        add_letters(&sketch->text, &sketch->known->mode->types[type]);
        sketch->is_drawn[type] = true;
    }
    buffer_add_char(&sketch->text, (char)(top && top->team != NEUTRAL ? '0' + top->team
                                          : sketch->seen[at]          ? ' '
                                                                      : '?'));
}

static void draw_board(Sketch *sketch)
{
    const Ground *ground = sketch->known->ground;
    const Mode *mode = sketch->known->mode;
    for (int y = ground->height - 1; y >= 0; y--) {
        buffer_printf(&sketch->text, "\n%3d ", y);
        for (int x = 0; x < ground->width; x++)
            draw_square(sketch, ground_square(ground, x, y));
    }
    buffer_add_text(&sketch->text, "\n    ");
    for (int x = 0; x < ground->width; x++)
        buffer_printf(&sketch->text, " %-3d", x);
    const char *between = "\n";
    for (size_t type = 0; type < mode->type_count; type++) {
        if (!sketch->is_drawn[type])
            continue;
        buffer_add_text(&sketch->text, between);
        add_letters(&sketch->text, &mode->types[type]);
        buffer_printf(&sketch->text, " %s", mode->types[type].name);
        between = ", ";
    }
}

static void add_money(Sketch *sketch, const char *before, const Money *money)
{
    for (int i = 0; i < sketch->known->mode->resource_count; i++)
        buffer_printf(&sketch->text, "%s%d", i ? "/" : before, money->of[i]);
}

static void list_entity(Sketch *sketch, const Entity *entity, bool shows_pool)
{
    const Battle *known = sketch->known;
    const Type *type = battle_type(known, entity);
    const Entity *cargo = battle_entity(known, entity->cargo);
    buffer_printf(&sketch->text, "\n  %s at %d,%d", type->name, known->ground->column[entity->at],
                  known->ground->row[entity->at]);
    if (type->attackable)
        buffer_printf(&sketch->text, ", health %" PRId64,
                      wording_whole_health(known->mode, entity->health));
    if (cargo)
        buffer_printf(&sketch->text, ", carrying %s", battle_type(known, cargo)->name);
    if (shows_pool && entity->network == battle_slot(known, entity))
        add_money(sketch, ", network's pool ", &entity->pool);
    buffer_add_text(&sketch->text, entity->done ? ", done" : "");
}

static void list_team(Sketch *sketch, Team team)
{
    const Battle *known = sketch->known;
    bool shows_pools = depict_shows_accounts(known, sketch->eyes, team);
    buffer_printf(&sketch->text, "\n\n%s%s", wording_team(known->scenario, team),
                  known->progress.resigned >> team & 1 ? ", resigned" : "");
    if (shows_pools)
        add_money(sketch, ", pool ", &known->progress.pools[team]);
    for (size_t i = 0; i < known->entities.count; i++) {
        const Entity *entity = &known->entities.items[i];
        if (entity->team == team && battle_is_on_board(known, entity))
            list_entity(sketch, entity, shows_pools);
    }
}

static void add_heading(Buffer *text, const Theatre *theatre)
{
    const Progress *progress = &theatre->battle.progress;
    const json_t *briefing = json_object_get(theatre->field, "briefing");
    for (size_t i = 0; !theatre->course.has_orders && i < json_array_size(briefing); i++)
        buffer_printf(text, "%s\n", json_text_at(json_array_get(briefing, i), "text"));
    buffer_printf(text, "%s, turn %d. ", theatre->scenario->name, progress->turn);
    if (progress->is_over && !theatre_is_playing(theatre))
        dispatches_write_result(&theatre->battle, text);
    else
        buffer_printf(text, "%s is to play. Type “help” for the commands.",
                      wording_team(theatre->scenario, progress->current));
}

static void narrate_battle(Theatre *theatre, Viewer viewer, Buffer *text)
{
    Team eyes = lineup_eyes_of(theatre, viewer);
    size_t squares = (size_t)theatre->ground->squares;
    Sketch sketch = { theatre_known(theatre, eyes), eyes, memory_new(squares) };
    if (eyes == ANY_TEAM)
        memset(sketch.seen, true, squares);
    else
        sight_find(&theatre->battle, eyes, sketch.seen);
    add_heading(&sketch.text, theatre);
    draw_board(&sketch);
    for (int i = 0; i < theatre->scenario->team_count; i++)
        list_team(&sketch, theatre->scenario->order[i]);
    free(sketch.seen);
    *text = sketch.text;
}

static void narrate_campaign(const Theatre *theatre, Buffer *text)
{
    const json_t *levels = json_object_get(campaign_of(theatre), "levels");
    buffer_printf(text, "%s. Type “level N” to play one.",
                  json_text_at(campaign_of(theatre), "name"));
    for (size_t i = 0; i < json_array_size(levels); i++) {
        const json_t *level = json_array_get(levels, i);
        buffer_printf(text, "\n%3zu %s%s", i + 1, json_text_at(level, "name"),
                      campaign_is_won(theatre, level)    ? " (won)"
                      : campaign_is_open(theatre, level) ? ""
                                                         : " (locked)");
    }
}

void tactics_narrate(void *state, Viewer viewer, json_t *report)
{
    Theatre *theatre = theatre_of(state);
    Buffer text = { 0 };
    if (theatre->scenario)
        narrate_battle(theatre, viewer, &text);
    else
        narrate_campaign(theatre, &text);
    json_object_set_new(report, "text", json_string(buffer_text(&text)));
    buffer_free(&text);
    if (!theatre->scenario)
        return;
    const Progress *progress = &theatre->battle.progress;
    Teams mine = lineup_teams_of(theatre, viewer);
    json_object_set_new(report, "ticks", json_integer(progress->turn));
    if (progress->is_over && progress->winners && mine)
        json_object_set_new(report, "outcome",
                            json_string(progress->winners & mine ? "won" : "lost"));
}
