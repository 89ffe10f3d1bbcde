/* Tokens, invitations and password hashes. */
#pragma once

#include "host/host.h"

enum { TOKEN_SIZE = 33 };

/* Random text, safe in an address or a cookie, filling `size` bytes with its NUL. */
void secrets_random(char *text, size_t size);

/* What is stored for a session, so that a copy of the database signs nobody in. */
void secrets_hash_token(const char *token, char digest[DIGEST_SIZE]);

typedef enum {
    INVITATION_PLAY,
    INVITATION_WATCH,
    INVITATION_PASSPHRASE, /* given for typing the passphrase; void once that changes */
    INVITATION_NONE,
} Invitation;

void secrets_invitation(const TableRow *table, Invitation kind, char token[TOKEN_SIZE]);
Invitation secrets_check_invitation(const TableRow *table, const char *token);

enum {
    PASSWORD_CHARS_MIN = 8,
    PASSWORD_CHARS_MAX = 1024,
};

bool secrets_check_new_password(const char *password, Error *err);

/* Blocks. `password` has been through text_compatible. False for want of memory. */
bool secrets_hash_password(const char *password, char hash[PASSWORD_HASH_SIZE]);

typedef enum {
    HASH_PASSWORD,   /* sets `hash` */
    CHECK_PASSWORD,  /* against `hash`; sets `matched` */
    HASH_PASSPHRASE, /* sets `hash`, always the same for one site and text */
} HashKind;

/* Argon2id takes a tenth of a second and 64 MB, so it runs on other threads. */
typedef struct Hashing Hashing;
struct Hashing {
    char hash[PASSWORD_HASH_SIZE];
    bool matched;
    bool failed; /* for want of memory */

    uv_work_t work;
    Host *host;
    HashKind kind;
    char *text;
    void (*done)(Hashing *hashing);
};

/* Calls `done` later, on the loop. Refuses when too many are waiting. */
bool secrets_hash(Host *host, Hashing *hashing, HashKind kind, const char *text,
                  void (*done)(Hashing *), Error *err);
