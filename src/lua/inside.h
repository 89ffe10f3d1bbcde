/* What the files of this folder share. */
#pragma once

#include "lua/blocks.h"
#include "lua/sandbox.h"

struct Sandbox {
    lua_State *lua;
    const Pack *pack;
    SandboxHooks hooks;
    Blocks blocks;
    size_t bytes;
    size_t bytes_max;
    bool was_short; /* the last allocation failed, so Lua has collected its garbage */
    Fault *fault;   /* of the innermost sandbox_protect */
    Buffer source;  /* scratch for loading a file */
};

static inline Sandbox *sandbox_of(lua_State *lua)
{
    return *(Sandbox **)lua_getextraspace(lua);
}

typedef struct {
    const char *path;
    const char *source;
} OwnLuaFile;

/* Made by cmake/rules.cmake. Ends with a row that has no path. */
extern const OwnLuaFile own_lua_files[];

/* library.c: the standard library, less what reaches outside or differs between processes. */
void library_open(lua_State *lua);

/* loading.c */
int loading_require(lua_State *lua);

/* ordering.c */
int ordering_pairs(lua_State *lua);
int ordering_next(lua_State *lua);
int ordering_sort(lua_State *lua);
