#include "support/tally.h"

#include <stdlib.h>

#include "base/writer.h"

enum {
    TOTAL,
    LAMP,
    CAT,
    REGRETS,
    SECRET,
    RECORDS = SECRET + 3,
};

static const char *const names[RECORDS] = { "total", "lamp", "cat", "regrets", "s0", "s1", "s2" };

static int index_of(const char *record)
{
    int index = 0;
    while (index < RECORDS && strcmp(names[index], record) != 0)
        index++;
    return index;
}

static void *compile(const Pack *pack, const Pack *standard, const Limits *limits,
                     Diagnostics *diagnostics)
{
    return memory_new(1);
}

static void *open_state(const void *rules, const Limits *limits)
{
    return memory_new(RECORDS * sizeof(int64_t));
}

static void add(int64_t *numbers, Turn *turn, int record, int64_t amount)
{
    turn_touch(turn, names[record]);
    numbers[record] += amount;
}

static bool run_verb(int64_t *numbers, const char *verb, Turn *turn, Error *err)
{
    if (strcmp(verb, "add") == 0) {
        add(numbers, turn, TOTAL, 1);
    } else if (strcmp(verb, "roll") == 0) {
        add(numbers, turn, TOTAL, 1 + turn_roll(turn, 1000));
        turn_reveal(turn);
    } else if (strcmp(verb, "switch") == 0) {
        add(numbers, turn, LAMP, numbers[LAMP] ? -1 : 1);
        turn_refresh_all(turn);
        turn_reveal(turn);
    } else if (strcmp(verb, "mumble") == 0) {
        add(numbers, turn, CAT, 1);
        turn_no_step(turn);
    } else if (strcmp(verb, "regret") == 0) {
        add(numbers, turn, REGRETS, 1);
        turn_ask_undo(turn);
    } else {
        add(numbers, turn, TOTAL, turn_roll(turn, 1000));
        return fail(err, ERR_FAULT, "The rules crashed.");
    }
    turn_begin_event(turn, EVERYONE, verb, verb);
    turn_end_event(turn);
    return true;
}

static bool act(void *state, const Action *action, Turn *turn, Error *err)
{
    if (action->kind == ACTION_PLAY)
        return run_verb(state, json_text_at(action->body, "verb"), turn, err);
    if (action->kind == ACTION_TIMEOUT)
        add(state, turn, TOTAL, 100);
    for (int seat = 0; action->kind == ACTION_SET_UP && seat < RECORDS - SECRET; seat++)
        add(state, turn, SECRET + seat, 1000000 + turn_roll(turn, 1000000));
    return true;
}

static void list_records(const void *state, RecordVisitor *visit, void *context)
{
    for (int i = 0; i < RECORDS; i++)
        visit(context, names[i]);
}

static void write_record(const void *state, const char *record, Buffer *out)
{
    if (index_of(record) < RECORDS)
        buffer_add_int(out, ((const int64_t *)state)[index_of(record)]);
}

static bool read_record(void *state, const char *record, const json_t *value, Error *err)
{
    if (index_of(record) == RECORDS || !json_is_integer(value))
        return fail(err, ERR_INVALID, "That is no tally.");
    ((int64_t *)state)[index_of(record)] = json_integer_value(value);
    return true;
}

static bool is_kept(const char *record)
{
    return index_of(record) == REGRETS;
}

static bool restored(void *state, Restored why, Turn *turn, Error *err)
{
    for (int record = SECRET; why != RESTORED_TABLE && record < RECORDS; record++)
        turn_refresh(turn, names[record]);
    return true;
}

static void project(void *state, const char *record, Parts *items)
{
    const int64_t *numbers = state;
    int index = index_of(record);
    Audience audience = index < SECRET || numbers[LAMP] ? EVERYONE : audience_of(index - SECRET);
    writer_int(parts_begin(items, audience, record), "is", numbers[index]);
    parts_end(items);
}

const Engine tally_engine = {
    .name = "tally",
    .compile = compile,
    .free_rules = free,
    .open = open_state,
    .close = free,
    .act = act,
    .list_records = list_records,
    .write_record = write_record,
    .read_record = read_record,
    .is_kept = is_kept,
    .restored = restored,
    .project = project,
};
