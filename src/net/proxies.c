#include "net/proxies.h"

bool proxies_include(const Proxies *proxies, const Ip *ip)
{
    for (size_t i = 0; i < proxies->count; i++) {
        if (ip_range_holds(&proxies->items[i], ip))
            return true;
    }
    return false;
}

Ip proxies_find_client(const Proxies *proxies, Ip peer, Slice forwarded_for)
{
    const char *list = forwarded_for.data;
    for (size_t end = forwarded_for.size; end > 0 && proxies_include(proxies, &peer);) {
        const char *comma = memrchr(list, ',', end);
        size_t start = comma ? (size_t)(comma + 1 - list) : 0;
        Ip earlier;
        if (!ip_read((Slice){ list + start, end - start }, &earlier))
            break;
        peer = earlier;
        end = comma ? start - 1 : 0;
    }
    return peer;
}
