#include "lua/watchdog.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

/* How long to wait for the hook, which knows the line, before deciding that it will never run. */
enum { HOOK_WAIT_MS = 40 };

static struct {
    WatchdogEnd *end;
    int64_t call_ms;
    _Atomic int64_t extra_ms;
    _Atomic(lua_State *) running;
    _Atomic int64_t call_used;
    _Atomic int64_t allowed;
    _Atomic int64_t used;
} watchdog;

void watchdog_start(int64_t call_ms, WatchdogEnd *end)
{
    watchdog.call_ms = call_ms;
    watchdog.end = end;
}

void watchdog_allow(int64_t ms)
{
    watchdog.used = 0;
    watchdog.allowed = ms;
}

int64_t watchdog_used(void)
{
    return watchdog.used;
}

void watchdog_stretch(int64_t times)
{
    watchdog.extra_ms = (times - 1) * watchdog.call_ms;
}

lua_State *watchdog_watch(lua_State *lua)
{
    lua_State *before = atomic_load_explicit(&watchdog.running, memory_order_relaxed);
    if (!before)
        atomic_store_explicit(&watchdog.call_used, 0, memory_order_relaxed);
    atomic_store_explicit(&watchdog.running, lua, memory_order_release);
    return before;
}

void watchdog_stop(const char *message)
{
    static Fault fault;
    fault_locate(&fault, watchdog.running, message);
    if (watchdog.end)
        watchdog.end(&fault);
    abort();
}

static _Noreturn void stop_for_time(void)
{
    char message[128];
    snprintf(message, sizeof message,
             "it ran past the limit of %" PRId64 " ms for one action, as an endless loop does",
             watchdog.call_ms + watchdog.extra_ms);
    watchdog_stop(message);
}

static void on_instruction(lua_State *lua, lua_Debug *frame)
{
    watchdog.running = lua;
    stop_for_time();
}

void watchdog_tick(int64_t ms)
{
    lua_State *running = watchdog.running;
    int64_t limit = watchdog.call_ms + watchdog.extra_ms;
    int64_t over_call = running ? (watchdog.call_used += ms) - limit : 0;
    int64_t over_all = watchdog.allowed ? (watchdog.used += ms) - watchdog.allowed : 0;
    int64_t over = over_call > over_all ? over_call : over_all;
    if (over > HOOK_WAIT_MS)
        stop_for_time();
    else if (over > 0 && running)
        lua_sethook(running, on_instruction, LUA_MASKCOUNT, 1);
}
