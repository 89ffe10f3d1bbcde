/* The functions of `Pieces` that change nothing, which run.lua has too. */
#include "engines/script/pieces/bridge.h"

static bool is_text(const char *text, const char *wanted)
{
    return text && strcmp(text, wanted) == 0;
}

static bool answers_to(const Witness *witness, const Piece *piece, const char *what)
{
    if (is_text(kind_names[piece->design->kind], what) || is_text(piece->label, what))
        return true;
    return finding_knows(witness, piece) &&
           (is_text(finding_code(piece), what) || is_text(piece->design->lineage, what));
}

/* What is at the spot that is the argument at `index`, or with none there, everywhere. */
static const Pieces *list_at(lua_State *lua, const Witness *witness, int index)
{
    if (lua_isnoneornil(lua, index))
        return finding_list_all(witness);
    return finding_list(witness, proxies_check_spot(lua, witness, index));
}

static int at(lua_State *lua)
{
    Witness witness = proxies_witness(lua);
    Spot spot = proxies_check_spot(lua, &witness, 1);
    proxies_push_list(lua, &witness, finding_list(&witness, spot));
    return 1;
}

static int top(lua_State *lua)
{
    Witness witness = proxies_witness(lua);
    Spot spot = proxies_check_spot(lua, &witness, 1);
    const Piece *piece = NULL;
    if (spot.holder != ON_TABLE) {
        piece = surface_pile(witness.script->pieces->surface, spot.holder).top;
    } else {
        const Pieces *pieces = finding_list(&witness, spot);
        piece = pieces->count > 0 ? pieces->items[pieces->count - 1] : NULL;
    }
    proxies_push(lua, &witness, piece && finding_sees(&witness, piece) ? piece : NULL);
    return 1;
}

/* Everybody can count a hand, and whatever holder they can see. */
static int count(lua_State *lua)
{
    Witness witness = proxies_witness(lua);
    Spot spot = proxies_check_spot(lua, &witness, 1);
    lua_pushinteger(lua, spot.holder == ON_TABLE
                             ? (lua_Integer)finding_list(&witness, spot)->count
                             : surface_pile(witness.script->pieces->surface, spot.holder).count);
    return 1;
}

static int codes(lua_State *lua)
{
    Witness witness = proxies_witness(lua);
    const Pieces *pieces = finding_list(&witness, proxies_check_spot(lua, &witness, 1));
    lua_createtable(lua, (int)pieces->count, 0);
    lua_Integer length = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        if (!finding_knows(&witness, pieces->items[i]))
            continue;
        lua_pushstring(lua, finding_code(pieces->items[i]));
        lua_rawseti(lua, -2, ++length);
    }
    return 1;
}

static int find(lua_State *lua)
{
    Witness witness = proxies_witness(lua);
    const char *what = luaL_checkstring(lua, 1);
    const Pieces *pieces = list_at(lua, &witness, 2);
    size_t index = 0;
    while (index < pieces->count && !answers_to(&witness, pieces->items[index], what))
        index++;
    proxies_push(lua, &witness, index < pieces->count ? pieces->items[index] : NULL);
    return 1;
}

static int all(lua_State *lua)
{
    Witness witness = proxies_witness(lua);
    const char *what = luaL_optstring(lua, 1, NULL);
    const Pieces *pieces = list_at(lua, &witness, 2);
    lua_newtable(lua);
    lua_Integer length = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        if (what && !answers_to(&witness, pieces->items[i], what))
            continue;
        proxies_push(lua, &witness, pieces->items[i]);
        lua_rawseti(lua, -2, ++length);
    }
    return 1;
}

const luaL_Reg reading_functions[] = {
    { "at", at },   { "top", top }, { "count", count }, { "codes", codes }, { "find", find },
    { "all", all }, { 0 },
};
