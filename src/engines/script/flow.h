/* Whose turn it is, and the timers. */
#pragma once

#include "engines/script/inside.h"

Flow flow_copy(const Flow *flow);
void flow_free(Flow *flow);

/* Leaves no turn, phase or timer. The count of steps goes on. */
void flow_reset(Flow *flow);

/* Takes the timer's data. */
void flow_add_timer(Flow *flow, Timer timer);
void flow_remove_timer(Flow *flow, size_t index);

/* Plays the soonest timer, which there must be. */
bool flow_fire_timer(Run *run, Error *err);

void flow_write(const Flow *flow, Buffer *out);

/* Fills a zeroed flow, which the caller frees whatever happens. */
bool flow_read(Flow *flow, ScriptRules *rules, const json_t *value, Error *err);
