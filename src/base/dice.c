/* A recursive-descent reader that works out values as it goes. It runs twice: first without dice,
 * so that text which merely begins like a roll is told apart from a roll that must be refused. */
#include "base/dice.h"

#include <inttypes.h>

#include "base/dice_pool.h"
#include "base/json.h"
#include "base/memory.h"

enum {
    SIDES_MAX = 1000000000,
    SPARE_ROLLS_PER_DIE = 100,
    DECIMALS_SHOWN = 6,
};

typedef struct {
    const char *rest; /* lower case, without spaces */
    Roller *roller;
    bool rolling; /* false on the pass that only checks the grammar */
    int64_t depth;
    Buffer *working;
    Error *err;
} Reader;

static bool read_sum(Reader *reader, Fraction *value);

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool accept(Reader *reader, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(reader->rest, word, length) != 0)
        return false;
    reader->rest += length;
    return true;
}

static bool expected(Reader *reader, const char *what)
{
    if (!*reader->rest)
        return fail(reader->err, ERR_INVALID, "Expected %s at the end.", what);
    return fail(reader->err, ERR_INVALID, "Expected %s before \"%.20s\".", what, reader->rest);
}

static bool calculate(Reader *reader, Fraction *value, char operation, Fraction other)
{
    if (!reader->rolling)
        return true;
    if (operation == '/' && other.above == 0)
        return fail(reader->err, ERR_ILLEGAL, "That divides by zero.");
    return fraction_apply(*value, operation, other, value) ||
           fail(reader->err, ERR_LIMIT, "That number is too large to work out exactly.");
}

static bool read_number(Reader *reader, Fraction *value)
{
    const Fraction ten = fraction_whole(10);
    Fraction scale = fraction_whole(1);
    bool in_decimals = false;
    *value = fraction_whole(0);
    while (is_digit(*reader->rest)) {
        if (!calculate(reader, value, '*', ten) ||
            !calculate(reader, value, '+', fraction_whole(*reader->rest++ - '0')) ||
            (in_decimals && !calculate(reader, &scale, '*', ten)))
            return false;
        if (!in_decimals && reader->rest[0] == '.' && is_digit(reader->rest[1]))
            in_decimals = accept(reader, ".");
    }
    return calculate(reader, value, '/', scale);
}

/* Stops growing past any face or count, so that a long number cannot overflow. */
static int64_t read_small_number(Reader *reader)
{
    int64_t value = 0;
    for (; is_digit(*reader->rest); reader->rest++) {
        if (value < JSON_SAFE_INT)
            value = value * 10 + (*reader->rest - '0');
    }
    return value;
}

static bool at_comparison(const Reader *reader)
{
    return *reader->rest && strchr("<>=", *reader->rest);
}

/* Reads `>=5`, `=-1` or a bare `5`. When there is none, `*faces` keeps its default. */
static bool read_faces(Reader *reader, Faces *faces)
{
    if (!at_comparison(reader) && !is_digit(*reader->rest))
        return true;
    bool above = accept(reader, ">");
    bool below = !above && accept(reader, "<");
    bool equal = accept(reader, "=") || (!above && !below);
    int64_t sign = accept(reader, "-") ? -1 : 1;
    if (!is_digit(*reader->rest))
        return expected(reader, "a number");

    int64_t face = sign * read_small_number(reader);
    faces->low = below ? INT64_MIN / 2 : face + !equal;
    faces->high = above ? INT64_MAX / 2 : face - !equal;
    return true;
}

static bool repeated(Reader *reader, const char *what)
{
    return !reader->rolling || fail(reader->err, ERR_ILLEGAL, "Those dice have %s.", what);
}

static bool read_reroll(Reader *reader, DicePool *pool)
{
    bool once = accept(reader, "o");
    Faces faces = { pool->die.low, pool->die.low };
    if (!read_faces(reader, &faces))
        return false;
    if (pool->reroll_count == REROLLS_MAX)
        return repeated(reader, "too many rules for rerolling");
    pool->rerolls[pool->reroll_count].faces = faces;
    pool->rerolls[pool->reroll_count++].once = once;
    return true;
}

static bool read_explosion(Reader *reader, DicePool *pool)
{
    if (pool->explosion != EXPLODE_NEVER && !repeated(reader, "two rules for exploding"))
        return false;
    pool->explosion = EXPLODE_ADD;
    if (accept(reader, "!"))
        pool->explosion = EXPLODE_COMPOUND;
    else if (accept(reader, "p"))
        pool->explosion = EXPLODE_PENETRATE;
    pool->explodes = (Faces){ pool->die.high, pool->die.high };
    return read_faces(reader, &pool->explodes);
}

static Keeping accept_keeping(Reader *reader)
{
    static const struct {
        const char *word;
        Keeping keeping;
    } words[] = {
        { "kh", KEEP_HIGHEST }, { "kl", KEEP_LOWEST }, { "k", KEEP_HIGHEST },
        { "dh", DROP_HIGHEST }, { "dl", DROP_LOWEST }, { "d", DROP_LOWEST },
    };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (accept(reader, words[i].word))
            return words[i].keeping;
    }
    return KEEP_ALL;
}

static bool read_keeping(Reader *reader, DicePool *pool)
{
    if (pool->keeping != KEEP_ALL && !repeated(reader, "two rules for keeping or dropping"))
        return false;
    pool->keeping = accept_keeping(reader);
    pool->keep_count = is_digit(*reader->rest) ? read_small_number(reader) : 1;
    return true;
}

static bool read_successes(Reader *reader, DicePool *pool)
{
    if (pool->counts_successes && !repeated(reader, "two rules for successes"))
        return false;
    pool->counts_successes = true;
    return read_faces(reader, &pool->success);
}

static bool read_failures(Reader *reader, DicePool *pool)
{
    if (pool->counts_failures && !repeated(reader, "two rules for failures"))
        return false;
    pool->counts_failures = true;
    pool->failure = (Faces){ pool->die.low, pool->die.low };
    return read_faces(reader, &pool->failure);
}

static bool read_modifiers(Reader *reader, DicePool *pool)
{
    for (bool ok = true; ok;) {
        if (accept(reader, "r"))
            ok = read_reroll(reader, pool);
        else if (accept(reader, "!"))
            ok = read_explosion(reader, pool);
        else if (*reader->rest == 'k' || *reader->rest == 'd')
            ok = read_keeping(reader, pool);
        else if (at_comparison(reader))
            ok = read_successes(reader, pool);
        else if (pool->counts_successes && accept(reader, "f"))
            ok = read_failures(reader, pool);
        else
            return true;
    }
    return false;
}

/* Reads on from just after an opening bracket. */
static bool read_bracketed(Reader *reader, Fraction *value)
{
    int64_t max_depth = reader->roller->limits->dice_depth;
    if (++reader->depth > max_depth)
        return fail(reader->err, ERR_LIMIT, "Brackets may be nested at most %" PRId64 " deep.",
                    max_depth);
    buffer_add_char(reader->working, '(');
    if (!read_sum(reader, value))
        return false;
    buffer_add_char(reader->working, ')');
    reader->depth--;
    return accept(reader, ")") || expected(reader, "a closing bracket");
}

static bool read_die(Reader *reader, Faces *die)
{
    if (accept(reader, "f")) {
        *die = (Faces){ -1, 1 };
        return true;
    }
    Fraction sides = fraction_whole(100);
    if (is_digit(*reader->rest)) {
        sides.above = read_small_number(reader);
    } else if (accept(reader, "(")) {
        if (!read_bracketed(reader, &sides))
            return false;
    } else if (!accept(reader, "%")) {
        return expected(reader, "the number of sides");
    }
    *die = (Faces){ 1, sides.above };
    if (reader->rolling && (sides.below != 1 || sides.above < 1 || sides.above > SIDES_MAX))
        return fail(reader->err, ERR_ILLEGAL, "A die has a whole number of sides, from 1 to %d.",
                    SIDES_MAX);
    return true;
}

/* Reads on from just after the `d`. `*value` goes in as the count and comes out as the result.
 * What fell replaces the working from `start`, where the count began. */
static bool read_dice(Reader *reader, size_t start, Fraction *value)
{
    DicePool pool = { .count = value->above };
    if (!read_die(reader, &pool.die) || !read_modifiers(reader, &pool))
        return false;
    if (!reader->rolling)
        return true;

    Roller *roller = reader->roller;
    if (value->below != 1 || pool.count < 0)
        return fail(reader->err, ERR_ILLEGAL, "The number of dice must be whole and not negative.");
    if (pool.count > roller->dice_left)
        return fail(reader->err, ERR_LIMIT, "At most %" PRId64 " dice can be rolled at once.",
                    roller->limits->dice);
    roller->dice_left -= pool.count;
    reader->working->size = start;
    return dice_pool_roll(&pool, roller->rng, &roller->spare_rolls, &value->above, reader->working,
                          reader->err);
}

static bool read_operand(Reader *reader, Fraction *value)
{
    static const struct {
        const char *opening;
        Fraction (*apply)(Fraction);
    } functions[] = {
        { "floor(", fraction_floor },
        { "ceil(", fraction_ceil },
        { "round(", fraction_round },
        { "abs(", fraction_abs },
    };
    const char *from = reader->rest;
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (!accept(reader, functions[i].opening))
            continue;
        buffer_add(reader->working, from, (size_t)(reader->rest - from) - 1);
        if (!read_bracketed(reader, value))
            return false;
        *value = functions[i].apply(*value);
        return true;
    }
    if (accept(reader, "("))
        return read_bracketed(reader, value);
    if (!is_digit(*from))
        return expected(reader, "a number or dice");

    bool ok = read_number(reader, value);
    buffer_add(reader->working, from, (size_t)(reader->rest - from));
    return ok;
}

static bool read_factor(Reader *reader, Fraction *value)
{
    bool negative = false;
    for (; *reader->rest == '-' || *reader->rest == '+'; reader->rest++) {
        negative ^= *reader->rest == '-';
        buffer_add_char(reader->working, *reader->rest);
    }
    size_t start = reader->working->size;
    *value = fraction_whole(1);
    if (*reader->rest != 'd' && !read_operand(reader, value))
        return false;
    if (accept(reader, "d") && !read_dice(reader, start, value))
        return false;
    if (negative)
        value->above = -value->above;
    return true;
}

static bool read_chain(Reader *reader, const char *operations,
                       bool (*read_next)(Reader *, Fraction *), Fraction *value)
{
    if (!read_next(reader, value))
        return false;
    while (*reader->rest && strchr(operations, *reader->rest)) {
        char operation = *reader->rest++;
        buffer_add_char(reader->working, operation);
        Fraction next;
        if (!read_next(reader, &next) || !calculate(reader, value, operation, next))
            return false;
    }
    return true;
}

static bool read_product(Reader *reader, Fraction *value)
{
    return read_chain(reader, "*/", read_factor, value);
}

static bool read_sum(Reader *reader, Fraction *value)
{
    return read_chain(reader, "+-", read_product, value);
}

static bool read_all(Reader reader, Fraction *total)
{
    return read_sum(&reader, total) && (!*reader.rest || expected(&reader, "+, -, * or /"));
}

/* Drops spaces and case, and accepts the signs that phones and word processors put in. */
static void add_plain(Buffer *plain, Slice expression)
{
    static const char *const spellings[][2] = {
        { " ", "" },  { "\t", "" }, { "\u00a0", "" }, { "−", "-" },  { "–", "-" },
        { "×", "*" }, { "÷", "/" }, { "≥", ">=" },    { "≤", "<=" },
    };
    for (size_t at = 0; at < expression.size;) {
        size_t matched = 0;
        for (size_t i = 0; i < COUNT_OF(spellings) && !matched; i++) {
            size_t size = strlen(spellings[i][0]);
            if (size > expression.size - at ||
                memcmp(expression.data + at, spellings[i][0], size) != 0)
                continue;
            buffer_add_text(plain, spellings[i][1]);
            matched = size;
        }
        char c = expression.data[at];
        if (!matched)
            buffer_add_char(plain, (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c));
        at += matched ? matched : 1;
    }
}

Roller dice_roller(Rng *rng, const Limits *limits)
{
    return (Roller){ rng, limits, limits->dice, limits->dice * SPARE_ROLLS_PER_DIE };
}

bool dice_roll(Roller *roller, Slice expression, Fraction *total, Buffer *working, Error *err)
{
    Buffer plain = { 0 };
    add_plain(&plain, expression);
    size_t start = working->size;
    Reader reader = { buffer_text(&plain), roller, .working = working, .err = err };
    bool ok = read_all(reader, total);
    if (ok) {
        working->size = start;
        reader.rolling = true;
        ok = read_all(reader, total);
    }
    if (ok) {
        buffer_add_char(working, '=');
        fraction_write(working, *total, DECIMALS_SHOWN);
    }
    buffer_free(&plain);
    return ok;
}
