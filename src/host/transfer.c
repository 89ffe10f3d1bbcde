#include "host/transfer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* Somebody with transfers under way. They share one count of the quota, so that together they
 * cannot pass it. */
typedef struct Uploader {
    Host *host;
    int64_t account;
    int64_t transfers;
    bool is_room_known;
    _Atomic int64_t room;
} Uploader;

Transfer *transfer_of(const Call *call)
{
    return call->state;
}

static bool take_place(Transfer *transfer)
{
    Call *call = transfer->call;
    Host *host = call->host;
    Uploader *uploader = map_get(&host->uploaders, map_int_key(&call->me.id));
    if (uploader && uploader->transfers >= host->limits->transfers_per_person)
        return fail(&call->error, ERR_TOO_FAST,
                    "One person may send or fetch at most %" PRId64 " files at once.",
                    host->limits->transfers_per_person);
    if (host->transfers >= host->limits->transfers)
        return fail(&call->error, ERR_UNAVAILABLE,
                    "The server is at its limit of %" PRId64
                    " files at once. Try again in a moment.",
                    host->limits->transfers);
    if (!uploader) {
        uploader = memory_new(sizeof *uploader);
        uploader->host = host;
        uploader->account = call->me.id;
        map_put(&host->uploaders, map_int_key(&uploader->account), uploader);
    }
    host->transfers++;
    uploader->transfers++;
    transfer->uploader = uploader;
    return true;
}

static void leave_place(void *context)
{
    Uploader *uploader = context;
    Host *host = uploader->host;
    host->transfers--;
    if (--uploader->transfers > 0)
        return;
    map_remove(&host->uploaders, map_int_key(&uploader->account));
    free(uploader);
}

static void end(Call *call)
{
    Transfer *transfer = transfer_of(call);
    if (transfer->uploader)
        leave_place(transfer->uploader);
    if (transfer->file >= 0)
        close(transfer->file);
    transfer->release(transfer);
}

static bool read_quota(Call *call, Db *db)
{
    Transfer *transfer = transfer_of(call);
    transfer->quota = pictures_quota(db, call->me.id, call->host->limits->library_bytes);
    transfer->used_bytes = pictures_total_cost(db, call->me.id, transfer->quota);
    return true;
}

static bool note_quota(Call *call)
{
    Transfer *transfer = transfer_of(call);
    Uploader *uploader = transfer->uploader;
    if (!uploader->is_room_known)
        uploader->room = transfer->quota - transfer->used_bytes;
    uploader->is_room_known = true;
    return transfer->then(call);
}

bool transfer_begin(Call *call, Transfer *transfer, void (*release)(Transfer *), CallStep *then)
{
    *transfer = (Transfer){ .call = call, .file = -1, .then = then, .release = release };
    call->state = transfer;
    call->release = end;
    return take_place(transfer) && call_store(call, read_quota, note_quota);
}

static bool check_receipt(HttpReceipt receipt, bool is_enough, Error *err)
{
    switch (receipt) {
    case HTTP_RECEIVED:
        return is_enough || fail(err, ERR_INVALID, "That file is empty.");
    case HTTP_UNWRITTEN:
        return picture_folder_refuse(err);
    case HTTP_CUT_SHORT:
        return fail(err, ERR_INVALID, "That file did not all arrive.");
    default:
        return false; /* transfer_receive has worded this one */
    }
}

static void received(void *context, HttpReceipt receipt, size_t size)
{
    Transfer *transfer = context;
    transfer->size = size;
    call_resume(transfer->call,
                check_receipt(receipt, size > 0 || transfer->may_be_empty, &transfer->call->error));
}

bool transfer_receive(Transfer *transfer, const char *what, int64_t bytes_max, CallStep *then)
{
    Call *call = transfer->call;
    const PictureFolder *folder = &call->host->pictures;
    /* Left in place for `received`, in case the body does not say its length beforehand. */
    error_set(&call->error, ERR_LIMIT, "%s may be at most %" PRId64 " bytes.", what, bytes_max);
    int64_t declared = http_declared_size(call->request);
    if (declared > bytes_max || !picture_folder_has_room(folder, declared, &call->error))
        return false;
    transfer->file = picture_folder_scratch(folder, &call->error);
    if (transfer->file < 0)
        return false;
    http_receive(call->request, transfer->file, (size_t)bytes_max, received, transfer);
    return call_wait(call, then);
}

/* Lets go of the file here too, since freeing a large one takes too long for the loop. */
static bool work_on_body(Transfer *transfer)
{
    void *data = mmap(NULL, transfer->size, PROT_READ, MAP_PRIVATE, transfer->file, 0);
    if (data == MAP_FAILED)
        return fail(&transfer->call->error, ERR_UNAVAILABLE, "The server is short of memory.");
    transfer->body = (Slice){ data, transfer->size };
    bool ok = transfer->work(transfer);
    transfer->body = (Slice){ 0 };
    munmap(data, transfer->size);
    close(transfer->file);
    transfer->file = -1;
    transfer->size = 0;
    return ok;
}

static void do_work(Chore *chore)
{
    Transfer *transfer = OWNER_OF(chore, Transfer, chore);
    Call *call = transfer->call;
    if (atomic_load(&call->host->chores.cancelled))
        transfer->worked = fail(&call->error, ERR_UNAVAILABLE, "The server is stopping.");
    else
        transfer->worked = transfer->size > 0 ? work_on_body(transfer) : transfer->work(transfer);
}

static void work_done(Chore *chore)
{
    Transfer *transfer = OWNER_OF(chore, Transfer, chore);
    call_resume(transfer->call, transfer->worked);
}

bool transfer_work(Transfer *transfer, TransferWork *work, CallStep *then)
{
    Call *call = transfer->call;
    transfer->work = work;
    transfer->chore = (Chore){ .owner = call->me.id, .work = do_work, .done = work_done };
    chores_add(&call->host->chores, &transfer->chore);
    return call_wait(call, then);
}

bool transfer_send(Transfer *transfer)
{
    Call *call = transfer->call;
    /* The file takes up the disk for as long as the client takes to read it. */
    http_when_ended(call->request, leave_place, transfer->uploader);
    http_add_header(call->request, "Cache-Control", "no-store");
    http_answer_file(call->request, 200, "application/octet-stream", transfer->file,
                     (size_t)lseek(transfer->file, 0, SEEK_END));
    transfer->uploader = NULL;
    transfer->file = -1;
    return call_answered(call);
}

Media transfer_media(const Transfer *transfer)
{
    Host *host = transfer->call->host;
    return (Media){ host->limits, &host->chores.cancelled };
}

static bool refuse_past_quota(Call *call)
{
    return fail(&call->error, ERR_LIMIT,
                "There is no room for that: one person's pictures may take at most %" PRId64
                " bytes.",
                transfer_of(call)->quota);
}

bool transfer_may_keep_pictures(Transfer *transfer)
{
    return transfer->uploader->room >= PICTURE_COST_MIN || refuse_past_quota(transfer->call);
}

static bool take_room(Uploader *uploader, int64_t cost)
{
    int64_t room = uploader->room;
    while (room >= cost) {
        if (atomic_compare_exchange_weak(&uploader->room, &room, room - cost))
            return true;
    }
    return cost == 0;
}

bool transfer_keep_pictures(Transfer *transfer, const Pictures *pictures)
{
    Call *call = transfer->call;
    const PictureFolder *folder = &call->host->pictures;
    int64_t cost = 0;
    for (size_t i = 0; i < pictures->count; i++) {
        if (!picture_folder_has(folder, pictures->items[i].name))
            cost += pictures_cost(&pictures->items[i]);
    }
    if (!take_room(transfer->uploader, cost))
        return refuse_past_quota(call);
    if (picture_folder_has_room(folder, cost, &call->error) &&
        picture_folder_add(folder, pictures, &call->error))
        return true;
    transfer->uploader->room += cost;
    return false;
}
