#include "foreign/tts_reading.h"

#include "base/memory.h"

enum {
    URL_CHARS_MAX = 4000,
    SIDE_MIN = 12,
    SIDE_MAX = 20000,
};

/* Steam has retired the host that older saves name, and serves the same paths from another. */
static json_t *fetchable_url(const char *typed)
{
    const char *url = loose_line(typed, URL_CHARS_MAX);
    const char *mark = url[0] == '{' ? strchr(url, '}') : NULL; /* such as {verifycache} */
    url = mark ? mark + 1 : url;
    const char *path = strstr(url, ".steamusercontent.com/ugc/");
    if (path && strstr(url, "://cloud-"))
        return json_sprintf("https://steamusercontent-a.akamaihd.net%s", strchr(path, '/'));
    return json_string(url);
}

/* Placeholders from one sheet share a colour, which keeps decks apart. */
static const char *colour_for(const char *url)
{
    static const char *const colours[] = { "#2f5d8a", "#8a3b3b", "#2f7355", "#6a4a8c", "#9a6420",
                                           "#25707a", "#8a3f6b", "#566b2c", "#4a5568" };
    uint32_t hash = 0;
    for (; *url; url++)
        hash = hash * 31 + (unsigned char)*url;
    return colours[hash % COUNT_OF(colours)];
}

static json_t *describe(const TtsWant *want)
{
    double aspect = want->aspect > 0 ? want->aspect : 1;
    json_t *described =
        json_pack("{s{ss ss ss ss ss sf}}", "drawn", "shape", want->shape, "style", want->style,
                  "label", want->label, "detail", want->detail ? want->detail : "", "colour",
                  want->colour ? want->colour : colour_for(want->url), "aspect", aspect);
    if (*want->url)
        json_object_set_new(described, "cut",
                            json_pack("{so ss sI sI sI}", "url", fetchable_url(want->url), "shape",
                                      want->shape, "columns", want->columns ? want->columns : 1,
                                      "rows", want->rows ? want->rows : 1, "cell", want->cell));
    return described;
}

/* A face is known by its sheet and cell, whatever each copy is called. Takes `described`. */
static size_t index_of(TtsReading *reading, json_t *described, const char *style)
{
    json_t *wants = json_object_get(reading->plan, "wants");
    json_t *cut = json_object_get(described, "cut");
    Buffer key = { 0 };
    buffer_add_text(&key, style);
    json_write(&key, cut ? cut : described);
    json_t *index = json_object_get(reading->wanted, buffer_text(&key));
    if (!index) {
        index = json_integer((json_int_t)json_array_size(wants));
        json_object_set_new(reading->wanted, buffer_text(&key), index);
        json_array_append(wants, described);
    }
    json_decref(described);
    buffer_free(&key);
    return (size_t)json_integer_value(index);
}

TtsArt tts_art(TtsReading *reading, TtsWant want)
{
    const json_t *picture =
        json_array_get(reading->pictures, index_of(reading, describe(&want), want.style));
    return (TtsArt){
        json_pack("{ss sO*}", "image", json_text_at(picture, "image"), "tiles",
                  json_object_get(picture, "tiles")),
        loose_number(picture, "width", 1) / loose_number(picture, "height", 1),
    };
}

void tts_warn(TtsReading *reading, const char *sentence)
{
    if (json_object_get(reading->warned, sentence))
        return;
    json_object_set_new(reading->warned, sentence, json_true());
    json_array_append_new(json_object_get(reading->plan, "warnings"), json_string(sentence));
}

void tts_skip(TtsReading *reading, const json_t *object, const char *reason)
{
    const char *type = loose_line(tts_type(object), TTS_NAME_CHARS);
    json_array_append_new(json_object_get(reading->plan, "skipped"),
                          json_pack("{ss ss ss}", "name",
                                    tts_name(object, *type ? type : "An unnamed object"), "type",
                                    type, "reason", reason));
}

json_t *tts_placement(const char *kind, const char *name, TtsSize size, json_t *faces)
{
    return json_pack("{s{ss ss sI sI so*}}", "look", "kind", kind, "name", name, "w",
                     loose_whole(size.width, SIDE_MIN, SIDE_MAX), "h",
                     loose_whole(size.height, SIDE_MIN, SIDE_MAX), "faces", faces);
}

json_t *tts_look(const json_t *placement)
{
    return json_object_get(placement, "look");
}
