/* The routes about one file of a draft. */
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "base/text.h"
#include "host/library/picture_fetching.h"
#include "host/transfer.h"
#include "host/workshop/workshop.h"
#include "net/attachment.h"

/* What disks allow in one part of a path. */
enum { NAME_BYTES_MAX = 255 };

static bool has_long_name(const char *path)
{
    size_t length = 0;
    for (; *path && length <= NAME_BYTES_MAX; path++)
        length = *path == '/' ? 0 : length + 1;
    return length > NAME_BYTES_MAX;
}

/* A draft holds only what would come back from its own folder or zip. */
static bool check_path(const char *path, Error *err)
{
    if (!path || !path[0])
        return fail(err, ERR_INVALID, "A file needs a \"path\".");
    if (strlen(path) > PACK_PATH_BYTES_MAX || has_long_name(path))
        return fail(err, ERR_INVALID, "A path may have %d bytes, and each name in it %d.",
                    PACK_PATH_BYTES_MAX, NAME_BYTES_MAX);
    if (!text_is_valid(path, strlen(path)) || !pack_path_is_safe(path) || text_ends_with(path, "/"))
        return fail(err, ERR_INVALID,
                    "A path is names with a / between them, inside the game, as maps/island.json.");
    return (path[0] != '.' && !strstr(path, "/.")) ||
           fail(err, ERR_INVALID, "A name cannot begin with a dot, since packs leave those out.");
}

static bool read_revision(Call *call, const char *key, int64_t *revision)
{
    const char *text = http_argument(call->request, key);
    return (text && text_to_int(text, revision) && *revision >= 0) ||
           fail(&call->error, ERR_INVALID, "\"%s\" must be a revision, from 0.", key);
}

typedef struct {
    Transfer transfer; /* only for a file that comes in */
    DraftChange change;
    int64_t revision;
    char picture[PICTURE_NAME_SIZE];
    Buffer bytes;
} Filing;

static Filing *filing_of(const Call *call)
{
    return OWNER_OF(call->state, Filing, transfer);
}

static void free_filing(Transfer *transfer)
{
    Filing *filing = OWNER_OF(transfer, Filing, transfer);
    buffer_free(&filing->bytes);
    free(filing);
}

static void release(Call *call)
{
    free_filing(call->state);
}

static Filing *begin(Call *call, const char *path)
{
    Filing *filing = memory_new(sizeof *filing);
    filing->change = (DraftChange){ .path = path, .time = call->now };
    call->state = &filing->transfer;
    call->release = release;
    return filing;
}

static bool read_file(Call *call, Db *db)
{
    Filing *filing = filing_of(call);
    DraftRow draft;
    buffer_clear(&filing->bytes);
    return workshop_find_draft(call, db, &draft) &&
           (drafts_read_file(db, draft.id, filing->change.path, filing->revision, &filing->bytes) ||
            fail(&call->error, ERR_NOT_FOUND, "The draft had no such file then."));
}

/* Always as bytes to keep, so that no browser shows a page or a drawing from a draft as ours. */
static bool send_file(Call *call)
{
    const Filing *filing = filing_of(call);
    const char *slash = strrchr(filing->change.path, '/');
    attachment_name(call->request, slash ? slash + 1 : filing->change.path, "");
    http_add_header(call->request, "Cache-Control", "no-store");
    http_answer(call->request, 200, "application/octet-stream", buffer_slice(&filing->bytes));
    return call_answered(call);
}

bool route_read_draft_file(Call *call)
{
    Filing *filing = begin(call, http_argument(call->request, "path"));
    return check_path(filing->change.path, &call->error) &&
           read_revision(call, "revision", &filing->revision) &&
           call_store(call, read_file, send_file);
}

static bool change(Call *call, Db *db, const Slice *bytes)
{
    DraftChange wanted = filing_of(call)->change;
    wanted.bytes = bytes;
    DraftRow draft;
    int64_t revision = 0;
    if (!workshop_find_draft(call, db, &draft) ||
        !drafts_change(db, &draft, &wanted, call->host->limits, &revision, &call->error))
        return false;
    call->answer = json_pack("{sI}", "revision", (json_int_t)revision);
    return true;
}

static bool delete_file(Call *call, Db *db)
{
    return change(call, db, NULL);
}

bool route_delete_draft_file(Call *call)
{
    Filing *filing = begin(call, http_argument(call->request, "path"));
    return check_path(filing->change.path, &call->error) &&
           read_revision(call, "base", &filing->change.base) && call_store(call, delete_file, NULL);
}

/* This is on the store's thread so that a save waits for nobody's upload or import. */
static bool change_to_file(Call *call, Db *db, int fd)
{
    Buffer data = { 0 };
    bool ok = (lseek(fd, 0, SEEK_SET) == 0 && files_read(fd, &data)) ||
              fail(&call->error, ERR_UNAVAILABLE, "The server could not read that file.");
    Slice bytes = { buffer_text(&data), data.size };
    ok = ok && change(call, db, &bytes);
    buffer_free(&data);
    return ok;
}

static bool write_file(Call *call, Db *db)
{
    return change_to_file(call, db, transfer_of(call)->file);
}

static bool store_file(Call *call)
{
    return call_store(call, write_file, NULL);
}

static bool receive_file(Call *call)
{
    transfer_of(call)->may_be_empty = true;
    return transfer_receive(transfer_of(call), "A draft's file",
                            call->host->limits->draft_file_bytes, store_file);
}

bool route_write_draft_file(Call *call)
{
    Filing *filing = begin(call, http_argument(call->request, "path"));
    return check_path(filing->change.path, &call->error) &&
           read_revision(call, "base", &filing->change.base) &&
           transfer_begin(call, &filing->transfer, free_filing, receive_file);
}

static bool copy_picture(Call *call, Db *db)
{
    const Filing *filing = filing_of(call);
    DraftRow draft;
    if (!workshop_find_draft(call, db, &draft))
        return false;
    if (drafts_read_file(db, draft.id, filing->change.path, draft.revision, NULL))
        return fail(&call->error, ERR_CONFLICT, "The draft has a file \"%.200s\" already.",
                    filing->change.path);
    size_t size = 0;
    int fd = picture_folder_read_cached(&call->host->pictures, filing->picture, &size);
    if (fd < 0)
        return fail(&call->error, ERR_NOT_FOUND, "There is no such picture.");
    bool ok = change_to_file(call, db, fd);
    close(fd);
    return ok;
}

static bool store_picture(Call *call, const char *name)
{
    return call_store(call, copy_picture, NULL);
}

/* A picture's address is its secret, so whoever has that may copy it. */
bool route_add_draft_picture(Call *call)
{
    Filing *filing = begin(call, json_text_at(call->body, "path"));
    const char *address = NULL;
    if (!check_path(filing->change.path, &call->error) ||
        !json_need_text(call->body, "picture", &address, &call->error))
        return false;
    if (!text_starts_with(address, PICTURES_PATH) ||
        !pictures_read_name(slice_of(address + strlen(PICTURES_PATH)), filing->picture))
        return fail(&call->error, ERR_NOT_FOUND, "There is no such picture.");
    return picture_fetch(call, filing->picture, store_picture);
}
