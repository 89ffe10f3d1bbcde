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
    "zip PATH, or of the game that the file PATH belongs to. If PATH is a test, runs only that.\n"
    "The test scripts inside a tactics game's maps are run too.\n";

typedef struct {
    const Catalog *catalog;
    char *only; /* the real path of the one test to run, or NULL */
    int passed;
    int failed;
    int skipped; /* those that proved nothing */
} Testing;

static bool is_wanted(const Testing *testing, const char *folder, const char *file)
{
    if (!testing->only)
        return true;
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

static Runner *new_runner(void *context, const Ruleset *ruleset)
{
    return rules_runner_blocking(ruleset, ruleset->limits);
}

static void run_test(Testing *testing, const Ruleset *ruleset, const char *folder,
                     const PackFile *file)
{
    Diagnostics found = { 0 };
    Buffer seen = { 0 };
    if (test_run(ruleset, &(TestPlan){ new_runner }, file, &found, &seen)) {
        testing->passed++;
    } else {
        testing->failed++;
        print_failure(&found, folder, &seen);
    }
    buffer_free(&seen);
}

static void print_own_test(const char *folder, const json_t *test, const char *verdict)
{
    Buffer line = { 0 };
    buffer_printf(&line, "%s/%s: %s; %lld checks passed", folder, json_text_at(test, "file"),
                  verdict, (long long)json_int_at(test, "checks"));
    const char *reason = NULL;
    const json_t *steps = NULL;
    json_object_foreach(json_object_get(test, "skipped"), reason, steps) {
        buffer_printf(&line, "; %lld skipped for %s", json_integer_value(steps), reason);
    }
    if (json_object_get(test, "failure"))
        buffer_printf(&line, "\n  %s", json_text_at(test, "failure"));
    fprintf(stderr, "%s\n", buffer_text(&line));
    buffer_free(&line);
}

static void count_own_test(Testing *testing, const char *folder, const json_t *test)
{
    if (json_object_get(test, "failure")) {
        testing->failed++;
        print_own_test(folder, test, "failed");
    } else if (json_int_at(test, "checks") == 0 || json_bool_at(test, "inconclusive")) {
        testing->skipped++;
        print_own_test(folder, test, "skipped");
    } else {
        testing->passed++;
        print_own_test(folder, test, "passed");
    }
}

static void run_own_tests(Testing *testing, const Ruleset *ruleset, const char *folder)
{
    Error err;
    json_t *tests = rules_run_own_tests(ruleset, ruleset->limits, &err);
    if (!tests) {
        testing->failed++;
        fprintf(stderr, "%s: %s\n", folder, err.message);
    }
    for (size_t i = 0; i < json_array_size(tests); i++)
        if (is_wanted(testing, folder, json_text_at(json_array_get(tests, i), "file")))
            count_own_test(testing, folder, json_array_get(tests, i));
    json_decref(tests);
}

/* A map can have a test inside it, but the manifest stands for its whole game. */
static bool names_one_test(const char *path)
{
    return text_ends_with(path, TEST_ENDING) ||
           (text_ends_with(path, ".json") && !text_ends_with(path, MANIFEST));
}

static void test_pack(void *context, const char *path, Pack *pack)
{
    Testing *testing = context;
    Ruleset *ruleset = opening_compile(testing->catalog, pack, path);
    testing->failed += !ruleset;
    for (size_t i = 0; ruleset && i < ruleset->pack->files.count; i++) {
        const PackFile *file = &ruleset->pack->files.items[i];
        if (text_ends_with(file->path, TEST_ENDING) && is_wanted(testing, path, file->path))
            run_test(testing, ruleset, path, file);
    }
    if (ruleset)
        run_own_tests(testing, ruleset, path);
    ruleset_free(ruleset);
}

static int run(const char *path)
{
    Error err;
    Catalog *catalog = cli_open_catalog(&err);
    if (!catalog)
        return cli_bad_input(&err);
    Testing testing = { catalog, names_one_test(path) ? realpath(path, NULL) : NULL };
    Diagnostics problems = { 0 };
    finding_visit(path, test_pack, &testing, &problems);
    diagnostics_print(&problems, stderr);
    testing.failed += (int)diagnostics_count_errors(&problems);
    diagnostics_free(&problems);
    free(testing.only);
    catalog_free(catalog);

    if (testing.skipped > 0)
        fprintf(stderr, "%d skipped, having proved nothing of the rules\n", testing.skipped);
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
