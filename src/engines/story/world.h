/* A story's state: where each entity is, and the attributes that differ from what it declares.
 * Nothing here runs Lua, and nothing tells the journal; changes.h does that. */
#pragma once

#include "base/json.h"
#include "base/map.h"
#include "engines/story/model.h"
#include "game/parts.h"

/* With their NULs. A record's id has room for one of each. */
enum {
    ID_SIZE = 27,
    ATTRIBUTE_SIZE = 20,
};

enum { NESTING_MAX = 1000 };

#define STORY_ID "story"
#define FIRST_CHARACTER_ID "player"

typedef enum {
    SAVED,
    KEPT,
    KEEPINGS,
} Keeping;

struct Entity {
    char id[ID_SIZE];
    char kind[ID_SIZE];     /* empty while it is as declared */
    const Entity *declared; /* in the rules' own world; NULL for one made in play */
    int64_t order;          /* for a declared one, its index */
    int character;          /* from 1 for a player's character; otherwise 0 */
    bool exists;            /* false for one that is only named by other records */
    bool is_unsettled;
    bool is_restless;
    Entity *holder;
    int64_t at;                   /* orders it among the holder's contents */
    Entities contents;            /* by `at`, then by `order` */
    json_t *attributes[KEEPINGS]; /* objects, or NULL */
    Entities visitors;            /* of a declared place: the declared things found in it */
};

typedef struct Rules Rules;

typedef struct World {
    Rules *rules;
    const struct World *pattern; /* the rules' own world, which is its own pattern */
    Entities declared;
    Map by_id; /* in the pattern, the declared entities; elsewhere, the others */
    size_t made_count;

    Entities unsettled; /* those whose records have changed since world_settle */
    Entities restless;  /* every active entity, and some that no longer are */

    json_t *header;           /* which story this is a game of; NULL before set-up */
    json_t *seats[SEATS_MAX]; /* {name, plays, away?}, or NULL */
    bool is_recast;           /* a seat has changed since the views were last refreshed */

    Parts panels; /* the players' items, while `has_panels` */
    bool has_panels;
} World;

/* Without a pattern, the empty world that a story's files declare things in. */
World *world_new(Rules *rules, const World *pattern);
void world_free(World *world); /* accepts NULL */

bool world_is_name(const char *text, size_t size_max);

/* Adds an entity to a pattern. NULL when the id is taken, or is of the form that play makes. */
Entity *world_declare(World *pattern, const char *id);

/* The entity with this id, whether or not it exists; NULL if nothing has named it. */
Entity *world_get(const World *world, const char *id);

/* The same, but adds one that does not exist yet if play could make that id. */
Entity *world_reserve(World *world, const char *id);

/* Adds those that exist, in order. */
void world_list(const World *world, Entities *entities);

/* Walks every entity, existing or not, from a cursor of zero until NULL. */
Entity *world_next(const World *world, size_t *cursor);

void world_set_existence(World *world, Entity *entity, bool exists, const char *kind);
void world_place(World *world, Entity *entity, Entity *holder, int64_t at);

/* Takes `value`; NULL removes the attribute. */
void world_set(World *world, Entity *entity, Keeping keeping, const char *name, json_t *value);

/* What is stored for an attribute, saved or kept, or NULL. */
const json_t *entity_stored(const Entity *entity, const char *name);

/* Checks what has changed since it last succeeded, and frees the entities that nothing needs. */
bool world_settle(World *world, Error *err);

/* The seat that plays a character, or -1. */
int world_seat_of(const World *world, const Entity *character);

/* Who reads what a character is told. */
Audience world_readers(const World *world, const Entity *character, bool with_observers);

void entities_sort(Entities *entities); /* by `order` */
