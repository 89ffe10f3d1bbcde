/* The menus that meta files make. */
#pragma once

#include "engines/tactics/files/tree.h"

/* As realm_menu describes it. `campaigns` holds each one that can be read, by path. */
json_t *menu_build(Tree *tree, const json_t *campaigns);

/* The plain text of the first message that a folder's meta lists, or NULL. */
const char *menu_message(Tree *tree, const char *folder);
