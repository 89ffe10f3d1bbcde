/* A table's saves, going out and coming in as files. */
#include <stdlib.h>

#include "base/text.h"
#include "engines/tabletop/tabletop.h"
#include "exchange/pack_open.h"
#include "exchange/pack_pictures.h"
#include "exchange/pack_write.h"
#include "host/people/chat.h"
#include "host/referee/referee.h"
#include "host/routes.h"
#include "host/tables/save_file.h"
#include "host/tables/save_trial.h"
#include "host/tables/table.h"
#include "host/transfer.h"
#include "net/attachment.h"
#include "store/states.h"

typedef struct {
    Transfer transfer;
    CallStep *when_open;
    Table *table; /* kept in memory until the call ends */
    SaveFile file;
    bool as_pack;
    PackTaker *taker; /* of `pack`, when that is not to be downloaded */
    Pack *pack;
    bool as_json;
    bool needs_version; /* an upload names another than the table's */
    char version[PACK_VERSION_SIZE];
    json_t *saves;
} SaveTransfer;

static SaveTransfer *state_of(const Call *call)
{
    return OWNER_OF(transfer_of(call), SaveTransfer, transfer);
}

static void free_state(Transfer *transfer)
{
    SaveTransfer *state = OWNER_OF(transfer, SaveTransfer, transfer);
    if (state->table)
        state->table->jobs--;
    save_file_free(&state->file);
    pack_free(state->pack);
    json_decref(state->saves);
    free(state);
}

/* A table loads by way of the store, so each trip there and back brings it nearer. */
static bool await_table(Call *call)
{
    SaveTransfer *state = state_of(call);
    if (!state->table) {
        state->table = table_get(call->host, call->table.code);
        state->table->jobs++;
    }
    if (state->table->state == TABLE_LOADING)
        return call_store(call, routes_find_own_table, await_table);
    if (!table_check_staying(state->table, &call->error))
        return false;
    if (state->table->state != TABLE_OPEN)
        return fail(&call->error, ERR_FAULT, "This table cannot be opened.");
    return state->when_open(call);
}

static bool find_table(Call *call)
{
    return call_store(call, routes_find_own_table, await_table);
}

static bool begin(Call *call, CallStep *when_open, PackTaker *taker)
{
    if (!host_count_read(call->host, call->me.id, &call->error))
        return false;
    SaveTransfer *state = memory_new(sizeof *state);
    state->when_open = when_open;
    state->taker = taker;
    return transfer_begin(call, &state->transfer, free_state, find_table);
}

static bool send_file(Call *call)
{
    const SaveTransfer *state = state_of(call);
    const char *ending = state->as_json ? ".json" : SAVE_FILE_ENDING;
    attachment_name(call->request, state->file.name, state->as_pack ? PACK_ZIP_ENDING : ending);
    return transfer_send(transfer_of(call));
}

static bool hand_over_pack(Call *call)
{
    SaveTransfer *state = state_of(call);
    Pack *pack = state->pack;
    state->pack = NULL;
    return state->taker(call, pack, state->file.name);
}

/* The store works in order, so the line is on disk before the file leaves. */
static bool announce_download(Call *call)
{
    SaveTransfer *state = state_of(call);
    if (!matches_allow_unrating(state->table, &call->error))
        return false;
    chat_announce(state->table, &call->me,
                  "%s the save “%s”, which shows every hand and hidden piece.",
                  state->taker ? "made a game of" : "downloaded", state->file.name);
    return call_store(call, routes_find_own_table, state->taker ? hand_over_pack : send_file);
}

static bool write_pack(Transfer *transfer)
{
    Call *call = transfer->call;
    Host *host = call->host;
    SaveTransfer *state = state_of(call);
    const SaveFile *file = &state->file;
    const PackFile *rules = pack_file(call->ruleset->pack, RULES_FILE);
    Buffer text = { 0 };
    bool ok = tabletop_write_set_up(call->ruleset, host->limits, buffer_slice(&file->save), &text,
                                    &call->error);
    TabletopGame game = { file->name, ok ? json_parse_stored(buffer_slice(&text)) : NULL,
                          rules ? (Slice){ rules->data, rules->size } : (Slice){ 0 } };
    buffer_free(&text);
    if (ok && state->taker) {
        state->pack = pack_write_whole(&game, &host->pictures, &call->error);
        ok = state->pack;
    } else if (ok) {
        ok = pack_write_zip(&game, &host->pictures, &host->chores.cancelled, transfer->file,
                            &call->error);
    }
    json_decref(game.set_up);
    return ok;
}

static bool write_file(Transfer *transfer)
{
    Call *call = transfer->call;
    const PictureFolder *folder = &call->host->pictures;
    transfer->file = picture_folder_scratch(folder, &call->error);
    if (transfer->file < 0)
        return false;
    SaveTransfer *state = state_of(call);
    if (state->as_pack)
        return write_pack(transfer);
    state->as_json = call->ruleset->engine != &tabletop_engine && save_file_is_plain(&state->file);
    return state->as_json ? save_file_write_plain(&state->file, transfer->file, &call->error)
                          : save_file_write(&state->file, folder, call->host->limits,
                                            transfer->file, &call->error);
}

static bool start_writing(Call *call)
{
    call->ruleset = catalog_hold(call->host->catalog, state_of(call)->table->ruleset);
    return transfer_work(transfer_of(call), write_file, announce_download);
}

static bool read_save(Call *call, Db *db)
{
    SaveFile *file = &state_of(call)->file;
    Buffer name = { 0 };
    int64_t id = state_of(call)->taker ? json_int_at(call->body, "save") : call->id;
    bool found = saves_read(db, call->table.id, id, &name, &file->save);
    text_copy(file->name, sizeof file->name, buffer_text(&name));
    buffer_free(&name);
    return found || fail(&call->error, ERR_NOT_FOUND, "There is no such save.");
}

static bool fetch_save(Call *call)
{
    return call_store(call, read_save, start_writing);
}

bool routes_check_site(Call *call)
{
    /* A link on another site brings the cookie, and must not make the host seem to have peeked. */
    const char *site = http_header(call->request, "Sec-Fetch-Site");
    if (site && strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0)
        return fail(&call->error, ERR_FORBIDDEN, "That request came from another site.");
    return true;
}

static bool begin_download(Call *call, CallStep *when_open)
{
    return routes_check_site(call) && begin(call, when_open, NULL);
}

bool route_download_save(Call *call)
{
    return begin_download(call, fetch_save);
}

static bool fetch_save_as_pack(Call *call)
{
    if (state_of(call)->table->ruleset->engine != &tabletop_engine)
        return fail(&call->error, ERR_INVALID, "Only a tabletop's save can be made into a pack.");
    state_of(call)->as_pack = true;
    return fetch_save(call);
}

bool route_export_save(Call *call)
{
    return begin_download(call, fetch_save_as_pack);
}

bool routes_make_pack_of_save(Call *call, PackTaker *then)
{
    const char *table = NULL;
    int64_t save = 0;
    if (!json_need_text(call->body, "table", &table, &call->error) ||
        !json_need_int(call->body, "save", 1, JSON_SAFE_INT, &save, &call->error))
        return false;
    text_copy(call->table_code, sizeof call->table_code, table);
    return begin(call, fetch_save_as_pack, then);
}

static bool announce_upload(Call *call)
{
    SaveTransfer *state = state_of(call);
    room_send_json(&state->table->room,
                   json_pack("{ss sO}", "type", "saves", "saves", state->saves));
    chat_announce(state->table, &call->me, "uploaded the save “%s”.", state->file.name);
    return true;
}

/* The pictures are on disk by now, and so count against the quota even if the save is refused. */
static bool add_save(Call *call, Db *db)
{
    SaveTransfer *state = state_of(call);
    pictures_add(db, call->me.id, &state->file.pictures, false, call->now);
    if (!routes_find_own_table(call, db) ||
        !saving_has_room(db, call->table.id, call->host->limits->saves, &call->error))
        return false;
    saves_add(db, call->table.id, call->me.id, host_time(), state->file.name,
              buffer_slice(&state->file.save));
    json_decref(state->saves);
    state->saves = saves_list(db, call->table.id);
    const json_t *newest = json_array_get(state->saves, 0);
    if (state->needs_version)
        saves_name_version(db, json_int_at(newest, "id"), state->version);
    call->answer = json_pack("{sI}", "save", (json_int_t)json_int_at(newest, "id"));
    return true;
}

static bool store_save(Call *call)
{
    return call_store(call, add_save, announce_upload);
}

static void keep_only_new(Pictures *pictures, const PictureFolder *folder)
{
    size_t kept = 0;
    for (size_t i = 0; i < pictures->count; i++) {
        if (!picture_folder_has(folder, pictures->items[i].name))
            pictures->items[kept++] = pictures->items[i];
    }
    pictures->count = kept;
}

static bool try_loading(Transfer *transfer)
{
    Call *call = transfer->call;
    return save_trial_load(call->ruleset, call->host->limits,
                           buffer_slice(&state_of(call)->file.save), &call->error);
}

static bool start_trying(Call *call)
{
    return transfer_work(transfer_of(call), try_loading, store_save);
}

/* Without the save's own version, it is tried under the table's, as it would be loaded. */
static void version_opened(void *context, const Ruleset *ruleset, const Error *err)
{
    Call *call = context;
    if (ruleset) {
        catalog_release(call->host->catalog, call->ruleset);
        call->ruleset = ruleset;
    }
    call_resume(call, true);
}

static bool read_file(Transfer *transfer)
{
    Call *call = transfer->call;
    const Limits *limits = call->host->limits;
    SaveTransfer *state = state_of(call);
    SaveFile *file = &state->file;
    if (!save_file_read(file, transfer->body, limits, &call->error))
        return false;
    state->needs_version =
        moving_find_version(call->ruleset, buffer_slice(&file->save), state->version);
    if (!state->needs_version && !try_loading(transfer))
        return false;
    keep_only_new(&file->pictures, &call->host->pictures);
    return save_trial_pictures(transfer_media(transfer), &file->pictures, &call->error) &&
           transfer_keep_pictures(transfer, &file->pictures);
}

static bool open_any_version(Call *call)
{
    SaveTransfer *state = state_of(call);
    if (!state->needs_version)
        return store_save(call);
    versions_open_later(call->host, moving_version_for(state->table, state->version),
                        version_opened, call);
    return call_wait(call, start_trying);
}

static bool start_reading(Call *call)
{
    call->ruleset = catalog_hold(call->host->catalog, state_of(call)->table->ruleset);
    return transfer_work(transfer_of(call), read_file, open_any_version);
}

static bool receive_file(Call *call)
{
    return transfer_receive(transfer_of(call), "A save file", call->host->limits->save_file_bytes,
                            start_reading);
}

static bool check_room(Call *call, Db *db)
{
    return saving_has_room(db, call->table.id, call->host->limits->saves, &call->error);
}

static bool receive_if_room(Call *call)
{
    return call_store(call, check_room, receive_file);
}

bool route_upload_save(Call *call)
{
    return begin(call, receive_if_room, NULL);
}
