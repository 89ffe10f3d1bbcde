/* The whole server. */
#pragma once

#include "host/settings.h"

/* Serves until SIGINT or SIGTERM. False, with the cause in `err`, when it cannot start. */
bool server_run(const Settings *settings, Error *err);
