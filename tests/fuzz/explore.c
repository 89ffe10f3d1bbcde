/* libFuzzer's way into the target that FUZZ_TARGET names. It writes the seeds into the folder
 * FUZZ_SEEDS, and stops after FUZZ_SECONDS. Time is the processor's, so load changes nothing. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/files.h"
#include "base/text.h"
#include "fuzz.h"
#include "mutation.h"

enum {
    INPUT_SECONDS_MAX = 5,
    SECONDS_BETWEEN_CHECKS = 10,

    /* A worker that does one job frees little, so its target ends early, to be started again. */
    HELD_BYTES_MAX = 400 << 20,
};

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const char *data, size_t size);
size_t LLVMFuzzerCustomMutator(char *data, size_t size, size_t size_max, unsigned seed);
size_t LLVMFuzzerMutate(char *data, size_t size, size_t size_max);
size_t allocated_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes");
int report_leaks(void) __asm__("__lsan_do_recoverable_leak_check");

static const Target *target;
static int64_t seconds_allowed = INT64_MAX;

static double seconds_used(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void write_seed(Slice seed)
{
    static int count;
    Buffer path = { 0 };
    Error err;
    buffer_printf(&path, "%s/%d", getenv("FUZZ_SEEDS"), ++count);
    REQUIRE(files_save(buffer_text(&path), seed, &err));
    buffer_free(&path);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    const char *seconds = getenv("FUZZ_SECONDS");
    REQUIRE(!seconds || text_to_int(seconds, &seconds_allowed));
    target = fuzz_find(getenv("FUZZ_TARGET"));
    if (getenv("FUZZ_SEEDS"))
        fuzz_each_seed(target, write_seed);
    return 0;
}

/* libFuzzer's own search for leaks would follow every input that leaves something in memory. */
static void check_now_and_then(double now)
{
    static double checked;
    bool is_over = now >= (double)seconds_allowed;
    if (!is_over && now - checked < SECONDS_BETWEEN_CHECKS)
        return;
    checked = now;
    REQUIRE(!report_leaks());
    if (is_over || allocated_bytes() > HELD_BYTES_MAX)
        raise(SIGUSR1); /* libFuzzer prints its figures and ends */
}

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    double start = seconds_used();
    target->run((Slice){ data, size });
    double end = seconds_used();
    REQUIRE(end - start < INPUT_SECONDS_MAX);
    check_now_and_then(end);
    return 0;
}

size_t LLVMFuzzerCustomMutator(char *data, size_t size, size_t size_max, unsigned seed)
{
    Buffer changed = { 0 };
    bool by_value = target->has_json && seed % 4 != 0 &&
                    mutate_json((Slice){ data, size }, seed, LLVMFuzzerMutate, &changed) &&
                    changed.size > 0 && changed.size <= size_max;
    if (by_value)
        memcpy(data, changed.data, changed.size);
    size = by_value ? changed.size : LLVMFuzzerMutate(data, size, size_max);
    buffer_free(&changed);
    return size;
}
