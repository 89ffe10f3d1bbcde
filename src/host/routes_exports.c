/* A library's items, going out as zip packs. */
#include <stdlib.h>

#include "exchange/pack_open.h"
#include "exchange/pack_write.h"
#include "host/library.h"
#include "host/routes.h"
#include "host/transfer.h"
#include "net/attachment.h"

typedef struct {
    Transfer transfer;
    json_t *item;
    Buffer placement;
} Export;

static Export *export_of(const Call *call)
{
    return OWNER_OF(transfer_of(call), Export, transfer);
}

static void free_export(Transfer *transfer)
{
    Export *export = OWNER_OF(transfer, Export, transfer);
    json_decref(export->item);
    buffer_free(&export->placement);
    free(export);
}

static bool send_file(Call *call)
{
    attachment_name(call->request, json_text_at(export_of(call)->item, "name"), PACK_ZIP_ENDING);
    return transfer_send(transfer_of(call));
}

static json_t *set_up_of(const Export *export)
{
    json_t *placement = json_parse_stored(buffer_slice(&export->placement));
    if (strcmp(json_text_at(export->item, "kind"), "setup") == 0)
        return placement;
    json_object_update_new(placement, json_pack("{si si}", "x", 0, "y", 0));
    return json_pack("{s[o]}", "pieces", placement);
}

static bool write_file(Transfer *transfer)
{
    Call *call = transfer->call;
    const Export *export = export_of(call);
    const PictureFolder *folder = &call->host->pictures;
    json_t *set_up = set_up_of(export);
    char *rules = memory_copy_text(json_text_at(set_up, "rules"));
    json_object_del(set_up, "rules");
    TabletopGame game = { json_text_at(export->item, "name"), set_up, slice_of(rules) };
    transfer->file = picture_folder_scratch(folder, &call->error);
    bool ok = transfer->file >= 0 && pack_write_zip(&game, folder, &call->host->chores.cancelled,
                                                    transfer->file, &call->error);
    free(rules);
    json_decref(set_up);
    return ok;
}

static bool start_writing(Call *call)
{
    return transfer_work(transfer_of(call), write_file, send_file);
}

static bool read_item(Call *call, Db *db)
{
    Export *export = export_of(call);
    ItemRow row = { .id = call->id };
    if (!items_read_usable(db, call->me.id, &row))
        return fail(&call->error, ERR_NOT_FOUND, NO_SUCH_ITEM);
    json_decref(export->item);
    export->item = json_parse_stored(row.body);
    buffer_clear(&export->placement);
    buffer_add_slice(&export->placement, row.placement);
    return true;
}

static bool find_item(Call *call)
{
    return call_store(call, read_item, start_writing);
}

bool route_export_item(Call *call)
{
    if (!host_count_read(call->host, call->me.id, &call->error))
        return false;
    Export *export = memory_new(sizeof *export);
    return transfer_begin(call, &export->transfer, free_export, find_item);
}
