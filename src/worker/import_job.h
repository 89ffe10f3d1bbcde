/* How the server talks to toybox-import. Its arguments are the job's name, the most seconds, and
 * the most pieces (to read) or pixels (to cut). It answers as worker/asking.h says. */
#pragma once

#define IMPORT_PROGRAM "toybox-import"

/* From a frame of `pictures`, and then a save or a map, to a frame with a plan and then a map's
 * picture. A plan is {skipped, warnings}, with these:
 *
 *   For a map   map: {columns, rows, left, top}, in cells. The last two are cropped off the grid.
 *   For a save  name, set_up, rules?, cards, decks, dice, and wants: a list of {drawn, cut?}.
 *
 * A piece's size follows from its picture, so a save is read twice. The first time `pictures` is
 * [] and only `wants` is of use. The second time it has {image, width, height, tiles?} for each. */
#define IMPORT_READ "read"

/* From a frame with a list of `cut`, and then a sheet, to a frame with a picture for each.
 *
 * A `cut` is {url, columns, rows, cell, shape}. A shape is square, rounded, hexagon, circle, own
 * (the picture's own outline) or board (which is not cut, but tiled). */
#define IMPORT_CUT "cut"

/* From a frame with a list of `drawn` to a frame with a picture for each. A `drawn` is {shape,
 * style, label, detail, colour, aspect}, and a style is face, back, die or note. */
#define IMPORT_DRAW "draw"
