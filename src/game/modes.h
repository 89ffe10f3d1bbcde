/* A manifest's `menu`, for engines that make none of their own: each mode sets some options. */
#pragma once

#include "pack/pack_json.h"

/* Zero is none. */
typedef struct {
    json_t *menu;    /* as in a description, with the names that lead to a mode as its `entry` */
    json_t *options; /* each mode's, by entry */
} Modes;

/* False, having reported it, for a mistake. Either way the caller calls modes_free. */
bool modes_read(Modes *modes, const PackJson *manifest);
void modes_free(Modes *modes);

/* The body of an ACTION_SET_UP with a mode's options in place of its `entry`, or NULL if it names
 * no mode. Options of its own come first. The caller releases it. */
json_t *modes_expand(const Modes *modes, const json_t *set_up);
