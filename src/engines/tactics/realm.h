/* A tactics pack: a tree in the Realm Tactics format, with any number of modes and maps.
 * A mode or a map is compiled when it is first asked for, and lasts as long as the realm. */
#pragma once

#include "engines/tactics/scenario.h"
#include "pack/diagnostics.h"
#include "pack/pack.h"

typedef struct Realm Realm;

/* Reads the menus. Borrows `pack`. NULL, having added an error, when it has no map at all. */
Realm *realm_new(const Pack *pack, Diagnostics *diagnostics);
void realm_free(Realm *realm); /* accepts NULL */

/* As `menu` in a ruleset's description, with the maps that no meta leads to at the end. An `entry`
 * is the path of a map, a generate_map_config.json or a campaign.json. An item with a menu may
 * have a `message`: the plain text of its folder's .msg file. Borrowed. */
const json_t *realm_menu(const Realm *realm);

/* The root folder's message, or NULL. */
const char *realm_welcome(const Realm *realm);

/* The path of every map and generator, in order. Borrowed. */
const json_t *realm_maps(const Realm *realm);

/* NULL when there is no such map or it cannot be played; `err` then names its first defect. */
const Scenario *realm_map(Realm *realm, const char *path, Error *err);

/* The same for a map that is not in the pack, such as an exported battle, whose Environment must
 * lead to a mode that is. The caller releases it with realm_free_map, before the realm. */
Scenario *realm_read_map(Realm *realm, const char *name, Slice text, Error *err);
void realm_free_map(Scenario *scenario); /* accepts NULL */

/* What was wrong with such a map, though not enough to refuse it. Borrowed. */
const Diagnostics *realm_map_problems(Scenario *scenario);

/* NULL unless `path` is a campaign. Borrowed, with every path made one in the pack:
 *   {name, about, picture?, levels: [{name, about, summary, terms, difficulty, map, picture?,
 *    needs, sets}], icons: [{level, title, x, y, needs, highlight}], roads: [{from: [x, y], to,
 *    needs, highlight}]}
 * where `level` is an index, and `needs`, `sets` and `highlight` are objects of flags. */
const json_t *realm_campaign(Realm *realm, const char *path);

/* Adds every problem of every file, each once. */
void realm_check(Realm *realm, Diagnostics *diagnostics);
