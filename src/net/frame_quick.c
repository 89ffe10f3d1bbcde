#include "net/frame_quick.h"

enum {
    FINAL_TEXT = 0x81,
    MASKED = 0x80,
    SHORT_PAYLOAD_MAX = FRAME_QUICK_TEXT_MAX,
    HEADER_SIZE = 2,
    MASK_SIZE = 4,
};

#define HIGH_BITS 0x8080808080808080U

/* Doing it twice undoes it. Returns whether the result is ASCII. */
static bool apply_mask(const uint8_t *mask, uint8_t *payload, size_t size)
{
    uint32_t half = 0;
    memcpy(&half, mask, sizeof half);
    uint64_t doubled = (uint64_t)half << 32 | half;
    uint64_t seen = 0;
    size_t at = 0;
    for (uint64_t word = 0; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, payload + at, sizeof word);
        word ^= doubled;
        memcpy(payload + at, &word, sizeof word);
        seen |= word;
    }
    for (; at < size; at++) {
        payload[at] ^= mask[at % MASK_SIZE];
        seen |= payload[at];
    }
    return !(seen & HIGH_BITS);
}

size_t frame_quick_text(uint8_t *bytes, size_t size, Slice *text)
{
    if (size < HEADER_SIZE || bytes[0] != FINAL_TEXT || !(bytes[1] & MASKED))
        return 0;
    size_t length = (size_t)(bytes[1] - MASKED);
    if (length > SHORT_PAYLOAD_MAX || size < frame_size_of(length))
        return 0;
    const uint8_t *mask = bytes + HEADER_SIZE;
    uint8_t *payload = bytes + HEADER_SIZE + MASK_SIZE;
    if (!apply_mask(mask, payload, length)) {
        apply_mask(mask, payload, length);
        return 0;
    }
    *text = (Slice){ (const char *)payload, length };
    return frame_size_of(length);
}

uint64_t frame_size_of(uint64_t payload_size)
{
    uint64_t extra = payload_size <= SHORT_PAYLOAD_MAX ? 0 : payload_size <= UINT16_MAX ? 2 : 8;
    return HEADER_SIZE + extra + MASK_SIZE + payload_size;
}
