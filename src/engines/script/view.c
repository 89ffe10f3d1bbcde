#include "engines/script/view.h"

#include "base/writer.h"
#include "engines/script/contest.h"
#include "engines/script/data.h"
#include "engines/script/moves.h"
#include "engines/script/pieces.h"
#include "engines/script/screens.h"

static Buffer *begin_item(Parts *items, Audience audience, const char *kind)
{
    Buffer *out = parts_begin(items, audience, kind);
    writer_text(out, "kind", kind);
    return out;
}

static void write_seen(lua_State *lua, void *context)
{
    Drawing *drawing = context;
    data_write_seen(lua, run_current(lua)->actor, &drawing->seen);
}

static void write_offers(lua_State *lua, void *context)
{
    Drawing *drawing = context;
    moves_write_offers(lua, run_current(lua)->actor, &drawing->offers);
}

/* On false the drawing has the fault, and `shown` says as much of it as its viewer may know. */
static bool draw(Drawing *drawing, Error *shown)
{
    Script *script = drawing->script;
    Fault fault;
    Run run = { script, .actor = contest_player_at(script, drawing->viewer), .fault = &fault };
    bool has_state = run_ask(&run, write_seen, drawing, shown);
    bool has_offers = has_state && (!run.actor || run_ask(&run, write_offers, drawing, shown));
    if (!has_state)
        buffer_clear(&drawing->seen);
    if (!has_offers)
        buffer_clear(&drawing->offers);
    bool is_drawn = screens_draw(script->rules->screens, drawing);
    if (!has_offers) {
        drawing->fault = fault;
        return fail(shown, ERR_FAULT, "%s:%d: the script failed while listing the moves",
                    fault.file[0] ? fault.file : RULES_FILE, fault.line);
    }
    return is_drawn || fail(shown, ERR_FAULT, "%s:%d: %s",
                            drawing->fault.file[0] ? drawing->fault.file : SCREEN_FILE,
                            drawing->fault.line, drawing->fault.message);
}

static void free_drawing(Drawing *drawing)
{
    buffer_free(&drawing->seen);
    buffer_free(&drawing->offers);
    buffer_free(&drawing->out);
}

/* Fills `first` unless something has failed before, which `ok` says. */
static void add_screen(Script *script, Viewer viewer, Audience audience, bool *ok, Fault *first)
{
    Drawing drawing = { script, viewer };
    Error shown;
    bool is_drawn = draw(&drawing, &shown);
    Buffer *out = begin_item(&script->view, audience, "screen");
    writer_raw(out, "widgets", drawing.out.size ? buffer_slice(&drawing.out) : slice_of("[]"));
    if (!is_drawn)
        writer_text(out, "error", shown.message);
    parts_end(&script->view);
    if (drawing.offers.size > 0) {
        writer_raw(begin_item(&script->view, audience, "offers"), "moves",
                   buffer_slice(&drawing.offers));
        parts_end(&script->view);
    }
    if (*ok && !is_drawn)
        *first = drawing.fault;
    *ok &= is_drawn;
    free_drawing(&drawing);
}

bool view_try(Script *script, Fault *fault)
{
    Parts *view = &script->view;
    parts_clear(view);
    view_write_game(script, begin_item(view, EVERYONE, "game"));
    parts_end(view);
    if (script->contest.number == 0)
        return true;

    bool ok = true;
    Audience others = EVERYONE;
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (!contest_player_at(script, seat))
            continue;
        add_screen(script, seat, audience_of(seat), &ok, fault);
        others &= ~audience_of(seat);
    }
    add_screen(script, OBSERVER, others, &ok, fault);
    /* Whatever listing the offers did to `State` must not last. */
    script->rules->loaded = NULL;
    return ok;
}

static void make_view(Script *script)
{
    Fault fault;
    if (view_try(script, &fault))
        return;
    Buffer text = { 0 };
    fault_write(&fault, &text);
    run_note(script, "error", buffer_text(&text));
    buffer_free(&text);
}

static void project_table(Script *script, Parts *items)
{
    const Parts *view = &script->view;
    if (view->list.count == 0)
        make_view(script);
    for (size_t i = 0; i < view->list.count; i++) {
        const Part *item = &view->list.items[i];
        Slice object = parts_json(view, item);
        buffer_add(parts_begin(items, item->audience, item->key), object.data + 1, object.size - 2);
        parts_end(items);
    }
}

static void project_rules(const ScriptRules *rules, Parts *items)
{
    if (rules->text.size == 0)
        return;
    writer_text(begin_item(items, EVERYONE, "rules"), "text", rules->text.data);
    parts_end(items);
}

void script_project(void *state, const char *record, Parts *items)
{
    Script *script = state;
    if (strcmp(record, TABLE_OF_SCRIPT) == 0)
        project_table(script, items);
    /* Any record that is always there would do, and this one seldom changes. */
    else if (strcmp(record, MATCH_OF_SCRIPT) == 0)
        project_rules(script->rules, items);
    else if (record[0] != '@' && script->pieces)
        pieces_project(script, record, items);
}

void script_projected(void *state, Turn *turn)
{
    Parts *notes = &((Script *)state)->console;
    for (size_t i = 0; i < notes->list.count; i++)
        turn_console(turn, notes->list.items[i].key, notes->text.data + notes->list.items[i].start);
    parts_clear(notes);
}

void view_write_text(Script *script, Viewer viewer, Buffer *out)
{
    Drawing drawing = { script, contest_player_at(script, viewer) ? viewer : OBSERVER,
                        .as_text = true };
    Error shown;
    if (!draw(&drawing, &shown))
        buffer_printf(out, "%s\n", shown.message);
    buffer_add_slice(out, buffer_slice(&drawing.out));
    script->rules->loaded = NULL;
    free_drawing(&drawing);
}
