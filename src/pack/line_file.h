/* An operator's small text file, which is read a line at a time. */
#pragma once

#include "base/error.h"

/* `line` is UTF-8 with no line ending, and may be changed. */
typedef bool LineReader(char *line, void *context, Error *err);

/* Stops at the first line that is refused, and puts `PATH:LINE: ` before the reason. The file may
 * be in any encoding of pack_text.h, with any line endings. */
bool line_file_read(const char *path, LineReader *read_line, void *context, Error *err);
