/* Making one loosely written value into what its schema asks for. */
#pragma once

#include "engines/tactics/files/shelf.h"

/* The schema's `type`, or the first of several. */
const char *scalar_type(Schema schema);

/* A new reference; or NULL when `written` stands for nothing, or has been reported as of no use. */
json_t *scalar_read(Shelf *shelf, Schema schema, json_t *written, const Spot *spot);
