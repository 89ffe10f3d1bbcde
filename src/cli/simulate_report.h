/* The files that `toybox simulate` can write. */
#pragma once

#include "cli/opening.h"
#include "trial/report.h"

/* One of the packs that were played. */
typedef struct {
    const char *path;
    Opening opening;
    json_t *series;
    Tally tally;
} Subject;

typedef struct {
    const char *page; /* each of these two may be NULL */
    const char *csv;
    int64_t games;
    Buffer flags; /* those that a replay needs too, as a shell would take them */
} ReportOrder;

/* Appends a space and the word, quoted if a shell would change it. */
void simulate_report_quote(Buffer *command, const char *word);

bool simulate_report_save(const ReportOrder *order, Subject *subjects, size_t count, Error *err);
