#include "engines/script/flow.h"

#include <stdlib.h>

#include "base/text.h"
#include "base/writer.h"
#include "engines/script/data.h"
#include "engines/script/moves.h"
#include "lua/value.h"

Flow flow_copy(const Flow *flow)
{
    Flow copy = *flow;
    memset(&copy.timers, 0, sizeof copy.timers);
    for (size_t i = 0; i < flow->timers.count; i++) {
        Timer timer = flow->timers.items[i];
        timer.data = memory_copy_text(timer.data);
        array_push(&copy.timers, timer);
    }
    return copy;
}

void flow_free(Flow *flow)
{
    for (size_t i = 0; i < flow->timers.count; i++)
        free(flow->timers.items[i].data);
    free(flow->timers.items);
}

void flow_reset(Flow *flow)
{
    flow_free(flow);
    *flow = (Flow){ .step = flow->step };
}

void flow_add_timer(Flow *flow, Timer timer)
{
    array_push(&flow->timers, timer);
    Timer *timers = flow->timers.items;
    size_t at = flow->timers.count - 1;
    for (; at > 0 && timers[at - 1].at > timer.at; at--)
        timers[at] = timers[at - 1];
    timers[at] = timer;
}

void flow_remove_timer(Flow *flow, size_t index)
{
    Timer *timer = &flow->timers.items[index];
    free(timer->data);
    flow->timers.count--;
    memmove(timer, timer + 1, (flow->timers.count - index) * sizeof *timer);
}

static void fire(lua_State *lua, void *context)
{
    Flow *flow = context;
    moves_push_function(lua, "fire");
    lua_pushstring(lua, flow->timers.items[0].name);
    value_read(lua, flow->timers.items[0].data);
    flow_remove_timer(flow, 0);
    lua_call(lua, 2, 0);
}

bool flow_fire_timer(Run *run, Error *err)
{
    return run_play(run, fire, &run->script->flow, err);
}

static void write_timers(const Flow *flow, Buffer *out)
{
    writer_list(out, "timers");
    for (size_t i = 0; i < flow->timers.count; i++) {
        const Timer *timer = &flow->timers.items[i];
        writer_object(out, NULL);
        writer_text(out, "name", timer->name);
        writer_int(out, "at", timer->at);
        writer_raw(out, "data", slice_of(timer->data));
        writer_end(out);
    }
    writer_end_list(out);
}

void flow_write(const Flow *flow, Buffer *out)
{
    writer_begin(out);
    writer_int(out, "step", flow->step);
    if (flow->turn)
        writer_int(out, "turn", flow->turn);
    if (flow->is_waiting)
        writer_int(out, "waiting", flow->waiting);
    if (flow->idle)
        writer_int(out, "idle", flow->idle);
    if (flow->phase[0])
        writer_text(out, "phase", flow->phase);
    if (flow->timers.count > 0)
        write_timers(flow, out);
    writer_end(out);
}

static bool read_word(const json_t *object, const char *key, char word[WORD_SIZE], Error *err)
{
    const char *text = "";
    if (!json_may_text(object, key, &text, err))
        return false;
    text_copy(word, WORD_SIZE, text);
    return true;
}

static bool read_timer(Flow *flow, ScriptRules *rules, const json_t *source, Error *err)
{
    Timer timer = { 0 };
    Buffer data = { 0 };
    bool ok = read_word(source, "name", timer.name, err) &&
              json_need_int(source, "at", 1, JSON_SAFE_INT, &timer.at, err) &&
              data_normalise(rules, json_object_get(source, "data"), &data, err) &&
              (data.size <= TIMER_BYTES_MAX || fail(err, ERR_LIMIT, "A timer holds too much."));
    if (ok) {
        timer.data = memory_copy(data.data, data.size);
        flow_add_timer(flow, timer);
    }
    buffer_free(&data);
    return ok;
}

bool flow_read(Flow *flow, ScriptRules *rules, const json_t *value, Error *err)
{
    int64_t turn = 0;
    int64_t waiting = -1;
    int64_t idle = 0;
    const json_t *timers = json_object_get(value, "timers");
    bool ok = json_may_int(value, "step", 0, JSON_SAFE_INT, &flow->step, err) &&
              json_may_int(value, "turn", 0, SEATS_MAX, &turn, err) &&
              json_may_int(value, "waiting", 0, UINT32_MAX, &waiting, err) &&
              json_may_int(value, "idle", 0, UINT32_MAX, &idle, err) &&
              read_word(value, "phase", flow->phase, err) &&
              (json_array_size(timers) <= TIMERS_MAX ||
               fail(err, ERR_LIMIT, "At most %d timers can wait at once.", TIMERS_MAX));
    flow->turn = (PlayerNumber)turn;
    flow->is_waiting = waiting >= 0;
    flow->waiting = flow->is_waiting ? (Players)waiting : 0;
    flow->idle = (Players)idle;
    for (size_t i = 0; ok && i < json_array_size(timers); i++)
        ok = read_timer(flow, rules, json_array_get(timers, i), err);
    return ok;
}
