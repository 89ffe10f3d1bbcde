#include "worker/asking.h"

#include <inttypes.h>

#include "base/frames.h"

static bool refuse_crashed(const char *what, Error *err)
{
    return fail(err, ERR_INVALID,
                "The %s reader stopped on that %s. It may be damaged, or too complex.", what, what);
}

static bool take_verdict(Buffer *output, const char *what, Error *err)
{
    Slice rest = buffer_slice(output);
    uint32_t code = 0;
    Slice message;
    if (!frames_take_number(&rest, &code))
        return refuse_crashed(what, err);
    if (code == ERR_NONE) {
        memmove(output->data, rest.data, rest.size);
        output->size = rest.size;
        return true;
    }
    if (!frames_take(&rest, &message))
        return refuse_crashed(what, err);
    bool is_refusal =
        code == ERR_INVALID || code == ERR_LIMIT || code == ERR_FORBIDDEN || code == ERR_CONFLICT;
    return fail(err, is_refusal ? (ErrorCode)code : ERR_FAULT, "%.*s", (int)message.size,
                message.data);
}

bool asking_run(const WorkerJob *job, const char *what, Buffer *result, Error *err)
{
    switch (worker_run(job, result)) {
    case WORKER_FINISHED:
        return take_verdict(result, what, err);
    case WORKER_MISSING:
        return fail(err, ERR_FAULT, "The server cannot start %s.", job->arguments[0]);
    case WORKER_TIMED_OUT:
        return fail(err, ERR_LIMIT, "A %s may take at most %" PRId64 " seconds to read.", what,
                    job->seconds);
    case WORKER_CANCELLED:
        return fail(err, ERR_UNAVAILABLE, "The server is stopping.");
    default:
        return refuse_crashed(what, err);
    }
}
