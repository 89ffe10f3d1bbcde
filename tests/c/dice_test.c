#include "base/dice.h"
#include "base/memory.h"
#include "host/people/chat.h"
#include "support/test.h"

static Buffer working;

static bool roll(const char *expression, Rng *rng, Fraction *total, Error *err)
{
    Limits limits = limits_standard();
    Roller roller = dice_roller(rng, &limits);
    buffer_clear(&working);
    return dice_roll(&roller, slice_of(expression), total, &working, err);
}

static const char *working_of(const char *expression, int64_t seed)
{
    Rng rng = rng_from_seed(seed);
    Fraction total;
    Error err;
    if (!roll(expression, &rng, &total, &err))
        test_fail("%s: %s", expression, err.message);
    return buffer_text(&working);
}

static void expect_error(const char *expression, ErrorCode code, const char *reason)
{
    Rng rng = rng_from_seed(1);
    Fraction total;
    Error err;
    assert_false(roll(expression, &rng, &total, &err));
    assert_contains(err.message, reason);
    assert_int_equal(err.code, code);
}

TEST(arithmetic_is_exact)
{
    static const char *const sums[][2] = {
        { "2+3*4", "2+3*4=14" },
        { "20-5-3", "20-5-3=12" },
        { "9 / 4", "9/4=2.25" },
        { "2/3", "2/3=0.666667" },
        { "floor(1/49*49)", "floor(1/49*49)=1" },
        { "0.1+0.2", "0.1+0.2=0.3" },
        { "FLOOR(-1.5)+ceil(-1.5)", "floor(-1.5)+ceil(-1.5)=-3" },
        { "round(2.5)", "round(2.5)=3" },
        { "round(-2.5)", "round(-2.5)=-2" },
        { "abs(3-10)", "abs(3-10)=7" },
        { "3 × −2", "3*-2=-6" },
    };
    for (size_t i = 0; i < COUNT_OF(sums); i++)
        assert_string_equal(working_of(sums[i][0], 1), sums[i][1]);
}

TEST(the_working_shows_what_became_of_each_die)
{
    assert_string_equal(working_of("1d1+3d1+2", 1), "(1)+(1+1+1)+2=6");
    assert_string_equal(working_of("(1+1)d(3-2)*5", 1), "(1+1)*5=10");
    assert_string_equal(working_of("3d1kh2", 1), "(~1+1+1)=2");
    assert_string_equal(working_of("2d1k9", 1), "(1+1)=2");
    assert_string_equal(working_of("2d1dl9", 1), "(~1+~1)=0");
    assert_string_equal(working_of("2d1>=1", 1), "(1✓,1✓)=2");
    assert_string_equal(working_of("2d1>1f1", 1), "(1✗,1✗)=-2");
    assert_string_equal(working_of("0d8+1", 1), "(0)+1=1");
}

TEST(a_seed_gives_the_same_dice_on_every_machine)
{
    assert_string_equal(working_of("6d20", 2026), "(1+8+3+9+6+18)=45");
}

/* The means are worked out by hand, and the tolerances are about five standard errors. */
TEST(each_modifier_has_its_range_and_mean)
{
    enum { ROLLS = 20000 };
    static const struct {
        const char *expression;
        int64_t min;
        double mean;
        double tolerance;
    } cases[] = {
        { "d8", 1, 4.5, 0.09 },           { "3dF", -3, 0, 0.05 },
        { "2d4kh1", 1, 50.0 / 16, 0.04 }, { "2d4kl1", 1, 30.0 / 16, 0.04 },
        { "2d4dh", 1, 30.0 / 16, 0.04 },  { "1d4!", 1, 10.0 / 3, 0.1 },
        { "1d4!!", 1, 10.0 / 3, 0.1 },    { "1d4!p", 1, 3, 0.08 },
        { "1d4!>2", 1, 5, 0.18 },         { "1d4r1r2", 3, 3.5, 0.02 },
        { "1d4ro1", 1, 2.875, 0.04 },     { "4d4>2f<2", -4, 1, 0.06 },
        { "3d4>=3!", 0, 2, 0.06 },
    };
    Rng rng = rng_from_seed(3);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int64_t sum = 0;
        int64_t least = INT64_MAX;
        for (int n = 0; n < ROLLS; n++) {
            Fraction total;
            Error err;
            assert_true(roll(cases[i].expression, &rng, &total, &err));
            sum += total.above;
            least = total.above < least ? total.above : least;
        }
        double error = (double)sum / ROLLS - cases[i].mean;
        if (least != cases[i].min || error > cases[i].tolerance || -error > cases[i].tolerance)
            test_fail("%s: least %d, mean off by %f", cases[i].expression, (int)least, error);
    }
}

TEST(a_roll_that_cannot_be_made_is_refused_with_the_reason)
{
    expect_error("1/0", ERR_ILLEGAL, "divides by zero");
    expect_error("4/(1d1-1)", ERR_ILLEGAL, "divides by zero");
    expect_error("1d1!", ERR_ILLEGAL, "Every face explodes");
    expect_error("1d6!!>0", ERR_ILLEGAL, "Every face explodes");
    expect_error("1d6r<7", ERR_ILLEGAL, "Every face is rerolled");
    expect_error("1d3r1r>1", ERR_ILLEGAL, "Every face is rerolled");
    expect_error("1d0", ERR_ILLEGAL, "sides");
    expect_error("1d99999999999999999999999", ERR_ILLEGAL, "sides");
    expect_error("(1/2)d6", ERR_ILLEGAL, "number of dice");
    expect_error("(0-1)d6", ERR_ILLEGAL, "number of dice");
    expect_error("4d6kh1kl1", ERR_ILLEGAL, "two rules");
    expect_error("99999999999*99999999999", ERR_LIMIT, "too large");
    expect_error("1d1000000000r>1", ERR_LIMIT, "too many rerolls");
}

TEST(the_limits_on_dice_and_nesting_are_exact)
{
    assert_non_null(working_of("600d6+400d6!", 1));
    expect_error("600d6+401d6", ERR_LIMIT, "1000 dice");

    char nested[100] = { 0 };
    memset(nested, '(', 33);
    nested[33] = '1';
    memset(nested + 34, ')', 33);
    expect_error(nested, ERR_LIMIT, "32 deep");
    nested[66] = '\0';
    assert_contains(working_of(nested + 1, 1), "=1");
}

TEST(text_that_is_no_expression_is_told_apart_and_uses_no_dice)
{
    static const char *const texts[] = { "",   "brb", "d",        "2d",     "1d6+",
                                         "(1", "1)",  "2d6 fire", "1/0 ha", "dude" };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Rng rng = rng_from_seed(1);
        Fraction total;
        Error err;
        assert_false(roll(texts[i], &rng, &total, &err));
        assert_int_equal(err.code, ERR_INVALID);
        assert_int_equal(rng.position, 0);
    }
}

TEST(any_jumble_of_the_dialects_signs_is_rolled_or_refused)
{
    static const char signs[] = "0123456789dddkhlrofp!<>=%+-*/(). ";
    Rng rng = rng_from_seed(4);
    int rolled = 0;
    for (int n = 0; n < 60000; n++) {
        char expression[12] = { 0 };
        for (size_t i = rng_below(&rng, sizeof expression); i-- > 0;)
            expression[i] = signs[rng_below(&rng, sizeof signs - 1)];
        Fraction total;
        Error err = { 0 };
        bool ok = roll(expression, &rng, &total, &err);
        assert_true(ok ? total.below > 0 : err.message[0] != '\0');
        rolled += ok;
    }
    assert_true(rolled > 2000);
}

static void expect_parts(const char *text, const char *expected)
{
    Limits limits = limits_standard();
    Rng rng = rng_from_seed(1);
    Error err;
    json_t *parts = chat_parts(text, &rng, &limits, &err);
    buffer_clear(&working);
    if (parts)
        json_write(&working, parts);
    assert_string_equal(parts ? buffer_text(&working) : err.message, expected);
    json_decref(parts);
}

TEST(chat_rolls_what_is_in_square_brackets_and_leaves_the_rest)
{
    expect_parts("[brb] see [1] [", "[{\"text\":\"[brb] see [1] [\"}]");
    expect_parts(
        "é[[1d1 + 7]]",
        "[{\"text\":\"é[\"},{\"roll\":\"1d1 + 7\",\"working\":\"(1)+7=8\"},{\"text\":\"]\"}]");
    expect_parts(
        "[2*3][d1]",
        "[{\"roll\":\"2*3\",\"working\":\"2*3=6\"},{\"roll\":\"d1\",\"working\":\"(1)=1\"}]");
    expect_parts("[900d1000000000!>10000000]", "Those rolls are too long to show in a line.");
    expect_parts("so [1/0]", "Cannot roll [1/0]. That divides by zero.");
    expect_parts("[600d6] [600d6]",
                 "Cannot roll [600d6]. At most 1000 dice can be rolled at once.");
}
