/* Real tabletop pieces in a scripted game. A pack without them has NULL for `rules->pieces` and
 * `script->pieces`, and the engine then calls nothing here but pieces_compile. */
#pragma once

#include "engines/script/inside.h"

/* Sets `rules->pieces` if the pack uses pieces. It comes after the manifest is read and before
 * server.lua is. False, having added an error, when the pack cannot be played. */
bool pieces_compile(ScriptRules *rules, Diagnostics *diagnostics);
void pieces_free_rules(PiecesRules *rules);

/* Adds the globals for server.lua, before it loads; may raise. */
void pieces_open_library(lua_State *lua, ScriptRules *rules);

/* Checks the moves' drags, once server.lua has loaded; may raise. */
void pieces_seal(lua_State *lua, ScriptRules *rules);

/* One table's. The caller releases it with pieces_close. */
ScriptPieces *pieces_open(const ScriptRules *rules, const Limits *limits);
void pieces_close(ScriptPieces *pieces);

/* Each is the Engine's function of the same name, for the records that do not begin with `@`. */
void pieces_list_records(const Script *script, RecordVisitor *visit, void *context);
void pieces_write_record(const Script *script, const char *record, Buffer *out);
bool pieces_read_record(Script *script, const char *record, const json_t *value, Error *err);
bool pieces_is_kept(const char *record); /* asked for every pack */
bool pieces_restored(Script *script, Restored why, Turn *turn, Error *err);
void pieces_project(Script *script, const char *record, Parts *items);
bool pieces_is_guarded(const Script *script);
Audience pieces_audience_of(Script *script, const char *key);

/* Before every action, and after one that has been accepted so far; likewise around a move in a
 * position, where `run->turn` is NULL. */
void pieces_begin(Run *run);
bool pieces_settle(Run *run, Error *err);

/* Lays the table out afresh, just before `Init`; may raise. */
void pieces_lay_out(lua_State *lua, Run *run);

/* An ACTION_PLAY whose verb is none of the engine's own. It uses run_play to involve the script. */
bool pieces_play(Run *run, Error *err);

/* Follows the engine's own handling of ACTION_JOIN, LEAVE, AWAY and BACK. True if it did anything.
 */
bool pieces_notice(Run *run);

/* Engine.list_sources and ACTION_REVISE. Only a free table follows its decks' versions: a match is
 * played with the cards that its rules were written for. */
void pieces_list_sources(const Script *script, json_t *sources);
bool pieces_revise(Run *run, Error *err);

/* A copy for a position, with whatever the seat cannot know dealt afresh. */
ScriptPieces *pieces_imagine(const Script *script, Viewer seat, Rng *rng);

/* Adds the globals for run.lua, before it loads; may raise. While it draws, screens_viewer says
 * for whom. */
void pieces_open_screen_library(lua_State *lua, ScriptRules *rules);

/* Adds members to the open object of Engine.inspect, and lines to the text of Engine.narrate. */
void pieces_inspect(Script *script, Buffer *out);
void pieces_narrate(Script *script, Viewer viewer, Buffer *text);
