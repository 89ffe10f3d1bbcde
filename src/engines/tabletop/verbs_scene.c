#include "engines/tabletop/verbs.h"

/* `scene` is negative for whichever is shown. */
static void set_visit(Play *play, Viewer seat, int64_t scene)
{
    if (play->surface->visits[seat] == scene + 1)
        return;
    turn_touch(play->turn, name_of(VISIT_RECORD, seat).text);
    play->surface->visits[seat] = scene + 1;
    play->surface->stale.everything = true;
}

void verbs_set_master(Play *play, Viewer seat, bool on)
{
    Surface *surface = play->surface;
    if (on == ((surface->masters & audience_of(seat)) != NOBODY))
        return;
    turn_touch(play->turn, MASTERS_RECORD);
    surface->masters ^= audience_of(seat);
    surface->stale.everything = true;
    set_visit(play, seat, -1);
}

bool verb_master(Play *play, Error *err)
{
    Viewer seat = 0;
    bool on = true;
    if (!verbs_need_seat(play, json_object_get(play->body, "seat"), &seat, err) ||
        !json_may_bool(play->body, "on", &on, err))
        return false;
    verbs_set_master(play, seat, on);
    turn_no_step(play->turn);
    if (seat == play->seat)
        buffer_add_text(&play->story, on ? "became a game master" : "stopped being a game master");
    else
        buffer_add_text(&play->story,
                        on ? "made a player a game master" : "made a game master a plain player");
    telling_finish_with_seats(play, NULL, audience_of(seat));
    return true;
}

void verbs_set_scene(Play *play, int64_t scene, const char *name, const Scenery *scenery)
{
    play_touch(play, SCENE_RECORD, scene);
    if (play->turn)
        turn_refresh(play->turn, TABLE_RECORD);
    surface_set_scene(play->surface, scene, name ? memory_copy_text(name) : NULL, scenery);
}

static bool read_scene(const Play *play, int64_t *scene, Error *err)
{
    return json_need_int(play->body, "scene", 0, JSON_SAFE_INT, scene, err) &&
           ((*scene < SCENES_MAX && play->surface->scenes[*scene]) ||
            fail(err, ERR_NOT_FOUND, "There is no such scene."));
}

static bool name_scene(Play *play, int64_t scene, const char *did, Error *err)
{
    char *name = NULL;
    if (!json_may_line(play->body, "name", LABEL_CHARS_MAX, &name, err))
        return false;
    if (!name)
        return fail(err, ERR_INVALID, "A scene needs a \"name\".");
    const Scene *old = play->surface->scenes[scene];
    verbs_set_scene(play, scene, name, old ? &old->scenery : &(Scenery){ 0 });
    play->behind_the_scenes = true;
    telling_plainly(play, "%s “%s”", did, name);
    free(name);
    return true;
}

bool verb_new_scene(Play *play, Error *err)
{
    int64_t scene = 1;
    while (scene < SCENES_MAX && play->surface->scenes[scene])
        scene++;
    if (scene == SCENES_MAX)
        return fail(err, ERR_LIMIT, "A table has at most %d scenes.", SCENES_MAX);
    /* Undo may have left the players on an earlier scene with this number. */
    if (play->surface->shown == scene)
        verbs_show_scene(play, 0);
    set_visit(play, play->seat, scene);
    return name_scene(play, scene, "began the scene", err);
}

bool verb_rename_scene(Play *play, Error *err)
{
    int64_t scene = 0;
    return read_scene(play, &scene, err) && name_scene(play, scene, "renamed a scene to", err);
}

bool verb_delete_scene(Play *play, Error *err)
{
    int64_t scene = 0;
    if (!read_scene(play, &scene, err))
        return false;
    if (scene == 0)
        return fail(err, ERR_ILLEGAL, "The first scene cannot be deleted.");
    if (scene == sight_shown_scene(play->surface))
        return fail(err, ERR_ILLEGAL, "Show the players another scene first.");
    verbs_empty_scene(play, scene);
    verbs_set_scene(play, scene, NULL, NULL);
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (play->surface->visits[seat] == scene + 1)
            set_visit(play, seat, -1);
    }
    play->behind_the_scenes = true;
    telling_plainly(play, "deleted a scene");
    return true;
}

bool verb_visit(Play *play, Error *err)
{
    int64_t scene = 0;
    if (!read_scene(play, &scene, err))
        return false;
    set_visit(play, play->seat, scene == sight_shown_scene(play->surface) ? -1 : scene);
    turn_no_step(play->turn);
    return true;
}

void verbs_show_scene(Play *play, int64_t scene)
{
    Pieces watched = handling_watch(play, piece_is_on_table, NULL);
    turn_touch(play->turn, TABLE_RECORD);
    play->surface->shown = scene;
    play->surface->stale.everything = true;
    handling_end_watch(play, &watched);
    for (Viewer seat = 0; seat < SEATS_MAX; seat++)
        set_visit(play, seat, -1);
}

bool verb_show_scene(Play *play, Error *err)
{
    int64_t scene = 0;
    if (!read_scene(play, &scene, err))
        return false;
    verbs_show_scene(play, scene);
    telling_plainly(play, "brought everybody to another scene");
    return true;
}

static bool is_parted_from_glueball(const Piece *piece, const void *surface)
{
    return piece->glue && surface_piece(surface, piece->glue)->scene != piece->scene;
}

static void unstick_parted(Play *play)
{
    Pieces parted = surface_select(play->surface, is_parted_from_glueball, play->surface);
    for (size_t i = 0; i < parted.count; i++)
        handling_stick(play, parted.items[i], NULL);
    free(parted.items);
}

/* The game master goes too, to see where they have landed. */
bool verb_take_to_scene(Play *play, Error *err)
{
    int64_t scene = 0;
    if (!read_scene(play, &scene, err))
        return false;
    if (scene == play->scene)
        return fail(err, ERR_ILLEGAL, "They are in that scene already.");
    bool to_players = scene == sight_shown_scene(play->surface);
    /* The players are told of it as they see it: before it goes, or after it comes. */
    if (!to_players)
        telling_of_picked(play, "took ", " to another scene");
    pieces_sort_by_layer(&play->picked);
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *piece = play->picked.items[i];
        if (!piece_is(piece, KIND_BOARD))
            handling_raise(play, piece);
        handling_change_scene(play, piece, scene);
    }
    unstick_parted(play);
    set_visit(play, play->seat, to_players ? -1 : scene);
    play->behind_the_scenes = false;
    if (to_players)
        telling_of_picked(play, "brought ", " from another scene");
    return true;
}

bool verb_table(Play *play, Error *err)
{
    const Scene *scene = play->surface->scenes[play->scene];
    Scenery scenery = scene->scenery;
    if (!scenery_read(&scenery, play->body, err))
        return false;
    verbs_set_scene(play, play->scene, scene->name, &scenery);
    play->behind_the_scenes = play->scene != sight_shown_scene(play->surface);
    telling_plainly(play, "changed the table's surface or grid");
    return true;
}
