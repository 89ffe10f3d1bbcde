/* All that is one person's, as a zip. The store reads a slice, a chore writes it, and so on. */
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "exchange/zip_stream.h"
#include "host/admin/admin.h"
#include "host/admin/export_tables.h"
#include "host/people/profile.h"
#include "host/routes.h"
#include "host/transfer.h"
#include "net/attachment.h"

enum { EXPORT_FORMAT = 1 };

typedef struct {
    OwnDataPlace own;
    TablesPlace tables;
    bool has_profile;
    bool is_finished;
} Progress;

typedef struct {
    Transfer transfer;
    Progress written;
    Progress read; /* apart, since a job may be run again */
    OwnFiles files;
    ZipStream zip;
} Export;

static Export *export_of(const Call *call)
{
    return OWNER_OF(transfer_of(call), Export, transfer);
}

static void free_export(Transfer *transfer)
{
    Export *export = OWNER_OF(transfer, Export, transfer);
    own_files_clear(&export->files);
    zip_stream_free(&export->zip);
    free(export);
}

static void add_profile(const Call *call, Db *db, OwnFiles *files)
{
    json_t *profile = json_pack(
        "{si sI sI so}", "format", EXPORT_FORMAT, "exported", (json_int_t)call->now, "joined",
        (json_int_t)accounts_created(db, call->me.id), "me", profile_me(&call->me));
    OwnFile *file = own_files_add(files);
    buffer_add_text(&file->path, "profile.json");
    json_write(&file->bytes, profile);
    json_decref(profile);
}

static bool read_slice(Call *call, Db *db)
{
    Export *export = export_of(call);
    Progress *progress = &export->read;
    OwnFiles *files = &export->files;
    own_files_clear(files);
    *progress = export->written;
    if (!progress->has_profile)
        add_profile(call, db, files);
    progress->has_profile = true;
    progress->is_finished =
        !own_data_read_some(db, call->me.id, &progress->own, files) &&
        !export_tables_read_some(db, call->log, call->me.id, &progress->tables, files);
    return true;
}

static bool write_bytes(Export *export, const char *path, Slice bytes)
{
    Call *call = export->transfer.call;
    return picture_folder_has_room(&call->host->pictures, (int64_t)bytes.size, &call->error) &&
           (zip_stream_add(&export->zip, path, bytes) || picture_folder_refuse(&call->error));
}

/* An item may name a picture that this server never had. */
static bool write_picture(Export *export, const char *path)
{
    Call *call = export->transfer.call;
    char name[PICTURE_NAME_SIZE];
    size_t size = 0;
    const char *asked = strchr(path, '/') + 1;
    bool is_name = pictures_read_name(slice_of(asked), name) && strcmp(asked, name) == 0;
    int fd = is_name ? picture_folder_read(&call->host->pictures, name, &size) : -1;
    if (fd < 0)
        return true;
    Buffer bytes = { 0 };
    bool ok = (files_read(fd, &bytes) || fail(&call->error, ERR_UNAVAILABLE,
                                              "The server cannot read one of the pictures.")) &&
              write_bytes(export, path, buffer_slice(&bytes));
    buffer_free(&bytes);
    close(fd);
    return ok;
}

static bool write_slice(Transfer *transfer)
{
    Export *export = export_of(transfer->call);
    Error *err = &transfer->call->error;
    if (transfer->file < 0) {
        transfer->file = picture_folder_scratch(&transfer->call->host->pictures, err);
        export->zip = zip_stream_new(transfer->file, transfer->call->now);
    }
    bool ok = transfer->file >= 0;
    for (size_t i = 0; ok && i < export->files.count; i++) {
        OwnFile *file = &export->files.items[i];
        const char *path = buffer_text(&file->path);
        ok = file->is_picture ? write_picture(export, path)
                              : write_bytes(export, path, buffer_slice(&file->bytes));
    }
    export->written = export->read;
    return ok && (!export->written.is_finished || zip_stream_finish(&export->zip) ||
                  picture_folder_refuse(err));
}

static CallStep go_on;

static bool start_writing(Call *call)
{
    return transfer_work(transfer_of(call), write_slice, go_on);
}

static bool go_on(Call *call)
{
    if (!export_of(call)->written.is_finished)
        return call_store(call, read_slice, start_writing);
    Buffer title = { 0 };
    buffer_printf(&title, "Toybox data of %s", call->me.name);
    attachment_name(call->request, buffer_text(&title), ".zip");
    buffer_free(&title);
    return transfer_send(transfer_of(call));
}

bool route_export_me(Call *call)
{
    if (!routes_check_site(call) || !host_count_read(call->host, call->me.id, &call->error))
        return false;
    Export *export = memory_new(sizeof *export);
    return transfer_begin(call, &export->transfer, free_export, go_on);
}
