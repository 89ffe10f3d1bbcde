#include "base/dice.h"
#include "base/text.h"
#include "cli/cli.h"

enum {
    TIMES_MAX = 10000000,
    JSON_DECIMALS = 15,
};

static const char usage[] =
    "Usage: toybox roll [OPTION]... [--] EXPRESSION\n"
    "Rolls dice as chat does: 2d6+3, 4d6kh3, 3d6!, 5d10>=8, 4dF, floor(8d6/2).\n\n"
    "  --seed N    Gives the same rolls every time\n"
    "  --times N   Rolls N times, a line each\n"
    "  --json      Prints {\"totals\":[…]}\n";

typedef struct {
    Rng rng;
    int64_t times;
    bool json;
    Buffer expression;
} Rolls;

/* Nothing is printed until every roll has been made, so a refusal leaves no half of an answer. */
static bool roll_all(Rolls *rolls, Buffer *out, Error *err)
{
    Limits limits = limits_standard();
    for (int64_t i = 0; i < rolls->times; i++) {
        Roller roller = dice_roller(&rolls->rng, &limits);
        size_t start = out->size;
        Fraction total;
        if (!dice_roll(&roller, buffer_slice(&rolls->expression), &total, out, err))
            return fail(err, err->code, "cannot roll '%.60s'. %s", buffer_text(&rolls->expression),
                        err->message);
        if (rolls->json) {
            out->size = start;
            buffer_add_text(out, i == 0 ? "{\"totals\":[" : ",");
            fraction_write(out, total, JSON_DECIMALS);
        } else {
            buffer_add_char(out, '\n');
        }
    }
    buffer_add_text(out, rolls->json ? "]}\n" : "");
    return true;
}

/* Returns an exit status, or -1 to go on. */
static int read_options(int argc, char **argv, Rolls *rolls)
{
    static const struct option options[] = {
        { "seed", required_argument, NULL, 's' },
        { "times", required_argument, NULL, 't' },
        { "json", no_argument, NULL, 'j' },
        { "help", no_argument, NULL, 'h' },
        { 0 },
    };
    for (int option; (option = cli_next_option(argc, argv, options)) != -1;) {
        int64_t seed = 0;
        if (option == 'h')
            return cli_print(slice_of(usage));
        if (option == '?')
            return EXIT_WRONG_CALL;
        if (option == 's' && !text_to_int(optarg, &seed))
            return cli_wrong_call("roll", "--seed must be a whole number");
        if (option == 't' &&
            (!text_to_int(optarg, &rolls->times) || rolls->times < 1 || rolls->times > TIMES_MAX))
            return cli_wrong_call("roll", "--times must be from 1 to %d", TIMES_MAX);
        if (option == 's')
            rolls->rng = rng_from_seed(seed);
        rolls->json |= option == 'j';
    }
    return optind < argc ? -1 : cli_wrong_call("roll", "give an expression, such as 2d6+3");
}

/* `roll -- -d6 --times 3` has options after the expression. Moves the `--` and the expression to
 * the end, where getopt expects them. */
static void move_marked_expression_last(int argc, char **argv)
{
    for (int i = 1; i + 2 < argc; i++) {
        if (strcmp(argv[i], "--") != 0 || !text_starts_with(argv[i + 2], "--"))
            continue;
        char *marked[] = { argv[i], argv[i + 1] };
        memmove(argv + i, argv + i + 2, (size_t)(argc - i - 2) * sizeof *argv);
        memcpy(argv + argc - 2, marked, sizeof marked);
        return;
    }
}

int cli_roll(int argc, char **argv)
{
    Rolls rolls = { .rng = rng_from_system(), .times = 1 };
    move_marked_expression_last(argc, argv);
    int status = read_options(argc, argv, &rolls);
    if (status >= 0)
        return status;
    for (int i = optind; i < argc; i++)
        buffer_printf(&rolls.expression, i > optind ? " %s" : "%s", argv[i]);

    Buffer out = { 0 };
    Error err;
    status = roll_all(&rolls, &out, &err) ? cli_print(buffer_slice(&out)) : cli_bad_input(&err);
    buffer_free(&out);
    buffer_free(&rolls.expression);
    return status;
}
