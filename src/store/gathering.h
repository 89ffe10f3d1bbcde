/* Spaces commits a little apart while many tables are moving, so that each sync serves more moves.
 * A sync costs as much processor time as ten moves. A few tables, however fast, never wait.
 * Times are in nanoseconds. */
#pragma once

#include "store/log.h"

enum {
    GATHERING_GAP = 1500 * 1000,
    /* There is a crowd when about this many tables have moved within one period. */
    GATHERING_CROWD = 8,
    GATHERING_PERIOD = 10 * 1000 * 1000,
};

/* Zero is a quiet site. */
typedef struct {
    uint64_t period_ends;
    uint64_t tables;     /* a bit for each that has moved in this period; several may share one */
    uint64_t crowd_ends; /* unless it is seen again */
    uint64_t next_commit;
} Gathering;

/* Call as a commit of these rows begins. */
void gathering_note_commit(Gathering *gathering, const LogRow *rows, size_t count, uint64_t now);

/* How long the next commit should still be put off: at most GATHERING_GAP. */
uint64_t gathering_time_left(const Gathering *gathering, uint64_t now);
