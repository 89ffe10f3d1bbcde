#include "support/tabletop.h"
#include "support/tabletop_player.h"

TEST(a_drawn_card_is_hidden_from_the_others_who_see_a_count)
{
    Scene *s = table_with(DECK, 2);
    play(s, ANN, "'verb':'draw','items':['p1'],'count':2");
    assert_string_equal(scene_told(s, BOB), "drew 2 cards");
    assert_int_equal(number(s, "h0", "count"), 2);
    assert_int_equal(number(s, "p1", "count"), 50);
    expect_card_unknown(s, BOB, ANN, last_in_hand(s, ANN));
    expect_card_unknown(s, OBSERVER, ANN, last_in_hand(s, ANN));
    scene_free(s);
}

TEST(a_hidden_piece_and_an_absent_one_get_the_same_answer)
{
    Scene *s = table_with(DECK, 2);
    play(s, ANN, "'verb':'draw','items':['p1']");
    expect_refused(s, ERR_NOT_FOUND, BOB, "'verb':'flip','items':['%s']", last_in_hand(s, ANN));
    Error hidden = s->outcome.error;
    expect_refused(s, ERR_NOT_FOUND, BOB, "'verb':'flip','items':['p9999']");
    assert_string_equal(hidden.message, s->outcome.error.message);
    scene_free(s);
}

TEST(rearranging_my_hand_tells_the_others_nothing)
{
    Scene *s = table_with(DECK, 2);
    play(s, ANN, "'verb':'draw','items':['p1'],'count':3");
    const char *last = last_in_hand(s, ANN);
    buffer_clear(&s->heard[BOB]);
    play(s, ANN, "'verb':'take','items':['%s'],'before':'%s'", last, find(s, ANN, "hand", NULL, 2));
    assert_string_equal(find(s, ANN, "hand", NULL, 2), last);
    assert_string_equal(buffer_text(&s->heard[BOB]), "{}");
    scene_free(s);
}

TEST(a_card_played_face_down_stays_secret_under_a_new_key)
{
    Scene *s = table_with(DECK, 2);
    play(s, ANN, "'verb':'draw','items':['p1']");
    const char *in_hand = last_in_hand(s, ANN);
    json_t *card = json_incref(json_object_get(s->views[ANN], in_hand));
    play(s, ANN, "'verb':'move','items':['%s'],'x':5,'y':5,'down':true", in_hand);
    assert_string_equal(scene_told(s, BOB), "played a face-down card");
    assert_null(json_object_get(s->views[BOB], in_hand));
    expect_never_sent(s, BOB, json_text_at(card, "name"));
    expect_never_sent(s, BOB, json_text_at(card, "image"));
    json_decref(card);
    scene_free(s);
}

TEST(no_key_follows_a_shown_card_through_a_shuffle)
{
    Scene *s = table_with(DECK, 2);
    play(s, ANN, "'verb':'move','items':['%s'],'x':200,'y':0", top_card(s));
    play(s, ANN, "'verb':'flip','items':['%s']", find(s, BOB, "down", NULL, 2));
    play(s, ANN, "'verb':'put','items':['%s'],'into':'p1'", find(s, BOB, "image", NULL, 2));
    json_t *seen = json_copy(s->views[BOB]);
    play(s, ANN, "'verb':'shuffle','items':['p1']");
    assert_string_equal(seen_by(s, BOB, top_card(s), "name"), "a face-down card");
    for (int i = 0; i < 52; i++) {
        assert_null(json_object_get(seen, top_card(s)));
        play(s, ANN, "'verb':'move','items':['%s'],'x':0,'y':0", top_card(s));
    }
    json_decref(seen);
    scene_free(s);
}

TEST(every_card_is_equally_likely_to_end_up_on_top)
{
    enum { SHUFFLES = 1500 };
    Scene *s =
        table_with("{'design':'deck/empty','x':0,'y':0}," ACE ",{'design':'card/2s','x':0,'y':0},"
                   "{'design':'card/3s','x':0,'y':0}",
                   1);
    play(s, ANN, "'verb':'put','items':['p2','p3','p4'],'into':'p1'");
    json_t *tops = json_object();
    for (int i = 0; i < SHUFFLES; i++) {
        play(s, ANN, "'verb':'shuffle','items':['p1']");
        play(s, ANN, "'verb':'flip','items':['p1']");
        const char *name = seen_by(s, ANN, top_card(s), "name");
        json_object_set_new(tops, name, json_integer(json_int_at(tops, name) + 1));
    }
    assert_int_equal(json_object_size(tops), 3);
    assert_in_range(json_int_at(tops, "the ace of spades"), 430, 570);
    assert_in_range(json_int_at(tops, "the two of spades"), 430, 570);
    json_decref(tops);
    scene_free(s);
}

TEST(dealing_goes_round_the_players_or_not_at_all)
{
    Scene *s = table_with(DECK, 3);
    expect_refused(s, ERR_ILLEGAL, BOB, "'verb':'deal','items':['p1'],'count':18");
    assert_string_equal(s->outcome.error.message, "That takes 54 cards, and the deck has 52.");
    play(s, BOB, "'verb':'deal','items':['p1'],'count':17");
    assert_int_equal(number(s, "h0", "count"), 17);
    assert_int_equal(number(s, "h2", "count"), 17);
    assert_int_equal(number(s, "p1", "count"), 1);
    scene_free(s);
}

TEST(a_deck_holds_what_is_put_in_it_and_not_what_lies_over_it)
{
    Scene *s = table_with(DECK "," ACE, 1);
    const char *ace = named(s, "the ace of spades");
    play(s, ANN, "'verb':'move','items':['%s'],'x':10,'y':20", ace);
    assert_int_equal(number(s, "p1", "count"), 52);
    play(s, ANN, "'verb':'put','items':['%s'],'into':'p1'", ace);
    assert_int_equal(number(s, "p1", "count"), 53);
    assert_string_equal(seen_by(s, ANN, top_card(s), "name"), "the ace of spades");
    play(s, ANN, "'verb':'backs','items':['p1']");
    assert_string_equal(seen_by(s, ANN, top_card(s), "name"), "a face-down card");
    scene_free(s);
}

TEST(pieces_moved_together_keep_their_distance_and_their_layers)
{
    Scene *s = table_with(ACE "," DIE, 1);
    play(s, ANN, "'verb':'move','items':['p2','p1'],'x':300,'y':50");
    assert_int_equal(number(s, "p1", "x"), 200);
    assert_int_equal(number(s, "p1", "y"), 50);
    assert_true(number(s, "p2", "z") > number(s, "p1", "z"));
    play(s, ANN, "'verb':'raise','items':['p1']");
    assert_true(number(s, "p1", "z") > number(s, "p2", "z"));
    play(s, ANN, "'verb':'lower','items':['p1']");
    assert_true(number(s, "p1", "z") < number(s, "p2", "z"));
    scene_free(s);
}

TEST(flipping_and_turning_wrap_round_both_ways)
{
    Scene *s = table_with(DIE, 1);
    play(s, ANN, "'verb':'flip','items':['p1']");
    assert_int_equal(number(s, "p1", "value"), 1);
    play(s, ANN, "'verb':'flip','items':['p1'],'by':-1");
    assert_string_equal(scene_told(s, OBSERVER), "flipped a red d20: 20");
    play(s, ANN, "'verb':'turn','items':['p1'],'by':-60");
    assert_int_equal(number(s, "p1", "angle"), 300);
    play(s, ANN, "'verb':'turn','items':['p1'],'by':90");
    assert_int_equal(number(s, "p1", "angle"), 30);
    scene_free(s);
}

TEST(a_die_shows_every_face_and_the_log_says_which)
{
    Scene *s = table_with(DIE, 1);
    uint32_t faces = 0;
    for (int i = 0; i < 300; i++) {
        play(s, ANN, "'verb':'roll','items':['p1']");
        faces |= 1U << (number(s, "p1", "value") - 1);
        assert_string_equal(scene_told(s, OBSERVER) + strlen("rolled a red d20: "),
                            seen_by(s, ANN, "p1", "text"));
    }
    assert_int_equal(faces, (1U << 20) - 1);
    scene_free(s);
}

TEST(a_die_rolled_in_my_hand_is_my_secret)
{
    Scene *s = table_with(DIE, 2);
    play(s, ANN, "'verb':'take','items':['p1']");
    buffer_clear(&s->heard[BOB]);
    play(s, ANN, "'verb':'roll','items':['%s']", last_in_hand(s, ANN));
    assert_string_equal(buffer_text(&s->heard[BOB]),
                        "{\"events\":[{\"kind\":\"roll\",\"text\":\"rolled something in their "
                        "hand\",\"items\":[]}]}");
    scene_free(s);
}

TEST(whatever_shows_a_card_to_somebody_is_not_mine_to_undo)
{
    Scene *s = table_with(DECK, 2);
    play(s, ANN, "'verb':'take','items':['%s']", top_card(s));
    expect_refused(s, ERR_NEEDS_HOST, ANN, "'verb':'undo'");
    play(s, ANN, "'verb':'move','items':['%s'],'x':0,'y':0,'down':true", last_in_hand(s, ANN));
    play(s, ANN, "'verb':'undo'");
    play(s, ANN, "'verb':'move','items':['%s'],'x':0,'y':0", last_in_hand(s, ANN));
    expect_refused(s, ERR_NEEDS_HOST, ANN, "'verb':'undo'");
    play(s, ANN, "'verb':'flip','items':['p1']");
    expect_refused(s, ERR_NEEDS_HOST, ANN, "'verb':'undo'");
    scene_free(s);
}

TEST(i_can_undo_my_move_past_somebody_elses_and_past_my_own_selecting)
{
    Scene *s = table_with(ACE "," DIE, 2);
    play(s, ANN, "'verb':'move','items':['p1'],'x':7,'y':7");
    play(s, BOB, "'verb':'move','items':['p2'],'x':9,'y':9");
    play(s, ANN, "'verb':'raise','items':['p1']");
    play(s, ANN, "'verb':'undo'");
    assert_string_equal(scene_told(s, BOB), "undid “moved the ace of spades”");
    assert_int_equal(number(s, "p1", "x"), 0);
    assert_int_equal(number(s, "p2", "x"), 9);
    scene_free(s);
}

TEST(a_deck_that_somebody_has_put_a_card_in_cannot_be_undone_away)
{
    Scene *s = table_with(ACE, 2);
    play(s, ANN, "'verb':'add','design':'deck/empty','x':0,'y':0");
    play(s, BOB, "'verb':'put','items':['p1'],'into':'p2'");
    expect_refused(s, ERR_CONFLICT, ANN, "'verb':'undo'");
    scene_free(s);
}

TEST(a_deck_that_holds_other_things_than_it_did_cannot_be_redone_away)
{
    Scene *s = table_with("{'design':'deck/empty','x':0,'y':0}," ACE "," DIE, 2);
    play(s, BOB, "'verb':'put','items':['p2'],'into':'p1'");
    play(s, BOB, "'verb':'move','items':['%s'],'x':0,'y':0", top_card(s));
    play(s, ANN, "'verb':'delete','items':['p1']");
    play(s, ANN, "'verb':'undo'");
    play(s, BOB, "'verb':'undo'");
    play(s, BOB, "'verb':'undo'");
    play(s, BOB, "'verb':'put','items':['p2','p3'],'into':'p1'");
    expect_refused(s, ERR_CONFLICT, ANN, "'verb':'redo'");
    scene_free(s);
}

TEST(a_piece_that_i_only_selected_does_not_stop_my_undo)
{
    Scene *s = table_with(ACE "," DIE, 2);
    play(s, BOB, "'verb':'move','items':['p1'],'x':7,'y':7");
    play(s, BOB, "'verb':'raise','items':['p2']");
    play(s, ANN, "'verb':'move','items':['p2'],'x':9,'y':9");
    play(s, BOB, "'verb':'undo'");
    assert_int_equal(number(s, "p1", "x"), 0);
    assert_int_equal(number(s, "p2", "x"), 9);
    scene_free(s);
}

/* With few pieces, people keep getting in each other's way, which is what tries undo. */
TEST(a_small_table_stays_sound_under_a_storm_of_undoing)
{
    static const char *const history[] = { "undo", "undo", "undo", "redo", "redo", "rewind" };
    const Ruleset *small = tabletop_with("{'design':'deck/empty','x':0,'y':0}," ACE "," DIE);
    Rng rng = rng_from_seed(1);
    for (int game = 0; game < 150; game++) {
        Scene *s = scene_new(small, game, 2);
        for (int step = 0; step < 60; step++) {
            Viewer seat = (Viewer)rng_below(&rng, 2);
            json_t *action =
                rng_below(&rng, 2)
                    ? json_pack("{ss}", "verb", history[rng_below(&rng, COUNT_OF(history))])
                    : tabletop_player.random_action(s->views[seat], &rng);
            if (strcmp(json_text_at(action, "verb"), "add") != 0)
                scene_try_json(s, seat, action);
            json_decref(action);
        }
        scene_free(scene_recover(s, slice_of(""), 0));
        scene_free(s);
    }
}

TEST(recall_brings_a_decks_cards_back_from_everywhere)
{
    Scene *s = table_with(DECK "," ACE, 2);
    play(s, ANN, "'verb':'deal','items':['p1'],'count':5");
    play(s, ANN, "'verb':'move','items':['%s'],'x':0,'y':0", last_in_hand(s, ANN));
    play(s, BOB, "'verb':'gather','items':['%s']", last_in_hand(s, BOB));
    play(s, ANN, "'verb':'recall','items':['p1']");
    assert_string_equal(scene_told(s, BOB), "recalled 10 cards to a deck of cards");
    assert_int_equal(number(s, "p1", "count"), 52);
    assert_int_equal(number(s, named(s, "the ace of spades"), "x"), 0);
    scene_free(s);
}

TEST(the_limit_on_pieces_counts_a_decks_cards)
{
    Scene *s = table_with(DECK, 1);
    s->limits.pieces = 107;
    play(s, ANN, "'verb':'add','design':'deck/52','x':0,'y':0");
    expect_refused(s, ERR_LIMIT, ANN, "'verb':'add','design':'chip/red','x':0,'y':0,'count':2");
    assert_string_equal(s->outcome.error.message, "A table holds at most 107 pieces.");
    expect_refused(s, ERR_LIMIT, ANN,
                   "'verb':'add','design':'deck/52','x':0,'y':0,'count':2000000000");
    play(s, ANN, "'verb':'add','design':'chip/red','x':0,'y':0");
    scene_free(s);
}

TEST(a_change_to_a_huge_deck_is_as_small_as_to_any)
{
    Scene *s = table_with(
        "{'design':'deck/empty','x':0,'y':0},{'design':'card/as','x':0,'y':0,'count':6000}", 1);
    json_t *put = json_pack("{ss ss s[]}", "verb", "put", "into", "p1", "items");
    for (int key = 2; key <= 6001; key++)
        json_array_append_new(json_object_get(put, "items"), json_sprintf("p%d", key));
    assert_true(scene_try_json(s, ANN, put));
    play(s, ANN, "'verb':'draw','items':['p1']");
    assert_true(s->outcome.text.size < 1000);
    assert_true(s->outcome.sets.text.size < 1000);
    json_decref(put);
    scene_free(s);
}

TEST(malformed_actions_are_refused_with_the_cause)
{
    static const char *const actions[][2] = {
        { "'verb':'juggle'", "no verb \"juggle\"" },
        { "'verb':'move','items':[]", "\"items\"" },
        { "'verb':'move','items':[1]", "\"items\"" },
        { "'verb':'move','items':['p1'],'x':1.5,'y':0", "\"x\" must be a whole number" },
        { "'verb':'move','items':['p1'],'x':0,'y':100001", "\"y\" must be a whole number" },
        { "'verb':'move','items':['p01'],'x':0,'y':0", "no longer there" },
        { "'verb':'shuffle','items':['p1']", "Only a deck" },
        { "'verb':'put','items':['p1'],'into':'p1'", "no longer there" },
        { "'verb':'add','design':'card/1s','x':0,'y':0", "no design called \"card/1s\"" },
    };
    Scene *s = table_with(ACE, 1);
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        assert_false(scene_try(s, ANN, "%s", actions[i][0]));
        assert_contains(s->outcome.error.message, actions[i][1]);
    }
    scene_free(s);
}

TEST(a_save_whose_pieces_do_not_fit_together_is_refused_whole)
{
    static const char *const records[] = {
        "\"r5\":{\"design\":\"card/as\",\"key\":1,\"in\":9,\"order\":1}",
        "\"r5\":{\"design\":\"deck/52\",\"key\":1,\"in\":5,\"order\":1,\"stamp\":1}",
        "\"r5\":{\"design\":\"card/as\",\"key\":1},\"r6\":{\"design\":\"card/2s\",\"key\":1}",
        "\"r5\":{\"design\":\"card/as\",\"key\":1,\"face\":2}",
    };
    Scene *s = table_with(ACE, 1);
    for (size_t i = 0; i < COUNT_OF(records); i++) {
        buffer_clear(&s->save);
        buffer_printf(&s->save, "{\"format\":1,\"engine\":\"tabletop\",\"records\":{%s}}",
                      records[i]);
        expect_refused(s, ERR_INVALID, ANN, "'verb':'load'");
        play(s, ANN, "'verb':'turn','items':['p1'],'by':90");
    }
    scene_free(s);
}
