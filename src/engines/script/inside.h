/* What the files of this folder share.
 *
 * The truth about a game is in a Script: C structs for what the engine keeps, and the text of each
 * top-level key of `State`. Lua belongs to the rules, and its `State` is only a working copy of
 * whichever Script ran last. So a refusal has nothing to put back in Lua, and a game plays on the
 * same whether or not it has been saved and loaded.
 *
 * The engine's records begin with `@`. Any other belongs to the pieces. */
#pragma once

#include "game/engine.h"
#include "lua/sandbox.h"

#define RULES_FILE "server.lua"
#define SCREEN_FILE "run.lua"

#define TABLE_OF_SCRIPT "@table" /* kept; the whole view is projected from it */
#define MATCH_OF_SCRIPT "@match"
#define FLOW_OF_SCRIPT "@flow"

/* From 1, as scripts number them; 0 for nobody. */
typedef int PlayerNumber;

/* A bit for each, player 1 having the lowest. */
typedef uint32_t Players;

static inline Players players_of(PlayerNumber player)
{
    return player > 0 ? (Players)1 << (player - 1) : 0;
}

enum { WORD_SIZE = 41 }; /* of a phase's or a timer's name, with its NUL */

enum {
    ARGUMENTS_MAX = 16,
    TIMERS_MAX = 100,
    TIMER_BYTES_MAX = 4096,
};

typedef enum {
    PIECES_FREE,
    PIECES_REFEREED,
    PIECES_NONE,
} PiecesUse;

typedef struct {
    int64_t seats_min;
    int64_t seats_max;
    bool is_free; /* no matches: the script runs from set-up on, and player N is seat N - 1 */
    bool is_rated;
    PiecesUse pieces;
    json_t *options; /* as in Ruleset.description */
    json_t *root;    /* the whole of game.json, or NULL */
    json_t *values;  /* what manifest_values last gave, and for which choices */
    json_t *values_for;
} Manifest;

/* Who is at the table, and what the next match will be. Undo and loading leave it alone. */
typedef struct {
    char *names[SEATS_MAX]; /* NULL for an empty seat */
    Audience taken;
    Audience bots;
    Audience ready;  /* those who have asked for a rematch */
    json_t *options; /* the host's choices, or NULL */
} Company;

typedef enum {
    STAGE_GATHERING,
    STAGE_PLAYING,
    STAGE_OVER,
} Stage;

typedef struct {
    Viewer seat;
    char *name;  /* for when the seat is no longer theirs */
    bool gone;   /* they gave the seat up */
    int64_t out; /* higher for those who lasted longer; 0 while they are in */
    bool forfeited;
    int64_t place; /* from 1, once it is over */
    int64_t score;
} Contestant;

typedef enum {
    ENDING_WON,
    ENDING_DRAWN, /* those in the first place have not won */
    ENDING_LOST,  /* by everybody */
} Ending;

typedef struct {
    Stage stage;
    int64_t number; /* from 1 */
    int count;
    Contestant players[SEATS_MAX]; /* player N is at N - 1 */
    json_t *options;               /* every option's value, or NULL */
    bool has_scores;
    Ending ending;
} Contest;

typedef struct {
    char name[WORD_SIZE];
    int64_t at;
    char *data; /* as value_write gives it */
} Timer;

typedef struct {
    int64_t step; /* counts the actions in which the script has played */
    PlayerNumber turn;
    bool is_waiting; /* `waiting` says who may move, rather than `turn` */
    Players waiting;
    Players idle; /* those who may move, but have no move to make */
    char phase[WORD_SIZE];
    ARRAY(Timer) timers; /* the soonest first */
} Flow;

/* One top-level key of `State`. */
typedef struct {
    char id[KEY_SIZE];
    Buffer text; /* an object with that one member */
} Datum;

typedef ARRAY(Datum) Data; /* in order of id */

typedef struct Script Script;
typedef struct Run Run;
typedef struct Screens Screens;
typedef struct PiecesRules PiecesRules;
typedef struct ScriptPieces ScriptPieces;

typedef struct {
    const Pack *pack;
    const Pack *standard;
    const Limits *limits;
    Manifest manifest;
    Buffer text; /* rules.md */
    Sandbox *sandbox;
    json_t *callbacks; /* has the name of each that the script defines */
    json_t *moves;     /* likewise of each move */
    json_t *bots;      /* the names of its own */
    Screens *screens;
    PiecesRules *pieces;  /* NULL for a pack without pieces */
    Script *loaded;       /* whose working copy `State` is, or NULL */
    Run *run;             /* NULL while server.lua is loading */
    Data collected;       /* `State` as the last run left it */
    const Script *listed; /* whose offers moves.c has at hand, and for which player */
    PlayerNumber listed_for;
    size_t listed_count;
    Buffer scratch;
} ScriptRules;

struct Script {
    ScriptRules *rules;
    Company company;
    Contest contest;
    Flow flow;
    Data data;
    bool is_position; /* a bot's; its `data` is out of date while it is loaded */
    bool is_spoilt;   /* a position in which a move has failed half way */
    int64_t time;     /* as a position has it; 0 in a real game, whose actions bring their own */
    Script *origin;   /* for a bot's position, the game whose console hears of it */
    ScriptPieces *pieces;
    Parts view;    /* as last projected, or empty */
    Parts console; /* lines that run_note has kept: texts, keyed by kind */
};

/* One visit to server.lua. */
struct Run {
    Script *script;
    const Action *action; /* NULL when it is only being asked something, and in a position */
    Turn *turn;           /* NULL likewise */
    Rng *rng;             /* for a position or a bot */
    int64_t time;
    PlayerNumber actor;
    bool may_change; /* false while it is only being asked something */
    bool is_heard;   /* what it prints goes to the console, though it runs in a position */
    bool has_ended;  /* the match ended in this run */
    bool has_rolled;
    bool reveals;
    bool is_harmless; /* its move has promised to show no secret */
    int moves;
    Fault *fault; /* if not NULL, gets the whole of what went wrong */
    Parts said;   /* events, which are told once the script has succeeded */
};

/* run.c */

/* The run that a function called by server.lua is part of. Raises while the files are loading. */
Run *run_current(lua_State *lua);

/* The same, for a function that changes the game: raises when it is only being asked. */
Run *run_changing(lua_State *lua);

/* Does `work` with `State` loaded. On false, `err` is fit for the player. */
bool run_ask(Run *run, SandboxWork *work, void *context, Error *err);

/* The same, followed by `Update`, by `Close` if the match has ended, and by noting what changed.
 * On false the action must be refused, so that the core puts the Script back. */
bool run_play(Run *run, SandboxWork *work, void *context, Error *err);

/* The same for what must be accepted. If the script fails, the console is told, and of what it did
 * only changes to pieces remain. */
void run_regardless(Run *run, SandboxWork *work, void *context);

/* For a sandbox whose current run is always in `slot`. */
SandboxHooks run_hooks(Run **slot);

/* As turn_touch; it does nothing in a position. */
void run_touch(const Run *run, const char *record);

/* Adds an event with a whole sentence, about the player if that is not 0. */
void run_say(Run *run, Audience audience, const char *kind, PlayerNumber player, const char *prose);

/* Calls the script's global function with the `arguments` on the stack, and leaves `results`.
 * False, having only dropped the arguments, when the script has none of that name. May raise. */
bool run_call(lua_State *lua, const char *name, int arguments, int results);

/* True when server.lua has one of the functions that the engine calls, such as `Update`. */
bool run_defines(const ScriptRules *rules, const char *name);
bool run_has_bot(const ScriptRules *rules, const char *name);

/* Keeps a line for the console, where there is no turn to give it to. */
void run_note(Script *script, const char *kind, const char *text);

/* Sets a global of server.lua, and pops its value. */
void run_set_global(lua_State *lua, const char *name);

/* moves.c: checks and plays the move whose name and `arguments` are on the stack, as if the player
 * had asked for it, and pops them. Raises a refusal if it is not on offer. */
void moves_play(lua_State *lua, PlayerNumber player, int arguments);

/* contest.c; contest.h has what changes a match. */
PlayerNumber contest_player_at(const Script *script, Viewer seat); /* 0 for one who only watches */
Viewer contest_seat_of(const Script *script, PlayerNumber player); /* OBSERVER once they are gone */
const char *contest_name_of(const Script *script, PlayerNumber player);
int contest_count(const Script *script);
Players contest_playing(const Script *script); /* those who are not out */
Players contest_movers(const Script *script);  /* those who may move now */

/* Raises unless the argument is a player's number. */
PlayerNumber contest_check_player(lua_State *lua, int index);
