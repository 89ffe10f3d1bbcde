/* One visit to server.lua, with all that comes before and after the script's own part. */
#include "base/writer.h"
#include "engines/script/contest.h"
#include "engines/script/data.h"
#include "engines/script/flow.h"
#include "engines/script/moves.h"

Run *run_current(lua_State *lua)
{
    Run *run = *(Run **)sandbox_owner(lua);
    if (!run)
        luaL_error(lua, "there is no game yet while the file is loading; do this in a function "
                        "such as Init");
    return run;
}

Run *run_changing(lua_State *lua)
{
    Run *run = run_current(lua);
    if (!run->may_change)
        luaL_error(lua, "the game can only be read here, and not changed");
    return run;
}

static Rng *dice_for(void *slot)
{
    Run *run = *(Run **)slot;
    if (!run || !run->may_change)
        return NULL;
    run->has_rolled = true;
    return run->turn ? turn_dice(run->turn) : run->rng;
}

/* Without a turn, it waits with the script for the next. An imagined game is never heard. */
static void print_for(void *slot, const char *line)
{
    Run *run = *(Run **)slot;
    if (run && run->turn)
        turn_console(run->turn, "print", line);
    else if (run)
        run_note(run->is_heard ? run->script->origin : run->script, "print", line);
}

SandboxHooks run_hooks(Run **slot)
{
    return (SandboxHooks){ (void *)slot, dice_for, print_for };
}

void run_note(Script *script, const char *kind, const char *text)
{
    enum { NOTES_MAX = 200, NOTE_BYTES_MAX = 4096 };
    Parts *notes = &script->console;
    if (script->is_position || (notes->list.count >= NOTES_MAX && strcmp(kind, "error") != 0))
        return;
    parts_add(notes, NOBODY, kind);
    notes->list.items[notes->list.count - 1].start = notes->text.size;
    buffer_add(&notes->text, text, strnlen(text, NOTE_BYTES_MAX));
    buffer_add_char(&notes->text, '\0');
}

void run_touch(const Run *run, const char *record)
{
    if (run->turn)
        turn_touch(run->turn, record);
}

bool run_call(lua_State *lua, const char *name, int arguments, int results)
{
    sandbox_push_globals(lua);
    lua_pushstring(lua, name);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        lua_pop(lua, arguments + 2);
        return false;
    }
    lua_remove(lua, -2);
    lua_insert(lua, -arguments - 1);
    lua_call(lua, arguments, results);
    return true;
}

bool run_defines(const ScriptRules *rules, const char *name)
{
    return json_object_get(rules->callbacks, name);
}

bool run_has_bot(const ScriptRules *rules, const char *name)
{
    for (size_t i = 0; i < json_array_size(rules->bots); i++) {
        const char *own = json_string_value(json_array_get(rules->bots, i));
        if (own && strcmp(own, name) == 0)
            return true;
    }
    return false;
}

void run_set_global(lua_State *lua, const char *name)
{
    sandbox_push_globals(lua);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

void run_say(Run *run, Audience audience, const char *kind, PlayerNumber player, const char *prose)
{
    if (!run->turn)
        return;
    bool is_first = run->said.list.count == 0;
    Buffer *event = parts_begin(&run->said, audience, kind);
    writer_text(event, "prose", prose);
    if (player)
        writer_int(event, "player", player);
    /* An undo is announced in these words. */
    if (is_first && audience == EVERYONE)
        writer_text(event, "about", prose);
    parts_end(&run->said);
}

static void tell_what_was_said(Run *run)
{
    for (size_t i = 0; i < run->said.list.count; i++) {
        const Part *said = &run->said.list.items[i];
        Slice object = parts_json(&run->said, said);
        Buffer *event = turn_begin_event(run->turn, said->audience, said->key, NULL);
        buffer_add_char(event, ',');
        buffer_add(event, object.data + 1, object.size - 2);
        turn_end_event(run->turn);
    }
}

typedef struct {
    Run *run;
    SandboxWork *work;
    void *context;
} Visit;

/* A search may meet one fault a thousand times, so only its first is kept. */
static void note_fault_in_thought(Script *script, const Fault *fault)
{
    Script *game = script->origin ? script->origin : script;
    const Parts *notes = &game->console;
    if (notes->list.count > 0 && strcmp(notes->list.items[notes->list.count - 1].key, "error") == 0)
        return;
    Buffer text = { 0 };
    fault_write(fault, &text);
    run_note(game, "error", buffer_text(&text));
    buffer_free(&text);
}

static bool visit(Visit *job, SandboxWork *through, Error *err)
{
    Run *run = job->run;
    ScriptRules *rules = run->script->rules;
    Run *outer = rules->run;
    rules->run = run;
    Fault local;
    Fault *fault = run->fault ? run->fault : &local;
    bool ok = sandbox_protect(rules->sandbox, through, job, fault);
    rules->run = outer;
    if (ok)
        return true;
    rules->loaded = NULL;
    rules->listed = NULL;
    if (!run->turn && !run->fault && !fault->is_refusal)
        note_fault_in_thought(run->script, fault);
    return fault_report(fault, run->turn, err);
}

static void ask_through(lua_State *lua, void *context)
{
    const Visit *job = context;
    data_load(lua, job->run->script);
    job->work(lua, job->context);
}

bool run_ask(Run *run, SandboxWork *work, void *context, Error *err)
{
    return visit(&(Visit){ run, work, context }, ask_through, err);
}

static void follow_up(lua_State *lua, Run *run)
{
    const ScriptRules *rules = run->script->rules;
    const Contest *contest = &run->script->contest;
    contest_end_if_decided(run);
    if (contest->stage == STAGE_PLAYING && run_defines(rules, "Update")) {
        run_call(lua, "Update", 0, 0);
        contest_end_if_decided(run);
    }
    if (run->has_ended && run_defines(rules, "Close"))
        run_call(lua, "Close", 0, 0);
    run->may_change = false;
    run->script->flow.idle = moves_find_idle(lua, contest_movers(run->script));
}

static void play_through(lua_State *lua, void *context)
{
    const Visit *job = context;
    Run *run = job->run;
    data_load(lua, run->script);
    bool had_secrets = run->turn && data_hides_from(lua, 0);
    job->work(lua, job->context);
    lua_settop(lua, 0);
    follow_up(lua, run);
    if (!run->turn)
        return;
    run->reveals |= had_secrets && !run->is_harmless;
    data_collect(lua, run->script->rules);
}

static void conclude(Run *run)
{
    if (run->has_ended)
        contest_conclude(run);
    if (run->turn && (run->reveals || run->has_rolled || run->has_ended))
        turn_reveal(run->turn);
    tell_what_was_said(run);
    parts_free(&run->said);
    run->has_ended = false;
}

bool run_play(Run *run, SandboxWork *work, void *context, Error *err)
{
    Script *script = run->script;
    run_touch(run, FLOW_OF_SCRIPT);
    script->flow.step++;
    run->may_change = true;
    bool ok = visit(&(Visit){ run, work, context }, play_through, err);
    run->may_change = false;
    script->rules->listed = NULL;
    if (!ok) {
        parts_free(&run->said);
        return false;
    }
    if (run->turn) {
        data_commit(script, run->turn);
        script->rules->loaded = NULL;
    }
    conclude(run);
    return true;
}

void run_regardless(Run *run, SandboxWork *work, void *context)
{
    Script *script = run->script;
    Flow flow = flow_copy(&script->flow);
    Contest contest = contest_copy(&script->contest);
    Error err;
    if (run_play(run, work, context, &err)) {
        flow_free(&flow);
        contest_free(&contest);
        return;
    }
    flow_free(&script->flow);
    contest_free(&script->contest);
    flow.step = script->flow.step;
    script->flow = flow;
    script->contest = contest;
    script->flow.idle = 0;
    run->has_ended = false;
    run_say(run, EVERYONE, "say", 0, err.message);
    contest_end_if_decided(run);
    conclude(run);
}
