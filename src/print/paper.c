#include "print/paper.h"

/* Nearly every printer reaches to a quarter of an inch from the edge. */
#define MARGIN (MM_PER_INCH / 4)
#define FOOTER_MARGIN 9.5

static const char *const paper_keys[] = { "a4", "letter", NULL };
static const Paper papers[] = {
    { "A4", 210, 297, .ruler = 30, .ruler_name = "3 cm" },
    { "Letter", 8.5 * MM_PER_INCH, 11 * MM_PER_INCH, true, MM_PER_INCH, "1 inch" },
};

static const char *const backs_keys[] = { "long", "short", "none", NULL };

bool paper_read_options(PrintOptions *options, const json_t *source, Error *err)
{
    int paper = 0;
    int backs = BACKS_LONG;
    if (!json_may_choice(source, "paper", paper_keys, &paper, err) ||
        !json_may_choice(source, "backs", backs_keys, &backs, err))
        return false;
    const json_t *bleed = json_object_get(source, "bleed");
    *options = (PrintOptions){ &papers[paper], (Backs)backs, json_number_value(bleed) };
    if (bleed && !(json_is_number(bleed) && options->bleed >= 0 && options->bleed <= BLEED_MAX))
        return fail(err, ERR_INVALID, "\"bleed\" must be from 0 to %d millimetres.", BLEED_MAX);
    return true;
}

Area paper_room(const Paper *paper)
{
    double x = paper->has_side_footer ? FOOTER_MARGIN : MARGIN;
    double y = paper->has_side_footer ? MARGIN : FOOTER_MARGIN;
    return (Area){ x, y, paper->width - 2 * x, paper->height - 2 * y };
}
