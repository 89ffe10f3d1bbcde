/* The template that a sheet gets until somebody makes one. */
#pragma once

#include "cards/sheet.h"

/* Returns a new value. `quantity` may be NO_COLUMN. */
json_t *layout_guess(const Sheet *sheet, int quantity);
