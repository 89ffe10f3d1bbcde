/* How long work on a backup says where it has got to. */
#pragma once

#include <stdint.h>

#include "base/error.h"

/* Called often, with bytes. `total` is 0 when it is not known. False, with `err` filled, abandons
 * the work. */
typedef bool BackupProgress(const char *doing, int64_t done, int64_t total, Error *err);
