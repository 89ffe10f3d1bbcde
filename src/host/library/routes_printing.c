/* A library item on paper, or as sheets for Tabletop Simulator. */
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "host/routes.h"
#include "host/transfer.h"
#include "net/attachment.h"
#include "store/decks.h"
#include "store/items.h"
#include "worker/print_item.h"

enum { LOCATION_CHARS_MAX = 500 };

typedef struct {
    Transfer transfer;
    PrintOrder order;

    /* What the order borrows. */
    char *location;
    json_t *item;
    Buffer placement;
    Buffer earlier;
} Printing;

static Printing *printing_of(const Call *call)
{
    return OWNER_OF(transfer_of(call), Printing, transfer);
}

static void free_printing(Transfer *transfer)
{
    Printing *printing = OWNER_OF(transfer, Printing, transfer);
    json_decref(printing->item);
    buffer_free(&printing->placement);
    buffer_free(&printing->earlier);
    free(printing->location);
    free(printing);
}

static bool read_stored_picture(const void *folder, const char *address, Buffer *bytes)
{
    Slice asked = slice_of(address + strlen(PICTURES_PATH));
    char name[PICTURE_NAME_SIZE];
    size_t size = 0;
    int fd = pictures_read_name(asked, name) ? picture_folder_read(folder, name, &size) : -1;
    if (fd < 0)
        return false;
    bool ok = files_read(fd, bytes);
    close(fd);
    return ok;
}

static bool keep_file(Transfer *transfer, const Buffer *bytes, Error *err)
{
    const PictureFolder *folder = &transfer->call->host->pictures;
    if (!picture_folder_has_room(folder, (int64_t)bytes->size, err))
        return false;
    transfer->file = picture_folder_scratch(folder, err);
    return transfer->file >= 0 &&
           (files_write(transfer->file, buffer_slice(bytes)) || picture_folder_refuse(err));
}

static bool work(Transfer *transfer)
{
    Call *call = transfer->call;
    const PrintOrder *order = &printing_of(call)->order;
    Press press = { transfer_media(transfer), call->host->settings->share, read_stored_picture,
                    &call->host->pictures };
    if (order->product == PRODUCT_PLAN)
        return print_item(&press, order, &call->written, &call->error);
    Buffer file = { 0 };
    bool ok =
        print_item(&press, order, &file, &call->error) && keep_file(transfer, &file, &call->error);
    buffer_free(&file);
    return ok;
}

static bool send_file(Call *call)
{
    const PrintOrder *order = &printing_of(call)->order;
    attachment_name(call->request, order->name,
                    order->product == PRODUCT_PDF ? ".pdf" : "-sheets.zip");
    return transfer_send(transfer_of(call));
}

static bool start_work(Call *call)
{
    Printing *printing = printing_of(call);
    PrintOrder *order = &printing->order;
    order->location = printing->location ? printing->location : "";
    order->standard = call->host->catalog->standard;
    order->name = json_text_at(printing->item, "name");
    order->placement = buffer_slice(&printing->placement);
    order->earlier = buffer_slice(&printing->earlier);
    return transfer_work(transfer_of(call), work,
                         order->product == PRODUCT_PLAN ? NULL : send_file);
}

static bool read_item(Call *call, Db *db)
{
    Printing *printing = printing_of(call);
    PrintOrder *order = &printing->order;
    ItemRow row = { .id = call->id };
    if (!items_read_usable(db, call->me.id, &row))
        return fail(&call->error, ERR_NOT_FOUND, "There is no such item.");
    json_decref(printing->item);
    printing->item = json_parse_stored(row.body);
    buffer_clear(&printing->placement);
    buffer_add_slice(&printing->placement, row.placement);
    const char *code = json_text_at(printing->item, "deck");
    order->has_versions = *code && row.owner == call->me.id;
    if (order->since == 0)
        return true;
    if (!order->has_versions)
        return fail(&call->error, ERR_INVALID, "Only a spreadsheet deck of yours has versions.");
    return decks_revision(db, call->me.id, code, order->since, &printing->earlier) ||
           fail(&call->error, ERR_NOT_FOUND, "This deck has no version %" PRId64 ".", order->since);
}

static bool read_request(Call *call)
{
    Printing *printing = printing_of(call);
    PrintOrder *order = &printing->order;
    Error *err = &call->error;
    return paper_read_options(&order->options, call->body, err) &&
           json_may_int(call->body, "since", 1, JSON_SAFE_INT, &order->since, err) &&
           json_may_line(call->body, "location", LOCATION_CHARS_MAX, &printing->location, err) &&
           call_store(call, read_item, start_work);
}

static bool begin(Call *call, PrintProduct product)
{
    if (!host_count_read(call->host, call->me.id, &call->error))
        return false;
    Printing *printing = memory_new(sizeof *printing);
    printing->order.product = product;
    return transfer_begin(call, &printing->transfer, free_printing, read_request);
}

bool route_print_item(Call *call)
{
    return begin(call, PRODUCT_PDF);
}

bool route_plan_printing(Call *call)
{
    return begin(call, PRODUCT_PLAN);
}

bool route_export_sheets(Call *call)
{
    return begin(call, PRODUCT_SHEETS);
}
