#include "support/story_scene.h"

#include <stdlib.h>

#include "base/text.h"
#include "engines/story/story.h"
#include "game/update.h"
#include "support/test.h"

static char answer[32 * 1024];

Ruleset *story_ruleset(const char *source, Diagnostics *diagnostics)
{
    static const Engine *const engines[] = { &story_engine, NULL };
    Limits limits = limits_standard();
    Pack *pack = pack_new("test");
    pack_add(pack, "story.lua", slice_of(source));
    pack_seal(pack);
    return ruleset_new(pack, NULL, engines, &limits, diagnostics);
}

static void expect_no_fault(const Scene *scene)
{
    const Buffer *console = &scene->outcome.console;
    if (console->size > 0 && memmem(console->data, console->size, "\"error\"", strlen("\"error\"")))
        test_fail("%.*s", (int)console->size, console->data);
}

Scene *story_scene(const char *source, int players)
{
    Diagnostics diagnostics = { 0 };
    Ruleset *ruleset = story_ruleset(source, &diagnostics);
    if (!ruleset)
        test_fail("line %d: %s", diagnostics.items[0].line, diagnostics.items[0].error.message);
    diagnostics_free(&diagnostics);
    Scene *scene = scene_new(ruleset, 1, players);
    expect_no_fault(scene);
    return scene;
}

void story_scene_free(Scene *scene)
{
    Ruleset *ruleset = (Ruleset *)scene->ruleset;
    scene_free(scene);
    ruleset_free(ruleset);
}

/* The caller releases it. */
static json_t *last_story_event(const Scene *scene, Viewer viewer)
{
    json_t *events = update_stored_events(scene->log.items[scene->log.count - 1].events, viewer);
    json_t *merged = json_object();
    Buffer prose = { 0 };
    size_t index = 0;
    json_t *event = NULL;
    json_array_foreach(events, index, event) {
        if (strcmp(json_text_at(event, "kind"), "story") != 0)
            continue;
        buffer_printf(&prose, "%s%s", prose.size ? "\n\n" : "", json_text_at(event, "prose"));
        json_object_update(merged, event);
    }
    json_object_set_new(merged, "prose", json_string(buffer_text(&prose)));
    buffer_free(&prose);
    json_decref(events);
    return merged;
}

const char *story_told(Scene *scene, Viewer viewer)
{
    json_t *event = last_story_event(scene, viewer);
    text_copy(answer, sizeof answer, json_text_at(event, "prose"));
    json_decref(event);
    return answer;
}

bool story_understood(Scene *scene, Viewer seat)
{
    json_t *event = last_story_event(scene, seat);
    bool understood = !json_is_false(json_object_get(event, "understood"));
    json_decref(event);
    return understood;
}

const char *story_type(Scene *scene, Viewer seat, const char *line)
{
    json_t *action = json_pack("{ss ss}", "verb", "type", "text", line);
    bool accepted = scene_try_json(scene, seat, action);
    json_decref(action);
    expect_no_fault(scene);
    if (accepted)
        return story_told(scene, seat);
    text_copy(answer, sizeof answer, scene->outcome.error.message);
    return answer;
}

static json_t *ask(Scene *scene, RequestKind kind)
{
    game_handle(scene->game, &(Request){ .kind = kind }, &scene->outcome);
    return json_parse_stored(buffer_slice(&scene->outcome.text));
}

const char *story_attribute(Scene *scene, const char *path)
{
    json_t *state = ask(scene, REQUEST_INSPECT);
    const json_t *value = state;
    for (const char *step = path; *step;) {
        size_t length = strcspn(step, ".");
        value = json_object_getn(value, step, length);
        step += length + (step[length] == '.');
    }
    Buffer text = { 0 };
    if (value && !json_is_string(value))
        json_write(&text, value);
    else
        buffer_add_text(&text, value ? json_string_value(value) : "nil");
    text_copy(answer, sizeof answer, buffer_text(&text));
    buffer_free(&text);
    json_decref(state);
    return answer;
}

int64_t story_ticks(Scene *scene)
{
    json_t *report = ask(scene, REQUEST_NARRATE);
    int64_t ticks = json_int_at(report, "ticks");
    json_decref(report);
    return ticks;
}
