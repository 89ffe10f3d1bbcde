#include "cards/draft.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "cards/layout.h"

enum {
    DECK_NAME_CHARS_MAX = 64,
    CARD_NAME_BYTES = 80,
    COPIES_MAX = 1000000000,
};

static json_t *latest(const json_t *source, const json_t *last, const char *key)
{
    json_t *value = json_object_get(source, key);
    return value && !json_is_null(value) ? value : json_object_get(last, key);
}

static bool read_name(Draft *draft, const json_t *source, const json_t *last, Error *err)
{
    char *name = NULL;
    if (!json_may_line(source, "name", DECK_NAME_CHARS_MAX, &name, err))
        return false;
    const char *usual = last ? json_text_at(last, "name") : "Cards";
    json_object_set_new(draft->json, "name", json_string(name ? name : usual));
    draft->name = json_text_at(draft->json, "name");
    free(name);
    return true;
}

static bool read_sheet(Draft *draft, json_t *sheet, const Limits *limits, Error *err)
{
    if (!json_is_object(sheet))
        return fail(err, ERR_INVALID, "A deck needs a \"sheet\".");
    if (!sheet_check(sheet, limits->cards, err))
        return false;
    json_object_set(draft->json, "sheet", sheet);
    sheet_open(&draft->sheet, sheet);
    return true;
}

/* A guess that was turned down for the last version is not made again. */
static int guess_quantity(const Sheet *sheet, const json_t *last)
{
    const char *chosen = json_text_at(last, "quantity");
    int kept = sheet_find(sheet, chosen);
    if (kept != NO_COLUMN)
        return kept;
    int guess = sheet_find_purpose(sheet, PURPOSE_QUANTITY);
    Sheet before;
    sheet_open(&before, json_object_get(last, "sheet"));
    bool was_there = sheet_find(&before, sheet_column(sheet, guess)) != NO_COLUMN;
    sheet_close(&before);
    return was_there && !*chosen ? NO_COLUMN : guess;
}

static bool read_quantity(Draft *draft, const json_t *source, const json_t *last, Error *err)
{
    const json_t *asked = json_object_get(source, "quantity");
    draft->quantity = asked ? sheet_find(&draft->sheet, json_string_value(asked))
                            : guess_quantity(&draft->sheet, last);
    json_object_set_new(draft->json, "quantity", sheet_column_json(&draft->sheet, draft->quantity));
    return !asked || json_is_null(asked) || draft->quantity != NO_COLUMN ||
           fail(err, ERR_INVALID, "\"quantity\" must name a column of the sheet, or be null.");
}

/* 2.0 and 2,00 are two, but 1.000 might be a thousand. */
static bool read_count(const char *cell, int64_t *count)
{
    cell += *cell == '+';
    size_t digits = strspn(cell, "0123456789");
    const char *rest = cell + digits;
    if ((*rest == '.' || *rest == ',') && strlen(rest) <= strlen(".00"))
        rest += 1 + strspn(rest + 1, "0");
    *count = digits < 10 ? strtol(cell, NULL, 10) : COPIES_MAX;
    return digits > 0 && !*rest;
}

static bool is_blank(const Sheet *sheet, size_t row)
{
    for (int column = 0; column < sheet->width; column++) {
        if (*sheet_cell(sheet, row, column))
            return false;
    }
    return true;
}

static int64_t count_copies(Draft *draft, size_t row)
{
    const char *cell = sheet_cell(&draft->sheet, row, draft->quantity);
    int64_t count = 0;
    if (!*cell)
        return !is_blank(&draft->sheet, row);
    char *plain = text_key(cell); /* of full-width digits */
    bool is_count = read_count(plain, &count);
    free(plain);
    if (is_count)
        return count;
    char shown[40];
    char message[160];
    text_copy(shown, sizeof shown, cell);
    snprintf(message, sizeof message,
             "the quantity “%s” is not a whole number from 0 up, so it gives no cards.", shown);
    json_t *warning =
        warnings_add_for_row(draft->warnings, "quantity", &draft->sheet, row, message);
    json_object_set_new(warning, "column", sheet_column_json(&draft->sheet, draft->quantity));
    return 0;
}

bool draft_check_size(const Draft *draft, const Limits *limits, Error *err)
{
    const char *column = sheet_column(&draft->sheet, draft->quantity);
    size_t most = 0;
    for (size_t row = 0; row < draft->sheet.height; row++)
        most = draft->counts[row] > draft->counts[most] ? row : most;
    if (draft->cards > limits->cards)
        return fail(err, ERR_LIMIT,
                    "A deck may have at most %" PRId64 " cards, and this has %" PRId64
                    ". Row %" PRId64 " asks for %" PRId64 " in the column “%s”.",
                    limits->cards, draft->cards, sheet_row_number(&draft->sheet, most),
                    draft->counts[most], column);
    if (draft->cards == 0 && *column)
        return fail(err, ERR_INVALID,
                    "The deck has no cards: no row has a quantity above 0 in the column “%s”.",
                    column);
    return draft->cards > 0 || fail(err, ERR_INVALID, "The deck has no cards: every row is blank.");
}

/* Whether it has a word for a total, or nothing but its quantity. */
static bool looks_like_a_total(const Draft *draft, size_t row)
{
    static const char *const labels[] = { "total", "total:", "totals", "grand total", "sum" };
    bool labelled = false;
    bool bare = true;
    for (int column = 0; column < draft->sheet.width; column++) {
        char *key = text_key(sheet_cell(&draft->sheet, row, column));
        for (size_t i = 0; i < COUNT_OF(labels); i++)
            labelled |= strcmp(key, labels[i]) == 0;
        bare &= !*key || column == draft->quantity;
        free(key);
    }
    return labelled || bare;
}

/* It may be a total that was not kept up to date, or else blank cards that are wanted. */
static void doubt_total(Draft *draft, size_t row)
{
    char message[160];
    snprintf(message, sizeof message,
             "this looks like a total, but the rows above add up to %" PRId64
             ", so it gives cards. If it is a total, delete the row.",
             draft->cards - (int64_t)draft->counts[row]);
    warnings_add_for_row(draft->warnings, "sheet", &draft->sheet, row, message);
}

/* People end a list with the number of cards in it, which would double the deck. */
static void pass_over_total(Draft *draft)
{
    size_t last = draft->sheet.height - 1;
    if (draft->quantity == NO_COLUMN || draft->sheet.height < 3 || draft->counts[last] == 0 ||
        !looks_like_a_total(draft, last))
        return;
    if (2 * draft->counts[last] != draft->cards) {
        doubt_total(draft, last);
        return;
    }
    draft->cards -= draft->counts[last];
    draft->counts[last] = 0;
    warnings_add_for_row(draft->warnings, "sheet", &draft->sheet, last,
                         "this adds up the rows above it, so it gives no cards.");
}

static void count_cards(Draft *draft, const Limits *limits)
{
    draft->counts = memory_new(draft->sheet.height * sizeof *draft->counts);
    for (size_t row = 0; row < draft->sheet.height; row++) {
        draft->counts[row] = count_copies(draft, row);
        draft->cards += draft->counts[row];
    }
    pass_over_total(draft);
    Error problem;
    if (!draft_check_size(draft, limits, &problem))
        warnings_add(draft->warnings, "limit", "%s", problem.message);
}

/* A default layout that nobody has touched is guessed afresh when the columns change. */
static bool has_outgrown_template(const Draft *draft, const json_t *last)
{
    json_t *sheet = json_object_get(last, "sheet");
    if (json_equal(json_object_get(sheet, "columns"),
                   json_object_get(draft->sheet.json, "columns")))
        return false;
    Sheet before;
    sheet_open(&before, sheet);
    json_t *guess = layout_guess(&before, sheet_find(&before, json_text_at(last, "quantity")));
    bool is_untouched = json_equal(guess, json_object_get(last, "template"));
    json_decref(guess);
    sheet_close(&before);
    return is_untouched;
}

static json_t *choose_template(const Draft *draft, const json_t *source, const json_t *last)
{
    json_t *given = latest(source, NULL, "template");
    if (given)
        return json_incref(given);
    json_t *kept = json_object_get(last, "template");
    if (kept && !has_outgrown_template(draft, last))
        return json_incref(kept);
    json_t *guess = layout_guess(&draft->sheet, draft->quantity);
    json_object_set(guess, "back", json_object_get(kept, "back"));
    return guess;
}

bool draft_read(Draft *draft, json_t *source, const json_t *last, const Limits *limits, Error *err)
{
    *draft = (Draft){ .json = json_object(), .warnings = json_array() };
    if (!read_name(draft, source, last, err) ||
        !read_sheet(draft, latest(source, last, "sheet"), limits, err) ||
        !read_quantity(draft, source, last, err))
        return false;
    count_cards(draft, limits);
    json_t *template = choose_template(draft, source, last);
    json_object_set_new(draft->json, "template", template);
    return template_read(&draft->template, template, &draft->sheet, draft->warnings, err);
}

void draft_free(Draft *draft)
{
    template_free(&draft->template);
    sheet_close(&draft->sheet);
    free(draft->counts);
    json_decref(draft->warnings);
    json_decref(draft->json);
}

json_t *draft_card_name(const Draft *draft, size_t row)
{
    char *title = text_tidy(sheet_cell(&draft->sheet, row, draft->template.title));
    char start[CARD_NAME_BYTES];
    text_copy(start, sizeof start, title);
    json_t *name = *start ? json_sprintf("%s%s", start, strlen(title) > strlen(start) ? "…" : "")
                          : json_string("a card");
    free(title);
    return name;
}
