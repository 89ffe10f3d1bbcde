/* Colours as people write them in cells and templates. Each is 0xrrggbb. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A common name, #rgb, #rrggbb, or six such digits alone. */
bool colours_read(const char *text, int *colour);

/* One of a set that look well together under white text. Neighbouring numbers differ clearly. */
int colours_pick(uint64_t number);

int colours_tint(int colour, int percent_white);
