#include <inttypes.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/files.h"
#include "base/text.h"
#include "cli/opening.h"
#include "cli/play_saves.h"
#include "cli/wrapping.h"
#include "worker/rules.h"

#define PLAYER "Player"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    WIDEST = 100,
    BOT_MOVES_MAX = 10000, /* between two of the player's */
    RECORDED_BYTES = 100,  /* of a reply */
};

static const char usage[] =
    "Usage: toybox play PACK [OPTION]...\n"
    "Plays the game PACK in the terminal, a command a line. Bots take the other "
    "seats.\n\n" OPENING_USAGE
    "  --record FILE       Writes what is played as a test, for the pack's tests folder\n"
    "  --json              Prints a line for the opening and one for each command:\n"
    "                      {\"text\",\"understood\",\"ticks\",\"score\",\"outcome\"}\n";

typedef struct {
    Opening opening;
    const char *record_to;
    Buffer record;
    Terminal *terminal;
    Sitting *sitting;
} Playing;

static const char *bot_in(const Opening *opening, Viewer seat)
{
    const json_t *bots = opening->bots;
    if (json_array_size(bots) == 0)
        return json_string_value(
            json_array_get(json_object_get(opening->ruleset->description, "bots"), 0));
    return json_string_value(json_array_get(bots, (size_t)(seat - 1) % json_array_size(bots)));
}

static void record_opening(Playing *playing)
{
    const Opening *opening = &playing->opening;
    Buffer *record = &playing->record;
    buffer_printf(record, "format: 1\nseed: %" PRId64 "\n", opening->seed);
    if (opening->entry)
        buffer_printf(record, "entry: %s\n", opening->entry);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(opening->options, key, value) {
        buffer_printf(record, "option: %s = ", key);
        json_write(record, value);
        buffer_add_char(record, '\n');
    }
    buffer_add_text(record, "players: " PLAYER);
    for (Viewer seat = 1; seat < opening->players; seat++)
        buffer_printf(record, ", %s (bot)", terminal_name(playing->terminal, seat));
    buffer_add_char(record, '\n');
}

/* The first line stands for the reply, so that the test outlives small changes to the prose. */
static void record_reply(Playing *playing, const char *text)
{
    char first[RECORDED_BYTES];
    text_copy(first, sizeof first, text + strspn(text, " \n"));
    first[strcspn(first, "\r\n")] = '\0';
    if (first[0])
        buffer_printf(&playing->record, PLAYER " sees: %s\n", first);
}

static size_t columns_of_terminal(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col < WIDEST ? size.ws_col : WIDEST;
}

static bool show(Playing *playing, bool understood)
{
    json_t *report = terminal_report(playing->terminal, 0);
    Buffer out = { 0 };
    if (playing->opening.json) {
        json_object_set_new(report, "understood", json_boolean(understood));
        json_write(&out, report);
        buffer_add_char(&out, '\n');
    } else {
        wrapping_add(&out, json_text_at(report, "text"), columns_of_terminal());
        buffer_add_text(&out, terminal_has_quit(playing->terminal) ? "\n" : "\n\n> ");
    }
    bool ok = cli_print(buffer_slice(&out)) == EXIT_OK;
    buffer_free(&out);
    json_decref(report);
    return ok;
}

static void record_sight(Playing *playing)
{
    json_t *report = playing->record_to ? terminal_report(playing->terminal, 0) : NULL;
    record_reply(playing, json_text_at(report, "text"));
    json_decref(report);
}

/* Nobody is kept waiting for a timer here: when no seat can act, time jumps to it. */
static bool let_others_act(Playing *playing, Error *err)
{
    bool ok = true;
    Viewer seat = 0;
    for (int moves = 0; ok && moves < BOT_MOVES_MAX; moves++) {
        const Outcome *now = sitting_outcome(playing->sitting);
        Audience bots = now->standing.waiting & now->seats & ~audience_of(0);
        if (bots) {
            seat = sitting_next_seat(bots, seat);
            const char *bot = bot_in(&playing->opening, seat);
            buffer_printf(&playing->record, "%s plays: %s\n",
                          terminal_name(playing->terminal, seat), bot);
            ok = sitting_let_bot_act(playing->sitting, seat, bot, err);
        } else if (now->in_match && !now->standing.waiting && now->standing.wake_at) {
            buffer_add_text(&playing->record, "wait: timer\n");
            ok = sitting_wait_for_timer(playing->sitting, err);
        } else {
            break;
        }
    }
    return ok;
}

static bool seat_players(Playing *playing, Error *err)
{
    const Opening *opening = &playing->opening;
    bool ok =
        (opening->players == 1 || bot_in(opening, 1) ||
         fail(err, ERR_INVALID, "%s has no bots for the other seats", opening->ruleset->name)) &&
        sitting_join(playing->sitting, PLAYER, false, err);
    for (Viewer seat = 1; ok && seat < opening->players; seat++) {
        char name[sizeof "Bot " + INT_TEXT_SIZE] = "Bot ";
        int_to_text(name + strlen(name), seat);
        ok = sitting_join(playing->sitting, name, true, err);
    }
    return ok;
}

static bool begin(Playing *playing, Error *err)
{
    const Opening *opening = &playing->opening;
    if (!sitting_set_up(playing->sitting, opening->entry, opening->options, err) ||
        !seat_players(playing, err) || !sitting_start(playing->sitting, err))
        return false;
    record_opening(playing);
    record_sight(playing);
    return let_others_act(playing, err);
}

/* A NUL would hide the rest of the line. */
static const char *tidy_line(char *line, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (!line[i] || line[i] == '\r' || line[i] == '\n')
            line[i] = ' ';
    }
    while (size > 0 && line[size - 1] == ' ')
        line[--size] = '\0';
    text_repair(line);
    return line + (text_starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
}

static bool play_line(Playing *playing, const char *line)
{
    Error err;
    terminal_clear(playing->terminal);
    bool understood = terminal_type(playing->terminal, 0, line, &err);
    buffer_printf(&playing->record, "\n> %s\n%s", line, understood ? "" : "refused:\n");
    record_sight(playing);
    if (understood && !let_others_act(playing, &err))
        cli_bad_input(&err);
    return show(playing, understood);
}

static int play(Playing *playing)
{
    Error err;
    if (!begin(playing, &err))
        return cli_bad_input(&err);
    bool ok = show(playing, true);
    char *line = NULL;
    size_t capacity = 0;
    bool echoes = !playing->opening.json && !isatty(STDIN_FILENO);
    for (ssize_t size; ok && !terminal_has_quit(playing->terminal) &&
                       (size = getline(&line, &capacity, stdin)) >= 0;) {
        const char *command = tidy_line(line, (size_t)size);
        if (echoes)
            printf("%s\n", command);
        ok = play_line(playing, command);
    }
    free(line);
    if (!playing->opening.json)
        cli_print(slice_of("\n"));
    if (playing->record_to && !files_save(playing->record_to, buffer_slice(&playing->record), &err))
        return cli_bad_input(&err);
    return ok ? EXIT_OK : EXIT_BAD_INPUT;
}

static int run(Playing *playing, const char *path)
{
    Opening *opening = &playing->opening;
    Error err;
    if (!opening_load(opening, path, 1, &err))
        return cli_bad_input(&err);
    const Ruleset *ruleset = opening->ruleset;
    playing->terminal =
        terminal_new(ruleset, rules_runner_blocking(ruleset, &opening->catalog->limits),
                     opening->seed, play_saves_keeper(ruleset->pack));
    playing->sitting = terminal_sitting(playing->terminal);
    int status = play(playing);
    terminal_free(playing->terminal);
    return status;
}

static int read_and_run(Playing *playing, int argc, char **argv)
{
    static const struct option options[] = {
        { "record", required_argument, NULL, 'r' },
        OPENING_OPTIONS,
        { 0 },
    };
    for (int option; (option = cli_next_option(argc, argv, options)) != -1;) {
        if (option == 'h')
            return cli_print(slice_of(usage));
        if (option == 'r')
            playing->record_to = optarg;
        else if (!opening_read_flag(&playing->opening, option))
            return EXIT_WRONG_CALL;
    }
    return optind + 1 == argc ? run(playing, argv[optind])
                              : cli_wrong_call("play", "give one pack");
}

int cli_play(int argc, char **argv)
{
    Playing playing = { .opening = opening_new("play") };
    int status = read_and_run(&playing, argc, argv);
    buffer_free(&playing.record);
    opening_free(&playing.opening);
    return status;
}
