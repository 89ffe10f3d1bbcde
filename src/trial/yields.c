#include "trial/yields.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"

#define BY " by "
#define SPENT_ON "spent on "

bool yields_is_price(const Counted *thing)
{
    return text_starts_with(thing->group, SPENT_ON);
}

Estimate yields_estimate(const Usage *usage, const Counted *thing)
{
    const char *by = strstr(thing->group, BY);
    if (!by || thing->kind != COUNTED_THING)
        return (Estimate){ 0 };
    char group[2 * COUNT_NAME_SIZE];
    snprintf(group, sizeof group, SPENT_ON "%s", by + strlen(BY));
    const Counted *price = usage_find(usage, COUNTED_THING, group, thing->name);
    if (!price || price->amounts.sum == 0)
        return (Estimate){ 0 };
    Estimate given = chance_mean(thing->amounts, usage->games, 1);
    Estimate spent = chance_mean(price->amounts, usage->games, 1);
    double yield = given.value / spent.value;
    /* The two rise and fall together, so taking them as independent overstates the error. */
    return chance_estimate(yield, hypot(given.error, yield * spent.error) / spent.value,
                           price->games);
}

static int by_value(const void *first, const void *second)
{
    const Estimate *a = first;
    const Estimate *b = second;
    return (a->value > b->value) - (a->value < b->value);
}

Estimate yields_usual(const Usage *usage, const Counted *thing)
{
    ARRAY(Estimate) others = { 0 };
    for (size_t i = 0; i < usage->counted.count; i++) {
        const Counted *other = usage->counted.items[i];
        if (other == thing || strcmp(other->group, thing->group) != 0)
            continue;
        Estimate yield = yields_estimate(usage, other);
        if (yield.value > 0)
            array_push(&others, yield);
    }
    array_sort(&others, by_value);
    Estimate median = others.count > 1 ? others.items[others.count / 2] : (Estimate){ 0 };
    free(others.items);
    return median;
}
