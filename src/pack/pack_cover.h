/* The picture that stands for a game in the lobby. */
#pragma once

#include "pack/pack_json.h"

/* The file that the manifest's "cover" names, or else one at the top called cover.svg, cover.png
 * and so on, in any case; or NULL. The path is the pack's own. `manifest` may be NULL. */
const char *pack_cover_find(const Pack *pack, const json_t *manifest);

/* A "cover" that names no picture gets only a warning, since the game plays as well without. */
void pack_cover_check(const Pack *pack, const PackJson *manifest);
