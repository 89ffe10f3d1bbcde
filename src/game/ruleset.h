/* A pack made ready to play: its manifest read and its rules compiled by its engine. */
#pragma once

#include "game/engine.h"
#include "game/modes.h"

#define MANIFEST "game.json"

typedef struct {
    Pack *pack;
    const Pack *standard;
    const Limits *limits;
    const Engine *engine;
    void *rules; /* NULL when they are compiled only in a worker */
    char *name;
    char *about;
    const char *cover; /* the path of a picture in the pack, or NULL */
    Modes modes;

    /* An object with any of:
     *   name, about  for a pack whose manifest gives none
     *   seats        {min, max}
     *   options      [{key, label, default, and min and max, or choices, or neither for a switch}]
     *   bots         names, the one to offer first being first; absent when it can have none
     *   grace        seconds that a new table waits for a vanished player, if not the usual
     *   rated        true when its matches have winners and losers
     *   menu         [{name, about?, and either `entry`, for ACTION_SET_UP, or a `menu` of its
     *                own}]. An entry may have the `seats` that it is for, or a `problem`
     *   unlisted     {menu} of entries that the lobby does not offer, such as a campaign's levels
     * Where the rules are in a worker, it is empty until rules_examine has filled it. */
    json_t *description;
} Ruleset;

/* A file that makes a folder a game of that engine, with or without a manifest. */
typedef struct {
    const char *file;
    const char *engine;
    bool nests; /* it is a table with bars in it, which the game's own folders may have too */
} Marker;

/* The manifest comes first, with no engine. Ends with a row that has no file. */
extern const Marker ruleset_markers[];

/* Whether a file of the marker's name that begins so is one. Other programs use some of them too.
 */
bool ruleset_is_marker(const Marker *marker, Slice head);

/* The row, other than the manifest's, whose file the pack has; or NULL. */
const Marker *ruleset_marker_in(const Pack *pack);

/* Takes `pack`, whatever happens, and borrows `standard` and `limits`. `engines` ends with NULL.
 * Returns NULL when it has added an error to `diagnostics` that leaves nothing to play. */
Ruleset *ruleset_new(Pack *pack, const Pack *standard, const Engine *const *engines,
                     const Limits *limits, Diagnostics *diagnostics);
void ruleset_free(Ruleset *ruleset); /* accepts NULL */

/* Takes `description`, and names the ruleset after it where the manifest does not. */
void ruleset_set_description(Ruleset *ruleset, json_t *description);

/* The first `entry` of its menu that has no problem, or NULL. */
const char *ruleset_first_entry(const Ruleset *ruleset);

/* The item of its menu, at any depth, that has this `entry`; or NULL. */
const json_t *ruleset_find_entry(const Ruleset *ruleset, const char *entry);

/* The same, or for an entry that only the commands can start, its item in `unlisted`. With NULL,
 * the first entry's. */
const json_t *ruleset_describe_entry(const Ruleset *ruleset, const char *entry);

/* How many seats that says it is for, or 0. */
int64_t ruleset_entry_seats(const Ruleset *ruleset, const char *entry);
