/* Another process, such as `toybox user`, can end a session or ban its account without this one
 * hearing of it. So sockets have their sessions checked again, a few at a time. */
#pragma once

#include "host/host.h"

/* `tick` counts the calls. Dismisses, later, those whose turn it is and whose sessions are over. */
void lapses_tick(Host *host, int64_t tick);
