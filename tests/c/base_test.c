#include "base/json.h"
#include "base/json_quick.h"
#include "base/map.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/writer.h"
#include "support/test.h"

#include <stdlib.h>

TEST(a_map_agrees_with_an_array_under_random_changes)
{
    enum { KEYS = 300 };
    int64_t keys[KEYS];
    bool present[KEYS] = { false };
    for (int i = 0; i < KEYS; i++)
        keys[i] = i;
    Map map = { 0 };
    Rng rng = rng_from_seed(1);
    for (int step = 0; step < 50000; step++) {
        uint32_t at = rng_below(&rng, KEYS);
        assert_ptr_equal(map_get(&map, map_int_key(&keys[at])), present[at] ? &keys[at] : NULL);
        present[at] = rng_below(&rng, 2);
        if (present[at])
            map_put(&map, map_int_key(&keys[at]), &keys[at]);
        else
            map_remove(&map, map_int_key(&keys[at]));
    }
    size_t cursor = 0;
    for (const int64_t *key; (key = map_next(&map, &cursor)); present[*key] = false)
        assert_true(present[*key]);
    assert_null(memchr(present, true, sizeof present));
    map_free(&map, NULL);
}

static void expect_text(char *made, const char *expected)
{
    assert_string_equal(made, expected);
    free(made);
}

TEST(names_that_differ_in_case_form_width_or_invisible_marks_have_one_key)
{
    static const char *const spellings[] = { "Zoë", "ZOE\u0308", "Ｚｏë", "zo\u200bë",
                                             " zoë\u00a0" };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        expect_text(text_key(spellings[i]), "zoë");
    expect_text(text_key("Straße"), "strasse");
    expect_text(text_key("\u200b \u2060"), "");
}

TEST(tidying_makes_one_printable_line_and_keeps_emoji_whole)
{
    expect_text(text_tidy("  a\r\n\tb\x07  e\u0301 "), "a b é");
    expect_text(text_tidy((const char[]){ 'a', '\xe2', '\x80', '\xae', 'b', 0 }), "ab");
    expect_text(text_tidy("👩‍👧 <b>"), "👩‍👧 <b>");
}

TEST(a_run_of_marks_is_cut_short_however_it_is_disguised)
{
    static const char *const runs[] = { "\u0301\u0316", "\u0301\u200b\u0316", "\u0301\a\u0316",
                                        "\uff9e\u0316" };
    char *(*const forms[])(const char *) = { text_key, text_tidy };
    for (size_t i = 0; i < COUNT_OF(runs) * COUNT_OF(forms); i++) {
        Buffer text = { 0 };
        for (int n = 0; n < 500; n++)
            buffer_add_text(&text, runs[i / COUNT_OF(forms)]);
        char *normal = forms[i % COUNT_OF(forms)](buffer_text(&text));
        int marks = 0;
        for (const char *at = normal; (at = strstr(at, "\u0316")); at++)
            marks++;
        assert_int_equal(marks, 15);
        free(normal);
        buffer_free(&text);
    }
}

TEST(text_is_never_cut_in_mid_character)
{
    char small[4];
    text_copy(small, sizeof small, "aé€");
    assert_string_equal(small, "aé");
    text_copy(small, sizeof small, "a€");
    assert_string_equal(small, "a");

    Error err;
    error_set(&err, ERR_INVALID, "%.4s!", "é€");
    assert_string_equal(err.message, "é?\?!");
}

TEST(whole_numbers_are_read_strictly_and_written_in_full)
{
    static const char *const bad[] = { "",   "-",   " 1",  "+1",
                                       "1 ", "1.0", "0x1", "9223372036854775808" };
    int64_t value = 0;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_int(bad[i], &value));
    char text[INT_TEXT_SIZE];
    int_to_text(text, INT64_MIN);
    assert_true(text_to_int(text, &value) && value == INT64_MIN);
}

TEST(whatever_the_writer_quotes_is_read_back_and_spelt_the_same)
{
    char every[130] = { 0 };
    for (int c = 1; c < 128; c++)
        every[c - 1] = (char)c;
    Buffer out = { 0 };
    writer_begin(&out);
    writer_text(&out, "a", every);
    writer_text(&out, "b", "{");
    writer_entry(&out, "\"", slice_of("1"));
    writer_end(&out);
    json_t *read = json_parse_stored(buffer_slice(&out));
    assert_string_equal(json_text_at(read, "a"), every);
    assert_int_equal(json_int_at(read, "\""), 1);
    Buffer again = { 0 };
    json_write(&again, read);
    assert_string_equal(buffer_text(&again), buffer_text(&out));
    buffer_free(&again);
    json_decref(read);
    buffer_free(&out);
}

TEST(nesting_is_limited_and_brackets_in_strings_do_not_count)
{
    Error err;
    json_t *fits = json_parse_object(slice_of("{\"a\":[\"\\\"[[[{\",[]]}"), 3, &err);
    assert_non_null(fits);
    json_decref(fits);
    assert_null(json_parse_object(slice_of("{\"a\":[\"\\\\\",[[]]]}"), 3, &err));
    assert_int_equal(err.code, ERR_LIMIT);
    assert_null(json_parse_object(slice_of("{\"a\":1,\"a\":2}"), 3, &err));
    assert_contains(err.message, "duplicate");
}

static void add_with_slips(Buffer *text, const char *json, uint32_t one_in, Rng *rng)
{
    static const char marks[] = "{}[]\",:\\-0189.e mn\n\x80";
    for (const char *c = json; *c; c++) {
        if (rng_below(rng, one_in) == 0)
            buffer_add_char(text, marks[rng_below(rng, sizeof marks)]);
        if (rng_below(rng, one_in) > 0)
            buffer_add_char(text, *c);
    }
}

TEST(the_short_cut_reads_just_what_jansson_would)
{
    static const char *const moves[] = {
        "{\"n\":-120,\"m\":0,\"items\":[\"p3\",\"\",7],\"down\":true,\"\":false}",
        "{\"a\":922337203685477580,\"b\":\"é\"}",
    };
    Rng rng = rng_from_seed(1);
    int read = 0;
    for (int n = 0; n < 40000; n++) {
        Buffer text = { 0 };
        add_with_slips(&text, moves[(size_t)n % COUNT_OF(moves)], 40, &rng);
        json_t *quick = json_quick_object(buffer_slice(&text));
        json_t *full =
            quick ? json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, NULL) : NULL;
        if (quick && !json_equal(quick, full))
            test_fail("misread %s", buffer_text(&text));
        read += quick != NULL;
        json_decref(quick);
        json_decref(full);
        buffer_free(&text);
    }
    assert_true(read > 2000);
}

TEST(refilling_the_last_message_gives_what_parsing_afresh_would)
{
    static const char *const messages[] = {
        "{\"n\":-120,\"verb\":\"move\",\"items\":[\"p3\",7],\"down\":true}",
        "{\"n\":5,\"verb\":\"lower\",\"items\":[\"\",80],\"down\":true}",
        "{\"n\":5,\"verb\":\"move\",\"items\":[\"p3\"],\"down\":false}",
        "{\"n\":1.5,\"verb\":null,\"items\":[[1],{}],\"down\":{\"a\":1}}",
    };
    Rng rng = rng_from_seed(1);
    int refilled = 0;
    json_t *body = NULL;
    for (int n = 0; n < 20000; n++) {
        Buffer text = { 0 };
        add_with_slips(&text, messages[rng_below(&rng, COUNT_OF(messages))], 200, &rng);
        json_t *afresh = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, NULL);
        bool fits = json_quick_refill(body, buffer_slice(&text));
        if (fits && !json_equal(body, afresh))
            test_fail("misread %s", buffer_text(&text));
        refilled += fits;
        json_decref(body);
        body = afresh;
        buffer_free(&text);
    }
    json_decref(body);
    assert_true(refilled > 1000);
}

TEST(a_message_is_refilled_only_when_nobody_holds_any_of_it)
{
    Slice next = slice_of("{\"a\":[2]}");
    json_t *body = json_quick_object(slice_of("{\"a\":[1]}"));
    json_t *list = json_object_get(body, "a");
    json_t *parts[] = { body, list, json_array_get(list, 0) };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        json_incref(parts[i]);
        assert_false(json_quick_refill(body, next));
        assert_int_equal(json_integer_value(parts[2]), 1);
        json_decref(parts[i]);
    }
    assert_true(json_quick_refill(body, next));
    assert_int_equal(json_integer_value(parts[2]), 2);
    json_decref(body);
}

/* The first words of the keystream for a zero key, from RFC 8439, appendix A.1. */
TEST(the_dice_stream_is_chacha20)
{
    Rng rng = { 0 };
    assert_int_equal(rng_below(&rng, 1U << 31), 0xade0b876 % (1U << 31));
    rng.position = 16;
    assert_int_equal(rng_below(&rng, 1U << 31), 0xbee7079f % (1U << 31));
}
