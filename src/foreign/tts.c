/* Walks a save's objects, and puts what each becomes in its place. */
#include "foreign/tts.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "foreign/tts_reading.h"

enum {
    BAG_DEPTH_MAX = 14, /* leaves room for a deck, within what a table allows */
    FACES_MAX = 120,
    LABEL_CHARS = 60,
    STACK_MAX = 1000,
    ENDLESS_COPIES = 20,
    BAG_WIDTH = 90,
    BAG_HEIGHT = 100,
};

/* Where an object lies, in table units and degrees. */
typedef struct {
    double x, y, angle;
} Spot;

/* What objects are being put into: the table at depth 0, or a bag. */
typedef struct {
    json_t *placements;
    int depth;
} Holder;

static void add_object(TtsReading *reading, const json_t *object, Spot spot, Holder holder);

static bool is_type(const json_t *object, const char *part)
{
    return strstr(tts_type(object), part) != NULL;
}

static void note_scripts(TtsReading *reading, const json_t *owner)
{
    if (*json_text_at(owner, "LuaScript") || *json_text_at(owner, "XmlUI"))
        tts_warn(reading, "The save's scripts were dropped, so whatever they did, such as setting "
                          "up or scoring, must be done by hand.");
}

static void set_int(json_t *placement, const char *key, json_int_t value)
{
    json_object_set_new(placement, key, json_integer(value));
}

static void make_endless(TtsReading *reading, json_t *piece)
{
    if (!json_object_get(piece, "holds") && !json_object_get(piece, "count"))
        set_int(piece, "count", ENDLESS_COPIES);
    tts_warn(reading, "An infinite bag holds 20 copies of its piece, or one of a deck, a bag or a "
                      "stack. Copy them if you need more.");
}

static json_t *make_bag(TtsReading *reading, const json_t *object, int depth)
{
    const json_t *contents = json_object_get(object, "ContainedObjects");
    if (!is_type(object, "Bag") && json_array_size(contents) == 0)
        return NULL;
    Holder inside = { json_array(), depth + 1 };
    for (size_t i = 0; i < json_array_size(contents); i++)
        add_object(reading, json_array_get(contents, i), (Spot){ 0 }, inside);
    if (is_type(object, "Infinite") && json_array_size(inside.placements) > 0)
        make_endless(reading, json_array_get(inside.placements, 0));
    json_t *image = json_sprintf("/standard/bag/%s.svg", tts_colour_name(object));
    json_t *bag =
        tts_placement("container", tts_name(object, "a bag"), (TtsSize){ BAG_WIDTH, BAG_HEIGHT },
                      json_pack("[{so}]", "image", image));
    json_object_set_new(bag, "holds", inside.placements);
    return bag;
}

/* NULL for an object that has no flat form. */
static json_t *make_flat(TtsReading *reading, const json_t *object)
{
    static json_t *(*const makers[])(TtsReading *, const json_t *) = {
        tts_card, tts_pictured, tts_note, tts_built_in, tts_die,
    };
    json_t *made = NULL;
    for (size_t i = 0; !made && i < COUNT_OF(makers); i++)
        made = makers[i](reading, object);
    return made;
}

/* Why an object is no piece at all, or NULL. */
static const char *reason_to_drop(const json_t *object)
{
    if (is_type(object, "HandTrigger"))
        return "A hand zone is not needed: every player has a hand.";
    if (is_type(object, "Trigger") || is_type(object, "Zone") || is_type(object, "FogOfWar"))
        return "A zone has no flat form.";
    if (is_type(object, "PDF"))
        return "A PDF has no flat form here. Import the PDF itself to have its pages.";
    return *tts_type(object) ? NULL : "It does not say what it is.";
}

/* What can be picked up may be needed to play, while what is locked is most often scenery. */
static json_t *make_stand_in(TtsReading *reading, const json_t *object)
{
    const char *dropped = reason_to_drop(object);
    if (dropped) {
        tts_skip(reading, object, dropped);
        return NULL;
    }
    json_t *made = NULL;
    const char *instead = "";
    if (!json_bool_at(object, "Locked")) {
        made = tts_rollable(reading, object);
        instead = made ? " A die with its values stands in." : " A labelled token stands in.";
        made = made ? made : tts_stand_in(reading, object);
    }
    const char *what = is_type(object, "Stack") ? "A stack of models" : "A 3D model";
    bool is_model = is_type(object, "Custom_Model") || is_type(object, "Custom_Assetbundle");
    Buffer reason = { 0 };
    buffer_printf(&reason, "%s has no flat form.%s", is_model ? what : "This kind of object",
                  instead);
    tts_skip(reading, object, buffer_text(&reason));
    buffer_free(&reason);
    return made;
}

static json_t *faces_of(const json_t *placement)
{
    return json_object_get(tts_look(placement), "faces");
}

static bool is_kind(const json_t *placement, const char *kind)
{
    return strcmp(json_text_at(tts_look(placement), "kind"), kind) == 0;
}

static bool shows_one_face(const json_t *placement)
{
    return is_kind(placement, "card") || is_kind(placement, "token") || is_kind(placement, "board");
}

/* Another state's front, or NULL. It is part of the same piece, and is not counted again. */
static json_t *front_of_state(TtsReading *reading, const json_t *state)
{
    int64_t cards = reading->cards;
    int64_t dice = reading->dice;
    json_t *made = make_flat(reading, state);
    reading->cards = cards;
    reading->dice = dice;
    if (!made && !reason_to_drop(state))
        made = tts_stand_in(reading, state);
    json_t *front =
        shows_one_face(made) ? json_array_get(faces_of(made), is_kind(made, "card")) : NULL;
    if (front && *tts_name(state, ""))
        json_object_set_new(front, "name", json_string(tts_name(state, "")));
    return front;
}

/* The other states follow the present one in their order, so that flipping goes round them. */
static void add_states(TtsReading *reading, const json_t *object, json_t *placement)
{
    const json_t *states = json_object_get(object, "States");
    char key[INT_TEXT_SIZE];
    int64_t present = 0;
    do
        int_to_text(key, ++present);
    while (json_object_get(states, key));
    size_t added = 0;
    for (int64_t step = 1; json_object_size(states) > 0 && step < FACES_MAX; step++) {
        int_to_text(key, (present - 1 + step) % FACES_MAX + 1);
        const json_t *state = json_object_get(states, key);
        bool fits =
            state && shows_one_face(placement) && json_array_size(faces_of(placement)) < FACES_MAX;
        reading->objects += state != NULL;
        added +=
            fits && json_array_append(faces_of(placement), front_of_state(reading, state)) == 0;
    }
    if (added < json_object_size(states))
        tts_skip(reading, object, "Some of its other states could not become faces.");
}

static json_t *make_piece(TtsReading *reading, const json_t *object, int depth)
{
    if (depth > BAG_DEPTH_MAX) {
        tts_skip(reading, object, "It is inside too many bags.");
        return NULL;
    }
    json_t *made = tts_deck(reading, object);
    made = made ? made : make_flat(reading, object);
    made = made ? made : make_bag(reading, object, depth);
    made = made ? made : make_stand_in(reading, object);
    if (!made)
        return NULL;
    add_states(reading, object, made);
    if (is_type(object, "Stack") && !is_kind(made, "container"))
        set_int(made, "count", loose_whole(loose_number(object, "Number", 1), 1, STACK_MAX));
    if (is_kind(made, "container") || json_object_get(made, "number"))
        json_object_set_new(made, "label",
                            json_string(loose_line(tts_name(object, ""), LABEL_CHARS)));
    return made;
}

static Spot beside(Spot spot, double right, double down)
{
    double angle = spot.angle * M_PI / 180;
    return (Spot){ spot.x + right * cos(angle) - down * sin(angle),
                   spot.y + right * sin(angle) + down * cos(angle), spot.angle };
}

static void put_at(json_t *placement, const json_t *object, Spot spot)
{
    set_int(placement, "x", loose_whole(spot.x, -TTS_COORDINATE_MAX, TTS_COORDINATE_MAX));
    set_int(placement, "y", loose_whole(spot.y, -TTS_COORDINATE_MAX, TTS_COORDINATE_MAX));
    json_int_t angle = (loose_whole(fmod(spot.angle, 360), -360, 360) + 360) % 360;
    if (angle != 0)
        set_int(placement, "angle", angle);
    if (json_bool_at(object, "Locked"))
        json_object_set_new(placement, "locked", json_true());
}

/* A picture is upright at 180 degrees. What stands up, or is only read, is always shown upright. */
static Spot as_shown(const json_t *object, const json_t *placement, Spot spot)
{
    bool has_facing = is_type(object, "Card") || is_type(object, "Deck") ||
                      is_type(object, "Tile") || is_type(object, "Token") ||
                      is_kind(placement, "board");
    bool is_end_over = cos(tts_transform(object, "rotX") * M_PI / 180) < 0;
    spot.angle = has_facing ? spot.angle + (is_end_over ? 0 : 180) : 0;
    return spot;
}

static void add_text(const json_t *object, Spot spot, json_t *placements)
{
    size_t first = json_array_size(placements);
    tts_lines(object, placements);
    for (size_t i = first; i < json_array_size(placements); i++) {
        json_t *line = json_array_get(placements, i);
        put_at(line, object, beside(spot, 0, loose_number(line, "y", 0)));
    }
}

static void add_attached(TtsReading *reading, const json_t *object, Spot spot, Holder holder)
{
    const json_t *children = json_object_get(object, "ChildObjects");
    for (size_t i = 0; i < json_array_size(children); i++) {
        const json_t *child = json_array_get(children, i);
        TtsSize offset =
            tts_scaled(object, tts_transform(child, "posX"), -tts_transform(child, "posZ"));
        Spot place = beside(spot, offset.width, offset.height);
        place.angle += tts_transform(child, "rotY");
        tts_warn(reading, "Attached objects became separate pieces.");
        add_object(reading, child, place, holder);
    }
}

static void add_object(TtsReading *reading, const json_t *object, Spot spot, Holder holder)
{
    if (++reading->objects > reading->objects_max)
        return;
    note_scripts(reading, object);
    if (holder.depth == 0 && is_type(object, "3DText")) {
        add_text(object, spot, holder.placements);
        return;
    }
    json_t *placement = make_piece(reading, object, holder.depth);
    if (placement && holder.depth == 0)
        put_at(placement, object, as_shown(object, placement, spot));
    json_array_append_new(holder.placements, placement);
    add_attached(reading, object, spot, holder);
}

typedef struct {
    const json_t *object;
    double height;
    size_t index;
} Layer;

static int lowest_first(const void *a, const void *b)
{
    const Layer *first = a;
    const Layer *second = b;
    if (first->height != second->height)
        return first->height < second->height ? -1 : 1;
    return first->index < second->index ? -1 : 1;
}

static json_t *lay_out(TtsReading *reading, const json_t *objects)
{
    ARRAY(Layer) layers = { 0 };
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);
        array_push(&layers, (Layer){ object, tts_transform(object, "posY"), i });
    }
    array_sort(&layers, lowest_first);
    Holder table = { json_array() };
    for (size_t i = 0; i < layers.count; i++) {
        const json_t *object = layers.items[i].object;
        Spot spot = { tts_transform(object, "posX") * TTS_UNIT,
                      -tts_transform(object, "posZ") * TTS_UNIT, tts_transform(object, "rotY") };
        add_object(reading, object, spot, table);
    }
    free(layers.items);
    return table.placements;
}

bool tts_is_save(const json_t *root)
{
    return json_object_get(root, "ObjectStates") || json_object_get(root, "SaveName") ||
           (json_object_get(root, "Transform") && *tts_type(root));
}

static const char *name_of(const json_t *root, const json_t *objects)
{
    const char *name = loose_line(json_text_at(root, "SaveName"), TTS_NAME_CHARS);
    return *name || json_array_size(objects) != 1 ? name : tts_name(json_array_get(objects, 0), "");
}

bool tts_read(const json_t *root, const json_t *pictures, int64_t pieces_max, json_t *plan,
              Error *err)
{
    /* An object's own JSON, as a script gets it, has no save around it. */
    const json_t *objects = *tts_type(root) && json_object_get(root, "Transform")
                                ? json_pack("[O]", root)
                                : json_object_get(root, "ObjectStates");
    if (objects && !json_is_null(objects) && !json_is_array(objects))
        return fail(err, ERR_INVALID, "That save is damaged: \"ObjectStates\" must be a list.");
    TtsReading reading = { .plan = plan,
                           .pictures = pictures,
                           .wanted = json_object(),
                           .warned = json_object(),
                           .objects_max = pieces_max };
    json_object_set_new(plan, "wants", json_array());
    note_scripts(&reading, root);
    json_t *set_up = json_pack("{so}", "pieces", lay_out(&reading, objects));
    tts_table(&reading, root, set_up);
    json_object_update_new(plan,
                           json_pack("{ss so sI sI sI}", "name", name_of(root, objects), "set_up",
                                     set_up, "cards", (json_int_t)reading.cards, "decks",
                                     (json_int_t)reading.decks, "dice", (json_int_t)reading.dice));
    return reading.objects <= pieces_max ||
           fail(err, ERR_LIMIT, "That save has more than the limit of %" PRId64 " pieces.",
                pieces_max);
}
