#include "trial/terminal.h"

#include <stdlib.h>

#include "base/text.h"
#include "trial/typing.h"

#define UNNAMED_SAVE "saved game"

struct Terminal {
    const Ruleset *ruleset;
    Sitting *sitting;
    SaveKeeper keeper;
    char *names[SEATS_MAX];
    Buffer told[SEATS_MAX];
    int64_t actions;
    bool understood;
    bool was_narrated; /* the action being heard has had a story's own account */
    bool has_quit;
    json_t *asked; /* the last event of kind "ask", until it has been done */
    json_t *saves; /* texts by key of name */
};

static void tell(Terminal *terminal, Viewer seat, const char *who, const char *text)
{
    Buffer *told = &terminal->told[seat];
    if (!text[0])
        return;
    buffer_printf(told, "%s%s%s%s", told->size ? "\n" : "", who ? who : "", who ? " " : "", text);
}

static void hear_event(Terminal *terminal, Viewer actor, Audience audience, json_t *event)
{
    const char *prose = json_text_at(event, "prose");
    const char *kind = json_text_at(event, "kind");
    terminal->was_narrated |= strcmp(kind, "story") == 0;
    if (terminal->was_narrated && strcmp(kind, "undo") == 0)
        return;
    const char *who = prose[0] || actor == OBSERVER ? NULL : terminal->names[actor];
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (terminal->names[seat] && (audience & audience_of(seat)))
            tell(terminal, seat, who, prose[0] ? prose : json_text_at(event, "text"));
    }
    if (!(audience & audience_of(actor)))
        return;
    if (json_is_false(json_object_get(event, "understood")))
        terminal->understood = false;
    if (strcmp(kind, "ask") == 0) {
        json_decref(terminal->asked);
        terminal->asked = json_incref(event);
    }
}

static void hear(void *context, const Request *request, const Outcome *outcome)
{
    Terminal *terminal = context;
    if (outcome->verdict != VERDICT_ACCEPTED)
        return;
    terminal->was_narrated = false;
    if (request->kind == REQUEST_JOIN) {
        free(terminal->names[request->seat]);
        terminal->names[request->seat] = memory_copy_text(request->person);
    }
    terminal->actions += request->kind == REQUEST_PLAY;
    for (size_t i = 0; i < outcome->events.list.count; i++) {
        const Part *part = &outcome->events.list.items[i];
        json_t *event = json_parse_stored(parts_json(&outcome->events, part));
        hear_event(terminal, request->seat, part->audience, event);
        json_decref(event);
    }
}

Terminal *terminal_new(const Ruleset *ruleset, Runner *runner, int64_t seed, SaveKeeper keeper)
{
    Terminal *terminal = memory_new(sizeof *terminal);
    *terminal = (Terminal){ .ruleset = ruleset, .keeper = keeper, .saves = json_object() };
    terminal->sitting = sitting_new(
        (SittingPlan){ .runner = runner, .seed = seed, .listener = hear, .context = terminal });
    return terminal;
}

void terminal_free(Terminal *terminal)
{
    sitting_free(terminal->sitting);
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        free(terminal->names[seat]);
        buffer_free(&terminal->told[seat]);
    }
    json_decref(terminal->asked);
    json_decref(terminal->saves);
    free(terminal);
}

Sitting *terminal_sitting(const Terminal *terminal)
{
    return terminal->sitting;
}

Viewer terminal_find(const Terminal *terminal, const char *name)
{
    char *wanted = text_key(name);
    Viewer found = OBSERVER;
    for (Viewer seat = 0; found == OBSERVER && seat < SEATS_MAX && terminal->names[seat]; seat++) {
        char *key = text_key(terminal->names[seat]);
        if (strcmp(key, wanted) == 0)
            found = seat;
        free(key);
    }
    free(wanted);
    return found;
}

const char *terminal_name(const Terminal *terminal, Viewer seat)
{
    return terminal->names[seat];
}

bool terminal_has_quit(const Terminal *terminal)
{
    return terminal->has_quit;
}

void terminal_clear(Terminal *terminal)
{
    for (Viewer seat = 0; seat < SEATS_MAX; seat++)
        buffer_clear(&terminal->told[seat]);
}

static bool save(Terminal *terminal, Viewer seat, const char *name, Error *err)
{
    const Outcome *outcome = sitting_ask(terminal->sitting, (Request){ REQUEST_SAVE, seat });
    if (outcome->verdict == VERDICT_REFUSED) {
        *err = outcome->error;
        return false;
    }
    Slice text = buffer_slice(&outcome->text);
    json_object_set_new(terminal->saves, name, json_stringn(text.data, text.size));
    const SaveKeeper *keeper = &terminal->keeper;
    Error said;
    if (!keeper->write || keeper->write(keeper->context, name, text, &said))
        error_set(&said, ERR_NONE, "Saved as “%s”.", name);
    else
        error_set(&said, ERR_NONE, "Saved as “%s”, but only until you quit: %s", name,
                  said.message);
    tell(terminal, seat, NULL, said.message);
    return true;
}

static bool load(Terminal *terminal, Viewer seat, const char *name, Error *err)
{
    Buffer text = { 0 };
    buffer_add_text(&text, json_text_at(terminal->saves, name));
    const SaveKeeper *keeper = &terminal->keeper;
    bool found = text.size > 0 || (keeper->read && keeper->read(keeper->context, name, &text));
    bool ok = (found || fail(err, ERR_NOT_FOUND, "There is no save called “%s”.", name)) &&
              sitting_load(terminal->sitting, seat, name, buffer_slice(&text), err);
    buffer_free(&text);
    return ok;
}

static bool do_what_was_asked(Terminal *terminal, Viewer seat, Error *err)
{
    json_t *asked = terminal->asked;
    terminal->asked = NULL;
    const char *what = json_text_at(asked, "do");
    char *key = text_key(json_text_at(asked, "name"));
    const char *name = key[0] ? key : UNNAMED_SAVE;
    terminal->has_quit |= strcmp(what, "quit") == 0;
    bool ok = strcmp(what, "save") == 0   ? save(terminal, seat, name, err)
              : strcmp(what, "load") == 0 ? load(terminal, seat, name, err)
                                          : true;
    free(key);
    json_decref(asked);
    return ok;
}

/* Only an engine in this process can be one that does not narrate. */
static bool narrates(const Ruleset *ruleset)
{
    return !ruleset->rules || ruleset->engine->narrate;
}

bool terminal_type(Terminal *terminal, Viewer seat, const char *line, Error *err)
{
    json_decref(terminal->asked);
    terminal->asked = NULL;
    terminal->understood = true;
    Buffer action = { 0 };
    typing_write_action(line, narrates(terminal->ruleset), &action);
    bool ok = sitting_act(terminal->sitting, seat, buffer_slice(&action), err) &&
              do_what_was_asked(terminal, seat, err);
    buffer_free(&action);
    if (!ok)
        tell(terminal, seat, NULL, err->message);
    else if (!terminal->understood)
        return fail(err, ERR_INVALID, "%s", buffer_text(&terminal->told[seat]));
    return ok;
}

static void set_default(json_t *report, const char *key, json_t *value)
{
    if (!json_object_get(report, key))
        json_object_set(report, key, value);
    json_decref(value);
}

json_t *terminal_report(Terminal *terminal, Viewer seat)
{
    bool narrated = narrates(terminal->ruleset);
    const Outcome *outcome = sitting_ask(
        terminal->sitting, (Request){ narrated ? REQUEST_NARRATE : REQUEST_VIEW, seat });
    json_t *said = narrated ? json_parse_stored(buffer_slice(&outcome->text)) : NULL;
    Buffer text = { 0 };
    buffer_add_slice(&text, buffer_slice(&terminal->told[seat]));
    const char *before_them = json_text_at(said, "text");
    if (before_them[0])
        buffer_printf(&text, "%s%s", text.size ? "\n\n" : "", before_them);
    if (!narrated)
        typing_list_items(&outcome->sets, &text);

    json_t *report = json_is_object(said) ? json_incref(said) : json_object();
    json_object_set_new(report, "text", json_string(buffer_text(&text)));
    set_default(report, "ticks", json_integer(terminal->actions));
    set_default(report, "score", json_integer(0));
    set_default(report, "outcome", json_null());
    json_decref(said);
    buffer_free(&text);
    return report;
}

int64_t terminal_least_players(const Ruleset *ruleset)
{
    int64_t least = json_int_at(json_object_get(ruleset->description, "seats"), "min");
    return least < 1 ? 1 : least > SEATS_MAX ? SEATS_MAX : least;
}

bool terminal_set_option(json_t *options, const char *assignment, Error *err)
{
    char *key = text_tidy(assignment);
    char *equals = strchr(key, '=');
    bool ok = (equals && equals > key) ||
              fail(err, ERR_INVALID, "An option is written KEY=VALUE, not \"%s\".", key);
    if (ok) {
        const char *value = equals + 1 + strspn(equals + 1, " ");
        equals[equals[-1] == ' ' ? -1 : 0] = '\0';
        json_object_set_new(options, key, typing_value(value));
    }
    free(key);
    return ok;
}
