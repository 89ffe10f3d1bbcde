/* A draft's files with their text, read in parts so that no table's move waits long behind them. */
#include <stdlib.h>

#include "base/text.h"
#include "base/writer.h"
#include "host/workshop/workshop.h"

typedef struct {
    Buffer text;
    size_t settled; /* how much of that came from batches that are done */
    DraftCursor cursor;
    DraftCursor next;
    bool has_more;
} Reading;

static void free_reading(Call *call)
{
    Reading *reading = call->state;
    buffer_free(&reading->text);
    free(reading);
}

static void write_head(const DraftRow *draft, Buffer *text)
{
    json_t *card = workshop_describe(draft);
    writer_begin(text);
    writer_key(text, "draft");
    json_write(text, card);
    writer_int(text, "revision", draft->revision);
    writer_list(text, "files");
    json_decref(card);
}

static bool read_part(Call *call, Db *db)
{
    Reading *reading = call->state;
    DraftRow draft;
    if (!workshop_find_draft(call, db, &draft))
        return false;
    drafts_note_shown(db, draft.id);
    reading->text.size = reading->settled;
    if (reading->settled == 0)
        write_head(&draft, &reading->text);
    reading->next = reading->cursor;
    reading->has_more = drafts_write_files(db, draft.id, &reading->next, &reading->text);
    return true;
}

static bool read_on(Call *call)
{
    Reading *reading = call->state;
    reading->settled = reading->text.size;
    reading->cursor = reading->next;
    if (reading->has_more)
        return call_store(call, read_part, read_on);
    writer_end_list(&reading->text);
    writer_end(&reading->text);
    buffer_free(&call->written);
    call->written = reading->text;
    reading->text = (Buffer){ 0 };
    return true;
}

bool route_draft_files(Call *call)
{
    Reading *reading = call->state = memory_new(sizeof *reading);
    call->release = free_reading;
    reading->cursor.since = -1;
    const char *since = http_argument(call->request, "since");
    if (since && (!text_to_int(since, &reading->cursor.since) || reading->cursor.since < 0))
        return fail(&call->error, ERR_INVALID, "\"since\" must be a revision, from 0.");
    return host_count_read(call->host, call->me.id, &call->error) &&
           call_store(call, read_part, read_on);
}
