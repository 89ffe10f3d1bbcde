/* A story played from its source. */
#pragma once

#include "support/scene.h"

/* Compiles `source` as story.lua. NULL when it cannot be played. */
Ruleset *story_ruleset(const char *source, Diagnostics *diagnostics);

/* Sets it up with seed 1 and seats the first `players`. Release it with story_scene_free. */
Scene *story_scene(const char *source, int players);
void story_scene_free(Scene *scene);

/* Types a line, and returns what that seat read, or the reason for a refusal. A fault in the story
 * fails the test. Like the next two, the text lasts until the next call of any of them. */
const char *story_type(Scene *scene, Viewer seat, const char *line);

/* What the last action told a viewer. */
const char *story_told(Scene *scene, Viewer viewer);

/* An attribute such as "lamp.location" as JSON, but text without its quotes; "nil" for none. */
const char *story_attribute(Scene *scene, const char *path);

/* False when the last action told the seat that it was not understood. */
bool story_understood(Scene *scene, Viewer seat);

int64_t story_ticks(Scene *scene);
