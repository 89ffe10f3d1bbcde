#include "game/game.h"

static void each_list(Outcome *outcome, void (*on_buffer)(Buffer *), void (*on_parts)(Parts *))
{
    on_buffer(&outcome->text);
    on_buffer(&outcome->events_text);
    on_buffer(&outcome->backup);
    on_buffer(&outcome->backup_name);
    on_buffer(&outcome->result);
    on_buffer(&outcome->lasting);
    on_buffer(&outcome->console);
    on_buffer(&outcome->counts);
    on_parts(&outcome->drops);
    on_parts(&outcome->sets);
    on_parts(&outcome->events);
}

void outcome_clear(Outcome *outcome)
{
    outcome->wanted = 0;
    outcome->records = 0;
    outcome->restarted = false;
    each_list(outcome, buffer_clear, parts_clear);
}

void outcome_free(Outcome *outcome)
{
    each_list(outcome, buffer_free, parts_free);
}
