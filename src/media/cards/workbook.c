#include "media/cards/workbook.h"

#include <math.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "base/text.h"
#include "cards/cells.h"
#include "media/cards/number_format.h"
#include "media/cards/xml_part.h"

#define OLD_OFFICE_START "\xd0\xcf\x11\xe0"
#define SAVE_AGAIN "Save it as .xlsx or CSV, or copy its cells and paste them."

enum {
    UNPACKING_RATIO = 5, /* of the limit on text: XML is mostly tags */
    SHEETS_MAX = 256,
    FORMAT_IDS = 1024,
    FORMAT_BYTES_MAX = 255,
    LETTERS = 26,
};

typedef struct {
    char *name;
    char *relation;
    char *path;
} Tab;

typedef struct {
    char type[16];
    size_t style;
    bool has_formula;
    bool has_value;
} Cell;

typedef struct {
    XmlArchive archive;
    Grid *grid;
    ARRAY(Tab) tabs;
    bool from_1904;
    ARRAY(char *) strings;
    char *format_codes[FORMAT_IDS];
    ARRAY(long) style_formats;

    /* Where the reading is. */
    bool in_cell_styles;
    bool in_phonetics;
    int64_t row;
    size_t next_column;
    Cell cell;
    Buffer value;
} Workbook;

static bool is(const char *name, const char *wanted)
{
    return strcmp(name, wanted) == 0;
}

static long number_in(const char **attributes, const char *name)
{
    return strtol(xml_part_attribute(attributes, name), NULL, 10);
}

static void open_in_contents(void *context, const char *name, const char **attributes)
{
    Workbook *book = context;
    if (is(name, "workbookPr"))
        book->from_1904 = strpbrk(xml_part_attribute(attributes, "date1904"), "1t");
    if (is(name, "sheet") && book->tabs.count < SHEETS_MAX &&
        !strcasestr(xml_part_attribute(attributes, "state"), "hidden"))
        array_push(&book->tabs, (Tab){ text_tidy(xml_part_attribute(attributes, "name")),
                                       memory_copy_text(xml_part_attribute(attributes, "id")) });
}

static void open_in_relations(void *context, const char *name, const char **attributes)
{
    Workbook *book = context;
    const char *id = xml_part_attribute(attributes, "Id");
    const char *target = xml_part_attribute(attributes, "Target");
    for (size_t i = 0; *target && i < book->tabs.count; i++) {
        Tab *tab = &book->tabs.items[i];
        if (tab->path || !is(tab->relation, id))
            continue;
        Buffer path = { 0 };
        buffer_printf(&path, "%s%s", *target == '/' ? "" : "xl/", target + (*target == '/'));
        tab->path = (char *)buffer_text(&path);
    }
}

static void open_in_styles(void *context, const char *name, const char **attributes)
{
    Workbook *book = context;
    long id = number_in(attributes, "numFmtId");
    const char *code = xml_part_attribute(attributes, "formatCode");
    if (is(name, "numFmt") && id >= 0 && id < FORMAT_IDS && !book->format_codes[id] &&
        strlen(code) <= FORMAT_BYTES_MAX)
        book->format_codes[id] = memory_copy_text(code);
    if (is(name, "cellXfs") || is(name, "cellStyleXfs"))
        book->in_cell_styles = is(name, "cellXfs");
    if (is(name, "xf") && book->in_cell_styles)
        array_push(&book->style_formats, id >= 0 && id < FORMAT_IDS ? id : 0);
}

/* Characters that XML cannot hold are written as _x000D_. */
static void add_unescaped(Buffer *out, const char *text)
{
    enum { DIGITS = 4, ESCAPE_SIZE = 7 };
    while (*text) {
        if (!text_starts_with(text, "_x") || strspn(text + 2, "0123456789abcdefABCDEF") != DIGITS ||
            text[ESCAPE_SIZE - 1] != '_') {
            buffer_add_char(out, *text++);
            continue;
        }
        int32_t character = (int32_t)strtol(text + 2, NULL, 16);
        if (character > 0 && utf8proc_codepoint_valid(character))
            out->size += (size_t)utf8proc_encode_char(character, (uint8_t *)buffer_room(out, 4));
        text += ESCAPE_SIZE;
    }
}

/* A string may be several runs, and may come with a guide to pronouncing it. */
static void open_in_string(void *context, const char *name, const char **attributes)
{
    ((Workbook *)context)->in_phonetics |= is(name, "rPh");
}

static bool close_in_string(void *context, const char *name, const char *text, Error *err)
{
    Workbook *book = context;
    if (is(name, "t") && !book->in_phonetics)
        add_unescaped(&book->value, text);
    if (is(name, "rPh"))
        book->in_phonetics = false;
    if (is(name, "si")) {
        array_push(&book->strings, memory_copy_text(buffer_text(&book->value)));
        book->value.size = 0;
    }
    return true;
}

static void open_cell(Workbook *book, const char **attributes)
{
    size_t column = 0;
    for (const char *at = xml_part_attribute(attributes, "r");
         *at >= 'A' && *at <= 'Z' && column <= COLUMNS_MAX; at++)
        column = column * LETTERS + (size_t)(*at - 'A' + 1);
    book->next_column = column ? column : book->next_column + 1;
    book->cell = (Cell){ .style = (size_t)number_in(attributes, "s") };
    text_copy(book->cell.type, sizeof book->cell.type, xml_part_attribute(attributes, "t"));
    book->value.size = 0;
}

static void open_in_sheet(void *context, const char *name, const char **attributes)
{
    Workbook *book = context;
    if (is(name, "row")) {
        long number = number_in(attributes, "r");
        book->row = number > book->row && number < INT32_MAX ? number : book->row + 1;
        book->next_column = 0;
    } else if (is(name, "c")) {
        open_cell(book, attributes);
    } else {
        open_in_string(book, name, attributes);
    }
}

static const char *format_of_cell(const Workbook *book)
{
    size_t style = book->cell.style;
    long id = style < book->style_formats.count ? book->style_formats.items[style] : 0;
    return book->format_codes[id] ? book->format_codes[id] : number_format_built_in(id);
}

/* NULL if it points at a string that is not there. */
static const char *shown_value(Workbook *book)
{
    const char *type = book->cell.type;
    const char *value = buffer_text(&book->value);
    char *end = NULL;
    double number = strtod(value, &end);
    if (is(type, "s"))
        return number >= 0 && number < (double)book->strings.count
                   ? book->strings.items[(size_t)number]
                   : NULL;
    if (is(type, "b"))
        return number != 0 ? "TRUE" : "FALSE";
    if ((*type && !is(type, "n")) || *end || !isfinite(number))
        return value;
    book->value.size = 0;
    number_format_write(number, format_of_cell(book), book->from_1904, &book->value);
    return buffer_text(&book->value);
}

static bool close_cell(Workbook *book, Error *err)
{
    bool is_empty_text = book->cell.has_value && is(book->cell.type, "str");
    if (book->value.size == 0 && book->cell.has_formula && !is_empty_text)
        grid_warn(book->grid, book->row,
                  "a formula has no saved result. Open the file in a spreadsheet and save it.");
    if (book->value.size == 0)
        return true;
    const char *shown = shown_value(book);
    return shown ? grid_set(book->grid, book->row, book->next_column - 1, shown, err)
                 : fail(err, ERR_INVALID, WORKBOOK_DAMAGED);
}

static bool close_in_sheet(void *context, const char *name, const char *text, Error *err)
{
    Workbook *book = context;
    book->cell.has_formula |= is(name, "f");
    book->cell.has_value |= is(name, "v");
    if (is(name, "v"))
        add_unescaped(&book->value, text);
    return is(name, "c") ? close_cell(book, err) : close_in_string(book, name, text, err);
}

static bool read_if_there(Workbook *book, const char *path, XmlHandlers handlers, Error *err)
{
    return !xml_part_exists(&book->archive, path) ||
           xml_part_read(&book->archive, path, handlers, book, err);
}

static bool check_kind(const XmlArchive *archive, Error *err)
{
    if (xml_part_exists(archive, "xl/workbook.xml"))
        return true;
    if (xml_part_exists(archive, "content.xml"))
        return fail(err, ERR_INVALID, "That is an OpenDocument (.ods) file. " SAVE_AGAIN);
    if (xml_part_exists(archive, "Index/Document.iwa"))
        return fail(err, ERR_INVALID, "That is a Numbers file. " SAVE_AGAIN);
    if (xml_part_exists(archive, "xl/workbook.bin"))
        return fail(err, ERR_INVALID, "That is a binary (.xlsb) workbook. " SAVE_AGAIN);
    return fail(err, ERR_INVALID, "That is a zip file, but not an xlsx workbook.");
}

static bool read_first_sheet(Workbook *book, Error *err)
{
    Grid *grid = book->grid;
    for (size_t i = 0; i < book->tabs.count; i++) {
        const Tab *tab = &book->tabs.items[i];
        book->row = 0;
        grid->rows.count = grid->warnings.count = 0;
        if (tab->path && !xml_part_read(&book->archive, tab->path,
                                        (XmlHandlers){ open_in_sheet, close_in_sheet }, book, err))
            return false;
        if (grid->rows.count > 1) {
            buffer_printf(&grid->form, "The sheet “%s” of an xlsx workbook", tab->name);
            break;
        }
    }
    return true;
}

bool workbook_is_one(Slice file)
{
    return file.size >= 4 &&
           (memcmp(file.data, "PK\3\4", 4) == 0 || memcmp(file.data, OLD_OFFICE_START, 4) == 0);
}

bool workbook_read(Slice file, Grid *grid, Error *err)
{
    if (*file.data == *OLD_OFFICE_START)
        return fail(err, ERR_INVALID,
                    "That is an old .xls workbook, or one locked with a password. " SAVE_AGAIN);
    zip_source_t *source = zip_source_buffer_create(file.data, file.size, 0, NULL);
    static Workbook book;
    book = (Workbook){ .grid = grid };
    book.archive.zip = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    book.archive.bytes_max = (int64_t)fmin((double)grid->bytes_max * UNPACKING_RATIO, INT32_MAX);
    if (!book.archive.zip)
        return fail(err, ERR_INVALID, WORKBOOK_DAMAGED);
    return check_kind(&book.archive, err) &&
           read_if_there(&book, "xl/workbook.xml", (XmlHandlers){ open_in_contents }, err) &&
           read_if_there(&book, "xl/_rels/workbook.xml.rels", (XmlHandlers){ open_in_relations },
                         err) &&
           read_if_there(&book, "xl/styles.xml", (XmlHandlers){ open_in_styles }, err) &&
           read_if_there(&book, "xl/sharedStrings.xml",
                         (XmlHandlers){ open_in_string, close_in_string }, err) &&
           read_first_sheet(&book, err);
}
