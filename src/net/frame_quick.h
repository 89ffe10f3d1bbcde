/* A short cut past wslay for the plainest frames, which nearly every move is. wslay unmasks and
 * checks a byte at a time. Anything unusual, and every error, is still left to it. */
#pragma once

#include "base/buffer.h"

enum { FRAME_QUICK_TEXT_MAX = 125 };

/* If `bytes` begin with the whole of a client's frame that is a whole, short message of
 * ASCII text, unmasks it in place, points `text` at it and returns the frame's size. Otherwise
 * returns 0 and changes nothing. */
size_t frame_quick_text(uint8_t *bytes, size_t size, Slice *text);

/* The size of a client's frame with so large a payload. */
uint64_t frame_size_of(uint64_t payload_size);
