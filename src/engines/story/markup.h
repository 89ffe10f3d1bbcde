/* Turns a message, in the markup of docs/stories.md, into what one reader gets. */
#pragma once

#include "engines/story/play.h"

typedef struct {
    lua_State *lua;
    int first_table;  /* from here to the top of the stack are the tables that give names values */
    Entity *reader;   /* may be NULL */
    char unknown[64]; /* set to the first thing in braces that means nothing */
} Telling;

/* Does not raise. `text` is valid UTF-8. */
void markup_write(Telling *telling, const char *text, Page *page);
