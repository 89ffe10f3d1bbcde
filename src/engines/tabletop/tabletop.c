#include "engines/tabletop/tabletop.h"

#include "engines/tabletop/describing.h"
#include "engines/tabletop/looking.h"
#include "engines/tabletop/records.h"
#include "engines/tabletop/revisions.h"
#include "engines/tabletop/seats.h"
#include "engines/tabletop/verbs.h"
#include "engines/tabletop/view.h"

static bool perform(Play *play, const Action *action, Error *err)
{
    switch (action->kind) {
    case ACTION_PLAY:
        play->scene = sight_scene_for(play->surface, play->seat);
        return verbs_run(play, err);
    case ACTION_SET_UP:
        return verbs_set_up(play, err);
    case ACTION_JOIN:
        seats_come_back(play);
        return true;
    case ACTION_LEAVE:
        seats_leave(play, action->person, action->for_good);
        return true;
    case ACTION_DEBUG:
        return fail(err, ERR_ILLEGAL, "A table without a script has no console.");
    case ACTION_REVISE:
        return revisions_apply(play, err);
    case ACTION_AWAY:
        return seats_step_away(play, action->person) ||
               fail(err, ERR_ILLEGAL, "They left nothing behind.");
    case ACTION_BACK:
        return seats_come_back(play) || fail(err, ERR_ILLEGAL, "They left nothing behind.");
    default:
        return fail(err, ERR_ILLEGAL, "A tabletop waits for nobody.");
    }
}

static Play play_new(Surface *surface, Turn *turn, Viewer seat)
{
    return (Play){ surface, turn, seat, sight_shown_scene(surface), .verb = "crate" };
}

static bool act(void *state, const Action *action, Turn *turn, Error *err)
{
    Play play = play_new(state, turn, action->seat);
    play.by_host = action->by_host;
    play.body = action->body;
    /* Whatever a refused action noted has been put back. */
    sight_forget_changes(play.surface);
    bool ok = perform(&play, action, err) && looks_settle(&play.surface->looks, turn, err);
    if (ok)
        sight_refresh(play.surface, turn);
    free(play.picked.items);
    buffer_free(&play.story);
    return ok;
}

/* Play counts on from a save's numbers, and a record with one past JSON_SAFE_INT cannot be read. */
static bool leaves_room_to_count(const Surface *surface, const int64_t *counters, Error *err)
{
    int64_t most = 0;
    for (Counter counter = 0; counter < COUNTERS; counter++)
        most = larger(most, counters[counter]);
    size_t cursor = 0;
    for (const Piece *piece; (piece = map_next(&surface->by_id, &cursor));)
        most = larger(most, larger(piece->order, -piece->order));
    return most <= JSON_SAFE_INT / 2 || fail(err, ERR_INVALID, "Its numbers are too large.");
}

/* A save brings its own numbers, may hold hands that nobody here has, and ends all looking. */
static bool take_in_save(Surface *surface, Turn *turn, Error *err)
{
    int64_t counters[COUNTERS] = { 0 };
    if (!records_check_pieces(surface, counters, err) ||
        !leaves_room_to_count(surface, counters, err) || !fog_is_within_limit(&surface->fog, err))
        return false;
    for (Counter counter = 0; counter < COUNTERS; counter++) {
        turn_touch(turn, counter_records[counter]);
        surface->counters[counter] = larger(surface->counters[counter], counters[counter]);
    }
    Play play = play_new(surface, turn, OBSERVER);
    looking_stop_everywhere(&play, EVERYONE);
    if (!surface->rules->keeps_hands)
        seats_crate_unclaimed_hands(&play);
    return true;
}

static bool restored(void *state, Restored why, Turn *turn, Error *err)
{
    Surface *surface = state;
    if (why == RESTORED_TABLE) {
        int64_t unused[COUNTERS] = { 0 };
        sight_forget_changes(surface);
        return looks_settle(&surface->looks, NULL, err) &&
               records_check_pieces(surface, unused, err);
    }
    /* Each departure may have left a crate beyond the limit, which must never stop an undo. */
    int64_t slack = SEATS_MAX + (why == RESTORED_UNDO ? surface->limits->pieces : 0);
    Play play = play_new(surface, turn, OBSERVER);
    if (!handling_has_room(&play, -slack, err) || !looks_settle(&surface->looks, turn, err) ||
        (why == RESTORED_SAVE && !take_in_save(surface, turn, err)))
        return false;
    turn_refresh(turn, TABLE_RECORD);
    sight_refresh(surface, turn);
    return true;
}

bool tabletop_write_set_up(const Ruleset *ruleset, const Limits *limits, Slice save, Buffer *set_up,
                           Error *err)
{
    json_t *parsed = json_parse_stored(save);
    Surface *surface = surface_open(ruleset->rules, limits);
    bool ok = parsed || fail(err, ERR_INVALID, "The save is damaged.");
    const char *id = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(parsed, "records"), id, value) {
        if (ok && id[0] != '$')
            ok = tabletop_read_record(surface, id, json_is_null(value) ? NULL : value, err);
    }
    ok = ok && restored(surface, RESTORED_TABLE, NULL, err);
    if (ok)
        describing_set_up(surface, set_up);
    surface_close(surface);
    json_decref(parsed);
    return ok;
}

const Engine tabletop_engine = {
    .name = "tabletop",
    .compile = rules_compile,
    .free_rules = rules_free,
    .open = surface_open,
    .close = surface_close,
    .act = act,
    .list_records = tabletop_list_records,
    .write_record = tabletop_write_record,
    .read_record = tabletop_read_record,
    .is_kept = tabletop_is_kept,
    .restored = restored,
    .project = tabletop_project,
    .is_guarded = sight_is_guarded,
    .audience_of = tabletop_audience_of,
    .list_sources = revisions_list_sources,
};
