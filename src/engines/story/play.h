/* A story's rules, and one visit to a world through them. The Lua state belongs to the rules and
 * holds nothing of any world between visits. */
#pragma once

#include "engines/story/page.h"
#include "engines/story/parser/parser.h"
#include "engines/story/world.h"
#include "lua/sandbox.h"

/* The tables that the engine keeps in Lua's registry. */
typedef enum {
    SHELF_HOOKS,    /* the prelude's functions, by name */
    SHELF_DECLARED, /* the attributes of each declared entity, by order */
    SHELF_KINDS,    /* the attributes of each kind, by name */
    SHELF_HANDLES,  /* of declared entities, by order */
    SHELF_MADE,     /* the other handles, by id, while Lua has them */
    SHELF_LOANS,    /* tables in saved attributes that Lua has been lent, by record */
    SHELVES,
} Shelf;

struct Rules {
    const Pack *pack;
    Limits limits;
    Sandbox *sandbox;
    int shelves[SHELVES];
    Grammar *grammar;
    World *pattern;
    json_t *about; /* {title, about, max_players, private, verbs} */
    Play *play;    /* the visit in progress */
    Buffer scratch;
};

typedef enum {
    PLAY_LOADING,     /* changes go to the declarations */
    PLAY_ACTING,      /* changes go through the journal */
    PLAY_REMEMBERING, /* after an undo or a load: only changes to kept attributes count */
    PLAY_LOOKING,     /* changes are errors */
} PlayMode;

typedef struct {
    Entity *entity;
    Keeping keeping;
    char name[ATTRIBUTE_SIZE];
} Loan;

typedef struct {
    Entity *reader; /* NULL once it has been taken back */
    Page page;
} Message;

struct Play {
    Rules *rules;
    World *world;
    PlayMode mode;
    Turn *turn; /* NULL while loading or looking */
    Rng *dice;  /* where there are any, but for the table's own */

    bool has_failed;
    Fault fault;

    ARRAY(Loan) loans;
    Entities doomed; /* made entities that end with this action */
    ARRAY(char *) texts;

    ARRAY(Message) messages;
    Audience misunderstood;
    const Viewer *newcomer; /* the seat that this action has just filled, if any */
    Entity *asker;          /* whose client is to save, load or quit */
    const char *asked;
    const char *asked_name;
    bool is_step;
    bool wants_undo;
};

/* Visits do not nest. */
void play_begin(Play *play, World *world, PlayMode mode, Turn *turn);
void play_end(Play *play);

Play *play_of(lua_State *lua);
void play_push_shelf(const Play *play, lua_State *lua, Shelf shelf);

/* Runs `work` unless the visit has failed already, and is false if it has now. */
bool play_protect(Play *play, SandboxWork *work, void *context);

/* Pushes one of the prelude's functions. */
void play_push_hook(lua_State *lua, const char *name);

/* A copy, as valid UTF-8, that lasts until the visit ends. */
const char *play_keep_text(Play *play, const char *text);

/* The value at `index` as JSON, which the caller releases. Raises unless it is plain data. */
json_t *play_to_json(lua_State *lua, int index, const char *name);

/* Who reads what a character is told, observers included. */
Audience play_readers(const World *world, const Entity *character);
