#include "lua/stray.h"

#include "base/text.h"
#include "lua/inside.h"

#define EXCUSED "toybox.excused"
#define NOTES "toybox.notes"

/* A note says that `holder` (a table, or a function with upvalues) held a copy of these. */
enum {
    NOTE_HOLDER = 1,
    NOTE_COPY,
    NOTE_WHAT, /* for a table, the message if it changes */
};

/* The stack of stray_note. The queue lists pairs: a value to look into, and its message or false.
 */
enum {
    SEEN = 1,
    QUEUE,
    LIST,
    VALUE,
    WHAT,
};

static void append(lua_State *lua, int list)
{
    lua_rawseti(lua, list, (lua_Integer)lua_rawlen(lua, list) + 1);
}

void stray_excuse(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, EXCUSED);
    lua_pushvalue(lua, index);
    append(lua, lua_gettop(lua) - 1);
    lua_pop(lua, 1);
}

/* Pops a value and then its message, and queues them unless it has been seen. */
static void enqueue(lua_State *lua)
{
    int top = lua_gettop(lua);
    lua_pushvalue(lua, top - 1);
    bool has_insides = lua_istable(lua, -1) || lua_isfunction(lua, -1);
    /* What Toybox's own code reached first is looked at again if the pack's reaches it. */
    if (has_insides && (lua_rawget(lua, SEEN) == LUA_TNIL ||
                        (!lua_toboolean(lua, -1) && lua_toboolean(lua, top)))) {
        lua_pushvalue(lua, top - 1);
        lua_pushboolean(lua, lua_toboolean(lua, top));
        lua_rawset(lua, SEEN);
        lua_pushvalue(lua, top - 1);
        append(lua, QUEUE);
        lua_pushvalue(lua, top);
        append(lua, QUEUE);
    }
    lua_settop(lua, top - 2);
}

/* Adds a note for VALUE, and pushes its empty copy. */
static int begin_note(lua_State *lua)
{
    lua_newtable(lua);
    lua_createtable(lua, NOTE_WHAT, 0);
    lua_pushvalue(lua, VALUE);
    lua_rawseti(lua, -2, NOTE_HOLDER);
    lua_pushvalue(lua, -2);
    lua_rawseti(lua, -2, NOTE_COPY);
    lua_pushvalue(lua, WHAT);
    lua_rawseti(lua, -2, NOTE_WHAT);
    append(lua, LIST);
    return lua_gettop(lua);
}

static void look_into_table(lua_State *lua)
{
    int copy = lua_toboolean(lua, WHAT) ? begin_note(lua) : 0;
    for (lua_pushnil(lua); lua_next(lua, VALUE);) {
        if (copy) {
            lua_pushvalue(lua, -2);
            lua_pushvalue(lua, -2);
            lua_rawset(lua, copy);
        }
        lua_pushvalue(lua, WHAT);
        enqueue(lua);
    }
}

static bool find_in_pack(lua_State *lua, int function, lua_Debug *about)
{
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">S", about);
    return about->source[0] == '@' && !text_starts_with(about->source + 1, OWN_LUA_FOLDER);
}

static void push_about_local(lua_State *lua, const lua_Debug *function, const char *name)
{
    lua_pushfstring(lua, "%s:%d: the top-level local '%s' has changed", function->source + 1,
                    function->linedefined, name);
}

static void look_into_function(lua_State *lua)
{
    lua_Debug about;
    int copy = find_in_pack(lua, VALUE, &about) ? begin_note(lua) : 0;
    const char *name = NULL;
    for (int i = 1; (name = lua_getupvalue(lua, VALUE, i)); i++) {
        if (copy) {
            lua_pushvalue(lua, -1);
            lua_rawseti(lua, copy, i);
            push_about_local(lua, &about, name);
        } else {
            lua_pushboolean(lua, false);
        }
        enqueue(lua);
    }
}

static void mark_seen(lua_State *lua)
{
    lua_pushboolean(lua, true);
    lua_rawset(lua, SEEN);
}

static void enqueue_roots(lua_State *lua)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, EXCUSED);
    for (lua_pushnil(lua); lua_next(lua, LIST + 1);)
        mark_seen(lua);
    lua_pushglobaltable(lua);
    mark_seen(lua);
    sandbox_push_globals(lua);
    int globals = lua_gettop(lua);
    lua_pushvalue(lua, globals);
    mark_seen(lua);
    for (lua_pushnil(lua); lua_next(lua, globals);) {
        const char *name = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "?";
        lua_pushfstring(lua, "something in the global '%s' has changed", name);
        enqueue(lua);
    }
    lua_pushvalue(lua, LUA_REGISTRYINDEX);
    lua_pushboolean(lua, false);
    enqueue(lua);
}

static int note_all(lua_State *lua)
{
    for (int i = SEEN; i <= LIST; i++)
        lua_newtable(lua);
    enqueue_roots(lua);
    for (lua_Integer at = 1; at < (lua_Integer)lua_rawlen(lua, QUEUE); at += 2) {
        lua_settop(lua, LIST);
        lua_rawgeti(lua, QUEUE, at);
        lua_rawgeti(lua, QUEUE, at + 1);
        (lua_istable(lua, VALUE) ? look_into_table : look_into_function)(lua);
    }
    lua_pushvalue(lua, LIST);
    lua_setfield(lua, LUA_REGISTRYINDEX, NOTES);
    return 0;
}

void stray_note(lua_State *lua)
{
    lua_pushcfunction(lua, note_all);
    lua_call(lua, 0, 0);
}

/* Not-a-number is unequal to itself, and has not changed for that. */
static bool top_two_are_the_same(lua_State *lua)
{
    bool same =
        lua_rawequal(lua, -1, -2) || (!lua_rawequal(lua, -1, -1) && !lua_rawequal(lua, -2, -2));
    lua_pop(lua, 2);
    return same;
}

static bool has_all_of(lua_State *lua, int table, int other)
{
    for (lua_pushnil(lua); lua_next(lua, other);) {
        lua_pushvalue(lua, -2);
        lua_rawget(lua, table);
        if (!top_two_are_the_same(lua))
            return false;
    }
    return true;
}

static void raise_change(lua_State *lua)
{
    lua_pushliteral(lua, ", and would be lost by a save, an undo or a restart");
    lua_concat(lua, 2);
    lua_error(lua);
}

static void check_note(lua_State *lua, int note)
{
    int holder = note + NOTE_HOLDER;
    int copy = note + NOTE_COPY;
    for (int i = NOTE_HOLDER; i <= NOTE_WHAT; i++)
        lua_rawgeti(lua, note, i);
    if (lua_istable(lua, holder)) {
        bool same = has_all_of(lua, holder, copy) && has_all_of(lua, copy, holder);
        lua_settop(lua, note + NOTE_WHAT);
        if (!same)
            raise_change(lua);
        return;
    }
    const char *name = NULL;
    for (int i = 1; (name = lua_getupvalue(lua, holder, i)); i++) {
        lua_rawgeti(lua, copy, i);
        if (top_two_are_the_same(lua))
            continue;
        lua_Debug about;
        find_in_pack(lua, holder, &about);
        push_about_local(lua, &about, name);
        raise_change(lua);
    }
}

void stray_find(lua_State *lua)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, NOTES);
    int notes = lua_gettop(lua);
    for (lua_Integer i = 1; lua_rawgeti(lua, notes, i) != LUA_TNIL; i++) {
        check_note(lua, notes + 1);
        lua_settop(lua, notes);
    }
    lua_settop(lua, notes - 1);
}
