#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "cli/cli.h"
#include "exchange/pack_folder.h"
#include "exchange/pack_open.h"
#include "exchange/pack_pictures.h"
#include "host/import/import.h"

/* A pack's names hide nothing from whoever has the pack, so one file always gives the same ones. */
#define NAMING_SECRET "the pictures of an imported pack"

static const char usage[] =
    "Usage: toybox import FILE --out DIR [--offline] [--allow-private] [--json]\n"
    "Makes a pack of a picture, a PDF, a card list, a Tabletop Simulator save, a Universal VTT "
    "map\n"
    "or a zip pack.\n\n"
    "  --out DIR         The folder to make. One that has anything in it is never touched\n"
    "  --offline         Fetches nothing, and draws a labelled placeholder for each picture\n"
    "  --allow-private   Fetches from private and loopback addresses too\n"
    "  --json            Prints "
    "{\"cards\",\"dice\",\"skipped\":[{\"name\",\"reason\"}],\"warnings\",\n"
    "                    "
    "\"pictures\":[{\"file\",\"width\",\"height\"}],\"grid\":{\"columns\",\"rows\"}}\n";

typedef struct {
    const char *file;
    const char *out;
    bool offline;
    bool allow_private;
    bool json;
} Options;

/* A terminal keeps it on one line. A log gets a line for each tenth. */
static void show_progress(ImportProgress progress)
{
    static ImportProgress last;
    if (progress.total == 0 || (progress.doing == last.doing && progress.done == last.done))
        return;
    bool is_terminal = isatty(STDERR_FILENO);
    bool is_new_tenth = progress.doing != last.doing ||
                        progress.done * 10 / progress.total != last.done * 10 / progress.total;
    if (is_terminal || is_new_tenth)
        fprintf(stderr, is_terminal ? "\033[K%s: %zu of %zu\r" : "%s: %zu of %zu\n", progress.doing,
                progress.done, progress.total);
    last = progress;
}

static void show_cards(void *context, size_t done, size_t total)
{
    show_progress((ImportProgress){ "Drawing cards", done, total });
}

/* A card list may name pictures that lie beside it or beneath it, and no others. */
static bool read_beside(void *context, const char *name, Buffer *bytes)
{
    const char *file = ((const Options *)context)->file;
    const char *slash = strrchr(file, '/');
    Buffer path = { 0 };
    Error err;
    buffer_printf(&path, "%.*s%s", slash ? (int)(slash + 1 - file) : 0, file, name);
    bool ok = pack_path_is_safe(name) &&
              files_load(buffer_text(&path), limits_standard().picture_bytes, bytes, &err);
    buffer_free(&path);
    return ok;
}

/* Each picture once, and none of the tiles that a board is also cut into. */
static json_t *list_pictures(const Import *import)
{
    PictureUses uses = { 0 };
    json_t *seen = json_object();
    json_t *list = json_array();
    pack_pictures_find_uses(import->set_up, &uses);
    for (size_t i = 0; i < uses.count; i++) {
        const PackFile *file =
            pack_picture(import->pictures, json_string_value(uses.items[i].address));
        if (!file || uses.items[i].is_tile || json_object_get(seen, file->path))
            continue;
        uint32_t width = 0;
        uint32_t height = 0;
        pack_pictures_measure((Slice){ file->data, file->size }, &width, &height);
        json_array_append_new(list, json_pack("{ss sI sI}", "file", file->path, "width",
                                              (json_int_t)width, "height", (json_int_t)height));
        json_object_set_new(seen, file->path, json_true());
    }
    json_decref(seen);
    free(uses.items);
    return list;
}

/* Equal lines are told once, with their number. */
static void tell_skipped(const json_t *skipped)
{
    json_t *counts = json_object();
    Buffer line = { 0 };
    for (size_t i = 0; i < json_array_size(skipped); i++) {
        const json_t *entry = json_array_get(skipped, i);
        buffer_clear(&line);
        buffer_printf(&line, "%s: %s", json_text_at(entry, "name"), json_text_at(entry, "reason"));
        const char *text = buffer_text(&line);
        json_object_set_new(counts, text, json_integer(json_int_at(counts, text) + 1));
    }
    const char *text = NULL;
    json_t *count = NULL;
    json_object_foreach(counts, text, count) {
        fprintf(stderr, "skipped: %lld × %s\n", json_integer_value(count), text);
    }
    buffer_free(&line);
    json_decref(counts);
}

static int report(const Import *import, const Options *options)
{
    json_t *made = import->report;
    const json_t *warnings = json_object_get(made, "warnings");
    json_object_set_new(made, "pictures", list_pictures(import));
    tell_skipped(json_object_get(made, "skipped"));
    for (size_t i = 0; i < json_array_size(warnings); i++)
        fprintf(stderr, "warning: %s\n", json_string_value(json_array_get(warnings, i)));
    fprintf(stderr, "Made %s. Cards: %lld. Dice: %lld. Pictures: %zu.\n", options->out,
            (json_int_t)json_int_at(made, "cards"), (json_int_t)json_int_at(made, "dice"),
            json_array_size(json_object_get(made, "pictures")));
    if (!options->json)
        return EXIT_OK;
    Buffer text = { 0 };
    json_write(&text, made);
    buffer_add_char(&text, '\n');
    int status = cli_print(buffer_slice(&text));
    buffer_free(&text);
    return status;
}

static bool make_pack(Import *import, const Options *options, Error *err)
{
    Buffer file = { 0 };
    bool ok = pack_folder_is_free(options->out, err) &&
              files_load(options->file, import->media.limits->import_bytes, &file, err);
    if (ok)
        fprintf(stderr, "Reading %s\n", options->file);
    ok = ok && import_begin(import, buffer_slice(&file), err);
    buffer_free(&file);
    for (; ok && import->next; ok = import_continue(import, err))
        show_progress(import->progress);
    if (ok)
        show_progress(import->progress);
    if (isatty(STDERR_FILENO))
        fputs("\033[K", stderr);
    return ok && pack_folder_write(import->pack, import->pictures, options->out, err);
}

static int run(Options *options)
{
    static const atomic_bool never;
    Error err;
    Catalog *catalog = cli_open_catalog(&err);
    if (!catalog)
        return cli_bad_input(&err);
    Limits limits = limits_standard();
    Fetching online = options->allow_private ? FETCHING_ANY : FETCHING_PUBLIC;
    Import import = { .catalog = catalog,
                      .media = { &limits, &never },
                      .fetching = options->offline ? FETCHING_OFF : online,
                      .file_name = options->file,
                      .secret = NAMING_SECRET,
                      .read_picture = read_beside,
                      .on_cards = show_cards,
                      .context = options };
    int status = make_pack(&import, options, &err) ? report(&import, options) : cli_bad_input(&err);
    import_free(&import);
    catalog_free(catalog);
    return status;
}

int cli_import(int argc, char **argv)
{
    static const struct option known[] = {
        { "out", required_argument, NULL, 'o' },     { "offline", no_argument, NULL, 'O' },
        { "allow-private", no_argument, NULL, 'p' }, { "json", no_argument, NULL, 'j' },
        { "help", no_argument, NULL, 'h' },          { 0 },
    };
    Options options = { .out = "" };
    for (int option; (option = cli_next_option(argc, argv, known)) != -1;) {
        if (option == 'h' || option == '?')
            return option == 'h' ? cli_print(slice_of(usage)) : EXIT_WRONG_CALL;
        options.out = option == 'o' ? optarg : options.out;
        options.offline |= option == 'O';
        options.allow_private |= option == 'p';
        options.json |= option == 'j';
    }
    if (optind + 1 != argc)
        return cli_wrong_call("import", "give one file");
    options.file = argv[optind];
    return *options.out ? run(&options)
                        : cli_wrong_call("import", "give the folder to make with --out");
}
