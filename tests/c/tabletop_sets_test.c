/* Whole set-ups going in and out, and new versions of a spreadsheet deck. */
#include "engines/tabletop/tabletop.h"
#include "support/tabletop.h"

#define LOOK(id, face, version)                                                                    \
    "{'id':'deck:x:" id "','kind':'card','name':'" id "','w':100,'h':140,'revision':" version      \
    ",'faces':[{'image':'/pictures/back'},{'image':'/pictures/" face "'}]}"
#define FRAME(version)                                                                             \
    "{'id':'deck:x','kind':'deck','name':'Spells','w':120,'h':160,'revision':" version "}"

/* From the top: fire, fire, ice, mud. */
#define SPELLS                                                                                     \
    "{'x':0,'y':0,'look':" FRAME("1") ",'holds':[{'look':" LOOK(                                   \
        "mud", "mud", "1") "},{'look':" LOOK("ice", "ice",                                         \
                                             "1") "},{'count':2,'look':" LOOK("fire", "fire-3",    \
                                                                              "1") "}]}"

/* Fire costs more, mud is gone and wind is new. */
#define SECOND_VERSION                                                                             \
    "'verb':'revise','name':'Spells','version':2,'deck':" FRAME(                                   \
        "2") ",'cards':["                                                                          \
             "{'count':2,'since':1,'look':" LOOK(                                                  \
                 "fire", "fire-4",                                                                 \
                 "2") "},"                                                                         \
                      "{'count':1,'since':1,'look':" LOOK(                                         \
                          "ice", "ice", "2") "},"                                                  \
                                             "{'count':3,'since':2,'look':" LOOK("wind", "wind",   \
                                                                                 "2") "}]"

TEST(a_new_version_changes_cards_where_they_are_and_keeps_those_that_it_lacks)
{
    Scene *s = table_with(SPELLS, 2);
    play(s, BOB, "'verb':'draw','items':['p1']");
    const char *held = last_in_hand(s, BOB);
    const char *laid = top_card(s);
    play(s, ANN, "'verb':'move','items':['%s'],'x':300,'y':40", laid);
    play(s, ANN, "'verb':'delete','items':['%s']", top_card(s));

    play(s, OBSERVER, SECOND_VERSION);
    assert_string_equal(scene_told(s, BOB),
                        "updated “Spells” to version 2, keeping a card that it no longer has");
    assert_string_equal(seen_by(s, BOB, held, "image"), "/pictures/fire-4");
    expect_at(s, laid, 300, 40);
    expect_never_sent(s, ANN, "fire");
    expect_never_sent(s, ANN, "wind");
    /* Mud and the three new cards, but not the ice that was deleted. */
    assert_int_equal(number(s, "p1", "count"), 4);
    play(s, ANN, "'verb':'flip','items':['p1','%s']", laid);
    assert_string_equal(seen_by(s, ANN, top_card(s), "name"), "mud");
    assert_string_equal(seen_by(s, ANN, laid, "image"), "/pictures/fire-4");

    expect_refused(s, ERR_ILLEGAL, OBSERVER, SECOND_VERSION);
    scene_free(s);
}

TEST(a_table_written_as_a_set_up_is_laid_out_again_as_it_was)
{
    Scene *s = table_with(SPELLS ",{'design':'counter/red','x':300,'y':9,'number':7,'angle':90},"
                                 "{'design':'chip/red','x':0,'y':300,'hidden':true}",
                          1);
    play(s, ANN, "'verb':'table','surface':'wood','grid':{'shape':'hex','size':50}");
    play(s, ANN, "'verb':'draw','items':['p1']");
    play(s, ANN, "'verb':'flip','items':['p1']");
    play(s, ANN, "'verb':'save'");
    Buffer text = { 0 };
    Error err;
    assert_true(tabletop_write_set_up(s->ruleset, &s->limits, buffer_slice(&s->save), &text, &err));

    Scene *other = table_with("", 1);
    json_t *add = json_parse_stored(buffer_slice(&text));
    json_object_update_new(add, json_pack("{ss si si}", "verb", "add", "x", 1000, "y", 0));
    assert_true(scene_try_json(other, ANN, add));
    const char *counter = named(other, "a red counter");
    expect_at(other, counter, 1300, 9);
    assert_int_equal(number(other, counter, "number"), 7);
    assert_int_equal(number(other, counter, "angle"), 90);
    assert_int_equal(number(other, named(other, "Spells"), "count"), 3);
    assert_string_equal(seen_by(other, ANN, top_card(other), "name"), "fire");
    assert_int_equal(number(other, find(other, ANN, "label", NULL, 0), "count"), 1);
    assert_int_equal(count_of(other, ANN, "token"), 0);
    assert_int_equal(json_int_at(field(other, ANN, "table", "grid"), "x"), 1000);

    json_array_append_new(json_object_get(add, "pieces"), json_object());
    assert_false(scene_try_json(other, ANN, add));
    assert_int_equal(count_of(other, ANN, "counter"), 1);
    json_decref(add);
    buffer_free(&text);
    scene_free(other);
    scene_free(s);
}

TEST(a_piece_with_facings_spins_to_one_of_them)
{
    Scene *s = table_with("{'x':0,'y':0,'look':{'kind':'token','name':'a tile','w':50,'h':50,"
                          "'facings':6,'faces':[{'image':'/pictures/a'}]}}",
                          1);
    unsigned seen = 0;
    for (int i = 0; i < 100; i++) {
        play(s, ANN, "'verb':'roll','items':['p1']");
        assert_int_equal(number(s, "p1", "angle") % 60, 0);
        seen |= 1U << number(s, "p1", "angle") / 60;
    }
    assert_int_equal(seen, 077);
    scene_free(s);
}

TEST(a_face_down_card_is_not_told_apart_by_its_facings)
{
    Scene *s = table_with(ACE, 1);
    play(s, ANN, "'verb':'edit','items':['p1'],'look':{'facings':4}");
    assert_int_equal(number(s, "p1", "facings"), 4);
    play(s, ANN, "'verb':'flip','items':['p1']");
    assert_null(field(s, OBSERVER, "p1", "facings"));
    scene_free(s);
}
