#include "engines/story/compiling.h"

#include <stdlib.h>

#include "engines/story/attributes.h"
#include "engines/story/handles.h"
#include "engines/story/natives.h"
#include "lua/stray.h"
#include "lua/watchdog.h"

#define MAIN_FILE "story.lua"

/* Loading and checking go through the whole story, so they get the time of this many actions. */
enum { WHOLE_STORY_STRETCH = 8 };

static bool protect_at_length(Play *play, SandboxWork *work, void *context)
{
    watchdog_stretch(WHOLE_STORY_STRETCH);
    bool ok = play_protect(play, work, context);
    watchdog_stretch(1);
    return ok;
}

static Rng *dice_of(void *owner)
{
    const Play *play = ((Rules *)owner)->play;
    if (play->mode != PLAY_ACTING)
        return play->dice;
    turn_reveal(play->turn);
    return turn_dice(play->turn);
}

static void print_line(void *owner, const char *line)
{
    Play *play = ((Rules *)owner)->play;
    if (play->turn)
        turn_console(play->turn, "print", play_keep_text(play, line));
}

/* The prelude takes the global `native` away again, so a story cannot see it. */
static void load_prelude(lua_State *lua, void *context)
{
    Rules *rules = context;
    for (Shelf shelf = 0; shelf < SHELVES; shelf++) {
        lua_newtable(lua);
        rules->shelves[shelf] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    handles_open(lua, attribute_access);
    const luaL_Reg *const natives[] = { natives_for_loading, natives_for_world, natives_for_telling,
                                        natives_for_parsing, natives_for_table };
    lua_newtable(lua);
    for (size_t i = 0; i < COUNT_OF(natives); i++)
        luaL_setfuncs(lua, natives[i], 0);
    lua_setglobal(lua, "native");
    sandbox_require(lua, OWN_LUA_FOLDER "story/core/prelude.lua");
    lua_rawseti(lua, LUA_REGISTRYINDEX, rules->shelves[SHELF_HOOKS]);
    sandbox_require(lua, OWN_LUA_FOLDER "story/standard.lua");
}

static void load_story(lua_State *lua, void *context)
{
    sandbox_require(lua, MAIN_FILE);
}

static void prepare(lua_State *lua, void *context)
{
    play_push_hook(lua, "prepare");
    lua_call(lua, 0, 0);
}

static void add_word(void *words, const char *word)
{
    json_array_append_new(words, json_string(word));
}

static void seal(lua_State *lua, void *context)
{
    Rules *rules = context;
    play_push_hook(lua, "seal");
    lua_pushstring(lua, play_keep_text(rules->play, rules->pack->id));
    lua_call(lua, 1, 1);
    rules->about = play_to_json(lua, -1, "story");
    json_t *verbs = json_array();
    grammar_list_first_words(rules->grammar, add_word, verbs);
    json_object_set_new(rules->about, "verbs", verbs);
    for (size_t i = 0; i < rules->pattern->declared.count; i++) {
        Entity *entity = rules->pattern->declared.items[i];
        entity->is_restless = attribute_flag(rules->play, entity, "active");
    }
    sandbox_seal(lua, "keep it in a saved attribute, such as the story's");
}

static void note_strays(lua_State *lua, void *context)
{
    stray_note(lua);
}

void *story_compile(const Pack *pack, const Pack *standard, const Limits *limits,
                    Diagnostics *diagnostics)
{
    Rules *rules = memory_new(sizeof *rules);
    *rules = (Rules){ .pack = pack, .limits = *limits, .grammar = grammar_new() };
    rules->pattern = world_new(rules, NULL);
    rules->sandbox = sandbox_new(pack, limits, (SandboxHooks){ rules, dice_of, print_line });

    /* Each stage has the time limit to itself. */
    SandboxWork *const stages[] = { load_prelude, load_story, prepare, seal, note_strays };
    Play play;
    play_begin(&play, rules->pattern, PLAY_LOADING, NULL);
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        protect_at_length(&play, stages[i], rules);
    play_end(&play);
    if (!play.has_failed)
        return rules;
    fault_diagnose(&play.fault, MAIN_FILE, diagnostics);
    story_free_rules(rules);
    return NULL;
}

void story_free_rules(void *compiled)
{
    Rules *rules = compiled;
    sandbox_free(rules->sandbox);
    world_free(rules->pattern);
    grammar_free(rules->grammar);
    json_decref(rules->about);
    buffer_free(&rules->scratch);
    free(rules);
}

static void find_problems(lua_State *lua, void *diagnostics)
{
    play_push_hook(lua, "check");
    lua_call(lua, 0, 1);
    json_t *problems = play_to_json(lua, -1, "a problem");
    size_t index = 0;
    const json_t *problem = NULL;
    json_array_foreach(problems, index, problem) {
        (json_bool_at(problem, "warning") ? diagnostics_warn : diagnostics_add)(
            diagnostics, json_text_at(problem, "file"), (int)json_int_at(problem, "line"),
            (int)json_int_at(problem, "column"), json_text_at(problem, "message"));
    }
    json_decref(problems);
}

void story_check(const void *compiled, Diagnostics *diagnostics)
{
    const Rules *rules = compiled;
    World *world = world_new(rules->pattern->rules, rules->pattern);
    Play play;
    play_begin(&play, world, PLAY_LOOKING, NULL);
    if (!protect_at_length(&play, find_problems, diagnostics))
        fault_diagnose(&play.fault, MAIN_FILE, diagnostics);
    play_end(&play);
    world_free(world);
}

static void draw_outline(lua_State *lua, void *outline)
{
    play_push_hook(lua, "outline");
    lua_call(lua, 0, 1);
    *(json_t **)outline = play_to_json(lua, -1, "the outline");
}

json_t *story_outline(const void *compiled, const json_t *question, Error *err)
{
    const Rules *rules = compiled;
    World *world = world_new(rules->pattern->rules, rules->pattern);
    json_t *outline = NULL;
    Play play;
    play_begin(&play, world, PLAY_LOOKING, NULL);
    if (!protect_at_length(&play, draw_outline, &outline))
        fault_report(&play.fault, NULL, err);
    play_end(&play);
    world_free(world);
    return outline;
}

void story_describe(const void *rules, json_t *description)
{
    const json_t *about = ((const Rules *)rules)->about;
    json_object_set(description, "name", json_object_get(about, "title"));
    json_object_set(description, "about", json_object_get(about, "about"));
    json_object_set_new(
        description, "seats",
        json_pack("{si sO}", "min", 1, "max", json_object_get(about, "max_players")));
}
