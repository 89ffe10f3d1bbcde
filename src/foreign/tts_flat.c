/* Tiles, tokens, boards and figurines with pictures of their own; notes, text and stand-ins.
 * A save does not hold their sizes, so these are estimates for a scale of 1. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "foreign/tts_reading.h"

#define TILE_HEIGHT 2.0
#define TOKEN_SIDE 3.6 /* of a square of the same area */
#define BOARD_HEIGHT 20.0
#define FIGURINE_HEIGHT 1.8
#define NOTE_WIDTH 5.0
#define NOTE_HEIGHT 3.0
#define LINE_HEIGHT 0.95 /* at the usual size of font */
#define LETTER_ASPECT 0.48

enum {
    USUAL_FONT_SIZE = 64,
    LINES_MAX = 40,
    LINE_CHARS = 500,
    STAND_IN_SIDE = 50,
};

static const json_t *image_of(const json_t *object)
{
    return json_object_get(object, "CustomImage");
}

/* Faces for the front and for any back, and the front's proportions. */
static TtsArt sides_of(TtsReading *reading, const json_t *object, TtsWant want)
{
    want.url = json_text_at(image_of(object), "ImageURL");
    want.label = tts_name(object, want.label);
    TtsArt front = tts_art(reading, want);
    json_t *faces = json_pack("[o]", front.face);
    const char *back = json_text_at(image_of(object), "ImageSecondaryURL");
    if (*back && strcmp(back, want.url) != 0) {
        want = (TtsWant){ .url = back,
                          .shape = want.shape,
                          .style = "back",
                          .label = "Back",
                          .aspect = want.aspect };
        json_array_append_new(faces, tts_art(reading, want).face);
    }
    return (TtsArt){ faces, front.aspect };
}

static json_t *tile(TtsReading *reading, const json_t *object)
{
    static const char *const shapes[] = { "square", "hexagon", "circle", "rounded" };
    const json_t *custom = json_object_get(image_of(object), "CustomTile");
    json_int_t type = loose_whole(loose_number(custom, "Type", 0), 0, COUNT_OF(shapes) - 1);
    TtsArt art = sides_of(reading, object,
                          (TtsWant){ .shape = shapes[type], .style = "face", .label = "Tile" });
    double aspect = json_is_false(json_object_get(custom, "Stretch")) ? 1 : art.aspect;
    return tts_placement("token", tts_name(object, "a tile"),
                         tts_scaled(object, TILE_HEIGHT * aspect, TILE_HEIGHT), art.face);
}

static json_t *token(TtsReading *reading, const json_t *object)
{
    TtsArt art =
        sides_of(reading, object, (TtsWant){ .shape = "own", .style = "face", .label = "Token" });
    double stretch = sqrt(art.aspect);
    return tts_placement("token", tts_name(object, "a token"),
                         tts_scaled(object, TOKEN_SIDE * stretch, TOKEN_SIDE / stretch), art.face);
}

static json_t *board(TtsReading *reading, const json_t *object)
{
    TtsWant want = { .shape = "board",
                     .style = "face",
                     .label = "Board",
                     .aspect = loose_number(image_of(object), "WidthScale", 1) };
    TtsArt art = sides_of(reading, object, want);
    return tts_placement("board", tts_name(object, "a board"),
                         tts_scaled(object, BOARD_HEIGHT * art.aspect, BOARD_HEIGHT), art.face);
}

static json_t *figurine(TtsReading *reading, const json_t *object)
{
    TtsArt art =
        sides_of(reading, object, (TtsWant){ .shape = "own", .style = "face", .label = "Figure" });
    return tts_placement("token", tts_name(object, "a figure"),
                         tts_scaled(object, FIGURINE_HEIGHT * art.aspect, FIGURINE_HEIGHT),
                         art.face);
}

json_t *tts_pictured(TtsReading *reading, const json_t *object)
{
    static const struct {
        const char *type; /* or the start of it, as for a stack */
        json_t *(*make)(TtsReading *reading, const json_t *object);
    } kinds[] = { { "Custom_Tile", tile },
                  { "Custom_Token", token },
                  { "Custom_Board", board },
                  { "Figurine_Custom", figurine } };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (!text_starts_with(tts_type(object), kinds[i].type))
            continue;
        json_t *placement = kinds[i].make(reading, object);
        size_t faces = json_array_size(json_object_get(tts_look(placement), "faces"));
        if (faces > 1 && tts_is_face_down(object))
            json_object_set_new(placement, "face", json_integer(1));
        return placement;
    }
    return NULL;
}

static const char *words_of(const json_t *object)
{
    return json_text_at(json_object_get(object, "Text"), "Text");
}

/* Text in a bag becomes a note too, since ink cannot be put away. */
json_t *tts_note(TtsReading *reading, const json_t *object)
{
    bool is_text = strcmp(tts_type(object), "3DText") == 0;
    if (!is_text && strcmp(tts_type(object), "Notecard") != 0)
        return NULL;
    char *detail = loose_untagged(is_text ? words_of(object) : json_text_at(object, "Description"));
    TtsArt art = tts_art(reading, (TtsWant){ .url = "",
                                             .shape = "rounded",
                                             .style = "note",
                                             .label = tts_name(object, ""),
                                             .detail = detail,
                                             .colour = "#fbf3cf",
                                             .aspect = NOTE_WIDTH / NOTE_HEIGHT });
    free(detail);
    return tts_placement("token", tts_name(object, "a note"),
                         tts_scaled(object, NOTE_WIDTH, NOTE_HEIGHT), json_pack("[o]", art.face));
}

json_t *tts_stand_in(TtsReading *reading, const json_t *object)
{
    TtsArt art = tts_art(reading, (TtsWant){ .url = "",
                                             .shape = "circle",
                                             .style = "die",
                                             .label = tts_name(object, ""),
                                             .colour = tts_tint(object) });
    return tts_placement("token", tts_name(object, "a piece"),
                         (TtsSize){ STAND_IN_SIDE, STAND_IN_SIDE }, json_pack("[o]", art.face));
}

void tts_lines(const json_t *object, json_t *placements)
{
    const json_t *text = json_object_get(object, "Text");
    double scale = loose_number(text, "fontSize", USUAL_FONT_SIZE) / USUAL_FONT_SIZE;
    TtsSize letter = tts_scaled(object, scale * LINE_HEIGHT * LETTER_ASPECT, scale * LINE_HEIGHT);
    const char *lines[LINES_MAX];
    size_t count = 0;
    for (char *rest = memory_copy_text(words_of(object)); rest && count < LINES_MAX; count++)
        lines[count] = loose_line(count + 1 < LINES_MAX ? strsep(&rest, "\n") : rest, LINE_CHARS);
    for (size_t i = 0; i < count; i++) {
        if (!*lines[i])
            continue;
        TtsSize size = { letter.width * (double)(text_length(lines[i]) + 1), letter.height };
        json_t *ink = tts_placement("ink", "some words", size, NULL);
        json_object_set_new(tts_look(ink), "text", json_string(lines[i]));
        json_object_set_new(tts_look(ink), "ink",
                            json_string(tts_hex_colour(json_object_get(text, "colorstate"))));
        double down = ((double)i - (double)(count - 1) / 2) * letter.height;
        json_object_set_new(
            ink, "y", json_integer(loose_whole(down, -TTS_COORDINATE_MAX, TTS_COORDINATE_MAX)));
        json_array_append_new(placements, ink);
    }
}
