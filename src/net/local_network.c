#include "net/local_network.h"

#include <ifaddrs.h>
#include <net/if.h>

#include "base/memory.h"
#include "base/text.h"

typedef enum { LINK_SHARED, LINK_OTHER, LINK_USELESS } LinkKind;

static bool is_for_guests(const char *name)
{
    static const char *const prefixes[] = { "docker", "br-",   "podman", "cni",    "virbr",
                                            "lxcbr",  "lxdbr", "vmnet",  "vboxnet" };
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (text_starts_with(name, prefixes[i]))
            return true;
    }
    return false;
}

/* Writes the address too, unless it is useless. */
static LinkKind describe(const struct ifaddrs *link, char text[IP_TEXT_SIZE])
{
    if (!link->ifa_addr || link->ifa_addr->sa_family != AF_INET ||
        !(link->ifa_flags & IFF_RUNNING) || link->ifa_flags & IFF_LOOPBACK ||
        is_for_guests(link->ifa_name))
        return LINK_USELESS;
    Ip ip = ip_of_socket(link->ifa_addr);
    ip_write(&ip, text);
    bool self_assigned = text_starts_with(text, "169.254.");
    return link->ifa_flags & IFF_BROADCAST && !self_assigned ? LINK_SHARED : LINK_OTHER;
}

LocalAddresses local_network_addresses(void)
{
    LocalAddresses found = { 0 };
    struct ifaddrs *links = NULL;
    if (getifaddrs(&links) != 0)
        return found;
    for (LinkKind kind = LINK_SHARED; kind < LINK_USELESS; kind++) {
        for (const struct ifaddrs *link = links; link && found.count < LOCAL_ADDRESSES_MAX;
             link = link->ifa_next) {
            if (describe(link, found.texts[found.count]) == kind)
                found.count++;
        }
    }
    freeifaddrs(links);
    return found;
}
