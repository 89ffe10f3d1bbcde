#include "host/chores.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/logbook.h"
#include "base/memory.h"

/* Each may have a worker with two threads and a gigabyte or two. */
enum { RUNNING_MAX = 2 };

static void run(void *argument)
{
    Chore *chore = argument;
    chore->work(chore);
    atomic_store(&chore->finished, true);
    uv_async_send(&chore->chores->wake);
}

static bool has_one_running(const Chores *chores, int64_t owner)
{
    const Chore *chore = NULL;
    TAILQ_FOREACH(chore, &chores->running, in_list) {
        if (chore->owner == owner)
            return true;
    }
    return false;
}

static Chore *choose_next(const Chores *chores)
{
    Chore *chore = NULL;
    TAILQ_FOREACH(chore, &chores->waiting, in_list) {
        if (!has_one_running(chores, chore->owner))
            return chore;
    }
    return TAILQ_FIRST(&chores->waiting);
}

static void start_waiting(Chores *chores)
{
    while (chores->running_count < RUNNING_MAX && !TAILQ_EMPTY(&chores->waiting)) {
        Chore *chore = choose_next(chores);
        TAILQ_REMOVE(&chores->waiting, chore, in_list);
        TAILQ_INSERT_TAIL(&chores->running, chore, in_list);
        chores->running_count++;
        if (uv_thread_create(&chore->thread, run, chore) != 0) {
            logbook_note(LEVEL_ERROR, "thread_not_started");
            abort();
        }
    }
}

static void collect_finished(uv_async_t *wake)
{
    Chores *chores = OWNER_OF(wake, Chores, wake);
    for (Chore *chore = TAILQ_FIRST(&chores->running), *next; chore; chore = next) {
        next = TAILQ_NEXT(chore, in_list);
        if (!atomic_load(&chore->finished))
            continue;
        uv_thread_join(&chore->thread);
        TAILQ_REMOVE(&chores->running, chore, in_list);
        chores->running_count--;
        chore->done(chore);
    }
    start_waiting(chores);
}

void chores_start(Chores *chores, uv_loop_t *loop)
{
    TAILQ_INIT(&chores->waiting);
    TAILQ_INIT(&chores->running);
    uv_async_init(loop, &chores->wake, collect_finished);
}

void chores_stop(Chores *chores)
{
    uv_close((uv_handle_t *)&chores->wake, NULL);
}

void chores_add(Chores *chores, Chore *chore)
{
    chore->chores = chores;
    atomic_store(&chore->finished, false);
    TAILQ_INSERT_TAIL(&chores->waiting, chore, in_list);
    start_waiting(chores);
}

bool chores_withdraw(Chore *chore)
{
    const Chore *waiting = NULL;
    TAILQ_FOREACH(waiting, &chore->chores->waiting, in_list) {
        if (waiting == chore) {
            TAILQ_REMOVE(&chore->chores->waiting, chore, in_list);
            return true;
        }
    }
    return false;
}
