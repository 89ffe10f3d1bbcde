/* A worker's side of worker/asking.h. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "worker/confined/confine.h"

/* Appends its result to `answer`. It need free nothing: the process is about to end. */
typedef bool AnsweringJob(Slice input, Buffer *answer, Error *err);

/* Confines the process, gives the job all of standard input, writes the answer and ends. */
_Noreturn void answering_run(Confinement confinement, AnsweringJob *job);

/* What `main` returns when somebody runs a worker by hand. `about` follows the program's name. */
int answering_explain(int argc, char **argv, const char *about);
