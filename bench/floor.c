/* The least that any server could do for a move: read a WebSocket frame, and copy it to the four
 * sockets of its room, writing to each once a turn of the loop. It has no handshake, parsing, rules
 * or disk. Sockets form rooms in the order that they connect. It prints its port, and ends when
 * its standard input does. */
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

enum {
    ROOM_SIZE = 4,
    PEERS_MAX = 4096,
    BUFFER_SIZE = 4096,
    /* Frames are short enough to need no extended length. */
    HEADER_SIZE = 2,
    MASK_SIZE = 4,
    LISTENER = PEERS_MAX,
    STANDARD_INPUT,
};

typedef struct {
    int socket;
    size_t in_size;
    size_t out_size;
    uint8_t in[BUFFER_SIZE];
    uint8_t out[BUFFER_SIZE];
} Peer;

static Peer peers[PEERS_MAX];
static uint32_t peer_count;

static void watch(int poller, int fd, uint32_t id)
{
    struct epoll_event event = { .events = EPOLLIN, .data.u32 = id };
    epoll_ctl(poller, EPOLL_CTL_ADD, fd, &event);
}

static void flush(Peer *peer)
{
    if (peer->out_size > 0)
        send(peer->socket, peer->out, peer->out_size, MSG_NOSIGNAL);
    peer->out_size = 0;
}

static void relay(Peer *room, uint8_t *frame, size_t size)
{
    uint8_t *payload = frame + HEADER_SIZE + MASK_SIZE;
    for (size_t i = 0; i < size; i++)
        payload[i] ^= frame[HEADER_SIZE + i % MASK_SIZE];
    for (Peer *peer = room; peer < room + ROOM_SIZE; peer++) {
        if (peer->out_size + HEADER_SIZE + size > BUFFER_SIZE)
            flush(peer);
        peer->out[peer->out_size++] = frame[0];
        peer->out[peer->out_size++] = (uint8_t)size;
        memcpy(peer->out + peer->out_size, payload, size);
        peer->out_size += size;
    }
}

static void serve(uint32_t id)
{
    Peer *peer = &peers[id];
    Peer *room = &peers[id - id % ROOM_SIZE];
    ssize_t got = recv(peer->socket, peer->in + peer->in_size, BUFFER_SIZE - peer->in_size, 0);
    if (got <= 0) {
        close(peer->socket);
        return;
    }
    peer->in_size += (size_t)got;
    size_t at = 0;
    while (at + HEADER_SIZE <= peer->in_size) {
        size_t size = peer->in[at + 1] & 0x7f;
        if (at + HEADER_SIZE + MASK_SIZE + size > peer->in_size)
            break;
        relay(room, peer->in + at, size);
        at += HEADER_SIZE + MASK_SIZE + size;
    }
    peer->in_size -= at;
    memmove(peer->in, peer->in + at, peer->in_size);
    for (int i = 0; i < ROOM_SIZE; i++)
        flush(&room[i]);
}

static void accept_peer(int poller, int listener)
{
    int yes = 1;
    int socket = accept(listener, NULL, NULL);
    if (socket < 0 || peer_count == PEERS_MAX)
        exit(1);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    peers[peer_count].socket = socket;
    watch(poller, socket, peer_count++);
}

int main(void)
{
    struct sockaddr_in address = { .sin_family = AF_INET,
                                   .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(listener, (struct sockaddr *)&address, size) || listen(listener, SOMAXCONN) ||
        getsockname(listener, (struct sockaddr *)&address, &size))
        return 1;
    printf("%d\n", ntohs(address.sin_port));
    fflush(stdout);

    int poller = epoll_create1(0);
    watch(poller, listener, LISTENER);
    watch(poller, STDIN_FILENO, STANDARD_INPUT);
    for (struct epoll_event events[1024];;) {
        int count = epoll_wait(poller, events, sizeof events / sizeof *events, -1);
        for (int i = 0; i < count; i++) {
            if (events[i].data.u32 == STANDARD_INPUT)
                return 0;
            if (events[i].data.u32 == LISTENER)
                accept_peer(poller, listener);
            else
                serve(events[i].data.u32);
        }
    }
}
