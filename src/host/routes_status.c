/* What monitoring asks for. */
#include <inttypes.h>

#include "host/routes.h"
#include "host/workshop/workshop.h"

bool route_health(Call *call)
{
    if (!store_is_keeping_up(call->host->store, &call->error))
        return false;
    http_answer(call->request, 200, "text/plain", slice_of("ok\n"));
    return call_answered(call);
}

bool route_metrics(Call *call)
{
    const Host *host = call->host;
    const struct {
        const char *name;
        const char *type;
        const char *about;
        int64_t value;
    } metrics[] = {
        { "toybox_actions_total", "counter", "Entries added to tables' logs.", host->actions },
        { "toybox_sockets", "gauge", "Open WebSockets.", (int64_t)host->clients.count },
        { "toybox_people_online", "gauge", "Accounts with a socket.", (int64_t)host->users.count },
        { "toybox_tables_live", "gauge", "Tables in memory.", (int64_t)host->tables.count },
        { "toybox_drafts_live", "gauge", "Drafts in memory.",
          (int64_t)host->workshop->benches.count },
        { "toybox_rules_workers", "gauge", "Processes that run tables' rules.",
          rules_pool_workers(host->workers) },
    };
    Buffer text = { 0 };
    for (size_t i = 0; i < COUNT_OF(metrics); i++) {
        const char *name = metrics[i].name;
        buffer_printf(&text, "# HELP %s %s\n# TYPE %s %s\n%s %" PRId64 "\n", name, metrics[i].about,
                      name, metrics[i].type, name, metrics[i].value);
    }
    http_answer(call->request, 200, "text/plain; version=0.0.4", buffer_slice(&text));
    buffer_free(&text);
    return call_answered(call);
}
