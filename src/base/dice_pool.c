#include "base/dice_pool.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    int64_t value;
    size_t place; /* in the order rolled */
    bool exploded;
    bool dropped;
} Die;

typedef struct {
    const DicePool *pool;
    Rng *rng;
    int64_t spare_rolls;
    ARRAY(Die) dice;
} Throw;

static bool among(Faces faces, int64_t value)
{
    return value >= faces.low && value <= faces.high;
}

static const Faces *reroll_for(const DicePool *pool, int64_t value, bool once_too)
{
    for (int i = 0; i < pool->reroll_count; i++) {
        if (among(pool->rerolls[i].faces, value) && (once_too || !pool->rerolls[i].once))
            return &pool->rerolls[i].faces;
    }
    return NULL;
}

static bool can_finish(const DicePool *pool, Error *err)
{
    if (pool->explosion != EXPLODE_NEVER && among(pool->explodes, pool->die.low) &&
        among(pool->explodes, pool->die.high))
        return fail(err, ERR_ILLEGAL, "Every face explodes, so the roll would never end.");

    for (int64_t face = pool->die.low; face <= pool->die.high;) {
        const Faces *rerolled = reroll_for(pool, face, false);
        if (!rerolled)
            return true;
        face = rerolled->high + 1;
    }
    return fail(err, ERR_ILLEGAL, "Every face is rerolled, so the roll would never end.");
}

static int64_t roll_one(Throw *throw)
{
    Faces die = throw->pool->die;
    return die.low + rng_below(throw->rng, (uint32_t)(die.high - die.low + 1));
}

static int64_t roll_until_clear(Throw *throw)
{
    int64_t value = roll_one(throw);
    for (bool first = true; reroll_for(throw->pool, value, first); first = false) {
        if (--throw->spare_rolls < 0)
            break;
        value = roll_one(throw);
    }
    return value;
}

static void add_die(Throw *throw, int64_t value)
{
    Die die = { .value = value, .place = throw->dice.count };
    array_push(&throw->dice, die);
}

static void roll_with_explosions(Throw *throw)
{
    const DicePool *pool = throw->pool;
    int64_t face = roll_until_clear(throw);
    add_die(throw, face);
    while (pool->explosion != EXPLODE_NEVER && among(pool->explodes, face) &&
           --throw->spare_rolls >= 0) {
        Die *last = &throw->dice.items[throw->dice.count - 1];
        last->exploded = true;
        face = roll_one(throw);
        if (pool->explosion == EXPLODE_COMPOUND)
            last->value += face;
        else
            add_die(throw, face - (pool->explosion == EXPLODE_PENETRATE));
    }
}

static int by_place(const void *a, const void *b)
{
    return ((const Die *)a)->place < ((const Die *)b)->place ? -1 : 1;
}

static int by_value(const void *a, const void *b)
{
    int64_t left = ((const Die *)a)->value;
    int64_t right = ((const Die *)b)->value;
    return left == right ? by_place(a, b) : (left > right) - (left < right);
}

static void drop_dice(Throw *throw)
{
    Keeping keeping = throw->pool->keeping;
    size_t count = throw->dice.count;
    size_t named =
        (size_t) throw->pool->keep_count < count ? (size_t) throw->pool->keep_count : count;
    size_t dropped = keeping == DROP_HIGHEST || keeping == DROP_LOWEST ? named : count - named;
    bool drops_lowest = keeping == KEEP_HIGHEST || keeping == DROP_LOWEST;

    array_sort(&throw->dice, by_value);
    for (size_t i = 0; i < dropped; i++)
        throw->dice.items[drops_lowest ? i : count - 1 - i].dropped = true;
    array_sort(&throw->dice, by_place);
}

static int64_t worth(const DicePool *pool, const Die *die)
{
    if (die->dropped)
        return 0;
    if (!pool->counts_successes)
        return die->value;
    return among(pool->success, die->value) -
           (pool->counts_failures && among(pool->failure, die->value));
}

/* Writes 6! for a die that exploded, ~2 for a dropped one, 9✓ for a success, 1✗ for a failure. */
static void show_die(const DicePool *pool, const Die *die, Buffer *working)
{
    if (die->place > 0 && pool->counts_successes)
        buffer_add_char(working, ',');
    else if (die->place > 0 && (die->value >= 0 || die->dropped))
        buffer_add_char(working, '+');
    if (die->dropped)
        buffer_add_char(working, '~');
    buffer_add_int(working, die->value);
    if (die->exploded)
        buffer_add_char(working, '!');
    if (pool->counts_successes && worth(pool, die) != 0)
        buffer_add_text(working, worth(pool, die) > 0 ? "✓" : "✗");
}

bool dice_pool_roll(const DicePool *pool, Rng *rng, int64_t *spare_rolls, int64_t *total,
                    Buffer *working, Error *err)
{
    if (!can_finish(pool, err))
        return false;

    Throw throw = { .pool = pool, .rng = rng, .spare_rolls = *spare_rolls };
    for (int64_t i = 0; i < pool->count; i++)
        roll_with_explosions(&throw);
    if (pool->keeping != KEEP_ALL)
        drop_dice(&throw);

    *total = 0;
    buffer_add_text(working, throw.dice.count ? "(" : "(0");
    for (size_t i = 0; i < throw.dice.count; i++) {
        *total += worth(pool, &throw.dice.items[i]);
        show_die(pool, &throw.dice.items[i], working);
    }
    buffer_add_char(working, ')');
    free(throw.dice.items);

    *spare_rolls = throw.spare_rolls;
    return *spare_rolls >= 0 ||
           fail(err, ERR_LIMIT, "That needs too many rerolls or explosions to finish.");
}
