/* What can be asked of a game without changing it. Those named `story_` are as in an Engine. */
#pragma once

#include "engines/story/play.h"
#include "game/engine.h"

/* Works out every player's side panel, for story_project. From then on the visit only looks. */
void showing_draw_panels(Play *play);

void story_project(void *state, const char *record, Parts *items);
void story_standing(const void *state, Standing *standing);
void story_inspect(void *state, Buffer *out);
void story_inspect_member(void *state, Slice name, Buffer *out);
void story_narrate(void *state, Viewer viewer, json_t *report);
bool story_audit(void *state, Error *err);

/* Only `random`, which types for tests. */
extern const BotSupport story_bots;
