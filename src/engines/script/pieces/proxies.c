/* In Lua a piece is a table with one number, and its fields are looked up as they are read.
 * server.lua gets its id, which lasts. run.lua gets its key, since the id would tell which card a
 * face-down one is. */
#include "engines/script/pieces/bridge.h"
#include "engines/script/screens.h"
#include "lua/value.h"

#define PIECE_KIND "Piece"

void proxies_add_functions(lua_State *lua, const luaL_Reg *functions, bool for_screen)
{
    lua_pushboolean(lua, for_screen);
    luaL_setfuncs(lua, functions, 1);
}

Witness proxies_witness(lua_State *lua)
{
    Witness witness = { .viewer = OBSERVER, .sees_all = !lua_toboolean(lua, lua_upvalueindex(1)) };
    if (witness.sees_all)
        witness.script = run_current(lua)->script;
    else
        witness.viewer = screens_viewer(lua, &witness.script);
    return witness;
}

/* A key is kept negated. */
void proxies_push(lua_State *lua, const Witness *witness, const Piece *piece)
{
    if (!piece) {
        lua_pushnil(lua);
        return;
    }
    lua_createtable(lua, 1, 0);
    lua_pushinteger(lua, witness->sees_all ? piece->id : -piece->key);
    lua_rawseti(lua, -2, 1);
    luaL_setmetatable(lua, PIECE_KIND);
}

void proxies_push_list(lua_State *lua, const Witness *witness, const Pieces *pieces)
{
    lua_createtable(lua, (int)pieces->count, 0);
    for (size_t i = 0; i < pieces->count; i++) {
        proxies_push(lua, witness, pieces->items[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

bool proxies_is_piece(lua_State *lua, int index)
{
    if (!lua_istable(lua, index) || !lua_getmetatable(lua, index))
        return false;
    luaL_getmetatable(lua, PIECE_KIND);
    bool same = lua_rawequal(lua, -1, -2);
    lua_pop(lua, 2);
    return same;
}

/* NULL alike for a piece that is gone, and for one that the witness could not point to. */
static Piece *resolve(lua_State *lua, const Witness *witness, int index)
{
    if (!lua_istable(lua, index))
        return NULL;
    lua_rawgeti(lua, index, 1);
    int64_t number = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    const Surface *surface = witness->script->pieces->surface;
    if (witness->sees_all)
        return surface_piece(surface, number);
    int64_t key = (int64_t)(0 - (uint64_t)number);
    Piece *piece =
        number < 0 ? map_get(&surface->by_key, map_int_key(&key)) : surface_piece(surface, number);
    bool is_found =
        piece && finding_sees(witness, piece) && (number < 0 || finding_knows(witness, piece));
    return is_found ? piece : NULL;
}

Piece *proxies_check(lua_State *lua, const Witness *witness, int index)
{
    if (!proxies_is_piece(lua, index))
        luaL_typeerror(lua, index, "piece");
    Piece *piece = resolve(lua, witness, index);
    if (!piece)
        luaL_error(lua, "that piece is %s", witness->sees_all ? "gone" : "gone, or out of sight");
    return piece;
}

static int64_t check_coordinate(lua_State *lua, int index, const char *key)
{
    lua_getfield(lua, index, key);
    int is_number = 0;
    lua_Number value = lua_tonumberx(lua, -1, &is_number);
    lua_pop(lua, 1);
    if (!is_number || !(value >= -COORDINATE_MAX && value <= COORDINATE_MAX))
        luaL_error(lua, "a point's %s must be a number within %d of 0", key, COORDINATE_MAX);
    return (int64_t)value;
}

Spot proxies_check_spot(lua_State *lua, const Witness *witness, int index)
{
    Spot spot = { 0 };
    if (lua_type(lua, index) == LUA_TSTRING) {
        spot.place = places_find(&witness->script->pieces->places, lua_tostring(lua, index));
        if (!spot.place)
            luaL_error(lua, "there is no place called \"%s\"", lua_tostring(lua, index));
    } else if (lua_type(lua, index) == LUA_TNUMBER) {
        lua_Integer player = luaL_checkinteger(lua, index);
        if (player < 1 || player > bridge_count_players(witness->script))
            luaL_error(lua, "there is no player %I", player);
        spot.holder = bridge_hand_of(witness->script, (PlayerNumber)player);
    } else if (proxies_is_piece(lua, index)) {
        const Piece *holder = proxies_check(lua, witness, index);
        if (!piece_holds(holder))
            luaL_error(lua, "a %s holds nothing", kind_names[holder->design->kind]);
        spot.holder = holder->id;
    } else if (lua_istable(lua, index)) {
        spot.is_point = true;
        spot.at = (Point){ check_coordinate(lua, index, "x"), check_coordinate(lua, index, "y") };
    } else {
        luaL_typeerror(lua, index, "place, player, deck, container or {x, y}");
    }
    return spot;
}

typedef enum {
    FIELD_CODE,
    FIELD_DESIGN,
    FIELD_VALUE,
    FIELD_NAME,
    FIELD_KIND,
    FIELD_FACE,
    FIELD_DOWN,
    FIELD_COUNT,
    FIELD_NUMBER,
    FIELD_LABEL,
    FIELD_LOCKED,
    FIELD_OWNER,
    FIELD_HOLDER,
    FIELD_PLACE,
    FIELD_X,
    FIELD_Y,
    FIELD_ANGLE,
    FIELD_GONE,
    FIELDS,
} Field;

static const char *const field_names[FIELDS] = {
    "code",  "design", "value", "name",   "kind",  "face", "down", "count", "number",
    "label", "locked", "owner", "holder", "place", "x",    "y",    "angle", "gone",
};

static void push_if(lua_State *lua, bool has, int64_t value)
{
    if (has)
        lua_pushinteger(lua, value);
    else
        lua_pushnil(lua);
}

static void push_identity(lua_State *lua, const Piece *piece, Field field, bool is_known)
{
    int64_t face = is_known ? piece_true_face(piece) : 0;
    if (field == FIELD_NAME) {
        lua_pushstring(lua, piece_name(piece, face));
    } else if (!is_known) {
        lua_pushnil(lua);
    } else if (field == FIELD_VALUE) {
        Face showing = design_face(piece->design, face);
        push_if(lua, showing.has_value, showing.value);
    } else {
        lua_pushstring(lua, field == FIELD_CODE ? finding_code(piece) : piece->design->lineage);
    }
}

static void push_whereabouts(lua_State *lua, const Witness *witness, const Piece *piece,
                             Field field)
{
    const ScriptPieces *pieces = witness->script->pieces;
    const Piece *root = surface_root(pieces->surface, piece);
    bool lies = root->holder == ON_TABLE;
    if (field == FIELD_HOLDER) {
        proxies_push(lua, witness, surface_holder_of(pieces->surface, piece));
    } else if (field == FIELD_OWNER) {
        Holder hand = lies && piece_is(piece, KIND_STANDEE) ? piece->keeper : root->holder;
        PlayerNumber owner = bridge_owner_of(witness->script, hand);
        push_if(lua, owner, owner);
    } else if (field == FIELD_PLACE) {
        const Place *place = lies ? places_smallest_at(&pieces->places, root->at) : NULL;
        lua_pushstring(lua, place ? place->name : NULL);
    } else {
        push_if(lua, lies,
                field == FIELD_ANGLE ? root->angle : (field == FIELD_X ? root->at.x : root->at.y));
    }
}

static void push_field(lua_State *lua, const Witness *witness, const Piece *piece, Field field)
{
    switch (field) {
    case FIELD_CODE:
    case FIELD_DESIGN:
    case FIELD_VALUE:
    case FIELD_NAME:
        push_identity(lua, piece, field, finding_knows(witness, piece));
        break;
    case FIELD_KIND:
        lua_pushstring(lua, kind_names[piece->design->kind]);
        break;
    case FIELD_FACE:
        lua_pushinteger(lua, piece_public_face(piece));
        break;
    case FIELD_DOWN:
        lua_pushboolean(lua, piece_has_secret(piece));
        break;
    case FIELD_COUNT:
        push_if(lua, piece_holds(piece),
                surface_pile(witness->script->pieces->surface, piece->id).count);
        break;
    case FIELD_NUMBER:
        push_if(lua, piece_is(piece, KIND_COUNTER), piece->number);
        break;
    case FIELD_LABEL:
        lua_pushstring(lua, piece->label);
        break;
    case FIELD_LOCKED:
        lua_pushboolean(lua, piece->locked);
        break;
    default:
        push_whereabouts(lua, witness, piece, field);
    }
}

/* Its second upvalue has each method, and the number of each field. */
static int get_field(lua_State *lua)
{
    lua_settop(lua, 2);
    lua_pushvalue(lua, 2);
    int type = lua_rawget(lua, lua_upvalueindex(2));
    if (type == LUA_TNIL && lua_type(lua, 2) == LUA_TSTRING)
        return luaL_error(lua, "a piece has no \"%s\" here", lua_tostring(lua, 2));
    if (type != LUA_TNUMBER)
        return 1;
    Field field = (Field)lua_tointeger(lua, -1);
    Witness witness = proxies_witness(lua);
    if (field == FIELD_GONE)
        lua_pushboolean(lua, !resolve(lua, &witness, 1));
    else
        push_field(lua, &witness, proxies_check(lua, &witness, 1), field);
    return 1;
}

static int is_same_piece(lua_State *lua)
{
    Witness witness = proxies_witness(lua);
    bool are_pieces = proxies_is_piece(lua, 1) && proxies_is_piece(lua, 2);
    const Piece *piece = are_pieces ? resolve(lua, &witness, 1) : NULL;
    lua_pushboolean(lua, piece && piece == resolve(lua, &witness, 2));
    return 1;
}

static int name_piece(lua_State *lua)
{
    Witness witness = proxies_witness(lua);
    const Piece *piece = resolve(lua, &witness, 1);
    if (piece)
        push_field(lua, &witness, piece, FIELD_NAME);
    else
        lua_pushliteral(lua, "a piece");
    return 1;
}

static int refuse_change(lua_State *lua)
{
    return luaL_error(lua, "only server.lua can change a piece");
}

void proxies_open(lua_State *lua, const luaL_Reg *methods, lua_CFunction set_field)
{
    bool for_screen = !methods;
    const luaL_Reg events[] = {
        { "__eq", is_same_piece },
        { "__tostring", name_piece },
        { "__newindex", for_screen ? refuse_change : set_field },
        { 0 },
    };
    luaL_newmetatable(lua, PIECE_KIND);
    lua_pushliteral(lua, "piece");
    lua_setfield(lua, -2, "__metatable");
    proxies_add_functions(lua, events, for_screen);
    lua_pushboolean(lua, for_screen);
    lua_newtable(lua);
    if (methods)
        proxies_add_functions(lua, methods, false);
    for (Field field = 0; field < FIELDS; field++) {
        lua_pushinteger(lua, field);
        lua_setfield(lua, -2, field_names[field]);
    }
    lua_pushcclosure(lua, get_field, 2);
    lua_setfield(lua, -2, "__index");
    value_add_kind(lua, PIECE_KIND);
}
