#include "lua/sandbox.h"
#include "lua/stray.h"
#include "lua/value.h"
#include "support/test.h"

typedef struct {
    Pack *pack;
    Sandbox *sandbox;
    Rng dice;
    Fault fault;
    Buffer result;
} Bench;

static Rng *dice_of(void *bench)
{
    return &((Bench *)bench)->dice;
}

static void load(lua_State *lua, void *bench)
{
    sandbox_require(lua, "main.lua");
    sandbox_seal(lua, "keep it in the state");
    stray_note(lua);
}

static void call(lua_State *lua, void *context)
{
    Bench *bench = context;
    lua_getglobal(lua, "Run");
    lua_call(lua, 0, 1);
    value_write(lua, -1, "result", &bench->result);
    stray_find(lua);
}

/* What Run returns, as JSON, or else the fault. Lasts until the next call. */
static const char *outcome_of(const char *top_level, const char *body)
{
    static char text[4096];
    Bench bench = { pack_new("test"), .dice = rng_from_seed(1) };
    buffer_printf(&bench.result, "%s\nfunction Run()\n%s\nend", top_level, body);
    pack_add(bench.pack, "main.lua", buffer_slice(&bench.result));
    pack_add(bench.pack, "lib/twice.lua",
             slice_of("\xEF\xBB\xBFreturn function(n)\r\nreturn 2 * n end"));
    pack_add(bench.pack, "compiled.lua", slice_of(LUA_SIGNATURE "T"));
    pack_seal(bench.pack);
    buffer_clear(&bench.result);
    Limits limits = limits_standard();
    bench.sandbox = sandbox_new(bench.pack, &limits, (SandboxHooks){ &bench, dice_of });
    if (!sandbox_protect(bench.sandbox, load, &bench, &bench.fault) ||
        !sandbox_protect(bench.sandbox, call, &bench, &bench.fault)) {
        buffer_clear(&bench.result);
        fault_write(&bench.fault, &bench.result);
    }
    snprintf(text, sizeof text, "%s", buffer_text(&bench.result));
    buffer_free(&bench.result);
    sandbox_free(bench.sandbox);
    pack_free(bench.pack);
    return text;
}

#define expect_result(body, json) assert_string_equal(outcome_of("", body), json)
#define expect_fault(body, words) assert_contains(outcome_of("", body), words)

TEST(pairs_and_next_go_in_order_of_key)
{
    expect_result("local t, keys = { b = 1, a = 1, [10] = 1, [2] = 1, [1.5] = 1, [true] = 1 }, {}\n"
                  "for key in pairs(t) do keys[#keys + 1] = key end return keys",
                  "[true,1.5,2,10,\"a\",\"b\"]");
    expect_result(
        "local t = { c = 3, a = 1, b = 2 } return { next(t), (next(t, 'a')), next(t, 'c') }",
        "[\"a\",\"b\"]");
    expect_result("local t, n = { a = 1, b = 2, c = 3 }, 0\n"
                  "for _, v in pairs(t) do t.b = nil n = n + v end return n",
                  "4");
    expect_fault("for _ in pairs({ [{}] = 1 }) do end",
                 "main.lua:3: a table with a table as a key");
}

TEST(sorting_keeps_ties_in_their_order)
{
    expect_result(
        "local t = {} for i = 1, 500 do t[i] = { tie = i % 3, at = i } end\n"
        "table.sort(t, function(a, b) return a.tie < b.tie end)\n"
        "for i = 2, #t do\n"
        "  assert(t[i - 1].tie < t[i].tie or t[i - 1].tie == t[i].tie and t[i - 1].at < t[i].at)\n"
        "end return { #t, t[1].at, t[500].at }",
        "[500,3,500]");
}

TEST(nothing_shows_an_address)
{
    expect_result("return { tostring({}), ('%s %s'):format(print, {}) }",
                  "[\"table\",\"function table\"]");
    expect_fault("return ('%5p'):format({})", "'%p' would differ");
    expect_result("return ('100%%p'):format()", "\"100%p\"");
}

TEST(the_outside_and_bytecode_are_refused_with_a_reason)
{
    expect_fault("io.open('x')", "main.lua:3: io is not available");
    expect_fault("os.execute('x')", "reach no file, process, socket or clock");
    expect_fault("load('return 1')", "never as bytecode");
    expect_fault("require 'compiled'", "compiled bytecode");
    expect_fault("require '../main'", "there is no file");
    expect_fault("setmetatable({}, { __gc = print })", "__gc cannot be used");
    expect_result("return require('lib.twice')(4) + require('lib/twice.lua')(1)", "10");
}

TEST(a_global_cannot_be_set_after_loading)
{
    assert_contains(outcome_of("Score = 0", "Score = 1"), "main.lua:3: the global 'Score'");
    expect_fault("rawset(_G, 'score', 1)", "rawset cannot be used on the globals");
    expect_fault("setmetatable(_G, nil)", "protected metatable");
}

TEST(state_outside_the_state_is_named)
{
    assert_contains(outcome_of("local turns = 0", "turns = turns + 1"),
                    "local 'turns' has changed");
    assert_contains(outcome_of("local seen = { deep = {} }", "seen.deep[1] = 1"), "local 'seen'");
    assert_contains(outcome_of("Cache = {}", "Cache.x = 1"), "global 'Cache'");
    assert_string_equal(outcome_of("local odd = { 0 / 0, 5 }", "return odd[2]"), "5");
}

TEST(only_plain_data_is_written_and_the_place_of_the_rest_is_named)
{
    expect_result("return { 1, 2.0, 0.1, 'é', {}, { [3] = true, ['#3'] = false, a = 1 } }",
                  "[1,2.0,0.1,\"é\",[],{\"#3\":true,\"##3\":false,\"a\":1}]");
    expect_fault("return { a = { [2] = print } }", "result.a[2] is a function");
    expect_fault("return { n = 1 / 0 }", "result.n is not a finite number");
    expect_fault("return { s = '\\xff' }", "result.s holds bytes that are not UTF-8");
    expect_fault("local t = {} t.t = t return t", "holds itself");
    expect_fault("local t = { ('x'):rep(9999) } for _ = 1, 30 do t = { t, t } end return t",
                 "too large to keep");
}

static void write_again(lua_State *lua, void *text)
{
    json_t *value = json_parse_stored(buffer_slice(text));
    value_push(lua, value);
    json_decref(value);
    value_copy(lua, -1, lua);
    buffer_clear(text);
    value_write(lua, -1, "copy", text);
}

TEST(plain_data_comes_back_as_it_was)
{
    const char *written = outcome_of(
        "", "return { [-1] = 1e300, [7] = { 1, 1.0, math.mininteger }, ['#x'] = '#', [''] = {} }");
    Buffer text = { 0 };
    buffer_add_text(&text, written);
    Pack *pack = pack_new("empty");
    Limits limits = limits_standard();
    Sandbox *sandbox = sandbox_new(pack, &limits, (SandboxHooks){ 0 });
    Fault fault;
    assert_true(sandbox_protect(sandbox, write_again, &text, &fault));
    assert_string_equal(buffer_text(&text), written);
    sandbox_free(sandbox);
    pack_free(pack);
    buffer_free(&text);
}

TEST(coroutines_run_and_their_errors_have_a_line)
{
    expect_result(
        "local f = coroutine.wrap(function(a) local b = coroutine.yield(a + 1) return b end)\n"
        "return { f(1), f(5) }",
        "[2,5]");
    expect_fault("coroutine.wrap(function()\nerror('inside') end)()", "main.lua:4: inside");
}

TEST(a_message_cannot_pass_for_the_place_that_players_are_shown)
{
    assert_contains(outcome_of("", "error('the-ace-of-spades.lua:1: x', 0)"),
                    "main.lua:3: the-ace-of-spades.lua:1: x");
}
