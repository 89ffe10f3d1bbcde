#include "engines/tactics/table/campaign.h"

#include "base/writer.h"
#include "engines/tactics/table/annals.h"
#include "engines/tactics/table/dispatches.h"
#include "engines/tactics/table/lineup.h"
#include "engines/tactics/table/muster.h"
#include "engines/tactics/table/wording.h"

enum { PROGRESS_FORMAT = 1 };

static const char *path_of(const Theatre *theatre)
{
    return json_text_at(theatre->table, "campaign");
}

const json_t *campaign_of(const Theatre *theatre)
{
    return path_of(theatre)[0] ? realm_campaign(theatre->rules->realm, path_of(theatre)) : NULL;
}

static const json_t *levels_of(const Theatre *theatre)
{
    return json_object_get(campaign_of(theatre), "levels");
}

void campaign_recall(Theatre *theatre, Turn *turn)
{
    Audience people = lineup_people(theatre);
    const json_t *kept = people && campaign_of(theatre)
                             ? turn_recall(turn, __builtin_ctzll(people), path_of(theatre))
                             : NULL;
    annals_put_parsed(theatre, turn, PROGRESS_RECORD, &theatre->progress,
                      json_is_object(kept) ? json_deep_copy(kept) : NULL);
    if (campaign_of(theatre))
        turn_refresh(turn, TABLE_RECORD);
}

static bool flags_match(const Theatre *theatre, const json_t *holder, const char *key)
{
    const json_t *flags = json_object_get(theatre->progress, "flags");
    const char *flag = NULL;
    json_t *wanted = NULL;
    json_object_foreach(json_object_get(holder, key), flag, wanted) {
        if (json_bool_at(flags, flag) != json_is_true(wanted))
            return false;
    }
    return true;
}

bool campaign_is_open(const Theatre *theatre, const json_t *level)
{
    return flags_match(theatre, level, "needs");
}

bool campaign_is_won(const Theatre *theatre, const json_t *level)
{
    return json_bool_at(json_object_get(theatre->progress, "won"), json_text_at(level, "map"));
}

/* The index of the level that is being played, or -1. */
static int64_t find_playing(const Theatre *theatre)
{
    const json_t *levels = levels_of(theatre);
    size_t chosen = (size_t)json_int_at(theatre->table, "level");
    const char *map = json_text_at(json_array_get(levels, chosen), "map");
    bool is_playing = theatre->scenario && strcmp(map, json_text_at(theatre->field, "entry")) == 0;
    return is_playing ? (int64_t)chosen : -1;
}

static json_t *with_level_won(const json_t *before, const json_t *level)
{
    json_t *progress = json_pack("{si s{} s{}}", "format", PROGRESS_FORMAT, "flags", "won");
    json_t *flags = json_object_get(progress, "flags");
    json_t *won = json_object_get(progress, "won");
    json_object_update(flags, json_object_get(before, "flags"));
    json_object_update(flags, json_object_get(level, "sets"));
    json_object_update(won, json_object_get(before, "won"));
    json_object_set_new(won, json_text_at(level, "map"), json_true());
    return progress;
}

static void tell_unkept(Turn *turn, Viewer seat, const Error *err)
{
    Error said;
    error_set(&said, err->code, "Your progress could not be kept. %s", err->message);
    dispatches_warn(turn, seat, "unkept", said.message);
}

/* Playing the computer's side as well is no way to win. */
void campaign_note_result(Theatre *theatre, Turn *turn)
{
    const json_t *level = json_array_get(levels_of(theatre), (size_t)find_playing(theatre));
    for (Team team = 1; level && team <= TEAMS_MAX; team++) {
        Viewer seat = lineup_seat_of(theatre, team);
        if (!(theatre->battle.progress.winners >> team & 1) ||
            theatre->scenario->teams[team].is_ai || !(lineup_people(theatre) & audience_of(seat)))
            continue;
        json_t *progress = with_level_won(turn_recall(turn, seat, path_of(theatre)), level);
        Error err;
        if (!turn_keep(turn, seat, path_of(theatre), progress, &err))
            tell_unkept(turn, seat, &err);
    }
    campaign_recall(theatre, turn);
}

static bool open_level(const Asked *asked, int64_t index)
{
    Theatre *theatre = asked->theatre;
    if (!muster_open(asked, json_text_at(json_array_get(levels_of(theatre), (size_t)index), "map")))
        return false;
    json_t *table = json_deep_copy(theatre->table);
    json_object_set_new(table, "level", json_integer(index));
    annals_put_parsed(theatre, asked->turn, TABLE_RECORD, &theatre->table, table);
    return true;
}

void campaign_open_for_bots(const Asked *asked)
{
    const Theatre *theatre = asked->theatre;
    if (!theatre->scenario && json_array_size(levels_of(theatre)) > 0 && !lineup_people(theatre))
        open_level(asked, 0);
}

static bool check_campaign(const Asked *asked)
{
    return campaign_of(asked->theatre) ||
           fail(asked->err, ERR_ILLEGAL, "This table is not playing a campaign.");
}

bool campaign_play_level(const Asked *asked)
{
    Theatre *theatre = asked->theatre;
    int64_t last = (int64_t)json_array_size(levels_of(theatre)) - 1;
    int64_t index = 0;
    if (!check_campaign(asked) || !muster_may_leave(asked) ||
        !json_need_int(asked->body, "level", 0, last, &index, asked->err))
        return false;
    campaign_recall(theatre, asked->turn);
    const json_t *level = json_array_get(levels_of(theatre), (size_t)index);
    if (!campaign_is_open(theatre, level) && !campaign_is_won(theatre, level))
        return fail(asked->err, ERR_ILLEGAL, "%s is still locked.", json_text_at(level, "name"));
    return open_level(asked, index);
}

bool campaign_return(const Asked *asked)
{
    if (!check_campaign(asked) || !muster_may_leave(asked))
        return false;
    muster_open(asked, NULL);
    campaign_recall(asked->theatre, asked->turn);
    return true;
}

bool campaign_reset(const Asked *asked)
{
    Viewer seat = asked->action->seat;
    if (seat == OBSERVER)
        return fail(asked->err, ERR_FORBIDDEN, "Only a player has progress to forget.");
    if (!check_campaign(asked) ||
        !turn_keep(asked->turn, seat, path_of(asked->theatre), NULL, asked->err))
        return false;
    turn_no_step(asked->turn);
    turn_begin_event(asked->turn, EVERYONE, "reset", "went back to the start of the campaign");
    turn_end_event(asked->turn);
    campaign_recall(asked->theatre, asked->turn);
    return true;
}

/* `keys` ends with NULL. */
static void copy_keys(Buffer *out, const json_t *from, const char *const *keys)
{
    for (; *keys; keys++)
        wording_json(out, *keys, json_object_get(from, *keys));
}

static void write_levels(const Theatre *theatre, Buffer *out)
{
    static const char *const keys[] = { "name",       "about",   "summary", "terms",
                                        "difficulty", "picture", NULL };
    writer_list(out, "levels");
    for (size_t i = 0; i < json_array_size(levels_of(theatre)); i++) {
        const json_t *level = json_array_get(levels_of(theatre), i);
        bool is_won = campaign_is_won(theatre, level);
        writer_object(out, NULL);
        copy_keys(out, level, keys);
        writer_bool(out, "open", is_won || campaign_is_open(theatre, level));
        writer_bool(out, "won", is_won);
        writer_end(out);
    }
    writer_end_list(out);
}

static void write_unlocked(const Theatre *theatre, const char *list, const char *const *keys,
                           Buffer *out)
{
    const json_t *all = json_object_get(campaign_of(theatre), list);
    writer_list(out, list);
    for (size_t i = 0; i < json_array_size(all); i++) {
        const json_t *each = json_array_get(all, i);
        if (!flags_match(theatre, each, "needs"))
            continue;
        writer_object(out, NULL);
        copy_keys(out, each, keys);
        writer_bool(out, "highlight",
                    json_object_size(json_object_get(each, "highlight")) > 0 &&
                        flags_match(theatre, each, "highlight"));
        writer_end(out);
    }
    writer_end_list(out);
}

void campaign_project(const Theatre *theatre, Parts *items)
{
    if (!campaign_of(theatre))
        return;
    Buffer *out = parts_begin(items, EVERYONE, "campaign");
    copy_keys(out, campaign_of(theatre), (const char *[]){ "name", "about", "picture", NULL });
    write_levels(theatre, out);
    write_unlocked(theatre, "icons", (const char *[]){ "level", "title", "x", "y", NULL }, out);
    write_unlocked(theatre, "roads", (const char *[]){ "from", "to", NULL }, out);
    if (find_playing(theatre) >= 0)
        writer_int(out, "playing", find_playing(theatre));
    parts_end(items);
}
