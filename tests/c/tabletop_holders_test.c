/* Containers, crates, and what else can be done with decks and hands. */
#include "base/text.h"
#include "support/tabletop.h"

#define BAG "{'design':'bag/red','x':0,'y':0"
#define THREE_CHIPS                                                                                \
    BAG ",'holds':[{'design':'chip/red'},{'design':'chip/blue'},{'design':'chip/white'}]}"
/* The ace is on top. */
#define FOUR_CARDS                                                                                 \
    "{'design':'deck/empty','x':0,'y':0,'holds':[{'design':'card/4h'},{'design':'card/3s'},"       \
    "{'design':'card/2h'},{'design':'card/as'}]}"

/* The first letters of the names of the viewer's items that have the key, highest first. */
static const char *spelt(const Scene *s, Viewer viewer, const char *having, int count)
{
    static char letters[20];
    for (size_t i = 0; i < (size_t)count; i++) {
        const char *key = find(s, viewer, having, NULL, (int)i);
        const json_t *front = field(s, viewer, key, "front");
        const char *name = front ? json_text_at(front, "name") : seen_by(s, viewer, key, "name");
        text_copy(letters + 2 * i, 3, name + strlen("the "));
    }
    return letters;
}

static const char *deck_order(Scene *s)
{
    play(s, ANN, "'verb':'open','items':['p1']");
    const char *order = spelt(s, ANN, "front", (int)number(s, "p1", "count"));
    play(s, ANN, "'verb':'close','items':['p1']");
    return order;
}

TEST(only_those_who_have_a_container_open_see_inside_and_everybody_knows_who)
{
    Scene *s = table_with(THREE_CHIPS, 2);
    assert_int_equal(number(s, "p1", "count"), 3);
    play(s, ANN, "'verb':'open','items':['p1']");
    assert_string_equal(scene_told(s, BOB), "opened a red bag");
    assert_int_equal(json_array_size(field(s, BOB, "p1", "lookers")), 1);
    const char *blue = find(s, ANN, "in", "a blue chip", 0);
    expect_refused(s, ERR_NOT_FOUND, BOB, "'verb':'take','items':['%s']", blue);
    play(s, ANN, "'verb':'take','items':['%s']", blue);
    play(s, ANN, "'verb':'close','items':['p1']");
    assert_int_equal(count_of(s, ANN, "token"), 1);
    expect_never_sent(s, BOB, "chip");
    scene_free(s);
}

TEST(containers_nest_but_never_into_themselves)
{
    Scene *s = table_with(BAG "},{'design':'bag/blue','x':0,'y':0}," DECK, 1);
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'put','items':['p1'],'into':'p1'");
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'put','items':['p1'],'into':'p3'");
    play(s, ANN, "'verb':'put','items':['p3'],'into':'p2'");
    play(s, ANN, "'verb':'put','items':['p2'],'into':'p1'");
    play(s, ANN, "'verb':'open','items':['p1']");
    const char *inner = find(s, ANN, "in", "a blue bag", 0);
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'put','items':['p1'],'into':'%s'", inner);
    assert_string_equal(s->outcome.error.message, "A container cannot go inside itself.");
    play(s, ANN, "'verb':'open','items':['%s']", inner);
    assert_int_equal(count_of(s, ANN, "deck"), 1);
    play(s, ANN, "'verb':'delete','items':['p1']");
    assert_int_equal(json_object_size(s->views[ANN]), 0);
    scene_free(s);
}

TEST(nesting_stops_at_its_limit)
{
    Scene *s = table_with(BAG "}", 1);
    int depth = 0;
    for (bool fitted = true; fitted; depth += fitted) {
        const char *inner = named(s, depth % 2 ? "a blue bag" : "a red bag");
        play(s, ANN, "'verb':'add','design':'bag/%s','x':0,'y':0", depth % 2 ? "red" : "blue");
        fitted = scene_try(s, ANN, "'verb':'put','items':['%s'],'into':'%s'", inner,
                           named(s, depth % 2 ? "a red bag" : "a blue bag"));
    }
    assert_int_equal(depth, 16);
    assert_int_equal(s->outcome.error.code, ERR_LIMIT);
    scene_free(scene_recover(s, slice_of(""), 0));
    scene_free(s);
}

TEST(each_thing_in_a_bag_is_equally_likely_to_be_taken)
{
    Scene *s = table_with(THREE_CHIPS, 2);
    int blue_picked = 0;
    int blue_drawn = 0;
    for (int i = 0; i < 600; i++) {
        play(s, BOB, "'verb':'pick','items':['p1'],'x':300,'y':40");
        blue_picked += strcmp(scene_told(s, ANN), "took a blue chip at random from a red bag") == 0;
        expect_refused(s, ERR_NEEDS_HOST, BOB, "'verb':'undo'");
        play(s, ANN, "'verb':'rewind'");
        play(s, BOB, "'verb':'draw','items':['p1']");
        blue_drawn += strcmp(seen_by(s, BOB, last_in_hand(s, BOB), "name"), "a blue chip") == 0;
        assert_string_equal(scene_told(s, ANN), "drew a piece from a red bag");
        play(s, ANN, "'verb':'rewind'");
    }
    assert_in_range(blue_picked, 155, 245);
    assert_in_range(blue_drawn, 155, 245);
    scene_free(s);
}

TEST(a_dumped_army_lies_in_no_order_that_others_could_know)
{
    json_t *spots = json_object();
    for (int seed = 0; seed < 8; seed++) {
        Scene *s = scene_new(tabletop_with("{'design':'army/red','x':0,'y':0}"), seed, 2);
        play(s, ANN, "'verb':'dump','items':['p1']");
        assert_int_equal(count_of(s, BOB, "standee"), 40);
        const char *flag = find(s, ANN, "private", "the red flag", 0);
        json_object_set_new(spots, flag, json_true());
        expect_never_sent(s, BOB, "flag");
        expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'dump','items':['p1']");
        scene_free(s);
    }
    assert_true(json_object_size(spots) > 4);
    json_decref(spots);
}

TEST(a_box_of_cards_comes_with_a_deck_that_can_recall_them)
{
    static const struct {
        const char *box;
        int cards;
    } boxes[] = { { "box/tarot", 78 }, { "box/hanafuda", 48 } };
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        Scene *s = table_with("", 1);
        play(s, ANN, "'verb':'add','design':'%s','x':0,'y':0", boxes[i].box);
        play(s, ANN, "'verb':'dump','items':['p1']");
        assert_int_equal(count_of(s, ANN, "card"), boxes[i].cards);
        play(s, ANN, "'verb':'recall','items':['%s']", named(s, "a pile"));
        assert_int_equal(number(s, named(s, "a pile"), "count"), boxes[i].cards);
        scene_free(s);
    }
}

TEST(a_crate_holds_a_hand_under_its_owners_name_and_gives_it_back)
{
    Scene *s = table_with(FOUR_CARDS, 2);
    play(s, BOB, "'verb':'draw','items':['p1'],'count':3");
    play(s, BOB, "'verb':'leave'");
    const char *crate = find(s, ANN, "owner", NULL, 0);
    assert_string_equal(seen_by(s, ANN, crate, "label"), "Bob");
    assert_int_equal(number(s, crate, "count"), 3);
    assert_true(number(s, crate, "x") != 0 || number(s, crate, "y") != 0);
    assert_null(json_object_get(s->views[ANN], "h1"));
    play(s, ANN, "'verb':'move','items':['%s'],'x':900,'y':0", crate);
    play(s, BOB, "'verb':'join'");
    assert_string_equal(spelt(s, BOB, "hand", 3), "thtwac");
    assert_int_equal(count_of(s, ANN, "container"), 0);
    expect_never_sent(s, ANN, "spades");
    expect_refused(s, ERR_ILLEGAL, BOB, "'verb':'back'");
    scene_free(s);
}

TEST(a_crate_that_was_touched_does_not_go_back)
{
    static const char *const touches[] = { "open", "dump", "draw", "shuffle", "delete" };
    for (size_t i = 0; i < COUNT_OF(touches); i++) {
        Scene *s = table_with(FOUR_CARDS, 2);
        play(s, BOB, "'verb':'draw','items':['p1'],'count':2");
        play(s, BOB, "'verb':'away'");
        play(s, ANN, "'verb':'%s','items':['%s']", touches[i], find(s, ANN, "owner", NULL, 0));
        if (i == 0)
            assert_string_equal(spelt(s, ANN, "front", 2), "twac");
        expect_refused(s, ERR_ILLEGAL, BOB, "'verb':'back'");
        scene_free(s);
    }
}

TEST(a_saved_hand_that_nobody_here_has_waits_in_a_crate)
{
    Scene *played = table_with(FOUR_CARDS, 2);
    play(played, ANN, "'verb':'deal','items':['p1'],'count':2");
    play(played, ANN, "'verb':'save'");
    Scene *s = table_with("", 1);
    buffer_add_slice(&s->save, buffer_slice(&played->save));
    play(s, ANN, "'verb':'load'");
    assert_string_equal(seen_by(s, ANN, find(s, ANN, "owner", NULL, 0), "label"), "Seat 2");
    play(s, BOB, "'verb':'join'");
    assert_string_equal(spelt(s, BOB, "hand", 2), "thac");
    scene_free(played);
    scene_free(s);
}

TEST(a_deck_is_cut_and_added_to_at_the_bottom)
{
    Scene *s = table_with(FOUR_CARDS, 1);
    assert_string_equal(deck_order(s), "actwthfo");
    play(s, ANN, "'verb':'cut','items':['p1'],'count':1");
    assert_string_equal(deck_order(s), "twthfoac");
    play(s, ANN, "'verb':'draw','items':['p1'],'count':2");
    play(s, ANN, "'verb':'put','items':['%s','%s'],'into':'p1','bottom':true,'down':true",
         last_in_hand(s, ANN), find(s, ANN, "hand", NULL, 1));
    assert_string_equal(deck_order(s), "foacthtw");
    expect_refused(s, ERR_INVALID, ANN, "'verb':'cut','items':['p1'],'count':4");
    play(s, ANN, "'verb':'cut','items':['p1'],'count':3,'apart':true");
    assert_int_equal(count_of(s, ANN, "deck"), 2);
    assert_int_equal(number(s, "p1", "count"), 1);
    scene_free(s);
}

TEST(nothing_that_is_sent_says_where_a_deck_was_cut_at_random)
{
    Scene *one = scene_new(tabletop_with(DECK), 1, 1);
    Scene *other = scene_new(tabletop_with(DECK), 2, 1);
    play(one, ANN, "'verb':'cut','items':['p1']");
    play(other, ANN, "'verb':'cut','items':['p1']");
    assert_string_equal(buffer_text(&one->heard[ANN]), buffer_text(&other->heard[ANN]));
    play(one, ANN, "'verb':'flip','items':['p1']");
    play(other, ANN, "'verb':'flip','items':['p1']");
    assert_string_not_equal(buffer_text(&one->heard[ANN]), buffer_text(&other->heard[ANN]));
    scene_free(one);
    scene_free(other);
}

TEST(peeking_and_searching_show_one_person_and_are_announced)
{
    Scene *s = table_with(FOUR_CARDS, 2);
    play(s, ANN, "'verb':'peek','items':['p1'],'count':2");
    assert_string_equal(scene_told(s, BOB), "peeked at 2 cards from the top of a pile");
    assert_contains(last_heard(s, ANN), "two of hearts");
    expect_never_sent(s, ANN, "three");
    play(s, ANN, "'verb':'open','items':['p1']");
    assert_string_equal(scene_told(s, BOB), "is searching a pile");
    play(s, ANN, "'verb':'take','items':['%s']", find(s, ANN, "front", NULL, 3));
    assert_string_equal(spelt(s, ANN, "hand", 1), "fo");

    play(s, BOB, "'verb':'shuffle','items':['p1']");
    assert_null(strstr(last_heard(s, ANN), "front"));
    expect_never_sent(s, BOB, " of hearts");
    expect_never_sent(s, BOB, " of spades");
    scene_free(s);
}

TEST(a_spread_deck_lies_in_overlapping_rows_and_can_be_recalled)
{
    Scene *s = table_with(FOUR_CARDS, 1);
    const char *top = top_card(s);
    const char *second = find(s, OBSERVER, "in", NULL, 1);
    play(s, ANN, "'verb':'spread','items':['p1']");
    assert_int_equal(number(s, "p1", "count"), 0);
    assert_in_range(number(s, top, "x") - number(s, second, "x"), 20, 40);
    assert_true(number(s, top, "z") > number(s, second, "z"));
    play(s, ANN, "'verb':'recall','items':['p1']");
    assert_int_equal(number(s, "p1", "count"), 4);
    scene_free(s);
}

TEST(a_hand_is_sorted_shown_and_drawn_from)
{
    Scene *s = table_with(FOUR_CARDS, 3);
    play(s, ANN, "'verb':'draw','items':['p1'],'count':4");
    play(s, ANN, "'verb':'sort','by':'suit'");
    assert_string_equal(last_heard(s, BOB), "{}");
    const char *by_suit = spelt(s, ANN, "hand", 4);
    assert_true(strcmp(by_suit, "fotwthac") == 0 || strcmp(by_suit, "thacfotw") == 0);
    play(s, ANN, "'verb':'sort','by':'value'");
    assert_string_equal(spelt(s, ANN, "hand", 4), "fothtwac");

    play(s, ANN, "'verb':'show','items':['%s'],'seats':[1]", last_in_hand(s, ANN));
    assert_string_equal(scene_told(s, CAT), "showed a card to a player");
    assert_contains(last_heard(s, BOB), "four of hearts");
    expect_never_sent(s, BOB, "spades");
    play(s, BOB, "'verb':'pluck','seat':0");
    play(s, ANN, "'verb':'pluck','seat':0");
    assert_int_equal(number(s, "h0", "count"), 2);
    assert_int_equal(number(s, "h1", "count"), 1);
    expect_refused(s, ERR_ILLEGAL, BOB, "'verb':'pluck','seat':2");
    expect_never_sent(s, CAT, " of ");
    play(s, ANN, "'verb':'show'");
    assert_contains(last_heard(s, OBSERVER), "\"faces\":[{");
    scene_free(s);
}

TEST(a_label_cannot_mark_a_card_through_a_deck)
{
    Scene *s = table_with(FOUR_CARDS ",{'design':'card/ks','x':0,'y':0,'label':'Mine'}", 1);
    play(s, ANN, "'verb':'put','items':['%s'],'into':'p1'", named(s, "the king of spades"));
    assert_null(field(s, ANN, top_card(s), "label"));
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'label','items':['%s'],'text':'X'", top_card(s));
    scene_free(s);
}

TEST(a_crate_never_nests_a_hand_past_the_limit)
{
    Buffer nest = { 0 };
    for (int depth = 0; depth < 16; depth++)
        buffer_add_text(&nest, BAG ",'holds':[");
    buffer_add_text(&nest, "{'design':'chip/red'}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}");
    Scene *s = table_with(buffer_text(&nest), 2);
    play(s, BOB, "'verb':'take','items':['p1']");
    play(s, BOB, "'verb':'leave'");
    assert_int_equal(number(s, named(s, "a red bag"), "count"), 1);
    scene_free(scene_recover(s, slice_of(""), 0));
    buffer_free(&nest);
    scene_free(s);
}

TEST(no_container_shows_a_face_down_card_unannounced)
{
    Scene *s =
        table_with("{'design':'crate','x':0,'y':0},{'design':'card/as','x':0,'y':0,'face':0}", 2);
    play(s, BOB, "'verb':'put','items':['p2'],'into':'p1'");
    play(s, BOB, "'verb':'open','items':['p1']");
    play(s, BOB, "'verb':'take','items':['p1']");
    expect_never_sent(s, BOB, "spades");
    play(s, BOB, "'verb':'copy','items':['%s']", last_in_hand(s, BOB));
    assert_contains(scene_told(s, ANN), "can see what is hidden");
    scene_free(s);
}

TEST(the_log_says_when_somebody_elses_standee_is_put_where_it_can_be_taken)
{
    Scene *s = table_with(BAG "},{'design':'standee/red-spy','x':0,'y':0}", 2);
    play(s, ANN, "'verb':'move','items':['p2'],'x':9,'y':9");
    play(s, BOB, "'verb':'put','items':['p2'],'into':'p1'");
    assert_string_equal(
        scene_told(s, ANN),
        "put a red soldier into a red bag, though its private face was somebody else's");
    scene_free(s);
}
