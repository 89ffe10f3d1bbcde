/* How to print, and the shapes on a page. Lengths are in millimetres, from the top left corner. */
#pragma once

#include "base/json.h"

#define MM_PER_INCH 25.4
#define MM_PER_UNIT (MM_PER_INCH / 40)

/* From the edge that has the footer: its baseline, and the band that is left to it. */
#define FOOTER_BASELINE 4.7
#define FOOTER_BAND 6.7

enum { BLEED_MAX = 5 };

typedef struct {
    double x;
    double y;
    double w;
    double h;
} Area;

typedef struct {
    double x1;
    double y1;
    double x2;
    double y2;
} Segment;

typedef struct {
    const char *name;
    double width;
    double height;
    bool has_side_footer; /* nine cards leave no room beneath them */
    double ruler;         /* a length by which to check the printer's scale, and its name */
    const char *ruler_name;
} Paper;

/* By the edge on which the printer turns the sheet over. */
typedef enum {
    BACKS_LONG,
    BACKS_SHORT,
    BACKS_NONE,
} Backs;

typedef struct {
    const Paper *paper;
    Backs backs;
    double bleed;
} PrintOptions;

/* Reads "paper", "backs" and "bleed", each of which has a default. */
bool paper_read_options(PrintOptions *options, const json_t *source, Error *err);

/* Where pieces may go, with their bleed. It is in the middle, so backs fit wherever fronts do. */
Area paper_room(const Paper *paper);
