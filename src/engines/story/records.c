#include "engines/story/records.h"

#include "base/text.h"
#include "base/writer.h"
#include "engines/story/play.h"

#define SEAT_PREFIX "!seat:"

enum { STORY_FORMAT = 1 };

RecordId story_attribute_record(const Entity *entity, Keeping keeping, const char *name)
{
    RecordId id;
    char *end = stpcpy(stpcpy(id.text, keeping == KEPT ? "!" : ""), entity->id);
    *end++ = '.';
    text_copy(end, ATTRIBUTE_SIZE, name);
    return id;
}

RecordId story_seat_record(Viewer seat)
{
    RecordId id;
    int_to_text(stpcpy(id.text, SEAT_PREFIX), seat);
    return id;
}

bool story_is_kept(const char *record)
{
    return record[0] == '!';
}

/* A record's id, taken apart. */
typedef struct {
    Keeping keeping;
    char entity[KEY_SIZE]; /* "" if it is too long to be one */
    const char *attribute; /* NULL for the entity's own record */
} Address;

static Address address_of(const char *record)
{
    Address address = { .keeping = story_is_kept(record) ? KEPT : SAVED };
    const char *id = record + (address.keeping == KEPT);
    size_t length = strcspn(id, ".");
    if (length < sizeof address.entity)
        memcpy(address.entity, id, length);
    if (id[length] == '.')
        address.attribute = id + length + 1;
    return address;
}

Entity *story_record_owner(const World *world, const char *record, const char **name)
{
    Address address = address_of(record);
    *name = address.attribute;
    return address.attribute ? world_get(world, address.entity) : NULL;
}

static int seat_named(const char *record)
{
    int64_t seat = -1;
    bool named = text_starts_with(record, SEAT_PREFIX) &&
                 text_to_int(record + strlen(SEAT_PREFIX), &seat) && seat >= 0 && seat < SEATS_MAX;
    return named ? (int)seat : -1;
}

static bool has_own_record(const Entity *entity)
{
    const Entity *declared = entity->declared;
    if (!declared)
        return entity->exists;
    return entity->kind[0] || entity->at != declared->at ||
           (entity->holder
                ? !entity->holder->declared || entity->holder->declared != declared->holder
                : declared->holder != NULL);
}

static void list_attributes(const Entity *entity, Keeping keeping, RecordVisitor *visit,
                            void *context)
{
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach(entity->attributes[keeping], name, value) {
        RecordId id = story_attribute_record(entity, keeping, name);
        visit(context, id.text);
    }
}

void story_list_records(const void *state, RecordVisitor *visit, void *context)
{
    const World *world = state;
    visit(context, ABOUT_RECORD);
    if (world->header)
        visit(context, HEADER_RECORD);
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        RecordId id = story_seat_record(seat);
        if (world->seats[seat])
            visit(context, id.text);
    }
    size_t cursor = 0;
    for (const Entity *entity; (entity = world_next(world, &cursor));) {
        if (has_own_record(entity))
            visit(context, entity->id);
        list_attributes(entity, SAVED, visit, context);
        list_attributes(entity, KEPT, visit, context);
    }
}

static void write_entity(const Entity *entity, Buffer *out)
{
    writer_begin(out);
    if (entity->holder) {
        writer_text(out, "in", entity->holder->id);
        writer_int(out, "at", entity->at);
    }
    if (entity->kind[0])
        writer_text(out, "kind", entity->kind);
    writer_end(out);
}

static void write_if_any(Buffer *out, const json_t *value)
{
    if (value)
        json_write(out, value);
}

static void write_of_entity(const World *world, Address address, Buffer *out)
{
    const Entity *entity = world_get(world, address.entity);
    if (entity && address.attribute)
        write_if_any(out, json_object_get(entity->attributes[address.keeping], address.attribute));
    else if (entity && address.keeping == SAVED && has_own_record(entity))
        write_entity(entity, out);
}

void story_write_record(const void *state, const char *record, Buffer *out)
{
    const World *world = state;
    int seat = seat_named(record);
    if (seat >= 0)
        write_if_any(out, world->seats[seat]);
    else if (strcmp(record, HEADER_RECORD) == 0)
        write_if_any(out, world->header);
    else if (strcmp(record, ABOUT_RECORD) == 0)
        buffer_add_text(out, "true");
    else
        write_of_entity(world, address_of(record), out);
}

static bool refuse_stranger(const char *id, Error *err)
{
    return fail(err, ERR_INVALID, "The save has \"%s\", which is not in this story.", id);
}

static void reset_entity(World *world, Entity *entity)
{
    const Entity *declared = entity->declared;
    const Entity *holder = declared ? declared->holder : NULL;
    world_place(world, entity, holder ? world->declared.items[holder->order] : NULL,
                holder ? declared->at : 0);
    world_set_existence(world, entity, declared != NULL, "");
}

static bool read_entity(World *world, Entity *entity, const json_t *value, Error *err)
{
    const char *in = NULL;
    const char *kind = "";
    int64_t at = 0;
    bool sound = json_is_object(value) && json_may_text(value, "in", &in, err) &&
                 json_may_text(value, "kind", &kind, err) &&
                 json_may_int(value, "at", 0, JSON_SAFE_INT, &at, err) &&
                 (kind[0] ? world_is_name(kind, ID_SIZE) : entity->declared != NULL);
    if (!sound)
        return fail(err, ERR_INVALID, "The save is damaged at \"%s\".", entity->id);
    Entity *holder = in ? world_reserve(world, in) : NULL;
    if (in && !holder)
        return refuse_stranger(in, err);
    world_place(world, entity, holder, holder ? at : 0);
    world_set_existence(world, entity, true, kind);
    return true;
}

/* The engine's own attributes begin with a tilde. */
static bool is_attribute_name(const char *name)
{
    bool is_own = name[0] == '~';
    return world_is_name(name + is_own, ATTRIBUTE_SIZE - is_own);
}

static bool read_of_entity(World *world, const char *record, const json_t *value, Error *err)
{
    Address address = address_of(record);
    Entity *entity = world_reserve(world, address.entity);
    if (!entity)
        return refuse_stranger(address.entity, err);
    if (address.attribute ? !is_attribute_name(address.attribute) : address.keeping == KEPT)
        return refuse_stranger(record, err);
    if (address.attribute)
        world_set(world, entity, address.keeping, address.attribute, json_deep_copy(value));
    else if (!value)
        reset_entity(world, entity);
    else
        return read_entity(world, entity, value, err);
    return true;
}

json_t *story_header(const Rules *rules)
{
    return json_pack("{si ss ss}", "format", STORY_FORMAT, "pack", rules->pack->id, "title",
                     json_text_at(rules->about, "title"));
}

/* A story may be given a new title or a new folder, and still be the same one. */
static bool check_header(const Rules *rules, const json_t *header, Error *err)
{
    int64_t format = json_int_at(header, "format");
    const char *title = json_text_at(header, "title");
    if (format < 1)
        return fail(err, ERR_INVALID, "The save is damaged: it does not say what it is of.");
    if (format > STORY_FORMAT)
        return fail(err, ERR_INVALID, "The save is from a newer release of Toybox.");
    return strcmp(title, json_text_at(rules->about, "title")) == 0 ||
           strcmp(json_text_at(header, "pack"), rules->pack->id) == 0 ||
           fail(err, ERR_INVALID, "The save is from another story, “%s”.", title);
}

static void replace(json_t **held, const json_t *value)
{
    json_decref(*held);
    *held = json_deep_copy(value);
}

bool story_read_record(void *state, const char *record, const json_t *value, Error *err)
{
    World *world = state;
    world->has_panels = false;
    int seat = seat_named(record);
    if (seat >= 0) {
        replace(&world->seats[seat], value);
        world->is_recast = true;
        return true;
    }
    if (strcmp(record, ABOUT_RECORD) == 0)
        return true;
    if (strcmp(record, HEADER_RECORD) != 0)
        return read_of_entity(world, record, value, err);
    if (value && !check_header(world->rules, value, err))
        return false;
    replace(&world->header, value);
    return true;
}
