/* Between the parser and Lua.
 *
 * A line that is no undo step must change nothing that undo restores, yet pronouns belong in a
 * save. So what a parser remembers is a kept attribute, which becomes a saved one with each step.
 */
#include "base/text.h"
#include "engines/story/changes.h"
#include "engines/story/handles.h"
#include "engines/story/natives.h"
#include "lua/value.h"

static const char *const memory_names[] = { [SAVED] = "~memory", [KEPT] = "~lately" };

/* The caller releases it. */
static json_t *recall(const Entity *player)
{
    const json_t *memory = entity_stored(player, memory_names[KEPT]);
    memory = memory ? memory : entity_stored(player, memory_names[SAVED]);
    return json_is_object(memory) ? json_deep_copy(memory) : json_object();
}

/* Takes `memory`. */
static void remember(Play *play, Entity *player, json_t *memory)
{
    if (player->character)
        change_attribute(play, player, KEPT, memory_names[KEPT], memory);
    else
        json_decref(memory);
}

static void end_recent_memories(Play *play, bool are_saved)
{
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        const json_t *taken = play->world->seats[seat];
        Entity *player = taken ? play_find(play, json_text_at(taken, "plays")) : NULL;
        if (!player || !entity_stored(player, memory_names[KEPT]))
            continue;
        if (are_saved)
            change_attribute(play, player, SAVED, memory_names[SAVED], recall(player));
        change_attribute(play, player, KEPT, memory_names[KEPT], NULL);
    }
}

void parsing_settle_memories(Play *play)
{
    end_recent_memories(play, true);
}

void parsing_forget(Play *play)
{
    end_recent_memories(play, false);
}

static void set_text(lua_State *lua, const char *key, const char *text)
{
    if (!text || !text[0])
        return;
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

static void set_entity(lua_State *lua, const char *key, const Entity *entity)
{
    handle_push(lua, entity);
    lua_setfield(lua, -2, key);
}

/* As an attempt, with the first of its nouns. */
static void push_command(lua_State *lua, const Command *command)
{
    lua_createtable(lua, 0, 8);
    set_text(lua, "verb", command->verb);
    set_text(lua, "direction", command->direction);
    set_entity(lua, "actor", command->actor);
    set_entity(lua, "noun", command->nouns.count > 0 ? command->nouns.items[0] : NULL);
    set_entity(lua, "second", command->second);
    if (command->topic.size > 0) {
        lua_pushlstring(lua, command->topic.data, command->topic.size);
        lua_setfield(lua, -2, "topic");
    }
    if (command->has_number) {
        lua_pushinteger(lua, command->number);
        lua_setfield(lua, -2, "number");
    }
}

static void push_parsed(lua_State *lua, Parsed *parsed, const json_t *memory)
{
    static const char *const kinds[] = {
        [PARSED_COMMAND] = "command", [PARSED_QUESTION] = "question", [PARSED_ERROR] = "error"
    };
    Buffer *text = &play_of(lua)->rules->scratch;
    buffer_clear(text);
    json_write(text, memory);
    lua_createtable(lua, 0, 8);
    set_text(lua, "memory", buffer_text(text));
    set_text(lua, "kind", kinds[parsed->kind]);
    set_text(lua, "message", buffer_text(&parsed->message));
    set_text(lua, "why", parsed->error);
    set_text(lua, "rest", buffer_text(&parsed->rest));
    push_command(lua, &parsed->command);
    lua_setfield(lua, -2, "attempt");
    handle_push_list(lua, &parsed->command.nouns);
    lua_setfield(lua, -2, "nouns");
    lua_pushboolean(lua, parsed->command.is_list);
    lua_setfield(lua, -2, "is_list");
}

static int parse(lua_State *lua)
{
    Play *play = play_of(lua);
    Entity *player = handle_check(lua, 1);
    const char *line = play_keep_text(play, luaL_checkstring(lua, 2));
    luaL_argcheck(lua, text_length(line) <= PARSER_LINE_MAX, 2, "the command is too long");
    json_t *memory = recall(player);
    Parsed parsed = { 0 };
    parser_parse(play->rules->grammar, play, player, memory, line, &parsed);
    push_parsed(lua, &parsed, memory);
    parsed_free(&parsed);
    json_decref(memory);
    return 1;
}

static int keep_memory(lua_State *lua)
{
    Entity *player = handle_check(lua, 1);
    remember(play_of(lua), player, json_parse_stored(slice_of(luaL_checkstring(lua, 2))));
    return 0;
}

static int mention(lua_State *lua)
{
    Entity *player = handle_check(lua, 1);
    Entity *thing = handle_check(lua, 2);
    json_t *memory = recall(player);
    parser_mention(play_of(lua), memory, thing);
    remember(play_of(lua), player, memory);
    return 0;
}

static int memory(lua_State *lua)
{
    const Entity *player = handle_check(lua, 1);
    const json_t *recent = entity_stored(player, memory_names[KEPT]);
    value_push(lua, recent ? recent : entity_stored(player, memory_names[SAVED]));
    return 1;
}

const luaL_Reg natives_for_parsing[] = {
    { "parse", parse },
    { "keep_memory", keep_memory },
    { "mention", mention },
    { "memory", memory },
    { 0 },
};

typedef struct {
    const Command *command;
    Slot slot;
    Entity *thing; /* to be judged, or what was inferred */
    int liking;
} Consulting;

static void push_question(lua_State *lua, const char *hook, const Consulting *consulting)
{
    play_push_hook(lua, hook);
    push_command(lua, consulting->command);
    lua_pushstring(lua, consulting->slot == SLOT_NOUN ? "noun" : "second");
}

static void ask_preference(lua_State *lua, void *context)
{
    Consulting *consulting = context;
    push_question(lua, "prefer", consulting);
    handle_push(lua, consulting->thing);
    lua_call(lua, 3, 1);
    consulting->liking = (int)lua_tointeger(lua, -1);
}

static void ask_inference(lua_State *lua, void *context)
{
    Consulting *consulting = context;
    push_question(lua, "infer", consulting);
    lua_call(lua, 2, 1);
    consulting->thing = handle_test(lua, -1);
}

int verb_prefers(Play *play, const Command *command, Slot slot, Entity *thing)
{
    Consulting consulting = { command, slot, thing };
    play_protect(play, ask_preference, &consulting);
    return consulting.liking;
}

Entity *verb_infers(Play *play, const Command *command, Slot slot)
{
    Consulting consulting = { command, slot };
    play_protect(play, ask_inference, &consulting);
    return consulting.thing;
}
