/* The part of a call that blocks. */
#include <stdlib.h>

#include "host/workshop/workshop.h"

enum { ERRANDS_PER_PERSON = 16 };

typedef struct Errand {
    Chore chore;
    LIST_ENTRY(Errand) in_list;
    const atomic_bool *cancelled;
    Call *call;
    CallStep *work;
    bool worked;
} Errand;

static void run(Chore *chore)
{
    Errand *errand = OWNER_OF(chore, Errand, chore);
    errand->worked = atomic_load(errand->cancelled)
                         ? fail(&errand->call->error, ERR_UNAVAILABLE, "The server is stopping.")
                         : errand->work(errand->call);
}

static void ran(Chore *chore)
{
    Errand *errand = OWNER_OF(chore, Errand, chore);
    LIST_REMOVE(errand, in_list);
    errand->call->host->games->work--;
    call_resume(errand->call, errand->worked);
    free(errand);
}

bool workshop_run_errand(Call *call, ErrandKind kind, CallStep *work, CallStep *then)
{
    Workshop *workshop = call->host->workshop;
    int mine = 0;
    Errand *errand = NULL;
    LIST_FOREACH(errand, &workshop->errands, in_list) {
        mine += errand->chore.owner == call->me.id;
    }
    if (mine >= ERRANDS_PER_PERSON)
        return fail(
            &call->error, ERR_TOO_FAST,
            "The workshop is still busy with what you asked before. Try again in a moment.");
    Chores *chores = &workshop->chores[kind];
    errand = memory_new(sizeof *errand);
    *errand = (Errand){ { call->me.id, run, ran }, .cancelled = &chores->cancelled, call, work };
    LIST_INSERT_HEAD(&workshop->errands, errand, in_list);
    call->host->games->work++;
    chores_add(chores, &errand->chore);
    return call_wait(call, then);
}
