/* Boards, locks, standees, glueballs, counters, scatter, and looks of one's own. */
#include <math.h>

#include "engines/tabletop/geometry.h"
#include "support/tabletop.h"

#define CHIP "{'design':'chip/red','x':100,'y':0}"
#define BALL "{'design':'glueball','x':0,'y':0}"
#define SPY "{'design':'standee/red-spy','x':0,'y':0}"
#define OWN                                                                                        \
    "'look':{'kind':'token','name':'a pebble','w':30,'h':30,'faces':[{'image':'/pictures/a'}]"

TEST(a_board_keeps_its_place_among_boards_when_it_is_moved)
{
    Scene *s = table_with("{'design':'board/chess','x':0,'y':0,'count':2}", 1);
    play(s, ANN, "'verb':'move','items':['p1'],'x':5,'y':5");
    assert_true(number(s, "p1", "z") < number(s, "p2", "z"));
    play(s, ANN, "'verb':'raise','items':['p1']");
    assert_true(number(s, "p1", "z") > number(s, "p2", "z"));
    assert_string_equal(json_text_at(field(s, ANN, "p1", "grid"), "shape"), "square");
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'take','items':['p1']");
    scene_free(s);
}

TEST(a_locked_piece_is_passed_over_until_it_is_unlocked)
{
    static const char *const verbs[] = {
        "move", "turn", "flip", "roll", "take", "delete", "lower"
    };
    Scene *s = table_with(ACE "," CHIP, 2);
    play(s, ANN, "'verb':'lock','items':['p1'],'on':true");
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        expect_refused(s, ERR_ILLEGAL, BOB, "'verb':'%s','items':['p1'],'x':1,'y':1,'by':1",
                       verbs[i]);
        assert_string_equal(s->outcome.error.message, "That is locked.");
    }
    play(s, BOB, "'verb':'move','items':['p1','p2'],'x':0,'y':30");
    expect_at(s, "p1", 0, 0);
    expect_at(s, "p2", 100, 30);
    play(s, BOB, "'verb':'lock','items':['p1'],'on':false");
    play(s, BOB, "'verb':'delete','items':['p1']");
    scene_free(s);
}

TEST(whoever_last_held_a_standee_sees_its_private_face)
{
    Scene *s = table_with(SPY, 3);
    expect_never_sent(s, ANN, "spy");
    play(s, ANN, "'verb':'move','items':['p1'],'x':5,'y':5");
    assert_contains(seen_by(s, ANN, "p1", "image"), "spy");
    play(s, BOB, "'verb':'raise','items':['p1']");
    play(s, BOB, "'verb':'turn','items':['p1'],'by':90");
    play(s, BOB, "'verb':'roll','items':['p1']");
    expect_never_sent(s, BOB, "spy");

    play(s, BOB, "'verb':'move','items':['p1'],'x':9,'y':9");
    assert_string_equal(scene_told(s, ANN),
                        "moved a red soldier, and saw a private face that was somebody else's");
    assert_contains(seen_by(s, BOB, "p1", "image"), "spy");
    assert_null(strstr(seen_by(s, ANN, "p1", "image"), "spy"));
    expect_refused(s, ERR_NEEDS_HOST, BOB, "'verb':'undo'");
    expect_never_sent(s, CAT, "spy");

    play(s, BOB, "'verb':'flip','items':['p1']");
    assert_contains(seen_by(s, CAT, "p1", "image"), "spy");
    play(s, ANN, "'verb':'flip','items':['p1']");
    assert_null(field(s, CAT, "p1", "value"));
    scene_free(s);
}

TEST(a_standee_that_is_named_after_its_secret_does_not_give_it_away)
{
    Scene *s = table_with("", 2);
    play(s, ANN,
         "'verb':'add','x':0,'y':0,'look':{'kind':'standee','name':'the traitor','w':40,'h':60,"
         "'ink':'#123456','faces':[{'image':'/pictures/cloak'},{'image':'/pictures/"
         "face','text':'7'}]}");
    assert_string_equal(seen_by(s, ANN, "p1", "name"), "the traitor");
    expect_never_sent(s, BOB, "traitor");
    expect_never_sent(s, BOB, "123456");
    scene_free(s);
}

TEST(what_is_on_a_glueball_moves_and_turns_with_it_until_pulled_off)
{
    Scene *s = table_with(BALL "," CHIP "," ACE, 1);
    play(s, ANN, "'verb':'move','items':['p2'],'x':40,'y':0,'attach':'p1'");
    play(s, ANN, "'verb':'attach','items':['p3'],'to':'p1'");
    assert_string_equal(seen_by(s, OBSERVER, "p2", "glue"), "p1");
    play(s, ANN, "'verb':'move','items':['p2'],'x':140,'y':10");
    expect_at(s, "p1", 100, 10);
    expect_at(s, "p3", 100, 10);
    play(s, ANN, "'verb':'turn','items':['p3'],'by':90");
    expect_at(s, "p2", 100, 50);
    assert_int_equal(number(s, "p2", "angle"), 90);

    for (int degrees = 0; degrees < 360; degrees++)
        play(s, ANN, "'verb':'turn','items':['p1'],'by':7");
    expect_at(s, "p2", 100, 50);

    play(s, ANN, "'verb':'move','items':['p2'],'x':0,'y':0,'detach':true");
    expect_at(s, "p1", 100, 10);
    play(s, ANN, "'verb':'lock','items':['p1']");
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'move','items':['p3'],'x':0,'y':0");
    play(s, ANN, "'verb':'lock','items':['p1'],'on':false");
    play(s, ANN, "'verb':'delete','items':['p1']");
    assert_null(field(s, ANN, "p3", "glue"));
    scene_free(s);
}

TEST(turning_a_point_agrees_with_floating_point_at_every_angle)
{
    for (int64_t degrees = -360; degrees <= 360; degrees++) {
        double radians = (double)degrees * M_PI / 180;
        Point turned = point_rotated((Point){ 200000, -7000 }, degrees);
        assert_true(fabs((double)turned.x - (200000 * cos(radians) + 7000 * sin(radians))) < 0.51);
        assert_true(fabs((double)turned.y - (200000 * sin(radians) - 7000 * cos(radians))) < 0.51);
    }
}

TEST(a_piece_with_scatter_takes_that_many_steps_in_any_of_nine_ways)
{
    Scene *s =
        table_with("{" OWN ",'scatter':1},'x':0,'y':0},{" OWN ",'scatter':25},'x':0,'y':0}", 1);
    expect_at(s, "p2", 0, 0);
    int landings[3][3] = { { 0 } };
    int64_t squares = 0;
    for (int drop = 0; drop < 900; drop++) {
        play(s, ANN, "'verb':'move','items':['p1'],'x':10,'y':10");
        assert_int_equal(number(s, "p1", "x") % 10, 0);
        assert_in_range(number(s, "p1", "x"), 0, 20);
        assert_int_equal(number(s, "p1", "y") % 10, 0);
        assert_in_range(number(s, "p1", "y"), 0, 20);
        landings[number(s, "p1", "x") / 10][number(s, "p1", "y") / 10]++;
        play(s, ANN, "'verb':'move','items':['p2'],'x':0,'y':0");
        squares += number(s, "p2", "x") * number(s, "p2", "x");
    }
    for (int way = 0; way < 9; way++)
        assert_in_range(landings[way / 3][way % 3], 65, 135);
    /* Each step adds two thirds of its square to the variance. */
    assert_in_range(squares / 900, 1400, 1950);
    scene_free(s);
}

TEST(counters_take_only_whole_numbers_and_stop_at_their_limit)
{
    Scene *s =
        table_with("{'design':'counter/red','x':0,'y':0,'number':20,'label':'Life'}," CHIP, 1);
    play(s, ANN, "'verb':'count','items':['p1'],'by':-3");
    assert_string_equal(scene_told(s, OBSERVER), "changed a red counter (Life) from 20 to 17");
    expect_refused(s, ERR_INVALID, ANN, "'verb':'count','items':['p1'],'to':'many'");
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'count','items':['p2'],'by':1");
    play(s, ANN, "'verb':'count','items':['p1'],'to':999999999");
    play(s, ANN, "'verb':'count','items':['p1'],'by':1");
    assert_int_equal(number(s, "p1", "number"), 999999999);
    scene_free(s);
}

TEST(a_calculator_works_out_sums_and_dice)
{
    Scene *s = table_with("{'design':'calculator','x':0,'y':0}", 2);
    play(s, ANN, "'verb':'calculate','items':['p1'],'sum':' (2+3)*7/2 '");
    assert_string_equal(seen_by(s, BOB, "p1", "display"), "(2+3)*7/2 = 17.5");
    play(s, ANN, "'verb':'undo'");
    play(s, ANN, "'verb':'calculate','items':['p1'],'sum':'3d1+1'");
    assert_string_equal(scene_told(s, BOB), "worked out 3d1+1 = 4");
    expect_refused(s, ERR_NEEDS_HOST, ANN, "'verb':'undo'");
    assert_false(scene_try(s, ANN, "'verb':'calculate','items':['p1'],'sum':'1/0'"));
    scene_free(s);
}

TEST(a_die_can_have_any_pictures_as_faces)
{
    Scene *s = table_with("{'x':0,'y':0,'look':{'kind':'die','name':'a weather die','w':50,'h':50,"
                          "'faces':[{'image':'/pictures/sun','name':'sun'},"
                          "{'image':'/pictures/rain','name':'rain'}]}}",
                          1);
    play(s, ANN, "'verb':'flip','items':['p1']");
    assert_string_equal(scene_told(s, OBSERVER), "flipped a weather die: sun");
    assert_string_equal(seen_by(s, OBSERVER, "p1", "image"), "/pictures/sun");
    scene_free(s);
}

TEST(a_look_is_stored_once_and_only_while_it_is_used)
{
    Scene *s = table_with("", 2);
    play(s, ANN, "'verb':'add','x':0,'y':0,'count':181," OWN "}");
    assert_int_equal(count_of(s, BOB, "token"), 181);
    play(s, BOB, "'verb':'add','x':0,'y':0," OWN "}");
    play(s, ANN, "'verb':'undo'");
    assert_string_equal(seen_by(s, BOB, "p182", "image"), "/pictures/a");
    play(s, BOB, "'verb':'move','items':['p182'],'x':1,'y':1");
    assert_null(strstr(buffer_text(&s->outcome.text), "pebble"));
    play(s, BOB, "'verb':'save'");
    assert_contains(buffer_text(&s->save), "pebble");
    play(s, BOB, "'verb':'delete','items':['p182']");
    play(s, BOB, "'verb':'save'");
    assert_null(strstr(buffer_text(&s->save), "pebble"));
    scene_free(s);
}

TEST(a_bad_look_is_refused_with_the_cause)
{
    static const char *const looks[][2] = {
        { "'kind':'hat'", "\"kind\" must be one of" },
        { "'kind':'card','faces':[{'image':'/pictures/a'}]", "at least 2 faces" },
        { "'kind':'token','faces':[{'image':'https://example.org/a.png'}]", "under /standard/" },
        { "'kind':'token','faces':[{'image':'/pictures/../api/me'}]", "under /standard/" },
        { "'kind':'token','faces':[{'image':'/pictures/a?b'}]", "under /standard/" },
        { "'kind':'token'", "\"faces\" must list" },
        { "'kind':'ink'", "either \"points\" or \"text\"" },
        { "'kind':'ink','points':[1,2,3]", "pairs of whole numbers" },
        { "'kind':'ink','text':'Hi','ink':'red'", "such as #204060" },
        { "'kind':'deck','scatter':101", "\"scatter\"" },
        { "'kind':'board','faces':[{'image':'/pictures/a'}],'grid':{'shape':'round'}", "\"grid\"" },
        { "'kind':'board','faces':[{'image':'/pictures/a','tiles':{'columns':2,'images':['/"
          "pictures/b']}}]",
          "whole rows" },
    };
    Scene *s = table_with("", 1);
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        assert_false(scene_try(
            s, ANN, "'verb':'add','x':0,'y':0,'look':{'name':'it','w':9,'h':9,%s}", looks[i][0]));
        assert_contains(s->outcome.error.message, looks[i][1]);
    }
    scene_free(s);
}

TEST(an_edit_changes_one_piece_and_everybody_is_told_even_if_it_is_cancelled)
{
    Scene *s = table_with(CHIP "," CHIP, 2);
    play(s, ANN, "'verb':'begin-edit','items':['p1']");
    assert_string_equal(scene_told(s, BOB), "is editing a red chip");
    assert_contains(last_heard(s, ANN), "\"looks\":[{\"id\":\"chip/red\"");
    play(s, ANN, "'verb':'cancel-edit','items':['p1']");
    assert_string_equal(scene_told(s, BOB), "stopped editing a red chip, and changed nothing");

    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'edit','items':['p1'],'look':{'kind':'die'}");
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'edit','items':['p1','p2'],'look':{'w':9}");
    play(s, ANN, "'verb':'edit','items':['p1'],'look':{'name':'a ruby','w':99}");
    assert_contains(last_heard(s, BOB),
                    "{\"id\":\"chip/red\",\"kind\":\"token\",\"name\":\"a ruby\"");
    assert_int_equal(number(s, "p1", "w"), 99);
    assert_string_equal(seen_by(s, BOB, "p2", "name"), "a red chip");
    play(s, ANN, "'verb':'offer','items':['p1','p2']");
    assert_contains(last_heard(s, BOB), "a ruby");
    play(s, ANN, "'verb':'undo'");
    assert_string_equal(seen_by(s, BOB, "p1", "name"), "a red chip");
    scene_free(s);
}

TEST(editing_or_copying_a_secret_tells_only_the_one_who_does_it_and_names_them)
{
    Scene *s = table_with("{'design':'card/as','x':0,'y':0,'face':0}", 2);
    play(s, ANN, "'verb':'begin-edit','items':['p1']");
    assert_string_equal(scene_told(s, BOB),
                        "is editing a face-down card, and can see its hidden face");
    play(s, ANN, "'verb':'edit','items':['p1'],'look':{'scatter':1}");
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'offer','items':['p1']");
    play(s, ANN, "'verb':'copy','items':['p1']");
    assert_contains(scene_told(s, BOB), "can see what is hidden");
    assert_contains(last_heard(s, ANN), "ace of spades");
    expect_never_sent(s, BOB, "spades");
    expect_never_sent(s, BOB, "card/as");
    scene_free(s);
}

TEST(a_copy_of_a_deck_does_not_tell_its_order_and_can_be_added_again)
{
    Scene *s = table_with("{'design':'deck/52','x':0,'y':0,'shuffle':true}", 1);
    play(s, ANN, "'verb':'copy','items':['p1']");
    json_t *first = json_parse_stored(slice_of(last_heard(s, ANN)));
    play(s, ANN, "'verb':'shuffle','items':['p1']");
    play(s, ANN, "'verb':'copy','items':['p1']");
    json_t *second = json_parse_stored(slice_of(last_heard(s, ANN)));
    assert_true(json_equal(first, second));

    const json_t *event = json_array_get(json_object_get(first, "events"), 0);
    json_t *add = json_array_get(json_object_get(event, "placements"), 0);
    json_object_update_new(add, json_pack("{ss si si}", "verb", "add", "x", 500, "y", 0));
    assert_true(scene_try_json(s, ANN, add));
    assert_contains(last_heard(s, ANN), "\"count\":52");
    json_decref(first);
    json_decref(second);
    scene_free(s);
}
