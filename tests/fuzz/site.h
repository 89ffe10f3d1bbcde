/* The server's tables, people and store, in this process and with no network: what would go to a
 * socket is checked and dropped. The database is in memory. */
#pragma once

#include "game/ruleset.h"

/* Who can send. The first is the table's host, and the last has not said hello. */
typedef enum {
    SITE_HOST,
    SITE_PLAYER,
    SITE_OBSERVER,
    SITE_IN_LOBBY,
    SITE_NEWCOMER,
    SITE_SENDERS,
} SiteSender;

/* Opens a new table of a game from games.h, and connects everybody. */
void site_open_table(const Ruleset *ruleset);

/* Returns when all that the message began has been done. */
void site_send(SiteSender sender, Slice message);

/* Disconnects everybody, and has the table leave memory. */
void site_close_table(void);
