/* Other programs' files and zip packs, coming into a library. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "exchange/pack_open.h"
#include "exchange/pack_pictures.h"
#include "host/import/items.h"
#include "host/library/library.h"
#include "host/routes.h"
#include "host/transfer.h"

typedef struct Importing {
    Transfer transfer;
    Import import;
    char file_name[IMPORT_NAME_SIZE];
    int64_t drawer; /* -1 when none was asked for */
    json_t *items;
    Pictures pictures; /* borrowed from the import */

    /* For the loop, while a chore may be changing the import. */
    char job[CODE_SIZE];
    ImportProgress progress;
    bool is_listed;
    LIST_ENTRY(Importing) in_host;
} Importing;

static Importing *importing_of(const Call *call)
{
    return OWNER_OF(transfer_of(call), Importing, transfer);
}

static void free_importing(Transfer *transfer)
{
    Importing *importing = OWNER_OF(transfer, Importing, transfer);
    if (importing->is_listed)
        LIST_REMOVE(importing, in_host);
    import_free(&importing->import);
    json_decref(importing->items);
    free(importing->pictures.items);
    free(importing);
}

/* Several items that were given no drawer get a new one. */
static bool choose_drawer(Call *call, const Library *library, int64_t *drawer)
{
    const Importing *importing = importing_of(call);
    *drawer = importing->drawer < 0 ? DRAWER_TOP : importing->drawer;
    if (importing->drawer >= 0 || json_array_size(importing->items) == 1)
        return true;
    char name[TITLE_CHARS_MAX + 1];
    text_copy(name, sizeof name, importing->import.name);
    return library_add_drawer(library, DRAWER_TOP, name, drawer, &call->error);
}

/* Answers with the report and the items, less their placements. */
static bool add_items(Call *call, Db *db)
{
    const Importing *importing = importing_of(call);
    Library library = routes_own_library(call, db);
    int64_t drawer = 0;
    json_t *added = json_array();
    bool ok = choose_drawer(call, &library, &drawer);
    for (size_t i = 0; ok && i < json_array_size(importing->items); i++) {
        json_t *item = json_copy(json_array_get(importing->items, i));
        int64_t id = 0;
        json_object_set_new(item, "drawer", json_integer(drawer));
        ok = library_keep_item(&library, &id, item, &call->error);
        json_object_set_new(item, "id", json_integer(id));
        json_object_del(item, "placement");
        json_array_append_new(added, item);
    }
    json_object_set_new(importing->import.report, "items", added);
    return ok;
}

/* The pictures are on disk by now, and so count against the quota even if the items are refused. */
static bool keep_all(Call *call, Db *db)
{
    const Importing *importing = importing_of(call);
    bool ok = add_items(call, db);
    if (!ok)
        db_undo_part(db);
    bool are_own = strcmp(json_text_at(importing->import.report, "kind"), "pack") != 0;
    pictures_add(db, call->me.id, &importing->pictures, are_own, call->now);
    call->answer = json_incref(importing->import.report);
    return ok;
}

static bool store_all(Call *call)
{
    return call_store(call, keep_all, NULL);
}

static bool write_pictures(Transfer *transfer)
{
    return transfer_keep_pictures(transfer, &importing_of(transfer->call)->pictures);
}

static bool start_writing(Call *call)
{
    return transfer_work(transfer_of(call), write_pictures, store_all);
}

/* So that no picture is kept for items that the library has no room for. */
static bool rehearse(Call *call, Db *db)
{
    bool ok = add_items(call, db);
    db_undo_part(db);
    return ok;
}

static void gather_pictures(Importing *importing)
{
    const Import *import = &importing->import;
    PictureUses uses = { 0 };
    json_t *seen = json_object();
    pack_pictures_find_uses(import->set_up, &uses);
    for (size_t i = 0; i < uses.count; i++) {
        const char *address = json_string_value(uses.items[i].address);
        const PackFile *file = pack_picture(import->pictures, address);
        if (file && !json_object_get(seen, address))
            array_push(&importing->pictures, pack_pictures_picture(file));
        json_object_set_new(seen, address, json_true());
    }
    json_decref(seen);
    free(uses.items);
}

static bool after_step(Importing *importing)
{
    const Import *import = &importing->import;
    if (import->next)
        return true;
    gather_pictures(importing);
    Picture thumbnail = { .bytes = buffer_slice(&import->thumbnail) };
    if (thumbnail.bytes.size > 0) {
        pictures_name(&(Pictures){ &thumbnail, 1 }, import->secret, import->account,
                      thumbnail.bytes);
        if (!json_object_get(import->kept, thumbnail.name))
            array_push(&importing->pictures, thumbnail);
    }
    importing->items = import_items(import, thumbnail.bytes.size > 0 ? thumbnail.name : NULL);
    return true;
}

static bool take_first_step(Transfer *transfer)
{
    Importing *importing = importing_of(transfer->call);
    return import_begin(&importing->import, transfer->body, &transfer->call->error) &&
           after_step(importing);
}

static bool take_next_step(Transfer *transfer)
{
    Importing *importing = importing_of(transfer->call);
    return import_continue(&importing->import, &transfer->call->error) && after_step(importing);
}

/* Each step is a chore of its own, so that other people's uploads get their turns. */
static bool go_on(Call *call)
{
    Importing *importing = importing_of(call);
    if (!importing->import.next)
        return call_store(call, rehearse, start_writing);
    importing->progress = importing->import.progress;
    return transfer_work(transfer_of(call), take_next_step, go_on);
}

/* Each holds its pictures in memory until it ends. One person may have half of the places. */
static bool check_place(Call *call)
{
    int64_t limit = call->host->limits->imports;
    int64_t all = 0;
    int64_t mine = 0;
    for (Importing *other = LIST_FIRST(&call->host->imports); other;
         other = LIST_NEXT(other, in_host)) {
        all++;
        mine += other->import.account == call->me.id;
    }
    if (2 * mine >= limit)
        return fail(&call->error, ERR_TOO_FAST, "Wait for your other imports to finish first.");
    return all < limit ||
           fail(&call->error, ERR_UNAVAILABLE,
                "The server is at its limit of %" PRId64 " imports at once. Try again in a moment.",
                limit);
}

static bool start_importing(Call *call)
{
    Importing *importing = importing_of(call);
    if (!check_place(call))
        return false;
    LIST_INSERT_HEAD(&call->host->imports, importing, in_host);
    importing->is_listed = true;
    importing->import.media = transfer_media(transfer_of(call));
    return transfer_work(transfer_of(call), take_first_step, go_on);
}

static bool receive(Call *call)
{
    return check_place(call) && transfer_receive(transfer_of(call), "A file to import",
                                                 call->host->limits->import_bytes, start_importing);
}

static bool find_drawer(Call *call, Db *db)
{
    int64_t drawer = importing_of(call)->drawer;
    return drawer <= DRAWER_TOP || drawers_is_own(db, call->me.id, drawer) ||
           fail(&call->error, ERR_NOT_FOUND, NO_SUCH_DRAWER);
}

static const char *argument(const Call *call, const char *name)
{
    const char *value = http_argument(call->request, name);
    return value ? value : "";
}

static bool read_arguments(Call *call)
{
    Importing *importing = importing_of(call);
    const Host *host = call->host;
    bool is_offline = http_has_argument(call->request, "offline");
    text_copy(importing->job, sizeof importing->job, argument(call, "job"));
    text_copy(importing->file_name, sizeof importing->file_name, argument(call, "name"));
    importing->import = (Import){ .catalog = host->catalog,
                                  .fetching = is_offline ? FETCHING_OFF : host->settings->fetching,
                                  .file_name = importing->file_name,
                                  .secret = host->salt,
                                  .account = call->me.id };
    importing->progress.doing = "Reading the file";
    importing->drawer = -1;
    const char *drawer = argument(call, "drawer");
    if (*drawer && (!text_to_int(drawer, &importing->drawer) || importing->drawer < 0))
        return fail(&call->error, ERR_NOT_FOUND, NO_SUCH_DRAWER);
    return call_store(call, find_drawer, receive);
}

bool route_import(Call *call)
{
    if (!host_count_read(call->host, call->me.id, &call->error))
        return false;
    Importing *importing = memory_new(sizeof *importing);
    return transfer_begin(call, &importing->transfer, free_importing, read_arguments);
}

bool route_import_progress(Call *call)
{
    for (Importing *each = LIST_FIRST(&call->host->imports); each;
         each = LIST_NEXT(each, in_host)) {
        if (each->import.account != call->me.id || strcmp(each->job, call->table_code) != 0)
            continue;
        call->answer =
            json_pack("{ss sI sI}", "doing", each->progress.doing, "done",
                      (json_int_t)each->progress.done, "total", (json_int_t)each->progress.total);
        return true;
    }
    return fail(&call->error, ERR_NOT_FOUND, "You have no such import under way.");
}
