/* Chat in the lobby and at tables. A line is sent once it is on disk. */
#pragma once

#include "host/messages.h"

/* chat.c */
MessageHandler chat_history;

/* Posts what a client typed, with its dice rolled. With `to` it is a whisper: to the account
 * `@name`, to the person `~name` in this room, or to whichever of those a bare name means. */
bool chat_post(Message *message, const char *kind, const char *to, const char *text, Error *err);

/* Rolls dice that only the client's own person sees, and tells their table that they did. */
bool chat_roll_in_secret(Message *message, const char *dice, Error *err);

/* Posts a line from the server at a table: `about`'s name, then the text. */
void chat_announce(Table *table, const Account *about, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* chat_commands.c */
MessageHandler chat_receive;

/* chat_dice.c: the protocol's list of `ChatPart`, with each roll in square brackets made.
 * NULL, with `err` filled, when a roll has to be refused. */
json_t *chat_parts(const char *text, Rng *rng, const Limits *limits, Error *err);
