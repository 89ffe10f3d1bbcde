/* Cards in the form that Tabletop Simulator takes: sheets of pictures, and a saved object. */
#pragma once

#include "print/stock.h"

#define SIMULATOR_OBJECT_FILE "deck.json"
#define SIMULATOR_NOTE_FILE "README.txt"

/* Zero is empty. */
typedef struct {
    /* Each is {file, columns, rows, w, h, cells: [{image, name, text?, ink?}]}, where `w` and `h`
     * are a cell's, in pixels. */
    json_t *sheets;
    Buffer object;
    Buffer note;
} SimulatorDeck;

/* `location` is the folder or the web address where the sheets will be, and may be empty. Whatever
 * happens, the caller calls simulator_free. */
bool simulator_make(SimulatorDeck *deck, const Stock *stock, const char *name, const char *location,
                    Error *err);
void simulator_free(SimulatorDeck *deck);
