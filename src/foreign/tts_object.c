/* What every object of a save has. */
#include <math.h>

#include "base/memory.h"
#include "foreign/tts_reading.h"

enum {
    DETAIL_CHARS = 400,
    CHANNEL_MAX = 255,
};

const char *tts_type(const json_t *object)
{
    return json_text_at(object, "Name");
}

const char *tts_name(const json_t *object, const char *usual)
{
    const char *name = loose_line(json_text_at(object, "Nickname"), TTS_NAME_CHARS);
    return *name ? name : usual;
}

const char *tts_detail(const json_t *object)
{
    return loose_line(json_text_at(object, "Description"), DETAIL_CHARS);
}

double tts_transform(const json_t *object, const char *key)
{
    return loose_number(json_object_get(object, "Transform"), key, 0);
}

static double scale_along(const json_t *object, const char *key)
{
    double scale = fabs(tts_transform(object, key));
    return TTS_UNIT * (scale > 0 ? scale : 1);
}

TtsSize tts_scaled(const json_t *object, double width, double height)
{
    return (TtsSize){ width * scale_along(object, "scaleX"),
                      height * scale_along(object, "scaleZ") };
}

bool tts_is_face_down(const json_t *object)
{
    const double radians = M_PI / 180;
    return cos(tts_transform(object, "rotX") * radians) *
               cos(tts_transform(object, "rotZ") * radians) <
           0;
}

static int channel(const json_t *rgb, const char *key)
{
    return (int)loose_whole(loose_number(rgb, key, 1) * CHANNEL_MAX, 0, CHANNEL_MAX);
}

const char *tts_hex_colour(const json_t *rgb)
{
    Buffer text = { 0 };
    buffer_printf(&text, "#%02x%02x%02x", channel(rgb, "r"), channel(rgb, "g"), channel(rgb, "b"));
    return buffer_text(&text);
}

const char *tts_tint(const json_t *object)
{
    return tts_hex_colour(json_object_get(object, "ColorDiffuse"));
}

const char *tts_colour_name(const json_t *object)
{
    /* The tints are those of Tabletop Simulator's own palette. */
    static const struct {
        const char *name;
        int r, g, b;
    } colours[] = {
        { "white", 255, 255, 255 },  { "white", 170, 170, 170 }, { "black", 40, 40, 40 },
        { "red", 218, 25, 23 },      { "orange", 244, 100, 29 }, { "orange", 150, 85, 20 },
        { "yellow", 231, 229, 44 },  { "green", 49, 179, 43 },   { "green", 33, 177, 155 },
        { "blue", 30, 135, 255 },    { "blue", 0, 0, 255 },      { "purple", 160, 32, 240 },
        { "purple", 245, 112, 206 },
    };
    const json_t *rgb = json_object_get(object, "ColorDiffuse");
    const char *nearest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(colours); i++) {
        double distance =
            hypot(hypot(channel(rgb, "r") - colours[i].r, channel(rgb, "g") - colours[i].g),
                  channel(rgb, "b") - colours[i].b);
        if (distance < least) {
            nearest = colours[i].name;
            least = distance;
        }
    }
    return nearest;
}
