/* What a battle counts for the playtest lab. */
#pragma once

#include "engines/tactics/table/theatre.h"

/* Counts the price of the units that a match begins with, as if they had been bought. */
void census_begin(const Theatre *theatre, Turn *turn);

/* Counts what `theatre->told` says has happened. */
void census_take(const Theatre *theatre, Turn *turn);
