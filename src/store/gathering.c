#include "store/gathering.h"

void gathering_note_commit(Gathering *gathering, const LogRow *rows, size_t count, uint64_t now)
{
    if (now >= gathering->period_ends) {
        gathering->period_ends = now + GATHERING_PERIOD;
        gathering->tables = 0;
    }
    for (size_t i = 0; i < count; i++)
        gathering->tables |= (uint64_t)1 << (uint64_t)rows[i].table % 64;
    if (__builtin_popcountll(gathering->tables) >= GATHERING_CROWD)
        gathering->crowd_ends = gathering->period_ends + GATHERING_PERIOD;
    if (now < gathering->crowd_ends)
        gathering->next_commit = now + GATHERING_GAP;
}

uint64_t gathering_time_left(const Gathering *gathering, uint64_t now)
{
    return now < gathering->next_commit ? gathering->next_commit - now : 0;
}
