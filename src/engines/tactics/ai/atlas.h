/* Distances over the terrain, as if nothing that moves were there. Each answer is kept under a key
 * made of all that it depends on, so that remembering never changes one. */
#pragma once

#include "engines/tactics/ai/lore.h"
#include "engines/tactics/battle/battle.h"

enum { FAR = UINT16_MAX, AS_THE_CROW_FLIES = NO_TYPE };

/* For each square, the cost from it to the nearest source, or FAR. */
typedef const uint16_t *Field;

typedef struct Atlas Atlas;

/* Borrows both. */
Atlas *atlas_new(const Ground *ground, const Lore *lore);
void atlas_free(Atlas *atlas);

/* Says which battle the next questions are about. `layout` stands for where its immobile entities
 * are, since they are terrain too. */
void atlas_attend(Atlas *atlas, const Battle *battle, uint64_t layout);

/* For each square, what it costs that type to enter. */
const uint8_t *atlas_costs(Atlas *atlas, TypeId mover);

/* Sources are gathered, each with a head start against it, and atlas_field then takes them all. */
void atlas_add(Atlas *atlas, Square source, int handicap);
void atlas_add_beside(Atlas *atlas, Square centre);

/* NULL when there were no sources. It lasts until the next is asked for. */
Field atlas_field(Atlas *atlas, TypeId mover);

/* The field of the same sources as the last, for another way of moving. */
Field atlas_field_again(Atlas *atlas, TypeId mover);

/* A bit for each square that such an entity could hit in a turn from `from`. It lasts until the
 * next is asked for. */
const uint8_t *atlas_menace(Atlas *atlas, TypeId type, Square from);
