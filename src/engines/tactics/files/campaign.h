/* A campaign.json. */
#pragma once

#include "engines/tactics/files/tree.h"

/* As realm_campaign describes it, or NULL when the file cannot be parsed. */
json_t *campaign_read(Tree *tree, const char *path);
