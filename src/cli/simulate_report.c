#include "cli/simulate_report.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/files.h"
#include "base/text.h"
#include "host/lab/spreadsheet.h"
#include "trial/transcript.h"
#include "worker/rules.h"

enum { MOVES_SHOWN = 600 };

void simulate_report_quote(Buffer *command, const char *word)
{
    char *repaired = memory_copy_text(word);
    text_repair(repaired);
    const char *quote = repaired[0] && text_is_word(repaired, "-_./,=:") ? "" : "'";
    buffer_printf(command, " %s", quote);
    for (const char *at = repaired; *at; at++)
        buffer_add_slice(command, *at == '\'' ? slice_of("'\\''") : (Slice){ at, 1 });
    buffer_add_text(command, quote);
    free(repaired);
}

static void add_replay(const ReportOrder *order, const Subject *subject, json_t *odd)
{
    const Opening *opening = &subject->opening;
    int64_t game = json_int_at(odd, "game");
    Buffer text = { 0 };
    buffer_add_text(&text, "toybox simulate");
    simulate_report_quote(&text, subject->path);
    buffer_add_slice(&text, buffer_slice(&order->flags));
    buffer_printf(&text, " --seed %" PRId64 " --replay %" PRId64, opening->seed, game + 1);
    json_object_set_new(odd, "command", json_string(buffer_text(&text)));
    buffer_clear(&text);
    transcript_write(rules_runner_blocking(opening->ruleset, &opening->catalog->limits),
                     subject->series, game, MOVES_SHOWN, &text);
    json_object_set_new(odd, "moves", json_string(buffer_text(&text)));
    buffer_free(&text);
}

static bool save(const char *path, const json_t *report, void (*write)(const json_t *, Buffer *),
                 Error *err)
{
    if (!path)
        return true;
    Buffer text = { 0 };
    write(report, &text);
    bool ok = files_save(path, buffer_slice(&text), err);
    buffer_free(&text);
    return ok;
}

bool simulate_report_save(const ReportOrder *order, Subject *subjects, size_t count, Error *err)
{
    if (!order->page && !order->csv)
        return true;
    Side sides[SIDES_MAX] = { 0 };
    char labels[SIDES_MAX][200];
    for (size_t i = 0; i < count; i++) {
        text_copy(labels[i], sizeof labels[i], subjects[i].path);
        text_repair(labels[i]);
        sides[i] = (Side){ labels[i], subjects[i].opening.ruleset->pack->version,
                           &subjects[i].tally, order->games };
    }
    json_t *report = report_new(subjects[0].opening.ruleset->name, sides, count);
    for (size_t i = 0; order->page && i < count; i++) {
        const json_t *side = json_array_get(json_object_get(report, "sides"), i);
        const json_t *odd = json_object_get(side, "odd");
        for (size_t j = 0; j < json_array_size(odd); j++)
            add_replay(order, &subjects[i], json_array_get(odd, j));
    }
    bool ok = save(order->page, report, report_write_page, err) &&
              save(order->csv, report, spreadsheet_write, err);
    json_decref(report);
    return ok;
}
