/* What server.lua can do to a piece. */
#include "engines/script/pieces/bridge.h"

/* The piece that a method was called on. */
typedef struct {
    Witness witness;
    Play play;
    Piece *piece;
} Subject;

static Subject check_subject(lua_State *lua, Kinds kinds)
{
    Subject subject = { proxies_witness(lua), bridge_play(run_changing(lua)), NULL };
    subject.piece = proxies_check(lua, &subject.witness, 1);
    if (!design_is(subject.piece->design, kinds))
        luaL_error(lua, "a %s cannot do that", kind_names[subject.piece->design->kind]);
    return subject;
}

static int return_self(lua_State *lua)
{
    lua_settop(lua, 1);
    return 1;
}

/* Has browsers show it happening, with no line in the log. */
static int animate(lua_State *lua, Subject *subject, const char *verb)
{
    Play *play = &subject->play;
    if (play->turn && telling_is_public(play, subject->piece)) {
        play->verb = verb;
        play->picked = (Pieces){ &subject->piece, 1, 1 };
        telling_finish_with_items(play);
    }
    return return_self(lua);
}

/* Lays what is in the place in a line along its longer side, overlapping if need be. */
static void spread(Play *play, const Witness *witness, const Place *place)
{
    const Pieces *pieces = finding_list(witness, (Spot){ .place = place });
    int64_t gaps = (int64_t)pieces->count - 1;
    if (gaps < 1)
        return;
    const Design *design = pieces->items[gaps]->design;
    bool across = place->width - design->width >= place->height - design->height;
    int64_t size = across ? design->width : design->height;
    int64_t room = larger((across ? place->width : place->height) - size - PLACING_GAP, 0);
    int64_t span = smaller(room, gaps * (size + PLACING_GAP));
    for (int64_t i = 0; i <= gaps; i++) {
        int64_t along = span * i / gaps - span / 2;
        Point off = across ? (Point){ along, 0 } : (Point){ 0, along };
        handling_pose(play, pieces->items[i], point_plus(place->at, off), pieces->items[i]->angle);
    }
}

static void check_fit(lua_State *lua, Play *play, const Piece *piece, Holder holder)
{
    const Piece *into = surface_piece(play->surface, holder);
    if (!into && !piece_fits_in_hand(piece, NULL))
        luaL_error(lua, "a %s cannot go into a hand", kind_names[piece->design->kind]);
    for (const Piece *outer = into; outer; outer = surface_holder_of(play->surface, outer)) {
        if (outer == piece)
            luaL_error(lua, "a piece cannot go inside itself");
    }
    Error err;
    if (into && !verbs_fits(play, piece, verbs_destination(play, into), &err))
        luaL_error(lua, "%s", err.message);
}

typedef enum {
    UNSAID,
    YES,
    NO,
} Option;

static Option read_option(lua_State *lua, int options, const char *key)
{
    if (lua_isnoneornil(lua, options))
        return UNSAID;
    luaL_checktype(lua, options, LUA_TTABLE);
    lua_pushstring(lua, key);
    bool is_said = lua_rawget(lua, options) != LUA_TNIL;
    Option said = lua_toboolean(lua, -1) ? YES : NO;
    lua_pop(lua, 1);
    return is_said ? said : UNSAID;
}

/* A card is played when a player's own move takes it out of their hand. */
static void count_if_played(lua_State *lua, const Piece *piece)
{
    const Run *run = run_current(lua);
    if (run->turn && run->actor && run->moves > 0 && piece_is(piece, KIND_CARD) &&
        piece->holder == bridge_hand_of(run->script, run->actor))
        turn_count_use(run->turn, holder_seat(piece->holder), "card", piece->design->name, 1);
}

void changing_move(lua_State *lua, Play *play, Piece *piece, Spot spot, int options)
{
    Option down = spot.holder < 0 ? UNSAID : read_option(lua, options, "down");
    End end = read_option(lua, options, "bottom") == YES ? AT_BOTTOM : AT_TOP;
    if (spot.holder != ON_TABLE)
        check_fit(lua, play, piece, spot.holder);
    if (spot.holder >= 0 && down != YES)
        count_if_played(lua, piece);
    if (down == YES)
        handling_turn_down(play, piece);
    if (spot.holder != ON_TABLE)
        handling_put(play, piece, spot.holder, end);
    else
        handling_lay(play, piece, spot.place ? spot.place->at : spot.at);
    if (down == NO && piece_is_down(piece))
        handling_show(play, piece, 1);
    if (spot.place && spot.place->spreads) {
        Witness witness = proxies_witness(lua);
        spread(play, &witness, spot.place);
    }
}

static int move(lua_State *lua)
{
    Witness witness = proxies_witness(lua);
    Spot spot = proxies_check_spot(lua, &witness, 2);
    Subject subject = check_subject(lua, ANY_KIND);
    changing_move(lua, &subject.play, subject.piece, spot, 3);
    return return_self(lua);
}

int changing_move_all(lua_State *lua)
{
    Witness witness = proxies_witness(lua);
    Play play = bridge_play(run_changing(lua));
    luaL_argexpected(lua, lua_istable(lua, 1) && !proxies_is_piece(lua, 1), 1, "list of pieces");
    Spot spot = proxies_check_spot(lua, &witness, 2);
    lua_settop(lua, 3);
    for (lua_Integer i = 1; lua_rawgeti(lua, 1, i) != LUA_TNIL; i++) {
        changing_move(lua, &play, proxies_check(lua, &witness, 4), spot, 3);
        lua_pop(lua, 1);
    }
    return 0;
}

static int flip(lua_State *lua)
{
    Subject subject = check_subject(lua, ANY_KIND & ~KINDS(KIND_DECK));
    verbs_flip(&subject.play, subject.piece, 1);
    return animate(lua, &subject, "flip");
}

static int roll(lua_State *lua)
{
    Subject subject = check_subject(lua, ANY_KIND & ~HOLDING_KINDS);
    verbs_roll(&subject.play, subject.piece);
    play_reveal(&subject.play);
    return animate(lua, &subject, "roll");
}

static int shuffle(lua_State *lua)
{
    Subject subject = check_subject(lua, HOLDING_KINDS);
    handling_shuffle(&subject.play, subject.piece);
    return animate(lua, &subject, "shuffle");
}

static int recall(lua_State *lua)
{
    Subject subject = check_subject(lua, KINDS(KIND_DECK));
    subject.play.picked = (Pieces){ &subject.piece, 1, 1 };
    verbs_recall(&subject.play);
    return return_self(lua);
}

static int deal(lua_State *lua)
{
    Subject subject = check_subject(lua, HOLDING_KINDS);
    Play *play = &subject.play;
    Script *script = subject.witness.script;
    lua_Integer count = luaL_checkinteger(lua, 2);
    Players players = lua_isnoneornil(lua, 3) ? contest_playing(script)
                                              : players_of(contest_check_player(lua, 3));
    Audience seats = NOBODY;
    lua_Integer dealt = 0;
    for (Players left = 0; players && (left || count-- > 0); left &= left - 1, dealt++) {
        left = left ? left : players;
        Pile pile = surface_pile(play->surface, subject.piece->id);
        if (pile.count == 0)
            break;
        Piece *piece = piece_is(subject.piece, KIND_DECK) ? pile.top : handling_choose(play, pile);
        Holder hand = bridge_hand_of(script, __builtin_ctz(left) + 1);
        seats |= audience_of(holder_seat(hand));
        changing_move(lua, play, piece, (Spot){ .holder = hand }, lua_gettop(lua) + 1);
    }
    play->verb = "deal";
    if (play->turn && seats)
        telling_finish_with_seats(play, subject.piece, seats);
    lua_pushinteger(lua, dealt);
    return 1;
}

void changing_remove(Play *play, const Pieces *pieces)
{
    bool is_seen = false;
    for (size_t i = 0; i < pieces->count; i++) {
        is_seen |= play->turn && telling_is_public(play, pieces->items[i]);
        handling_destroy(play, pieces->items[i]);
    }
    play->verb = "delete";
    if (is_seen)
        telling_finish(play);
}

static int remove_piece(lua_State *lua)
{
    Subject subject = check_subject(lua, ANY_KIND);
    count_if_played(lua, subject.piece);
    changing_remove(&subject.play, &(Pieces){ &subject.piece, 1, 1 });
    return 0;
}

const luaL_Reg changing_methods[] = {
    { "move", move },     { "flip", flip }, { "roll", roll },           { "shuffle", shuffle },
    { "recall", recall }, { "deal", deal }, { "remove", remove_piece }, { 0 },
};

static int64_t check_between(lua_State *lua, int64_t least, int64_t most)
{
    int is_whole = 0;
    lua_Integer value = lua_tointegerx(lua, 3, &is_whole);
    if (!is_whole || value < least || value > most)
        luaL_error(lua, "this piece's %s must be a whole number from %I to %I",
                   lua_tostring(lua, 2), (lua_Integer)least, (lua_Integer)most);
    return value;
}

static void set_label(lua_State *lua, Play *play, Piece *piece)
{
    json_t *source = json_pack("{ss}", "label", luaL_optstring(lua, 3, ""));
    Error err;
    handling_touch(play, piece);
    bool ok = source ? json_may_line(source, "label", LABEL_CHARS_MAX, &piece->label, &err)
                     : fail(&err, ERR_INVALID, "A label must be UTF-8 text.");
    json_decref(source);
    if (!ok)
        luaL_error(lua, "%s", err.message);
}

static void set_owner(lua_State *lua, Subject *subject)
{
    Holder keeper = lua_isnil(lua, 3)
                        ? 0
                        : bridge_hand_of(subject->witness.script, contest_check_player(lua, 3));
    handling_touch(&subject->play, subject->piece);
    subject->piece->keeper = keeper;
    play_reveal(&subject->play);
}

int changing_set_field(lua_State *lua)
{
    Subject subject = check_subject(lua, ANY_KIND);
    Play *play = &subject.play;
    Piece *piece = subject.piece;
    const char *field = luaL_checkstring(lua, 2);
    bool lies = piece->holder == ON_TABLE;
    if (strcmp(field, "face") == 0) {
        handling_show(play, piece, check_between(lua, 0, design_face_count(piece->design) - 1));
    } else if (strcmp(field, "number") == 0 && piece_is(piece, KIND_COUNTER)) {
        handling_touch(play, piece);
        piece->number = check_between(lua, -NUMBER_MAX, NUMBER_MAX);
    } else if (strcmp(field, "angle") == 0 && lies) {
        handling_pose(play, piece, piece->at, check_between(lua, -NUMBER_MAX, NUMBER_MAX));
    } else if (strcmp(field, "locked") == 0 && lies) {
        handling_touch(play, piece);
        piece->locked = lua_toboolean(lua, 3);
    } else if (strcmp(field, "owner") == 0 && lies && piece_is(piece, KIND_STANDEE)) {
        set_owner(lua, &subject);
    } else if (strcmp(field, "label") == 0) {
        set_label(lua, play, piece);
    } else {
        luaL_error(lua, "the %s of this %s cannot be set", field, kind_names[piece->design->kind]);
    }
    return 0;
}
