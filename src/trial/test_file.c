#include "trial/test_file.h"

#include <stdlib.h>
#include <strings.h>

#include "pack/pack_text.h"

#define BLANKS " \t"

enum { INCLUDED_MAX = 200 };

static const struct {
    const char *words;
    StepKind kind;
    bool may_name_a_player;
} keywords[] = {
    { "format", STEP_FORMAT },     { "seed", STEP_SEED },
    { "players", STEP_PLAYERS },   { "option", STEP_OPTION },
    { "entry", STEP_ENTRY },       { "save", STEP_SAVE },
    { "plays", STEP_PLAYS, true }, { "wait", STEP_WAIT },
    { "join", STEP_JOIN },         { "random", STEP_RANDOM },
    { "sees", STEP_SEES, true },   { "does not see", STEP_DOES_NOT_SEE, true },
    { "refused", STEP_REFUSED },   { "expect", STEP_EXPECT },
    { "include", STEP_INCLUDE },   { "start", STEP_START },
};

static char *trim(char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    return text;
}

/* `head` is what comes before the colon: a keyword, perhaps after a name. */
static bool read_keyword(char *head, Step *step, Error *err)
{
    size_t length = strlen(head);
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        size_t size = strlen(keywords[i].words);
        if (length < size || strcasecmp(head + length - size, keywords[i].words) != 0)
            continue;
        bool is_named = length > size;
        if (is_named &&
            (!keywords[i].may_name_a_player || !strchr(BLANKS, head[length - size - 1])))
            continue;
        head[length - size] = '\0';
        step->kind = keywords[i].kind;
        step->who = trim(head);
        return true;
    }
    return fail(err, ERR_INVALID, "\"%.60s:\" is not a step of a test.", head);
}

static bool read_step(char *line, Step *step, Error *err)
{
    char *mark = strpbrk(line, ":>");
    if (!mark)
        return fail(err, ERR_INVALID,
                    "A line is a command after \">\", a step such as \"sees: …\", or a comment "
                    "after \"#\".");
    bool is_command = *mark == '>';
    *mark = '\0';
    *step = (Step){ STEP_TYPE, step->file, step->line, trim(line), trim(mark + 1) };
    if (is_command)
        return true;
    return read_keyword(line, step, err) &&
           (step->text[0] || step->kind == STEP_REFUSED ||
            fail(err, ERR_INVALID, "Something must follow the colon."));
}

static bool fits_after(const TestFile *test, const Step *step, Error *err)
{
    StepKind last = test->steps.count ? test->steps.items[test->steps.count - 1].kind : STEP_FORMAT;
    if (step->kind < STEP_TYPE && last >= STEP_TYPE)
        return fail(err, ERR_INVALID, "How the game begins must come before any other step.");
    return step->kind != STEP_REFUSED || last == STEP_TYPE ||
           fail(err, ERR_INVALID, "\"refused:\" must come straight after a command.");
}

/* Cuts the first line off, whichever of the three endings it has. */
static char *take_line(char **rest)
{
    char *line = *rest;
    char *end = line + strcspn(line, "\r\n");
    *rest = *end ? end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1) : NULL;
    *end = '\0';
    return trim(line);
}

const PackFile *test_file_named_by(const Pack *pack, const Step *step, Error *err)
{
    const char *slash = strrchr(step->file, '/');
    Buffer path = { 0 };
    buffer_printf(&path, "%.*s%s", slash ? (int)(slash + 1 - step->file) : 0, step->file,
                  step->text);
    const PackFile *file = pack_file(pack, buffer_text(&path));
    buffer_free(&path);
    error_set(err, ERR_NOT_FOUND, "There is no file %s.", step->text);
    return file ? file : pack_file(pack, step->text);
}

typedef struct {
    TestFile *test;
    const Pack *pack;
    Step step; /* the one being read */
    Error error;
} Reading;

static bool read_steps(Reading *reading, const PackFile *file);

static bool add_step(Reading *reading, char *line)
{
    Step *step = &reading->step;
    Error *err = &reading->error;
    if (!read_step(line, step, err) || !fits_after(reading->test, step, err))
        return false;
    if (step->kind != STEP_INCLUDE) {
        array_push(&reading->test->steps, *step);
        return true;
    }
    if (reading->test->texts.count > INCLUDED_MAX)
        return fail(err, ERR_LIMIT, "A test includes at most %d files, and never itself.",
                    INCLUDED_MAX);
    const PackFile *included = test_file_named_by(reading->pack, step, err);
    return included && read_steps(reading, included);
}

static bool read_steps(Reading *reading, const PackFile *file)
{
    Buffer text = { 0 };
    bool ok =
        pack_text_decode(file, &text) || fail(&reading->error, ERR_INVALID, "This is not text.");
    char *rest = (char *)buffer_text(&text);
    array_push(&reading->test->texts, rest);
    reading->step = (Step){ .file = file->path, .line = 1 };
    for (int number = 1; ok && rest; number++) {
        char *line = take_line(&rest);
        reading->step = (Step){ .file = file->path, .line = number };
        ok = !line[0] || line[0] == '#' || add_step(reading, line);
    }
    return ok;
}

bool test_file_read(TestFile *test, const Pack *pack, const PackFile *file,
                    Diagnostics *diagnostics)
{
    Reading reading = { test, pack };
    if (!read_steps(&reading, file))
        diagnostics_add(diagnostics, reading.step.file, reading.step.line, 1,
                        reading.error.message);
    else if (test->steps.count == 0 || test->steps.items[test->steps.count - 1].kind < STEP_TYPE)
        diagnostics_add(diagnostics, file->path, 1, 1,
                        "This test does nothing and expects nothing.");
    else
        return true;
    return false;
}

void test_file_free(TestFile *test)
{
    for (size_t i = 0; i < test->texts.count; i++)
        free(test->texts.items[i]);
    free(test->texts.items);
    free(test->steps.items);
}
