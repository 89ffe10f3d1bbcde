#include "engines/script/compile.h"

#include <stdlib.h>

#include "engines/script/data.h"
#include "engines/script/library.h"
#include "engines/script/manifest.h"
#include "engines/script/moves.h"
#include "engines/script/pieces.h"
#include "engines/script/screens.h"
#include "game/ruleset.h"
#include "lua/stray.h"
#include "pack/pack_rules.h"

static void load(lua_State *lua, void *context)
{
    ScriptRules *rules = context;
    data_open(lua);
    library_open_game(lua, true);
    library_open_dice(lua);
    library_open_table(lua);
    library_open_lab(lua);
    moves_open(lua);
    if (rules->pieces)
        pieces_open_library(lua, rules);
    sandbox_require(lua, RULES_FILE);
    data_check_unused(lua);
    moves_seal(lua, rules);
    if (rules->pieces)
        pieces_seal(lua, rules);
    sandbox_seal(lua, "keep it in State, or make it a local of this function");
    stray_note(lua);
}

static void load_rules(ScriptRules *rules, Diagnostics *diagnostics)
{
    if (!pack_file(rules->pack, RULES_FILE)) {
        diagnostics_add(diagnostics, MANIFEST, 1, 1, "A scripted game needs a " RULES_FILE ".");
        return;
    }
    rules->sandbox = sandbox_new(rules->pack, rules->limits, run_hooks(&rules->run));
    Fault fault;
    if (!sandbox_protect(rules->sandbox, load, rules, &fault))
        fault_diagnose(&fault, RULES_FILE, diagnostics);
}

void *script_compile(const Pack *pack, const Pack *standard, const Limits *limits,
                     Diagnostics *diagnostics)
{
    size_t errors = diagnostics_count_errors(diagnostics);
    ScriptRules *rules = memory_new(sizeof *rules);
    *rules = (ScriptRules){ pack, standard, limits };
    pack_rules_read(pack, &rules->text, diagnostics);
    if (manifest_read(&rules->manifest, pack, diagnostics) && pieces_compile(rules, diagnostics)) {
        load_rules(rules, diagnostics);
        rules->screens = screens_new(rules, diagnostics);
    }
    if (diagnostics_count_errors(diagnostics) == errors)
        return rules;
    script_free_rules(rules);
    return NULL;
}

void script_free_rules(void *compiled)
{
    ScriptRules *rules = compiled;
    screens_free(rules->screens);
    sandbox_free(rules->sandbox);
    if (rules->pieces)
        pieces_free_rules(rules->pieces);
    manifest_free(&rules->manifest);
    json_decref(rules->callbacks);
    json_decref(rules->moves);
    json_decref(rules->bots);
    data_free(&rules->collected);
    buffer_free(&rules->text);
    buffer_free(&rules->scratch);
    free(rules);
}

static json_t *list_bots(const ScriptRules *rules)
{
    static const char *const general[] = { "search", "random" };
    json_t *bots = json_array();
    json_array_extend(bots, rules->bots);
    for (size_t i = 0; i < COUNT_OF(general); i++) {
        if (!run_has_bot(rules, general[i]))
            json_array_append_new(bots, json_string(general[i]));
    }
    return bots;
}

void script_describe(const void *compiled, json_t *description)
{
    const ScriptRules *rules = compiled;
    const Manifest *manifest = &rules->manifest;
    json_object_set_new(description, "seats",
                        json_pack("{sI sI}", "min", (json_int_t)manifest->seats_min, "max",
                                  (json_int_t)manifest->seats_max));
    json_object_set(description, "options", manifest->options);
    if (manifest->is_rated)
        json_object_set_new(description, "rated", json_true());
    /* At a free table a bot would press every button for ever. */
    if (!manifest->is_free || json_array_size(rules->bots) > 0)
        json_object_set_new(description, "bots", list_bots(rules));
}
