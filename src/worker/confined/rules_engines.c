#include "worker/confined/rules_engines.h"

#include "engines/script/script.h"
#include "engines/story/story.h"
#include "engines/tabletop/tabletop.h"
#include "engines/tactics/tactics.h"

const Engine *const rules_engines[] = {
    &tabletop_engine, &script_engine, &story_engine, &tactics_engine, NULL,
};
