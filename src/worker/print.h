/* The server's side of toybox-print. These block, so they are not for the event loop. */
#pragma once

#include "print/layout.h"
#include "worker/press.h"

/* Fills the empty `pdf`. The title goes at the foot of each page. */
bool print_pdf(const Press *press, const Layout *layout, const char *title, Buffer *pdf,
               Error *err);

/* Fills the empty `zip` with the stock's cards for Tabletop Simulator, as simulator_make says. */
bool print_sheets(const Press *press, const Stock *stock, const char *name, const char *location,
                  Buffer *zip, Error *err);
