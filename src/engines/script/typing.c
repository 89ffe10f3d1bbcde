/* The verb `type`. The engine's own commands are here; lua/typing.lua reads the pack's moves. */
#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "base/writer.h"
#include "engines/script/company.h"
#include "engines/script/moves.h"
#include "engines/script/telling.h"

enum { LINE_BYTES_MAX = 4000 };

static bool undo(Run *run, Error *err)
{
    turn_ask_undo(run->turn);
    return true;
}

/* The screen follows every command, so this one has nothing to do. */
static bool look(Run *run, Error *err)
{
    turn_no_step(run->turn);
    return true;
}

static bool quit(Run *run, Error *err)
{
    writer_text(turn_begin_event(run->turn, audience_of(run->action->seat), "ask", NULL), "do",
                "quit");
    turn_end_event(run->turn);
    turn_no_step(run->turn);
    return true;
}

static void write_help(lua_State *lua, void *text)
{
    moves_push_function(lua, "help");
    lua_pushinteger(lua, run_current(lua)->actor);
    lua_call(lua, 1, 1);
    buffer_add_text(text, luaL_checkstring(lua, -1));
}

static bool help(Run *run, Error *err)
{
    Buffer text = { 0 };
    bool ok = !run->actor || run_ask(run, write_help, &text, err);
    run->script->rules->loaded = NULL;
    buffer_add_text(&text, "Besides moves: look, undo, help, quit");
    if (!run->script->rules->manifest.is_free)
        buffer_add_text(&text, ", resign, rematch; for the host: start, option NAME VALUE");
    text_repair((char *)buffer_text(&text));
    writer_text(turn_begin_event(run->turn, audience_of(run->action->seat), "tell", NULL), "prose",
                text.data);
    turn_end_event(run->turn);
    turn_no_step(run->turn);
    buffer_free(&text);
    return ok;
}

/* `words` follow "option ". */
static bool set_option(Run *run, char *words, Error *err)
{
    char *key_end = words + strcspn(words, " =");
    json_t *value = json_string(key_end + strspn(key_end, " ="));
    *key_end = '\0';
    bool ok = company_set_option(run, words, value, err);
    json_decref(value);
    return ok;
}

static void find_move(lua_State *lua, void *context)
{
    const char **line = context;
    moves_push_function(lua, "names_a_move");
    lua_pushstring(lua, *line);
    lua_call(lua, 1, 1);
    if (!lua_toboolean(lua, -1))
        *line = NULL;
}

static bool obey(Run *run, char *line, Error *err)
{
    static const struct {
        const char *word;
        bool (*run)(Run *run, Error *err);
    } commands[] = {
        { "start", company_start },
        { "rematch", company_rematch },
        { "resign", company_resign },
        { "undo", undo },
        { "help", help },
        { "?", help },
        { "look", look },
        { "quit", quit },
        { "", look },
    };
    /* In a match, a move of the pack's comes before a command of the same name. */
    const char *move = line;
    if (!run_ask(run, find_move, (void *)&move, err))
        return false;
    if (move && run->script->contest.stage == STAGE_PLAYING)
        return moves_play_line(run, line, err);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcasecmp(line, commands[i].word) == 0)
            return commands[i].run(run, err);
    }
    if (strncasecmp(line, "option ", strlen("option ")) == 0)
        return set_option(run, line + strlen("option "), err);
    return move ? moves_play_line(run, line, err)
                : fail(err, ERR_INVALID, "\"%.60s\" is no move of this game. Type help for a list.",
                       line);
}

bool script_type(Run *run, Error *err)
{
    const char *text = NULL;
    if (!json_need_text(run->action->body, "text", &text, err))
        return false;
    if (strlen(text) > LINE_BYTES_MAX)
        return fail(err, ERR_LIMIT, "A line can be at most %d bytes long.", LINE_BYTES_MAX);
    char *line = text_tidy(text);
    bool ok = obey(run, line, err);
    free(line);
    return ok;
}
