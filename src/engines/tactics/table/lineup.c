#include "engines/tactics/table/lineup.h"

#include "engines/tactics/table/census.h"
#include "engines/tactics/table/dispatches.h"
#include "engines/tactics/table/position.h"
#include "engines/tactics/table/wording.h"

/* A turn is many orders. Nobody wants to wait for them, but whoever came to watch must keep up. */
enum { HASTE_IN_COMPANY = 30, HASTE_WHEN_WATCHED = 3 };

enum { NO_PLACE = -1 };

static int count_places(const Theatre *theatre)
{
    return theatre->scenario ? theatre->scenario->team_count : 0;
}

static int count_places_for_people(const Theatre *theatre)
{
    int count = 0;
    for (int i = 0; i < count_places(theatre); i++)
        count += !theatre->scenario->teams[theatre->scenario->order[i]].is_ai;
    return count;
}

static int place_of(const Theatre *theatre, Team team)
{
    const Scenario *scenario = theatre->scenario;
    bool is_ai = scenario->teams[team].is_ai;
    int place = is_ai ? count_places_for_people(theatre) : 0;
    for (int i = 0; i < scenario->team_count; i++) {
        if (scenario->order[i] == team)
            return place;
        place += scenario->teams[scenario->order[i]].is_ai == is_ai;
    }
    return NO_PLACE;
}

static Viewer holder_of(const Theatre *theatre, int place)
{
    bool is_held = place != NO_PLACE && theatre->lineup.holders[place];
    return is_held ? theatre->lineup.holders[place] - 1 : OBSERVER;
}

Viewer lineup_seat_of(const Theatre *theatre, Team team)
{
    return holder_of(theatre, place_of(theatre, team));
}

Teams lineup_teams_of(const Theatre *theatre, Viewer viewer)
{
    Teams teams = 0;
    for (int i = 0; viewer != OBSERVER && i < count_places(theatre); i++) {
        Team team = theatre->scenario->order[i];
        if (lineup_seat_of(theatre, team) == viewer)
            teams |= (Teams)(1 << team);
    }
    return teams;
}

Team lineup_team_of(const Theatre *theatre, Viewer viewer)
{
    Teams teams = lineup_teams_of(theatre, viewer);
    if (!teams)
        return NEUTRAL;
    const Scenario *scenario = theatre->scenario;
    const Progress *progress = &theatre->battle.progress;
    if (teams & ~progress->resigned)
        teams &= (Teams)~progress->resigned;
    int at = 0;
    while (scenario->order[at] != progress->current)
        at++;
    while (!(teams >> scenario->order[at] & 1))
        at = (at + 1) % scenario->team_count;
    return scenario->order[at];
}

Audience lineup_people(const Theatre *theatre)
{
    return theatre->lineup.seated & ~theatre->lineup.bots;
}

static bool only_bots_play(const Theatre *theatre)
{
    for (int place = 0; place < count_places(theatre); place++) {
        if (!(theatre->lineup.bots & audience_of(holder_of(theatre, place))))
            return false;
    }
    return true;
}

Team lineup_eyes_of(const Theatre *theatre, Viewer viewer)
{
    if (!theatre_has_secrets(theatre))
        return ANY_TEAM;
    /* Otherwise somebody could look at each side in turn before choosing. */
    if (theatre_is_seating(theatre))
        return NEUTRAL;
    Team team = lineup_team_of(theatre, viewer);
    return team == NEUTRAL && only_bots_play(theatre) ? ANY_TEAM : team;
}

size_t lineup_outlooks(const Theatre *theatre, Outlook outlooks[OUTLOOKS_MAX])
{
    outlooks[0] = (Outlook){ lineup_eyes_of(theatre, OBSERVER), EVERYONE };
    size_t count = 1;
    for (Audience left = lineup_people(theatre); left; left &= left - 1) {
        Viewer seat = __builtin_ctzll(left);
        Team eyes = lineup_eyes_of(theatre, seat);
        if (eyes == outlooks[0].eyes)
            continue;
        outlooks[0].audience &= ~audience_of(seat);
        outlooks[count++] = (Outlook){ eyes, audience_of(seat) };
    }
    return count;
}

/* A bit for each place. */
static unsigned vacancies(const Theatre *theatre)
{
    unsigned vacant = 0;
    for (int place = 0; place < count_places(theatre); place++)
        vacant |= theatre->lineup.holders[place] ? 0 : 1U << place;
    return vacant;
}

static void give(Theatre *theatre, int place, Viewer seat)
{
    theatre->lineup.holders[place] = (uint8_t)(seat + 1);
    theatre->lineup.for_bots &= (uint8_t) ~(1U << place);
}

static void give_all_vacant(Theatre *theatre, Viewer seat)
{
    for (unsigned vacant = vacancies(theatre); vacant; vacant &= vacant - 1)
        give(theatre, __builtin_ctz(vacant), seat);
}

static SidesOption sides_of(const Theatre *theatre)
{
    return (SidesOption)json_int_at(theatre->table, "sides");
}

static bool is_for_watching(const Theatre *theatre)
{
    return sides_of(theatre) == SIDES_BOTS ||
           (sides_of(theatre) == SIDES_AS_MAP && count_places_for_people(theatre) == 0);
}

/* Among people, it has a place that asked for it. Among bots, they sit in order of play. */
static int place_for_bot(const Theatre *theatre)
{
    unsigned vacant = vacancies(theatre);
    if (lineup_people(theatre) && vacant & theatre->lineup.for_bots)
        return __builtin_ctz(vacant & theatre->lineup.for_bots);
    for (int i = 0; i < count_places(theatre); i++) {
        int place = place_of(theatre, theatre->scenario->order[i]);
        if (vacant >> place & 1)
            return place;
    }
    return NO_PLACE;
}

static void seat_person(Theatre *theatre, Viewer seat)
{
    unsigned vacant = vacancies(theatre);
    if (is_for_watching(theatre))
        vacant &= ~(unsigned)theatre->lineup.for_bots;
    if (vacant)
        give(theatre, __builtin_ctz(vacant), seat);
    if (vacant && sides_of(theatre) == SIDES_HOT_SEAT && theatre_is_seating(theatre))
        give_all_vacant(theatre, seat);
}

static void seat_bot(Theatre *theatre, Viewer seat)
{
    int place = place_for_bot(theatre);
    if (place != NO_PLACE)
        give(theatre, place, seat);
}

static void begin_if_ready(Theatre *theatre, Turn *turn)
{
    bool begins = theatre_is_seating(theatre) && !vacancies(theatre);
    if (begins)
        theatre->lineup.begun = (int32_t)json_int_at(theatre->field, "number");
    position_store_lineup(theatre, turn);
    if (!begins || theatre->battle.progress.is_over)
        return;
    turn_begin_match(turn);
    census_begin(theatre, turn);
    if (theatre->imported)
        turn_unrate(turn, "the battle was loaded from a map");
    dispatches_tell_beginning(theatre, turn);
}

bool lineup_join(const Asked *asked)
{
    Theatre *theatre = asked->theatre;
    Viewer seat = asked->action->seat;
    theatre->lineup.seated |= 1U << seat;
    if (asked->action->is_bot) {
        theatre->lineup.bots |= 1U << seat;
        seat_bot(theatre, seat);
    } else {
        seat_person(theatre, seat);
    }
    begin_if_ready(theatre, asked->turn);
    return true;
}

/* The team waits for a friend or a bot to take it over. */
bool lineup_leave(const Asked *asked)
{
    Lineup *lineup = &asked->theatre->lineup;
    Viewer seat = asked->action->seat;
    lineup->seated &= ~(1U << seat);
    lineup->bots &= ~(1U << seat);
    for (int place = 0; place < TEAMS_MAX; place++) {
        if (lineup->holders[place] == seat + 1)
            lineup->holders[place] = 0;
    }
    position_store_lineup(asked->theatre, asked->turn);
    return true;
}

static bool holds_a_place(const Theatre *theatre, Viewer seat)
{
    return memchr(theatre->lineup.holders, seat + 1, (size_t)count_places(theatre));
}

static void seat_everybody(Theatre *theatre)
{
    Lineup *lineup = &theatre->lineup;
    memset(lineup->holders + count_places(theatre), 0, (size_t)(TEAMS_MAX - count_places(theatre)));
    unsigned computers = vacancies(theatre) & ~0U << count_places_for_people(theatre);
    lineup->for_bots = (uint8_t)(sides_of(theatre) == SIDES_BOTS     ? vacancies(theatre)
                                 : sides_of(theatre) == SIDES_AS_MAP ? computers
                                                                     : 0);
    for (Audience left = lineup_people(theatre); left; left &= left - 1) {
        if (!holds_a_place(theatre, __builtin_ctzll(left)))
            seat_person(theatre, __builtin_ctzll(left));
    }
    for (Audience left = lineup->bots; left; left &= left - 1) {
        if (!holds_a_place(theatre, __builtin_ctzll(left)))
            seat_bot(theatre, __builtin_ctzll(left));
    }
}

void lineup_take_sides(Theatre *theatre, Turn *turn, bool swaps)
{
    uint8_t *holders = theatre->lineup.holders;
    int last = count_places(theatre) - 1;
    if (swaps) {
        uint8_t first = holders[0];
        memmove(holders, holders + 1, (size_t)last);
        holders[last] = first;
    }
    seat_everybody(theatre);
    begin_if_ready(theatre, turn);
}

void lineup_resume(Theatre *theatre, Turn *turn)
{
    if (vacancies(theatre))
        seat_everybody(theatre);
    begin_if_ready(theatre, turn);
}

static bool settle(const Asked *asked, const char *text)
{
    turn_no_step(asked->turn);
    turn_begin_event(asked->turn, EVERYONE, "sides", text);
    turn_end_event(asked->turn);
    begin_if_ready(asked->theatre, asked->turn);
    return true;
}

bool lineup_side(const Asked *asked)
{
    Theatre *theatre = asked->theatre;
    Viewer seat = asked->action->seat;
    int64_t team = 0;
    if (!json_need_int(asked->body, "team", 1, TEAMS_MAX, &team, asked->err))
        return false;
    int wanted = theatre->scenario ? place_of(theatre, (Team)team) : NO_PLACE;
    if (wanted == NO_PLACE || seat == OBSERVER)
        return fail(asked->err, ERR_NOT_FOUND, "There is no such team for you to take.");
    uint8_t *holders = theatre->lineup.holders;
    uint8_t *mine = memchr(holders, seat + 1, (size_t)count_places(theatre));
    if (mine && !theatre_is_seating(theatre))
        return fail(asked->err, ERR_ILLEGAL, "Players choose sides before the battle begins.");
    if (!mine && holders[wanted])
        return fail(asked->err, ERR_CONFLICT, "Somebody is playing that team.");
    if (mine)
        *mine = holders[wanted];
    give(theatre, wanted, seat);
    return settle(asked, "changed sides");
}

static bool check_vacancy(const Asked *asked)
{
    if (!asked->action->by_host)
        return fail(asked->err, ERR_FORBIDDEN, "Only the host can do that.");
    return vacancies(asked->theatre) ||
           fail(asked->err, ERR_ILLEGAL, "No team is waiting for a player.");
}

bool lineup_play_all(const Asked *asked)
{
    if (!check_vacancy(asked))
        return false;
    if (asked->action->seat == OBSERVER)
        return fail(asked->err, ERR_FORBIDDEN, "Take a seat yourself first.");
    give_all_vacant(asked->theatre, asked->action->seat);
    return settle(asked, "took every side that was free");
}

bool lineup_start(const Asked *asked)
{
    if (!check_vacancy(asked))
        return false;
    asked->theatre->lineup.for_bots = (uint8_t)vacancies(asked->theatre);
    return settle(asked, NULL);
}

static Placing placing_of(const Theatre *theatre, Viewer seat)
{
    const Progress *progress = &theatre->battle.progress;
    Teams teams = lineup_teams_of(theatre, seat);
    Teams first = progress->winners ? progress->winners : (Teams)~progress->resigned;
    int64_t damage = 0;
    for (int team = 1; team <= TEAMS_MAX; team++)
        damage += teams >> team & 1 ? progress->stats[team].damage_done : 0;
    return (Placing){ seat, teams & first ? 1 : 2,
                      wording_whole_health(theatre->battle.mode, damage) };
}

void lineup_end_match(const Theatre *theatre, Turn *turn)
{
    Placing placings[SEATS_MAX];
    size_t count = 0;
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (holds_a_place(theatre, seat))
            placings[count++] = placing_of(theatre, seat);
    }
    turn_end_match(turn, placings, count);
}

void lineup_standing(const void *state, Standing *standing)
{
    const Theatre *theatre = theatre_of(state);
    if (!theatre->scenario)
        return;
    unsigned vacant = vacancies(theatre);
    standing->gathering = theatre_is_seating(theatre);
    standing->seats = __builtin_popcount(theatre->lineup.seated) + __builtin_popcount(vacant);
    standing->seats = standing->seats < SEATS_MAX ? standing->seats : SEATS_MAX;
    if (theatre->lineup.seated || vacant == theatre->lineup.for_bots)
        standing->bots_wanted = __builtin_popcount(vacant & theatre->lineup.for_bots);
    if (!theatre_is_playing(theatre))
        return;
    Viewer seat = lineup_seat_of(theatre, theatre->battle.progress.current);
    standing->waiting = seat == OBSERVER ? NOBODY : audience_of(seat);
    standing->bots_go_on = !only_bots_play(theatre);
    standing->bot_haste = standing->bots_go_on ? HASTE_IN_COMPANY : HASTE_WHEN_WATCHED;
}
