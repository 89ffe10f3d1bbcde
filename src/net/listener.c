#include "net/listener.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"

#define DEFAULT_HOST "127.0.0.1"
#define DEFAULT_PORT "8080"

enum {
    HOST_SIZE = 256,
    PORT_MAX = 65535,
};

static bool split_address(const char *address, char *host, const char **port, Error *err)
{
    int64_t number = 0;
    const char *colon = strrchr(address, ':');
    if (text_to_int(address, &number)) {
        text_copy(host, HOST_SIZE, DEFAULT_HOST);
        *port = address;
    } else {
        bool has_port = colon && !strchr(colon, ']');
        int length = (int)(has_port ? (size_t)(colon - address) : strlen(address));
        int bracket = length > 1 && address[0] == '[' && address[length - 1] == ']';
        snprintf(host, HOST_SIZE, "%.*s", length - 2 * bracket, address + bracket);
        *port = has_port ? colon + 1 : DEFAULT_PORT;
    }
    if (!*host || !text_to_int(*port, &number) || number < 0 || number > PORT_MAX)
        return fail(err, ERR_INVALID, "'%s' is not an address such as 127.0.0.1:8080", address);
    return true;
}

static int listen_on(const struct addrinfo *where)
{
    int fd = socket(where->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0)
        return -1;
    int yes = 1;
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (bind(fd, where->ai_addr, where->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0)
        return fd;
    int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

static void describe(Listener *listener)
{
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    char host[64] = "";
    getsockname(listener->socket, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, listener->port,
                sizeof listener->port, NI_NUMERICHOST | NI_NUMERICSERV);
    listener->is_everywhere = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
    if (listener->is_everywhere)
        text_copy(host, sizeof host, "localhost");
    snprintf(listener->url, sizeof listener->url,
             strchr(host, ':') ? "http://[%s]:%s" : "http://%s:%s", host, listener->port);
}

bool listener_open(Listener *listener, const char *address, Error *err)
{
    char host[HOST_SIZE];
    const char *port = NULL;
    if (!split_address(address, host, &port, err))
        return false;
    struct addrinfo hints = { .ai_socktype = SOCK_STREAM, .ai_flags = AI_PASSIVE | AI_NUMERICSERV };
    struct addrinfo *found = NULL;
    int problem = getaddrinfo(host, port, &hints, &found);
    if (problem)
        return fail(err, ERR_NOT_FOUND, "cannot listen on %s: %s", address, gai_strerror(problem));

    listener->socket = listen_on(found);
    int cause = errno;
    freeaddrinfo(found);
    if (listener->socket < 0 && cause == EADDRINUSE)
        return fail(err, ERR_CONFLICT,
                    "cannot listen on %s: port %s is already in use; choose another with --listen",
                    address, port);
    if (listener->socket < 0)
        return fail(err, ERR_UNAVAILABLE, "cannot listen on %s: %s", address, strerror(cause));
    describe(listener);
    return true;
}
