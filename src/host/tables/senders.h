/* The last numbered action that took effect from each client, so that a retry counts once. */
#pragma once

#include "base/json.h"
#include "base/memory.h"

typedef struct {
    int64_t account;
    int64_t client;
    int64_t n;
} Numbered;

/* Zero is empty. The one that acted last is at the end. */
typedef ARRAY(Numbered) Senders;

/* 0 for a client that is not known. */
int64_t senders_last(const Senders *senders, int64_t account, int64_t client);

/* Forgets the account's oldest client when it has too many. */
void senders_note(Senders *senders, Numbered action);

void senders_write(const Senders *senders, Buffer *out);

/* Replaces the list. Empty text is an empty list. */
bool senders_read(Senders *senders, Slice text);
