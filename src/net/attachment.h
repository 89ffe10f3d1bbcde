/* Answers that a browser saves as a file. */
#pragma once

#include "net/http.h"

/* Has a browser keep the coming answer as a file, named after any line that a person typed. */
void attachment_name(HttpRequest *request, const char *title, const char *ending);
