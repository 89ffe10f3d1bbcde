#include "store/chat.h"

#include "store/unused_pictures.h"

int64_t chat_add(Db *db, const ChatAddress *address, const json_t *line)
{
    Buffer body = { 0 };
    json_write(&body, line);
    unused_pictures_spare(db, buffer_slice(&body));
    bool whisper = address->recipient != 0;
    int64_t id =
        db_run(db,
               "INSERT INTO chat (room, sender, recipient, time, body)"
               " VALUES (?1, ?2, ?3, ?4, ?5) RETURNING id",
               VALUES(whisper ? SQL_NULL : sql_int(address->room), sql_int(address->sender),
                      whisper ? sql_int(address->recipient) : SQL_NULL, sql_int(address->time),
                      sql_slice(buffer_slice(&body))));
    buffer_free(&body);
    return id;
}

/* Each source is cut to the page first, so that the cost does not grow with the history. */
#define LATEST(condition)                                                                          \
    "SELECT * FROM (SELECT id, time, room, body FROM chat WHERE " condition " AND id < ?4"         \
    " ORDER BY id DESC LIMIT ?5) AS latest"
#define IN_ROOM LATEST("room = ?1")
#define SENT LATEST("sender = ?2 AND recipient IS NOT NULL")
#define RECEIVED LATEST("recipient = ?2")

json_t *chat_read(Db *db, ChatPage *page)
{
    Rows *rows =
        db_query(db,
                 "SELECT id, body FROM (" IN_ROOM " UNION " SENT " UNION " RECEIVED ") AS lines"
                 " WHERE room IS NOT NULL OR time >= ?3 ORDER BY id DESC LIMIT ?5",
                 VALUES(sql_int(page->room), sql_int(page->reader), sql_int(page->whispers_since),
                        sql_int(page->before), sql_int(page->most_lines + 1)));
    json_t *lines = json_array();
    size_t bytes = 0;
    while ((page->more = db_next(rows))) {
        if (bytes >= page->most_bytes || (int64_t)json_array_size(lines) == page->most_lines)
            break;
        bytes += db_slice(rows, 1).size;
        json_t *line = json_parse_stored(db_slice(rows, 1));
        json_object_set_new(line, "id", json_integer(db_int(rows, 0)));
        json_array_insert_new(lines, 0, line);
    }
    return lines;
}
