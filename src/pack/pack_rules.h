/* A pack's rules.md: the rules for people to read. */
#pragma once

#include "pack/diagnostics.h"
#include "pack/pack.h"

/* Fills the empty `rules`, with a NUL after it, unless there is no such file or it adds an error.
 */
void pack_rules_read(const Pack *pack, Buffer *rules, Diagnostics *diagnostics);
