#include "host/library/picture_fetching.h"

#include <stdlib.h>

#include "base/text.h"

/* Each has a connection that waits for it, which bounds how many there are. */
typedef struct {
    Chore chore;
    Call *call;
    char name[PICTURE_NAME_SIZE];
    PictureStep *then;
    bool ok;
} Fetch;

static void fetch(Chore *chore)
{
    Fetch *wanted = OWNER_OF(chore, Fetch, chore);
    Call *call = wanted->call;
    wanted->ok = picture_folder_cache(&call->host->pictures, wanted->name, &call->error);
}

static bool go_on(Call *call)
{
    const Fetch *wanted = call->fetch;
    return wanted->then(call, wanted->name);
}

static void fetched(Chore *chore)
{
    Fetch *wanted = OWNER_OF(chore, Fetch, chore);
    call_resume(wanted->call, wanted->ok);
    free(wanted);
}

bool picture_fetch(Call *call, const char *name, PictureStep *then)
{
    const PictureFolder *folder = &call->host->pictures;
    if (!folder->vault || picture_folder_has_cached(folder, name))
        return then(call, name);
    Fetch *wanted = call->fetch = memory_new(sizeof *wanted);
    *wanted = (Fetch){ .chore = { .work = fetch, .done = fetched }, .call = call, .then = then };
    text_copy(wanted->name, sizeof wanted->name, name);
    chores_add(&call->host->picture_fetches, &wanted->chore);
    return call_wait(call, go_on);
}
