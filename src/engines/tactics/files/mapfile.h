/* Compiling a map. */
#pragma once

#include "engines/tactics/files/rules.h"
#include "engines/tactics/scenario.h"

typedef struct {
    Tree *tree;
    Shelf *shelf; /* for all that is made and reported */
    const Document *document;
    Scenario scenario;
    Error refusal; /* ERR_NONE when it can be played */

    /* The rest is shared by the files that do the work. */
    const Rules *rules;
    Field source;
    json_t *defaults;     /* or NULL */
    bool skipped_unknown; /* it places a type that the mode lacks */
} MapReading;

/* Fills in `scenario` and `refusal`. The document is a generator's or a map's, and `settings` are
 * those of its folder. */
void mapfile_read(MapReading *map, json_t *settings, bool is_generator);

/* Reports an error that stops the map from being played. */
#define mapfile_refuse(map, value, ...)                                                            \
    (shelf_error((map)->shelf, value, __VA_ARGS__), shelf_blame((map)->shelf, &(map)->refusal))

Team mapfile_team(Field object, const char *key, Team absent);
const char *mapfile_team_name(Team team);
bool mapfile_is_active(const MapReading *map, Team team);
TypeId mapfile_type(const MapReading *map, Field object, const char *key); /* or NO_TYPE */

/* The same, with a warning for one that is off the map that ends with `outcome`. */
Square mapfile_check_square(MapReading *map, Field position, const char *outcome);

/* As a DO_AUDIO shows it. */
json_t *mapfile_audio(MapReading *map, Field audio);

void mapfile_read_placements(MapReading *map);
void mapfile_read_triggers(MapReading *map);

/* Before the triggers are read: turns old win conditions into triggers, and falls back on the
 * defaults' when none gives a victory. */
void mapfile_settle_victory(MapReading *map);

/* After all else: reports a map that nobody can win. */
void mapfile_check_winnable(MapReading *map);

/* The placement that has this id, or else stands on `at` and is of `type`; or NULL. */
const Placement *mapfile_find_placement(const MapReading *map, EntityId id, Square at, TypeId type);
