#include "print/simulator.h"

#include <math.h>
#include <stdlib.h>

#include "print/pages.h"

#define UNKNOWN_FOLDER "YOUR-FOLDER"
#define PIXELS_PER_UNIT 7.5 /* 300 to the inch */
#define USUAL_HEIGHT 140.0  /* of a card whose scale is 1 */
#define DECK_SPACING 4.0

enum {
    COLUMNS_MAX = 10,
    ROWS_MAX = 7,
    CELLS_MAX = COLUMNS_MAX * ROWS_MAX,
    CELLS_ALONG_MIN = 2, /* its deck dialog takes no fewer */
    SIDE_MAX = 4096,
    IDS_PER_SHEET = 100,
    SIZES_MAX = 50,
};

/* The cards of one size, which make one deck. */
typedef struct {
    ARRAY(const Cutout *) cards;
    ARRAY(const Cutout *) distinct;
    json_t *places; /* in `distinct`, by key */
    json_t *custom; /* its CustomDeck */
    int first_sheet;
} Pile;

typedef struct {
    SimulatorDeck *deck;
    Buffer folder; /* a URL that ends with a slash */
    ARRAY(Pile) piles;
    int sheets; /* of faces */
} Export;

void simulator_free(SimulatorDeck *deck)
{
    json_decref(deck->sheets);
    buffer_free(&deck->object);
    buffer_free(&deck->note);
}

static void write_folder(const char *location, Buffer *url)
{
    if (!strstr(location, "://"))
        buffer_add_text(url, "file:///");
    if (!*location)
        location = UNKNOWN_FOLDER;
    for (const char *at = location + (*location == '/'); *at; at++)
        buffer_add(url, *at == '\\' ? "/" : at, 1);
    if (url->data[url->size - 1] != '/')
        buffer_add_char(url, '/');
}

/* Its place among the pile's distinct cards, which it joins if it is new. */
static size_t place_of(Pile *pile, const Cutout *card)
{
    Buffer key = { 0 };
    stock_write_face_key(card->design, card->front, &key);
    stock_write_face_key(card->design, card->back, &key);
    json_t *place = json_object_get(pile->places, buffer_text(&key));
    if (!place) {
        place = json_integer((json_int_t)pile->distinct.count);
        json_object_set_new(pile->places, buffer_text(&key), place);
        array_push(&pile->distinct, card);
    }
    buffer_free(&key);
    return (size_t)json_integer_value(place);
}

static bool add_card(Export *export, const Cutout *card, Error *err)
{
    size_t at = 0;
    for (; at < export->piles.count; at++) {
        const Design *other = export->piles.items[at].cards.items[0]->design;
        if (other->width == card->design->width && other->height == card->design->height)
            break;
    }
    if (at == SIZES_MAX)
        return fail(err, ERR_LIMIT, "The cards may be of at most %d sizes.", SIZES_MAX);
    if (at == export->piles.count)
        array_push(&export->piles, (Pile){ .places = json_object(), .custom = json_object() });
    array_push(&export->piles.items[at].cards, card);
    place_of(&export->piles.items[at], card);
    return true;
}

static int rows_for(int cells, int columns)
{
    return (int)larger((cells + columns - 1) / columns, CELLS_ALONG_MIN);
}

static double scale_for(const Design *design, int columns, int rows)
{
    return fmin(PIXELS_PER_UNIT, fmin(SIDE_MAX / (double)(design->width * columns),
                                      SIDE_MAX / (double)(design->height * rows)));
}

/* The grid with the sharpest cards, and of those the one with the fewest empty cells. */
static int columns_for(const Design *design, int cells)
{
    int best = COLUMNS_MAX;
    for (int columns = COLUMNS_MAX - 1; columns >= CELLS_ALONG_MIN; columns--) {
        int rows = rows_for(cells, columns);
        double gain =
            scale_for(design, columns, rows) - scale_for(design, best, rows_for(cells, best));
        bool is_tighter = columns * rows < best * rows_for(cells, best);
        if (rows <= ROWS_MAX && (gain > 0 || (gain == 0 && is_tighter)))
            best = columns;
    }
    return best;
}

typedef struct {
    const Cutout *const *cards;
    int count;
    int columns;
    int rows;
} Batch;

/* Adds a sheet of the batch's faces or backs, and gives its URL. */
static json_t *add_sheet(Export *export, Batch batch, bool of_backs)
{
    json_t *cells = json_array();
    for (int i = 0; i < batch.count; i++) {
        const Cutout *card = batch.cards[i];
        json_t *cell = json_pack("{ss}", "name", card->design->name);
        pages_add_face(cell, card->design, of_backs ? card->back : card->front);
        json_array_append_new(cells, cell);
    }
    const Design *design = batch.cards[0]->design;
    double scale = scale_for(design, batch.columns, batch.rows);
    json_t *file = json_sprintf("%s-%d.jpg", of_backs ? "backs" : "faces", export->sheets);
    json_array_append_new(export->deck->sheets,
                          json_pack("{so si si si si so}", "file", file, "columns", batch.columns,
                                    "rows", batch.rows, "w",
                                    (int)fmax((double)design->width * scale, 1), "h",
                                    (int)fmax((double)design->height * scale, 1), "cells", cells));
    return json_sprintf("%s%s", buffer_text(&export->folder), json_string_value(file));
}

static bool has_unique_backs(Batch batch)
{
    Buffer first = { 0 };
    Buffer other = { 0 };
    bool differ = false;
    stock_write_face_key(batch.cards[0]->design, batch.cards[0]->back, &first);
    for (int i = 1; !differ && i < batch.count; i++) {
        buffer_clear(&other);
        stock_write_face_key(batch.cards[i]->design, batch.cards[i]->back, &other);
        differ = !slice_equal(buffer_slice(&first), buffer_slice(&other));
    }
    buffer_free(&first);
    buffer_free(&other);
    return differ;
}

static void add_sheets(Export *export, Pile *pile)
{
    pile->first_sheet = export->sheets + 1;
    for (size_t at = 0; at < pile->distinct.count; at += CELLS_MAX) {
        Batch batch = { &pile->distinct.items[at],
                        (int)smaller((int64_t)(pile->distinct.count - at), CELLS_MAX) };
        batch.columns = columns_for(batch.cards[0]->design, batch.count);
        batch.rows = rows_for(batch.count, batch.columns);
        bool unique = has_unique_backs(batch);
        char key[INT_TEXT_SIZE];
        int_to_text(key, ++export->sheets);
        json_t *faces = add_sheet(export, batch, false);
        json_t *backs = add_sheet(export, unique ? batch : (Batch){ batch.cards, 1, 1, 1 }, true);
        /* With BackIsHidden, the last cell is free for a card. */
        json_object_set_new(pile->custom, key,
                            json_pack("{so so si si sb sb si}", "FaceURL", faces, "BackURL", backs,
                                      "NumWidth", batch.columns, "NumHeight", batch.rows,
                                      "BackIsHidden", true, "UniqueBack", unique, "Type", 0));
    }
}

/* Face down, and the right way up for the nearest seat. */
static json_t *new_object(const char *type, const char *name, const Design *design, double x)
{
    double scale = (double)design->height / USUAL_HEIGHT;
    json_t *transform =
        json_pack("{sf si si si si si sf si sf}", "posX", x, "posY", 1, "posZ", 0, "rotX", 0,
                  "rotY", 180, "rotZ", 180, "scaleX", scale, "scaleY", 1, "scaleZ", scale);
    return json_pack("{ss ss so}", "Name", type, "Nickname", name, "Transform", transform);
}

static json_t *card_object(Pile *pile, const Cutout *card, double x)
{
    int place = (int)place_of(pile, card);
    int sheet = pile->first_sheet + place / CELLS_MAX;
    char key[INT_TEXT_SIZE];
    int_to_text(key, sheet);
    const char *name = design_face(card->design, card->front).name;
    json_t *object = new_object("Card", name ? name : card->design->name, card->design, x);
    json_object_set_new(object, "CardID", json_integer(sheet * IDS_PER_SHEET + place % CELLS_MAX));
    json_object_set_new(object, "CustomDeck",
                        json_pack("{sO}", key, json_object_get(pile->custom, key)));
    json_object_set_new(object, "Hands", json_true());
    return object;
}

/* A deck needs two cards, so one alone stays a card. */
static json_t *pile_object(Pile *pile, const char *name, double x)
{
    if (pile->cards.count == 1 && pile->cards.items[0]->count == 1)
        return card_object(pile, pile->cards.items[0], x);
    json_t *ids = json_array();
    json_t *cards = json_array();
    for (size_t i = 0; i < pile->cards.count; i++) {
        json_t *card = card_object(pile, pile->cards.items[i], x);
        for (int64_t copy = 0; copy < pile->cards.items[i]->count; copy++) {
            json_array_append(ids, json_object_get(card, "CardID"));
            json_array_append(cards, card);
        }
        json_decref(card);
    }
    json_t *object = new_object("Deck", name, pile->cards.items[0]->design, x);
    json_object_set_new(object, "DeckIDs", ids);
    json_object_set(object, "CustomDeck", pile->custom);
    json_object_set_new(object, "ContainedObjects", cards);
    return object;
}

static void write_object(Export *export, const char *name)
{
    json_t *objects = json_array();
    for (size_t i = 0; i < export->piles.count; i++) {
        Pile *pile = &export->piles.items[i];
        add_sheets(export, pile);
        json_array_append_new(objects, pile_object(pile, name, (double)i * DECK_SPACING));
    }
    json_t *save = json_pack("{ss so}", "SaveName", name, "ObjectStates", objects);
    json_write(&export->deck->object, save);
    json_decref(save);
}

static void write_note(Export *export, const char *name, bool is_located)
{
    Buffer *note = &export->deck->note;
    buffer_printf(note, "%s, for Tabletop Simulator\n\n", name);
    if (is_located)
        buffer_printf(note, "1. Put the pictures at %s\n", buffer_text(&export->folder));
    else
        buffer_add_text(note, "1. Unpack this zip. In " SIMULATOR_OBJECT_FILE
                              ", replace every " UNKNOWN_FOLDER " with the path of\n"
                              "   the folder, using forward slashes: C:/Games/My deck\n");
    buffer_add_text(
        note, "2. Copy " SIMULATOR_OBJECT_FILE
              " into Documents/My Games/Tabletop Simulator/Saves/Saved Objects.\n"
              "3. At a table, choose Objects, Saved Objects, and then the deck.\n\n"
              "Other players cannot see pictures that are only on your computer. Upload them\n"
              "with Modding, Cloud Manager, Upload All Loaded Files.\n");
}

bool simulator_make(SimulatorDeck *deck, const Stock *stock, const char *name, const char *location,
                    Error *err)
{
    *deck = (SimulatorDeck){ .sheets = json_array() };
    Export export = { deck };
    int64_t count = 0;
    bool ok = stock_count(stock, &count, err);
    for (size_t i = 0; ok && i < stock->cutouts.count; i++) {
        const Cutout *cutout = &stock->cutouts.items[i];
        ok = cutout->design->kind != KIND_CARD || add_card(&export, cutout, err);
    }
    ok = ok && (export.piles.count > 0 ||
                fail(err, ERR_INVALID, "There are no cards in it to make sheets of."));
    if (ok) {
        write_folder(location, &export.folder);
        write_object(&export, name);
        write_note(&export, name, *location);
    }
    for (size_t i = 0; i < export.piles.count; i++) {
        Pile *pile = &export.piles.items[i];
        free(pile->cards.items);
        free(pile->distinct.items);
        json_decref(pile->places);
        json_decref(pile->custom);
    }
    free(export.piles.items);
    buffer_free(&export.folder);
    return ok;
}
