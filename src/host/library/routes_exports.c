/* A library's items, going out as packs: in a zip, or to the workshop. */
#include <stdlib.h>

#include "exchange/pack_open.h"
#include "exchange/pack_write.h"
#include "host/library/library.h"
#include "host/routes.h"
#include "host/transfer.h"
#include "net/attachment.h"

typedef struct {
    Transfer transfer;
    int64_t id;
    json_t *item;
    Buffer placement;
    PackTaker *taker; /* of `pack`, when that is not to be downloaded */
    Pack *pack;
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
    pack_free(export->pack);
    free(export);
}

static bool send_file(Call *call)
{
    attachment_name(call->request, json_text_at(export_of(call)->item, "name"), PACK_ZIP_ENDING);
    return transfer_send(transfer_of(call));
}

static bool hand_over_pack(Call *call)
{
    Export *export = export_of(call);
    Pack *pack = export->pack;
    export->pack = NULL;
    return export->taker(call, pack, json_text_at(export->item, "name"));
}

static json_t *set_up_of(const Export *export)
{
    json_t *placement = json_parse_stored(buffer_slice(&export->placement));
    if (strcmp(json_text_at(export->item, "kind"), "setup") == 0)
        return placement;
    json_object_update_new(placement, json_pack("{si si}", "x", 0, "y", 0));
    return json_pack("{s[o]}", "pieces", placement);
}

static bool write_game(Export *export, const TabletopGame *game)
{
    Transfer *transfer = &export->transfer;
    Call *call = transfer->call;
    const PictureFolder *folder = &call->host->pictures;
    if (export->taker) {
        export->pack = pack_write_whole(game, folder, &call->error);
        return export->pack;
    }
    transfer->file = picture_folder_scratch(folder, &call->error);
    return transfer->file >= 0 && pack_write_zip(game, folder, &call->host->chores.cancelled,
                                                 transfer->file, &call->error);
}

static bool write_item(Transfer *transfer)
{
    Export *export = export_of(transfer->call);
    json_t *set_up = set_up_of(export);
    char *rules = memory_copy_text(json_text_at(set_up, "rules"));
    json_object_del(set_up, "rules");
    TabletopGame game = { json_text_at(export->item, "name"), set_up, slice_of(rules) };
    bool ok = write_game(export, &game);
    free(rules);
    json_decref(set_up);
    return ok;
}

static bool start_writing(Call *call)
{
    return transfer_work(transfer_of(call), write_item,
                         export_of(call)->taker ? hand_over_pack : send_file);
}

static bool read_item(Call *call, Db *db)
{
    Export *export = export_of(call);
    ItemRow row = { .id = export->id };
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

static bool begin(Call *call, int64_t item, PackTaker *taker)
{
    if (!host_count_read(call->host, call->me.id, &call->error))
        return false;
    Export *export = memory_new(sizeof *export);
    export->id = item;
    export->taker = taker;
    return transfer_begin(call, &export->transfer, free_export, find_item);
}

bool route_export_item(Call *call)
{
    return begin(call, call->id, NULL);
}

bool routes_make_pack_of_item(Call *call, PackTaker *then)
{
    int64_t item = 0;
    return json_need_int(call->body, "item", 1, JSON_SAFE_INT, &item, &call->error) &&
           begin(call, item, then);
}
