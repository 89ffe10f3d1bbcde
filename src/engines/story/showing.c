#include "engines/story/showing.h"

#include <stdlib.h>

#include "base/writer.h"
#include "engines/story/handles.h"
#include "engines/story/records.h"
#include "lua/stray.h"
#include "lua/value.h"

/* `object` is the text of a JSON object. */
static void add_item(Parts *items, Audience audience, const char *key, Slice object)
{
    buffer_add(parts_begin(items, audience, key), object.data + 1, object.size - 2);
    parts_end(items);
}

static void draw_panels(lua_State *lua, void *context)
{
    static const char *const keys[] = { "status",  "inventory", "journal",
                                        "choices", "words",     "company" };
    World *world = context;
    Buffer *text = &world->rules->scratch;
    play_push_hook(lua, "panels");
    lua_call(lua, 0, 1);
    for (lua_Integer i = 1; lua_geti(lua, 1, i) == LUA_TTABLE; i++, lua_settop(lua, 1)) {
        lua_getfield(lua, 2, "player");
        Audience audience = play_readers(world, handle_check(lua, -1));
        for (size_t at = 0; at < COUNT_OF(keys); at++) {
            if (lua_getfield(lua, 2, keys[at]) != LUA_TTABLE)
                continue;
            buffer_clear(text);
            value_write(lua, -1, keys[at], text);
            add_item(&world->panels, audience, keys[at], buffer_slice(text));
        }
    }
}

void showing_draw_panels(Play *play)
{
    play->mode = PLAY_LOOKING;
    parts_clear(&play->world->panels);
    play->world->has_panels = play_protect(play, draw_panels, play->world);
}

static void project_panels(World *world, Parts *items)
{
    if (!world->has_panels) {
        Play play;
        play_begin(&play, world, PLAY_LOOKING, NULL);
        showing_draw_panels(&play);
        play_end(&play);
    }
    for (size_t i = 0; i < world->panels.list.count; i++) {
        const Part *panel = &world->panels.list.items[i];
        add_item(items, panel->audience, panel->key, parts_json(&world->panels, panel));
    }
}

static void project_about(const json_t *about, Parts *items)
{
    Buffer *item = parts_begin(items, EVERYONE, "story");
    writer_text(item, "title", json_text_at(about, "title"));
    writer_text(item, "about", json_text_at(about, "about"));
    writer_key(item, "verbs");
    json_write(item, json_object_get(about, "verbs"));
    parts_end(items);
}

static void write_map_room(const json_t *drawn, Buffer *item)
{
    const char *name = json_text_at(drawn, "name");
    writer_text(item, "name", name);
    if (json_text_at(drawn, "region")[0])
        writer_text(item, "region", json_text_at(drawn, "region"));
    Buffer command = { 0 };
    buffer_printf(&command, "go to %s", name);
    writer_text(item, "command", buffer_text(&command));
    buffer_free(&command);
    writer_object(item, "exits");
    const char *direction = NULL;
    const json_t *end = NULL;
    json_object_foreach(json_object_get(drawn, "exits"), direction, end) {
        writer_text(item, NULL, direction);
        buffer_add_char(item, ':');
        json_write(item, json_is_string(end) ? end : json_true());
    }
    writer_end(item);
}

/* A room's `mapped` has what each character has drawn of it, so the map needs no Lua. */
static void project_room(const World *world, const Entity *room, Parts *items)
{
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "room:%s", room->id);
    const char *id = NULL;
    const json_t *drawn = NULL;
    json_object_foreach(json_object_get(room->attributes[SAVED], "mapped"), id, drawn) {
        const Entity *character = world_get(world, id);
        if (!character)
            continue;
        write_map_room(drawn, parts_begin(items, play_readers(world, character), key));
        parts_end(items);
    }
}

void story_project(void *state, const char *record, Parts *items)
{
    World *world = state;
    const char *attribute = NULL;
    const Entity *owner = story_record_owner(world, record, &attribute);
    if (strcmp(record, HEADER_RECORD) == 0)
        project_panels(world, items);
    else if (strcmp(record, ABOUT_RECORD) == 0)
        project_about(world->rules->about, items);
    else if (owner && !story_is_kept(record) && strcmp(attribute, "mapped") == 0)
        project_room(world, owner, items);
}

void story_standing(const void *state, Standing *standing)
{
    const World *world = state;
    standing->seats = json_int_at(world->rules->about, "max_players");
    standing->wake_at = json_integer_value(entity_stored(world_get(world, STORY_ID), "wake_at"));
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (!world->seats[seat])
            continue;
        const Entity *player = world_get(world, json_text_at(world->seats[seat], "plays"));
        if (!player || !entity_stored(player, "waiting_since"))
            standing->waiting |= audience_of(seat);
    }
}

/* A question for one of the prelude's hooks, about an entity or a seat. */
typedef struct {
    const char *hook;
    const Entity *entity;
    Viewer seat;
    json_t *answer;
} Question;

static void put_question(lua_State *lua, void *context)
{
    Question *question = context;
    play_push_hook(lua, question->hook);
    if (question->entity)
        handle_push(lua, question->entity);
    else
        lua_pushinteger(lua, question->seat);
    lua_call(lua, 1, 1);
    question->answer = play_to_json(lua, -1, question->hook);
}

/* The caller releases the answer, which is NULL after a fault. */
static json_t *ask(World *world, Question question, Rng *dice, Error *err)
{
    Play play;
    play_begin(&play, world, PLAY_LOOKING, NULL);
    play.dice = dice;
    if (!play_protect(&play, put_question, &question)) {
        json_decref(question.answer);
        question.answer = NULL;
        fault_report(&play.fault, NULL, err);
    }
    play_end(&play);
    return question.answer;
}

void story_inspect(void *state, Buffer *out)
{
    story_inspect_member(state, slice_of(""), out);
}

/* An empty name stands for every entity. */
void story_inspect_member(void *state, Slice name, Buffer *out)
{
    Entities all = { 0 };
    world_list(state, &all);
    writer_begin(out);
    for (size_t i = 0; i < all.count; i++) {
        if (name.size > 0 && !slice_equal(name, slice_of(all.items[i]->id)))
            continue;
        Error err;
        json_t *attributes = ask(state, (Question){ "inspect", all.items[i] }, NULL, &err);
        writer_key(out, all.items[i]->id);
        json_write(out, attributes ? attributes : json_null());
        json_decref(attributes);
    }
    writer_end(out);
    free(all.items);
}

void story_narrate(void *state, Viewer viewer, json_t *report)
{
    Error err;
    json_t *told = ask(state, (Question){ "narrate", .seat = viewer }, NULL, &err);
    json_object_update(report, told);
    json_decref(told);
}

static void find_strays(lua_State *lua, void *context)
{
    stray_find(lua);
}

bool story_audit(void *state, Error *err)
{
    Play play;
    play_begin(&play, state, PLAY_LOOKING, NULL);
    play_protect(&play, find_strays, NULL);
    play_end(&play);
    const Fault *fault = &play.fault;
    if (play.has_failed && fault->file[0])
        return fail(err, ERR_FAULT, "%s:%d: %s", fault->file, fault->line, fault->message);
    return !play.has_failed || fail(err, ERR_FAULT, "%s", fault->message);
}

static bool choose(void *state, const char *bot, Viewer seat, Rng *rng, Buffer *action, Error *err)
{
    if (strcmp(bot, "random") != 0)
        return fail(err, ERR_ILLEGAL, "The only bot that can play a story is \"random\".");
    json_t *line = ask(state, (Question){ "babble", .seat = seat }, rng, err);
    if (!line)
        return false;
    writer_begin(action);
    writer_text(action, "verb", "type");
    writer_text(action, "text", json_text_at(line, "text"));
    writer_end(action);
    json_decref(line);
    return true;
}

const BotSupport story_bots = { .choose = choose };
