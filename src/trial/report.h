/* The playtest lab's report on one version of a game, or on two side by side. report_new works it
 * out as the JSON of docs/lab.md, from which the page, the file and the spreadsheet are all made.
 */
#pragma once

#include "trial/tally.h"

enum {
    REPORT_FORMAT = 1,
    SIDES_MAX = 2,
};

typedef struct {
    const char *label;
    const char *version;
    Tally *tally;   /* its lengths get sorted */
    int64_t wanted; /* games between bots, of which fewer may have been played */
} Side;

/* The caller releases it. */
json_t *report_new(const char *game, const Side *sides, size_t count);

/* report_charts.c: the report's `charts`. */
json_t *report_charts(const Side *sides, size_t count);

/* report_html.c. The first appends what goes inside an element of the class `lab-report`; the
 * second, a whole page that needs no other file and runs no script. An odd game shows its `command`
 * and `moves` if it has been given those, and a button if it has `replayable`. */
void report_write_html(const json_t *report, Buffer *out);
void report_write_page(const json_t *report, Buffer *out);
