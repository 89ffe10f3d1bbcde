#include "engines/tabletop/verbs.h"

enum {
    RADIUS_MAX = 5000,
    MARGIN = 200, /* around the pieces, when everything is covered */
    LEAST_WIDTH = 2400,
    LEAST_HEIGHT = 1600,
};

/* A stroke if it has points, and otherwise a box. */
typedef struct {
    Points points;
    int64_t radius;
    Box bounds;
    bool all;
    int64_t scene;
} Area;

/* Its size must not betray what is hidden. */
static Box whole_scene(const Play *play)
{
    Box box = box_around((Point){ 0, 0 }, LEAST_WIDTH, LEAST_HEIGHT);
    size_t cursor = 0;
    for (const Piece *piece; (piece = map_next(&play->surface->by_id, &cursor));) {
        if (sight_is_plain(play->surface, piece, play->scene))
            box = box_union(box, piece_bounds(piece));
    }
    return (Box){ box.left - MARGIN, box.top - MARGIN, box.right + MARGIN, box.bottom + MARGIN };
}

static bool read_stroke(const json_t *body, Area *area, Error *err)
{
    if (!json_need_int(body, "radius", 1, RADIUS_MAX, &area->radius, err))
        return false;
    int64_t width = 2 * area->radius;
    area->bounds = box_around(area->points.items[0], width, width);
    for (size_t i = 1; i < area->points.count; i++)
        area->bounds = box_union(area->bounds, box_around(area->points.items[i], width, width));
    return true;
}

static bool read_area(const Play *play, Area *area, Error *err)
{
    if (!json_may_bool(play->body, "all", &area->all, err) ||
        !fields_may_points(play->body, &area->points, err))
        return false;
    if (area->all) {
        area->bounds = whole_scene(play);
        return true;
    }
    if (area->points.count > 0)
        return read_stroke(play->body, area, err);
    Point centre;
    int64_t width = 0;
    int64_t height = 0;
    if (!fields_need_point(play->body, &centre, err) ||
        !json_need_int(play->body, "w", 1, 2 * (int64_t)COORDINATE_MAX, &width, err) ||
        !json_need_int(play->body, "h", 1, 2 * (int64_t)COORDINATE_MAX, &height, err))
        return false;
    area->bounds = box_around(centre, width, height);
    return true;
}

static bool paint(Play *play, const Area *area, bool cover, Error *err)
{
    Painting painting = { &play->surface->fog, play->turn, play->scene, cover };
    if (area->all && !cover) {
        fog_lift(painting.fog, play->turn, play->scene);
        return true;
    }
    if (area->all || area->points.count == 0)
        return fog_paint_box(&painting, area->bounds, err);
    return fog_paint_stroke(&painting, &area->points, area->radius, err);
}

static bool is_near(const Piece *piece, const void *context)
{
    const Area *area = context;
    Box near = area->bounds;
    near =
        (Box){ near.left - MARGIN, near.top - MARGIN, near.right + MARGIN, near.bottom + MARGIN };
    return piece->holder == ON_TABLE && piece->scene == area->scene &&
           (area->all || boxes_overlap(piece_bounds(piece), near));
}

bool verb_fog(Play *play, Error *err)
{
    bool cover = true;
    Area area = { .scene = play->scene };
    bool ok = json_may_bool(play->body, "cover", &cover, err) && read_area(play, &area, err);
    if (ok) {
        Pieces watched = handling_watch(play, is_near, &area);
        ok = paint(play, &area, cover, err);
        handling_end_watch(play, &watched);
    }
    free(area.points.items);
    /* Otherwise a player could later undo their fog from over a game master's secrets. */
    if (!play_is_masters(play))
        turn_reveal(play->turn);
    play->behind_the_scenes = play->scene != sight_shown_scene(play->surface);
    if (area.all)
        telling_plainly(play, cover ? "covered the table with fog" : "lifted all the fog");
    else
        telling_plainly(play, cover ? "painted some fog" : "lifted some fog");
    return ok;
}
