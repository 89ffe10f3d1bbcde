/* Cards, cut from their sheets, and decks. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "engines/tabletop/sizes.h"
#include "foreign/tts_reading.h"

#define CARD_HEIGHT (140 / TTS_UNIT)
#define CARD_ASPECT (100.0 / 140)

enum {
    IDS_PER_SHEET = 100,
    USUAL_COLUMNS = 10,
    USUAL_ROWS = 7,
    FRENCH_CARDS = 52,
};

typedef struct {
    const json_t *object; /* NULL for one that a deck lists only by id */
    const json_t *deck;   /* NULL for a loose card */
    json_int_t id;        /* -1 without one */
} Card;

static json_int_t id_of(const json_t *object, double listed)
{
    return loose_whole(loose_number(object, "CardID", listed), -1, INT32_MAX);
}

static const json_t *only_value(json_t *object)
{
    return json_object_size(object) == 1 ? json_object_iter_value(json_object_iter(object)) : NULL;
}

/* A card in a deck may carry its sheet under a stale key, so the deck is asked first. */
static const json_t *sheet_of(const Card *card)
{
    char key[INT_TEXT_SIZE];
    int_to_text(key, card->id / IDS_PER_SHEET);
    json_t *own = json_object_get(card->object, "CustomDeck");
    const json_t *sheet = json_object_get(json_object_get(card->deck, "CustomDeck"), key);
    sheet = sheet ? sheet : json_object_get(own, key);
    return sheet ? sheet : only_value(own);
}

static int index_of_word(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++) {
        if (strcmp(word, words[i]) == 0)
            return i;
    }
    return -1;
}

/* The standard card that a name such as "9 of diamonds" means, or NULL. */
static json_t *french_card(const char *name)
{
    static const char *const marks[] = { "a", "2", "3",  "4", "5", "6", "7",
                                         "8", "9", "10", "j", "q", "k", NULL };
    static const char *const ranks[] = { "ace",   "two",  "three", "four", "five",  "six",  "seven",
                                         "eight", "nine", "ten",   "jack", "queen", "king", NULL };
    static const char *const suits[] = { "spades", "hearts", "diamonds", "clubs", NULL };
    char rank[8];
    char suit[12];
    char *key = text_key(name);
    if (strstr(key, "joker"))
        return json_pack("{ss}", "design",
                         strstr(key, "red") ? "card/joker-red" : "card/joker-black");
    if (sscanf(key, "%7s of %11s", rank, suit) != 2 || index_of_word(suit, suits) < 0)
        return NULL;
    int index = index_of_word(rank, marks);
    index = index >= 0 ? index : index_of_word(rank, ranks);
    return index < 0
               ? NULL
               : json_pack("{so}", "design", json_sprintf("card/%s%c", marks[index], suit[0]));
}

static TtsWant want_from(const json_t *sheet, const Card *card)
{
    static const char *const shapes[] = { "rounded", "square", "hexagon", "hexagon", "circle" };
    json_int_t type = loose_whole(loose_number(sheet, "Type", 0), 0, COUNT_OF(shapes) - 1);
    bool is_single = strcmp(tts_type(card->object), "CardCustom") == 0;
    double columns = loose_number(sheet, "NumWidth", is_single ? 1 : USUAL_COLUMNS);
    double rows = loose_number(sheet, "NumHeight", is_single ? 1 : USUAL_ROWS);
    TtsWant want = { .columns = loose_whole(columns, 1, IDS_PER_SHEET),
                     .rows = loose_whole(rows, 1, IDS_PER_SHEET),
                     .shape = shapes[type],
                     .aspect = type < 2 ? CARD_ASPECT : 1 };
    want.cell = want.columns * want.rows > 1 && card->id > 0 ? card->id % IDS_PER_SHEET : 0;
    return want;
}

static TtsArt face_art(TtsReading *reading, const json_t *sheet, const Card *card)
{
    TtsWant want = want_from(sheet, card);
    char numbered[sizeof "Card " + INT_TEXT_SIZE];
    json_int_t number = sheet ? want.cell + 1 : card->id;
    snprintf(numbered, sizeof numbered, number < 0 ? "Card" : "Card %lld", number);
    want.url = json_text_at(sheet, "FaceURL");
    want.style = "face";
    want.label = tts_name(card->object, numbered);
    want.detail = tts_detail(card->object);
    if (want.cell >= want.columns * want.rows) {
        tts_warn(reading, "Some cards lie outside their sheet's grid, and have placeholders.");
        want.url = "";
    }
    return tts_art(reading, want);
}

/* Its placeholder must say nothing of the card, nor of the deck that it happens to be in. */
static TtsArt back_art(TtsReading *reading, const json_t *sheet, const Card *card)
{
    TtsWant want = want_from(sheet, card);
    if (!json_bool_at(sheet, "UniqueBack") || want.cell >= want.columns * want.rows)
        want = (TtsWant){ .shape = want.shape, .aspect = want.aspect };
    want.url = json_text_at(sheet, "BackURL");
    want.style = "back";
    want.label = "Card back";
    return tts_art(reading, want);
}

static json_t *make_card(TtsReading *reading, const Card *card)
{
    const json_t *sheet = sheet_of(card);
    const char *name = tts_name(card->object, "a card");
    reading->cards++;
    json_t *standard = !sheet && card->id < IDS_PER_SHEET ? french_card(name) : NULL;
    if (standard)
        return standard;
    if (!sheet)
        tts_warn(reading, "Some cards have no sheet, nor a name such as “9 of diamonds” to tell "
                          "which playing card they are. They have placeholders.");
    TtsArt back = back_art(reading, sheet, card);
    TtsArt face = face_art(reading, sheet, card);
    const json_t *sized = card->deck ? card->deck : card->object;
    return tts_placement("card", name, tts_scaled(sized, CARD_HEIGHT * face.aspect, CARD_HEIGHT),
                         json_pack("[oo]", back.face, face.face));
}

json_t *tts_card(TtsReading *reading, const json_t *object)
{
    if (strcmp(tts_type(object), "Card") != 0 && strcmp(tts_type(object), "CardCustom") != 0)
        return NULL;
    json_t *card = make_card(reading, &(Card){ object, NULL, id_of(object, -1) });
    json_object_set_new(card, "face", json_integer(!tts_is_face_down(object)));
    return card;
}

static Card card_in(const json_t *deck, size_t index)
{
    const json_t *object = json_array_get(json_object_get(deck, "ContainedObjects"), index);
    const json_t *listed = json_array_get(json_object_get(deck, "DeckIDs"), index);
    return (Card){ object, deck,
                   id_of(object, json_is_number(listed) ? json_number_value(listed) : -1) };
}

/* Which id is which card is not known, but a whole deck has one of each. */
static bool is_nameless_french(const json_t *deck, size_t count)
{
    uint64_t seen = 0;
    for (size_t i = 0; count == FRENCH_CARDS && i < count; i++) {
        Card card = card_in(deck, i);
        if (card.id >= 0 && card.id < FRENCH_CARDS && !sheet_of(&card) &&
            !*tts_name(card.object, ""))
            seen |= (uint64_t)1 << card.id;
    }
    return seen == ((uint64_t)1 << FRENCH_CARDS) - 1;
}

static json_t *french_deck(TtsReading *reading)
{
    tts_warn(reading, "The save does not say which of its playing cards is which, so each whole "
                      "deck of them became a shuffled standard deck.");
    reading->cards += FRENCH_CARDS;
    return json_pack("{ss sb}", "design", "deck/52", "shuffle", true);
}

/* The first card is the top of a face-down deck, and so the bottom of a face-up one. */
static json_t *cards_of(TtsReading *reading, const json_t *deck, size_t count)
{
    bool is_down = tts_is_face_down(deck);
    json_t *holds = json_array();
    for (size_t i = 0; i < count && ++reading->objects <= reading->objects_max; i++) {
        Card card = card_in(deck, is_down ? count - 1 - i : i);
        json_t *placement = make_card(reading, &card);
        if (!is_down)
            json_object_set_new(placement, "face", json_integer(1));
        if (json_object_size(json_object_get(card.object, "States")) > 0)
            tts_warn(reading, "Cards in decks kept only the state that they were in.");
        json_array_append_new(holds, placement);
    }
    return holds;
}

static TtsSize size_around(const json_t *holds)
{
    TtsSize size = { 0 };
    for (size_t i = 0; i == 0 || i < json_array_size(holds); i++) {
        const json_t *look = tts_look(json_array_get(holds, i));
        size.width = fmax(size.width, loose_number(look, "w", 100) + DECK_RIM);
        size.height = fmax(size.height, loose_number(look, "h", 140) + DECK_RIM);
    }
    return size;
}

json_t *tts_deck(TtsReading *reading, const json_t *object)
{
    if (strcmp(tts_type(object), "Deck") != 0 && strcmp(tts_type(object), "DeckCustom") != 0)
        return NULL;
    size_t count = json_array_size(json_object_get(object, "ContainedObjects"));
    count = count ? count : json_array_size(json_object_get(object, "DeckIDs"));
    reading->decks++;
    if (is_nameless_french(object, count))
        return french_deck(reading);
    json_t *holds = cards_of(reading, object, count);
    json_t *deck = tts_placement("deck", tts_name(object, "a deck"), size_around(holds), NULL);
    json_object_set_new(deck, "holds", holds);
    return deck;
}
