#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "base/text.h"
#include "cli/cli.h"
#include "engines/tabletop/rules.h"
#include "engines/tabletop/tabletop.h"
#include "exchange/pack_open.h"
#include "host/catalog.h"
#include "worker/print.h"

static const char usage[] =
    "Usage: toybox print PACK --out FILE.pdf [OPTION]...\n"
    "Lays out the cards, tokens, standees and boards of PACK, a folder or a zip, at true size.\n"
    "Print the PDF at 100%, never \"fit to page\".\n\n"
    "  --out FILE       Where to write\n"
    "  --paper SIZE     a4 (the default) or letter\n"
    "  --backs EDGE     The edge on which the printer turns a sheet over: long (the default) or\n"
    "                   short. none prints the fronts alone\n"
    "  --bleed MM       Carries the art from 0 (the default) to 5 millimetres past each cut\n"
    "  --since OLD      Only what is new or has changed since the pack OLD\n"
    "  --sheets FOLDER  Writes a zip of the cards for Tabletop Simulator instead. FOLDER is the\n"
    "                   path or web address where its pictures will be, and may be empty\n";

typedef struct {
    const char *pack;
    const char *out;
    const char *since;
    const char *sheets;
    PrintOptions options;
} Order;

typedef struct {
    Ruleset *ruleset;
    Stock stock;
} Opened;

static bool open_game(const Catalog *catalog, const char *path, Opened *opened, Error *err)
{
    Pack *pack = pack_open("game", path, err);
    if (!pack)
        return false;
    Diagnostics found = { 0 };
    Diagnostics placed = { 0 };
    opened->ruleset = ruleset_new(pack, catalog->standard, engines, &catalog->limits, &found);
    diagnostics_move(&placed, &found, path);
    diagnostics_print(&placed, stderr);
    diagnostics_free(&placed);
    if (!opened->ruleset)
        return fail(err, ERR_INVALID, "%s cannot be printed until that is put right", path);
    if (opened->ruleset->engine != &tabletop_engine)
        return fail(err, ERR_INVALID, "%s is not a tabletop game, so it has no pieces", path);
    const Rules *rules = opened->ruleset->rules;
    for (size_t i = 0; i < rules->set_up.count; i++)
        stock_add(&opened->stock, &rules->set_up.items[i]);
    return true;
}

static void close_game(Opened *opened)
{
    stock_free(&opened->stock);
    ruleset_free(opened->ruleset);
}

static bool keep_changed(const Catalog *catalog, const Order *order, Stock *stock, Error *err)
{
    Opened earlier = { 0 };
    bool ok = open_game(catalog, order->since, &earlier, err);
    if (ok)
        stock_subtract(stock, &earlier.stock, order->options.backs != BACKS_NONE);
    close_game(&earlier);
    return ok && (stock->cutouts.count > 0 ||
                  fail(err, ERR_INVALID, "nothing to print has changed since %s", order->since));
}

static bool read_from_pack(const void *pack, const char *address, Buffer *bytes)
{
    const PackFile *file = pack_picture(pack, address);
    if (file)
        buffer_add(bytes, file->data, file->size);
    return file;
}

static void report(size_t done, size_t pictures)
{
    fprintf(stderr, "Drew %zu of %zu pictures\n", done, pictures);
}

static bool draw_pdf(const Press *press, const Opened *game, PrintOptions options, Buffer *pdf,
                     Error *err)
{
    for (size_t i = 0; i < game->stock.unprinted.count; i++)
        fprintf(stderr, "Not for paper: %s\n", game->stock.unprinted.items[i]->name);
    Layout layout;
    bool ok = layout_make(&layout, &game->stock, options, err);
    if (ok)
        fprintf(stderr, "Laid out %d piece%s on %zu sheet%s of %s, %s\n", (int)layout.pieces,
                layout.pieces == 1 ? "" : "s", layout.sheets.count,
                layout.sheets.count == 1 ? "" : "s", options.paper->name,
                layout.is_two_sided ? "two-sided" : "one-sided");
    ok = ok && print_pdf(press, &layout, game->ruleset->name, pdf, err);
    layout_free(&layout);
    return ok;
}

static bool refuse_unwritten(const char *path, Error *err)
{
    return fail(err, ERR_UNAVAILABLE, "cannot write %s: %s", path, strerror(errno));
}

static bool write_beside(const char *path, Slice bytes, Error *err)
{
    Buffer part = { 0 };
    buffer_printf(&part, "%s.XXXXXX", path);
    int fd = mkstemp(part.data);
    mode_t mask = umask(0);
    umask(mask);
    bool ok = (fd >= 0 && files_write(fd, bytes) && fchmod(fd, DEFFILEMODE & ~mask) == 0 &&
               fsync(fd) == 0 && rename(part.data, path) == 0) ||
              refuse_unwritten(path, err);
    if (fd >= 0 && !ok)
        unlink(part.data);
    if (fd >= 0)
        close(fd);
    buffer_free(&part);
    return ok;
}

/* A file gets its name only when it is whole, and an interruption waits for that. A pipe or a
 * device is written to, since renaming would replace it. */
static bool write_whole(const char *path, Slice bytes, Error *err)
{
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode)) {
        FILE *stream = fopen(path, "w");
        bool ok = stream && files_write(fileno(stream), bytes);
        return (stream && fclose(stream) == 0 && ok) || refuse_unwritten(path, err);
    }
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    char *target = realpath(path, NULL); /* of a link */
    bool ok = write_beside(target ? target : path, bytes, err);
    free(target);
    return ok;
}

static bool print_game(const Order *order, const Opened *game, const char *share, Error *err)
{
    static const atomic_bool never;
    Limits limits = limits_standard();
    Press press = { { &limits, &never }, share, read_from_pack, game->ruleset->pack, report };
    Buffer file = { 0 };
    bool ok = order->sheets ? print_sheets(&press, &game->stock, game->ruleset->name, order->sheets,
                                           &file, err)
                            : draw_pdf(&press, game, order->options, &file, err);
    ok = ok && write_whole(order->out, buffer_slice(&file), err);
    if (ok)
        fprintf(stderr, "Wrote %s (%zu KB)\n", order->out, (file.size + 999) / 1000);
    buffer_free(&file);
    return ok;
}

static int run(const Order *order)
{
    Error err;
    Buffer share = { 0 };
    Opened game = { 0 };
    Catalog *catalog = cli_find_share(&share, &err) ? catalog_new(buffer_text(&share), &err) : NULL;
    bool ok = catalog && open_game(catalog, order->pack, &game, &err) &&
              (!order->since || keep_changed(catalog, order, &game.stock, &err)) &&
              print_game(order, &game, buffer_text(&share), &err);
    close_game(&game);
    catalog_free(catalog);
    buffer_free(&share);
    return ok ? EXIT_OK : cli_bad_input(&err);
}

static bool read_options(PrintOptions *options, const char *paper, const char *backs,
                         const char *bleed, Error *err)
{
    char *end = NULL;
    double depth = strtod(bleed, &end);
    json_t *number = *bleed && !*end ? json_real(depth) : NULL;
    json_t *source = json_pack("{so so so}", "paper", json_string_nocheck(paper), "backs",
                               json_string_nocheck(backs), "bleed", number ? number : json_false());
    bool ok = paper_read_options(options, source, err);
    json_decref(source);
    return ok;
}

int cli_print_pack(int argc, char **argv)
{
    enum { OUT, PAPER, BACKS, BLEED, SINCE, SHEETS, VALUES };
    static const struct option options[] = {
        { "out", required_argument, NULL, OUT },     { "paper", required_argument, NULL, PAPER },
        { "backs", required_argument, NULL, BACKS }, { "bleed", required_argument, NULL, BLEED },
        { "since", required_argument, NULL, SINCE }, { "sheets", required_argument, NULL, SHEETS },
        { "help", no_argument, NULL, 'h' },          { 0 },
    };
    char *given[VALUES] = { [PAPER] = "a4", [BACKS] = "long", [BLEED] = "0" };
    for (int option; (option = cli_next_option(argc, argv, options)) != -1;) {
        if (option >= VALUES)
            return option == 'h' ? cli_print(slice_of(usage)) : EXIT_WRONG_CALL;
        given[option] = optarg;
    }
    if (optind + 1 != argc || !given[OUT])
        return cli_wrong_call("print", "give one pack, and --out");
    if (given[SHEETS])
        text_repair(given[SHEETS]);
    Error err;
    Order order = { argv[optind], given[OUT], given[SINCE], given[SHEETS] };
    if (!read_options(&order.options, given[PAPER], given[BACKS], given[BLEED], &err))
        return cli_wrong_call("print", "%s", err.message);
    return run(&order);
}
