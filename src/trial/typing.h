/* What people type, as actions and values. */
#pragma once

#include "base/json.h"
#include "game/parts.h"

/* Appends the action for a line, which may be any bytes. JSON with a verb stays as it is. Any other
 * line is the verb `type` if the engine `reads_lines`, and else is `VERB ITEM… KEY=VALUE…`. */
void typing_write_action(const char *line, bool reads_lines, Buffer *action);

/* The other way: appends the line that somebody would type for the action, or is false. What an
 * engine makes of a line is its own affair, so the caller must see that it has the same effect. */
bool typing_write_line(json_t *action, bool reads_lines, Buffer *line);

/* The JSON that the UTF-8 text is, or else the text itself. The caller releases it. */
json_t *typing_value(const char *text);

/* Appends a line for each item of a view that has a name, with the key to type for it. */
void typing_list_items(const Parts *items, Buffer *text);
