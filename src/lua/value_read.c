/* Reads back what value_write wrote. Nothing is checked, since the text is our own. */
#include <lauxlib.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/writer.h"
#include "lua/value.h"

/* Up to this many members wait on the stack, so that a small table is made at its final size. */
enum { WAITING_MAX = 32 };

static const char *read_value(lua_State *lua, const char *at);

static const char *read_escaped(lua_State *lua, const char *at)
{
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    while (*at != '"') {
        char next = *at;
        at = next == '\\' ? writer_read_escape(at, &next) : at + 1;
        luaL_addchar(&text, next);
    }
    luaL_pushresult(&text);
    return at + 1;
}

/* `at` is past the opening quote. */
static const char *read_text(lua_State *lua, const char *at)
{
    const char *end = at;
    while (*end != '"' && *end != '\\')
        end++;
    if (*end == '\\')
        return read_escaped(lua, at);
    lua_pushlstring(lua, at, (size_t)(end - at));
    return end + 1;
}

static const char *read_number(lua_State *lua, const char *start)
{
    const char *at = start + (*start == '-');
    lua_Unsigned whole = 0;
    for (; *at >= '0' && *at <= '9'; at++)
        whole = whole * 10 + (lua_Unsigned)(*at - '0');
    if (*at != '.' && *at != 'e') {
        lua_pushinteger(lua, (lua_Integer)(*start == '-' ? 0 - whole : whole));
        return at;
    }
    char *end = NULL;
    lua_pushnumber(lua, strtod(start, &end));
    return end;
}

static const char *past_comma(const char *at)
{
    return at + (*at == ',');
}

static const char *read_list(lua_State *lua, const char *at)
{
    int count = 0;
    for (; *at != ']' && count < WAITING_MAX; count++)
        at = past_comma(read_value(lua, at));
    lua_createtable(lua, count, 0);
    if (count > 0)
        lua_insert(lua, -count - 1);
    for (int i = count; i > 0; i--)
        lua_rawseti(lua, -i - 1, i);
    while (*at != ']') {
        at = past_comma(read_value(lua, at));
        lua_rawseti(lua, -2, ++count);
    }
    return at + 1;
}

/* Pushes a key and its value. `listed` counts the keys that run on from 1. */
static const char *read_member(lua_State *lua, const char *at, int *listed)
{
    if (at[1] == '#' && at[2] != '#') {
        at = read_number(lua, at + 2) + 1;
        *listed += lua_tointeger(lua, -1) == *listed + 1;
    } else {
        at = read_text(lua, at + 1 + (at[1] == '#'));
    }
    return past_comma(read_value(lua, at + 1));
}

static const char *read_members(lua_State *lua, const char *at)
{
    int count = 0;
    int listed = 0;
    for (; *at != '}' && count < WAITING_MAX; count++)
        at = read_member(lua, at, &listed);
    lua_createtable(lua, listed, count - listed);
    lua_insert(lua, -2 * count - 1);
    for (; count > 0; count--)
        lua_rawset(lua, -2 * count - 1);
    while (*at != '}') {
        at = read_member(lua, at, &listed);
        lua_rawset(lua, -3);
    }
    return at + 1;
}

static const char *read_object(lua_State *lua, const char *at)
{
    static const char kind[] = "\"" VALUE_KIND "\":\"";
    if (at[1] != '#' || !text_starts_with(at, kind))
        return read_members(lua, at);
    at = past_comma(read_text(lua, at + strlen(kind)));
    value_look_up_kind(lua);
    at = read_members(lua, at);
    lua_insert(lua, -2);
    lua_setmetatable(lua, -2);
    return at;
}

static const char *read_value(lua_State *lua, const char *at)
{
    switch (*at) {
    case '[':
    case '{':
        luaL_checkstack(lua, 2 * WAITING_MAX + 8, NULL);
        return *at == '[' ? read_list(lua, at + 1) : read_object(lua, at + 1);
    case '"':
        return read_text(lua, at + 1);
    case 't':
    case 'f':
        lua_pushboolean(lua, *at == 't');
        return at + strlen(*at == 't' ? "true" : "false");
    case 'n':
        lua_pushnil(lua);
        return at + strlen("null");
    default:
        return read_number(lua, at);
    }
}

void value_read_members(lua_State *lua, const char *text)
{
    int listed = 0;
    for (const char *at = text + 1; *at != '}';) {
        at = read_member(lua, at, &listed);
        lua_rawset(lua, -3);
    }
}

void value_read(lua_State *lua, const char *text)
{
    read_value(lua, text);
}
