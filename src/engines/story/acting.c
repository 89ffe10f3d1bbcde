#include "engines/story/acting.h"

#include <stdlib.h>

#include "base/text.h"
#include "base/writer.h"
#include "engines/story/attributes.h"
#include "engines/story/changes.h"
#include "engines/story/natives.h"
#include "engines/story/records.h"
#include "engines/story/showing.h"

/* Enough of a line that is too long for its writer to know it again. */
enum { ECHO_SIZE = 200 };

/* A call of one of the prelude's hooks. */
typedef struct {
    const char *hook;
    Action action;
    const char *line; /* NULL when it is too long */
} Call;

static void run_hook(lua_State *lua, void *context)
{
    const Call *call = context;
    play_push_hook(lua, call->hook);
    lua_createtable(lua, 0, 4);
    lua_pushinteger(lua, call->action.seat);
    lua_setfield(lua, -2, "seat");
    lua_pushinteger(lua, call->action.time);
    lua_setfield(lua, -2, "time");
    lua_pushboolean(lua, call->action.by_host);
    lua_setfield(lua, -2, "by_host");
    lua_pushstring(lua, call->line);
    lua_setfield(lua, -2, "line");
    lua_pushstring(lua, call->action.person);
    lua_setfield(lua, -2, "person");
    lua_call(lua, 1, 0);
    attributes_take_back(lua);
}

static void refresh_views(World *world, Turn *turn)
{
    if (world->is_recast)
        turn_refresh_all(turn);
    turn_refresh(turn, HEADER_RECORD);
    world->is_recast = false;
}

static void conclude(Play *play)
{
    telling_send(play);
    if (play->wants_undo) {
        turn_put_back(play->turn);
        turn_ask_undo(play->turn);
    } else if (!play->is_step) {
        turn_no_step(play->turn);
    }
}

/* Panels are drawn now, so that a fault in one refuses the action that led to it. */
static bool run(World *world, Call *call, Turn *turn, Error *err)
{
    Play play;
    play_begin(&play, world, PLAY_ACTING, turn);
    world->has_panels = false;
    play.newcomer = call->action.kind == ACTION_JOIN ? &call->action.seat : NULL;
    if (play_protect(&play, run_hook, call)) {
        change_bury_doomed(&play);
        if (play.is_step)
            parsing_settle_memories(&play);
        if (!play.wants_undo)
            showing_draw_panels(&play);
    }
    if (!play.has_failed)
        conclude(&play);
    play_end(&play);
    refresh_views(world, turn);
    return play.has_failed ? fault_report(&play.fault, turn, err) : world_settle(world, err);
}

static void echo(const World *world, Viewer seat, const char *line, Turn *turn)
{
    const Entity *player = world_get(world, json_text_at(world->seats[seat], "plays"));
    Audience audience = audience_of(seat) | (player ? play_readers(world, player) : NOBODY);
    writer_text(turn_begin_event(turn, audience, "echo", NULL), "line", line);
    turn_end_event(turn);
}

static bool type_line(World *world, const Action *action, Turn *turn, Error *err)
{
    const char *verb = json_text_at(action->body, "verb");
    const char *typed = NULL;
    if (strcmp(verb, "type") != 0)
        return fail(err, ERR_INVALID, "A story has no verb \"%s\"; send \"type\".", verb);
    if (action->seat == OBSERVER || !world->seats[action->seat])
        return fail(err, ERR_FORBIDDEN, "Take a seat to join the story.");
    if (!json_need_text(action->body, "text", &typed, err))
        return false;
    char *line = text_tidy(typed);
    bool fits = text_length(line) <= PARSER_LINE_MAX;
    char start[ECHO_SIZE];
    text_copy(start, sizeof start, line);
    echo(world, action->seat, fits ? line : start, turn);
    bool ok = run(world, &(Call){ "type", *action, fits ? line : NULL }, turn, err);
    free(line);
    return ok;
}

/* Takes `value`. */
static void set_seat(World *world, Viewer seat, json_t *value, Turn *turn)
{
    change_seat(&(Play){ .world = world, .turn = turn }, seat, value);
}

/* Coming and going cannot be refused, so after a fault only the seat changes. */
static bool change_company(World *world, const char *hook, const Action *action, Turn *turn)
{
    Error err;
    if (run(world, &(Call){ hook, *action }, turn, &err))
        return true;
    turn_put_back(turn);
    Buffer *event = turn_begin_event(turn, EVERYONE, "story", NULL);
    writer_text(event, "prose", err.message);
    json_t *blocks = json_pack("[{ss s[{ss}]}]", "style", "error", "spans", "text", err.message);
    writer_key(event, "blocks");
    json_write(event, blocks);
    json_decref(blocks);
    turn_end_event(turn);
    return true;
}

static json_t *new_seat(const Action *action)
{
    char *name = text_tidy(action->person ? action->person : "");
    json_t *seat = json_object();
    json_object_set_new(seat, "name",
                        name[0] ? json_string(name) : json_sprintf("Player %d", action->seat + 1));
    free(name);
    return seat;
}

static bool set_away(World *world, const Action *action, bool away, Turn *turn, Error *err)
{
    json_t *seat = action->seat < SEATS_MAX ? world->seats[action->seat] : NULL;
    if (!seat || json_bool_at(seat, "away") == away)
        return fail(err, ERR_ILLEGAL, "That changes nothing.");
    seat = json_copy(seat);
    if (away)
        json_object_set_new(seat, "away", json_true());
    else
        json_object_del(seat, "away");
    set_seat(world, action->seat, seat, turn);
    return change_company(world, "carry_on", action, turn);
}

bool story_act(void *state, const Action *action, Turn *turn, Error *err)
{
    World *world = state;
    switch (action->kind) {
    case ACTION_SET_UP:
        turn_touch(turn, HEADER_RECORD);
        json_decref(world->header);
        world->header = story_header(world->rules);
        return run(world, &(Call){ "set_up", *action }, turn, err);
    case ACTION_JOIN:
        set_seat(world, action->seat, new_seat(action), turn);
        return change_company(world, "join", action, turn);
    case ACTION_LEAVE:
        set_seat(world, action->seat, NULL, turn);
        return change_company(world, "leave", action, turn);
    case ACTION_AWAY:
    case ACTION_BACK:
        return set_away(world, action, action->kind == ACTION_AWAY, turn, err);
    case ACTION_TIMEOUT:
        return run(world, &(Call){ "time_out", *action }, turn, err);
    case ACTION_PLAY:
        return type_line(world, action, turn, err);
    case ACTION_DEBUG:
        return true;
    default:
        return fail(err, ERR_ILLEGAL, "A story has no use for that.");
    }
}

static void find_damage(lua_State *lua, void *err)
{
    play_push_hook(lua, "find_damage");
    lua_call(lua, 0, 1);
    if (lua_isstring(lua, -1))
        error_set(err, ERR_INVALID, "The save is damaged: %s.", lua_tostring(lua, -1));
}

static bool check_save(World *world, Error *err)
{
    if (!world->header)
        return fail(err, ERR_INVALID, "The save is damaged: it does not say what it is of.");
    Error damage = { ERR_NONE };
    Play play;
    play_begin(&play, world, PLAY_LOOKING, NULL);
    if (play_protect(&play, find_damage, &damage) && damage.code == ERR_NONE)
        showing_draw_panels(&play);
    play_end(&play);
    if (play.has_failed)
        return fail(err, ERR_INVALID, "The save is damaged: the story cannot go on from it.");
    return damage.code == ERR_NONE || fail(err, damage.code, "%s", damage.message);
}

/* The table's dice have just been put back, so whatever the story rolls now comes from others. */
static bool react(World *world, Restored why, Viewer seat, Turn *turn, Error *err)
{
    Rng spare = rng_from_seed(0);
    Play play;
    play_begin(&play, world, PLAY_REMEMBERING, turn);
    play.dice = &spare;
    if (why == RESTORED_SAVE)
        parsing_forget(&play);
    Call call = { why == RESTORED_SAVE ? "loaded" : "undone", { .seat = seat } };
    if (play_protect(&play, run_hook, &call))
        telling_send(&play);
    play_end(&play);
    return !play.has_failed || fault_report(&play.fault, turn, err);
}

bool story_restored(void *state, Restored why, Turn *turn, Error *err)
{
    World *world = state;
    if (!world_settle(world, err))
        return why == RESTORED_UNDO
                   ? fail(err, ERR_CONFLICT, "That has been built on since.")
                   : fail(err, ERR_INVALID, "The save is damaged: %s", err->message);
    Viewer seat = OBSERVER;
    if ((why == RESTORED_SAVE && !check_save(world, err)) ||
        (turn_goes_back(turn, &seat) && !react(world, why, seat, turn, err)))
        return false;
    refresh_views(world, turn);
    return true;
}
