/* The proxies whose word is taken for who a client is. */
#pragma once

#include "base/memory.h"
#include "net/ip.h"

/* Zero trusts nobody. The owner frees `items`. */
typedef ARRAY(IpRange) Proxies;

bool proxies_include(const Proxies *proxies, const Ip *ip);

/* Who sent a request that came from `peer` with the list `forwarded_for`. Each proxy adds its own
 * peer at the right, so the list is believed from there for as long as it names trusted ones. */
Ip proxies_find_client(const Proxies *proxies, Ip peer, Slice forwarded_for);
