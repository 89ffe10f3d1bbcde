/* A battle going out and coming in as a map in its pack's own format. */
#include <stdlib.h>

#include "host/people/chat.h"
#include "host/referee/referee.h"
#include "host/routes.h"
#include "host/transfer.h"
#include "net/attachment.h"
#include "pack/pack_text.h"

enum { MAP_BYTES_MAX = 8 << 20 };

typedef struct {
    Transfer transfer;
    CallStep *when_open;
    Table *table; /* kept in memory until the call ends */
    bool is_waiting;
    bool is_answered;
    Error refusal;
    Buffer text;    /* the map that goes out */
    json_t *action; /* which brings one in */
} MapTransfer;

static MapTransfer *state_of(const Call *call)
{
    return OWNER_OF(transfer_of(call), MapTransfer, transfer);
}

static void free_state(Transfer *transfer)
{
    MapTransfer *state = OWNER_OF(transfer, MapTransfer, transfer);
    if (state->table)
        state->table->jobs--;
    buffer_free(&state->text);
    json_decref(state->action);
    free(state);
}

static bool is_host(const Call *call)
{
    return call->table.host == call->me.id;
}

/* A table loads by way of the store, so each trip there and back brings it nearer. */
static bool await_table(Call *call)
{
    MapTransfer *state = state_of(call);
    if (!state->table) {
        state->table = table_get(call->host, call->table.code);
        state->table->jobs++;
    }
    if (state->table->state == TABLE_LOADING)
        return call_store(call, routes_find_table, await_table);
    if (!table_check_staying(state->table, &call->error))
        return false;
    const Member *member = members_find(state->table, call->me.id);
    Role role = member ? member->row.role : ROLE_GONE;
    if (state->table->state != TABLE_OPEN || (role != ROLE_PLAYER && role != ROLE_OBSERVER))
        return fail(&call->error, ERR_FORBIDDEN, "You are not at that table.");
    return state->when_open(call);
}

static bool find_table(Call *call)
{
    return call_store(call, routes_find_table, await_table);
}

static bool begin(Call *call, CallStep *when_open)
{
    MapTransfer *state = memory_new(sizeof *state);
    state->when_open = when_open;
    return transfer_begin(call, &state->transfer, free_state, find_table);
}

static void hear(Table *table, Task *task, const Outcome *outcome)
{
    Call *call = task->context;
    MapTransfer *state = state_of(call);
    state->is_answered = true;
    state->refusal = outcome->verdict == VERDICT_REFUSED ? outcome->error : (Error){ 0 };
    if (outcome->verdict == VERDICT_ANSWERED)
        buffer_add_slice(&state->text, buffer_slice(&outcome->text));
    if (state->is_waiting)
        call_resume(call, true);
}

/* Takes the task. The game may answer at once or later. */
static bool ask(Call *call, Task *task, CallStep *then)
{
    MapTransfer *state = state_of(call);
    state->is_waiting = state->is_answered = false;
    task->account = call->me.id;
    task->context = call;
    task->done = hear;
    tasks_add(state->table, task);
    state->is_waiting = !state->is_answered;
    return state->is_answered ? then(call) : call_wait(call, then);
}

static bool may_ask(Call *call)
{
    Table *table = state_of(call)->table;
    return tasks_have_room(table, &call->error) && table_may_work(table, &call->error);
}

static bool was_granted(Call *call)
{
    call->error = state_of(call)->refusal;
    return call->error.code == ERR_NONE;
}

static bool send_map(Call *call)
{
    attachment_name(call->request, call->table.name, ".json");
    buffer_add_slice(&call->written, buffer_slice(&state_of(call)->text));
    return true;
}

/* The store works in order, so the line is on disk before the file leaves. */
static bool announce_and_send(Call *call)
{
    Table *table = state_of(call)->table;
    if (!was_granted(call) || !matches_allow_unrating(table, &call->error))
        return false;
    chat_announce(table, &call->me, "downloaded the battle as a map, which shows every unit.");
    return call_store(call, routes_find_own_table, send_map);
}

static bool ask_for_map(Call *call, bool with_secrets, CallStep *then)
{
    if (!may_ask(call))
        return false;
    Task *task = task_new(REQUEST_EXPORT, OBSERVER, NULL, slice_of(""));
    task->request.by_host = with_secrets;
    return ask(call, task, then);
}

static bool send_unless_secret(Call *call)
{
    if (state_of(call)->refusal.code == ERR_FORBIDDEN && is_host(call))
        return ask_for_map(call, true, announce_and_send);
    return was_granted(call) && call_store(call, routes_find_table, send_map);
}

static bool export_map(Call *call)
{
    return ask_for_map(call, false, send_unless_secret);
}

bool route_download_map(Call *call)
{
    return routes_check_site(call) && host_count_read(call->host, call->me.id, &call->error) &&
           begin(call, export_map);
}

/* So that the answer follows the entry onto the disk. */
static bool confirm_import(Call *call)
{
    return was_granted(call) && call_store(call, routes_find_table, NULL);
}

static bool import_map(Call *call)
{
    MapTransfer *state = state_of(call);
    const Member *member = members_find(state->table, call->me.id);
    if (!may_ask(call))
        return false;
    Viewer seat = member && member->row.role == ROLE_PLAYER ? member->row.seat : OBSERVER;
    /* The log keeps the map in the record that it makes, so it need not be in the action too. */
    Task *task = task_new(REQUEST_PLAY, seat, state->action, slice_of("{\"verb\":\"import\"}"));
    task->request.by_host = true;
    task->request.unrated = "the battle was loaded from a map";
    return ask(call, task, confirm_import);
}

static bool read_file(Transfer *transfer)
{
    MapTransfer *state = state_of(transfer->call);
    Buffer text = { 0 };
    if (pack_text_decode_bytes(transfer->body, &text) && strlen(buffer_text(&text)) == text.size)
        state->action = json_pack("{ss ss}", "verb", "import", "text", buffer_text(&text));
    buffer_free(&text);
    return state->action ||
           fail(&transfer->call->error, ERR_INVALID, "That file is not a map: it is not text.");
}

static bool start_reading(Call *call)
{
    return transfer_work(transfer_of(call), read_file, import_map);
}

static bool receive_file(Call *call)
{
    return (is_host(call) || fail(&call->error, ERR_FORBIDDEN, "Only the host can do that.")) &&
           transfer_receive(transfer_of(call), "A map", MAP_BYTES_MAX, start_reading);
}

bool route_upload_map(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) && begin(call, receive_file);
}
