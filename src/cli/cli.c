#include "cli/cli.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"

int cli_wrong_call(const char *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "toybox %s: ", command);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nSee 'toybox %s --help'.\n", command);
    return EXIT_WRONG_CALL;
}

int cli_next_option(int argc, char **argv, const struct option *options)
{
    opterr = 0;
    int option = getopt_long(argc, argv, ":h", options, NULL);
    if (option == ':')
        cli_wrong_call(argv[0], "%s needs a value", argv[optind - 1]);
    else if (option == '?' && optopt)
        cli_wrong_call(argv[0],
                       "there is no option -%c; put -- before an argument that begins with -",
                       optopt);
    else if (option == '?')
        cli_wrong_call(argv[0], "there is no option %s", argv[optind - 1]);
    return option == ':' ? '?' : option;
}

int cli_bad_input(const Error *err)
{
    fprintf(stderr, "toybox: %s\n", err->message);
    return EXIT_BAD_INPUT;
}

int cli_print(Slice text)
{
    if (fwrite(text.data, 1, text.size, stdout) == text.size && fflush(stdout) == 0)
        return EXIT_OK;
    Error err;
    error_set(&err, ERR_UNAVAILABLE, "cannot write the output: %s", strerror(errno));
    return cli_bad_input(&err);
}

bool cli_find_share(Buffer *folder, Error *err)
{
    /* Beside the program in a build, and one level up when installed. */
    static const char *const places[] = { "share/toybox", "../share/toybox" };
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        files_beside_program(places[i], folder);
        if (access(buffer_text(folder), X_OK) == 0)
            return true;
    }
    return fail(err, ERR_NOT_FOUND,
                "cannot find share/toybox beside the program; run scripts/build");
}

Catalog *cli_open_catalog(Error *err)
{
    Buffer share = { 0 };
    Catalog *catalog = cli_find_share(&share, err) ? catalog_new(buffer_text(&share), err) : NULL;
    buffer_free(&share);
    return catalog;
}
