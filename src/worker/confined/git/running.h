/* Runs git in the working folder, with limits, and with nothing of the machine's own settings. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#define NO_INPUT "/dev/null"

/* Looks the URL's host up, checks it, and pins it for every later run. The time starts now. */
bool running_prepare(const char *url, bool allows_private, int64_t seconds, Error *err);

/* `arguments` ends with NULL, and `input` names a file. Appends what git prints, and refuses with
 * ERR_LIMIT if that is more than `bytes_max`. */
bool running_git(const char *const *arguments, const char *input, size_t bytes_max, Buffer *output,
                 Error *err);

/* The end of what the last run said on standard error, which a site may have worded. */
const char *running_remarks(void);

/* Later runs may reach a plain http:// address, which the operator has chosen. */
void running_allow_plain(void);

/* Appends to a file in the working folder, making it if need be. */
bool running_append(const char *path, Slice bytes, Error *err);
