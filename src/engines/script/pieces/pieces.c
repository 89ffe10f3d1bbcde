/* The pieces' rules and state, and their records. */
#include "engines/script/pieces/bridge.h"
#include "engines/tabletop/records.h"
#include "engines/tabletop/tabletop.h"
#include "engines/tabletop/view.h"

/* Whose hands the players' are. Each player's drags are projected from it. */
#define HANDS_RECORD "hands"

enum { FORMAT = 1 };

bool pieces_compile(ScriptRules *rules, Diagnostics *diagnostics)
{
    if (rules->manifest.pieces == PIECES_NONE)
        return true;
    Rules *tabletop = rules_compile(rules->pack, rules->standard, rules->limits, diagnostics);
    if (!tabletop)
        return false;
    buffer_clear(&tabletop->text); /* the script engine shows it */
    rules->pieces = memory_new(sizeof *rules->pieces);
    rules->pieces->tabletop = tabletop;
    rules->pieces->is_refereed = rules->manifest.pieces == PIECES_REFEREED;
    tabletop->keeps_hands = rules->pieces->is_refereed || !rules->manifest.is_free;
    return true;
}

void pieces_free_rules(PiecesRules *rules)
{
    if (rules)
        rules_free(rules->tabletop);
    free(rules);
}

void pieces_open_library(lua_State *lua, ScriptRules *rules)
{
    proxies_open(lua, changing_methods, changing_set_field);
    lua_newtable(lua);
    proxies_add_functions(lua, reading_functions, false);
    proxies_add_functions(lua, making_functions, false);
    run_set_global(lua, "Pieces");
}

void pieces_open_screen_library(lua_State *lua, ScriptRules *rules)
{
    proxies_open(lua, NULL, NULL);
    lua_newtable(lua);
    proxies_add_functions(lua, reading_functions, true);
    run_set_global(lua, "Pieces");
}

ScriptPieces *pieces_open(const ScriptRules *rules, const Limits *limits)
{
    ScriptPieces *pieces = memory_new(sizeof *pieces);
    pieces->surface = surface_open(rules->pieces->tabletop, limits);
    return pieces;
}

void pieces_close(ScriptPieces *pieces)
{
    surface_close(pieces->surface);
    places_clear(&pieces->places);
    free(pieces->listed.items);
    free(pieces);
}

Play bridge_play(const Run *run)
{
    Surface *surface = run->script->pieces->surface;
    return (Play){ surface, run->turn, OBSERVER, sight_shown_scene(surface), .rng = run->rng };
}

int bridge_count_players(const Script *script)
{
    return script->rules->manifest.is_free ? SEATS_MAX : script->contest.count;
}

Holder bridge_hand_of(const Script *script, PlayerNumber player)
{
    bool is_free = script->rules->manifest.is_free;
    return holder_for_hand(is_free ? player - 1 : script->contest.players[player - 1].seat);
}

PlayerNumber bridge_owner_of(const Script *script, Holder hand)
{
    for (PlayerNumber player = 1; hand < 0 && player <= bridge_count_players(script); player++) {
        if (bridge_hand_of(script, player) == hand)
            return player;
    }
    return 0;
}

void bridge_touch_places(const Run *run)
{
    run_touch(run, PLACES_RECORD);
}

void pieces_list_records(const Script *script, RecordVisitor *visit, void *context)
{
    visit(context, PLACES_RECORD);
    visit(context, HANDS_RECORD);
    tabletop_list_records(script->pieces->surface, visit, context);
}

void pieces_write_record(const Script *script, const char *record, Buffer *out)
{
    const ScriptPieces *pieces = script->pieces;
    bool is_places = strcmp(record, PLACES_RECORD) == 0;
    if (!is_places && strcmp(record, HANDS_RECORD) != 0) {
        tabletop_write_record(pieces->surface, record, out);
        return;
    }
    writer_begin(out);
    writer_int(out, "format", FORMAT);
    writer_list(out, "list");
    if (is_places)
        places_write(&pieces->places, out);
    for (int i = 0; !is_places && i < pieces->hand_count; i++)
        writer_int(out, NULL, pieces->hands[i]);
    writer_end_list(out);
    writer_end(out);
}

static bool read_hands(ScriptPieces *pieces, const json_t *list, Error *err)
{
    Viewer hands[SEATS_MAX] = { 0 };
    size_t count = json_array_size(list);
    for (size_t i = 0; i < count; i++) {
        json_int_t seat = json_integer_value(json_array_get(list, i));
        if (i == SEATS_MAX || seat < 0 || seat >= SEATS_MAX)
            return fail(err, ERR_INVALID, "The list of hands is damaged.");
        hands[i] = (Viewer)seat;
    }
    memcpy(pieces->hands, hands, sizeof hands);
    pieces->hand_count = (int)count;
    return true;
}

bool pieces_read_record(Script *script, const char *record, const json_t *value, Error *err)
{
    bool is_places = strcmp(record, PLACES_RECORD) == 0;
    if (!is_places && strcmp(record, HANDS_RECORD) != 0)
        return tabletop_read_record(script->pieces->surface, record, value, err);
    if (json_int_at(value, "format") > FORMAT)
        return fail(err, ERR_INVALID, "The pieces are from a newer release of Toybox.");
    const json_t *list = json_object_get(value, "list");
    return is_places ? places_read(&script->pieces->places, list, err)
                     : read_hands(script->pieces, list, err);
}

bool pieces_is_kept(const char *record)
{
    return tabletop_is_kept(record);
}

static bool is_kept_by(const Piece *piece, const void *hand)
{
    return piece->keeper == *(const Holder *)hand;
}

static void hand_over(Play *play, Holder from, Holder to)
{
    for (Piece *piece; (piece = surface_pile(play->surface, from).bottom);)
        handling_put(play, piece, to, AT_TOP);
    Pieces kept = surface_select(play->surface, is_kept_by, &from);
    for (size_t i = 0; i < kept.count; i++) {
        handling_touch(play, kept.items[i]);
        kept.items[i]->keeper = to;
    }
    free(kept.items);
}

/* Whoever fills a vacant place has another seat, and gets what its player held. */
static void follow_seats(const Run *run)
{
    ScriptPieces *pieces = run->script->pieces;
    const Contest *contest = &run->script->contest;
    Play play = bridge_play(run);
    for (int i = 0; i < pieces->hand_count && i < contest->count; i++) {
        Viewer seat = contest->players[i].seat;
        if (pieces->hands[i] == seat)
            continue;
        run_touch(run, HANDS_RECORD);
        hand_over(&play, holder_for_hand(pieces->hands[i]), holder_for_hand(seat));
        pieces->hands[i] = seat;
    }
}

bool pieces_restored(Script *script, Restored why, Turn *turn, Error *err)
{
    if (!tabletop_engine.restored(script->pieces->surface, why, turn, err))
        return false;
    if (why == RESTORED_SAVE)
        follow_seats(&(Run){ script, .turn = turn });
    if (why != RESTORED_TABLE) {
        turn_refresh(turn, PLACES_RECORD);
        turn_refresh(turn, HANDS_RECORD);
    }
    return true;
}

static bool has_hands(const Surface *surface)
{
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (surface->hand_stamps[seat])
            return true;
    }
    return false;
}

static void project_places(const Script *script, Parts *items)
{
    bool is_refereed = script->rules->pieces->is_refereed;
    Buffer *out = parts_begin(items, EVERYONE, PLACES_RECORD);
    writer_text(out, "kind", "places");
    fields_write_flag(out, "refereed", is_refereed);
    fields_write_flag(out, "hands", is_refereed && has_hands(script->pieces->surface));
    writer_list(out, "places");
    places_write(&script->pieces->places, out);
    writer_end_list(out);
    parts_end(items);
}

void pieces_project(Script *script, const char *record, Parts *items)
{
    if (strcmp(record, PLACES_RECORD) == 0)
        project_places(script, items);
    else if (strcmp(record, HANDS_RECORD) == 0)
        drags_project(script, items);
    else
        tabletop_project(script->pieces->surface, record, items);
}

bool pieces_is_guarded(const Script *script)
{
    return sight_is_guarded(script->pieces->surface);
}

Audience pieces_audience_of(Script *script, const char *key)
{
    return tabletop_audience_of(script->pieces->surface, key);
}

void pieces_begin(Run *run)
{
    ScriptPieces *pieces = run->script->pieces;
    sight_forget_changes(pieces->surface);
    pieces->had_hands = run->turn && has_hands(pieces->surface);
}

bool pieces_settle(Run *run, Error *err)
{
    ScriptPieces *pieces = run->script->pieces;
    if (!run->turn)
        return true;
    follow_seats(run);
    if (!looks_settle(&pieces->surface->looks, run->turn, err))
        return false;
    sight_refresh(pieces->surface, run->turn);
    turn_refresh(run->turn, HANDS_RECORD);
    if (has_hands(pieces->surface) != pieces->had_hands)
        turn_refresh(run->turn, PLACES_RECORD);
    return true;
}

void pieces_lay_out(lua_State *lua, Run *run)
{
    ScriptPieces *pieces = run->script->pieces;
    const Contest *contest = &run->script->contest;
    run_touch(run, PLACES_RECORD);
    run_touch(run, HANDS_RECORD);
    places_clear(&pieces->places);
    pieces->hand_count = contest->count;
    for (int i = 0; i < contest->count; i++)
        pieces->hands[i] = contest->players[i].seat;

    Play play = bridge_play(run);
    Error err;
    /* Only a trial of the pack has no turn, and its table is new. */
    bool ok = (run->turn ? verbs_start_afresh : verbs_set_up)(&play, &err);
    free(play.picked.items);
    if (!ok)
        luaL_error(lua, "%s", err.message);
}
