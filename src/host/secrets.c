#include "host/secrets.h"

#include <sodium.h>
#include <stdlib.h>

#include "base/text.h"

enum { HASHES_WAITING_MAX = 64 };

void secrets_random(char *text, size_t size)
{
    static const char letters[] = "abcdefghijkmnpqrstuvwxyz23456789";
    for (size_t i = 0; i + 1 < size; i++)
        text[i] = letters[randombytes_uniform(sizeof letters - 1)];
    text[size - 1] = '\0';
}

static void hash_to_hex(Slice text, const char *key, char *hex, size_t hex_size)
{
    uint8_t hash[DIGEST_SIZE / 2];
    size_t size = hex_size / 2;
    crypto_generichash(hash, size, (const uint8_t *)text.data, text.size, (const uint8_t *)key,
                       strlen(key));
    sodium_bin2hex(hex, hex_size, hash, size);
}

void secrets_hash_token(const char *token, char digest[DIGEST_SIZE])
{
    hash_to_hex(slice_of(token), "", digest, DIGEST_SIZE);
}

void secrets_invitation(const TableRow *table, Invitation kind, char token[TOKEN_SIZE])
{
    const char *const purposes[] = { "play", "watch", table->passphrase };
    hash_to_hex(slice_of(purposes[kind]), table->secret, token, TOKEN_SIZE);
}

Invitation secrets_check_invitation(const TableRow *table, const char *token)
{
    if (strlen(token) != TOKEN_SIZE - 1)
        return INVITATION_NONE;
    Invitation last = table->passphrase[0] ? INVITATION_PASSPHRASE : INVITATION_WATCH;
    for (Invitation kind = 0; kind <= last; kind++) {
        char right[TOKEN_SIZE];
        secrets_invitation(table, kind, right);
        if (sodium_memcmp(token, right, TOKEN_SIZE) == 0)
            return kind;
    }
    return INVITATION_NONE;
}

/* The costs are fixed here rather than taken from the library, since changing them would lose
 * every stored passphrase. */
static int hash_passphrase(Hashing *hashing)
{
    const unsigned passes = 2;
    const size_t memory = (size_t)64 << 20;
    uint8_t salt[crypto_pwhash_SALTBYTES];
    uint8_t digest[DIGEST_SIZE / 2];
    const char *site_salt = hashing->host->salt;
    crypto_generichash(salt, sizeof salt, (const uint8_t *)site_salt, strlen(site_salt), NULL, 0);
    int result = crypto_pwhash(digest, sizeof digest, hashing->text, strlen(hashing->text), salt,
                               passes, memory, crypto_pwhash_ALG_ARGON2ID13);
    sodium_bin2hex(hashing->hash, sizeof hashing->hash, digest, sizeof digest);
    return result;
}

bool secrets_check_new_password(const char *password, Error *err)
{
    size_t length = text_length(password);
    return (length >= PASSWORD_CHARS_MIN && length <= PASSWORD_CHARS_MAX) ||
           fail(err, ERR_INVALID, "A password needs %d to %d characters.", PASSWORD_CHARS_MIN,
                PASSWORD_CHARS_MAX);
}

bool secrets_hash_password(const char *password, char hash[PASSWORD_HASH_SIZE])
{
    return crypto_pwhash_str_alg(
               hash, password, strlen(password), crypto_pwhash_OPSLIMIT_INTERACTIVE,
               crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) == 0;
}

static void work(uv_work_t *request)
{
    Hashing *hashing = OWNER_OF(request, Hashing, work);
    size_t size = strlen(hashing->text);
    if (hashing->kind == CHECK_PASSWORD)
        hashing->matched = crypto_pwhash_str_verify(hashing->hash, hashing->text, size) == 0;
    else if (hashing->kind == HASH_PASSPHRASE)
        hashing->failed = hash_passphrase(hashing) != 0;
    else
        hashing->failed = !secrets_hash_password(hashing->text, hashing->hash);
}

static void finish(uv_work_t *request, int status)
{
    Hashing *hashing = OWNER_OF(request, Hashing, work);
    sodium_memzero(hashing->text, strlen(hashing->text));
    free(hashing->text);
    hashing->host->hashes_waiting--;
    hashing->done(hashing);
}

bool secrets_hash(Host *host, Hashing *hashing, HashKind kind, const char *text,
                  void (*done)(Hashing *), Error *err)
{
    if (host->hashes_waiting == HASHES_WAITING_MAX)
        return fail(err, ERR_UNAVAILABLE, "The server is busy. Try again in a moment.");
    host->hashes_waiting++;
    hashing->host = host;
    hashing->kind = kind;
    hashing->done = done;
    /* Keyboards differ in how they compose accents, and a passphrase is often passed on by voice.
     */
    hashing->text = kind == HASH_PASSPHRASE ? text_key(text) : text_compatible(text);
    uv_queue_work(host->loop, &hashing->work, work, finish);
    return true;
}
