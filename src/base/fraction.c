#include "base/fraction.h"

#include <inttypes.h>

__extension__ typedef __int128 Wide;

static const Wide LARGEST = (Wide)1 << 53;

static Wide magnitude(Wide value)
{
    return value < 0 ? -value : value;
}

static bool reduce(Wide above, Wide below, Fraction *result)
{
    if (below == 0)
        return false;
    Wide divisor = magnitude(below);
    for (Wide rest = magnitude(above); rest != 0;) {
        Wide next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    if (below < 0)
        divisor = -divisor;
    above /= divisor;
    below /= divisor;
    *result = (Fraction){ (int64_t)above, (int64_t)below };
    return magnitude(above) <= LARGEST && below <= LARGEST;
}

bool fraction_apply(Fraction a, char operation, Fraction b, Fraction *result)
{
    Wide left = (Wide)a.above * b.below;
    Wide right = (Wide)b.above * a.below;
    Wide common = (Wide)a.below * b.below;
    switch (operation) {
    case '+':
        return reduce(left + right, common, result);
    case '-':
        return reduce(left - right, common, result);
    case '*':
        return reduce((Wide)a.above * b.above, common, result);
    default:
        return reduce(left, right, result);
    }
}

Fraction fraction_floor(Fraction value)
{
    return fraction_whole(value.above / value.below - (value.above % value.below < 0));
}

Fraction fraction_ceil(Fraction value)
{
    return fraction_whole(value.above / value.below + (value.above % value.below > 0));
}

Fraction fraction_round(Fraction value)
{
    return fraction_floor((Fraction){ value.above * 2 + value.below, value.below * 2 });
}

Fraction fraction_abs(Fraction value)
{
    return (Fraction){ (int64_t)magnitude(value.above), value.below };
}

void fraction_write(Buffer *out, Fraction value, int decimals)
{
    Wide scale = 1;
    for (int i = 0; i < decimals; i++)
        scale *= 10;
    Wide scaled = (magnitude(value.above) * scale + value.below / 2) / value.below;
    if (value.above < 0 && scaled > 0)
        buffer_add_char(out, '-');
    buffer_add_int(out, (int64_t)(scaled / scale));
    if (scaled % scale == 0)
        return;
    buffer_printf(out, ".%0*" PRId64, decimals, (int64_t)(scaled % scale));
    while (out->data[out->size - 1] == '0')
        out->size--;
}
