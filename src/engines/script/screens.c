#include "engines/script/screens.h"

#include <stdlib.h>

#include "base/text.h"
#include "engines/script/data.h"
#include "engines/script/library.h"
#include "engines/script/pieces.h"
#include "engines/tabletop/standard.h"
#include "lua/stray.h"
#include "lua/value.h"

#define DRAWING OWN_LUA_FOLDER "script/drawing.lua"

enum {
    /* Counting instructions stops a plain loop with an error, where the watchdog would end the
     * worker and the move with it. */
    INSTRUCTIONS_MAX = 3000000,
    SCREEN_BYTES_MAX = 256 * 1024,
};

typedef struct {
    Run *run;
    Screens *screens;
    Sandbox *sandbox;
    Viewer viewer;
} Screen;

struct Screens {
    ScriptRules *rules;
    Screen of[VIEWERS_MAX];
    Standard standard; /* read when a design is first shown */
};

static Screen *screen_of(lua_State *lua)
{
    return OWNER_OF(sandbox_owner(lua), Screen, run);
}

Viewer screens_viewer(lua_State *lua, Script **script)
{
    *script = run_current(lua)->script;
    return screen_of(lua)->viewer;
}

static const Design *find_design(Screens *screens, const char *id)
{
    if (screens->standard.by_id.count == 0) {
        Diagnostics unheard = { 0 };
        standard_read(&screens->standard, screens->rules->standard, &unheard);
        diagnostics_free(&unheard);
    }
    Error unsaid;
    return standard_find(&screens->standard, id, &unsaid);
}

static void set_text(lua_State *lua, const char *key, const char *text)
{
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

static void set_face(lua_State *lua, const Design *design, lua_Integer number)
{
    Face face = design_face(design, number - 1);
    bool is_back = design->kind == KIND_CARD && number == 1;
    char digits[INT_TEXT_SIZE];
    int_to_text(digits, number);
    set_text(lua, "image", face.image);
    set_text(lua, "text", design->numbers ? digits : face.text);
    set_text(lua, "ink", design->ink[0] ? design->ink : NULL);
    set_text(lua, "alt", face.name ? face.name : is_back ? "a face-down card" : design->name);
    lua_pushinteger(lua, design->width);
    lua_setfield(lua, -2, "w");
    lua_pushinteger(lua, design->height);
    lua_setfield(lua, -2, "h");
}

/* A picture as the view has it, from a path or a design's id and perhaps a face. */
static int picture(lua_State *lua)
{
    Screens *screens = screen_of(lua)->screens;
    const char *name = luaL_checkstring(lua, 1);
    lua_settop(lua, 2);
    lua_newtable(lua);
    if (pack_file(screens->rules->pack, name)) {
        set_text(lua, "file", name);
        set_text(lua, "alt", "");
        return 1;
    }
    const Design *design = find_design(screens, name);
    if (!design || design->faces.count == 0)
        return luaL_error(lua, "'%s' is neither a file of this game nor a standard picture", name);
    lua_Integer faces = design_face_count(design);
    lua_Integer face = luaL_optinteger(lua, 2, design->kind == KIND_CARD ? 2 : 1);
    if (face < 1 || face > faces)
        return luaL_error(lua, "'%s' has the faces 1 to %I", name, faces);
    set_face(lua, design, face);
    return 1;
}

/* When the soonest timer of that name is due, or nil. */
static int timer(lua_State *lua)
{
    const Flow *flow = &run_current(lua)->script->flow;
    const char *name = luaL_checkstring(lua, 1);
    for (size_t i = 0; i < flow->timers.count; i++) {
        if (strcmp(flow->timers.items[i].name, name) == 0) {
            lua_pushinteger(lua, flow->timers.items[i].at);
            return 1;
        }
    }
    return 0;
}

static int is_move(lua_State *lua)
{
    const char *name = luaL_checkstring(lua, 1);
    const char *key = name[0] == '#' ? lua_pushfstring(lua, "#%s", name) : name;
    lua_pushboolean(lua, json_object_get(screen_of(lua)->screens->rules->moves, key) != NULL);
    return 1;
}

static void load(lua_State *lua, void *context)
{
    static const luaL_Reg natives[] = {
        { "picture", picture },
        { "timer", timer },
        { "is_move", is_move },
        { 0 },
    };
    ScriptRules *rules = context;
    data_open(lua);
    library_open_game(lua, false);
    library_open_dice(lua);
    sandbox_require(lua, OWN_LUA_FOLDER "script/native.lua");
    luaL_setfuncs(lua, natives, 0);
    sandbox_require(lua, DRAWING);
    if (rules->pieces)
        pieces_open_screen_library(lua, rules);
    if (pack_file(rules->pack, SCREEN_FILE)) {
        sandbox_require(lua, SCREEN_FILE);
        if (lua_getglobal(lua, "Draw") != LUA_TFUNCTION)
            luaL_error(lua, "it must define the function Draw");
    }
    sandbox_seal(lua, "a screen is drawn from State alone, so make it a local of this function");
    stray_note(lua);
}

static bool open_screen(Screens *screens, Viewer viewer, Fault *fault)
{
    Screen *screen = &screens->of[viewer];
    if (screen->sandbox)
        return true;
    ScriptRules *rules = screens->rules;
    *screen = (Screen){ .screens = screens, .viewer = viewer };
    screen->sandbox = sandbox_new(rules->pack, rules->limits, run_hooks(&screen->run));
    if (sandbox_protect(screen->sandbox, load, rules, fault))
        return true;
    sandbox_free(screen->sandbox);
    screen->sandbox = NULL;
    return false;
}

Screens *screens_new(ScriptRules *rules, Diagnostics *diagnostics)
{
    Screens *screens = memory_new(sizeof *screens);
    screens->rules = rules;
    Fault fault;
    if (open_screen(screens, OBSERVER, &fault))
        return screens;
    fault_diagnose(&fault, SCREEN_FILE, diagnostics);
    screens_free(screens);
    return NULL;
}

void screens_free(Screens *screens)
{
    if (!screens)
        return;
    for (Viewer viewer = 0; viewer < VIEWERS_MAX; viewer++)
        sandbox_free(screens->of[viewer].sandbox);
    standard_free(&screens->standard);
    free(screens);
}

/* From now on every instruction fails, so that pcall cannot keep the loop going. */
static void stop_drawing(lua_State *lua, lua_Debug *frame)
{
    lua_sethook(lua, stop_drawing, LUA_MASKCOUNT, 1);
    luaL_error(lua, "it took too long to draw the screen, as an endless loop does");
}

typedef struct {
    Drawing *drawing;
    bool is_default;
} Attempt;

static void draw(lua_State *lua, void *context)
{
    const Attempt *attempt = context;
    Drawing *drawing = attempt->drawing;
    PlayerNumber me = run_current(lua)->actor;
    data_empty(lua);
    data_push(lua);
    value_read_members(lua, drawing->seen.size ? buffer_text(&drawing->seen)
                                               : "{\"public\":[],\"private\":[]}");
    sandbox_require(lua, DRAWING);
    lua_getfield(lua, -1, drawing->as_text ? "text" : "widgets");
    if (me)
        lua_pushinteger(lua, me);
    else
        lua_pushnil(lua);
    value_read(lua, drawing->offers.size ? buffer_text(&drawing->offers) : "[]");
    lua_pushboolean(lua, attempt->is_default);
    lua_sethook(lua, stop_drawing, LUA_MASKCOUNT, INSTRUCTIONS_MAX);
    lua_call(lua, 3, 1);
    if (drawing->as_text)
        buffer_add_text(&drawing->out, luaL_checkstring(lua, -1));
    else
        value_write(lua, -1, "the screen", &drawing->out);
    if (drawing->out.size > SCREEN_BYTES_MAX)
        luaL_error(lua, "a screen can be at most 256 KB");
}

static bool try_drawing(Screen *screen, Attempt attempt, Fault *fault)
{
    Script *script = attempt.drawing->script;
    Run run = { script, .actor = contest_player_at(script, screen->viewer) };
    screen->run = &run;
    bool ok = sandbox_protect(screen->sandbox, draw, &attempt, fault);
    lua_sethook(sandbox_lua(screen->sandbox), NULL, 0, 0);
    screen->run = NULL;
    if (!ok)
        buffer_clear(&attempt.drawing->out);
    return ok;
}

bool screens_draw(Screens *screens, Drawing *drawing)
{
    Screen *screen = &screens->of[drawing->viewer];
    if (!open_screen(screens, drawing->viewer, &drawing->fault))
        return false;
    if (try_drawing(screen, (Attempt){ drawing }, &drawing->fault))
        return true;
    Fault unheard;
    try_drawing(screen, (Attempt){ drawing, .is_default = true }, &unheard);
    return false;
}

static void find_strays(lua_State *lua, void *context)
{
    stray_find(lua);
}

bool screens_audit(Screens *screens, Fault *fault)
{
    for (Viewer viewer = 0; viewer < VIEWERS_MAX; viewer++) {
        Sandbox *sandbox = screens->of[viewer].sandbox;
        if (sandbox && !sandbox_protect(sandbox, find_strays, NULL, fault))
            return false;
    }
    return true;
}
