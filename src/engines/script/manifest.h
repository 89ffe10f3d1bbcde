/* What game.json says of a scripted game: its seats and options. */
#pragma once

#include "engines/script/inside.h"

/* Fills a zeroed manifest. Whatever happens, the caller calls manifest_free. */
bool manifest_read(Manifest *manifest, const Pack *pack, Diagnostics *diagnostics);
void manifest_free(Manifest *manifest);

/* NULL when there is none. */
const json_t *manifest_option(const Manifest *manifest, const char *key);

/* What `chosen` (which may be NULL) has for the option if it can be that, or else its default. */
const json_t *manifest_value(const json_t *option, const json_t *chosen);

/* The same for every option, by key. It lasts until the next call, and `chosen` must never change.
 */
const json_t *manifest_values(Manifest *manifest, json_t *chosen);

/* Sets `key` in the object `chosen`. `value` cannot be trusted, and may be text as it was typed. */
bool manifest_choose(const Manifest *manifest, json_t *chosen, const char *key, const json_t *value,
                     Error *err);
