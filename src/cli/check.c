#include "cli/cli.h"
#include "cli/finding.h"
#include "exchange/pack_pictures.h"
#include "host/packs/pack_trial.h"

static const char usage[] =
    "Usage: toybox check [--json] PATH\n"
    "Checks every game beneath the folder PATH, the zip PATH, or the game that the file PATH\n"
    "belongs to, with its pictures, and runs each one's set-up once.\n\n"
    "  --json   Prints "
    "{\"errors\":[{\"file\",\"line\",\"column\",\"message\"}],\"warnings\":[…]}\n";

typedef struct {
    const Catalog *catalog;
    Diagnostics found; /* with paths from where the command was run */
} Checking;

static void check_pack(void *context, const char *path, Pack *pack)
{
    Checking *checking = context;
    Diagnostics found = { 0 };
    Pack *pictures = pack_pictures_take(pack);
    pack_trial_run(checking->catalog, &checking->catalog->limits, pack, pictures, &found);
    diagnostics_move(&checking->found, &found, path);
    pack_free(pictures);
    pack_free(pack);
}

static int print_json(const Diagnostics *diagnostics)
{
    json_t *report = json_pack("{so so}", "errors", diagnostics_list(diagnostics, false, SIZE_MAX),
                               "warnings", diagnostics_list(diagnostics, true, SIZE_MAX));
    Buffer text = { 0 };
    json_write(&text, report);
    buffer_add_char(&text, '\n');
    int status = cli_print(buffer_slice(&text));
    buffer_free(&text);
    json_decref(report);
    return status;
}

static int run(const char *path, bool json)
{
    Error err;
    Catalog *catalog = cli_open_catalog(&err);
    if (!catalog)
        return cli_bad_input(&err);

    Checking checking = { .catalog = catalog };
    finding_visit(path, check_pack, &checking, &checking.found);
    diagnostics_print(&checking.found, stderr);
    int status = json ? print_json(&checking.found) : EXIT_OK;
    if (diagnostics_count_errors(&checking.found) > 0)
        status = EXIT_BAD_INPUT;
    diagnostics_free(&checking.found);
    catalog_free(catalog);
    return status;
}

int cli_check(int argc, char **argv)
{
    static const struct option options[] = {
        { "json", no_argument, NULL, 'j' },
        { "help", no_argument, NULL, 'h' },
        { 0 },
    };
    bool json = false;
    for (int option; (option = cli_next_option(argc, argv, options)) != -1;) {
        if (option != 'j')
            return option == 'h' ? cli_print(slice_of(usage)) : EXIT_WRONG_CALL;
        json = true;
    }
    return optind + 1 == argc ? run(argv[optind], json) : cli_wrong_call("check", "give one path");
}
