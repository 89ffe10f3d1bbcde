#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/cli.h"
#include "exchange/pack_open.h"
#include "exchange/pack_pictures.h"
#include "host/pack_trial.h"

static const char usage[] =
    "Usage: toybox check [--json] PATH\n"
    "Checks every game beneath the folder PATH, the zip PATH, or the game that the file PATH\n"
    "belongs to, with its pictures, and runs each one's set-up once.\n\n"
    "  --json   Prints {\"errors\":[{\"file\",\"line\",\"column\",\"message\"}],\"warnings\":[]}\n";

typedef struct {
    const Catalog *catalog;
    Diagnostics errors; /* with paths from where the command was run */
    int games;
} Checking;

/* A zip in a tree may be anything, and is passed over unless it is a pack or cannot be read. */
static void check_game(Checking *checking, const char *path, bool may_be_other)
{
    Error err;
    Pack *pack = pack_open("game", path, &err);
    if (!pack && may_be_other && err.code == ERR_NOT_FOUND)
        return;
    checking->games++;
    if (!pack) {
        diagnostics_add(&checking->errors, path, 1, 1, err.message);
        return;
    }
    Diagnostics found = { 0 };
    Limits limits = limits_standard();
    Pack *pictures = pack_pictures_take(pack);
    pack_trial_run(checking->catalog, &limits, pack, pictures, &found);
    diagnostics_move(&checking->errors, &found, path);
    pack_free(pictures);
    pack_free(pack);
}

static bool holds_game(const char *folder)
{
    Buffer manifest = { 0 };
    buffer_printf(&manifest, "%s/" MANIFEST, folder);
    bool found = access(buffer_text(&manifest), F_OK) == 0;
    buffer_free(&manifest);
    return found;
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void check_tree(Checking *checking, char *root)
{
    FTS *tree = fts_open((char *[]){ root, NULL }, FTS_LOGICAL | FTS_NOCHDIR, by_name);
    if (!tree)
        return;
    for (FTSENT *entry; (entry = fts_read(tree));) {
        bool hidden = entry->fts_level > 0 && entry->fts_name[0] == '.';
        if (entry->fts_info == FTS_F && !hidden && pack_has_zip_name(entry->fts_name))
            check_game(checking, entry->fts_path, true);
        if (entry->fts_info != FTS_D)
            continue;
        bool game = !hidden && holds_game(entry->fts_path);
        if (game)
            check_game(checking, entry->fts_path, false);
        if (game || hidden)
            fts_set(tree, entry, FTS_SKIP);
    }
    fts_close(tree);
}

static void check_game_around(Checking *checking, const char *file)
{
    char *folder = realpath(file, NULL);
    for (char *slash; folder && checking->games == 0 && (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        if (holds_game(folder))
            check_game(checking, folder, false);
    }
    free(folder);
}

static bool check_path(Checking *checking, char *path, Error *err)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return fail(err, ERR_NOT_FOUND, "cannot read %s: %s", path, strerror(errno));
    if (S_ISDIR(facts.st_mode))
        check_tree(checking, path);
    else if (pack_has_zip_name(path))
        check_game(checking, path, true);
    if (!S_ISDIR(facts.st_mode) && checking->games == 0)
        check_game_around(checking, path);
    return checking->games > 0 ||
           fail(err, ERR_NOT_FOUND,
                "there is no game at %s: a game is a folder or a zip with a " MANIFEST, path);
}

static int print_json(const Diagnostics *diagnostics)
{
    json_t *errors = json_array();
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *found = &diagnostics->items[i];
        text_repair(found->file);
        json_array_append_new(errors,
                              json_pack("{ss si si ss}", "file", found->file, "line", found->line,
                                        "column", found->column, "message", found->error.message));
    }
    json_t *report = json_pack("{so s[]}", "errors", errors, "warnings");
    Buffer text = { 0 };
    json_write(&text, report);
    buffer_add_char(&text, '\n');
    int status = cli_print(buffer_slice(&text));
    buffer_free(&text);
    json_decref(report);
    return status;
}

static int run(char *path, bool json)
{
    Error err;
    Catalog *catalog = cli_open_catalog(&err);
    if (!catalog)
        return cli_bad_input(&err);

    Checking checking = { .catalog = catalog };
    if (!check_path(&checking, path, &err))
        diagnostics_add(&checking.errors, path, 1, 1, err.message);
    diagnostics_print(&checking.errors, stderr);
    int status = json ? print_json(&checking.errors) : EXIT_OK;
    if (checking.errors.count > 0)
        status = EXIT_BAD_INPUT;
    diagnostics_free(&checking.errors);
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
