/* `State`: its text in a Script, and its working copy in Lua. */
#pragma once

#include "engines/script/inside.h"

/* Makes the global, before the files load; may raise. */
void data_open(lua_State *lua);

/* Raises if the files have filled or replaced it while loading. */
void data_check_unused(lua_State *lua);

/* Pushes the sandbox's `State`. */
void data_push(lua_State *lua);

/* Each of these may raise. */
void data_empty(lua_State *lua);
void data_load(lua_State *lua, Script *script);
void data_fill_in(lua_State *lua, const Script *script); /* the parts that are always there */
void data_collect(lua_State *lua, ScriptRules *rules);   /* into `rules->collected` */

/* True when `State` holds anything that the player (or with 0, an observer) cannot see. */
bool data_hides_from(lua_State *lua, PlayerNumber player);

/* Appends, as one object, only what the player can see. */
void data_write_seen(lua_State *lua, PlayerNumber player, Buffer *out);

/* Leaves nothing else in the loaded position, in `State` or in the text that it came from. */
void data_forget_secrets(lua_State *lua, Script *position, PlayerNumber player);

/* Gives the script what was collected, touching what differs unless `turn` is NULL. */
void data_commit(Script *script, Turn *turn);

/* The id of a record that differs, or NULL. */
const char *data_find_change(const Data *old, const Data *fresh);

/* Gives a position the parts of `from` that a player's knowledge can come from. */
void data_copy_visible(Data *to, const Data *from);
void data_free(Data *data);

const Datum *data_find(const Data *data, const char *record);
bool data_read_record(Script *script, const char *record, const json_t *value, Error *err);
bool data_is_within_limits(const Data *data, Error *err);

/* Appends any JSON as value_write would give it. */
bool data_normalise(ScriptRules *rules, const json_t *value, Buffer *out, Error *err);
