/* How a battle's keys, numbers and names are written for clients. */
#pragma once

#include "engines/tactics/table/theatre.h"

typedef struct {
    char text[INT_TEXT_SIZE];
} EntityKey;

/* Under fog it is scrambled, since ids count every purchase. */
EntityKey wording_key(const Theatre *theatre, EntityId id);

/* The entity of `battle` that has this key, or NULL. */
const Entity *wording_find(const Theatre *theatre, const Battle *battle, const char *key);

/* The map's name for it, or its number. */
const char *wording_team(const Scenario *scenario, Team team);

/* What a menu calls an order of an entity in `battle`. */
const char *wording_order(const Battle *battle, const Order *order);

/* What health, in millionths, is shown as: rounded away from zero, so that a little is not none. */
int64_t wording_whole_health(const Mode *mode, int64_t health);

/* The rest add a key to an object, as writer.h does. */
void wording_health(Buffer *out, const char *key, const Mode *mode, int64_t health);
void wording_ratio(Buffer *out, const char *key, Fixed ratio);
void wording_money(Buffer *out, const char *key, const Mode *mode, const Money *money);
void wording_teams(Buffer *out, const char *key, Teams teams);

/* Nothing for NULL, as for the next. */
void wording_json(Buffer *out, const char *key, const json_t *value);
void wording_text(Buffer *out, const char *key, const char *text);
void wording_count(Buffer *out, const char *key, int64_t count); /* nothing for 0 */

/* Writes the marked squares as runs, and clears them. */
void wording_squares(Buffer *out, const char *key, bool *marks, int squares);
