#include "host/host.h"

#include <inttypes.h>

int64_t host_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void host_init_throttles(Host *host)
{
    const Limits *limits = host->limits;
    const Rate rates[THROTTLES] = {
        [THROTTLE_ATTEMPTS] = rate_per_minute(limits->attempts_per_minute),
        [THROTTLE_SIGN_UPS] = rate_per_minute(limits->sign_ups_per_minute),
        [THROTTLE_CHAT] = rate_per_minute(limits->chat_lines_per_minute),
        [THROTTLE_CHECKS] = rate_per_minute(CHECKS_PER_MINUTE),
        [THROTTLE_PUBLISHING] = rate_per_minute(limits->publishes_per_minute),
        [THROTTLE_READS] = rate_per_second(limits->reads_per_second),
    };
    for (ThrottleKind kind = 0; kind < THROTTLES; kind++)
        throttle_init(&host->throttles[kind], rates[kind]);
}

bool host_take(Host *host, ThrottleKind kind, Slice key)
{
    return throttle_take(&host->throttles[kind], key, host_clock(host));
}

bool host_count_read(Host *host, int64_t account, Error *err)
{
    return host_take(host, THROTTLE_READS, map_int_key(&account)) ||
           fail(err, ERR_TOO_FAST, "Too many requests: the limit is %" PRId64 " a second.",
                host->limits->reads_per_second);
}
