#include "base/writer.h"
#include "engines/tactics/table/depict.h"
#include "engines/tactics/table/goals.h"
#include "engines/tactics/table/wording.h"

static void write_pile(Buffer *pile, const Ground *ground, Square at)
{
    buffer_clear(pile);
    buffer_add_char(pile, '[');
    for (const Scenery *here = ground_end(ground, at); here-- > ground_begin(ground, at);)
        writer_int(pile, NULL, here->type);
    writer_end_list(pile);
}

static void write_scenery(Buffer *out, const Ground *ground)
{
    json_t *indexes = json_object(); /* by each pile's text, in order */
    Buffer pile = { 0 };
    writer_list(out, "squares");
    for (int at = 0; at < ground->squares; at++) {
        write_pile(&pile, ground, (Square)at);
        const char *text = buffer_text(&pile);
        if (!json_object_get(indexes, text))
            json_object_set_new(indexes, text, json_integer((json_int_t)json_object_size(indexes)));
        writer_int(out, NULL, json_int_at(indexes, text));
    }
    writer_end_list(out);

    const char *text = NULL;
    json_t *index = NULL;
    writer_list(out, "piles");
    json_object_foreach(indexes, text, index) {
        writer_raw(out, NULL, slice_of(text));
    }
    writer_end_list(out);
    buffer_free(&pile);
    json_decref(indexes);
}

/* Only what is surely text, since the record may have come from a save. */
static void write_briefing(Buffer *out, const Theatre *theatre)
{
    const json_t *briefing = json_object_get(theatre->field, "briefing");
    writer_list(out, "briefing");
    for (size_t i = 0; i < json_array_size(briefing); i++) {
        const json_t *message = json_array_get(briefing, i);
        const json_t *at = json_object_get(message, "at");
        writer_object(out, NULL);
        writer_text(out, "text", json_text_at(message, "text"));
        writer_text(out, "button", json_text_at(message, "button"));
        wording_text(out, "speaker", json_string_value(json_object_get(message, "speaker")));
        wording_json(out, "at", json_is_integer(at) ? at : NULL);
        writer_end(out);
    }
    writer_end_list(out);
}

void depict_ground(const Theatre *theatre, Parts *items)
{
    const Scenario *scenario = theatre->scenario;
    json_t *goals = goals_list(scenario);
    Buffer *out = parts_begin(items, EVERYONE, "ground");
    writer_int(out, "battle", json_int_at(theatre->field, "number"));
    writer_text(out, "entry", json_text_at(theatre->field, "entry"));
    writer_text(out, "name", scenario->name);
    writer_text(out, "about", scenario->about);
    writer_int(out, "width", scenario->width);
    writer_int(out, "height", scenario->height);
    write_scenery(out, theatre->ground);
    writer_int(out, "cursor", scenario->cursor);
    writer_int(out, "camera", scenario->camera);
    writer_bool(out, "fog", theatre->battle.fog);
    wording_count(out, "turnLimit", scenario->turn_limit);
    wording_json(out, "music", scenario->music);
    wording_json(out, "goals", goals);
    write_briefing(out, theatre);
    parts_end(items);
    json_decref(goals);
}
