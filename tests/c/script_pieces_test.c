#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "base/text.h"
#include "engines/script/script.h"
#include "engines/tabletop/tabletop.h"
#include "support/tabletop.h"
#include "support/tabletop_player.h"

typedef struct {
    const char *manifest; /* these two are written with single quotes */
    const char *set_up;
    const char *rules;
    const char *screen;
} Files;

static void add_json(Pack *pack, const char *path, const char *text)
{
    char *json = memory_copy_text(text);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    pack_add(pack, path, slice_of(json));
    free(json);
}

static Ruleset *try_compile(Files files, Diagnostics *diagnostics)
{
    Pack *pack = pack_new("test");
    add_json(pack, MANIFEST, files.manifest);
    if (files.set_up)
        add_json(pack, "setup.json", files.set_up);
    pack_add(pack, "server.lua", slice_of(files.rules));
    if (files.screen)
        pack_add(pack, "run.lua", slice_of(files.screen));
    pack_seal(pack);
    const Engine *linked[] = { &tabletop_engine, &script_engine, NULL };
    return ruleset_new(pack, shipped()->standard, linked, &shipped()->limits, diagnostics);
}

static Ruleset *compile(Files files)
{
    Diagnostics diagnostics = { 0 };
    Ruleset *ruleset = try_compile(files, &diagnostics);
    if (!ruleset)
        test_fail("%s", diagnostics.items[0].error.message);
    return ruleset;
}

static Scene *open_table(Files files, int players)
{
    Scene *s = scene_new(compile(files), 1, players);
    if (s->outcome.standing.gathering)
        play(s, ANN, "'verb':'start'");
    return s;
}

static void close_table(Scene *s)
{
    Ruleset *ruleset = (Ruleset *)s->ruleset;
    scene_free(s);
    ruleset_free(ruleset);
}

/* The Lua example that comes at this place in the reference, from 1. The caller frees it. */
static char *example(int place)
{
    Buffer page = { 0 };
    int file = open(ROOT "/docs/script-pieces.md", O_RDONLY | O_CLOEXEC);
    assert_true(files_read(file, &page));
    close(file);
    const char *start = buffer_text(&page);
    while (place-- > 0)
        start = strstr(start, "```lua\n") + strlen("```lua\n");
    char *code = memory_copy(start, (size_t)(strstr(start, "```") - start));
    buffer_free(&page);
    return code;
}

#define TABLETOP "{'engine':'tabletop'}"
#define REFEREED "{'pieces':'refereed','seats':{'min':1,'max':3}}"
#define A_DECK "{'pieces':[" DECK "]}"

/* Draw a card by dragging it, or shed one that is no queen; or put two face down. */
static const Files SHEDDING = {
    REFEREED,
    .rules = "function Init()\n"
             "  Pieces.place('stock', {x = -200}) Pieces.place('pile', {spread = true, w = 300})\n"
             "  State.public.stock = Pieces.add({design = 'deck/52', shuffle = true}, 'stock')\n"
             "  State.public.stock:deal(5) Game.turn = 1\n"
             "end\n"
             "Moves.draw = {drag = {from = 'stock', to = 'hand'},\n"
             "  when = function() return State.public.stock.count > 0 end,\n"
             "  play = function(p) State.public.stock:deal(1, p) Game.next_turn() end}\n"
             "Moves.shed = {args = {Arg.choice('card', Pieces.codes)},\n"
             "  drag = {piece = 'card', from = 'hand', to = 'pile'},\n"
             "  allow = function(p, card) return card:sub(1, 1) ~= 'q', 'Not a queen.' end,\n"
             "  play = function(p, card)\n"
             "    Pieces.find(card, p):move('pile')\n"
             "    if Pieces.count(p) == 0 then Game.win(p) else Game.next_turn() end\n"
             "  end}\n"
             "Moves.bury = {args = {Arg.several('cards', Pieces.codes, 2, 2)},\n"
             "  drag = {piece = 'cards', from = 'hand', to = 'stock'},\n"
             "  when = function(p) return Pieces.count(p) > 4 end,\n"
             "  play = function(p, cards)\n"
             "    for _, card in ipairs(cards) do\n"
             "      Pieces.find(card, p):move(State.public.stock, {down = true, bottom = true})\n"
             "    end\n"
             "    Game.next_turn()\n"
             "  end}\n"
             "function Bots.nosy(p)\n"
             "  return 'shed', Pieces.top(2).code\n"
             "end\n",
    .screen =
        "function Draw(me)\n"
        "  for _, piece in ipairs(Pieces.all()) do\n"
        "    UI.text(piece.name .. tostring(piece.code) .. tostring(piece.value) .. piece[1])\n"
        "  end\n"
        "  for player = 1, Game.players do UI.text(table.concat(Pieces.codes(player))) end\n"
        "end\n",
};

TEST(the_documented_script_gives_a_tabletop_a_deal_button_and_leaves_it_free)
{
    char *rules = example(1);
    Scene *s = open_table((Files){ TABLETOP, A_DECK, rules }, 3);
    for (int round = 0; round < 2; round++) {
        play(s, BOB, "'verb':'play','move':'deal'");
        assert_int_equal(number(s, "p1", "count"), 52 - 15);
        assert_int_equal(number(s, "h2", "count"), 5);
    }
    play(s, CAT, "'verb':'move','items':['%s'],'x':300,'y':0", last_in_hand(s, CAT));
    play(s, ANN, "'verb':'peek','items':['p1']");
    play(s, CAT, "'verb':'add','design':'die/d6-red','x':0,'y':0");
    play(s, ANN, "'verb':'move','items':['p1'],'x':0,'y':400");
    play(s, CAT, "'verb':'undo'");
    assert_int_equal(count_of(s, OBSERVER, "die"), 0);
    play(s, CAT, "'verb':'leave'");
    assert_int_equal(count_of(s, OBSERVER, "container"), 1);
    play(s, ANN, "'verb':'delete','items':['p1']");
    assert_false(scene_try(s, ANN, "'verb':'play','move':'deal'"));
    assert_contains(s->outcome.error.message, "no deck");
    close_table(s);
    free(rules);
}

TEST(a_script_allows_refuses_and_reacts_to_free_handling)
{
    char *hooks = example(4);
    Buffer rules = { 0 };
    buffer_printf(&rules, "%s function Init() Pieces.place('tray', {x = 500}) end", hooks);
    Scene *s = open_table((Files){ TABLETOP, "{'pieces':[" DECK "," DIE "]}", rules.data }, 2);
    assert_false(scene_try(s, BOB, "'verb':'peek','items':['p1']"));
    assert_contains(s->outcome.error.message, "No peeking.");
    expect_refused(s, ERR_NOT_FOUND, BOB, "'verb':'flip','items':['p999']");
    play(s, BOB, "'verb':'move','items':['%s'],'x':300,'y':0", named(s, "a red d20"));
    assert_null(strstr(last_heard(s, ANN), "throws"));
    play(s, BOB, "'verb':'move','items':['%s'],'x':510,'y':0", named(s, "a red d20"));
    assert_non_null(strstr(last_heard(s, ANN), "throws a "));

    /* The example fails on a deck, which cannot be rolled, so the drag is taken back too. */
    expect_refused(s, ERR_FAULT, BOB, "'verb':'move','items':['p1'],'x':500,'y':0");
    expect_at(s, "p1", 10, 20);
    close_table(s);
    buffer_free(&rules);
    free(hooks);
}

TEST(a_refereed_table_refuses_every_verb_that_could_cheat)
{
    Scene *s = open_table(SHEDDING, 2);
    for (const TabletopVerb *verb = tabletop_verbs; verb->name; verb++) {
        if (strcmp(verb->name, "sort") == 0 || strcmp(verb->name, "notes") == 0)
            continue;
        expect_refused(s, ERR_FORBIDDEN, ANN, "'verb':'%s','items':['%s'],'x':0,'y':0,'seat':1",
                       verb->name, top_card(s));
    }
    play(s, BOB, "'verb':'sort','by':'suit'");
    play(s, BOB, "'verb':'take','items':['%s']", find(s, BOB, "hand", NULL, 3));
    expect_refused(s, ERR_FORBIDDEN, BOB, "'verb':'take','items':['%s']", last_in_hand(s, ANN));
    close_table(s);
}

static const Files LAID_OUT = {
    REFEREED,
    .rules = "function Init()\n"
             "  Pieces.grid{columns = 3, rows = 2} Pieces.place('pile', {x = 400})\n"
             "  Pieces.add('pawn/red', 'a1') Pieces.add('card/qs', 1) Pieces.add('card/2c', 1)\n"
             "  Game.turn = 1\n"
             "end\n"
             "Moves.step = {args = {Arg.choice('from', {'a1'}), Arg.choice('to', {'b1', 'c2'})},\n"
             "  drag = {from = 'from', to = 'to'},\n"
             "  allow = function(p, from, to) return to == 'b1', 'Too far.' end,\n"
             "  play = function(p, from, to) Pieces.top(from):move(to) end}\n"
             "Moves.shed = {args = {Arg.choice('card', Pieces.codes)},\n"
             "  drag = {piece = 'card', from = 'hand', to = 'pile'},\n"
             "  allow = function(p, card) return card ~= 'qs', 'Not the queen.' end,\n"
             "  play = function(p, card) Pieces.find(card):move('pile') end}\n"
             "Moves.crown = {args = {Arg.choice('at', {'b1'})}, drag = {from = 'at'},\n"
             "  play = function(p, at) Pieces.top(at).label = 'King' end}\n"
             "Moves.drop = {args = {Arg.choice('at', {'c1'})}, drag = {to = 'at'},\n"
             "  play = function(p, at) Pieces.add('chip/red', at) end}\n",
};

TEST(drags_and_taps_make_named_moves_and_illegal_ones_get_the_reason)
{
    Scene *s = open_table(LAID_OUT, 2);
    char pawn[KEY_SIZE];
    text_copy(pawn, sizeof pawn, named(s, "a red pawn"));
    expect_at(s, pawn, -60, 30);
    assert_int_equal(json_array_size(field(s, ANN, "drags", "drags")), 3);
    assert_null(field(s, BOB, "drags", "drags"));

    assert_false(scene_try(s, BOB, "'verb':'drag','items':['%s'],'to':'b1'", pawn));
    assert_contains(s->outcome.error.message, "turn");
    assert_false(scene_try(s, ANN, "'verb':'drag','items':['%s'],'to':'c2'", pawn));
    assert_contains(s->outcome.error.message, "Too far.");
    assert_false(scene_try(s, ANN, "'verb':'drag','items':['%s'],'to':null", pawn));
    assert_contains(s->outcome.error.message, "cannot go there");
    expect_refused(s, ERR_INVALID, ANN, "'verb':'drag','items':['%s'],'to':'z9'", pawn);
    expect_refused(s, ERR_INVALID, ANN, "'verb':'drag','items':7");
    expect_refused(s, ERR_NOT_FOUND, BOB, "'verb':'drag','items':['%s']", last_in_hand(s, ANN));
    assert_false(scene_try(s, ANN, "'verb':'drag','items':['%s'],'to':'pile'",
                           find(s, ANN, "hand", "the queen of spades", 0)));
    assert_contains(s->outcome.error.message, "Not the queen.");

    play(s, ANN, "'verb':'drag','items':['%s'],'to':'b1'", pawn);
    expect_at(s, pawn, 0, 30);
    play(s, ANN, "'verb':'drag','items':['%s']", pawn);
    assert_string_equal(seen_by(s, BOB, pawn, "label"), "King");
    play(s, ANN, "'verb':'drag','to':'c1'");
    expect_at(s, named(s, "a red chip"), 60, 30);
    play(s, ANN, "'verb':'drag','items':['%s'],'to':'pile'", last_in_hand(s, ANN));
    expect_at(s, named(s, "the two of clubs"), 400, 0);
    expect_never_sent(s, BOB, "queen of spades");
    expect_never_sent(s, BOB, "qs");
    close_table(s);
}

TEST(a_drag_that_leaves_an_argument_unfilled_is_a_mistake_in_the_pack)
{
    Diagnostics diagnostics = { 0 };
    Files files = { REFEREED, .rules = "Moves.go = {args = {Arg.choice('where', {'a'})},\n"
                                       "  drag = {from = 'hand'}, play = function() end}" };
    assert_null(try_compile(files, &diagnostics));
    assert_non_null(strstr(diagnostics.items[0].error.message, "\"where\""));
    diagnostics_free(&diagnostics);
}

TEST(a_script_handles_every_kind_of_piece_and_its_mistakes_are_errors)
{
    Files files = {
        REFEREED, A_DECK,
        "local function fails(words, work, ...)\n"
        "  local ok, why = pcall(work, ...)\n"
        "  assert(not ok and why:find(words, 1, true), why)\n"
        "end\n"
        "function Init()\n"
        "  State.score = Pieces.add{design = 'counter/red', x = 300, y = 0, number = 4}\n"
        "  State.bag = Pieces.add{design = 'bag/red', holds = {{design = 'chip/red', count = 3}}}\n"
        "end\n"
        "function Moves.go(player)\n"
        "  local deck, bag = Pieces.find('deck'), State.bag\n"
        "  State.score.number = State.score.number + 1\n"
        "  assert(State.score == Pieces.find('counter') and State.score ~= bag)\n"
        "  assert(bag:deal(5, player) == 3 and #Pieces.all('chip/red', player) == 3)\n"
        "  local card = Pieces.top(deck)\n"
        "  assert(card.down and card.holder == deck and card.x == 10)\n"
        "  assert(not card:move({x = 5, y = 6}):flip().down and card.y == 6 and deck.count == 51)\n"
        "  assert(card:move(player).owner == player and card.x == nil)\n"
        "  local value = Pieces.add('die/d6-red'):roll().value\n"
        "  assert(value >= 1 and value <= 6)\n"
        "  Pieces.add{look = {kind = 'token', name = 'a cup', w = 9, h = 9,\n"
        "    faces = {{image = 'art/cup.png'}}}}\n"
        "  fails('cannot go into a hand', deck.move, deck, player)\n"
        "  fails('inside itself', bag.move, bag, bag)\n"
        "  fails('no place called', card.move, card, 'nowhere')\n"
        "  fails('no player 9', Pieces.at, 9)\n"
        "  fails('no design called', Pieces.add, 'card/zz')\n"
        "  fails('at most', Pieces.add, {design = 'chip/red', count = 1000000})\n"
        "  fails('from 0 to 1', function() card.face = 2 end)\n"
        "  fails('no \"colour\"', function() return card.colour end)\n"
        "  fails('name is', Pieces.place, 'two words', {})\n"
        "  card:remove()\n"
        "  assert(card.gone) fails('gone', card.flip, card)\n"
        "end\n"
    };
    Scene *s = open_table(files, 1);
    if (!scene_try(s, ANN, "'verb':'play','move':'go'"))
        test_fail("%s", buffer_text(&s->outcome.console));
    assert_int_equal(number(s, named(s, "a red counter"), "number"), 5);
    assert_true(text_starts_with(seen_by(s, ANN, named(s, "a cup"), "image"), "/packs/"));
    close_table(s);
}

TEST(a_screen_reads_the_pieces_in_the_state_but_not_a_face_down_one)
{
    Files files = { REFEREED, A_DECK,
                    "function Init()\n"
                    "  local deck = Pieces.find('deck')\n"
                    "  State.public.up = Pieces.top(deck):move({x = 0, y = 0}, {down = false})\n"
                    "  State.public.down = Pieces.top(deck)\n"
                    "end\n" };
    Scene *s = open_table(files, 1);
    char *plain = json_dumps(field(s, ANN, "screen", "widgets"), 0);
    assert_contains(plain, "Up: the ");
    assert_contains(plain, "Down: a piece");
    free(plain);
    close_table(s);

    files.screen =
        "function Draw()\n"
        "  local top = Pieces.top(Pieces.find('deck'))\n"
        "  UI.text(('%s, %s, %s'):format(top.name, top.code, top == State.public.down))\n"
        "end\n";
    s = open_table(files, 1);
    assert_contains(buffer_text(&s->heard[ANN]), "a face-down card, nil, false");
    close_table(s);
}

TEST(a_script_moves_lists_finds_the_smallest_place_and_sets_fields)
{
    Files files = {
        REFEREED,
        .rules = "local function fails(words, work)\n"
                 "  local ok, why = pcall(work)\n"
                 "  assert(not ok and why:find(words, 1, true), why)\n"
                 "end\n"
                 "function Init()\n"
                 "  Pieces.place('mat', {w = 900, h = 900}) Pieces.place('pot', {x = 200})\n"
                 "  Pieces.add('card/qs', 1) Pieces.add('card/2c', 1)\n"
                 "  State.pawn = Pieces.add('pawn/red', 'mat')\n"
                 "end\n"
                 "function Moves.go()\n"
                 "  Pieces.move(Pieces.at(1), 'pot', {down = true})\n"
                 "  local card, pawn = Pieces.top('pot'), State.pawn\n"
                 "  assert(Pieces.count(1) == 0 and #Pieces.at('pot') == 2)\n"
                 "  assert(card.kind == 'card' and card.down and card.code == '2c')\n"
                 "  assert(card.place == 'pot' and pawn.place == 'mat')\n"
                 "  Pieces.place('pot', {label = 'Pot'})\n"
                 "  assert(card.place == 'pot')\n"
                 "  pawn.angle, pawn.locked, pawn.label = 90, true, 'Mine'\n"
                 "  assert(pawn.angle == 90 and pawn.locked and pawn.label == 'Mine')\n"
                 "  fails('cannot be set', function() pawn.kind = 'die' end)\n"
                 "  fails('holds nothing', function() card:move(pawn) end)\n"
                 "  fails('must be a number', function() card:move{x = 'left', y = 0} end)\n"
                 "  fails('list of pieces', function() Pieces.move(card, 'pot') end)\n"
                 "  fails('No place can be', function() Pieces.place('hand', {}) end)\n"
                 "  Pieces.clear()\n"
                 "  assert(#Pieces.all() == 0 and pawn.gone)\n"
                 "end",
    };
    Scene *s = open_table(files, 2);
    if (!scene_try(s, ANN, "'verb':'play','move':'go'"))
        test_fail("%s", buffer_text(&s->outcome.console));
    assert_int_equal(count_of(s, OBSERVER, "card"), 0);
    expect_never_sent(s, BOB, "queen");
    close_table(s);
}

TEST(a_standees_private_face_goes_to_the_owner_that_the_script_names)
{
    Files files = { REFEREED, .rules = "function Init()\n"
                                       "  State.spy = Pieces.add('standee/red-spy')\n"
                                       "end\n"
                                       "function Moves.claim(p) State.spy.owner = p end\n"
                                       "function Moves.drop() State.spy.owner = nil end" };
    Scene *s = open_table(files, 2);
    const char *key = named(s, "a red soldier");
    expect_never_sent(s, BOB, "red-spy");
    play(s, BOB, "'verb':'play','move':'claim'");
    assert_contains(seen_by(s, BOB, key, "image"), "spy");
    play(s, BOB, "'verb':'play','move':'drop'");
    assert_null(strstr(seen_by(s, BOB, key, "image"), "spy"));
    expect_never_sent(s, ANN, "red-spy");
    close_table(s);
}

static const char *narrated(Scene *s, Viewer viewer)
{
    game_handle(s->game, &(Request){ .kind = REQUEST_NARRATE, .seat = viewer }, &s->outcome);
    return buffer_text(&s->outcome.text);
}

TEST(a_terminal_is_told_only_of_the_cards_that_its_seat_can_see)
{
    Files files = { REFEREED, .rules = "function Init()\n"
                                       "  Pieces.place('pot', {})\n"
                                       "  Pieces.add('card/qs', 1) Pieces.add('card/kh', 2)\n"
                                       "  Pieces.add('card/7d', 'pot', {down = true})\n"
                                       "  Pieces.add('card/2c', 'pot')\n"
                                       "end" };
    Scene *s = open_table(files, 2);
    assert_contains(narrated(s, ANN), "pot: ? 2c\\nYour hand: qs\"");
    assert_null(strstr(narrated(s, ANN), "kh"));
    assert_contains(narrated(s, BOB), "Your hand: kh\"");
    assert_null(strstr(narrated(s, OBSERVER), "hand"));
    close_table(s);
}

TEST(whoever_fills_a_vacant_place_gets_its_hand)
{
    Scene *s = open_table(SHEDDING, 2);
    Scene *elsewhere = scene_new(s->ruleset, 2, 1);
    play(s, ANN, "'verb':'save'");
    buffer_add_slice(&elsewhere->save, buffer_slice(&s->save));
    play(elsewhere, ANN, "'verb':'load'");
    assert_int_equal(count_of(elsewhere, OBSERVER, "container"), 0);
    play(elsewhere, CAT, "'verb':'join'");
    assert_int_equal(number(elsewhere, "h2", "count"), 5);
    assert_string_equal(seen_by(elsewhere, CAT, last_in_hand(elsewhere, CAT), "name"),
                        seen_by(s, BOB, last_in_hand(s, BOB), "name"));
    scene_free(elsewhere);
    close_table(s);
}

static char *thought_of(const Ruleset *ruleset, const json_t *snapshot, const char *bot)
{
    Buffer text = { 0 };
    json_write(&text, snapshot);
    Scene *s = scene_from_snapshot(ruleset, buffer_slice(&text));
    Request think = { REQUEST_THINK, ANN, .data = slice_of("a seed"), .person = bot };
    game_handle(s->game, &think, &s->outcome);
    assert_int_equal(s->outcome.verdict, VERDICT_ANSWERED);
    char *action = memory_copy_text(buffer_text(&s->outcome.text));
    buffer_free(&text);
    scene_free(s);
    return action;
}

/* One of these bots names a card from another hand, if it can. */
TEST(what_a_bot_does_depends_on_no_hidden_card)
{
    Scene *s = open_table(SHEDDING, 2);
    json_t *snapshot = scene_snapshot(s);
    const char *bots[] = { "nosy", "search" };
    char *before[] = { thought_of(s->ruleset, snapshot, bots[0]),
                       thought_of(s->ruleset, snapshot, bots[1]) };
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < 60; i++)
        tabletop_player.alter_secret(json_object_get(snapshot, "records"), ANN, &rng,
                                     &(Secret){ 0 });
    for (size_t i = 0; i < COUNT_OF(bots); i++) {
        char *after = thought_of(s->ruleset, snapshot, bots[i]);
        assert_string_equal(before[i], after);
        free(after);
        free(before[i]);
    }
    json_decref(snapshot);
    close_table(s);
}

static const json_t *any_of(const json_t *list, Rng *rng)
{
    size_t count = json_array_size(list);
    return count > 0 ? json_array_get(list, rng_below(rng, (uint32_t)count)) : NULL;
}

/* Mostly a drag that is on offer; otherwise a button, or anything that a tabletop has. */
static json_t *random_action(const json_t *view, Rng *rng)
{
    const json_t *game = json_object_get(view, "game");
    const json_t *drag = any_of(json_object_get(json_object_get(view, "drags"), "drags"), rng);
    if (strcmp(json_text_at(game, "stage"), "playing") != 0)
        return json_pack("{ss}", "verb", "start");
    if (json_bool_at(game, "free") && rng_below(rng, 8) == 0)
        return json_pack("{ss ss}", "verb", "play", "move", "deal");
    if (!drag || rng_below(rng, 5) == 0)
        return tabletop_random_action(view, rng);
    const json_t *offered = json_object_get(drag, "items");
    json_t *items = json_array();
    for (int64_t i = 0; i == 0 || i < json_int_at(drag, "min"); i++)
        json_array_append(items, json_array_get(offered, (size_t)i));
    return json_pack("{ss so sO}", "verb", "drag", "items", items, "to",
                     any_of(json_object_get(drag, "to"), rng));
}

static void expect_pack_conforms(Files files, const char *verb)
{
    Player player = tabletop_player;
    player.random_action = random_action;
    Ruleset *ruleset = compile(files);
    Trial trial = { ruleset, &player, .steps = 50, .accepted = json_object() };
    expect_conforms(&trial, 3);
    assert_true(json_int_at(trial.accepted, verb) > 20);
    assert_true(trial.secrets_compared > 20);
    json_decref(trial.accepted);
    ruleset_free(ruleset);
}

TEST(a_refereed_card_game_conforms)
{
    expect_pack_conforms(SHEDDING, "drag");
}

TEST(a_free_table_with_a_script_conforms)
{
    char *rules = example(1);
    expect_pack_conforms((Files){ TABLETOP, "{'pieces':[" DECK "," DIE "]}", rules }, "play");
    free(rules);
}
