/* What the parts of the Tabletop Simulator reader share. An `object` is one of the save's. */
#pragma once

#include "foreign/loose.h"

/* Table units to one of the save's. A card is 3.1 of those tall, and 140 of ours. */
#define TTS_UNIT 45.0

enum {
    TTS_NAME_CHARS = 120,
    TTS_COORDINATE_MAX = 100000,
};

typedef struct {
    json_t *plan;
    const json_t *pictures;
    json_t *wanted; /* the index of each of the plan's wants, by what tells it from the others */
    json_t *warned;
    int64_t objects; /* met so far, skipped ones included */
    int64_t objects_max;
    int64_t cards;
    int64_t decks;
    int64_t dice;
} TtsReading;

/* A picture that a face needs: where to cut it from, and what to draw if that cannot be done. */
typedef struct {
    const char *url; /* "" for one that is only ever drawn */
    json_int_t columns;
    json_int_t rows;
    json_int_t cell;
    const char *shape; /* this and `style` are as in worker/import_job.h */
    const char *style;
    const char *label;
    const char *detail;
    const char *colour; /* NULL for one that follows from the URL */
    double aspect;      /* width over height; 0 for square */
} TtsWant;

typedef struct {
    json_t *face;
    double aspect;
} TtsArt;

typedef struct {
    double width;
    double height;
} TtsSize;

/* tts_reading.c */
TtsArt tts_art(TtsReading *reading, TtsWant want);
void tts_warn(TtsReading *reading, const char *sentence); /* once, however often it is called */
void tts_skip(TtsReading *reading, const json_t *object, const char *reason);

/* A placement with a look of its own, whose size is in table units. Takes `faces`, or NULL. */
json_t *tts_placement(const char *kind, const char *name, TtsSize size, json_t *faces);
json_t *tts_look(const json_t *placement);

/* tts_object.c */
const char *tts_type(const json_t *object);
const char *tts_name(const json_t *object, const char *usual);
const char *tts_detail(const json_t *object);
double tts_transform(const json_t *object, const char *key);
TtsSize tts_scaled(const json_t *object, double width, double height); /* from the save's units */
bool tts_is_face_down(const json_t *object);
const char *tts_hex_colour(const json_t *rgb);
const char *tts_tint(const json_t *object);
const char *tts_colour_name(const json_t *object); /* the nearest of the standard set's */

/* Each makes a placement without a place, or returns NULL for an object that is not its kind. */
json_t *tts_card(TtsReading *reading, const json_t *object);
json_t *tts_deck(TtsReading *reading, const json_t *object);
json_t *tts_die(TtsReading *reading, const json_t *object);
json_t *tts_pictured(TtsReading *reading, const json_t *object);
json_t *tts_note(TtsReading *reading, const json_t *object);
json_t *tts_built_in(TtsReading *reading, const json_t *object);

/* A die for anything that lists values for the ways that it can lie; otherwise NULL. */
json_t *tts_rollable(TtsReading *reading, const json_t *object);

/* A labelled token in the object's colour. */
json_t *tts_stand_in(TtsReading *reading, const json_t *object);

/* Appends ink for each line of a 3DText, placed around 0, 0. */
void tts_lines(const json_t *object, json_t *placements);

/* tts_table.c: the grid and the notebook. */
void tts_table(TtsReading *reading, const json_t *root, json_t *set_up);
