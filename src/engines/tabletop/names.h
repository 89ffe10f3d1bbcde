/* The ids of a tabletop's records, and the keys of its items. */
#pragma once

#include "base/buffer.h"

#define TABLE_RECORD "table"
#define NOTES_RECORD "notes"
#define MASTERS_RECORD "masters"

/* Each of these is followed by a number. */
enum {
    PIECE_RECORD = 'r',
    HAND_RECORD = 'h', /* also its key */
    FOG_RECORD = 'f',  /* likewise */
    SCENE_RECORD = 's',
    LOOKERS_RECORD = 'o',
    VISIT_RECORD = 'v',
    PIECE_KEY = 'p',
};

typedef struct {
    char text[INT_TEXT_SIZE + 1];
} Name;

Name name_of(char letter, int64_t number);

/* For people, when nobody is known to have the seat. */
Name name_of_seat(int seat);

/* False unless `text` is exactly what name_of gives for this letter. */
bool name_read(const char *text, char letter, int64_t *number);
