/* Scripted games for tests. Rulesets last until the program ends. */
#pragma once

#include "support/conformance.h"

/* Any but `server` may be NULL. `manifest` is members of game.json, written with single quotes. */
typedef struct {
    const char *server;
    const char *run;
    const char *manifest;
} ScriptFiles;

/* Two or three players add 1 to 3 in turn, and whoever reaches the goal wins. */
extern const ScriptFiles RACE;

const Ruleset *script_with(ScriptFiles files);

/* The first error of compiling and checking, as `file:line: message`, or "". */
const char *script_mistake(ScriptFiles files);

/* The scripted games that ship, and then NULL. */
const Ruleset *shipped_script(size_t index);

/* A match that has begun between the first `players`. */
Scene *script_match(ScriptFiles files, int players);

/* The JSON, with single quotes, at a dotted path into a viewer's view or into Engine.inspect; "" if
 * there is nothing. Lists count from 1. It lasts until the next call. */
const char *script_seen(Scene *scene, Viewer viewer, const char *path);
const char *script_state(Scene *scene, const char *path);

/* What the last request printed for the author. */
const char *script_console(Scene *scene);

#define expect_seen(scene, viewer, path, json)                                                     \
    assert_string_equal(script_seen(scene, viewer, path), json)
#define expect_state(scene, path, json) assert_string_equal(script_state(scene, path), json)

#define type(scene, seat, line) play(scene, seat, "'verb':'type','text':'%s'", line)
#define expect_line_refused(scene, seat, line, words)                                              \
    (assert_false(scene_try(scene, seat, "'verb':'type','text':'%s'", line)),                      \
     assert_contains((scene)->outcome.error.message, words))

/* script_player.c */
extern const Player script_player;
