#include "worker/git_url.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Each returns what follows its part, or NULL. */
static const char *read_host(const char *text, GitUrl *url)
{
    bool bracketed = *text == '[';
    text += bracketed;
    size_t length = strspn(text, bracketed ? DIGITS "abcdefABCDEF:." : DIGITS LETTERS ".-_");
    if (length == 0 || length >= sizeof url->host || text[length - 1] == '.' ||
        (bracketed && (text[length] != ']' || !memchr(text, ':', length))))
        return NULL;
    snprintf(url->host, sizeof url->host, "%.*s", (int)length, text);
    return text + length + bracketed;
}

static const char *read_port(const char *text, GitUrl *url)
{
    if (*text != ':')
        return text;
    size_t length = strspn(++text, DIGITS);
    if (length == 0 || length >= sizeof url->port || *text == '0')
        return NULL;
    snprintf(url->port, sizeof url->port, "%.*s", (int)length, text);
    return text + length;
}

bool git_url_read(const char *text, bool allows_plain, GitUrl *url, Error *err)
{
    bool plain = text_starts_with(text, "http://");
    if (!plain && !text_starts_with(text, "https://"))
        return fail(err, ERR_INVALID, "A repository's address must begin with https://.");
    if (plain && !allows_plain)
        return fail(err, ERR_FORBIDDEN, "This server fetches only with https://, and not http://.");
    const char *authority = strstr(text, "://") + strlen("://");
    if (memchr(authority, '@', strcspn(authority, "/")))
        return fail(err, ERR_INVALID,
                    "Leave out the name and password: only public repositories can be added.");
    text_copy(url->port, sizeof url->port, plain ? "80" : "443");
    const char *rest = read_host(authority, url);
    rest = rest ? read_port(rest, url) : NULL;
    bool ok = rest && *rest == '/' && strlen(text) <= GIT_URL_BYTES_MAX &&
              !rest[strspn(rest, DIGITS LETTERS "/.-_~%+@")];
    return ok ||
           fail(err, ERR_INVALID,
                "That is not a repository's address, such as https://example.org/ann/dice.git.");
}
