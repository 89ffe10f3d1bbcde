/* Ends the process when a script runs too long or takes too much memory. A Lua error would not do:
 * pcall catches it, and no hook runs inside a pattern match. There is one watchdog a process. */
#pragma once

#include "lua/fault.h"

/* Tells whoever started the process, and ends it. It may be called from a signal handler. */
typedef void WatchdogEnd(const Fault *fault);

/* Without this, as in tests of an engine, time is not limited and a memory bomb aborts. */
void watchdog_start(int64_t call_ms, WatchdogEnd *end);

/* For the handler of a timer that counts CPU time. */
void watchdog_tick(int64_t ms);

/* Limits all that is done from now until the next call, in Lua or not. 0 lifts the limit. */
void watchdog_allow(int64_t ms);
int64_t watchdog_used(void); /* of that limit */

/* Gives each call from now on so many times its limit, for work that follows a pack's size. */
void watchdog_stretch(int64_t times);

/* For the sandbox. Says which thread runs now, or with NULL that none does, and returns the one
 * that did. Time counts from when one starts after none. */
lua_State *watchdog_watch(lua_State *lua);
_Noreturn void watchdog_stop(const char *message);
