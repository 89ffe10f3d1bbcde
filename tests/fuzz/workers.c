#include "workers.h"

#include "base/frames.h"
#include "fuzz.h"

void allow_leaks(void) __asm__("__lsan_disable");
void forbid_leaks(void) __asm__("__lsan_enable");

static WorkersJob *chosen_job;
static Slice chosen_output;

void workers_do(WorkersJob *job)
{
    chosen_job = job;
}

void workers_reply(Slice output)
{
    chosen_job = NULL;
    chosen_output = output;
}

static void do_job(const WorkerJob *job, Buffer *output)
{
    Buffer answer = { 0 };
    Error err;
    allow_leaks();
    bool ok = chosen_job(job, &answer, &err);
    forbid_leaks();
    frames_add_number(output, ok ? ERR_NONE : err.code);
    if (ok) {
        buffer_add_slice(output, buffer_slice(&answer));
    } else {
        require_reason(&err);
        frames_add(output, slice_of(err.message));
    }
    buffer_free(&answer);
}

WorkerEnd worker_run(const WorkerJob *job, Buffer *output)
{
    buffer_room(output, 1);
    if (chosen_job)
        do_job(job, output);
    else
        buffer_add_slice(output, chosen_output);
    return WORKER_FINISHED;
}

int worker_start(const char *const *arguments, pid_t *pid)
{
    return -1;
}

int worker_end(pid_t pid)
{
    return 0;
}
