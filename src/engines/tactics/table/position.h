/* A battle and its lineup as records. Types go by name, so that they outlive changes to the pack.
 */
#pragma once

#include "engines/tactics/table/theatre.h"

/* Makes `theatre->next` the battle, and stores it with `theatre->course`. What the battle was is
 * left in `next`. */
void position_advance(Theatre *theatre, Turn *turn);

/* Removes the battle's records, so that the next to advance to is stored whole. */
void position_clear(Theatre *theatre, Turn *turn);

/* Fills the battle on the theatre's ground. */
bool position_read(Theatre *theatre, Error *err);

/* The same, but it is left to be mended. `heirs` is as below. */
bool position_gather(Theatre *theatre, const json_t *heirs, Error *err);

void position_store_lineup(Theatre *theatre, Turn *turn);
bool position_read_lineup(Theatre *theatre, Error *err);

/* `name` may be NULL. So may `heirs`, which has the new names of renamed types; with it, a type
 * that has gone is NO_TYPE rather than an error. */
bool position_read_type(const Mode *mode, const json_t *heirs, const json_t *name, TypeId *type,
                        Error *err);
