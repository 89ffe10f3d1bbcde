/* A sitting whose players type lines and are told text, as in `toybox play` and a pack's tests. */
#pragma once

#include "trial/sitting.h"

typedef struct Terminal Terminal;

/* Where saves go besides memory. Either function may be NULL. */
typedef struct {
    void *context;
    bool (*write)(void *context, const char *name, Slice save, Error *err);
    bool (*read)(void *context, const char *name, Buffer *save);
} SaveKeeper;

/* Takes `runner`, which must answer at once, and borrows `ruleset`. */
Terminal *terminal_new(const Ruleset *ruleset, Runner *runner, int64_t seed, SaveKeeper keeper);
void terminal_free(Terminal *terminal);

/* Borrowed, for as long as the terminal lasts. */
Sitting *terminal_sitting(const Terminal *terminal);

/* The seat of the player with that name, in any case, or OBSERVER. */
Viewer terminal_find(const Terminal *terminal, const char *name);
const char *terminal_name(const Terminal *terminal, Viewer seat);

/* Plays a line: an action as JSON, or whatever the engine makes of it. On false it was refused, and
 * the seat has been told why; or, with ERR_INVALID and no more to tell, it was not understood. */
bool terminal_type(Terminal *terminal, Viewer seat, const char *line, Error *err);

/* True once a player has asked to quit. */
bool terminal_has_quit(const Terminal *terminal);

/* Forgets what everybody has been told so far. */
void terminal_clear(Terminal *terminal);

/* {text, ticks, score, outcome}, where the text is what the seat has been told and what it has
 * before it. The caller releases it. */
json_t *terminal_report(Terminal *terminal, Viewer seat);

/* The least number of players that the game can begin with. */
int64_t terminal_least_players(const Ruleset *ruleset);

/* Sets `KEY=VALUE` in `options`. A value is a number, true or false if it can be, and else text. */
bool terminal_set_option(json_t *options, const char *assignment, Error *err);
