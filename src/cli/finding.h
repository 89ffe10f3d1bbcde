/* Finds the packs that a command's PATH stands for. */
#pragma once

#include "pack/diagnostics.h"
#include "pack/pack.h"

/* Takes `pack`, which was read whole from the folder or the zip `path`, and is named after it. */
typedef void PackVisitor(void *context, const char *path, Pack *pack);

/* Visits, in order of name, every pack beneath the folder `path`; or the zip `path`; or the pack
 * that the file or folder `path` lies in. A pack that cannot be read adds an error to `problems`,
 * as does finding none. */
void finding_visit(const char *path, PackVisitor *visit, void *context, Diagnostics *problems);
