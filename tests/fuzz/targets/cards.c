/* Card lists, from a file to the marks of each face. An input is a deck as JSON, with its template;
 * the XML parts of a workbook, with PART_SEPARATOR between them; or else a CSV file. */
#include "worker/cards.h"

#include <stdlib.h>
#include <zip.h>

#include "cards/changes.h"
#include "cards/drawing.h"
#include "cards/version.h"
#include "fuzz.h"
#include "media/cards/delimited.h"
#include "media/cards/heading.h"
#include "media/cards/workbook.h"
#include "workers.h"

#define PART_SEPARATOR "\n--\n"

enum { FACES_MAX = 4 };

static Grid new_grid(void)
{
    return (Grid){ .rows_max = fuzz_limits()->cards, .bytes_max = fuzz_limits()->sheet_bytes };
}

static bool read_list(const WorkerJob *job, Buffer *answer, Error *err)
{
    Grid grid = new_grid();
    bool ok =
        (workbook_is_one(job->input) ? workbook_read : delimited_read)(job->input, &grid, err) &&
        heading_write_sheet(&grid, answer, err);
    if (!ok)
        return false;

    /* The server must take whatever its own reader gives. */
    json_t *found = json_parse_stored(buffer_slice(answer));
    REQUIRE(sheet_check(json_object_get(found, "sheet"), grid.rows_max, err));
    json_decref(found);
    return true;
}

/* A checksum would stop every change to a real zip. */
static void zip_parts(Slice parts, Buffer *out)
{
    static const char *const paths[] = { "xl/worksheets/1.xml", "xl/styles.xml",
                                         "xl/sharedStrings.xml", "xl/workbook.xml",
                                         "xl/_rels/workbook.xml.rels" };
    zip_source_t *file = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_source_keep(file);
    zip_t *zip = zip_open_from_source(file, ZIP_TRUNCATE, NULL);
    for (size_t i = 0; i < COUNT_OF(paths) && parts.size > 0; i++) {
        Slice part = fuzz_take_until(&parts, PART_SEPARATOR);
        zip_file_add(zip, paths[i], zip_source_buffer(zip, part.data, part.size, 0), 0);
        zip_set_file_compression(zip, i, ZIP_CM_STORE, 0);
    }
    zip_stat_t facts;
    REQUIRE(zip_close(zip) == 0 && zip_source_stat(file, &facts) == 0);
    REQUIRE(zip_source_open(file) == 0);
    out->size = (size_t)zip_source_read(file, buffer_room(out, facts.size), facts.size);
    zip_source_close(file);
    zip_source_free(file);
}

static void draw(const Draft *draft, size_t row)
{
    Buffer drawing = { 0 };
    drawing_make(draft, row, &drawing, NULL);
    Slice rest = buffer_slice(&drawing);
    for (Mark mark; marks_take(&rest, &mark);)
        require_text(mark.text);
    REQUIRE(rest.size == 0);
    buffer_free(&drawing);
}

/* A deck that is published again as it stands keeps every card. */
static void publish_twice(const Draft *draft)
{
    json_t *notes = json_object();
    json_t *first = version_plan(draft, NULL, notes);
    json_t *nothing_new = json_object();
    Draft again;
    Error err;
    REQUIRE(draft_read(&again, nothing_new, first, fuzz_limits(), &err));
    REQUIRE(again.cards == draft->cards && again.quantity == draft->quantity);
    json_t *second = version_plan(&again, first, notes);
    json_t *changes = changes_between(first, second);
    REQUIRE(changes && json_array_size(json_object_get(changes, "added")) == 0 &&
            json_array_size(json_object_get(changes, "removed")) == 0);
    json_decref(changes);
    json_decref(second);
    draft_free(&again);
    json_decref(nothing_new);
    json_decref(first);
    json_decref(notes);
}

static bool read_deck(Slice input, Draft *draft, Error *err)
{
    json_t *source = json_parse_object(input, fuzz_limits()->json_depth, err);
    bool ok = source && draft_read(draft, source, NULL, fuzz_limits(), err);
    json_decref(source);
    return ok;
}

static bool read_file(Slice input, Draft *draft, Error *err)
{
    Buffer file = { 0 };
    if (input.data[0] == '<')
        zip_parts(input, &file);
    else
        buffer_add_slice(&file, input);
    workers_do(read_list);
    bool ok = cards_read((Media){ fuzz_limits() }, buffer_slice(&file), "Cards", draft, NULL, err);

    /* Once there is a sheet, the layout that is guessed for it must be a good one. */
    REQUIRE(ok || !draft->json);
    buffer_free(&file);
    return ok;
}

static void run(Slice input)
{
    if (input.size == 0)
        return;
    Draft draft = { 0 };
    Error err;
    if ((input.data[0] == '{' ? read_deck : read_file)(input, &draft, &err) &&
        draft_check_size(&draft, fuzz_limits(), &err)) {
        for (size_t row = 0; row < draft.sheet.height && row < FACES_MAX; row++)
            draw(&draft, row);
        draw(&draft, DRAWING_BACK);
        publish_twice(&draft);
    } else {
        require_reason(&err);
    }
    draft_free(&draft);
}

const Target cards_target = { "cards", run, .has_json = true };
