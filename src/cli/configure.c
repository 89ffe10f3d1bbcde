#include "cli/configure.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "base/text.h"

enum {
    OPTION_CONFIG = 256,
    OPTION_FIRST_ROW,
    GO_ON = -1,
    HELP_FLAG_WIDTH = 28,
};

typedef struct {
    const SettingRow *row;
    const char *value;
} Flag;

/* What the command line said. It is applied last, and so must wait. */
typedef struct {
    const char *config;
    ARRAY(Flag) flags;
} Said;

static bool has_flag(const ConfiguredCommand *command, const SettingRow *row)
{
    return row->finds_site || !command->finds_site_only;
}

static void add_help_line(Buffer *text, const SettingRow *row)
{
    int width = HELP_FLAG_WIDTH - (int)strlen(row->name);
    buffer_printf(text, "  --%s %-*s  %s", row->name, width, row->value, row->help);
    if (row->standard)
        buffer_printf(text, " (%s)", row->standard);
    buffer_add_text(text, row->is_list ? "; may be repeated\n" : "\n");
}

static int print_help(const ConfiguredCommand *command)
{
    Buffer text = { 0 };
    buffer_add_text(&text, command->usage);
    add_help_line(&text, &(SettingRow){ "config", "FILE", .help = "A file of settings" });
    for (const SettingRow *row = setting_rows; row->name; row++) {
        if (has_flag(command, row))
            add_help_line(&text, row);
    }
    buffer_add_text(&text,
                    "\nA setting such as --data may also be the variable TOYBOX_DATA, or the "
                    "line 'data = DIR' in\nthe file. Flags beat variables, which beat the "
                    "file.\n");
    if (!command->finds_site_only) {
        buffer_add_text(&text, "\nLimits (as variables, TOYBOX_LIMIT_SEATS; in the file, "
                               "'limit seats = 8'):\n");
        for (const LimitRow *row = limit_rows; row->name; row++)
            buffer_printf(&text, "    %-22s %11" PRId64 "  %s\n", row->name, row->standard,
                          row->about);
    }
    int status = cli_print(buffer_slice(&text));
    buffer_free(&text);
    return status;
}

/* The caller frees them. */
static struct option *list_options(const ConfiguredCommand *command)
{
    ARRAY(struct option) options = { 0 };
    for (const struct option *own = command->options; own && own->name; own++)
        array_push(&options, *own);
    for (const SettingRow *row = setting_rows; row->name; row++) {
        int option = OPTION_FIRST_ROW + (int)(row - setting_rows);
        if (has_flag(command, row))
            array_push(&options, (struct option){ row->name, required_argument, NULL, option });
    }
    array_push(&options, (struct option){ "config", required_argument, NULL, OPTION_CONFIG });
    array_push(&options, (struct option){ "help", no_argument, NULL, 'h' });
    array_push(&options, (struct option){ 0 });
    return options.items;
}

/* Returns GO_ON or an exit status. */
static int read_flags(int argc, char **argv, const ConfiguredCommand *command, Said *said)
{
    struct option *options = list_options(command);
    int status = GO_ON;
    for (int option; status == GO_ON && (option = cli_next_option(argc, argv, options)) != -1;) {
        Error err;
        if (option == 'h')
            status = print_help(command);
        else if (option == '?')
            status = EXIT_WRONG_CALL;
        else if (option == OPTION_CONFIG)
            said->config = optarg;
        else if (option >= OPTION_FIRST_ROW)
            array_push(&said->flags, (Flag){ &setting_rows[option - OPTION_FIRST_ROW], optarg });
        else if (!command->take_option(command->context, option, optarg, &err))
            status = cli_wrong_call(argv[0], "%s", err.message);
    }
    free(options);
    return status;
}

static bool site_is_named(const Said *said)
{
    for (const SettingRow *row = setting_rows; row->name; row++) {
        if (row->finds_site && setting_variable(row->name))
            return true;
    }
    return said->flags.count > 0;
}

/* The file of the service that this program was packaged with, or NULL. */
static const char *find_service_file(Buffer *path)
{
    files_beside_program("", path);
    if (!text_ends_with(buffer_text(path), "/usr/bin/"))
        return NULL;
    path->size -= strlen("usr/bin/");
    buffer_add_text(path, "etc/toybox/toybox.conf");
    return access(buffer_text(path), F_OK) == 0 ? buffer_text(path) : NULL;
}

static bool read_file(const ConfiguredCommand *command, const Said *said,
                      Configuration *configuration, Error *err)
{
    Buffer found = { 0 };
    const char *path = said->config ? said->config : setting_variable("config");
    if (!path && command->finds_site_only && !site_is_named(said))
        path = find_service_file(&found);
    bool ok = !path || configuration_read_file(configuration, path, err);
    buffer_free(&found);
    return ok;
}

/* Returns GO_ON or an exit status. */
static int gather(const char *name, const ConfiguredCommand *command, const Said *said,
                  Configuration *configuration)
{
    Error err;
    if (!read_file(command, said, configuration, &err))
        return cli_bad_input(&err);
    bool ok = configuration_read_variables(configuration, &err);
    for (size_t i = 0; ok && i < said->flags.count; i++) {
        const Flag *flag = &said->flags.items[i];
        ok = configuration_read_flag(configuration, flag->row, flag->value, &err);
    }
    return ok ? GO_ON : cli_wrong_call(name, "%s", err.message);
}

int cli_run_configured(int argc, char **argv, const ConfiguredCommand *command)
{
    Said said = { 0 };
    Configuration configuration = configuration_standard();
    int status = read_flags(argc, argv, command, &said);
    if (status == GO_ON)
        status = gather(argv[0], command, &said, &configuration);
    if (status == GO_ON)
        status =
            command->run(command->context, &configuration.settings, argc - optind, argv + optind);
    configuration_free(&configuration);
    free(said.flags.items);
    return status;
}
