/* run.lua, which draws what each viewer is shown. Every viewer has a sandbox of their own, so that
 * nothing it was given for one can reach another. */
#pragma once

#include "engines/script/inside.h"

/* Loads run.lua once, to find its mistakes. NULL, having added an error, if there are any. */
Screens *screens_new(ScriptRules *rules, Diagnostics *diagnostics);
void screens_free(Screens *screens); /* accepts NULL */

/* What one viewer's screen is drawn from, and into. */
typedef struct {
    Script *script;
    Viewer viewer;
    Buffer seen;   /* as data_write_seen gives it */
    Buffer offers; /* as moves_write_offers does */
    bool as_text;  /* for a terminal, rather than as a list of widgets */
    Buffer out;
    Fault fault;
} Drawing;

/* On false, run.lua has failed and `out` has the default screen. */
bool screens_draw(Screens *screens, Drawing *drawing);

/* False when run.lua has kept something from one drawing for the next. */
bool screens_audit(Screens *screens, Fault *fault);

/* For a function that run.lua has called: whose screen this is, and of which game. Raises while the
 * files are loading. Such a function must give nothing that the viewer may not know. */
Viewer screens_viewer(lua_State *lua, Script **script);
