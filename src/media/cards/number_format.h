/* A workbook's numbers, as a spreadsheet program shows them. Dates come out as 2024-03-01. */
#pragma once

#include "base/buffer.h"

/* The code of a format that workbooks name only by its number, or "General". */
const char *number_format_built_in(long id);

/* `from_1904` says how the workbook counts days. */
void number_format_write(double value, const char *code, bool from_1904, Buffer *out);
