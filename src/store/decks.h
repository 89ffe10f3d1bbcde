/* Decks made from spreadsheets, and their versions. docs/decks.md describes them. */
#pragma once

#include "store/db.h"

/* A revision is what a table needs of a version, as JSON: {"owner":ACCOUNT,"name","version",
 * "deck":LOOK,"cards":[{"look":LOOK,"count":N,"since":V}]}, top card first. V is the version in
 * which the card came or its count last rose. Cards with no copies are left out. A face that looks
 * the same in two versions has the same address in both. */

/* Replaces `revision` with the latest. False unless there is a version above `after`. */
bool decks_latest(Db *db, const char *code, int64_t after, Buffer *revision);

/* Likewise for any version. False unless the deck is the account's and has it. */
bool decks_revision(Db *db, int64_t account, const char *code, int64_t version, Buffer *revision);
