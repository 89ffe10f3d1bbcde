/* Who plays which team, whose eyes each viewer has, and the match that they make. */
#pragma once

#include "engines/tactics/table/theatre.h"

/* OBSERVER when the team has no seat. */
Viewer lineup_seat_of(const Theatre *theatre, Team team);
Teams lineup_teams_of(const Theatre *theatre, Viewer viewer);

/* The team that a seat is playing now or will play next; NEUTRAL when it has none. */
Team lineup_team_of(const Theatre *theatre, Viewer viewer);

/* As whom the viewer sees: a team, NEUTRAL for what everybody knows, or ANY_TEAM for all. */
Team lineup_eyes_of(const Theatre *theatre, Viewer viewer);

typedef struct {
    Team eyes;
    Audience audience;
} Outlook;

enum { OUTLOOKS_MAX = TEAMS_MAX + 1 };

/* Divides all viewers by their eyes, and returns into how many. A bot needs no view, so its seat
 * goes with the observers. */
size_t lineup_outlooks(const Theatre *theatre, Outlook outlooks[OUTLOOKS_MAX]);

/* The seats that people are in. */
Audience lineup_people(const Theatre *theatre);

TacticsVerb lineup_join, lineup_leave, lineup_side, lineup_play_all, lineup_start;

/* Follows opening a battle. With `swaps`, everybody moves on one team. */
void lineup_take_sides(Theatre *theatre, Turn *turn, bool swaps);

/* Follows an undo or a load, which may have brought a battle with other teams. */
void lineup_resume(Theatre *theatre, Turn *turn);

void lineup_end_match(const Theatre *theatre, Turn *turn);

void lineup_standing(const void *state, Standing *standing); /* the engine's */
