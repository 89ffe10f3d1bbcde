/* Setting up a tabletop, and finding things in what its viewers have been sent. */
#pragma once

#include "support/rulesets.h"
#include "support/scene.h"
#include "support/test.h"

/* Unshuffled, and the first piece made, so its key is p1. */
#define DECK "{'design':'deck/52','x':10,'y':20}"
#define ACE "{'design':'card/as','x':0,'y':0}"
#define DIE "{'design':'die/d20-red','x':100,'y':0}"

Scene *table_with(const char *pieces, int players);

/* Of the viewer's items that have the key `having` (and this name, unless NULL), the one that is
 * highest in its deck or hand, less `from_top`. Its key lasts for a few more calls. */
const char *find(const Scene *s, Viewer viewer, const char *having, const char *name, int from_top);
const char *named(const Scene *s, const char *name);
const char *top_card(const Scene *s);
const char *last_in_hand(const Scene *s, Viewer seat);

/* One key of an item: NULL, 0 or "" if there is none. `number` is what an observer sees. */
const json_t *field(const Scene *s, Viewer viewer, const char *key, const char *name);
int64_t number(const Scene *s, const char *key, const char *name);
const char *seen_by(const Scene *s, Viewer viewer, const char *key, const char *name);

int count_of(const Scene *s, Viewer viewer, const char *kind);

/* The viewer's share of the last action. It lasts until the next call. */
const char *last_heard(Scene *s, Viewer viewer);

void expect_at(const Scene *s, const char *key, int64_t x, int64_t y);
void expect_card_unknown(Scene *s, Viewer viewer, Viewer owner, const char *key);
