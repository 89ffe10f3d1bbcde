/* What a battle counts for the playtest lab. */
#pragma once

#include "engines/tactics/table/theatre.h"

/* Counts what `theatre->told` says has happened. */
void census_take(const Theatre *theatre, Turn *turn);
