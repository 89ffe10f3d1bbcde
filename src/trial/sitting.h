/* A game played with no server: its log, its clock and its lasting store are in memory. Tests, the
 * terminal and simulations all play through this. */
#pragma once

#include "game/runner.h"

typedef struct Sitting Sitting;

/* Hears every answer but those that ask for an entry of the log. */
typedef void SittingListener(void *context, const Request *request, const Outcome *outcome);

typedef struct {
    Runner *runner; /* taken; it must answer before `submit` returns */
    int64_t seed;
    SittingListener *listener; /* may be NULL, as may the next */
    void (*before_request)(RequestKind kind);
    void *context;
    bool forgets_log; /* then nothing can be undone */
    bool unwatched;   /* as in a Request */
} SittingPlan;

Sitting *sitting_new(SittingPlan plan);
void sitting_free(Sitting *sitting); /* accepts NULL */

/* The outcome lasts until the next request. The time and the lasting store are filled in. */
const Outcome *sitting_ask(Sitting *sitting, Request request);

/* That of the last request. */
const Outcome *sitting_outcome(const Sitting *sitting);

/* Each of these is false when the game refused, and `err` then has all that an author is told. */
bool sitting_set_up(Sitting *sitting, const char *entry, const json_t *options, Error *err);
bool sitting_join(Sitting *sitting, const char *name, bool is_bot, Error *err); /* the next seat */
bool sitting_start(Sitting *sitting, Error *err); /* if it is gathering */
bool sitting_load(Sitting *sitting, Viewer seat, const char *name, Slice save, Error *err);

/* Whoever joins next is the host, playing a further seat. */
void sitting_give_host_next_seat(Sitting *sitting);

/* `action` is JSON, with any verb of the protocol but `load` and `continue`. Seat 0 is the host.
 * Any bots that the game then wants are seated. */
bool sitting_act(Sitting *sitting, Viewer seat, Slice action, Error *err);

/* Has the bot choose the seat's action, and takes it. */
bool sitting_let_bot_act(Sitting *sitting, Viewer seat, const char *bot, Error *err);

/* Lets time pass, and the game's timers fire. */
bool sitting_wait(Sitting *sitting, int64_t ms, Error *err);

/* Lets time pass until the game's next timer has fired; refuses if it has none. */
bool sitting_wait_for_timer(Sitting *sitting, Error *err);

/* The action that a bot last chose. */
const char *sitting_last_choice(Sitting *sitting);

/* The first of `seats` after `last`, going round, so that none of them is always the quickest. */
Viewer sitting_next_seat(Audience seats, Viewer last);
