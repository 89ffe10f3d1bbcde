/* A binary form for numbers and runs of bytes. A number is four bytes, highest first, and a frame
 * is its size as a number and then its bytes. */
#pragma once

#include "base/buffer.h"

enum { FRAMES_NUMBER_SIZE = 4 };

void frames_add_number(Buffer *out, uint32_t number);
void frames_add(Buffer *out, Slice bytes); /* of under 4 GB */

/* Each moves `rest` past what it took, and is false when `rest` is too short. */
bool frames_take_number(Slice *rest, uint32_t *number);
bool frames_take(Slice *rest, Slice *bytes);
