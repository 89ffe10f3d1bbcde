/* Which of the tabletop's own verbs get through to it, and what the script has to say about them.
 */
#include "engines/script/pieces/bridge.h"
#include "engines/tabletop/looking.h"
#include "engines/tabletop/tabletop.h"

static bool act_on_tabletop(const Run *run, Error *err)
{
    return tabletop_engine.act(run->script->pieces->surface, run->action, run->turn, err);
}

static Witness actor_of(const Run *run)
{
    return (Witness){ run->script, run->action->seat, false };
}

static bool only_rearranges_hand(const Run *run)
{
    Witness actor = actor_of(run);
    const json_t *keys = json_object_get(run->action->body, "items");
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const Piece *piece = finding_by_key(&actor, json_array_get(keys, i));
        if (!piece || piece->holder >= ON_TABLE)
            return false;
    }
    return true;
}

/* What is allowed is listed, so that a verb which the tabletop gains is refused. */
static bool is_harmless(const Run *run, const char *verb)
{
    return strcmp(verb, "sort") == 0 || strcmp(verb, "notes") == 0 ||
           (strcmp(verb, "take") == 0 && only_rearranges_hand(run));
}

static void set_destination(lua_State *lua, const Run *run, const Witness *script)
{
    const json_t *body = run->action->body;
    Witness actor = actor_of(run);
    proxies_push(lua, script, finding_by_key(&actor, json_object_get(body, "into")));
    lua_setfield(lua, -2, "into");
    Point at;
    Error none;
    if (!fields_need_point(body, &at, &none))
        return;
    const Place *place = places_smallest_at(&run->script->pieces->places, at);
    lua_pushstring(lua, place ? place->name : NULL);
    lua_setfield(lua, -2, "place");
    lua_pushinteger(lua, at.x);
    lua_setfield(lua, -2, "x");
    lua_pushinteger(lua, at.y);
    lua_setfield(lua, -2, "y");
}

/* Pushes the two arguments of Allow and React. */
static void push_handling(lua_State *lua, const Run *run)
{
    Witness actor = actor_of(run);
    Witness script = { run->script, OBSERVER, true };
    if (run->actor)
        lua_pushinteger(lua, run->actor);
    else
        lua_pushnil(lua);
    lua_newtable(lua);
    lua_pushstring(lua, json_text_at(run->action->body, "verb"));
    lua_setfield(lua, -2, "verb");
    lua_newtable(lua);
    const json_t *keys = json_object_get(run->action->body, "items");
    lua_Integer count = 0;
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const Piece *piece = finding_by_key(&actor, json_array_get(keys, i));
        proxies_push(lua, &script, piece);
        lua_rawseti(lua, -2, piece ? ++count : count + 1);
    }
    lua_setfield(lua, -2, "pieces");
    set_destination(lua, run, &script);
}

static void refuse(lua_State *lua, const char *reason)
{
    lua_pushcfunction(lua, sandbox_refuse);
    lua_pushstring(lua, reason);
    lua_call(lua, 1, 0);
}

static void ask_leave(lua_State *lua, Run *run)
{
    run->may_change = false;
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -2);
    if (run_call(lua, "Allow", 2, 2)) {
        if (lua_isboolean(lua, -2) && !lua_toboolean(lua, -2))
            refuse(lua, lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "That is not allowed.");
        lua_pop(lua, 2);
    }
    run->may_change = true;
}

static void handle(lua_State *lua, void *refusal)
{
    Run *run = run_current(lua);
    run->is_harmless = true;
    push_handling(lua, run);
    ask_leave(lua, run);
    if (!act_on_tabletop(run, refusal))
        refuse(lua, ((Error *)refusal)->message);
    run_call(lua, "React", 2, 0);
}

/* Where the script has nothing to say, a free table is left exactly as a tabletop is. */
static bool concerns_script(const Script *script)
{
    const ScriptRules *rules = script->rules;
    return script->contest.stage == STAGE_PLAYING &&
           (!rules->manifest.is_free || run_defines(rules, "Allow") ||
            run_defines(rules, "React") || run_defines(rules, "Update"));
}

static bool handle_with_script(Run *run, Error *err)
{
    Error refusal = { ERR_NONE };
    if (run_play(run, handle, &refusal, err))
        return true;
    if (refusal.code != ERR_NONE)
        *err = refusal;
    return false;
}

bool pieces_play(Run *run, Error *err)
{
    const Script *script = run->script;
    const char *verb = json_text_at(run->action->body, "verb");
    if (strcmp(verb, "drag") == 0)
        return drags_play(run, err);
    if (!script->rules->manifest.is_free && !run->actor)
        return fail(err, ERR_FORBIDDEN, "You are not playing in this match.");
    if (!script->rules->pieces->is_refereed)
        return concerns_script(script) ? handle_with_script(run, err) : act_on_tabletop(run, err);
    if (!is_harmless(run, verb))
        return fail(err, ERR_FORBIDDEN, "The rules of this game move the pieces.");
    return act_on_tabletop(run, err);
}

bool pieces_notice(Run *run)
{
    Error ignored;
    const PiecesRules *rules = run->script->rules->pieces;
    if (!rules->tabletop->keeps_hands)
        return act_on_tabletop(run, &ignored);
    if (run->action->kind == ACTION_LEAVE) {
        Play play = bridge_play(run);
        looking_stop_everywhere(&play, audience_of(run->action->seat));
        verbs_set_master(&play, run->action->seat, false);
    }
    return false;
}

static bool follows_decks(const Script *script)
{
    return script->rules->manifest.is_free && !script->rules->pieces->is_refereed;
}

void pieces_list_sources(const Script *script, json_t *sources)
{
    if (follows_decks(script))
        tabletop_engine.list_sources(script->pieces->surface, sources);
}

bool pieces_revise(Run *run, Error *err)
{
    if (!follows_decks(run->script))
        return fail(err, ERR_ILLEGAL, "This game keeps the pieces that it has.");
    return act_on_tabletop(run, err);
}
