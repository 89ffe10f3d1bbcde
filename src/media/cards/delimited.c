/* libcsv is not used, because a cell that merely begins with a quotation, as flavour text does and
 * as spreadsheets paste it, makes it swallow the rows that follow. */
#include "media/cards/delimited.h"

#include <inttypes.h>
#include <strings.h>

#include "base/text.h"
#include "cards/cells.h"
#include "pack/pack_text.h"

enum {
    SAMPLE_ROWS = 200,
    NO_SEPARATOR = '\n',
};

typedef enum { QUOTES_FINE, QUOTES_STRAY, QUOTES_UNCLOSED } Quotes;

typedef struct {
    const char *at;
    char separator;
    Buffer cell; /* the rest describe the cell last taken */
    Quotes quotes;
    bool ends_row;
} Scanner;

typedef struct {
    char character;
    const char *name;
} Separator;

static const Separator separators[] = {
    { '\t', "tabs" },
    { ';', "semicolons" },
    { ',', "commas" },
    { '|', "bars" },
};

static const char *past_spaces(const char *at, char separator)
{
    while (*at != separator && (*at == ' ' || *at == '\t' || text_starts_with(at, "\xc2\xa0")))
        at += *at == '\xc2' ? 2 : 1;
    return at;
}

/* Returns the end of the cell that opens at `quote`, or NULL if it is not a quoted cell. */
static const char *take_quoted(Scanner *scanner, const char *quote)
{
    for (const char *at = quote + 1; *at; at++) {
        if (*at == '"' && *++at != '"') {
            at = past_spaces(at, scanner->separator);
            bool is_end = !*at || *at == '\n' || *at == scanner->separator;
            scanner->quotes = is_end ? QUOTES_FINE : QUOTES_STRAY;
            return is_end ? at : NULL;
        }
        buffer_add_char(&scanner->cell, *at);
    }
    scanner->quotes = QUOTES_UNCLOSED;
    return NULL;
}

static void take_cell(Scanner *scanner)
{
    scanner->cell.size = 0;
    scanner->quotes = QUOTES_FINE;
    const char *start = past_spaces(scanner->at, scanner->separator);
    const char *end = *start == '"' ? take_quoted(scanner, start) : NULL;
    if (!end) {
        end = start + strcspn(start, (char[]){ scanner->separator, '\n', '\0' });
        scanner->cell.size = 0;
        buffer_add(&scanner->cell, start, (size_t)(end - start));
    }
    scanner->ends_row = !*end || *end == '\n';
    scanner->at = *end ? end + 1 : end;
}

/* How the first rows split at one separator. */
typedef struct {
    int rows;
    int by_width[COLUMNS_MAX + 1];
    int first_width;
    int misquoted;
    int unspaced; /* separators with no space after them, as prose would have */
} Trial;

static void try_row(Scanner *scanner, Trial *trial)
{
    int width = 0;
    bool is_filled = false;
    bool is_misquoted = false;
    do {
        trial->unspaced += width > 0 && *scanner->at != ' ';
        take_cell(scanner);
        width += width < COLUMNS_MAX;
        is_filled = is_filled || scanner->cell.size > 0;
        is_misquoted = is_misquoted || scanner->quotes != QUOTES_FINE;
    } while (!scanner->ends_row);
    if (!is_filled)
        return;
    if (trial->rows++ == 0)
        trial->first_width = width;
    trial->by_width[width]++;
    trial->misquoted += is_misquoted;
}

/* Higher the more evenly it splits the rows, and zero if it is no separator at all. */
static double score_separator(const char *text, char separator)
{
    Scanner scanner = { text, separator };
    Trial trial = { 0 };
    while (*scanner.at && trial.rows < SAMPLE_ROWS)
        try_row(&scanner, &trial);
    buffer_free(&scanner.cell);
    if (trial.rows == 0) /* there is nothing but separators */
        return 1;
    int usual = 2;
    for (int width = usual; width <= COLUMNS_MAX; width++)
        usual = trial.by_width[width] >= trial.by_width[usual] ? width : usual;
    int split = trial.rows - trial.by_width[1];
    bool is_even = trial.by_width[usual] == split && trial.by_width[1] * 4 <= split;
    bool is_under_title = split >= 2 && (trial.unspaced > 0 ? split * 3 >= trial.rows : is_even);
    if (trial.first_width < 2 && !is_under_title)
        return 0;
    double evenness = (trial.by_width[usual] - trial.misquoted / 2.0) / trial.rows;
    return 1 + evenness + (trial.first_width > 1 ? 0.2 : 0) + usual / 1000.0;
}

/* Moves `text` past a line such as Excel's `sep=;`. */
static char take_declared_separator(const char **text)
{
    const char *line = *text + (**text == '"');
    size_t length = strlen("sep=");
    if (strncasecmp(line, "sep=", length) != 0 || !line[length] || line[length] & 0x80 ||
        line[length] == '\n')
        return 0;
    *text = strchrnul(line, '\n');
    *text += **text != '\0';
    return line[length];
}

static char choose_separator(const char **text, Buffer *form)
{
    char declared = take_declared_separator(text);
    Separator best = { NO_SEPARATOR, "one column" };
    double best_score = 0;
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        char character = separators[i].character;
        double score = declared ? declared == character : score_separator(*text, character);
        if (score > best_score) {
            best = separators[i];
            best_score = score;
        }
    }
    if (declared && best_score == 0)
        best = (Separator){ declared, "its own separator" };
    buffer_printf(form, " text with %s", best.name);
    return best.character;
}

/* Turns every line end into \n, and drops stray NULs. False if it has too many controls for text.
 */
static bool settle_lines(Buffer *text)
{
    enum { BYTES_PER_CONTROL = 200 };
    size_t kept = 0;
    size_t controls = 0;
    for (size_t i = 0; i < text->size; i++) {
        char byte = text->data[i];
        controls += (unsigned char)byte < '\b';
        if (byte && (byte != '\r' || i + 1 == text->size || text->data[i + 1] != '\n'))
            text->data[kept++] = (char)(byte == '\r' ? '\n' : byte);
    }
    text->size = kept;
    return controls <= 1 + kept / BYTES_PER_CONTROL;
}

static const char *encoding_of(Slice file, const Buffer *text)
{
    if (file.size >= 2 && (memchr(file.data, 0, 2) || (unsigned char)file.data[0] >= 0xfe))
        return "UTF-16";
    return text->size > file.size ? "Windows-1252" : "UTF-8";
}

static bool is_another_format(const char *text)
{
    static const char *const starts[] = { "<?xml",  "<!doctype", "<html", "<svg", "<table", "%pdf-",
                                          "{\\rtf", "{\"",       "{\n",   "{ \"", "[{",     "[\n" };
    text += strspn(text, " \n");
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (strncasecmp(text, starts[i], strlen(starts[i])) == 0)
            return true;
    }
    return false;
}

static bool read_cells(Scanner *scanner, Grid *grid, Error *err)
{
    /* Pasted cells and plain lists leave their quotation marks bare. */
    bool is_strict = scanner->separator != '\t' && scanner->separator != NO_SEPARATOR;
    int64_t row = 1;
    for (size_t column = 0; *scanner->at;) {
        take_cell(scanner);
        if (is_strict && scanner->quotes == QUOTES_UNCLOSED)
            return fail(err, ERR_INVALID,
                        "Row %" PRId64 " opens a quotation mark that is never closed. Close it, or "
                        "check that the file is whole.",
                        row);
        if (is_strict && scanner->quotes == QUOTES_STRAY)
            grid_warn(grid, row, "a quotation mark does not enclose its cell, and was kept.");
        const char *cell = buffer_text(&scanner->cell);
        cell += *cell == '\'' && cells_is_like_formula(cell);
        if (*cell && !grid_set(grid, row, column, cell, err))
            return false;
        column = scanner->ends_row ? 0 : column + 1;
        row += scanner->ends_row;
    }
    return true;
}

bool delimited_read(Slice file, Grid *grid, Error *err)
{
    Buffer text = { 0 };
    bool is_text = pack_text_decode_bytes(file, &text);
    buffer_add_text(&grid->form, encoding_of(file, &text));
    if (!is_text || !settle_lines(&text) || is_another_format(buffer_text(&text)))
        return fail(err, ERR_INVALID,
                    "That is not a card list. Toybox reads xlsx workbooks, and CSV or TSV files in "
                    "UTF-8, UTF-16 or Windows-1252.");
    Scanner scanner = { buffer_text(&text) };
    scanner.separator = choose_separator(&scanner.at, &grid->form);
    return read_cells(&scanner, grid, err);
}
