/* fuzz_replay NAME [FILE]...: runs a target on the files, or on its seeds and past findings. */
#include <stdio.h>
#include <stdlib.h>

#include "base/files.h"
#include "fuzz.h"

static const Target *target;
static size_t replayed;

/* From a copy of just its size, so that ASan sees any reading past the end. */
static void replay(Slice input)
{
    char *copy = memory_new(input.size);
    memcpy(copy, input.size ? input.data : "", input.size);
    target->run((Slice){ copy, input.size });
    free(copy);
    replayed++;
}

int main(int argc, char **argv)
{
    target = fuzz_find(argv[1]);
    if (argc == 2)
        fuzz_each_seed(target, replay);
    for (int i = 2; i < argc; i++) {
        Buffer file = { 0 };
        Error err;
        REQUIRE(files_load(argv[i], INT32_MAX, &file, &err));
        replay(buffer_slice(&file));
        buffer_free(&file);
    }
    printf("%zu inputs passed\n", replayed);
    return replayed == 0;
}
