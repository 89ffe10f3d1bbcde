#include "trial/transcript.h"

#include <stdlib.h>

#include "base/text.h"

typedef struct {
    const json_t *series;
    int64_t game;
    Buffer text;
    ARRAY(size_t) starts; /* of its lines */
} Transcript;

static Buffer *begin_line(Transcript *transcript)
{
    array_push(&transcript->starts, transcript->text.size);
    return &transcript->text;
}

/* A pack's words must not be able to command a terminal. */
static void end_line(Buffer *line, const char *text)
{
    char *tidied = text_tidy(text);
    buffer_printf(line, "%s\n", tidied);
    free(tidied);
}

static void add_action(Transcript *transcript, const Request *request)
{
    Buffer action = { 0 };
    buffer_printf(&action, "Bot %d (%s): ", request->seat + 1,
                  series_bot_in(transcript->series, transcript->game, request->seat));
    const char *move = json_text_at(request->body, "move");
    const json_t *arguments = json_object_get(request->body, "args");
    buffer_add_slice(&action, move[0] ? slice_of(move) : request->text);
    for (size_t i = 0; move[0] && i < json_array_size(arguments); i++) {
        buffer_add_char(&action, ' ');
        json_write(&action, json_array_get(arguments, i));
    }
    end_line(begin_line(transcript), buffer_text(&action));
    buffer_free(&action);
}

static void add_events(Transcript *transcript, const Parts *events)
{
    for (size_t i = 0; i < events->list.count; i++) {
        json_t *event = json_parse_stored(parts_json(events, &events->list.items[i]));
        const char *prose = json_text_at(event, "prose");
        const char *told = prose[0] ? prose : json_text_at(event, "text");
        if (told[0]) {
            buffer_add_text(begin_line(transcript), "    ");
            end_line(&transcript->text, told);
        }
        json_decref(event);
    }
}

static bool hear(void *transcript, const Request *request, const Outcome *outcome)
{
    if (request->kind == REQUEST_PLAY)
        add_action(transcript, request);
    if (request->kind == REQUEST_TIMEOUT)
        end_line(begin_line(transcript), "Time passes.");
    if (outcome->verdict == VERDICT_ACCEPTED)
        add_events(transcript, &outcome->events);
    return true;
}

bool transcript_write(Runner *runner, const json_t *series, int64_t game, size_t lines_max,
                      Buffer *out)
{
    Transcript transcript = { series, game };
    json_t *report = series_play_again(series, game, (Rerun){ runner, hear, &transcript });
    size_t lines = transcript.starts.count;
    size_t rest = 0;
    if (lines > lines_max) {
        buffer_add(out, transcript.text.data, transcript.starts.items[lines_max / 2]);
        buffer_printf(out, "… %zu lines are left out …\n", lines - lines_max / 2 * 2);
        rest = transcript.starts.items[lines - lines_max / 2];
    }
    buffer_add_slice(out, buffer_part(&transcript.text, rest, transcript.text.size - rest));
    bool has_fault = json_object_get(report, "fault");
    if (has_fault)
        buffer_printf(out, "Fault: %s\n", json_text_at(report, "fault"));
    else if (!json_object_get(report, "places"))
        buffer_add_text(out, "Stopped at the turn limit.\n");
    json_decref(report);
    buffer_free(&transcript.text);
    free(transcript.starts.items);
    return !has_fault;
}
