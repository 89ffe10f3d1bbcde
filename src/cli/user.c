#include <errno.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/password_input.h"
#include "cli/site.h"
#include "cli/user_tasks.h"
#include "store/data_folder.h"

enum { HELP_WIDTH = 30 };

static bool take_option(void *context, int option, const char *value, Error *err)
{
    UserOrder *order = context;
    if (option == 'j')
        order->json = true;
    else
        order->url = value;
    return option == 'j' || text_starts_with(value, "http://") ||
           text_starts_with(value, "https://") ||
           fail(err, ERR_INVALID, "--url must begin with http:// or https://");
}

typedef struct {
    const UserTask *task;
    UserOrder *order;
    Error *err;
    bool is_done;
    bool has_failed;
} Attempt;

static void attempt(Db *db, void *context)
{
    Attempt *it = context;
    buffer_clear(&it->order->output);
    buffer_clear(&it->order->remark);
    db_begin_part(db);
    it->is_done = (!it->task->finds || user_tasks_find(it->order, db, it->err)) &&
                  it->task->run(it->order, db, it->err);
    if (!it->is_done)
        db_undo_part(db);
    it->has_failed = !db_end_part(db);
}

static bool carry_out(const UserTask *task, UserOrder *order, Db *db, Error *err)
{
    Attempt it = { task, order, err };
    if (db_transact(db, attempt, &it) != DB_COMMITTED || it.has_failed)
        return fail(err, ERR_UNAVAILABLE, "cannot use the database: %s", db_problem(db));
    return it.is_done;
}

/* With its folder of pictures, since a backup takes the lack of one for a loss. */
static bool make_site(const char *data, Error *err)
{
    Buffer pictures = { 0 };
    buffer_printf(&pictures, "%s/" BACKUP_PICTURES, data);
    bool ok = data_folder_make(data, err) && data_folder_make(buffer_text(&pictures), err);
    buffer_free(&pictures);
    return ok;
}

static Db *open_site(const UserTask *task, const Settings *settings, Error *err)
{
    Buffer room = { 0 };
    const char *database = site_database(settings, &room);
    bool ok = site_is_on_postgres(settings) || data_folder_become_owner(settings->data, err);
    if (ok && !site_is_on_postgres(settings) && access(database, F_OK) != 0)
        ok = errno == ENOENT && task->may_make_site
                 ? make_site(settings->data, err)
                 : fail(err, ERR_NOT_FOUND, "cannot read the database %s: %s", database,
                        strerror(errno));
    Db *db = ok ? db_open(database, err) : NULL;
    buffer_free(&room);
    return db;
}

static int run_task(const UserTask *task, UserOrder *order, const Settings *settings)
{
    Error err;
    if (task->reads_password && !password_input_hash(order->hash, &err))
        return cli_bad_input(&err);
    Db *db = open_site(task, settings, &err);
    bool ok = db && carry_out(task, order, db, &err);
    db_close(db);
    if (!ok)
        return cli_bad_input(&err);
    if (order->remark.size > 0)
        fprintf(stderr, "%s\n", buffer_text(&order->remark));
    return cli_print(slice_of(buffer_text(&order->output)));
}

static int run(void *context, Settings *settings, int count, char **arguments)
{
    if (count == 0)
        return cli_wrong_call("user", "name a task, such as list");
    const UserTask *task = user_tasks;
    while (task->name && strcmp(task->name, arguments[0]) != 0)
        task++;
    if (!task->name)
        return cli_wrong_call("user", "there is no task '%s'", arguments[0]);
    if (count - 1 < task->arguments_min || count - 1 > task->arguments_max)
        return cli_wrong_call("user", "%s takes %s%s", task->name,
                              task->arguments[0] ? task->arguments : "no arguments",
                              task->reads_password ? ", and a password on standard input" : "");
    for (int i = 1; i < count; i++) {
        if (!text_is_valid(arguments[i], strlen(arguments[i])))
            return cli_wrong_call("user", "arguments must be UTF-8 text");
    }

    UserOrder *order = context;
    order->name = count > 1 ? arguments[1] : "";
    order->word = count > 2 ? arguments[2] : "";
    Buffer own_url = { 0 };
    buffer_printf(&own_url, "http://%s", settings->listen);
    order->url = order->url ? order->url : buffer_text(&own_url);
    int status = run_task(task, order, settings);
    buffer_free(&own_url);
    buffer_free(&order->output);
    buffer_free(&order->remark);
    return status;
}

static void write_usage(Buffer *usage)
{
    buffer_add_text(usage, "Usage: toybox user [OPTION]... TASK [ARGUMENT]...\n"
                           "Looks after accounts. The server may be running. A password is asked "
                           "for, or is\nthe first line of standard input.\n\n");
    for (const UserTask *task = user_tasks; task->name; task++)
        buffer_printf(usage, "  %s %-*s  %s\n", task->name, HELP_WIDTH - (int)strlen(task->name),
                      task->arguments, task->about);
    buffer_add_text(usage, "\n  --json                           List the accounts as JSON\n"
                           "  --url URL                        The site's address, for a link\n");
}

int cli_user(int argc, char **argv)
{
    static const struct option options[] = {
        { "json", no_argument, NULL, 'j' },
        { "url", required_argument, NULL, 'u' },
        { 0 },
    };
    Buffer usage = { 0 };
    write_usage(&usage);
    ConfiguredCommand command = {
        .usage = buffer_text(&usage),
        .finds_site_only = true,
        .options = options,
        .take_option = take_option,
        .context = &(UserOrder){ 0 },
        .run = run,
    };
    int status = cli_run_configured(argc, argv, &command);
    buffer_free(&usage);
    return status;
}
