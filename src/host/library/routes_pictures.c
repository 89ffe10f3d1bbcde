#include <stdlib.h>

#include "base/text.h"
#include "base/writer.h"
#include "host/library/picture_fetching.h"
#include "host/routes.h"
#include "host/transfer.h"

typedef struct {
    Transfer transfer;
    int64_t page;
    bool with_tiles;
    Converted converted;
    Pictures pictures; /* a name for each converted file */
} Upload;

static Upload *upload_of(const Call *call)
{
    return OWNER_OF(transfer_of(call), Upload, transfer);
}

static void free_upload(Transfer *transfer)
{
    Upload *upload = OWNER_OF(transfer, Upload, transfer);
    media_free_converted(&upload->converted);
    free(upload->pictures.items);
    free(upload);
}

static json_t *address_of(const Upload *upload, size_t index)
{
    return json_sprintf(PICTURES_PATH "%s", upload->pictures.items[index].name);
}

static json_t *describe(const Upload *upload)
{
    const Converted *converted = &upload->converted;
    json_t *picture =
        json_pack("{so so sI sI sI}", "image", address_of(upload, CONVERTED_IMAGE), "thumbnail",
                  address_of(upload, CONVERTED_THUMBNAIL), "width", (json_int_t)converted->width,
                  "height", (json_int_t)converted->height, "pages", (json_int_t)converted->pages);
    if (converted->columns == 0)
        return picture;
    json_t *images = json_array();
    for (size_t i = CONVERTED_FIRST_TILE; i < upload->pictures.count; i++)
        json_array_append_new(images, address_of(upload, i));
    json_object_set_new(
        picture, "tiles",
        json_pack("{sI so}", "columns", (json_int_t)converted->columns, "images", images));
    return picture;
}

static bool note_upload(Call *call, Db *db)
{
    const Upload *upload = upload_of(call);
    pictures_add(db, call->me.id, &upload->pictures, true, call->now);
    pictures_note_whole(db, call->me.id, upload->pictures.items[CONVERTED_IMAGE].name, call->now);
    call->answer = json_pack("{so}", "picture", describe(upload));
    return true;
}

static bool store_upload(Call *call)
{
    return call_store(call, note_upload, NULL);
}

static bool convert(Transfer *transfer)
{
    Call *call = transfer->call;
    Upload *upload = upload_of(call);
    if (!media_convert_page(transfer_media(transfer), transfer->body, upload->page,
                            upload->with_tiles, &upload->converted, &call->error))
        return false;
    for (size_t i = 0; i < upload->converted.files.count; i++)
        array_push(&upload->pictures, (Picture){ .bytes = upload->converted.files.items[i] });
    /* Pages of one file must not share their salts. */
    Slice source = upload->page > 1 ? buffer_slice(&upload->converted.bytes) : transfer->body;
    pictures_name(&upload->pictures, call->host->salt, call->me.id, source);
    return transfer_keep_pictures(transfer, &upload->pictures);
}

static bool start_converting(Call *call)
{
    return transfer_work(transfer_of(call), convert, store_upload);
}

static bool receive(Call *call)
{
    Transfer *transfer = transfer_of(call);
    return transfer_may_keep_pictures(transfer) &&
           transfer_receive(transfer, "A picture", call->host->limits->picture_bytes,
                            start_converting);
}

bool route_upload_picture(Call *call)
{
    const char *asked = http_argument(call->request, "page");
    int64_t page = 1;
    if (asked && (!text_to_int(asked, &page) || page < 1))
        return fail(&call->error, ERR_INVALID, "\"page\" must be a whole number, from 1.");
    Upload *upload = memory_new(sizeof *upload);
    upload->page = page;
    upload->with_tiles = http_has_argument(call->request, "tiles");
    return transfer_begin(call, &upload->transfer, free_upload, receive);
}

static bool fetch_and_convert(Transfer *transfer)
{
    Call *call = transfer->call;
    char *url = text_tidy(json_text_at(call->body, "url"));
    Fetched file = { url };
    Buffer storage = { 0 };
    bool ok = fetch_all(transfer_media(transfer), call->host->settings->fetching, &file, 1,
                        &storage, &call->error) &&
              (file.error.code == ERR_NONE ||
               fail(&call->error, file.error.code, "%s", file.error.message));
    transfer->body = file.bytes;
    ok = ok && convert(transfer);
    transfer->body = (Slice){ 0 };
    buffer_free(&storage);
    free(url);
    return ok;
}

static bool start_fetching(Call *call)
{
    Transfer *transfer = transfer_of(call);
    return transfer_may_keep_pictures(transfer) &&
           transfer_work(transfer, fetch_and_convert, store_upload);
}

bool route_fetch_picture(Call *call)
{
    const char *url = NULL;
    bool with_tiles = false;
    if (!json_need_text(call->body, "url", &url, &call->error) ||
        !json_may_bool(call->body, "tiles", &with_tiles, &call->error) ||
        !host_count_read(call->host, call->me.id, &call->error))
        return false;
    Upload *upload = memory_new(sizeof *upload);
    *upload = (Upload){ .page = 1, .with_tiles = with_tiles };
    return transfer_begin(call, &upload->transfer, free_upload, start_fetching);
}

static bool read_addresses(Call *call, Db *db)
{
    writer_begin(&call->written);
    pictures_write_uploaded(db, call->me.id, &call->written);
    writer_end(&call->written);
    return true;
}

bool route_list_pictures(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           call_store(call, read_addresses, NULL);
}

static bool send_cached(Call *call, const char *name)
{
    size_t size = 0;
    int fd = name ? picture_folder_read_cached(&call->host->pictures, name, &size) : -1;
    if (fd < 0)
        return fail(&call->error, ERR_NOT_FOUND, "There is no picture at this address.");
    http_add_header(call->request, "Cache-Control", "private, max-age=31536000, immutable");
    http_add_header(call->request, "Cross-Origin-Resource-Policy", "same-origin");
    http_answer_file(call->request, 200, PICTURE_TYPE, fd, size);
    return call_answered(call);
}

bool routes_send_picture(Call *call, const char *name)
{
    return name ? picture_fetch(call, name, send_cached) : send_cached(call, NULL);
}

/* It needs no session: the address is the permission. */
bool route_picture(Call *call)
{
    Slice asked = slice_of(http_path(call->request) + strlen(PICTURES_PATH));
    char name[PICTURE_NAME_SIZE];
    bool is_name = asked.size == sizeof name - 1 && pictures_read_name(asked, name);
    return routes_send_picture(call, is_name ? name : NULL);
}
