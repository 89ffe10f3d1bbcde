/* Chat lines. A line is stored as it was sent, less its id. */
#pragma once

#include "base/json.h"
#include "store/db.h"

typedef struct {
    int64_t room; /* a table's id, or 0 for the lobby */
    int64_t sender;
    int64_t recipient; /* not 0 for a whisper, which belongs to no room */
    int64_t time;
} ChatAddress;

/* Returns the line's id. */
int64_t chat_add(Db *db, const ChatAddress *address, const json_t *line);

typedef struct {
    int64_t room;
    int64_t reader;
    int64_t whispers_since; /* a time */
    int64_t before;         /* an id */
    int64_t most_lines;
    size_t most_bytes; /* passed by one line at most */
    bool more;         /* set by reading */
} ChatPage;

/* The room's lines and the reader's whispers, oldest first. The caller releases the list. */
json_t *chat_read(Db *db, ChatPage *page);
