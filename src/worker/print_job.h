/* How the server talks to toybox-print, which answers as worker/asking.h says. Its arguments are
 * the job's name, the most pixels in a picture and the most seconds. Its input is a frame of JSON,
 * and then a frame for each picture that the JSON calls for. */
#pragma once

#define PRINT_PROGRAM "toybox-print"

/* From a list of {name, w, h, bleed}, in millimetres, to the art of each picture. Only the
 * next job can read art. */
#define PRINT_ART "art"

/* From what pages_describe gives, with a "title", and all its art, to a PDF. */
#define PRINT_PDF "pdf"

/* From one of a SimulatorDeck's sheets, and a picture for each cell, to a JPEG. */
#define PRINT_SHEET "sheet"
