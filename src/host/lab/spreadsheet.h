/* A report of trial/report.h as CSV, a figure to a row. No cell can be taken for a formula. */
#pragma once

#include "base/json.h"

void spreadsheet_write(const json_t *report, Buffer *out);
