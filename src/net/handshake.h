/* The HTTP request that opens a WebSocket (RFC 6455, section 4.2). */
#pragma once

#include "net/http.h"

/* Answers the request with an upgrade. On false it is not a handshake and is left unanswered. */
bool handshake_accept(HttpRequest *request, HttpUpgraded *upgraded, Error *err);
