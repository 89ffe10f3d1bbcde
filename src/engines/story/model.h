/* The world as the parser may look at it. Nothing here changes it, and nothing raises: when a
 * story's function fails, the answer is false, empty or NULL and the whole action is refused
 * afterwards. Entities and texts last until the action ends. */
#pragma once

#include "base/buffer.h"
#include "base/memory.h"

/* One visit to a world: an action, or a look at it. */
typedef struct Play Play;
typedef struct Entity Entity;

/* Zero is empty. The owner frees `items`. */
typedef ARRAY(Entity *) Entities;

bool entities_have(const Entities *entities, const Entity *entity);

/* NULL when there is none, or no longer. */
Entity *play_find(Play *play, const char *id);

const char *entity_id(const Entity *entity);

/* What it is directly in, on or carried by; NULL when it is nowhere, or in several places. */
Entity *entity_holder(const Entity *entity);

/* At any depth, but nothing is within itself. */
bool entity_is_within(const Entity *entity, const Entity *outer);

/* True when the attribute is neither nil nor false. One that is a function is called. A component's
 * name is an attribute of whatever has it, so "room", "player" and "container" work here, as do
 * "scenery", "fixed", "animate", "plural" and "proper". */
bool attribute_flag(Play *play, Entity *entity, const char *name);

/* Never NULL. The vocabulary is in "name" and "words" (with spaces between, in any case), and
 * "plural_name" ("gold coins"), which things have when they are alike and can be counted: two with
 * the same name and a plural name are identical. "pronoun" is "it", "he", "she" or "they". */
const char *attribute_text(Play *play, Entity *entity, const char *name);

/* The same, but empty for a function, which is not called. */
const char *attribute_written_text(Play *play, Entity *entity, const char *name);

/* The room that an entity is, or is in; NULL if there is none. */
Entity *scope_room(Play *play, Entity *entity);
bool scope_has_light(Play *play, Entity *actor);

/* Adds what `actor` can refer to now, in a fixed order: itself, what it carries, and what it sees.
 * The room itself is left out. */
void scope_collect(Play *play, Entity *actor, Entities *scope);

/* Adds every room and thing that the player has ever seen. It takes time to match. */
void scope_collect_known(Play *play, Entity *player, Entities *known);

/* Those of them that were made in play, or have had their words changed there. */
void scope_collect_renamed(Play *play, Entity *player, Entities *known);
bool scope_is_known(const Entity *player, const Entity *thing);

/* The shut thing that keeps `actor` from touching `thing`, or NULL. */
Entity *scope_barrier(Play *play, Entity *actor, Entity *thing);

/* Appends the player's own text to a message so that none of it is taken for markup. Messages name
 * things as `{the @ID}`, `{The @ID}`, `{a @ID}` or `{name @ID}`, and link as `[words](command)`. */
void markup_escape(Buffer *message, const char *text);
