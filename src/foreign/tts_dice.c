/* Dice, and whatever else has values for the ways that it can lie. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "foreign/tts_reading.h"

enum {
    SIDES_MAX = 120,
    DIE_SIDE = 50,
};

static const int64_t standard_sides[] = { 4, 6, 8, 10, 12, 20 };

typedef struct {
    double x, y, z;
} Direction;

/* The direction within a body that points up, after turns about z and then x. */
static Direction upward(double about_x, double about_z)
{
    double x = about_x * M_PI / 180;
    double z = about_z * M_PI / 180;
    return (Direction){ cos(x) * sin(z), cos(x) * cos(z), -sin(x) };
}

static size_t side_showing(const json_t *object, const json_t *sides)
{
    Direction up = upward(tts_transform(object, "rotX"), tts_transform(object, "rotZ"));
    size_t showing = 0;
    double best = -1;
    for (size_t i = 0; i < json_array_size(sides); i++) {
        const json_t *turn = json_object_get(json_array_get(sides, i), "Rotation");
        Direction side = upward(loose_number(turn, "x", 0), loose_number(turn, "z", 0));
        double agreement = up.x * side.x + up.y * side.y + up.z * side.z;
        if (agreement > best) {
            showing = i;
            best = agreement;
        }
    }
    return showing;
}

static double value_of(const json_t *sides, size_t index)
{
    return loose_number(json_array_get(sides, index), "Value", NAN);
}

/* True when the sides are numbered from 1, in any order, as those of a standard die are. */
static bool is_standard(const json_t *sides)
{
    size_t count = json_array_size(sides);
    bool has_size = false;
    for (size_t i = 0; i < COUNT_OF(standard_sides); i++)
        has_size |= (int64_t)count == standard_sides[i];
    uint32_t seen = 0;
    for (size_t i = 0; has_size && i < count; i++) {
        double value = value_of(sides, i);
        if (value >= 1 && value <= (double)count && value == floor(value))
            seen |= 1U << (int)(value - 1);
    }
    return has_size && seen == (1U << count) - 1;
}

static json_t *standard_die(const json_t *object, int64_t sides)
{
    return json_pack("{so}", "design",
                     json_sprintf("die/d%d-%s", (int)sides, tts_colour_name(object)));
}

static json_t *face_for(TtsReading *reading, const json_t *object, const json_t *sides,
                        size_t index)
{
    double value = value_of(sides, index);
    const char *label =
        loose_line(json_text_at(json_array_get(sides, index), "Value"), TTS_NAME_CHARS);
    Buffer number = { 0 };
    buffer_printf(&number, "%.15g", value);
    label = isnan(value) ? label : buffer_text(&number);
    json_t *face = tts_art(reading, (TtsWant){ .url = "",
                                               .shape = "rounded",
                                               .style = "die",
                                               .label = label,
                                               .colour = tts_tint(object) })
                       .face;
    if (value == floor(value) && fabs(value) < INT32_MAX)
        json_object_set_new(face, "value", json_integer((json_int_t)value));
    else
        json_object_set_new(face, "name", json_string(*label ? label : "a blank"));
    buffer_free(&number);
    return face;
}

static json_t *die_with_sides(TtsReading *reading, const json_t *object, const json_t *sides)
{
    size_t showing = side_showing(object, sides);
    json_t *die = NULL;
    if (is_standard(sides)) {
        die = standard_die(object, (int64_t)json_array_size(sides));
        showing = (size_t)value_of(sides, showing) - 1;
    } else {
        json_t *faces = json_array();
        for (size_t i = 0; i < json_array_size(sides); i++)
            json_array_append_new(faces, face_for(reading, object, sides, i));
        TtsSize size = { DIE_SIDE, DIE_SIDE };
        die = tts_placement("die", tts_name(object, "a die"), size, faces);
    }
    json_object_set_new(die, "face", json_integer((json_int_t)showing));
    return die;
}

/* For a die that lists no values. 0 for what is no die. */
static int64_t sides_by_type(const json_t *object)
{
    const char *type = tts_type(object);
    if (strcmp(type, "Custom_Dice") == 0) {
        const json_t *custom =
            json_object_get(json_object_get(object, "CustomImage"), "CustomDice");
        return standard_sides[loose_whole(loose_number(custom, "Type", 1), 0,
                                          COUNT_OF(standard_sides) - 1)];
    }
    if (!text_starts_with(type, "Die_"))
        return 0;
    int64_t sides = strtol(type + strlen("Die_"), NULL, 10);
    for (size_t i = 0; i < COUNT_OF(standard_sides); i++) {
        if (sides == standard_sides[i])
            return sides;
    }
    return 6;
}

json_t *tts_rollable(TtsReading *reading, const json_t *object)
{
    const json_t *sides = json_object_get(object, "RotationValues");
    bool has_sides = json_array_size(sides) >= 2 && json_array_size(sides) <= SIDES_MAX;
    return has_sides ? die_with_sides(reading, object, sides) : NULL;
}

json_t *tts_die(TtsReading *reading, const json_t *object)
{
    int64_t sides = sides_by_type(object);
    if (sides == 0)
        return NULL;
    reading->dice++;
    if (text_starts_with(tts_type(object), "Custom_"))
        tts_warn(reading, "Custom dice show their values, and not their own pictures.");
    json_t *die = tts_rollable(reading, object);
    return die ? die : standard_die(object, sides);
}
