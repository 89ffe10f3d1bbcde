/* What clients send over their sockets. messages.c has the table that dispatches it. */
#pragma once

#include "host/client.h"

typedef struct {
    Client *client;
    json_t *body;
    Slice text; /* the body as it was sent */
    Reply reply;
    bool deferred;
} Message;

/* On false the client is sent `err`. On true it is sent `done`, unless the handler deferred. */
typedef bool MessageHandler(Message *message, Error *err);

/* Takes on the duty of answering. */
static inline Reply message_defer(Message *message)
{
    message->deferred = true;
    return message->reply;
}

/* `unusable` is why there is no text, or NULL. */
void messages_receive(Client *client, Slice text, const Error *unusable);

/* hello.c */
MessageHandler hello_receive;
void hello_dismiss_silent(Host *host);
