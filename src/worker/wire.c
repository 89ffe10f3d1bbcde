#include "worker/wire.h"

#include <stdlib.h>
#include <strings.h>

#include "base/frames.h"
#include "base/text.h"

#define add_plain(out, value) buffer_add(out, &(value), sizeof(value))
#define take_plain(rest, value) take_bytes(rest, &(value), sizeof(value))

static bool take_bytes(Slice *rest, void *to, size_t size)
{
    if (rest->size < size)
        return false;
    memcpy(to, rest->data, size);
    *rest = (Slice){ rest->data + size, rest->size - size };
    return true;
}

/* With its NUL, so that it can be used where it lies. NULL is an empty frame. */
static void add_text(Buffer *out, const char *text)
{
    frames_add(out, (Slice){ text, text ? strlen(text) + 1 : 0 });
}

static const char *take_text(Slice *rest)
{
    Slice text = { 0 };
    frames_take(rest, &text);
    return text.size > 0 ? text.data : NULL;
}

size_t wire_begin(Buffer *out, WireType type)
{
    size_t start = out->size;
    frames_add_number(out, 0);
    buffer_add_char(out, (char)type);
    return start;
}

void wire_end(Buffer *out, size_t start)
{
    size_t end = out->size;
    out->size = start;
    frames_add_number(out, (uint32_t)(end - start - FRAMES_NUMBER_SIZE));
    out->size = end;
}

void wire_add(Buffer *out, WireType type, Slice body)
{
    size_t start = wire_begin(out, type);
    buffer_add_slice(out, body);
    wire_end(out, start);
}

bool wire_take(Slice *rest, WireType *type, Slice *body)
{
    Slice after = *rest;
    if (!frames_take(&after, body))
        return false;
    *rest = after;
    unsigned char first = 0;
    take_plain(body, first);
    *type = (WireType)first;
    return true;
}

/* Rules need to know only that such a file is there. */
static bool is_media(const char *path)
{
    static const char *const endings[] = { ".png", ".jpg",  ".jpeg", ".gif", ".webp",
                                           ".svg", ".pdf",  ".mp3",  ".ogg", ".wav",
                                           ".oga", ".opus", ".flac", ".m4a" };
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++) {
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    }
    return false;
}

static void add_pack(Buffer *out, const Pack *pack)
{
    add_text(out, pack->id);
    add_plain(out, pack->version);
    add_plain(out, pack->files.count);
    for (size_t i = 0; i < pack->files.count; i++) {
        const PackFile *file = &pack->files.items[i];
        add_text(out, file->path);
        frames_add(out, (Slice){ file->data, is_media(file->path) ? 0 : file->size });
    }
}

/* Its files come in order already, and its version is that of the whole pack. */
static Pack *take_pack(Slice *rest)
{
    Pack *pack = pack_new(take_text(rest));
    size_t count = 0;
    take_plain(rest, pack->version);
    take_plain(rest, count);
    for (size_t i = 0; i < count; i++) {
        const char *path = take_text(rest);
        Slice data = { 0 };
        frames_take(rest, &data);
        pack_add(pack, path, data);
    }
    return pack;
}

void wire_write_open(Buffer *out, const Ruleset *ruleset, const Limits *limits)
{
    size_t start = wire_begin(out, WIRE_OPEN);
    add_plain(out, *limits);
    add_pack(out, ruleset->pack);
    add_pack(out, ruleset->standard);
    wire_end(out, start);
}

void wire_read_open(Slice body, Pack **pack, Pack **standard, Limits *limits)
{
    take_plain(&body, *limits);
    *pack = take_pack(&body);
    *standard = take_pack(&body);
}

#define SLICES_OF(request)                                                                         \
    {                                                                                              \
        &(request).text, &(request).data, &(request).recalled.body, &(request).recalled.events,    \
            &(request).lasting                                                                     \
    }

/* The struct goes whole, so that a new number or flag needs nothing here, but without the addresses
 * in it, which are no business of the worker's. */
void wire_write_request(Buffer *out, const Request *request)
{
    size_t start = wire_begin(out, WIRE_REQUEST);
    Request plain = *request;
    Slice *slices[] = SLICES_OF(plain);
    for (size_t i = 0; i < COUNT_OF(slices); i++) {
        frames_add(out, *slices[i]);
        *slices[i] = (Slice){ 0 };
    }
    add_text(out, request->unrated);
    add_text(out, request->person);
    plain.unrated = plain.person = NULL;
    plain.body = NULL;
    plain.used_ms = NULL;
    add_plain(out, plain);
    if (request->body)
        json_write(out, request->body);
    wire_end(out, start);
}

void wire_read_request(Slice body, Request *request)
{
    Slice *slices[] = SLICES_OF(*request);
    Slice taken[COUNT_OF(slices)] = { 0 };
    for (size_t i = 0; i < COUNT_OF(slices); i++)
        frames_take(&body, &taken[i]);
    const char *unrated = take_text(&body);
    const char *person = take_text(&body);
    take_plain(&body, *request);
    for (size_t i = 0; i < COUNT_OF(slices); i++)
        *slices[i] = taken[i];
    request->unrated = unrated;
    request->person = person;
    request->body = body.size > 0 ? json_parse_stored(body) : NULL;
}

/* An outcome's numbers and flags, each of a type for which any bytes are a value. */
typedef struct {
    int64_t verdict, code, seq, wanted, records, wake_at, seats_max, bots_wanted, bot_haste;
    Audience seats, waiting;
    int64_t guarded, gathering, in_match, rateable, bots_go_on;
} Figures;

#define JSON_OF(outcome)                                                                           \
    {                                                                                              \
        &(outcome)->text, &(outcome)->events_text, &(outcome)->backup, &(outcome)->result,         \
            &(outcome)->lasting, &(outcome)->console, &(outcome)->counts                           \
    }

static void add_parts(Buffer *out, const Parts *parts)
{
    add_plain(out, parts->list.count);
    for (size_t i = 0; i < parts->list.count; i++) {
        const Part *part = &parts->list.items[i];
        add_plain(out, part->audience);
        frames_add(out, slice_of(part->key));
        frames_add(out, parts_json(parts, part));
    }
}

void wire_write_outcome(Buffer *out, const Outcome *outcome)
{
    size_t start = wire_begin(out, WIRE_OUTCOME);
    const Standing *standing = &outcome->standing;
    Figures figures = {
        .verdict = outcome->verdict,
        .code = outcome->error.code,
        .seq = outcome->seq,
        .wanted = outcome->wanted,
        .records = (int64_t)outcome->records,
        .wake_at = standing->wake_at,
        .seats_max = standing->seats,
        .bots_wanted = standing->bots_wanted,
        .bot_haste = standing->bot_haste,
        .bots_go_on = standing->bots_go_on,
        .seats = outcome->seats,
        .waiting = standing->waiting,
        .guarded = outcome->guarded,
        .gathering = standing->gathering,
        .in_match = outcome->in_match,
        .rateable = outcome->rateable,
    };
    add_plain(out, figures);
    add_plain(out, outcome->error.message);
    bool is_refused =
        outcome->verdict == VERDICT_REFUSED || outcome->verdict == VERDICT_WANTS_ENTRY;
    const Buffer *texts[] = JSON_OF(outcome);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        bool is_unfinished = is_refused && texts[i] != &outcome->console;
        frames_add(out, buffer_part(texts[i], 0, is_unfinished ? 0 : texts[i]->size));
    }
    frames_add(out, buffer_slice(&outcome->backup_name));
    add_parts(out, &outcome->drops);
    add_parts(out, &outcome->sets);
    add_parts(out, &outcome->events);
    wire_end(out, start);
}

static bool is_json_or_empty(Slice text)
{
    json_t *value = text.size > 0 ? json_parse_stored(text) : NULL;
    bool ok = text.size == 0 || json_is_object(value) || json_is_array(value);
    json_decref(value);
    return ok;
}

static void repair(char *text, size_t size)
{
    text[size - 1] = '\0';
    text_repair(text);
}

static bool take_parts(Slice *rest, Parts *parts)
{
    size_t count = 0;
    bool ok = take_plain(rest, count);
    for (size_t i = 0; ok && i < count; i++) {
        Part part = { .start = parts->text.size };
        Slice key = { 0 };
        Slice json = { 0 };
        ok = take_plain(rest, part.audience) && frames_take(rest, &key) && key.size < KEY_SIZE &&
             frames_take(rest, &json) && is_json_or_empty(json);
        if (!ok)
            break;
        memcpy(part.key, key.data, key.size);
        repair(part.key, sizeof part.key);
        part.audience &= EVERYONE;
        part.size = json.size;
        buffer_add_slice(&parts->text, json);
        array_push(&parts->list, part);
    }
    return ok;
}

static bool is_within(int64_t value, int64_t most)
{
    return value >= 0 && value <= most;
}

static bool are_sound(const Figures *figures)
{
    return is_within(figures->verdict, VERDICT_WANTS_ENTRY) &&
           is_within(figures->code, ERR_FAULT) && is_within(figures->seq, JSON_SAFE_INT) &&
           is_within(figures->wanted, figures->seq) && is_within(figures->records, INT32_MAX) &&
           is_within(figures->wake_at, JSON_SAFE_INT) && is_within(figures->seats_max, SEATS_MAX) &&
           is_within(figures->bots_wanted, SEATS_MAX) && is_within(figures->bot_haste, 100) &&
           (figures->seats | figures->waiting) < audience_of(SEATS_MAX);
}

static void set_figures(Outcome *outcome, const Figures *figures)
{
    outcome->verdict = (Verdict)figures->verdict;
    outcome->error.code = (ErrorCode)figures->code;
    outcome->seq = figures->seq;
    outcome->wanted = figures->wanted;
    outcome->records = (size_t)figures->records;
    outcome->seats = figures->seats;
    outcome->guarded = figures->guarded;
    outcome->in_match = figures->in_match;
    outcome->rateable = figures->rateable;
    outcome->standing = (Standing){ .waiting = figures->waiting,
                                    .wake_at = figures->wake_at,
                                    .seats = figures->seats_max,
                                    .gathering = figures->gathering,
                                    .bots_wanted = figures->bots_wanted,
                                    .bot_haste = figures->bot_haste,
                                    .bots_go_on = figures->bots_go_on };
}

bool wire_read_outcome(Slice body, Outcome *outcome)
{
    outcome_clear(outcome);
    Figures figures;
    if (!take_plain(&body, figures) || !are_sound(&figures) ||
        !take_plain(&body, outcome->error.message))
        return false;
    repair(outcome->error.message, sizeof outcome->error.message);
    Buffer *texts[] = JSON_OF(outcome);
    Slice text = { 0 };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (!frames_take(&body, &text) || !is_json_or_empty(text))
            return false;
        buffer_add_slice(texts[i], text);
    }
    if (!frames_take(&body, &text) || !take_parts(&body, &outcome->drops) ||
        !take_parts(&body, &outcome->sets) || !take_parts(&body, &outcome->events))
        return false;
    /* Repairing stops at a NUL, so the name must too. */
    buffer_add(&outcome->backup_name, text.data, strnlen(text.data, text.size));
    text_repair((char *)buffer_text(&outcome->backup_name));
    set_figures(outcome, &figures);
    return true;
}

bool wire_read_stop(Slice body, WireStop *stop)
{
    if (!take_plain(&body, *stop))
        return false;
    repair(stop->file, sizeof stop->file);
    repair(stop->message, sizeof stop->message);
    repair(stop->traceback, sizeof stop->traceback);
    return true;
}

void wire_describe_stop(const WireStop *stop, Buffer *out)
{
    if (stop->file[0])
        buffer_printf(out, "%s:%d: ", stop->file, stop->line);
    buffer_printf(out, "%s%s", stop->message, stop->traceback);
}
