/* A place among rows, so that a long reading can be spread over many of the store's jobs. */
#pragma once

#include "pack/pack_path.h"
#include "store/db.h"

/* Zero is the beginning. */
typedef struct {
    int64_t number;
    char text[PACK_PATH_BYTES_MAX + 1];
} Cursor;

/* What a query is ordered by. Its first two columns are always a row's number and its text. */
typedef enum {
    KEY_NUMBER, /* is ?1 */
    KEY_TEXT,   /* is ?1 */
    KEY_BOTH,   /* the number is ?1 and the text ?2 */
} KeyKind;

/* Reads on from `cursor`, which must not change meanwhile. Unless `account` is 0, it is the value
 * after the key's. */
Rows *cursor_query(Db *db, const char *sql, KeyKind key, const Cursor *cursor, int64_t account);

bool cursor_is_at(const Cursor *cursor, Rows *row);
void cursor_move_to(Cursor *cursor, Rows *row);
