/* A table's keys in the one order that every process agrees on: false, true, numbers, then texts.
 */
#pragma once

#include <lua.h>

#include "base/buffer.h"

typedef struct {
    int type;
    bool is_integer; /* also for a boolean */
    lua_Integer integer;
    lua_Number number;
    Slice text; /* lasts while the table has the key */
} Key;

enum { KEYS_AT_HAND = 24 };

typedef struct {
    Key *items;
    size_t count;
    Key at_hand[KEYS_AT_HAND];
} Keys;

/* Raises for a key of any other type, since those have no lasting order. */
Key key_at(lua_State *lua, int index);
int key_compare(const Key *a, const Key *b);
void key_push(lua_State *lua, const Key *key);

/* Pushes one value, which keeps `keys` alive; may raise. `table` is an absolute index. */
void keys_collect(lua_State *lua, int table, Keys *keys);

/* True when they are 1 to their count, or there are none. */
bool keys_are_a_list(const Keys *keys);
