/* How a host who has opened localhost can be reached by friends. */
#include <strings.h>

#include "host/routes.h"
#include "net/local_network.h"

static bool names_this_machine(const char *authority)
{
    Ip ip;
    size_t length = strcspn(authority, ":");
    return (length == strlen("localhost") && strncasecmp(authority, "localhost", length) == 0) ||
           slice_equal((Slice){ authority, length }, slice_of("0.0.0.0")) ||
           (ip_read(slice_of(authority), &ip) && ip_is_loopback(&ip));
}

/* Anybody else has an address that works already, and is told nothing of the network. */
static bool is_at_this_machine(const HttpRequest *request)
{
    const char *authority = http_header(request, "Host");
    return http_is_local(request) && authority && names_this_machine(authority);
}

bool route_network(Call *call)
{
    const Listener *listener = call->host->listener;
    bool here = is_at_this_machine(call->request);
    LocalAddresses found =
        here && listener->is_everywhere ? local_network_addresses() : (LocalAddresses){ 0 };
    json_t *origins = json_array();
    for (size_t i = 0; i < found.count; i++)
        json_array_append_new(origins,
                              json_sprintf("http://%s:%s", found.texts[i], listener->port));
    call->answer =
        json_pack("{so sb}", "origins", origins, "shut", here && !listener->is_everywhere);
    return true;
}
