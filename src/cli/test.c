#include <stdlib.h>

#include "base/text.h"
#include "cli/finding.h"
#include "cli/opening.h"
#include "cli/wrapping.h"
#include "trial/test_file.h"
#include "trial/test_run.h"
#include "worker/rules.h"

static const char usage[] =
    "Usage: toybox test PATH\n"
    "Runs the tests (files ending in " TEST_ENDING
    ") of every game beneath the folder PATH, of the\n"
    "zip PATH, or of the game that the file PATH belongs to. If PATH is a test, runs only that.\n";

typedef struct {
    const Catalog *catalog;
    char *only; /* the real path of the one test to run, or NULL */
    int passed;
    int failed;
} Testing;

static bool is_wanted(const Testing *testing, const char *folder, const char *file)
{
    if (!testing->only || !text_ends_with(file, TEST_ENDING))
        return text_ends_with(file, TEST_ENDING);
    Buffer path = { 0 };
    buffer_printf(&path, "%s/%s", folder, file);
    char *real = realpath(buffer_text(&path), NULL);
    bool wanted = real && strcmp(real, testing->only) == 0;
    free(real);
    buffer_free(&path);
    return wanted;
}

static void print_failure(Diagnostics *found, const char *folder, Buffer *seen)
{
    Diagnostics placed = { 0 };
    diagnostics_move(&placed, found, folder);
    diagnostics_print(&placed, stderr);
    diagnostics_free(&placed);
    Buffer plain = { 0 };
    wrapping_add(&plain, buffer_text(seen), 0);
    char *rest = NULL;
    for (char *line = strtok_r((char *)buffer_text(&plain), "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest))
        fprintf(stderr, "  | %s\n", line);
    buffer_free(&plain);
}

static Runner *new_runner(const Ruleset *ruleset)
{
    return rules_runner_blocking(ruleset, ruleset->limits);
}

static void run_test(Testing *testing, const Ruleset *ruleset, const char *folder,
                     const PackFile *file)
{
    Diagnostics found = { 0 };
    Buffer seen = { 0 };
    if (test_run(ruleset, new_runner, file, &found, &seen)) {
        testing->passed++;
    } else {
        testing->failed++;
        print_failure(&found, folder, &seen);
    }
    buffer_free(&seen);
}

static void test_pack(void *context, const char *path, Pack *pack)
{
    Testing *testing = context;
    Ruleset *ruleset = opening_compile(testing->catalog, pack, path);
    testing->failed += !ruleset;
    for (size_t i = 0; ruleset && i < ruleset->pack->files.count; i++) {
        const PackFile *file = &ruleset->pack->files.items[i];
        if (is_wanted(testing, path, file->path))
            run_test(testing, ruleset, path, file);
    }
    ruleset_free(ruleset);
}

static int run(const char *path)
{
    Error err;
    Catalog *catalog = cli_open_catalog(&err);
    if (!catalog)
        return cli_bad_input(&err);
    Testing testing = { catalog, text_ends_with(path, TEST_ENDING) ? realpath(path, NULL) : NULL };
    Diagnostics problems = { 0 };
    finding_visit(path, test_pack, &testing, &problems);
    diagnostics_print(&problems, stderr);
    testing.failed += (int)diagnostics_count_errors(&problems);
    diagnostics_free(&problems);
    free(testing.only);
    catalog_free(catalog);

    char summary[64];
    snprintf(summary, sizeof summary, "%d passed, %d failed\n", testing.passed, testing.failed);
    int status = cli_print(slice_of(summary));
    return testing.failed > 0 ? EXIT_BAD_INPUT : status;
}

int cli_test(int argc, char **argv)
{
    static const struct option options[] = { { "help", no_argument, NULL, 'h' }, { 0 } };
    int option = cli_next_option(argc, argv, options);
    if (option != -1)
        return option == 'h' ? cli_print(slice_of(usage)) : EXIT_WRONG_CALL;
    return optind + 1 == argc ? run(argv[optind]) : cli_wrong_call("test", "give one path");
}
