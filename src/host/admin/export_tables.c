#include "host/admin/export_tables.h"

#include "host/tables/table.h"
#include "store/chat.h"
#include "store/states.h"

enum { LINES_AT_ONCE = 500 };

static Buffer *add_file(OwnFiles *files, const TablesPlace *place, const char *name)
{
    OwnFile *file = own_files_add(files);
    buffer_printf(&file->path, "tables/%s/%s", place->table.code, name);
    return &file->bytes;
}

/* Takes `lines`. Pages are read from the latest back, so that is the list's order. */
static void add_page(Buffer *out, TablesPlace *place, json_t *lines, bool is_last)
{
    for (size_t i = json_array_size(lines); i-- > 0; place->begun = true) {
        buffer_add_text(out, place->begun ? ",\n" : "[\n");
        json_write(out, json_array_get(lines, i));
    }
    json_decref(lines);
    if (!is_last)
        return;
    buffer_add_text(out, place->begun ? "\n]\n" : "[]\n");
    place->begun = false;
}

static bool note_seq(void *seq, const LogRow *row)
{
    *(int64_t *)seq = row->seq;
    return false;
}

static bool begin_table(Db *db, Log *log, int64_t account, TablesPlace *place, OwnFiles *files)
{
    if (!own_data_next_table(db, account, place->table.id, &place->table, &place->member))
        return false;
    json_t *table = table_facts(&place->table);
    json_object_set_new(table, "saves", saves_list(db, place->table.id));
    json_write(add_file(files, place, "table.json"), table);
    json_decref(table);
    int64_t latest = 0;
    log_read(log, place->table.id, 1, INT64_MAX, false, note_seq, &latest);
    place->before = latest + 1;
    place->part = PART_LOG;
    return true;
}

static void read_log(Db *db, Log *log, TablesPlace *place, OwnFiles *files)
{
    const MemberRow *member = &place->member;
    LogWindow window = {
        .table = place->table.id,
        .first = place->before - LINES_AT_ONCE,
        .last = place->before - 1,
        .viewer = member->role == ROLE_PLAYER ? member->seat : OBSERVER,
        .seated_since = member->since,
        .horizon = member->horizon,
    };
    json_t *lines = viewing_read_log(db, log, &window, &place->before);
    bool is_last = place->before <= 1;
    add_page(add_file(files, place, "log.json"), place, lines, is_last);
    if (is_last) {
        place->part = PART_CHAT;
        place->before = JSON_SAFE_INT;
    }
}

/* With no reader there are no whispers, which have files of their own. */
static void read_chat(Db *db, TablesPlace *place, OwnFiles *files)
{
    ChatPage page = { .room = place->table.id,
                      .before = place->before,
                      .most_lines = LINES_AT_ONCE,
                      .most_bytes = PAGE_BYTES };
    json_t *lines = chat_read(db, &page);
    place->before = json_int_at(json_array_get(lines, 0), "id");
    add_page(add_file(files, place, "chat.json"), place, lines, !page.more);
    if (!page.more)
        place->part = PART_NEXT_TABLE;
}

bool export_tables_read_some(Db *db, Log *log, int64_t account, TablesPlace *place, OwnFiles *files)
{
    if (place->part == PART_NEXT_TABLE)
        return begin_table(db, log, account, place, files);
    if (place->part == PART_LOG)
        read_log(db, log, place, files);
    else
        read_chat(db, place, files);
    return true;
}
