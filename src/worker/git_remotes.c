#include "worker/git_remotes.h"

#include <ctype.h>
#include <sodium.h>
#include <stdlib.h>
#include <strings.h>

#include "base/buffer.h"
#include "pack/line_file.h"
#include "worker/git_url.h"

#define SPACES " \t"

static void add_decoded(Buffer *out, const char *at, const char *end)
{
    for (; at < end; at++) {
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            buffer_add_char(out, (char)strtol((char[]){ at[1], at[2], '\0' }, NULL, 16));
            at += 2;
        } else {
            buffer_add_char(out, *at);
        }
    }
}

static char *encode_credentials(const char *start, const char *end)
{
    Buffer plain = { 0 };
    add_decoded(&plain, start, end);
    if (start < end && !memchr(start, ':', (size_t)(end - start)))
        buffer_add_char(&plain, ':');
    size_t size = sodium_base64_encoded_len(plain.size, sodium_base64_VARIANT_ORIGINAL);
    char *encoded = memory_new(size);
    sodium_bin2base64(encoded, size, (const uint8_t *)buffer_text(&plain), plain.size,
                      sodium_base64_VARIANT_ORIGINAL);
    buffer_free(&plain);
    return encoded;
}

static Remote part_credentials(const char *repository, const char *address)
{
    const char *scheme_end = strstr(address, "://");
    const char *start = scheme_end ? scheme_end + strlen("://") : address;
    const char *sign = memrchr(start, '@', strcspn(start, "/"));
    Buffer url = { 0 };
    buffer_printf(&url, "%.*s%s", (int)(start - address), address, sign ? sign + 1 : start);
    Remote remote = { memory_copy_text(repository), memory_copy_text(buffer_text(&url)),
                      encode_credentials(start, sign ? sign : start) };
    buffer_free(&url);
    return remote;
}

/* Returns what is wrong with the line, or NULL. */
static const char *add_remote(char *line, Remotes *remotes)
{
    char *rest = NULL;
    const char *repository = strtok_r(line, SPACES, &rest);
    if (!repository || repository[0] == '#')
        return NULL;
    const char *address = strtok_r(NULL, SPACES, &rest);
    const char *more = address ? strtok_r(NULL, SPACES, &rest) : NULL;
    if (!address || (more && more[0] != '#'))
        return "a line must be a repository's address, a space, and the address to push to";
    Error unsaid;
    if (!git_url_read(repository, true, &(GitUrl){ 0 }, &unsaid))
        return "the first address must be as for Add a game, such as https://example.org/dice.git";
    if (git_remotes_find(remotes, repository))
        return "that repository is on an earlier line";
    Remote remote = part_credentials(repository, address);
    array_push(remotes, remote);
    if (!git_url_read(remote.url, true, &(GitUrl){ 0 }, &unsaid))
        return "the second address must be such as https://NAME:PASSWORD@example.org/dice.git, "
               "with %2F for a slash in the password";
    return NULL;
}

static bool read_line(char *line, void *remotes, Error *err)
{
    const char *problem = add_remote(line, remotes);
    return !problem || fail(err, ERR_INVALID, "%s", problem);
}

bool git_remotes_read(const char *path, Remotes *remotes, Error *err)
{
    return line_file_read(path, read_line, remotes, err);
}

void git_remotes_free(Remotes *remotes)
{
    for (size_t i = 0; i < remotes->count; i++) {
        free(remotes->items[i].repository);
        free(remotes->items[i].url);
        free(remotes->items[i].credentials);
    }
    free(remotes->items);
    *remotes = (Remotes){ 0 };
}

static size_t stem_length(const char *url)
{
    size_t length = strlen(url);
    size_t ending = strlen(".git");
    while (length > 0 && url[length - 1] == '/')
        length--;
    return length > ending && memcmp(url + length - ending, ".git", ending) == 0 ? length - ending
                                                                                 : length;
}

const Remote *git_remotes_find(const Remotes *remotes, const char *repository)
{
    size_t length = stem_length(repository);
    for (size_t i = 0; i < remotes->count; i++) {
        const char *listed = remotes->items[i].repository;
        if (stem_length(listed) == length && strncasecmp(listed, repository, length) == 0)
            return &remotes->items[i];
    }
    return NULL;
}
