/* From a card list to a deck on the default layout, without a server or a database. It blocks. */
#pragma once

#include "base/json.h"
#include "store/pictures.h"
#include "worker/media.h"

typedef struct {
    Media media;
    Slice file;         /* CSV, TSV or xlsx */
    const char *name;   /* of the deck */
    const char *secret; /* this and `account` are for pictures_name */
    int64_t account;

    /* Optional. Appends the bytes of the picture file that a cell names, if it can be had. The name
     * cannot be trusted. */
    bool (*read_picture)(void *context, const char *name, Buffer *bytes);

    /* Optional. Called as faces are drawn. */
    void (*progress)(void *context, size_t done, size_t total);
    void *context;
} CardList;

/* Zero is empty. */
typedef struct {
    json_t *placement; /* a deck with `holds`; each image is PICTURES_PATH and one of `pictures` */
    json_t *warnings;  /* a list of {code, message, row?}, as in docs/decks.md */
    json_t *quantity;  /* the column's name, or null */
    int64_t rows;
    int64_t cards;     /* counting copies */
    Pictures pictures; /* WebP, each once, all of the size below */
    uint32_t width;
    uint32_t height;
} CardListDeck;

/* Whatever happens, the caller frees `deck`. */
bool card_list_import(const CardList *list, CardListDeck *deck, Error *err);
void card_list_free(CardListDeck *deck);
