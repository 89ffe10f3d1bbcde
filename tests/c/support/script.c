#include "support/script.h"

#include <glob.h>
#include <stdlib.h>

#include "base/text.h"
#include "engines/script/script.h"
#include "support/rulesets.h"
#include "support/test.h"

static void swap_quotes(char *text, char from, char to)
{
    for (char *quote = text; (quote = strchr(quote, from));)
        *quote = to;
}

static Pack *pack_of(ScriptFiles files)
{
    Pack *pack = pack_new("test");
    pack_add(pack, "server.lua", slice_of(files.server));
    if (files.run)
        pack_add(pack, "run.lua", slice_of(files.run));
    if (files.manifest) {
        Buffer manifest = { 0 };
        buffer_printf(&manifest, "{%s}", files.manifest);
        swap_quotes(manifest.data, '\'', '"');
        pack_add(pack, MANIFEST, buffer_slice(&manifest));
        buffer_free(&manifest);
    }
    pack_seal(pack);
    return pack;
}

static Ruleset *compile(Pack *pack, Diagnostics *diagnostics)
{
    return ruleset_new(pack, shipped()->standard, (const Engine *[]){ &script_engine, NULL },
                       &shipped()->limits, diagnostics);
}

static const Ruleset *keep(Pack *pack)
{
    static ARRAY(Ruleset *) kept;
    Diagnostics diagnostics = { 0 };
    Ruleset *ruleset = compile(pack, &diagnostics);
    if (!ruleset)
        test_fail("%s:%d: %s", diagnostics.items[0].file, diagnostics.items[0].line,
                  diagnostics.items[0].error.message);
    diagnostics_free(&diagnostics);
    array_push(&kept, ruleset);
    return ruleset;
}

const Ruleset *script_with(ScriptFiles files)
{
    return keep(pack_of(files));
}

const char *script_mistake(ScriptFiles files)
{
    static char mistake[600];
    Diagnostics found = { 0 };
    Ruleset *ruleset = compile(pack_of(files), &found);
    if (ruleset)
        script_engine.check(ruleset->rules, &found);
    mistake[0] = '\0';
    if (found.count > 0)
        snprintf(mistake, sizeof mistake, "%s:%d: %s", found.items[0].file, found.items[0].line,
                 found.items[0].error.message);
    diagnostics_free(&found);
    ruleset_free(ruleset);
    return mistake;
}

const Ruleset *shipped_script(size_t index)
{
    glob_t found;
    if (glob(ROOT "/games/*/server.lua", 0, NULL, &found) != 0)
        test_fail("no scripted game ships");
    Pack *pack = NULL;
    if (index < found.gl_pathc) {
        char *folder = found.gl_pathv[index];
        *strrchr(folder, '/') = '\0';
        Error err;
        pack = pack_from_folder(strrchr(folder, '/') + 1, folder, "", &err);
        assert_non_null(pack);
    }
    globfree(&found);
    return pack ? keep(pack) : NULL;
}

Scene *script_match(ScriptFiles files, int players)
{
    Scene *scene = scene_new(script_with(files), 1, players);
    play(scene, ANN, "'verb':'start'");
    return scene;
}

static const char *text_at(const json_t *value, const char *path)
{
    static Buffer text;
    char *steps = memory_copy_text(path);
    for (char *rest = steps, *step; (step = strsep(&rest, "."));) {
        int64_t place = 0;
        value = json_is_array(value) && text_to_int(step, &place)
                    ? json_array_get(value, (size_t)place - 1)
                    : json_object_get(value, step);
    }
    free(steps);
    buffer_clear(&text);
    if (value)
        json_write(&text, value);
    swap_quotes((char *)buffer_text(&text), '"', '\'');
    return text.data;
}

const char *script_seen(Scene *scene, Viewer viewer, const char *path)
{
    return text_at(scene->views[viewer], path);
}

const char *script_state(Scene *scene, const char *path)
{
    Outcome outcome = { 0 };
    game_handle(scene->game, &(Request){ .kind = REQUEST_INSPECT }, &outcome);
    json_t *state = json_parse_stored(buffer_slice(&outcome.text));
    const char *text = text_at(state, path);
    json_decref(state);
    outcome_free(&outcome);
    return text;
}

const ScriptFiles RACE = {
    .server = "function Init() Game.turn = 1; State.public.total = 0 end\n"
              "Moves.add = { args = { Arg.number('amount', 1, 3) }, play = function(p, n)\n"
              "  State.public.total = State.public.total + n\n"
              "  if State.public.total >= Game.options.goal then Game.win(p) end\n"
              "  Game.next_turn()\n"
              "end }\n"
              "function Close() State.public.closed = Game.result[1].player end",
    .manifest = "'seats':{'min':2,'max':3},'options':[{'key':'goal','default':5,'min':1,'max':9}]",
};

const char *script_console(Scene *scene)
{
    return buffer_text(&scene->outcome.console);
}
