#include "lua/value.h"

#include <lauxlib.h>
#include <math.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "base/text.h"
#include "base/writer.h"
#include "lua/keys.h"

/* A table that is used in many places is written in each, so a small one can be written without
 * end. */
enum { WRITTEN_BYTES_MAX = 16 * 1024 * 1024 };

typedef struct {
    lua_State *lua;
    const char *name;
    Buffer *out;
    size_t start;
    const Key *path[VALUE_DEPTH_MAX];
    int depth;
} Writing;

static void refuse(const Writing *writing, const char *why)
{
    enum { STEPS_SHOWN = 8 };
    lua_State *lua = writing->lua;
    luaL_checkstack(lua, STEPS_SHOWN + 4, NULL);
    lua_pushstring(lua, writing->name);
    int steps = writing->depth < STEPS_SHOWN ? writing->depth : STEPS_SHOWN;
    for (int i = 0; i < steps; i++) {
        const Key *key = writing->path[i];
        if (key->type == LUA_TSTRING)
            lua_pushfstring(lua, ".%s", key->text.data);
        else
            lua_pushfstring(lua, "[%I]", key->integer);
    }
    lua_concat(lua, steps + 1);
    luaL_error(lua, "%s %s", lua_tostring(lua, -1), why);
}

static void check_text(const Writing *writing, Slice text)
{
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text.data;
    for (size_t at = 0; at < text.size;) {
        utf8proc_int32_t code = bytes[at];
        utf8proc_ssize_t size =
            code < 0x80 ? 1
                        : utf8proc_iterate(bytes + at, (utf8proc_ssize_t)(text.size - at), &code);
        if (size < 1 || code == 0)
            refuse(writing, "holds bytes that are not UTF-8 text");
        at += (size_t)size;
    }
}

/* The shortest text that reads back the same. */
static void write_float(const Writing *writing, double number)
{
    if (!isfinite(number))
        refuse(writing, "is not a finite number");
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number)
            break;
    }
    buffer_add_text(writing->out, text);
    if (!strpbrk(text, ".e"))
        buffer_add_text(writing->out, ".0");
}

static void write_key(const Writing *writing, const Key *key)
{
    Buffer *out = writing->out;
    if (key->type == LUA_TNUMBER && key->is_integer) {
        buffer_add_text(out, "\"#");
        buffer_add_int(out, key->integer);
        buffer_add_char(out, '"');
    } else if (key->type == LUA_TSTRING) {
        check_text(writing, key->text);
        const char *text = key->text.data;
        writer_quoted(out, text[0] == '#' ? lua_pushfstring(writing->lua, "#%s", text) : text);
        if (text[0] == '#')
            lua_pop(writing->lua, 1);
    } else {
        refuse(writing, "has a key that is neither a text nor a whole number");
    }
    buffer_add_char(out, ':');
}

/* Its address names the table of kinds in the registry. */
static const char KINDS;

void value_add_kind(lua_State *lua, const char *name)
{
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &KINDS) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &KINDS);
    }
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, name);
    lua_insert(lua, -2);
    lua_pushstring(lua, name);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

int value_look_up_kind(lua_State *lua)
{
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &KINDS) == LUA_TTABLE) {
        lua_pushvalue(lua, -2);
        lua_rawget(lua, -2);
        lua_remove(lua, -2);
    }
    lua_remove(lua, -2);
    return lua_type(lua, -1);
}

/* NULL for a table without a metatable. */
static const char *kind_of(const Writing *writing, int table)
{
    lua_State *lua = writing->lua;
    luaL_checkstack(lua, 4, NULL);
    if (!lua_getmetatable(lua, table))
        return NULL;
    if (value_look_up_kind(lua) != LUA_TSTRING)
        refuse(writing, "has a metatable, and only plain data can be kept");
    const char *kind = lua_tostring(lua, -1);
    lua_pop(lua, 1);
    return kind;
}

static void write_value(Writing *writing, int index);

static void write_table(Writing *writing, int table)
{
    lua_State *lua = writing->lua;
    if (writing->depth == VALUE_DEPTH_MAX)
        refuse(writing, "is nested too deep, or holds itself");
    const char *kind = kind_of(writing, table);
    if (writing->out->size - writing->start > WRITTEN_BYTES_MAX)
        refuse(writing, "is too large to keep");
    Keys keys;
    keys_collect(lua, table, &keys);
    bool is_list = !kind && keys_are_a_list(&keys);
    buffer_add_char(writing->out, is_list ? '[' : '{');
    if (kind)
        writer_text(writing->out, VALUE_KIND, kind);
    for (size_t i = 0; i < keys.count; i++) {
        if (i > 0 || kind)
            buffer_add_char(writing->out, ',');
        if (!is_list)
            write_key(writing, &keys.items[i]);
        key_push(lua, &keys.items[i]);
        lua_rawget(lua, table);
        writing->path[writing->depth++] = &keys.items[i];
        write_value(writing, lua_gettop(lua));
        writing->depth--;
        lua_pop(lua, 1);
    }
    buffer_add_char(writing->out, is_list ? ']' : '}');
    lua_pop(lua, 1);
}

static bool write_reference(const Writing *writing, int index)
{
    lua_State *lua = writing->lua;
    if (lua_type(lua, index) != LUA_TUSERDATA || !luaL_callmeta(lua, index, VALUE_NAMER))
        return false;
    writer_begin(writing->out);
    writer_text(writing->out, VALUE_REFERENCE, lua_tostring(lua, -1));
    writer_end(writing->out);
    lua_pop(lua, 1);
    return true;
}

static void write_value(Writing *writing, int index)
{
    lua_State *lua = writing->lua;
    if (write_reference(writing, index))
        return;
    Slice text;
    switch (lua_type(lua, index)) {
    case LUA_TNIL:
        buffer_add_text(writing->out, "null");
        break;
    case LUA_TBOOLEAN:
        buffer_add_text(writing->out, lua_toboolean(lua, index) ? "true" : "false");
        break;
    case LUA_TNUMBER:
        if (lua_isinteger(lua, index))
            buffer_add_int(writing->out, lua_tointeger(lua, index));
        else
            write_float(writing, lua_tonumber(lua, index));
        break;
    case LUA_TSTRING:
        text.data = lua_tolstring(lua, index, &text.size);
        check_text(writing, text);
        writer_quoted(writing->out, text.data);
        break;
    case LUA_TTABLE:
        write_table(writing, index);
        break;
    default:
        refuse(writing, lua_pushfstring(lua, "is a %s, and only plain data can be kept",
                                        luaL_typename(lua, index)));
    }
}

/* The path is left as it is, since clearing it would cost more than a small value does. */
static void begin_writing(Writing *writing, lua_State *lua, const char *name, Buffer *out)
{
    writing->lua = lua;
    writing->name = name;
    writing->out = out;
    writing->start = out->size;
    writing->depth = 0;
}

void value_write(lua_State *lua, int index, const char *name, Buffer *out)
{
    Writing writing;
    begin_writing(&writing, lua, name, out);
    write_value(&writing, lua_absindex(lua, index));
}

void value_write_member(lua_State *lua, const char *name, Buffer *out)
{
    Writing writing;
    begin_writing(&writing, lua, name, out);
    Key key = key_at(lua, -2);
    writer_begin(out);
    write_key(&writing, &key);
    writing.path[writing.depth++] = &key;
    write_value(&writing, lua_gettop(lua));
    writer_end(out);
}

static void push_key(lua_State *lua, const char *key)
{
    int64_t number = 0;
    if (key[0] == '#' && text_to_int(key + 1, &number))
        lua_pushinteger(lua, number);
    else
        lua_pushstring(lua, text_starts_with(key, "##") ? key + 1 : key);
}

static void push_value(lua_State *lua, const json_t *value, int depth);

static void push_table(lua_State *lua, const json_t *value, int depth)
{
    if (depth == VALUE_DEPTH_MAX)
        luaL_error(lua, "the data is nested more than %d deep", VALUE_DEPTH_MAX);
    luaL_checkstack(lua, 6, NULL);
    lua_createtable(lua, (int)json_array_size(value), (int)json_object_size(value));
    for (size_t i = 0; i < json_array_size(value); i++) {
        push_value(lua, json_array_get(value, i), depth + 1);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach((json_t *)value, key, member) {
        if (strcmp(key, VALUE_KIND) == 0) {
            lua_pushstring(lua, json_text_at(value, key));
            value_look_up_kind(lua);
            lua_setmetatable(lua, -2);
            continue;
        }
        push_key(lua, key);
        push_value(lua, member, depth + 1);
        lua_rawset(lua, -3);
    }
}

static bool push_reference(lua_State *lua, const json_t *value)
{
    const char *name = json_string_value(json_object_get(value, VALUE_REFERENCE));
    if (!name)
        return false;
    if (lua_getfield(lua, LUA_REGISTRYINDEX, VALUE_FINDER) != LUA_TNIL) {
        lua_pushstring(lua, name);
        lua_call(lua, 1, 1);
    }
    return true;
}

static void push_value(lua_State *lua, const json_t *value, int depth)
{
    if (push_reference(lua, value))
        return;
    if (json_is_object(value) || json_is_array(value))
        push_table(lua, value, depth);
    else if (json_is_string(value))
        lua_pushstring(lua, json_string_value(value));
    else if (json_is_integer(value))
        lua_pushinteger(lua, json_integer_value(value));
    else if (json_is_real(value))
        lua_pushnumber(lua, json_real_value(value));
    else if (json_is_boolean(value))
        lua_pushboolean(lua, json_is_true(value));
    else
        lua_pushnil(lua);
}

void value_push(lua_State *lua, const json_t *value)
{
    push_value(lua, value, 0);
}

static void copy_value(lua_State *from, int index, lua_State *to, int depth);

/* The copy's place is absolute, so that it holds whether or not both stacks are one. */
static void copy_table(lua_State *from, int table, lua_State *to, int depth)
{
    if (depth == VALUE_DEPTH_MAX || !lua_checkstack(from, 6) || !lua_checkstack(to, 6))
        luaL_error(to, "the data is nested too deep, or holds itself");
    lua_createtable(to, (int)lua_rawlen(from, table), 0);
    int copy = lua_gettop(to);
    for (lua_pushnil(from); lua_next(from, table); lua_pop(from, 1)) {
        int value = lua_gettop(from);
        copy_value(from, value - 1, to, depth + 1);
        copy_value(from, value, to, depth + 1);
        lua_rawset(to, copy);
    }
}

static void copy_value(lua_State *from, int index, lua_State *to, int depth)
{
    int type = lua_type(from, index);
    if (type == LUA_TTABLE) {
        copy_table(from, index, to, depth);
    } else if (type > LUA_TTABLE) {
        luaL_error(to, "a %s is not plain data", lua_typename(to, type));
    } else if (from == to) {
        lua_pushvalue(to, index);
    } else if (type == LUA_TNIL) {
        lua_pushnil(to);
    } else {
        Key plain = key_at(from, index);
        key_push(to, &plain);
    }
}

void value_copy(lua_State *from, int index, lua_State *to)
{
    copy_value(from, lua_absindex(from, index), to, 0);
}
