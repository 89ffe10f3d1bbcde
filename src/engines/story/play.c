#include "engines/story/play.h"

#include <assert.h>
#include <stdlib.h>

#include "base/text.h"
#include "lua/value.h"

void play_begin(Play *play, World *world, PlayMode mode, Turn *turn)
{
    assert(!world->rules->play);
    *play = (Play){ .rules = world->rules, .world = world, .mode = mode, .turn = turn };
    world->rules->play = play;
}

void play_end(Play *play)
{
    if (play->loans.items) {
        lua_State *lua = sandbox_lua(play->rules->sandbox);
        lua_newtable(lua);
        lua_rawseti(lua, LUA_REGISTRYINDEX, play->rules->shelves[SHELF_LOANS]);
    }
    for (size_t i = 0; i < play->texts.count; i++)
        free(play->texts.items[i]);
    for (size_t i = 0; i < play->messages.count; i++)
        page_free(&play->messages.items[i].page);
    free(play->texts.items);
    free(play->messages.items);
    free(play->loans.items);
    free(play->doomed.items);
    play->rules->play = NULL;
}

Play *play_of(lua_State *lua)
{
    const Rules *rules = sandbox_owner(lua);
    return rules->play;
}

void play_push_shelf(const Play *play, lua_State *lua, Shelf shelf)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, play->rules->shelves[shelf]);
}

bool play_protect(Play *play, SandboxWork *work, void *context)
{
    /* The first fault is the cause, and may have come from work nested in this. */
    Fault fault;
    if (!play->has_failed && !sandbox_protect(play->rules->sandbox, work, context, &fault) &&
        !play->has_failed) {
        play->has_failed = true;
        play->fault = fault;
    }
    return !play->has_failed;
}

void play_push_hook(lua_State *lua, const char *name)
{
    play_push_shelf(play_of(lua), lua, SHELF_HOOKS);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
}

const char *play_keep_text(Play *play, const char *text)
{
    char *copy = memory_copy_text(text);
    text_repair(copy);
    array_push(&play->texts, copy);
    return copy;
}

json_t *play_to_json(lua_State *lua, int index, const char *name)
{
    Buffer *text = &play_of(lua)->rules->scratch;
    buffer_clear(text);
    value_write(lua, index, name, text);
    return json_parse_stored(buffer_slice(text));
}

Entity *play_find(Play *play, const char *id)
{
    Entity *entity = world_get(play->world, id);
    return entity && entity->exists ? entity : NULL;
}

Audience play_readers(const World *world, const Entity *character)
{
    return world_readers(world, character, !json_bool_at(world->rules->about, "private"));
}
