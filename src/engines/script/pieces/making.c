/* The functions of `Pieces` that make pieces and places. Their descriptions go through JSON, so
 * that they are read and checked exactly as a set-up's are. */
#include <stdio.h>

#include "engines/script/pieces/bridge.h"
#include "lua/value.h"

enum {
    PLACE_WIDTH = 116, /* a card's, with a margin */
    PLACE_HEIGHT = 156,
    CELL_SIZE = 60,
    COLUMNS_MAX = 26,
};

/* The table at `index` as an object, which the caller releases. */
static json_t *check_object(lua_State *lua, const Run *run, int index, const char *name)
{
    Buffer *text = &run->script->rules->scratch;
    luaL_checktype(lua, index, LUA_TTABLE);
    buffer_clear(text);
    value_write(lua, index, name, text);
    json_t *value = json_parse_stored(buffer_slice(text));
    if (json_is_object(value))
        return value;
    bool is_empty = json_array_size(value) == 0;
    json_decref(value);
    if (!is_empty)
        luaL_error(lua, "%s must have named keys", name);
    return json_object();
}

/* An image that is a path is one of the pack's files. */
static void address_images(json_t *value, const Pack *pack)
{
    const char *image = json_text_at(value, "image");
    if (image[0] && image[0] != '/')
        json_object_set_new(value, "image", json_sprintf("/packs/%s/%s", pack->version, image));
    const char *key = NULL;
    json_t *inner = NULL;
    json_object_foreach(value, key, inner)
        address_images(inner, pack);
    for (size_t i = 0; i < json_array_size(value); i++)
        address_images(json_array_get(value, i), pack);
}

/* Takes `source`. Leaves what it made in the scratch list. */
static bool make(const Run *run, json_t *source, Error *err)
{
    Play play = bridge_play(run);
    ScriptPieces *pieces = run->script->pieces;
    json_t *origin = json_pack("{si si}", "x", 0, "y", 0);
    json_object_update_missing(source, origin);
    address_images(source, run->script->rules->pack);
    play.picked = pieces->listed;
    play.picked.count = 0;
    Placement placement;
    bool ok = placement_read(&placement, source, &play.surface->rules->standard, (Destination){ 0 },
                             err) &&
              verbs_lay_out(&play, &placement, err);
    pieces->listed = play.picked;
    placement_clear(&placement);
    json_decref(origin);
    json_decref(source);
    return ok;
}

static int add(lua_State *lua)
{
    Run *run = run_changing(lua);
    Witness witness = proxies_witness(lua);
    lua_settop(lua, 3);
    bool is_placed = !lua_isnil(lua, 2);
    Spot spot = is_placed ? proxies_check_spot(lua, &witness, 2) : (Spot){ 0 };
    if (lua_type(lua, 1) == LUA_TSTRING) {
        lua_createtable(lua, 0, 1);
        lua_pushvalue(lua, 1);
        lua_setfield(lua, -2, "design");
        lua_replace(lua, 1);
    }
    Error err;
    if (!make(run, check_object(lua, run, 1, "the placement"), &err))
        return luaL_error(lua, "%s", err.message);

    Play play = bridge_play(run);
    proxies_push_list(lua, &witness, &run->script->pieces->listed);
    for (lua_Integer i = 1; is_placed && lua_rawgeti(lua, 4, i) != LUA_TNIL; i++) {
        changing_move(lua, &play, proxies_check(lua, &witness, 5), spot, 3);
        lua_pop(lua, 1);
    }
    lua_rawgeti(lua, 4, 1);
    return 1;
}

static bool is_outermost(const Piece *piece, const void *context)
{
    return piece->holder <= ON_TABLE;
}

static int clear(lua_State *lua)
{
    Run *run = run_changing(lua);
    Witness witness = proxies_witness(lua);
    Play play = bridge_play(run);
    Pieces *doomed = &run->script->pieces->listed;
    if (lua_gettop(lua) > 0) {
        finding_list(&witness, proxies_check_spot(lua, &witness, 1));
    } else {
        finding_list_all(&witness);
        pieces_keep(doomed, is_outermost, NULL);
    }
    changing_remove(&play, doomed);
    return 0;
}

static int set_place(lua_State *lua)
{
    Run *run = run_changing(lua);
    Places *places = &run->script->pieces->places;
    const char *name = luaL_checkstring(lua, 1);
    const Place *old = places_find(places, name);
    Place place = { .width = PLACE_WIDTH, .height = PLACE_HEIGHT, .is_outlined = true };
    if (old)
        place = *old;
    json_t *source = check_object(lua, run, 2, "the place");
    Error err;
    bridge_touch_places(run);
    bool ok = place_set_name(&place, name, &err) && place_read(&place, source, &err) &&
              places_put(places, &place, &err);
    json_decref(source);
    return ok ? 0 : luaL_error(lua, "%s", err.message);
}

typedef struct {
    Place cell; /* in the middle of the grid */
    int64_t columns;
    int64_t rows;
    char prefix[WORD_SIZE];
} Cells;

static bool read_cells(Cells *cells, const json_t *source, Error *err)
{
    const char *prefix = "";
    int64_t size = CELL_SIZE;
    if (!json_need_int(source, "columns", 1, COLUMNS_MAX, &cells->columns, err) ||
        !json_need_int(source, "rows", 1, PLACES_MAX, &cells->rows, err) ||
        !json_may_int(source, "size", 2, COORDINATE_MAX, &size, err) ||
        !json_may_text(source, "prefix", &prefix, err))
        return false;
    snprintf(cells->prefix, sizeof cells->prefix, "%s", prefix);
    cells->cell.width = cells->cell.height = size;
    return place_read(&cells->cell, source, err);
}

static int set_grid(lua_State *lua)
{
    Run *run = run_changing(lua);
    json_t *source = check_object(lua, run, 1, "the grid");
    Cells cells = { 0 };
    Error err;
    bool ok = read_cells(&cells, source, &err);
    json_decref(source);
    bridge_touch_places(run);
    lua_newtable(lua);
    for (int64_t i = 0; ok && i < cells.columns * cells.rows; i++) {
        int64_t column = i % cells.columns;
        int64_t row = i / cells.columns;
        Place place = cells.cell;
        Point off = { (2 * column + 1 - cells.columns) * place.width / 2,
                      (cells.rows - 1 - 2 * row) * place.height / 2 };
        place.at = point_within_table(point_plus(place.at, off));
        const char *name =
            lua_pushfstring(lua, "%s%c%d", cells.prefix, (int)('a' + column), (int)row + 1);
        ok = place_set_name(&place, name, &err) &&
             places_put(&run->script->pieces->places, &place, &err);
        lua_rawseti(lua, -2, i + 1);
    }
    return ok ? 1 : luaL_error(lua, "%s", err.message);
}

const luaL_Reg making_functions[] = {
    { "add", add },         { "move", changing_move_all }, { "clear", clear },
    { "place", set_place }, { "grid", set_grid },          { 0 },
};
