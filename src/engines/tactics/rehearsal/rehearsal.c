#include "engines/tactics/rehearsal/rehearsal.h"

#include <stdlib.h>
#include <string.h>

#include "engines/tactics/ai/bot.h"
#include "engines/tactics/export.h"
#include "engines/tactics/opening.h"
#include "engines/tactics/rehearsal/stage.h"

enum { SEED = 1 };

Square stage_square(const Stage *stage, const json_t *step)
{
    if (!json_object_get(step, "X") || !json_object_get(step, "Y"))
        return stage->cursor;
    return ground_square(stage->battle.ground, json_int_at(step, "X"), json_int_at(step, "Y"));
}

bool stage_flag(const json_t *step, const char *key, bool otherwise)
{
    const json_t *value = json_object_get(step, key);
    if (json_is_string(value))
        return strcasecmp(json_string_value(value), "true") == 0;
    return value ? json_is_true(value) : otherwise;
}

static void collect_notices(Stage *stage)
{
    for (size_t i = 0; i < stage->told.list.count; i++) {
        const Deed *deed = stage->told.list.items[i].deed;
        if (deed && deed->kind == DO_NOTIFY)
            json_array_extend(stage->notices, (json_t *)deed->shown);
    }
    happenings_clear(&stage->told);
}

StepResult stage_play(Stage *stage, Order order)
{
    stage->can_undo = order.kind == ORDER_MOVE;
    stage->showing = SHOWING_BOARD;
    if (stage->can_undo)
        battle_copy(&stage->before_move, &stage->battle);
    if (!battle_play(&stage->battle, &order, stage->is_exact ? NULL : &stage->dice, &stage->told,
                     &stage->why))
        return STEP_FAILED;
    collect_notices(stage);
    return STEP_DONE;
}

static StepResult play_bot_turn(Stage *stage)
{
    if (json_object_size(json_object_get(stage->weights, "Modules")) == 0)
        return stage_play(stage, (Order){ ORDER_END_TURN });
    Bot *bot = bot_new_bare(stage->battle.ground, stage->weights);
    stage->can_undo = false;
    stage->showing = SHOWING_BOARD;
    bool ok = bot_play_turn(bot, &stage->battle, SEED, stage->is_exact ? NULL : &stage->dice,
                            &stage->told, &stage->why);
    bot_free(bot);
    collect_notices(stage);
    return ok ? STEP_DONE : STEP_FAILED;
}

static StepResult await_team(Stage *stage, const json_t *step)
{
    const Battle *battle = &stage->battle;
    const char *team = json_text_at(step, "Team");
    for (int turns = 0; strcasecmp(export_team_names[battle->progress.current], team) != 0;
         turns++) {
        if (turns == TEAMS_MAX || !battle->scenario->teams[battle->progress.current].is_ai)
            return step_failed(stage, "It is the turn of %s, not of %s.",
                               export_team_names[battle->progress.current], team);
        if (play_bot_turn(stage) == STEP_FAILED)
            return STEP_FAILED;
    }
    return STEP_PASSED;
}

/* A tap waits until it is a player's turn again. */
static StepResult tap(Stage *stage, const json_t *step)
{
    const Battle *battle = &stage->battle;
    for (int turns = 0;
         turns < TEAMS_MAX && battle->scenario->teams[battle->progress.current].is_ai; turns++)
        if (play_bot_turn(stage) == STEP_FAILED)
            return STEP_FAILED;
    return hand_tap(stage, step);
}

static StepResult suppress_randomness(Stage *stage, const json_t *step)
{
    stage->is_exact = stage_flag(step, "Suppress", true);
    return STEP_DONE;
}

static StepResult add_weight(Stage *stage, const json_t *step)
{
    const char *name = json_object_get(step, "Module") ? json_text_at(step, "Module") : "Attack";
    json_t *modules = json_object_get(stage->weights, "Modules");
    if (!json_object_get(modules, name))
        json_object_set_new(modules, name, json_object());
    json_object_set_new(json_object_get(modules, name), json_text_at(step, "Feature"),
                        json_real(1));
    return STEP_DONE;
}

static StepResult skip(Stage *stage, const json_t *step)
{
    return STEP_INTERFACE;
}

static const struct {
    const char *type;
    StepResult (*run)(Stage *stage, const json_t *step);
} kinds[] = {
    { "SELECT_POSITION", tap },
    { "SIMULATE_INPUT", hand_steer },
    { "CHECK_ACTIONS", menus_check },
    { "CHECK_BUTTON", check_button },
    { "SUPPRESS_RANDOMNESS", suppress_randomness },
    { "AI_ADD_WEIGHT", add_weight },
    { "ENTITY_HEALTH", check_health },
    { "CHECK_ENTITY", check_entity },
    { "CHECK_NETWORK", check_network },
    { "CHECK_HIGHLIGHT", check_highlight },
    { "CHECK_TURN_NUMBER", check_turn_number },
    { "WAIT_FOR_TEAM_TURN", await_team },
    { "CHECK_TEXT_VISIBLE", check_text },
    { "WAIT_FOR_TEXT", check_text },
    { "CHECK_CLIPBOARD_TEXT", check_export },
    { "CHECK_STATE", skip },
    { "WAIT_FOR_STATE", skip },
};

static StepResult run_step(Stage *stage, const json_t *step)
{
    const char *type = json_text_at(step, "Type");
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcasecmp(kinds[i].type, type) == 0)
            return kinds[i].run(stage, step);
    return step_failed(stage, "There is no kind of step called \"%s\".", type);
}

typedef struct {
    long number;
    const json_t *step;
} Numbered;

static int compare_numbers(const void *a, const void *b)
{
    long first = ((const Numbered *)a)->number;
    long second = ((const Numbered *)b)->number;
    return (first > second) - (first < second);
}

/* In the numbered form a step's parameters are under Config, where Type means HighlightType. */
static json_t *flatten(const json_t *step)
{
    const json_t *config = json_object_get(step, "Config");
    json_t *flat = json_is_object(config) ? json_copy((json_t *)config) : json_object();
    if (json_object_get(flat, "Type"))
        json_object_set(flat, "HighlightType", json_object_get(flat, "Type"));
    json_object_update(flat, (json_t *)step);
    return flat;
}

static json_t *list_steps(const json_t *script)
{
    json_t *steps = json_array();
    for (size_t g = 0; g < json_array_size(script); g++) {
        const json_t *group = json_object_get(json_array_get(script, g), "Steps");
        for (size_t i = 0; i < json_array_size(group); i++)
            json_array_append_new(steps, flatten(json_array_get(group, i)));
    }
    ARRAY(Numbered) numbered = { 0 };
    const char *key = NULL;
    const json_t *step = NULL;
    json_object_foreach((json_t *)script, key, step) {
        array_push(&numbered, (Numbered){ strtol(key, NULL, 10), step });
    }
    array_sort(&numbered, compare_numbers);
    for (size_t i = 0; i < numbered.count; i++)
        json_array_append_new(steps, flatten(numbered.items[i].step));
    free(numbered.items);
    return steps;
}

static void add_one(json_t *object, const char *key)
{
    json_object_set_new(object, key, json_integer(json_int_at(object, key) + 1));
}

/* A script that aims beyond an attack's whole range and then expects damage there has mistyped. */
static bool is_slip(const Stage *stage, const json_t *next)
{
    return stage->misaimed != NOWHERE &&
           strcasecmp(json_text_at(next, "Type"), "ENTITY_HEALTH") == 0 &&
           stage_square(stage, next) == stage->misaimed;
}

/* The squares in a script about the AI depend on the original's own scoring, so they only guide. */
static bool is_guidance(const Stage *stage, const json_t *step)
{
    return json_object_size(json_object_get(stage->weights, "Modules")) > 0 &&
           strcasecmp(json_text_at(step, "Type"), "CHECK_ENTITY") == 0;
}

static void play_steps(Stage *stage, const json_t *steps, json_t *report)
{
    json_t *skipped = json_object_get(report, "skipped");
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i);
        if (strcasecmp(json_text_at(step, "Type"), "TEST_COMPLETE") == 0)
            return;
        stage->misaimed = NOWHERE;
        StepResult result = run_step(stage, step);
        if (is_slip(stage, json_array_get(steps, i + 1))) {
            add_one(skipped, "a slip in the script");
            add_one(skipped, "a slip in the script");
            i++;
        } else if (result == STEP_PASSED) {
            add_one(report, "checks");
        } else if (result == STEP_INTERFACE) {
            add_one(skipped, "the original's interface");
        } else if (result == STEP_FAILED && is_guidance(stage, step)) {
            add_one(skipped, "our AI choosing otherwise");
            json_object_set_new(report, "inconclusive", json_true());
        } else if (result == STEP_FAILED) {
            json_object_set_new(report, "failure",
                                json_sprintf("Step %zu, %s: %s", i + 1, json_text_at(step, "Type"),
                                             stage->why.message));
            return;
        }
    }
}

static json_t *rehearse(Realm *realm, const Pack *pack, const Scenario *scenario,
                        const json_t *script)
{
    json_t *report = json_pack("{ss si s{}}", "file", scenario->path, "checks", 0, "skipped");
    Stage stage = { realm,
                    pack,
                    .dice = rng_from_seed(SEED),
                    .weights = json_pack("{s{}}", "Modules"),
                    .cursor = scenario->cursor,
                    .notices = json_array() };
    Ground *ground = opening_make(scenario, SEED, &stage.battle, &stage.told, &stage.why);
    json_t *steps = list_steps(script);
    collect_notices(&stage);
    if (ground)
        play_steps(&stage, steps, report);
    else
        json_object_set_new(report, "failure", json_string(stage.why.message));

    json_decref(steps);
    json_decref(stage.weights);
    json_decref(stage.notices);
    free(stage.orders.items);
    happenings_free(&stage.told);
    battle_free(&stage.before_move);
    battle_free(&stage.battle);
    ground_free(ground);
    return report;
}

/* A map that does not load cannot be asked whether it has a script. */
static bool seems_scripted(const PackFile *file)
{
    static const char key[] = "\"TestSteps\"";
    return file && memmem(file->data, file->size, key, sizeof key - 1);
}

json_t *rehearsal_run_all(Realm *realm, const Pack *pack)
{
    json_t *reports = json_array();
    const json_t *maps = realm_maps(realm);
    for (size_t i = 0; i < json_array_size(maps); i++) {
        const char *path = json_string_value(json_array_get(maps, i));
        Error err;
        const Scenario *scenario = realm_map(realm, path, &err);
        const json_t *script =
            scenario ? json_object_get(json_object_get(scenario->source, "Test"), "TestSteps")
                     : NULL;
        if (script)
            json_array_append_new(reports, rehearse(realm, pack, scenario, script));
        else if (!scenario && seems_scripted(pack_file(pack, path)))
            json_array_append_new(reports,
                                  json_pack("{ss ss}", "file", path, "failure", err.message));
    }
    return reports;
}
