#include "net/handshake.h"

#include <nettle/sha1.h>
#include <sodium.h>
#include <strings.h>

#define ACCEPT_SUFFIX "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"

enum { KEY_LENGTH = 24 };

static bool header_is(const HttpRequest *request, const char *name, const char *wanted)
{
    const char *value = http_header(request, name);
    return value && strcasecmp(value, wanted) == 0;
}

bool handshake_accept(HttpRequest *request, HttpUpgraded *upgraded, Error *err)
{
    const char *key = http_header(request, "Sec-WebSocket-Key");
    if (!key || strlen(key) != KEY_LENGTH || !header_is(request, "Upgrade", "websocket") ||
        !header_is(request, "Sec-WebSocket-Version", "13"))
        return fail(err, ERR_INVALID, "This address takes only a WebSocket, of version 13.");

    uint8_t digest[SHA1_DIGEST_SIZE];
    struct sha1_ctx sha1;
    sha1_init(&sha1);
    sha1_update(&sha1, KEY_LENGTH, (const uint8_t *)key);
    sha1_update(&sha1, strlen(ACCEPT_SUFFIX), (const uint8_t *)ACCEPT_SUFFIX);
    sha1_digest(&sha1, sizeof digest, digest);

    char accept[sizeof digest * 2];
    sodium_bin2base64(accept, sizeof accept, digest, sizeof digest, sodium_base64_VARIANT_ORIGINAL);
    http_add_header(request, "Upgrade", "websocket");
    http_add_header(request, "Sec-WebSocket-Accept", accept);
    http_upgrade(request, upgraded);
    return true;
}
