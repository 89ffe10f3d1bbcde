#include "support/scene.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/writer.h"
#include "game/update.h"
#include "support/test.h"

const Viewer scene_viewers[] = { ANN, BOB, CAT, OBSERVER, -1 };

/* Notes the message that has been written to `heard` from `start`, and applies it as a client
 * would. */
static void receive(Scene *scene, Viewer viewer, size_t start)
{
    const Buffer *heard = &scene->heard[viewer];
    json_t *message = json_parse_stored(buffer_part(heard, start, heard->size - start));
    assert_non_null(message);
    size_t index = 0;
    const json_t *key = NULL;
    json_array_foreach(json_object_get(message, "drop"), index, key)
        assert_int_equal(json_object_del(scene->views[viewer], json_string_value(key)), 0);
    json_object_update(scene->views[viewer], json_object_get(message, "set"));
    json_decref(message);
}

static void send_updates(Scene *scene)
{
    for (const Viewer *viewer = scene_viewers; *viewer >= 0; viewer++) {
        Buffer *heard = &scene->heard[*viewer];
        size_t start = heard->size;
        bool own = update_singled_out(&scene->outcome) & audience_of(*viewer);
        writer_begin(heard);
        update_write(&scene->outcome, own ? *viewer : OBSERVER, heard);
        writer_end(heard);
        receive(scene, *viewer, start);
    }
}

static void write_view(Scene *scene, Viewer viewer, Buffer *out)
{
    game_handle(scene->game, &(Request){ .kind = REQUEST_VIEW, .seat = viewer }, &scene->outcome);
    writer_begin(out);
    update_write_view(&scene->outcome.sets, viewer, 0, SIZE_MAX, out);
    writer_end(out);
}

static Slice copy_of(Slice bytes)
{
    return (Slice){ memory_copy(bytes.data, bytes.size), bytes.size };
}

static void append_entry(Scene *scene, Entry entry)
{
    Entry copy = { copy_of(entry.body), copy_of(entry.events) };
    array_push(&scene->log, copy);
}

static bool submit(Scene *scene, Request request)
{
    Outcome *outcome = &scene->outcome;
    game_handle(scene->game, &request, outcome);
    while (outcome->verdict == VERDICT_WANTS_ENTRY) {
        assert_in_range(outcome->wanted - scene->log_starts_after, 1, scene->log.count);
        request.recalled = scene->log.items[outcome->wanted - scene->log_starts_after - 1];
        game_handle(scene->game, &request, outcome);
    }
    if (outcome->verdict == VERDICT_REFUSED)
        buffer_add_text(&scene->heard[request.seat], outcome->error.message);
    if (outcome->verdict == VERDICT_ACCEPTED) {
        append_entry(scene,
                     (Entry){ buffer_slice(&outcome->text), buffer_slice(&outcome->events_text) });
        send_updates(scene);
    }
    return outcome->verdict != VERDICT_REFUSED;
}

static Scene *scene_open(const Ruleset *ruleset, Slice snapshot, const Entry *entries, size_t count)
{
    Scene *scene = memory_new(sizeof *scene);
    scene->ruleset = ruleset;
    scene->limits = limits_standard();
    scene->game = game_new(ruleset, &scene->limits);
    Error err;
    if (!game_restore(scene->game, snapshot, entries, count, &err))
        test_fail("%s", err.message);
    for (const Viewer *viewer = scene_viewers; *viewer >= 0; viewer++) {
        scene->views[*viewer] = json_object();
        write_view(scene, *viewer, &scene->heard[*viewer]);
        receive(scene, *viewer, 0);
    }
    return scene;
}

Scene *scene_new(const Ruleset *ruleset, int64_t seed, int players)
{
    Scene *scene = scene_open(ruleset, slice_of(""), NULL, 0);
    char text[INT_TEXT_SIZE];
    Slice entropy = { text, int_to_text(text, seed) };
    assert_true(
        submit(scene, (Request){ .kind = REQUEST_SET_UP, .seat = OBSERVER, .data = entropy }));
    for (Viewer seat = 0; seat < players; seat++)
        play(scene, seat, "'verb':'join'");
    return scene;
}

Scene *scene_from_snapshot(const Ruleset *ruleset, Slice snapshot)
{
    Scene *scene = scene_open(ruleset, snapshot, NULL, 0);
    scene->log_starts_after = scene->outcome.seq;
    return scene;
}

Scene *scene_recover(const Scene *original, Slice snapshot, int64_t snapshot_seq)
{
    const Entry *log = original->log.items;
    size_t count = original->log.count;
    Scene *scene =
        scene_open(original->ruleset, snapshot, log + snapshot_seq, count - (size_t)snapshot_seq);
    for (size_t i = 0; i < count; i++)
        append_entry(scene, log[i]);
    buffer_add_slice(&scene->save, buffer_slice(&original->save));
    return scene;
}

void scene_free(Scene *scene)
{
    for (size_t i = 0; i < scene->log.count; i++) {
        free((char *)scene->log.items[i].body.data);
        free((char *)scene->log.items[i].events.data);
    }
    for (Viewer viewer = 0; viewer < VIEWERS_MAX; viewer++) {
        json_decref(scene->views[viewer]);
        buffer_free(&scene->heard[viewer]);
    }
    free(scene->log.items);
    buffer_free(&scene->save);
    outcome_free(&scene->outcome);
    game_free(scene->game);
    free(scene);
}

static RequestKind kind_of(const char *verb)
{
    static const char *const verbs[] = {
        [REQUEST_JOIN] = "join", [REQUEST_LEAVE] = "leave",     [REQUEST_UNDO] = "undo",
        [REQUEST_REDO] = "redo", [REQUEST_REWIND] = "rewind",   [REQUEST_LOAD] = "load",
        [REQUEST_SAVE] = "save", [REQUEST_TIMEOUT] = "timeout", [REQUEST_AWAY] = "away",
        [REQUEST_BACK] = "back", [REQUEST_REVISE] = "revise",   [REQUEST_DEBUG] = "debug",
    };
    for (size_t kind = 0; kind < COUNT_OF(verbs); kind++) {
        if (verbs[kind] && strcmp(verbs[kind], verb) == 0)
            return (RequestKind)kind;
    }
    return REQUEST_PLAY;
}

bool scene_try_json(Scene *scene, Viewer seat, const json_t *action)
{
    Buffer text = { 0 };
    json_write(&text, action);
    Request request = { kind_of(json_text_at(action, "verb")), seat, .body = action };
    request.by_host = seat == ANN && scene->outcome.seats & audience_of(ANN);
    request.time = json_int_at(action, "time");
    request.for_good = json_bool_at(action, "for_good");
    request.is_bot = json_bool_at(action, "is_bot");
    request.person =
        (const char *[]){ "Ann", "Bob", "Cat", NULL }[seat < SCENE_SEATS ? seat : SCENE_SEATS];
    request.text = request.kind == REQUEST_LOAD ? slice_of("the save") : buffer_slice(&text);
    request.data = request.kind == REQUEST_LOAD
                       ? buffer_slice(&scene->save)
                       : slice_of(request.kind == REQUEST_JOIN ? "entropy" : "");
    bool ok = submit(scene, request);
    if (request.kind == REQUEST_SAVE) {
        buffer_clear(&scene->save);
        buffer_add_slice(&scene->save, buffer_slice(&scene->outcome.text));
    }
    buffer_free(&text);
    return ok;
}

bool scene_try(Scene *scene, Viewer seat, const char *format, ...)
{
    char members[2000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(members, sizeof members, format, arguments);
    va_end(arguments);
    for (char *quote = members; (quote = strchr(quote, '\''));)
        *quote = '"';

    Buffer text = { 0 };
    buffer_printf(&text, "{%s}", members);
    json_t *action = json_parse_stored(buffer_slice(&text));
    assert_non_null(action);
    bool ok = scene_try_json(scene, seat, action);
    json_decref(action);
    buffer_free(&text);
    return ok;
}

void scene_replay(Scene *scene, int64_t from, int64_t to)
{
    Buffer entries = { 0 };
    buffer_add_char(&entries, '[');
    for (int64_t seq = from; seq != to; seq += to > from ? 1 : -1)
        writer_raw(&entries, NULL, scene->log.items[to > from ? seq : seq - 1].body);
    writer_end_list(&entries);
    Request request = { .kind = REQUEST_STEP, .data = buffer_slice(&entries) };
    game_handle(scene->game, &request, &scene->outcome);
    if (scene->outcome.verdict != VERDICT_ANSWERED)
        test_fail("%s", scene->outcome.error.message);
    send_updates(scene);
    buffer_free(&entries);
}

json_t *scene_fresh_view(Scene *scene, Viewer viewer)
{
    Buffer text = { 0 };
    write_view(scene, viewer, &text);
    json_t *message = json_parse_stored(buffer_slice(&text));
    json_t *view = json_incref(json_object_get(message, "set"));
    json_decref(message);
    buffer_free(&text);
    return view;
}

json_t *scene_snapshot(Scene *scene)
{
    submit(scene, (Request){ .kind = REQUEST_SNAPSHOT, .seat = OBSERVER });
    return json_parse_stored(buffer_slice(&scene->outcome.text));
}

const char *scene_told(Scene *scene, Viewer viewer)
{
    static char told[300];
    json_t *events = update_stored_events(buffer_slice(&scene->outcome.events_text), viewer);
    text_copy(told, sizeof told,
              json_text_at(json_array_get(events, json_array_size(events) - 1), "text"));
    json_decref(events);
    return told;
}

void expect_never_sent(Scene *scene, Viewer viewer, const char *text)
{
    json_t *view = scene_fresh_view(scene, viewer);
    json_write(&scene->heard[viewer], view);
    json_decref(view);
    if (strstr(buffer_text(&scene->heard[viewer]), text))
        test_fail("viewer %d was sent \"%s\"", viewer, text);
}
