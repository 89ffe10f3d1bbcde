/* The addresses of git repositories, read strictly enough that git cannot read them otherwise. */
#pragma once

#include "base/error.h"

enum { GIT_URL_BYTES_MAX = 1000 };

typedef struct {
    char host[256]; /* an IPv6 address is without its brackets */
    char port[sizeof "65535"];
} GitUrl;

/* Takes https, and with `allows_plain` http too. */
bool git_url_read(const char *text, bool allows_plain, GitUrl *url, Error *err);
