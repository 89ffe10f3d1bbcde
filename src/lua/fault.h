/* What went wrong in a script, and where. It holds no pointers, so a dying worker can send it. */
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "game/turn.h"
#include "pack/diagnostics.h"

/* Where Toybox's own Lua files seem to be. A fault is never placed in one of them if the pack's
 * code is on the stack. */
#define OWN_LUA_FOLDER "toybox/"

typedef struct {
    bool is_refusal; /* the script said no to a player; only `message` is filled */
    char file[200];  /* in the pack, or empty */
    int line;
    char message[600];
    char traceback[1600];
} Fault;

/* Fills `fault` from the stack of `lua`, which may be NULL, without allocating. */
void fault_locate(Fault *fault, lua_State *lua, const char *message);

/* Appends the place, the message and the traceback, for the author. */
void fault_write(const Fault *fault, Buffer *out);

/* Gives players a refusal's message, but of an error only its place, since the rest may hold
 * secrets. That goes to the console of `turn`, unless it is NULL. Always false. */
bool fault_report(const Fault *fault, Turn *turn, Error *err);

/* For a fault while loading. `file` is blamed when it has no place. */
void fault_diagnose(const Fault *fault, const char *file, Diagnostics *diagnostics);
