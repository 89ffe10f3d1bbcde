#include "cli/cli.h"
#include "exchange/pack_folder.h"

#define TYPES_FOLDER "types"

static const char usage[] =
    "Usage: toybox new tabletop|script|story|tactics DIR\n"
    "Starts a small working game, with a test, in the new or empty folder DIR. A game in Lua gets\n"
    "annotations in " TYPES_FOLDER "/, from which an editor offers completion and help.\n";

/* NULL, with `err` filled, when there is no such folder. */
static Pack *read_shared(const char *folder, const char *engine, Error *err)
{
    Buffer path = { 0 };
    bool found = cli_find_share(&path, err);
    buffer_printf(&path, "/%s/%s", folder, engine);
    Pack *pack = found ? pack_from_folder(engine, buffer_text(&path), "", err) : NULL;
    buffer_free(&path);
    return pack;
}

static Pack *annotations_for(const char *engine)
{
    Pack *moved = pack_new(engine);
    Buffer path = { 0 };
    Error none;
    Pack *set = read_shared("lua-types", engine, &none);
    for (size_t at = 0; set && at < set->files.count; at++) {
        const PackFile *file = &set->files.items[at];
        buffer_clear(&path);
        buffer_printf(&path, TYPES_FOLDER "/%s", file->path);
        pack_add(moved, buffer_text(&path), (Slice){ file->data, file->size });
    }
    pack_free(set);
    buffer_free(&path);
    return moved;
}

static int run(const char *engine, const char *folder)
{
    const Engine *const *known = engines;
    while (*known && strcmp((*known)->name, engine) != 0)
        known++;
    if (!*known)
        return cli_wrong_call("new", "there is no engine called '%s'", engine);
    Error err;
    Pack *game = read_shared("templates", engine, &err);
    Pack *types = annotations_for(engine);
    bool ok = game && pack_folder_write(game, types, folder, &err);
    pack_free(game);
    pack_free(types);
    if (!ok)
        return cli_bad_input(&err);
    fprintf(stderr, "Made %s. Try `toybox play %s` and `toybox test %s`.\n", folder, folder,
            folder);
    return EXIT_OK;
}

int cli_new(int argc, char **argv)
{
    static const struct option options[] = { { "help", no_argument, NULL, 'h' }, { 0 } };
    int option = cli_next_option(argc, argv, options);
    if (option != -1)
        return option == 'h' ? cli_print(slice_of(usage)) : EXIT_WRONG_CALL;
    return optind + 2 == argc ? run(argv[optind], argv[optind + 1])
                              : cli_wrong_call("new", "give an engine and a folder");
}
