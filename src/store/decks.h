/* Decks made from spreadsheets, and their versions. docs/decks.md describes them. */
#pragma once

#include "store/db.h"

/* A revision is what a table needs of a version, as JSON: {"owner":ACCOUNT,"name","version",
 * "deck":LOOK,"cards":[{"look":LOOK,"count":N,"since":V}]}, top card first. V is the version in
 * which the card came or its count last rose. Cards with no copies are left out. A face that looks
 * the same in two versions has the same address in both. */

/* Replaces `revision` with the latest. False unless there is a version above `after`, and its owner
 * plays at or hosts the table. */
bool decks_latest(Db *db, int64_t table, const char *code, int64_t after, Buffer *revision);

/* Likewise for any version. False unless the deck is the account's and has it. */
bool decks_revision(Db *db, int64_t account, const char *code, int64_t version, Buffer *revision);

typedef struct {
    const char *code;
    int64_t account;
    int64_t version; /* the latest */
    int64_t item;    /* 0 once that has been deleted */
} DeckRow;

/* Each text is a JSON object with keys. Only the latest version's notes are kept. */
typedef struct {
    int64_t time;
    int64_t bytes;
    Slice summary, revision, body, notes;
} DeckVersion;

/* Fills in the rest of the row. False unless the account has a deck with the code. */
bool decks_find(Db *db, DeckRow *deck);

/* Each replaces `out`, and is false if there is no such thing. */
bool decks_read_body(Db *db, const char *code, int64_t version, Buffer *out);
bool decks_read_notes(Db *db, const char *code, Buffer *out);

/* Adds the deck too, if it is new. */
void decks_add_version(Db *db, const DeckRow *deck, const DeckVersion *version);
void decks_remove(Db *db, const char *code);

int64_t decks_total_bytes(Db *db, int64_t account);

/* These write the keys "decks" and "versions" of an open JSON object, newest first. */
void decks_write_list(Db *db, int64_t account, Buffer *out);
void decks_write_versions(Db *db, const char *code, Buffer *out);

/* Writes a body or a summary as the value of `key`, with the key "item" added. */
void decks_write_with_item(const char *key, Slice object, int64_t item, Buffer *out);
