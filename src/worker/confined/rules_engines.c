#include "worker/confined/rules_engines.h"

#include "engines/tabletop/tabletop.h"

const Engine *const rules_engines[] = {
    &tabletop_engine,
    NULL,
};
