/* The globals that are written in C. Each function may raise. */
#pragma once

#include "engines/script/inside.h"

/* library_game.c. Without `changing`, as in run.lua, it has only what reads the game. */
void library_open_game(lua_State *lua, bool changing);

/* library_dice.c */
void library_open_dice(lua_State *lua);

/* library_table.c: messages, timers and the store. */
void library_open_table(lua_State *lua);

/* library_lab.c */
void library_open_lab(lua_State *lua);

/* Copies the name of a phase or a timer. */
void library_check_word(lua_State *lua, int index, const char *what, char word[WORD_SIZE]);
