/* Looking for authors' mistakes: by beginning a match, and after each action of a test. */
#include "engines/script/compile.h"
#include "engines/script/contest.h"
#include "engines/script/data.h"
#include "engines/script/moves.h"
#include "engines/script/pieces.h"
#include "engines/script/records.h"
#include "engines/script/screens.h"
#include "engines/script/view.h"
#include "lua/stray.h"

static void seat_fewest(Script *script)
{
    for (Viewer seat = 0; seat < script->rules->manifest.seats_min; seat++) {
        script->company.taken |= audience_of(seat);
        script->company.names[seat] = memory_copy_text("Somebody");
    }
}

static void collect(lua_State *lua, void *rules)
{
    data_collect(lua, rules);
}

static bool try_beginning(Script *script, Fault *fault)
{
    Rng rng = rng_from_seed(0);
    Run run = { script, .rng = &rng, .fault = fault };
    Error err;
    script->is_position = true;
    /* At a free table nobody is there yet, and what is shown of people may depend on `Join`. */
    if (!script->rules->manifest.is_free)
        seat_fewest(script);
    if (script->pieces)
        pieces_begin(&run);
    bool ok = contest_begin(&run, &err) && run_ask(&run, collect, script->rules, &err);
    if (script->pieces && ok)
        pieces_settle(&run, &err);
    if (ok)
        data_commit(script, NULL);
    script->is_position = false;
    return ok;
}

/* A global function that the engine never calls, though its name suggests that it should. */
static void find_misnamed(lua_State *lua, void *diagnostics)
{
    moves_push_function(lua, "find_misnamed");
    lua_call(lua, 0, 2);
    lua_Debug function;
    if (lua_isfunction(lua, -1) && lua_getinfo(lua, ">S", &function) && function.linedefined > 0)
        diagnostics_warn(diagnostics, function.source + 1, function.linedefined, 1,
                         lua_tostring(lua, -1));
}

void script_check(const void *rules, Diagnostics *diagnostics)
{
    Script *script = script_open(rules, ((const ScriptRules *)rules)->limits);
    Fault fault = { 0 };
    sandbox_protect(script->rules->sandbox, find_misnamed, diagnostics, &fault);
    if (!try_beginning(script, &fault) || !view_try(script, &fault))
        fault_diagnose(&fault, RULES_FILE, diagnostics);
    script_close(script);
}

/* `context` gets `State` as it was before the offers were listed. */
static void find_strays(lua_State *lua, void *context)
{
    Data *before = context;
    Script *script = run_current(lua)->script;
    data_collect(lua, script->rules);
    *before = script->rules->collected;
    script->rules->collected = (Data){ 0 };
    for (Players left = contest_playing(script); left; left &= left - 1) {
        moves_push_function(lua, "describe");
        lua_pushinteger(lua, __builtin_ctz(left) + 1);
        lua_call(lua, 1, 0);
    }
    data_collect(lua, script->rules);
    const char *changed = data_find_change(before, &script->rules->collected);
    if (changed)
        luaL_error(lua, "State%s was changed while the moves were listed; only `play` may do that",
                   changed + 1);
    stray_find(lua);
}

bool script_audit(void *state, Error *err)
{
    Script *script = state;
    Fault fault;
    Run run = { script, .fault = &fault };
    Data before = { 0 };
    bool ok = run_ask(&run, find_strays, &before, err);
    data_free(&before);
    script->rules->loaded = NULL;
    if (ok && screens_audit(script->rules->screens, &fault))
        return true;
    if (!fault.file[0])
        return fail(err, ERR_FAULT, "%s", fault.message);
    return fail(err, ERR_FAULT, "%s:%d: %s", fault.file, fault.line, fault.message);
}
