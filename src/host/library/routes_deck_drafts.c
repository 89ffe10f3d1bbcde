/* The routes that take a card list or a draft: reading, previewing, and making versions. */
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "base/writer.h"
#include "cards/changes.h"
#include "cards/version.h"
#include "host/library/deck_keeping.h"
#include "host/library/studio.h"
#include "host/routes.h"
#include "host/tables/revising.h"
#include "host/transfer.h"
#include "worker/cards.h"

enum {
    PREVIEW_ROWS_MAX = 24,
    PREVIEW_WIDTH = 375,
    PREVIEW_WIDTH_MIN = 16,
    PREVIEW_WIDTH_MAX = 4096,
    THUMBNAIL_SIDE = 256,
};

typedef struct {
    Transfer transfer;
    TransferWork *work;
    Buffer last_body; /* these two are empty unless the route names a deck */
    Buffer last_notes;
    int64_t item;

    json_t *source;
    json_t *last;
    json_t *notes;
    Draft draft;
    Studio studio;
    json_t *version;
    json_t *changes;
    DeckKeeping keeping; /* empty unless there is a version to store */
    Buffer changes_text;
} Drafting;

static Drafting *drafting_of(const Transfer *transfer)
{
    return OWNER_OF(transfer, Drafting, transfer);
}

static void free_drafting(Transfer *transfer)
{
    Drafting *drafting = drafting_of(transfer);
    buffer_free(&drafting->last_body);
    buffer_free(&drafting->last_notes);
    buffer_free(&drafting->changes_text);
    studio_free(&drafting->studio);
    deck_keeping_free(&drafting->keeping);
    free(drafting);
}

static bool read_stored_picture(void *folder, const char *name, Buffer *bytes)
{
    size_t size = 0;
    int fd = picture_folder_read(folder, name, &size);
    bool ok = fd >= 0 && files_read(fd, bytes);
    if (fd >= 0)
        close(fd);
    return ok;
}

/* Takes `answer`. It is written here, off the loop, since it may be long. */
static bool answer_with(Transfer *transfer, json_t *answer)
{
    json_write(&transfer->call->written, answer);
    json_decref(answer);
    return true;
}

static bool read_sheet(Transfer *transfer)
{
    Draft *draft = &drafting_of(transfer)->draft;
    json_t *form = NULL;
    if (!cards_read(transfer_media(transfer), transfer->body, NULL, draft, &form,
                    &transfer->call->error)) {
        json_decref(form);
        return false;
    }
    json_t *answer = json_pack("{so sI sO}", "form", form, "cards", (json_int_t)draft->cards,
                               "warnings", draft->warnings);
    json_object_update(answer, draft->json);
    json_object_del(answer, "name");
    return answer_with(transfer, answer);
}

static bool read_draft(Drafting *drafting)
{
    Call *call = drafting->transfer.call;
    Host *host = call->host;
    drafting->source =
        json_parse_object(drafting->transfer.body, host->limits->json_depth, &call->error);
    if (drafting->last_body.size > 0) {
        drafting->last = json_parse_stored(buffer_slice(&drafting->last_body));
        drafting->notes = json_parse_stored(buffer_slice(&drafting->last_notes));
    } else {
        drafting->notes = json_object();
    }
    drafting->studio = (Studio){ .draft = &drafting->draft,
                                 .media = transfer_media(&drafting->transfer),
                                 .drawn_before = json_object_get(drafting->notes, "drawn"),
                                 .read_picture = read_stored_picture,
                                 .context = &host->pictures };
    return drafting->source && draft_read(&drafting->draft, drafting->source, drafting->last,
                                          host->limits, &call->error);
}

static bool want_previews(Drafting *drafting, Error *err)
{
    const json_t *rows = json_object_get(drafting->source, "rows");
    int64_t width = PREVIEW_WIDTH;
    if (!json_may_int(drafting->source, "width", PREVIEW_WIDTH_MIN, PREVIEW_WIDTH_MAX, &width, err))
        return false;
    if ((rows && !json_is_array(rows)) || json_array_size(rows) > PREVIEW_ROWS_MAX)
        return fail(err, ERR_INVALID, "\"rows\" must list at most %d rows.", PREVIEW_ROWS_MAX);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (!json_is_integer(row) ||
            (size_t)json_integer_value(row) >= drafting->draft.sheet.height)
            return fail(err, ERR_INVALID, "Each of \"rows\" must be the index of a row.");
        studio_want(&drafting->studio, (size_t)json_integer_value(row), (uint32_t)width);
    }
    if (json_bool_at(drafting->source, "back"))
        studio_want(&drafting->studio, DRAWING_BACK, (uint32_t)width);
    return true;
}

static bool preview(Transfer *transfer)
{
    Drafting *drafting = drafting_of(transfer);
    const Draft *draft = &drafting->draft;
    Studio *studio = &drafting->studio;
    Error *err = &transfer->call->error;
    if (!read_draft(drafting) || !want_previews(drafting, err) || !studio_draw(studio, err))
        return false;
    studio_warn(studio, studio->shots.count);
    json_t *faces = json_array();
    json_t *back = NULL;
    for (size_t i = 0; i < studio->shots.count; i++) {
        if (studio->shots.items[i].row == DRAWING_BACK)
            back = studio_image(studio, i);
        else
            json_array_append(faces, studio_image(studio, i));
    }
    json_t *counts = json_array();
    for (size_t row = 0; row < draft->sheet.height; row++)
        json_array_append_new(counts, json_integer(draft->counts[row]));
    return answer_with(transfer,
                       json_pack("{so sO* sO so sI sO}", "faces", faces, "back", back, "template",
                                 json_object_get(draft->json, "template"), "counts", counts,
                                 "cards", (json_int_t)draft->cards, "warnings", draft->warnings));
}

static void plan(Drafting *drafting)
{
    drafting->version = version_plan(&drafting->draft, drafting->last, drafting->notes);
    studio_want_deck(&drafting->studio);
}

static void compare(Drafting *drafting)
{
    studio_illustrate(&drafting->studio, drafting->version);
    drafting->changes = changes_between(drafting->last, drafting->version);
}

static bool foresee_changes(Transfer *transfer)
{
    Drafting *drafting = drafting_of(transfer);
    if (!read_draft(drafting))
        return false;
    plan(drafting);
    compare(drafting);
    return answer_with(transfer, json_pack("{sO sI sO}", "changes", drafting->changes, "cards",
                                           (json_int_t)drafting->draft.cards, "warnings",
                                           drafting->draft.warnings));
}

static bool check_request(Drafting *drafting, Call *call)
{
    int64_t latest = json_int_at(drafting->last, "version");
    int64_t after = latest;
    return json_may_int(drafting->source, "after", 0, JSON_SAFE_INT, &after, &call->error) &&
           (after == latest || fail(&call->error, ERR_CONFLICT, DECK_HAS_MOVED_ON)) &&
           draft_check_size(&drafting->draft, call->host->limits, &call->error);
}

static bool draw(Drafting *drafting, Call *call)
{
    const Draft *draft = &drafting->draft;
    Studio *studio = &drafting->studio;
    size_t top = 0;
    while (draft->counts[top] == 0)
        top++;
    int64_t longer = draft->template.w > draft->template.h ? draft->template.w : draft->template.h;
    studio_want(studio, top, (uint32_t)(THUMBNAIL_SIDE * draft->template.w / longer));
    studio->secret = call->host->salt;
    studio->account = call->me.id;
    if (!studio_draw(studio, &call->error))
        return false;
    json_object_set(drafting->version, "thumbnail", studio_image(studio, studio->shots.count - 1));
    json_object_set(drafting->notes, "drawn", studio->drawn);
    return true;
}

static bool make_version(Transfer *transfer)
{
    Drafting *drafting = drafting_of(transfer);
    Call *call = transfer->call;
    if (!read_draft(drafting) || !check_request(drafting, call))
        return false;
    plan(drafting);
    if (!draw(drafting, call))
        return false;
    compare(drafting);
    bool is_same = json_bool_at(drafting->changes, "same");
    if (is_same)
        json_object_set(drafting->changes, "to", json_object_get(drafting->last, "version"));
    if (drafting->last)
        json_write(&drafting->changes_text, drafting->changes);
    if (is_same)
        return true;
    json_object_set_new(drafting->version, "code", json_string(call->table_code));
    json_object_set_new(drafting->version, "time", json_integer(call->now));
    deck_keeping_prepare(&drafting->keeping, call->me.id, drafting->version, drafting->notes,
                         drafting->changes);
    json_object_set(drafting->keeping.item, "drawer", json_object_get(drafting->source, "drawer"));
    return true;
}

/* Large trees are freed here too, off the loop. */
static bool work(Transfer *transfer)
{
    Drafting *drafting = drafting_of(transfer);
    bool ok = drafting->work(transfer);
    draft_free(&drafting->draft);
    json_decref(drafting->source);
    json_decref(drafting->last);
    json_decref(drafting->notes);
    json_decref(drafting->version);
    json_decref(drafting->changes);
    return ok;
}

static bool store_version(Call *call, Db *db)
{
    Drafting *drafting = drafting_of(transfer_of(call));
    const DeckKeeping *keeping = &drafting->keeping;
    int64_t item = drafting->item;
    bool ok = !keeping->item || deck_keeping_store(keeping, call, db, &item);
    /* They are on disk whatever happened, and so they count. */
    pictures_add(db, call->me.id, &drafting->studio.pictures, true, call->now);
    writer_begin(&call->written);
    decks_write_with_item("deck",
                          buffer_slice(keeping->item ? &keeping->body : &drafting->last_body), item,
                          &call->written);
    if (drafting->changes_text.size > 0)
        writer_raw(&call->written, "changes", buffer_slice(&drafting->changes_text));
    writer_end(&call->written);
    return ok;
}

static bool announce(Call *call)
{
    const Drafting *drafting = drafting_of(transfer_of(call));
    if (drafting->keeping.item && drafting->last_body.size > 0)
        revising_announce(call->host, call->table_code);
    return true;
}

static bool start_storing(Call *call)
{
    return call_store(call, store_version, announce);
}

static bool keep_pictures(Transfer *transfer)
{
    return transfer_keep_pictures(transfer, &drafting_of(transfer)->studio.pictures);
}

static bool start_keeping_pictures(Call *call)
{
    return transfer_work(transfer_of(call), keep_pictures, start_storing);
}

static bool rehearse(Call *call, Db *db)
{
    bool ok =
        deck_keeping_store(&drafting_of(transfer_of(call))->keeping, call, db, &(int64_t){ 0 });
    db_undo_part(db);
    return ok;
}

/* Pictures are never deleted, so none is kept until the version is known to have room. */
static bool start_rehearsing(Call *call)
{
    if (!drafting_of(transfer_of(call))->keeping.item)
        return start_storing(call);
    return call_store(call, rehearse, start_keeping_pictures);
}

static bool start_work(Call *call)
{
    Transfer *transfer = transfer_of(call);
    return transfer_work(transfer, work,
                         drafting_of(transfer)->work == make_version ? start_rehearsing : NULL);
}

static bool receive(Call *call)
{
    return transfer_receive(transfer_of(call), "A card list", call->host->limits->sheet_bytes,
                            start_work);
}

static bool read_last(Call *call, Db *db)
{
    Drafting *drafting = drafting_of(transfer_of(call));
    DeckRow deck;
    if (!deck_keeping_find(call, db, &deck))
        return false;
    drafting->item = deck.item;
    return decks_read_body(db, deck.code, deck.version, &drafting->last_body) &&
           decks_read_notes(db, deck.code, &drafting->last_notes);
}

static bool look_up(Call *call)
{
    return call_store(call, read_last, receive);
}

static bool begin(Call *call, TransferWork *job, CallStep *first)
{
    Drafting *drafting = memory_new(sizeof *drafting);
    drafting->work = job;
    return transfer_begin(call, &drafting->transfer, free_drafting, first);
}

bool route_read_sheet(Call *call)
{
    return begin(call, read_sheet, receive);
}

bool route_preview_deck(Call *call)
{
    return begin(call, preview, receive);
}

bool route_foresee_changes(Call *call)
{
    return begin(call, foresee_changes, look_up);
}

bool route_new_deck(Call *call)
{
    secrets_random(call->table_code, sizeof call->table_code);
    return begin(call, make_version, receive);
}

bool route_new_version(Call *call)
{
    return begin(call, make_version, look_up);
}
