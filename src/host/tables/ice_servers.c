#include "host/tables/ice_servers.h"

#include <inttypes.h>
#include <nettle/hmac.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum {
    PASSWORD_SECONDS = 3600,
    PASSWORD_SIZE = sodium_base64_ENCODED_LEN(SHA1_DIGEST_SIZE, sodium_base64_VARIANT_ORIGINAL),
};

static json_t *list_urls(const SettingList *list)
{
    json_t *urls = json_array();
    for (size_t i = 0; i < list->count; i++)
        json_array_append_new(urls, json_string(list->items[i]));
    return urls;
}

/* As coturn's `use-auth-secret` expects. */
static void sign(const char *secret, const char *username, char password[PASSWORD_SIZE])
{
    struct hmac_sha1_ctx hmac;
    uint8_t digest[SHA1_DIGEST_SIZE];
    hmac_sha1_set_key(&hmac, strlen(secret), (const uint8_t *)secret);
    hmac_sha1_update(&hmac, strlen(username), (const uint8_t *)username);
    hmac_sha1_digest(&hmac, sizeof digest, digest);
    sodium_bin2base64(password, PASSWORD_SIZE, digest, sizeof digest,
                      sodium_base64_VARIANT_ORIGINAL);
}

json_t *ice_servers_for(const Settings *settings, int64_t account, int64_t now)
{
    json_t *servers = json_array();
    if (settings->stun.count > 0)
        json_array_append_new(servers, json_pack("{so}", "urls", list_urls(&settings->stun)));
    if (settings->turn.count > 0) {
        char username[48];
        char password[PASSWORD_SIZE];
        snprintf(username, sizeof username, "%" PRId64 ":%" PRId64, now / 1000 + PASSWORD_SECONDS,
                 account);
        sign(settings->turn_secret, username, password);
        json_array_append_new(servers, json_pack("{so ss ss}", "urls", list_urls(&settings->turn),
                                                 "username", username, "credential", password));
    }
    return servers;
}
