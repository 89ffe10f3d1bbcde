/* A pack's JSON files, read as people's editors save them. */
#pragma once

#include "base/json.h"
#include "pack/diagnostics.h"
#include "pack/pack.h"

typedef struct {
    const char *path;
    Buffer text; /* as UTF-8 */
    json_t *root;
    Diagnostics *diagnostics;
} PackJson;

/* Parses the object in `path`, and checks that its "format" is at most `format`. The file may be
 * UTF-8, UTF-16 or Windows-1252, with a byte-order mark, comments and trailing commas. On false the
 * reason is in `diagnostics`. Either way the caller releases `file` with pack_json_close. */
bool pack_json_open(PackJson *file, const Pack *pack, const char *path, int format,
                    Diagnostics *diagnostics);
void pack_json_close(PackJson *file);

/* Reports `err` against the object `where`, which is somewhere in the file. */
void pack_json_report(const PackJson *file, const json_t *where, const Error *err);
void pack_json_warn(const PackJson *file, const json_t *where, const Error *err); /* likewise */
