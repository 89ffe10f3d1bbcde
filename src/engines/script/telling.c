#include "engines/script/telling.h"

#include "base/text.h"
#include "base/writer.h"
#include "engines/script/contest.h"
#include "engines/script/manifest.h"
#include "engines/script/pieces.h"
#include "engines/script/view.h"
#include "lua/value.h"

static json_t *dice_as_list(json_t *dice)
{
    json_t *faces = json_array();
    for (char key[1 + INT_TEXT_SIZE] = "#";;) {
        int_to_text(key + 1, (int64_t)json_array_size(faces) + 1);
        if (json_array_append(faces, json_object_get(dice, key)) != 0)
            return faces;
    }
}

/* A copy without the marks that tell keys' types apart, and with dice as their faces. */
static json_t *as_authored(json_t *value)
{
    if (strcmp(json_text_at(value, VALUE_KIND), "dice") == 0)
        return dice_as_list(value);
    if (!json_is_array(value) && !json_is_object(value))
        return json_incref(value);
    json_t *copy = json_is_array(value) ? json_array() : json_object();
    for (size_t i = 0; i < json_array_size(value); i++)
        json_array_append_new(copy, as_authored(json_array_get(value, i)));
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(value, key, member)
        json_object_set_new(copy, key + (key[0] == '#'), as_authored(member));
    return copy;
}

static void write_datum(const Datum *datum, Buffer *out)
{
    json_t *stored = json_parse_stored(buffer_slice(&datum->text));
    json_t *shown = as_authored(stored);
    Buffer text = { 0 };
    json_write(&text, shown);
    writer_key(out, NULL);
    buffer_add(out, text.data + 1, text.size - 2);
    buffer_free(&text);
    json_decref(shown);
    json_decref(stored);
}

/* `Game` has a capital, as in scripts, which keeps it apart from the keys of `State`. */
void script_inspect(void *state, Buffer *out)
{
    Script *script = state;
    writer_begin(out);
    for (size_t i = 0; i < script->data.count; i++)
        write_datum(&script->data.items[i], out);
    writer_object(out, "Game");
    view_write_game(script, out);
    writer_end(out);
    if (script->pieces)
        pieces_inspect(script, out);
    writer_end(out);
}

static void write_gathering(const Script *script, Buffer *text)
{
    buffer_add_text(text, "The match has not begun. The host can type: start\n");
    size_t index = 0;
    const json_t *option = NULL;
    json_array_foreach(script->rules->manifest.options, index, option) {
        buffer_printf(text, "option %s ", json_text_at(option, "key"));
        json_write(text, manifest_value(option, script->company.options));
        buffer_printf(text, " (%s)\n", json_text_at(option, "label"));
    }
}

static void report_outcome(const Contest *contest, PlayerNumber me, json_t *report)
{
    const Contestant *player = &contest->players[me - 1];
    json_object_set_new(report, "score", json_integer(player->score));
    if (player->place > 1 || contest->ending == ENDING_WON)
        json_object_set_new(report, "outcome", json_string(player->place == 1 ? "won" : "lost"));
}

void script_narrate(void *state, Viewer viewer, json_t *report)
{
    Script *script = state;
    PlayerNumber me = contest_player_at(script, viewer);
    Buffer text = { 0 };
    if (script->contest.stage == STAGE_GATHERING)
        write_gathering(script, &text);
    else
        view_write_text(script, viewer, &text);
    if (script->pieces)
        pieces_narrate(script, viewer, &text);
    if (script->contest.stage == STAGE_OVER)
        buffer_add_text(&text, "The match is over. You can type: rematch\n");
    if (script->contest.stage == STAGE_OVER && me)
        report_outcome(&script->contest, me, report);
    while (text.size > 0 && text.data[text.size - 1] == '\n')
        text.size--;
    text_repair((char *)buffer_text(&text));
    json_object_set_new(report, "text", json_string(text.data));
    json_object_set_new(report, "ticks", json_integer(script->flow.step - (script->flow.step > 0)));
    buffer_free(&text);
}
