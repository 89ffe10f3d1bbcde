/* No pack has pieces yet. */
#include "engines/script/pieces.h"

bool pieces_compile(ScriptRules *rules, Diagnostics *diagnostics)
{
    return true;
}

void pieces_free_rules(PiecesRules *rules)
{
}

void pieces_open_library(lua_State *lua, ScriptRules *rules)
{
}

ScriptPieces *pieces_open(const ScriptRules *rules, const Limits *limits)
{
    return NULL;
}

void pieces_close(ScriptPieces *pieces)
{
}

void pieces_list_records(const Script *script, RecordVisitor *visit, void *context)
{
}

void pieces_write_record(const Script *script, const char *record, Buffer *out)
{
}

bool pieces_read_record(Script *script, const char *record, const json_t *value, Error *err)
{
    return false;
}

bool pieces_is_kept(const char *record)
{
    return false;
}

bool pieces_restored(Script *script, Restored why, Turn *turn, Error *err)
{
    return false;
}

void pieces_project(Script *script, const char *record, Parts *items)
{
}

bool pieces_is_guarded(const Script *script)
{
    return false;
}

Audience pieces_audience_of(Script *script, const char *key)
{
    return NOBODY;
}

void pieces_begin(Run *run)
{
}

bool pieces_settle(Run *run, Error *err)
{
    return false;
}

void pieces_lay_out(lua_State *lua, Run *run)
{
}

bool pieces_play(Run *run, Error *err)
{
    return false;
}

bool pieces_notice(Run *run)
{
    return false;
}

bool pieces_hide_from(const Script *script, Viewer seat)
{
    return false;
}

ScriptPieces *pieces_imagine(const Script *script, Viewer seat, Rng *rng)
{
    return NULL;
}

void pieces_open_screen_library(lua_State *lua, ScriptRules *rules)
{
}

void pieces_inspect(Script *script, Buffer *out)
{
}

void pieces_narrate(Script *script, Viewer viewer, Buffer *text)
{
}
