/* Tells lua/drags.lua what a player can lay hands on. It works out which moves those make. */
#include "engines/script/moves.h"
#include "engines/script/pieces/bridge.h"
#include "lua/value.h"

enum { DRAGGED_MAX = 1000 };

static void push_function(lua_State *lua, const char *name)
{
    sandbox_require(lua, OWN_LUA_FOLDER "script/drags.lua");
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
}

void pieces_seal(lua_State *lua, ScriptRules *rules)
{
    push_function(lua, "check");
    lua_call(lua, 0, 1);
    rules->pieces->has_drags = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
}

/* Pushes a table whose `name` is that, and whose `within` has every place that holds the point. */
static void push_location(lua_State *lua, const Places *places, const char *name, const Point *at)
{
    lua_newtable(lua);
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "name");
    lua_newtable(lua);
    for (size_t i = 0; at && i < places->list.count; i++) {
        if (!place_contains(&places->list.items[i], *at))
            continue;
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, places->list.items[i].name);
    }
    lua_setfield(lua, -2, "within");
}

/* Pushes its location, with its `key`, and its `code` if the player knows that. */
static void push_grip(lua_State *lua, const Witness *player, const Piece *piece)
{
    const ScriptPieces *pieces = player->script->pieces;
    const Piece *root = surface_root(pieces->surface, piece);
    if (root->holder == ON_TABLE) {
        const Place *place = places_smallest_at(&pieces->places, root->at);
        push_location(lua, &pieces->places, place ? place->name : NULL, &root->at);
    } else {
        push_location(lua, &pieces->places, HAND_PLACE, NULL);
    }
    lua_pushstring(lua, name_of(PIECE_KEY, piece->key).text);
    lua_setfield(lua, -2, "key");
    lua_pushstring(lua, finding_knows(player, piece) ? finding_code(piece) : NULL);
    lua_setfield(lua, -2, "code");
}

/* Adds to the list on top of the stack. A deck is taken by its top card. */
static void add_grips(lua_State *lua, const Witness *player, Holder holder)
{
    const Pieces *pieces = finding_list(player, (Spot){ .holder = holder });
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = pieces->items[i];
        if (piece_is(piece, KIND_DECK))
            piece = surface_pile(player->script->pieces->surface, piece->id).top;
        if (!piece || piece_is(piece, KIND_BOARD))
            continue;
        push_grip(lua, player, piece);
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    }
}

static void list_drags(lua_State *lua, void *out)
{
    const Run *run = run_current(lua);
    Witness player = { run->script, contest_seat_of(run->script, run->actor), false };
    push_function(lua, "list");
    lua_pushinteger(lua, run->actor);
    moves_push_function(lua, "describe");
    lua_pushinteger(lua, run->actor);
    lua_call(lua, 1, 1);
    if (lua_rawlen(lua, -1) == 0)
        return;
    lua_newtable(lua);
    add_grips(lua, &player, ON_TABLE);
    add_grips(lua, &player, holder_for_hand(player.viewer));
    lua_call(lua, 3, 1);
    if (lua_rawlen(lua, -1) > 0)
        value_write(lua, -1, "the drags", out);
}

void drags_project(Script *script, Parts *items)
{
    if (!script->rules->pieces->has_drags || script->contest.stage != STAGE_PLAYING)
        return;
    Buffer drags = { 0 };
    for (Players left = contest_playing(script); left; left &= left - 1) {
        Run run = { script, .actor = __builtin_ctz(left) + 1 };
        Viewer seat = contest_seat_of(script, run.actor);
        Error told_with_the_offers;
        buffer_clear(&drags);
        if (seat == OBSERVER || !run_ask(&run, list_drags, &drags, &told_with_the_offers) ||
            drags.size == 0)
            continue;
        Buffer *out = parts_begin(items, audience_of(seat), "drags");
        writer_text(out, "kind", "drags");
        writer_raw(out, "drags", buffer_slice(&drags));
        parts_end(items);
    }
    buffer_free(&drags);
}

/* Pushes nil for a tap on a piece, and a location without a name for a drop on the bare table. */
static void push_target(lua_State *lua, const Places *places, const json_t *to)
{
    const char *name = json_string_value(to);
    const Place *place = name ? places_find(places, name) : NULL;
    if (to)
        push_location(lua, places, name, place ? &place->at : NULL);
    else
        lua_pushnil(lua);
}

static void play_drag(lua_State *lua, void *context)
{
    Run *run = context;
    const json_t *body = run->action->body;
    const json_t *keys = json_object_get(body, "items");
    Witness player = { run->script, run->action->seat, false };
    int below = lua_gettop(lua);
    push_function(lua, "resolve");
    lua_pushinteger(lua, run->actor);
    lua_newtable(lua);
    for (size_t i = 0; i < json_array_size(keys); i++) {
        push_grip(lua, &player, finding_by_key(&player, json_array_get(keys, i)));
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    push_target(lua, &run->script->pieces->places, json_object_get(body, "to"));
    lua_pushstring(lua, json_string_value(json_object_get(body, "move")));
    run->may_change = false;
    lua_call(lua, 4, LUA_MULTRET);
    run->may_change = true;
    moves_play(lua, run->actor, lua_gettop(lua) - below - 1);
}

static bool check_drag(const Run *run, Error *err)
{
    const json_t *keys = json_object_get(run->action->body, "items");
    const json_t *to = json_object_get(run->action->body, "to");
    const char *name = json_string_value(to);
    Witness player = { run->script, run->action->seat, false };
    if ((keys && !json_is_array(keys)) || json_array_size(keys) > DRAGGED_MAX)
        return fail(err, ERR_INVALID, "\"items\" must list at most %d keys.", DRAGGED_MAX);
    for (size_t i = 0; i < json_array_size(keys); i++) {
        if (!finding_by_key(&player, json_array_get(keys, i)))
            return fail(err, ERR_NOT_FOUND, "That piece is no longer there.");
    }
    return !to || json_is_null(to) ||
           (name &&
            (strcmp(name, HAND_PLACE) == 0 || places_find(&run->script->pieces->places, name))) ||
           fail(err, ERR_INVALID, "\"to\" must name a place.");
}

bool drags_play(Run *run, Error *err)
{
    return moves_may_play(run, err) && check_drag(run, err) && run_play(run, play_drag, run, err);
}
