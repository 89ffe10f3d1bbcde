/* Plays the story in a folder as a table's worker does, a command a line from standard input, and
 * then undoes every step. Prints what that cost, as JSON. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "engines/story/story.h"
#include "game/game.h"

typedef struct {
    Game *game;
    Outcome outcome;
    ARRAY(Entry) log;
    size_t change_bytes;
    size_t event_bytes;
} Table;

static double cpu_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static Slice copy_of(const Buffer *bytes)
{
    return (Slice){ memory_copy(bytes->data, bytes->size), bytes->size };
}

static bool submit(Table *table, Request request)
{
    Outcome *outcome = &table->outcome;
    game_handle(table->game, &request, outcome);
    while (outcome->verdict == VERDICT_WANTS_ENTRY) {
        request.recalled = table->log.items[outcome->wanted - 1];
        game_handle(table->game, &request, outcome);
    }
    if (outcome->verdict != VERDICT_ACCEPTED)
        return false;
    Entry entry = { copy_of(&outcome->text), copy_of(&outcome->events_text) };
    array_push(&table->log, entry);
    table->change_bytes += entry.body.size;
    table->event_bytes += entry.events.size;
    return true;
}

static bool type(Table *table, const char *line)
{
    json_t *action = json_pack("{ss ss}", "verb", "type", "text", line);
    Buffer text = { 0 };
    json_write(&text, action);
    bool ok = submit(table, (Request){ REQUEST_PLAY, .body = action, .text = buffer_slice(&text) });
    buffer_free(&text);
    json_decref(action);
    return ok;
}

static bool play_commands(Table *table)
{
    int commands = 0;
    double total = 0;
    double longest = 0;
    table->change_bytes = table->event_bytes = 0;
    for (char line[200]; fgets(line, sizeof line, stdin); commands++) {
        double start = cpu_microseconds();
        if (!type(table, line))
            return false;
        double took = cpu_microseconds() - start;
        total += took;
        longest = took > longest ? took : longest;
    }
    printf("\"command\":%f,\"longest\":%f,\"change_bytes\":%zu,\"event_bytes\":%zu,",
           total / commands, longest, table->change_bytes, table->event_bytes);
    return true;
}

static void undo_everything(Table *table)
{
    int steps = 0;
    double start = cpu_microseconds();
    while (type(table, "undo"))
        steps++;
    printf("\"steps\":%d,\"undo\":%f}\n", steps, (cpu_microseconds() - start) / steps);
}

static bool measure(const Ruleset *ruleset, const Limits *limits)
{
    static Table table;
    table.game = game_new(ruleset, limits);
    if (!submit(&table, (Request){ REQUEST_SET_UP, OBSERVER, .data = slice_of("seed") }) ||
        !submit(&table, (Request){ REQUEST_JOIN, .person = "Ann" }) || !play_commands(&table)) {
        fprintf(stderr, "%s\n", table.outcome.error.message);
        return false;
    }
    undo_everything(&table);
    return true;
}

int main(int argc, char **argv)
{
    static const Engine *const engines[] = { &story_engine, NULL };
    Error err;
    Limits limits = limits_standard();
    Diagnostics diagnostics = { 0 };
    Pack *pack = argc == 2 ? pack_from_folder("bench", argv[1], "", &err) : NULL;
    double start = cpu_microseconds();
    const Ruleset *ruleset = pack ? ruleset_new(pack, NULL, engines, &limits, &diagnostics) : NULL;
    diagnostics_print(&diagnostics, stderr);
    printf("{\"load\":%f,", cpu_microseconds() - start);
    return ruleset && measure(ruleset, &limits) ? EXIT_SUCCESS : EXIT_FAILURE;
}
