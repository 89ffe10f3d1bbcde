/* The part of a person's export that is the tables they host: the log as their seat is shown it,
 * the chat, and the list of saves. A save itself shows every hand, so it is left out. */
#pragma once

#include "store/log.h"
#include "store/own_data.h"

typedef enum { PART_NEXT_TABLE, PART_LOG, PART_CHAT } TablePart;

/* Zero is the beginning. */
typedef struct {
    TablePart part;
    TableRow table;
    MemberRow member;
    int64_t before; /* a seq, or a line's id */
    bool begun;     /* the part's list has an item */
} TablesPlace;

/* As own_data_read_some. */
bool export_tables_read_some(Db *db, Log *log, int64_t account, TablesPlace *place,
                             OwnFiles *files);
