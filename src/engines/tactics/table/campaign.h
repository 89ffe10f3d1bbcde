/* A table that plays a campaign. Each person's progress, {format, flags, won}, is in the lasting
 * store under the campaign's path, and the table shows that of the first of them. */
#pragma once

#include "engines/tactics/table/theatre.h"

/* As realm_campaign gives it, or NULL. */
const json_t *campaign_of(const Theatre *theatre);

/* Brings the table's copy of the progress up to date. */
void campaign_recall(Theatre *theatre, Turn *turn);

/* Follows the end of any battle. */
void campaign_note_result(Theatre *theatre, Turn *turn);

/* Bots by themselves choose nothing, so they get the first level. */
void campaign_open_for_bots(const Asked *asked);

bool campaign_is_open(const Theatre *theatre, const json_t *level);
bool campaign_is_won(const Theatre *theatre, const json_t *level);

TacticsVerb campaign_play_level, campaign_return, campaign_reset;

void campaign_project(const Theatre *theatre, Parts *items);
