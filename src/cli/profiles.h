/* Bots that are given to --bots as files of profiles. */
#pragma once

#include "base/json.h"
#include "pack/pack.h"

/* Each of `bots` that ends in .json joins the pack as bots/NAME.json, and becomes that NAME: the
 * file's own, with a number if that is taken. */
bool profiles_adopt(json_t *bots, Pack *pack, Error *err);
