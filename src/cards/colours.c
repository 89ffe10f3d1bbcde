#include "cards/colours.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

/* Softer than the web's, as printed cards are. */
static const struct {
    const char *name;
    int colour;
} named[] = {
    { "black", 0x1d1b19 },  { "white", 0xffffff },  { "grey", 0x7d8087 },
    { "gray", 0x7d8087 },   { "silver", 0xc3c6cc }, { "red", 0xc0302b },
    { "orange", 0xe8802a }, { "yellow", 0xf4cf3a }, { "gold", 0xdcae3c },
    { "green", 0x2e8547 },  { "lime", 0x93cf3d },   { "olive", 0x74772c },
    { "teal", 0x1b7f80 },   { "cyan", 0x3cc3dc },   { "turquoise", 0x35bdb0 },
    { "blue", 0x2a62bd },   { "navy", 0x1c2f5c },   { "indigo", 0x413a94 },
    { "purple", 0x7440a0 }, { "violet", 0x9562d1 }, { "magenta", 0xc23795 },
    { "pink", 0xf09ab8 },   { "maroon", 0x75202c }, { "crimson", 0xb51c3c },
    { "brown", 0x7a5033 },  { "tan", 0xd2b48c },    { "beige", 0xede2c8 },
    { "cream", 0xfbf7ee },  { "bronze", 0xa9713a },
};

static bool read_digits(const char *digits, bool may_be_short, int *colour)
{
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && (length != 3 || !may_be_short)))
        return false;
    int value = (int)strtol(digits, NULL, 16);
    *colour =
        length == 6 ? value : ((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 17;
    return true;
}

bool colours_read(const char *text, int *colour)
{
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (strcasecmp(text, named[i].name) == 0) {
            *colour = named[i].colour;
            return true;
        }
    }
    return read_digits(text + (*text == '#'), *text == '#', colour);
}

int colours_pick(uint64_t number)
{
    static const int colours[] = { 0x27507d, 0x96322f, 0x2f6b48, 0x5e3d85, 0xa05a1c, 0x1c6a70,
                                   0x8c2f5f, 0x5a6424, 0x3d4552, 0x6b452c, 0x3b3f96, 0x7d6614 };
    return colours[number % COUNT_OF(colours)];
}

int colours_tint(int colour, int percent_white)
{
    int tinted = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int part = colour >> shift & 0xff;
        tinted |= (part + (0xff - part) * percent_white / 100) << shift;
    }
    return tinted;
}
