/* How the server talks to toybox-cards. Its arguments are the job's name, the most seconds, the
 * most rows and the most bytes of text. It answers as worker/asking.h says. */
#pragma once

#define CARDS_PROGRAM "toybox-cards"

/* From a card list to the JSON {sheet, warnings, form}. */
#define CARDS_READ "read"

/* From a frame that holds two frames for each picture (its address and its bytes), and then each
 * face's width, height and a frame with its drawing. To a frame with each face's WebP, followed by
 * the three numbers of its Flaws. */
#define CARDS_DRAW "draw"
