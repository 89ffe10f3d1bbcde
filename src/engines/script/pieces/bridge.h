/* What the files of this folder share. The pieces are a tabletop's Surface, whose records, items
 * and verbs pass through unchanged; this folder adds places, and the script's way to them. */
#pragma once

#include "engines/script/pieces.h"
#include "engines/script/pieces/places.h"
#include "engines/tabletop/verbs.h"

struct PiecesRules {
    Rules *tabletop;
    bool is_refereed;
    bool has_drags;
};

struct ScriptPieces {
    Surface *surface;
    Places places;
    Viewer hands[SEATS_MAX]; /* the seat whose hand has what player N + 1 holds */
    int hand_count;
    bool had_hands; /* before this action */
    Pieces listed;  /* scratch, since Lua may raise while a list is in use */
};

/* pieces.c */

/* For handling pieces in this run. Nothing that is done with it may leave a story or picks. */
Play bridge_play(const Run *run);
int bridge_count_players(const Script *script); /* a free table has one for every seat */
Holder bridge_hand_of(const Script *script, PlayerNumber player);
PlayerNumber bridge_owner_of(const Script *script, Holder hand); /* 0 for nobody */
void bridge_touch_places(const Run *run);

/* finding.c */

/* Whose eyes the pieces are looked at with. */
typedef struct {
    Script *script;
    Viewer viewer;
    bool sees_all; /* server.lua does */
} Witness;

/* A place, a point, a hand, or the inside of a piece. Zero is the whole table. */
typedef struct {
    Holder holder;
    const Place *place;
    bool is_point;
    Point at;
} Spot;

bool finding_sees(const Witness *witness, const Piece *piece);

/* Whether one who sees it also knows which piece it is. */
bool finding_knows(const Witness *witness, const Piece *piece);

/* A short word for its design, as a move's argument has it: `qs` for card/qs. */
const char *finding_code(const Piece *piece);

/* What the witness sees there, lowest first, in the script's scratch list. */
const Pieces *finding_list(const Witness *witness, Spot spot);

/* The same for every piece: the table, then the hands, each piece before what it holds. */
const Pieces *finding_list_all(const Witness *witness);

/* NULL alike for a key that is no piece's, and for a piece that the witness does not see. */
Piece *finding_by_key(const Witness *witness, const json_t *key);

/* proxies.c: pieces as Lua values. All may raise. */

/* Adds the functions to the table on top of the stack. Only they can call proxies_witness. */
void proxies_add_functions(lua_State *lua, const luaL_Reg *functions, bool for_screen);
Witness proxies_witness(lua_State *lua);

/* Makes the metatable, with `methods` unless they are NULL. */
void proxies_open(lua_State *lua, const luaL_Reg *methods, lua_CFunction set_field);
void proxies_push(lua_State *lua, const Witness *witness, const Piece *piece); /* accepts NULL */
void proxies_push_list(lua_State *lua, const Witness *witness, const Pieces *pieces);
bool proxies_is_piece(lua_State *lua, int index);
Piece *proxies_check(lua_State *lua, const Witness *witness, int index);
Spot proxies_check_spot(lua_State *lua, const Witness *witness, int index);

/* reading.c and changing.c: the functions of `Pieces`, and a piece's methods. */
extern const luaL_Reg reading_functions[];
extern const luaL_Reg changing_methods[];
int changing_set_field(lua_State *lua);

/* Moves a piece as Piece:move does, with its options at that index of the stack. May raise. */
void changing_move(lua_State *lua, Play *play, Piece *piece, Spot spot, int options);
int changing_move_all(lua_State *lua);
void changing_remove(Play *play, const Pieces *pieces); /* none of which holds another */

/* making.c */
extern const luaL_Reg making_functions[];

/* drags.c: moves that are made by dragging or tapping. */
bool drags_play(Run *run, Error *err);
void drags_project(Script *script, Parts *items);
