/* What a save has besides its objects. */
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "foreign/tts_reading.h"

enum { RULES_BYTES_MAX = 190000 };

static json_int_t coordinate(double units)
{
    return loose_whole(units * TTS_UNIT, -TTS_COORDINATE_MAX, TTS_COORDINATE_MAX);
}

/* Pieces snap to a cell's centre here, and there to its corner unless the grid is offset. */
static void read_grid(TtsReading *reading, const json_t *grid, json_t *set_up)
{
    bool snaps = json_bool_at(grid, "Snapping") || json_bool_at(grid, "BothSnapping");
    if (!snaps && !json_bool_at(grid, "Lines"))
        return;
    double size = loose_number(grid, "xSize", 2);
    bool is_hex = loose_number(grid, "Type", 0) != 0;
    if (is_hex || fabs(size - loose_number(grid, "ySize", size)) > size / 100)
        tts_warn(reading, "The table's grid is only near to the save's. Check it before you play.");
    double shift = !is_hex && (json_bool_at(grid, "Offset") || !snaps) ? size / 2 : 0;
    const json_t *origin = json_object_get(grid, "PosOffset");
    json_object_set_new(set_up, "grid",
                        json_pack("{ss sI sI sI}", "shape", is_hex ? "hex" : "square", "size",
                                  loose_whole(size * TTS_UNIT, 2, TTS_COORDINATE_MAX), "x",
                                  coordinate(loose_number(origin, "x", 0) + shift), "y",
                                  coordinate(-loose_number(origin, "z", 0) - shift)));
    json_object_set_new(set_up, "snap", json_boolean(snaps));
}

static void add_section(Buffer *rules, const char *title, const char *body)
{
    if (!body[strspn(body, " \t\r\n")])
        return;
    char *plain = loose_untagged(body);
    buffer_printf(rules, "## %s\n\n", *title ? title : "Notes");
    for (char *rest = plain; rest;) {
        char *line = text_tidy(strsep(&rest, "\n"));
        if (*line)
            buffer_printf(rules, "%s\n\n", line);
        free(line);
    }
    free(plain);
}

/* Grey tabs are everybody's, and the others are one player's secret. */
static void add_notebook(TtsReading *reading, json_t *tabs, Buffer *rules)
{
    const char *key = NULL;
    json_t *tab = NULL;
    json_object_foreach(tabs, key, tab) {
        const char *colour = json_text_at(tab, "color");
        const char *body = json_text_at(tab, "body");
        if (!*colour || strcmp(colour, "Grey") == 0)
            add_section(rules, loose_line(json_text_at(tab, "title"), TTS_NAME_CHARS), body);
        else if (*body)
            tts_warn(reading, "The notebook's private tabs were left out.");
    }
}

static void read_rules(TtsReading *reading, const json_t *root)
{
    Buffer rules = { 0 };
    add_section(&rules, "Notes", json_text_at(root, "Note"));
    add_section(&rules, "Rules", json_text_at(root, "Rules"));
    add_notebook(reading, json_object_get(root, "TabStates"), &rules);
    if (rules.size > RULES_BYTES_MAX) {
        text_copy(rules.data, RULES_BYTES_MAX, buffer_text(&rules));
        rules.size = strlen(rules.data);
        tts_warn(reading, "The notebook was too long, and its end was left out.");
    }
    if (rules.size > 0)
        json_object_set_new(reading->plan, "rules", json_string(buffer_text(&rules)));
    buffer_free(&rules);
}

void tts_table(TtsReading *reading, const json_t *root, json_t *set_up)
{
    read_grid(reading, json_object_get(root, "Grid"), set_up);
    read_rules(reading, root);
    if (*json_text_at(root, "TableURL"))
        tts_warn(reading, "The picture on the table itself was left out.");
    if (json_array_size(json_object_get(root, "SnapPoints")) > 0)
        tts_warn(reading, "The table's snap points were left out.");
}
