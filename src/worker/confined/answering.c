#include "worker/confined/answering.h"

#include <stdio.h>
#include <unistd.h>

#include "base/files.h"
#include "base/frames.h"

static bool work(Confinement confinement, AnsweringJob *job, Buffer *answer, Error *err)
{
    static Buffer input;
    if (!confine(confinement))
        return fail(err, ERR_FAULT,
                    "The server cannot read files safely: its system does not allow seccomp.");
    if (!files_read(STDIN_FILENO, &input))
        return fail(err, ERR_FAULT, "The file did not reach the worker.");
    buffer_text(&input);
    return job(buffer_slice(&input), answer, err);
}

void answering_run(Confinement confinement, AnsweringJob *job)
{
    Buffer answer = { 0 };
    Error err;
    frames_add_number(&answer, ERR_NONE);
    if (!work(confinement, job, &answer, &err)) {
        buffer_clear(&answer);
        frames_add_number(&answer, err.code);
        frames_add(&answer, slice_of(err.message));
    }
    /* The libraries' own tidying up takes time, and wants files. */
    _exit(files_write(STDOUT_FILENO, buffer_slice(&answer)) ? 0 : 1);
}

int answering_explain(int argc, char **argv, const char *about)
{
    fprintf(stderr, "%s %s for toybox, which runs it when it is needed.\n", argv[0], about);
    return argc == 2 && strcmp(argv[1], "--help") == 0 ? 0 : 2;
}
