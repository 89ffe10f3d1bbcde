#include "base/writer.h"
#include "engines/tactics/battle/money.h"
#include "engines/tactics/table/commands.h"
#include "engines/tactics/table/depict.h"
#include "engines/tactics/table/lineup.h"
#include "engines/tactics/table/wording.h"

bool depict_shows_accounts(const Battle *known, Team eyes, Team team)
{
    return eyes == ANY_TEAM ||
           (eyes != NEUTRAL && battle_relation(known, eyes, team) == RELATION_FRIENDLY);
}

static void write_accounts(Buffer *out, const Battle *known, Team team)
{
    const Stats *stats = &known->progress.stats[team];
    Money income = money_income(known, team, NO_SLOT);
    wording_money(out, "pool", known->mode, &known->progress.pools[team]);
    wording_money(out, "income", known->mode, &income);
    writer_object(out, "stats");
    writer_int(out, "purchased", stats->purchased);
    writer_int(out, "lost", stats->lost);
    writer_int(out, "captures", stats->captures);
    wording_health(out, "damageDone", known->mode, stats->damage_done);
    wording_health(out, "damageTaken", known->mode, stats->damage_taken);
    wording_money(out, "earned", known->mode, &stats->earned);
    writer_end(out);
}

static void write_team(Buffer *out, const Theatre *theatre, const Battle *known, Team team)
{
    const TeamPlan *plan = &known->scenario->teams[team];
    Viewer seat = lineup_seat_of(theatre, team);
    writer_int(out, "team", team);
    writer_text(out, "name", wording_team(known->scenario, team));
    wording_teams(out, "allies", (Teams)(plan->allies | 1 << team));
    if (seat == OBSERVER)
        writer_raw(out, "seat", slice_of("null"));
    else
        writer_int(out, "seat", seat);
    writer_bool(out, "ai", plan->is_ai);
    writer_flag(out, "resigned", known->progress.resigned >> team & 1);
}

/* Of the last trigger in the map's list that has started any. */
static const json_t *music_of(const Battle *known)
{
    const json_t *music = NULL;
    for (int i = 0; i < (int)known->scenario->trigger_count; i++) {
        const Trigger *trigger = &known->scenario->triggers[i];
        for (size_t d = 0; bit_at(known->progress.fired, i) && d < trigger->deed_count; d++) {
            const Deed *deed = &trigger->deeds[d];
            if (deed->kind == DO_AUDIO &&
                (json_bool_at(deed->shown, "loop") || json_bool_at(deed->shown, "stopOthers")))
                music = deed->shown;
        }
    }
    return music;
}

void depict_standing(const Theatre *theatre, const Battle *known, Team eyes, Audience audience,
                     Parts *items)
{
    const Progress *progress = &known->progress;
    Buffer *out = parts_begin(items, audience, "battle");
    writer_text(out, "phase",
                theatre_is_playing(theatre) ? "playing"
                : progress->is_over         ? "over"
                                            : "seating");
    writer_int(out, "turn", progress->turn);
    writer_int(out, "current", progress->current);
    writer_list(out, "teams");
    for (int i = 0; i < known->scenario->team_count; i++) {
        Team team = known->scenario->order[i];
        writer_object(out, NULL);
        write_team(out, theatre, known, team);
        if (depict_shows_accounts(known, eyes, team))
            write_accounts(out, known, team);
        writer_end(out);
    }
    writer_end_list(out);
    if (progress->is_over)
        wording_teams(out, "winners", progress->winners);
    writer_flag(out, "fresh", !theatre->course.has_orders);
    writer_flag(out, "listens", commands_want_cursor(known));
    wording_json(out, "music", music_of(known));
    parts_end(items);
}

void depict_seats(const Theatre *theatre, Parts *items)
{
    for (Audience left = lineup_people(theatre); left; left &= left - 1) {
        Viewer seat = __builtin_ctzll(left);
        Teams teams = lineup_teams_of(theatre, seat);
        if (!teams)
            continue;
        bool is_mine = theatre_is_playing(theatre) && teams >> theatre->battle.progress.current & 1;
        Buffer *out = parts_begin(items, audience_of(seat), "you");
        writer_int(out, "team", lineup_team_of(theatre, seat));
        wording_teams(out, "teams", teams);
        writer_bool(out, "myTurn", is_mine);
        writer_bool(out, "canUndo", is_mine && theatre->course.undoable > 0);
        parts_end(items);
    }
}
