#include "engines/story/attributes.h"

#include "base/text.h"
#include "engines/story/changes.h"
#include "engines/story/handles.h"
#include "engines/story/records.h"
#include "lua/value.h"

enum { STACK_NEEDED = 8 };

void attributes_push_declared(lua_State *lua, const Entity *entity)
{
    play_push_shelf(play_of(lua), lua, entity->kind[0] ? SHELF_KINDS : SHELF_DECLARED);
    int type = entity->kind[0]    ? lua_getfield(lua, -1, entity->kind)
               : entity->declared ? lua_rawgeti(lua, -1, entity->order + 1)
                                  : lua_rawgeti(lua, -1, 0);
    lua_remove(lua, -2);
    if (type == LUA_TTABLE)
        return;
    lua_pop(lua, 1);
    lua_newtable(lua);
}

/* A character that the story does not name is called after its player. */
static int push_default(lua_State *lua, const Entity *entity, const char *name)
{
    attributes_push_declared(lua, entity);
    int type = lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
    if (type != LUA_TNIL || !entity->character || strcmp(name, "name") != 0)
        return type;
    const World *world = play_of(lua)->world;
    int seat = world_seat_of(world, entity);
    lua_pop(lua, 1);
    lua_pushstring(lua, seat < 0 ? "Somebody" : json_text_at(world->seats[seat], "name"));
    return LUA_TSTRING;
}

static bool find_keeping(lua_State *lua, const Entity *entity, const char *name, Keeping *keeping)
{
    int top = lua_gettop(lua);
    bool found = push_default(lua, entity, "~keeping") == LUA_TTABLE &&
                 lua_getfield(lua, -1, name) == LUA_TSTRING;
    *keeping = found && strcmp(lua_tostring(lua, -1), "kept") == 0 ? KEPT : SAVED;
    lua_settop(lua, top);
    return found && strlen(name) < ATTRIBUTE_SIZE;
}

/* Pushes a deep copy of the value on top, or nothing if there is code in it. */
static bool push_copy(lua_State *lua, int depth)
{
    int from = lua_gettop(lua);
    if (lua_isfunction(lua, from) || depth == VALUE_DEPTH_MAX)
        return false;
    luaL_checkstack(lua, STACK_NEEDED, NULL);
    if (!lua_istable(lua, from)) {
        lua_pushvalue(lua, from);
        return true;
    }
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, from); lua_pop(lua, 1)) {
        if (!push_copy(lua, depth + 1)) {
            lua_settop(lua, from);
            return false;
        }
        lua_pushvalue(lua, -3);
        lua_insert(lua, -2);
        lua_rawset(lua, from + 1);
    }
    return true;
}

static bool are_alike(lua_State *lua, int a, int b, int depth);

static bool has_all_of(lua_State *lua, int table, int other, int depth)
{
    int top = lua_gettop(lua);
    bool has = true;
    for (lua_pushnil(lua); has && lua_next(lua, other); lua_pop(lua, 2)) {
        lua_pushvalue(lua, -2);
        has = lua_rawget(lua, table) != LUA_TNIL &&
              (depth < 0 || are_alike(lua, top + 2, top + 3, depth + 1));
    }
    lua_settop(lua, top);
    return has;
}

static bool are_alike(lua_State *lua, int a, int b, int depth)
{
    if (!lua_istable(lua, a) || !lua_istable(lua, b) || depth == VALUE_DEPTH_MAX)
        return lua_rawequal(lua, a, b);
    luaL_checkstack(lua, STACK_NEEDED, NULL);
    return has_all_of(lua, a, b, -1) && has_all_of(lua, b, a, depth);
}

/* Notes the value on top as what is lent for the attribute. Anything but a table ends the loan. */
static void lend(lua_State *lua, Entity *entity, Keeping keeping, const char *name)
{
    Play *play = play_of(lua);
    bool is_table = lua_istable(lua, -1);
    if (!is_table && play->loans.count == 0)
        return;
    RecordId record = story_attribute_record(entity, SAVED, name);
    play_push_shelf(play, lua, SHELF_LOANS);
    if (is_table)
        lua_pushvalue(lua, -2);
    else
        lua_pushnil(lua);
    lua_setfield(lua, -2, record.text);
    lua_pop(lua, 1);
    Loan loan = { entity, keeping };
    text_copy(loan.name, sizeof loan.name, name);
    if (is_table)
        array_push(&play->loans, loan);
}

static bool push_loan(lua_State *lua, const Entity *entity, const char *name)
{
    RecordId record = story_attribute_record(entity, SAVED, name);
    play_push_shelf(play_of(lua), lua, SHELF_LOANS);
    bool found = lua_getfield(lua, -1, record.text) == LUA_TTABLE;
    lua_remove(lua, -2);
    if (!found)
        lua_pop(lua, 1);
    return found;
}

static void set_declared(lua_State *lua, const Entity *entity, const char *name, int value)
{
    attributes_push_declared(lua, entity);
    lua_pushvalue(lua, value);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

/* A component's table is shared by all that have it, so even while loading each gets its own. */
static void push_own_table(lua_State *lua, const Entity *entity, const char *name)
{
    attributes_push_declared(lua, entity);
    lua_pushstring(lua, name);
    if (lua_rawget(lua, -2) == LUA_TTABLE)
        return;
    push_default(lua, entity, name);
    if (push_copy(lua, 0))
        set_declared(lua, entity, name, lua_gettop(lua));
}

/* Leaves the attribute on top. */
static void push_attribute(lua_State *lua, Entity *entity, const char *name)
{
    const json_t *stored = entity_stored(entity, name);
    bool is_table = stored ? json_is_array(stored) || json_is_object(stored)
                           : push_default(lua, entity, name) == LUA_TTABLE;
    Keeping keeping = SAVED;
    bool lends = is_table && find_keeping(lua, entity, name, &keeping);
    if (lends && play_of(lua)->mode == PLAY_LOADING) {
        push_own_table(lua, entity, name);
        return;
    }
    if (lends && push_loan(lua, entity, name))
        return;
    if (stored)
        value_push(lua, stored);
    if (lends && (stored || push_copy(lua, 0)))
        lend(lua, entity, keeping, name);
}

static int index_entity(lua_State *lua)
{
    Entity *entity = handle_check(lua, 1);
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "";
    if (strcmp(name, "id") == 0)
        lua_pushstring(lua, entity->id);
    else if (strcmp(name, "location") == 0)
        handle_push(lua, entity->holder);
    else
        push_attribute(lua, entity, name);
    return 1;
}

/* A record cannot be null, so nil is stored as a reference to nothing. */
static void store(lua_State *lua, Entity *entity, Keeping keeping, const char *name, int value)
{
    push_default(lua, entity, name);
    bool is_as_declared = are_alike(lua, value, lua_gettop(lua), 0);
    lua_pop(lua, 1);
    RecordId path = story_attribute_record(entity, SAVED, name);
    json_t *stored = is_as_declared          ? NULL
                     : lua_isnil(lua, value) ? json_pack("{ss}", VALUE_REFERENCE, "")
                                             : play_to_json(lua, value, path.text);
    change_attribute(play_of(lua), entity, keeping, name, stored);
}

void attributes_need_change(lua_State *lua)
{
    if (play_of(lua)->mode == PLAY_LOOKING)
        luaL_error(lua, "nothing can be changed while the story is only being looked at");
}

static int call_method(lua_State *lua, const Entity *entity, const char *name)
{
    push_default(lua, entity, name);
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, 0);
    return 0;
}

static int assign_to_entity(lua_State *lua)
{
    Entity *entity = handle_check(lua, 1);
    const char *name = luaL_checkstring(lua, 2);
    attributes_need_change(lua);
    if (strcmp(name, "location") == 0) {
        lua_remove(lua, 2);
        return call_method(lua, entity, "move");
    }
    if (play_of(lua)->mode == PLAY_LOADING) {
        set_declared(lua, entity, name, 3);
        return 0;
    }
    Keeping keeping = SAVED;
    if (!find_keeping(lua, entity, name, &keeping))
        return luaL_error(lua, "%s.%s cannot be set, because no `saved` names it", entity->id,
                          name);
    store(lua, entity, keeping, name, 3);
    if (entity_stored(entity, name) || push_copy(lua, 0))
        lend(lua, entity, keeping, name);
    return 0;
}

static int call_entity(lua_State *lua)
{
    return call_method(lua, handle_check(lua, 1), "~call");
}

const luaL_Reg attribute_access[] = {
    { "__index", index_entity },
    { "__newindex", assign_to_entity },
    { "__call", call_entity },
    { 0 },
};

void attributes_take_back(lua_State *lua)
{
    Play *play = play_of(lua);
    for (size_t i = 0; i < play->loans.count; i++) {
        const Loan *loan = &play->loans.items[i];
        if (!push_loan(lua, loan->entity, loan->name))
            continue;
        store(lua, loan->entity, loan->keeping, loan->name, lua_gettop(lua));
        lua_pushnil(lua);
        lend(lua, loan->entity, loan->keeping, loan->name);
        lua_pop(lua, 2);
    }
    play->loans.count = 0;
}

/* What the C side makes of an attribute. */
typedef struct {
    Entity *entity;
    const char *name;
    Entity *other;
    bool calls_nothing;
    bool is_nil;
    bool is_true;
    const char *text;
} Reading;

static void read_top(lua_State *lua, Reading *reading)
{
    reading->is_nil = lua_isnil(lua, -1);
    reading->is_true = lua_toboolean(lua, -1);
    if (reading->text && lua_type(lua, -1) == LUA_TSTRING)
        reading->text = play_keep_text(play_of(lua), lua_tostring(lua, -1));
}

static void read_by_calling(lua_State *lua, void *context)
{
    Reading *reading = context;
    push_default(lua, reading->entity, reading->name);
    handle_push(lua, reading->entity);
    handle_push(lua, reading->other);
    lua_call(lua, 2, 1);
    read_top(lua, reading);
}

static void read_stored(Play *play, const json_t *stored, Reading *reading)
{
    const char *reference = json_string_value(json_object_get(stored, VALUE_REFERENCE));
    reading->is_nil = reference && !play_find(play, reference);
    reading->is_true = !reading->is_nil && !json_is_false(stored);
    if (reading->text && json_is_string(stored))
        reading->text = play_keep_text(play, json_string_value(stored));
}

/* Only a function can raise, so only that is protected. `text` is NULL unless one is wanted. */
static Reading read_attribute(Play *play, Reading reading)
{
    reading.is_nil = true;
    const json_t *stored = entity_stored(reading.entity, reading.name);
    lua_State *lua = sandbox_lua(play->rules->sandbox);
    if (stored) {
        read_stored(play, stored, &reading);
    } else if (lua_checkstack(lua, STACK_NEEDED)) {
        if (push_default(lua, reading.entity, reading.name) == LUA_TFUNCTION &&
            !reading.calls_nothing)
            play_protect(play, read_by_calling, &reading);
        else
            read_top(lua, &reading);
        lua_pop(lua, 1);
    }
    return reading;
}

bool attribute_is_declared(Play *play, const Entity *entity, const char *name)
{
    lua_State *lua = sandbox_lua(play->rules->sandbox);
    if (!lua_checkstack(lua, STACK_NEEDED))
        return false;
    bool is_declared = push_default(lua, entity, name) != LUA_TNIL;
    lua_pop(lua, 1);
    return is_declared;
}

bool attribute_flag_for(Play *play, Entity *entity, const char *name, Entity *other)
{
    return read_attribute(play, (Reading){ entity, name, other }).is_true;
}

bool attribute_flag(Play *play, Entity *entity, const char *name)
{
    return attribute_flag_for(play, entity, name, NULL);
}

bool attribute_is_false(Play *play, Entity *entity, const char *name)
{
    Reading reading = read_attribute(play, (Reading){ entity, name });
    return !reading.is_nil && !reading.is_true;
}

const char *attribute_text(Play *play, Entity *entity, const char *name)
{
    return read_attribute(play, (Reading){ entity, name, .text = "" }).text;
}

const char *attribute_written_text(Play *play, Entity *entity, const char *name)
{
    return read_attribute(play, (Reading){ entity, name, .calls_nothing = true, .text = "" }).text;
}
