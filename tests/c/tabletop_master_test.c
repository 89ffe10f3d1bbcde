/* Fog, hidden pieces, scenes and the other means of running a game. */
#include <stdlib.h>

#include "support/tabletop.h"

/* Four tiles of 500 by 500 about the middle. */
#define MAP                                                                                        \
    "{'x':0,'y':0,'look':{'kind':'board','name':'a map','w':1000,'h':1000,'faces':[{"              \
    "'image':'/pictures/whole','tiles':{'columns':2,'images':['/pictures/nw','/pictures/ne',"      \
    "'/pictures/sw','/pictures/se']}}]}}"

static Scene *run_by_ann(const char *pieces)
{
    Scene *s = table_with(pieces, 3);
    play(s, ANN, "'verb':'master','seat':0,'on':true");
    return s;
}

static void add_as_ann(Scene *s, const char *placement)
{
    play(s, ANN, "'verb':'add',%.*s", (int)strlen(placement) - 2, placement + 1);
}

TEST(a_piece_is_sent_until_the_last_cell_under_it_is_covered)
{
    Scene *s = run_by_ann(ACE);
    play(s, ANN, "'verb':'fog','cover':true,'x':0,'y':-5,'w':100,'h':130");
    assert_int_equal(count_of(s, BOB, "card"), 1);
    play(s, ANN, "'verb':'fog','cover':true,'x':0,'y':65,'w':100,'h':10");
    assert_int_equal(count_of(s, BOB, "card"), 0);
    assert_non_null(field(s, ANN, "p1", "fogged"));
    expect_refused(s, ERR_NOT_FOUND, BOB, "'verb':'take','items':['p1']");

    /* Its corners stick out once it is turned. */
    play(s, ANN, "'verb':'turn','items':['p1'],'by':45");
    assert_int_equal(count_of(s, BOB, "card"), 1);
    play(s, ANN, "'verb':'fog','cover':true,'points':[0,0],'radius':100");
    assert_int_equal(count_of(s, BOB, "card"), 0);
    play(s, ANN, "'verb':'fog','cover':false,'points':[-900,900,900,-900],'radius':10");
    assert_int_equal(count_of(s, BOB, "card"), 1);
    play(s, ANN, "'verb':'undo'");
    assert_int_equal(count_of(s, BOB, "card"), 0);
    scene_free(s);
}

static bool is_covered(const Scene *s, int64_t x, int64_t y)
{
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach(s->views[OBSERVER], key, item) {
        int64_t right = x - json_int_at(item, "x");
        int64_t down = y - json_int_at(item, "y");
        if (strcmp(json_text_at(item, "kind"), "fog") != 0 || right < 0 || right >= 320 ||
            down < 0 || down >= 320)
            continue;
        char row[9] = "ffffffff";
        if (json_object_get(item, "rows"))
            memcpy(row, json_text_at(item, "rows") + down / 10 * 8, 8);
        return strtoul(row, NULL, 16) >> (right / 10) & 1;
    }
    return false;
}

TEST(a_stroke_covers_the_cells_within_its_radius_and_no_others)
{
    Scene *s = run_by_ann("");
    play(s, ANN, "'verb':'fog','cover':true,'points':[-400,-300,400,300],'radius':60");
    for (int64_t x = -505; x < 500; x += 10) {
        for (int64_t y = -405; y < 400; y += 10) {
            /* Along and across the stroke, which is 1000 long. */
            int64_t past_end = llabs(4 * x + 3 * y) / 5 - 500;
            int64_t across = llabs(3 * x - 4 * y) / 5;
            int64_t square = across * across + (past_end > 0 ? past_end * past_end : 0);
            if (square < 58L * 58 || square > 62L * 62)
                assert_int_equal(is_covered(s, x, y), square < 58L * 58);
        }
    }
    scene_free(s);
}

TEST(players_get_only_the_tiles_of_a_map_that_are_partly_uncovered)
{
    Scene *s = run_by_ann("");
    play(s, ANN, "'verb':'fog','cover':true,'all':true");
    add_as_ann(s, MAP);
    assert_string_equal(last_heard(s, BOB), "{}");
    assert_int_equal(count_of(s, ANN, "tile"), 4);

    play(s, ANN, "'verb':'fog','cover':false,'x':200,'y':-200,'w':50,'h':50");
    assert_int_equal(count_of(s, BOB, "tile"), 1);
    assert_contains(last_heard(s, BOB), "/pictures/ne");
    const char *map = named(s, "a map");
    static const char *const verbs[] = { "move", "turn", "copy", "begin-edit", "offer", "flip" };
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        expect_refused(s, ERR_ILLEGAL, BOB, "'verb':'%s','items':['%s'],'x':9000,'y':0,'by':1",
                       verbs[i], map);
    expect_refused(s, ERR_FORBIDDEN, BOB, "'verb':'fog','cover':false,'all':true");
    play(s, ANN, "'verb':'edit','items':['%s'],'look':{'name':'a dungeon'}", map);
    static const char *const secrets[] = { "/nw", "/sw", "/se", "/whole" };
    for (size_t i = 0; i < COUNT_OF(secrets); i++)
        expect_never_sent(s, BOB, secrets[i]);

    play(s, ANN, "'verb':'turn','items':['%s'],'by':90", map);
    assert_contains(last_heard(s, BOB), "/pictures/nw");
    play(s, ANN, "'verb':'fog','cover':false,'all':true");
    assert_string_equal(seen_by(s, BOB, map, "image"), "/pictures/whole");
    scene_free(s);
}

TEST(fog_past_the_limit_is_refused_and_leaves_nothing)
{
    Scene *s = table_with("", 1);
    expect_refused(s, ERR_LIMIT, ANN,
                   "'verb':'fog','cover':true,'x':0,'y':0,'w':200000,'h':200000");
    expect_refused(s, ERR_LIMIT, ANN,
                   "'verb':'fog','cover':false,'x':0,'y':0,'w':200000,'h':200000");
    play(s, ANN, "'verb':'fog','cover':true,'x':100000,'y':-100000,'w':640,'h':640");
    assert_int_equal(count_of(s, ANN, "fog"), 9);
    scene_free(s);
}

TEST(what_a_game_master_does_with_hidden_pieces_is_not_told)
{
    Scene *s = run_by_ann(DIE);
    expect_refused(s, ERR_FORBIDDEN, BOB, "'verb':'hide','items':['p1'],'on':true");
    expect_refused(s, ERR_FORBIDDEN, BOB, "'verb':'roll','items':['p1'],'secret':true");
    expect_refused(s, ERR_FORBIDDEN, BOB,
                   "'verb':'add','design':'chip/red','x':0,'y':0,'hidden':true");
    play(s, ANN, "'verb':'roll','items':['p1'],'secret':true");
    assert_string_equal(
        last_heard(s, BOB),
        "{\"drop\":[\"p1\"],\"events\":[{\"kind\":\"roll\",\"text\":\"rolled in secret\"}]}");
    assert_contains(scene_told(s, ANN), "rolled a red d20 in secret: ");

    play(s, ANN, "'verb':'add','design':'box/tarot','x':0,'y':0,'hidden':true");
    play(s, ANN, "'verb':'dump','items':['p2']");
    play(s, ANN, "'verb':'move','items':['p1'],'x':7,'y':7");
    play(s, ANN, "'verb':'undo'");
    assert_string_equal(scene_told(s, BOB), "undid an action");
    expect_never_sent(s, BOB, "tarot");
    play(s, ANN, "'verb':'hide','items':['p1'],'on':false");
    assert_string_equal(scene_told(s, BOB), "revealed a red d20");
    scene_free(s);
}

/* The two games differ only in whether the standees changed places while they were out of sight. */
TEST(no_key_follows_a_piece_through_the_fog)
{
    Scene *games[2];
    for (int swapped = 0; swapped < 2; swapped++) {
        Scene *s = games[swapped] = run_by_ann(
            "{'design':'standee/red-spy','x':0,'y':0},{'design':'standee/red-flag','x':99,'y':0}");
        play(s, ANN, "'verb':'fog','cover':true,'all':true");
        play(s, ANN, "'verb':'move','items':['p%d'],'x':0,'y':50", 1 + swapped);
        play(s, ANN, "'verb':'move','items':['p%d'],'x':99,'y':50", 2 - swapped);
        play(s, ANN, "'verb':'fog','cover':false,'all':true");
    }
    assert_int_equal(count_of(games[0], BOB, "standee"), 2);
    assert_string_equal(buffer_text(&games[0]->heard[BOB]), buffer_text(&games[1]->heard[BOB]));
    scene_free(games[0]);
    scene_free(games[1]);
}

TEST(a_game_master_sees_no_more_of_hands_and_decks_than_anybody)
{
    Scene *s = run_by_ann(DECK);
    play(s, BOB, "'verb':'draw','items':['p1']");
    expect_card_unknown(s, ANN, BOB, last_in_hand(s, BOB));
    scene_free(s);
}

TEST(another_scene_is_prepared_in_private_and_shown_with_hands_kept)
{
    Scene *s = run_by_ann(DECK);
    play(s, BOB, "'verb':'draw','items':['p1']");
    const char *card = last_in_hand(s, BOB);
    expect_refused(s, ERR_FORBIDDEN, BOB, "'verb':'new-scene','name':'Mine'");
    play(s, ANN, "'verb':'new-scene','name':'The dragon lair'");
    assert_int_equal(count_of(s, ANN, "deck"), 0);
    play(s, ANN, "'verb':'table','surface':'slate'");
    add_as_ann(s, DIE);
    play(s, ANN, "'verb':'fog','cover':true,'x':900,'y':0,'w':50,'h':50");
    expect_never_sent(s, BOB, "slate");
    expect_never_sent(s, BOB, "d20");
    expect_never_sent(s, BOB, "fog");
    play(s, BOB, "'verb':'shuffle','items':['p1']");

    play(s, ANN, "'verb':'show-scene','scene':1");
    assert_int_equal(count_of(s, BOB, "deck"), 0);
    assert_int_equal(count_of(s, BOB, "die"), 1);
    assert_string_equal(seen_by(s, BOB, "table", "surface"), "slate");
    assert_string_equal(last_in_hand(s, BOB), card);
    expect_never_sent(s, BOB, "dragon");
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'delete-scene','scene':1");
    play(s, ANN, "'verb':'clear'");
    assert_string_equal(last_in_hand(s, BOB), card);
    play(s, ANN, "'verb':'show-scene','scene':0");
    assert_int_equal(number(s, named(s, "a deck of cards"), "count"), 51);
    play(s, ANN, "'verb':'delete-scene','scene':1");
    scene_free(s);
}

TEST(a_deck_is_taken_to_another_scene_and_still_recalls_its_cards)
{
    Scene *s = run_by_ann(DECK);
    play(s, BOB, "'verb':'draw','items':['p1']");
    play(s, ANN, "'verb':'new-scene','name':'The dragon lair'");
    play(s, ANN, "'verb':'visit','scene':0");
    expect_refused(s, ERR_FORBIDDEN, BOB, "'verb':'take-to-scene','items':['p1'],'scene':1");
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'take-to-scene','items':['p1'],'scene':0");
    expect_refused(s, ERR_NOT_FOUND, ANN, "'verb':'take-to-scene','items':['p1'],'scene':2");

    play(s, ANN, "'verb':'take-to-scene','items':['p1'],'scene':1");
    assert_int_equal(count_of(s, BOB, "deck"), 0);
    assert_int_equal(count_of(s, ANN, "deck"), 1);
    expect_never_sent(s, BOB, "dragon");

    play(s, ANN, "'verb':'show-scene','scene':1");
    const char *deck = named(s, "a deck of cards");
    assert_int_equal(number(s, deck, "count"), 51);
    play(s, BOB, "'verb':'recall','items':['%s']", deck);
    assert_int_equal(number(s, deck, "count"), 52);
    scene_free(s);
}

TEST(the_role_ends_when_it_is_taken_away_or_the_seat_is_left)
{
    Scene *s = run_by_ann("{'design':'chip/red','x':0,'y':0,'hidden':true}");
    expect_refused(s, ERR_FORBIDDEN, BOB, "'verb':'master','seat':1,'on':true");
    expect_refused(s, ERR_FORBIDDEN, BOB, "'verb':'reset'");
    play(s, ANN, "'verb':'master','seat':1,'on':true");
    play(s, ANN, "'verb':'save'");
    play(s, ANN, "'verb':'master','seat':0,'on':false");
    assert_int_equal(count_of(s, ANN, "token"), 0);
    assert_int_equal(count_of(s, BOB, "token"), 1);
    play(s, BOB, "'verb':'leave'");
    play(s, BOB, "'verb':'join'");
    play(s, ANN, "'verb':'load'");
    assert_int_equal(count_of(s, BOB, "token"), 0);
    scene_free(s);
}

TEST(the_turn_marker_goes_round_the_seats_that_are_taken)
{
    Scene *s = table_with("", 3);
    play(s, BOB, "'verb':'leave'");
    play(s, CAT, "'verb':'pass'");
    assert_int_equal(number(s, "table", "turn"), CAT);
    play(s, CAT, "'verb':'pass'");
    play(s, ANN, "'verb':'pass'");
    assert_int_equal(number(s, "table", "turn"), CAT);
    expect_refused(s, ERR_NOT_FOUND, ANN, "'verb':'pass','seat':1");
    play(s, ANN, "'verb':'pass','seat':null");
    assert_null(field(s, ANN, "table", "turn"));
    scene_free(s);
}

TEST(notes_are_never_overwritten_unseen_and_outlast_a_reset)
{
    Scene *s = table_with(DECK, 2);
    play(s, ANN, "'verb':'notes','text':'Ann owes 5','revision':0");
    int stale = (int)number(s, "notes", "revision");
    play(s, ANN, "'verb':'undo'");
    play(s, ANN, "'verb':'notes','text':'Ann owes\\n6','revision':0");
    expect_refused(s, ERR_CONFLICT, BOB, "'verb':'notes','text':'','revision':%d", stale);
    play(s, BOB, "'verb':'reset'");
    assert_string_equal(seen_by(s, BOB, "notes", "text"), "Ann owes\n6");
    scene_free(s);
}

TEST(a_hidden_piece_among_others_does_not_silence_what_is_done_to_them)
{
    Scene *s = run_by_ann("{'design':'card/as','x':0,'y':0,'face':0},{'design':'chip/"
                          "red','x':0,'y':0,'hidden':true}");
    play(s, ANN, "'verb':'peek','items':['p1','p2']");
    assert_string_equal(scene_told(s, BOB), "peeked at a card");
    play(s, ANN, "'verb':'move','items':['p2','p1'],'x':5,'y':5");
    assert_string_equal(scene_told(s, BOB), "moved a face-down card");
    play(s, ANN, "'verb':'hide','items':['p1'],'on':true");
    assert_string_equal(scene_told(s, BOB), "hid a face-down card");
    scene_free(s);
}

TEST(a_player_cannot_drag_a_map_out_of_the_fog_by_a_glueball)
{
    Scene *s = run_by_ann(MAP ",{'design':'glueball','x':300,'y':0}");
    play(s, ANN, "'verb':'fog','cover':true,'x':-300,'y':0,'w':600,'h':1200");
    play(s, ANN, "'verb':'attach','items':['p1'],'to':'p2'");
    expect_refused(s, ERR_ILLEGAL, BOB, "'verb':'move','items':['p2'],'x':5000,'y':0");
    expect_refused(s, ERR_ILLEGAL, BOB, "'verb':'turn','items':['p2'],'by':180");
    scene_free(s);
}

TEST(copies_that_would_make_a_view_too_large_or_too_slow_are_refused)
{
    Scene *s = table_with("", 1);
    expect_refused(s, ERR_LIMIT, ANN, "'verb':'add','count':15000,%.*s", (int)strlen(MAP) - 2,
                   &MAP[1]);
    expect_refused(s, ERR_LIMIT, ANN,
                   "'verb':'add','count':500,'x':0,'y':0,'look':{'kind':'totaller','name':'it','w':"
                   "18000,'h':18000}");
    add_as_ann(s, MAP);
    scene_free(s);
}

TEST(a_surface_is_named_in_any_case_or_by_its_colour)
{
    Scene *s = table_with("", 1);
    play(s, ANN, "'verb':'table','surface':' Wood '");
    assert_string_equal(seen_by(s, ANN, "table", "surface"), "wood");
    play(s, ANN, "'verb':'table','surface':'#20A060'");
    assert_string_equal(seen_by(s, ANN, "table", "surface"), "#20a060");
    expect_refused(s, ERR_INVALID, ANN, "'verb':'table','surface':'url(x)'");
    scene_free(s);
}
