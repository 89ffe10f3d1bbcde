/* The conformance suite, for a story that uses all of the core and for every story that ships. */
#include <glob.h>
#include <libgen.h>
#include <stdlib.h>

#include "engines/story/story.h"
#include "support/conformance.h"
#include "support/story_scene.h"
#include "support/test.h"

static const char everything[] =
    "story { kept = { undos = 0 }, saved = { tales = {} } }"
    "role 'hero' {} role 'dog' { sees_in_dark = true, limit = 1 }"
    "on('undo', function() story.undos = story.undos + 1 end)"
    "room 'hall' { north = 'maze', east = 'crypt', thing 'ball' { lit = true }, thing 'sack' {},"
    "  thing 'safe' { open = false, fixed = true, thing 'will' { saved = { heir = 0 } } } }"
    "region 'garden' { mode = 'guided', room 'maze' { south = 'hall' } }"
    "room 'crypt' { dark = true, west = 'hall', mode = 'free' }"
    "component 'imp' { is = 'thing', active = true, saved = { 'boss' },"
    "  tick = function(self) if chance(20) then self:destroy() end end }"
    "interrupt 'tale' { answer = function(who, reply)"
    "  if not reply.choice then return false end table.insert(story.tales, { who, roll 'd6' }) end "
    "}"
    "verb 'conjure' { 'conjure', report = '{Actor} conjure{s}.', run = function(act)"
    "  spawn('imp', { location = act.actor, boss = act.actor }) end }"
    "verb 'recite' { 'recite', ticks = false, run = function()"
    "  player:dismiss 'tale' player:ask('tale', { choices = { 'Short', 'Long' } }) end }"
    "verb 'stuff' { 'stuff [noun]', touch = 'noun', run = function(act)"
    "  if not act.noun.player and not the.sack:within(act.noun) and act.noun ~= the.sack then"
    "    act.noun:move 'sack' end end }"
    "verb 'expire' { 'expire', run = function() if chance(20) then finish 'lost' end end }";

static const char *any_text(const json_t *list, const char *key, Rng *rng)
{
    size_t count = json_array_size(list);
    const json_t *item = json_array_get(list, count ? rng_below(rng, (uint32_t)count) : 0);
    const char *text = json_string_value(key ? json_object_get(item, key) : item);
    return text ? text : "look";
}

static const json_t *list_in(const json_t *view, const char *item, const char *key)
{
    return json_object_get(json_object_get(view, item), key);
}

/* Types from what the view offers, as somebody clicking about would. */
static json_t *random_line(const json_t *view, Rng *rng)
{
    static const char *const alone[] = { "conjure", "recite", "expire", "undo",    "again",
                                         "flurb",   "wait",   "look",   "restart", "take all" };
    static const char *const with_noun[] = { "take", "drop", "open", "x", "stuff", "talk to" };
    const char *verb = with_noun[rng_below(rng, COUNT_OF(with_noun))];
    const char *noun = any_text(list_in(view, "words", "words"), NULL, rng);
    uint32_t way = rng_below(rng, 8);
    if (json_array_size(list_in(view, "choices", "choices")) > 0 && way < 5)
        verb = any_text(list_in(view, "choices", "choices"), "command", rng);
    else if (way < 2)
        verb = any_text(list_in(view, "status", "exits"), "command", rng);
    else if (way < 5)
        verb = alone[rng_below(rng, COUNT_OF(alone))];
    else if (way == 5)
        verb = any_text(list_in(view, "story", "verbs"), NULL, rng);
    return json_pack("{ss so}", "verb", "type", "text",
                     json_sprintf("%s %s", verb, way < 5 ? "" : noun));
}

/* Renames the will that is shut in the safe, which only the story above has. */
static bool alter_secret(json_t *records, Viewer viewer, Rng *rng, Secret *secret)
{
    if (strcmp(json_text_at(json_object_get(records, "#story"), "pack"), "test") != 0)
        return false;
    *secret = (Secret){ { "will.~known", "will.~known" } };
    json_object_set_new(records, "will.name", json_string("forged deed"));
    json_object_set_new(records, "will.heir", json_integer(1 + rng_below(rng, 9)));
    return true;
}

static bool may_know(const json_t *records, const char *id, Viewer viewer)
{
    return json_object_get(records, id);
}

static const Player typist = { random_line, alter_secret, may_know };

static int keep_promises(const Ruleset *ruleset, int seeds, int steps)
{
    Promise *const promises[] = {
        same_seed_gives_same_game,           refusal_changes_nothing,
        recovered_game_plays_on_identically, save_loads_as_it_was,
        updates_add_up_to_the_view,          undoing_everything_restores_the_start,
        replay_shows_what_was_seen,          secrets_do_not_change_what_others_are_sent,
    };
    int secrets_compared = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        for (size_t i = 0; i < COUNT_OF(promises); i++) {
            Trial trial = { ruleset, &typist, seed, steps };
            const char *broken = promises[i](&trial);
            if (broken)
                test_fail("%s, seed %d: %s", ruleset->pack->id, seed, broken);
            secrets_compared += trial.secrets_compared;
        }
    }
    return secrets_compared;
}

/* The `random` bot plays, and nothing may fault or keep state outside the records. */
static void babble(const Ruleset *ruleset, int players, int steps)
{
    Scene *s = scene_new(ruleset, 1, players);
    int understood = 0;
    for (int step = 0; step < steps; step++) {
        Request think = { REQUEST_THINK, step % players, .person = "random" };
        think.data = (Slice){ (const char *)&step, sizeof step };
        game_handle(s->game, &think, &s->outcome);
        assert_int_equal(s->outcome.verdict, VERDICT_ANSWERED);
        json_t *action = json_parse_stored(buffer_slice(&s->outcome.text));
        story_type(s, think.seat, json_text_at(action, "text"));
        understood += story_understood(s, think.seat);
        json_decref(action);
    }
    assert_in_range(understood, steps / 3, steps - 1);
    game_handle(s->game, &(Request){ .kind = REQUEST_AUDIT }, &s->outcome);
    if (s->outcome.verdict != VERDICT_ANSWERED)
        test_fail("%s", s->outcome.error.message);
    scene_free(s);
}

/* STORY_TRIALS multiplies the work, for a longer search. */
static int effort(void)
{
    const char *times = getenv("STORY_TRIALS");
    return times ? (int)strtol(times, NULL, 10) : 1;
}

TEST(the_engine_keeps_every_promise)
{
    Diagnostics diagnostics = { 0 };
    Ruleset *ruleset = story_ruleset(everything, &diagnostics);
    assert_non_null(ruleset);
    assert_true(keep_promises(ruleset, 3 * effort(), 48) > 0);
    babble(ruleset, SCENE_SEATS, 300 * effort());
    ruleset_free(ruleset);
}

TEST(every_story_that_ships_keeps_every_promise)
{
    static const Engine *const engines[] = { &story_engine, NULL };
    glob_t found;
    assert_int_equal(glob(ROOT "/games/*/story.lua", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *folder = dirname(found.gl_pathv[i]);
        Error err;
        Limits limits = limits_standard();
        Diagnostics diagnostics = { 0 };
        Pack *pack = pack_from_folder(strrchr(folder, '/') + 1, folder, "", &err);
        Ruleset *ruleset = ruleset_new(pack, NULL, engines, &limits, &diagnostics);
        assert_non_null(ruleset);
        keep_promises(ruleset, 2 * effort(), 32);
        babble(ruleset, 1, 200 * effort());
        ruleset_free(ruleset);
    }
    globfree(&found);
}
